#include "server/gm/spawns.h"

#include "ai/world/map.h"
#include "ai/world/quest.h"
#include "server/text/words.h"

enum { NEAR_YARDS = 10, LISTED_BY_DEFAULT = 10 };

static void add_match(GmCall *call, GmTable *table, uint32_t id, const char *name, const char *note)
{
    if (words_contain(name, call->args[0].text))
        GM_ROW(table, gm_format(call, "%u", id), name, note);
}

static GmResult show_matches(GmCall *call, GmTable *table, const char *noun)
{
    if (table->cells.count == 0)
        return gm_say(call, "No %s has '%s' in its name.", noun, call->args[0].text);
    gm_table_end(call, table);
    return GM_OK;
}

/* A console has no locale of its own, so a name in any language is found. */
static const char *matching_name(GmCall *call, const CreatureTemplate *proto)
{
    if (words_contain(proto->name, call->args[0].text))
        return proto->name;
    LocalNames names = content_local_names(call->content, proto->entry);
    ARRAY_EACH (local, names) {
        if (words_contain(local->name, call->args[0].text))
            return gm_format(call, "%s (%s)", local->name, proto->name);
    }
    return "";
}

static GmResult lookup_creature(GmCall *call)
{
    GmTable table = {0};
    ARRAY_EACH (proto, call->content->templates)
        add_match(call, &table, proto->entry, matching_name(call, proto),
                  proto->script_name[0] ? proto->script_name : proto->ai_name);
    return show_matches(call, &table, "creature");
}

static GmResult lookup_quest(GmCall *call)
{
    static const char *const notes[] = {[QUEST_COMPLETE] = "complete",
                                        [QUEST_INCOMPLETE] = "active",
                                        [QUEST_FAILED] = "failed",
                                        [QUEST_REWARDED] = "rewarded"};
    GmTable table = {0};
    ARRAY_EACH (quest, call->content->quests) {
        const char *note = notes[quest_status(call->session->player, quest->id)];
        add_match(call, &table, quest->id, quest->title, note ? note : "");
    }
    return show_matches(call, &table, "quest");
}

static GmResult lookup_spell(GmCall *call)
{
    GmTable table = {0};
    ARRAY_EACH (spell, call->content->spells)
        add_match(call, &table, spell->id, spell->name,
                  player_trait(call->session->player, TRAIT_SPELL, spell->id) ? "known" : "");
    return show_matches(call, &table, "spell in sim_spell");
}

static GmResult lookup_object(GmCall *call)
{
    GmTable table = {0};
    ARRAY_EACH (proto, call->content->object_templates)
        add_match(call, &table, proto->entry, proto->name, proto->ai_name);
    return show_matches(call, &table, "game object");
}

static GmResult lookup_item(GmCall *call)
{
    GmTable table = {0};
    ARRAY_EACH (item, call->content->items)
        add_match(call, &table, item->id, item->name, "");
    return show_matches(call, &table, "item");
}

static GmResult lookup_event(GmCall *call)
{
    GmTable table = {0};
    ARRAY_EACH (event, call->content->game_events)
        add_match(call, &table, event->id, event->name,
                  world_game_event_active(call->world, event->id) ? "active" : "");
    return show_matches(call, &table, "game event");
}

typedef struct {
    const Spawn *spawn;
    float distance; /* Infinite on another map. */
} Nearby;

static int nearest_first(const void *a, const void *b)
{
    const Nearby *left = a;
    const Nearby *right = b;
    if (left->distance != right->distance)
        return left->distance < right->distance ? -1 : 1;
    return left->spawn->guid < right->spawn->guid ? -1 : 1;
}

