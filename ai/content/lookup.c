#include "ai/base/search.h"
#include "ai/content/content.h"

const CreatureTemplate *content_template(const Content *content, uint32_t entry)
{
    return SORTED_FIND(content->templates, entry);
}

const ObjectTemplate *content_object_template(const Content *content, uint32_t entry)
{
    return SORTED_FIND(content->object_templates, entry);
}

const Spawn *content_spawn(const Content *content, uint32_t guid)
{
    return SORTED_FIND(content->spawns, guid);
}

const Spawn *content_object_spawn(const Content *content, uint32_t guid)
{
    return SORTED_FIND(content->object_spawns, guid);
}

const SpawnGroup *content_spawn_group(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->spawn_groups, id);
}

const FormationMember *content_formation(const Content *content, uint32_t guid)
{
    return SORTED_FIND(content->formations, guid);
}

const Model *content_model(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->models, id);
}

const Faction *content_faction(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->factions, id);
}

const Spell *content_spell(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->spells, id);
}

const Quest *content_quest(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->quests, id);
}

const Item *content_item(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->items, id);
}

const GameEvent *content_game_event(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->game_events, id);
}

const MapInfo *content_map(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->maps, id);
}

const AreaTrigger *content_area_trigger(const Content *content, uint32_t id)
{
    return SORTED_FIND(content->area_triggers, id);
}

const LevelStats *content_level_stats(const Content *content, uint32_t level, uint32_t unit_class)
{
    return SORTED_FIND(content->level_stats, level_stats_key(level, unit_class));
}

const Path *content_path(const Content *content, PathTable table, uint32_t id)
{
    return SORTED_FIND(content->paths[table], id);
}

const Path *content_escort_path(const Content *content, uint32_t id)
{
    const Path *older = content_path(content, PATHS_WAYPOINTS, id);
    if (content->settings.dialect == DIALECT_AZEROTH || (content->settings.legacy && older))
        return older;
    return content_path(content, PATHS_WAYPOINT_DATA, id);
}

static uint32_t run_length(const void *items, uint32_t count, size_t size, uint32_t key)
{
    uint32_t first = sorted_first(items, count, size, key);
    uint32_t end = first;
    while (end < count && sorted_key_at(items, size, end) == key)
        end++;
    return end - first;
}

#define RUN_OF(array, key) \
    SORTED_FIND(array, key), run_length((array).items, (array).count, sizeof *(array).items, key)

TextLines content_texts(const Content *content, uint32_t entry)
{
    return (TextLines){RUN_OF(content->texts, entry)};
}

GroupSummons content_group_summons(const Content *content, uint32_t summoner)
{
    return (GroupSummons){RUN_OF(content->group_summons, summoner)};
}

QuestGivers content_quest_givers(const Content *content, uint32_t entry)
{
    return (QuestGivers){RUN_OF(content->quest_givers, entry)};
}

GossipOptions content_gossip_options(const Content *content, uint32_t menu)
{
    return (GossipOptions){RUN_OF(content->gossip_options, menu)};
}

LocalNames content_local_names(const Content *content, uint32_t entry)
{
    return (LocalNames){RUN_OF(content->local_names, entry)};
}

TextLines content_text_group(const Content *content, uint32_t entry, uint32_t group)
{
    TextLines lines = {0};
    const TextLine *texts = content->texts.items;
    for (uint32_t at = SORTED_FIRST(content->texts, entry); at < content->texts.count; at++) {
        if (texts[at].entry != entry || texts[at].group > group)
            break;
        if (texts[at].group == group && lines.count++ == 0)
            lines.items = &texts[at];
    }
    return lines;
}