static void add_spawn_row(GmCall *call, GmTable *table, const Nearby *near)
{
    const Spawn *spawn = near->spawn;
    Position at = spawn->position;
    if (table->cells.count == 0)
        GM_ROW(table, "guid", "entry", "name", "map", "position", "yards");
    GM_ROW(table, gm_format(call, "%u", spawn->guid), gm_format(call, "%u", spawn->entry),
           gm_spawn_name(call->content, (UnitKind)call->command->variant, spawn),
           gm_format(call, "%u", spawn->map),
           gm_format(call, "%.1f %.1f %.1f", (double)at.x, (double)at.y, (double)at.z),
           isinf(near->distance) ? "" : gm_format(call, "%.0f", (double)near->distance));
}

/* Lists the first `most` of the spawns of that entry (0 is any) in the radius; counts them all. */
static uint32_t list_spawns(GmCall *call, uint32_t entry, float radius, uint32_t most)
{
    SpawnRows spawns = gm_spawns(call->content, (UnitKind)call->command->variant);
    Position here = unit_position(call->me);
    uint32_t map = map_id(call->me->map);
    ARRAY(Nearby) found = {0};
    ARRAY_EACH (spawn, spawns) {
        float distance = spawn->map == map ? distance_3d(here, spawn->position) : INFINITY;
        if ((!entry || spawn->entry == entry) && distance <= radius)
            ARRAY_PUSH(found, (Nearby){spawn, distance});
    }
    ARRAY_SORT(found, nearest_first);
    uint32_t count = found.count;
    GmTable table = {0};
    for (uint32_t i = 0; i < count && i < most; i++)
        add_spawn_row(call, &table, &found.items[i]);
    gm_table_end(call, &table);
    ARRAY_FREE(found);
    return count;
}

static GmResult list_entry(GmCall *call)
{
    uint32_t entry = call->args[0].number;
    uint32_t most = call->args[1].given ? call->args[1].number : LISTED_BY_DEFAULT;
    uint32_t count = list_spawns(call, entry, INFINITY, most < GM_MOST_ROWS ? most : GM_MOST_ROWS);
    return gm_say(call, "Entry %u has %u spawn%s.", entry, count, plural(count));
}

static GmResult list_near(GmCall *call)
{
    float radius = call->args[0].given ? call->args[0].real : NEAR_YARDS;
    uint32_t count = list_spawns(call, 0, radius, GM_MOST_ROWS);
    return gm_say(call, "%u spawn%s within %g yards.", count, plural(count), (double)radius);
}

#define NAMED .args = {{"TEXT", .type = ARG_REST}}
#define COUNT                                             \
    {                                                     \
        "COUNT", ARG_NUMBER, .optional = true, .least = 1 \
    }
#define YARDS .args = {{"YARDS", ARG_YARDS, .optional = true}}

const GmCommand gm_lookup_commands[] = {
    {.name = "lookup creature",
     NAMED,
     .help = "Find creatures by part of their name, in any language.",
     .run = lookup_creature},
    {.name = "lookup quest", NAMED, .help = "Find quests by title.", .run = lookup_quest},
    {.name = "lookup spell", NAMED, .help = "Find spells of sim_spell.", .run = lookup_spell},
    {.name = "lookup object", NAMED, .help = "Find game objects by name.", .run = lookup_object},
    {.name = "lookup item", NAMED, .help = "Find items by name.", .run = lookup_item},
    {.name = "lookup event", NAMED, .help = "Find game events by name.", .run = lookup_event},
    {.name = "list creature",
     .args = {{"ENTRY", .type = ARG_ENTRY}, COUNT},
     .help = "List an entry's spawns, nearest first. COUNT is 10 by default.",
     .run = list_entry,
     .variant = UNIT_CREATURE},
    {.name = "list object",
     .args = {{"ENTRY", ARG_NUMBER, .least = 1}, COUNT},
     .help = "List an entry's game objects, nearest first.",
     .run = list_entry,
     .variant = UNIT_OBJECT},
    {.name = "npc near",
     YARDS,
     .help = "List the database's spawns around you. YARDS is 10 by default.",
     .run = list_near,
     .variant = UNIT_CREATURE},
    {.name = "gobject near",
     YARDS,
     .help = "List the database's game objects around you.",
     .run = list_near,
     .variant = UNIT_OBJECT},
    {0},
};
