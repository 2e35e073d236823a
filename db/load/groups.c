/* What ties creatures together: spawn groups, game events, formations and summon groups. */
#include "ai/world/creature.h"
#include "db/load/tables.h"

#define ROW SpawnGroup
static const Table group_templates = {
    "spawn_group_template",
    COLUMNS(COLUMN(id, "groupId", .key = true), COLUMN(flags, "groupFlags")),
};
#undef ROW

typedef struct Membership {
    uint32_t guid;
    uint32_t group;
    int16_t event;
    uint8_t is_object;
} Membership;

#define ROW Membership
static const Table group_members = {
    "spawn_group",
    COLUMNS(COLUMN(group, "groupId", .key = true),
            COLUMN(is_object, "spawnType", .key = true, .most = 1),
            COLUMN(guid, "spawnId", .key = true)),
};
static const Table event_members = {
    "game_event_creature",
    COLUMNS(COLUMN(guid, "guid", .key = true), COLUMN(event, "eventEntry", .key = true)),
};
#undef ROW

#define ROW GameEvent
static const Table game_events = {
    "game_event",
    COLUMNS(COLUMN(id, "eventEntry", .key = true), COLUMN(name, "description")),
};
#undef ROW

#define ROW FormationMember
static const Table formations = {
    "creature_formations",
    COLUMNS(COLUMN(guid, "memberGUID", .key = true), COLUMN(leader, "leaderGUID"),
            COORDINATE(distance, "dist"), COLUMN(angle, "angle"), COLUMN(flags, "groupAI")),
};
#undef ROW

#define ROW GroupSummon
static const Table summon_groups = {
    "creature_summon_groups",
    .order = "summonerId, rowid",
    COLUMNS(COLUMN(summoner, "summonerId", .key = true),
            COLUMN(summoner_type, "summonerType", .key = true, .most = 2),
            COLUMN(group, "groupId", .key = true), COLUMN(entry, "entry", .key = true),
            PLACE_COLUMNS(position), COLUMN(position.facing, "orientation"),
            COLUMN(summon_type, "summonType", .most = SUMMON_MANUAL),
            COLUMN(duration_ms, "summonTime")),
};
#undef ROW

static void load_spawn_groups(Loader *loader)
{
    READ_ALL(loader, &group_templates, loader->content->spawn_groups);
    Membership row;
    EACH_ROW (reader, loader, &group_members, &row) {
        if (!reader_owner(&reader, SORTED_FIND(loader->content->spawn_groups, row.group),
                          group_templates.name, row.group))
            continue;
        Spawn *spawn = extended_spawn(&reader, row.is_object, row.guid);
        if (spawn && spawn->group)
            reader_report(&reader, PROBLEM_REJECTED, NULL, "spawnId %u is already in group %u",
                          row.guid, spawn->group);
        else if (spawn)
            spawn->group = row.group;
    }
}

static void load_game_events(Loader *loader)
{
    READ_ALL(loader, &game_events, loader->content->game_events);
    Membership row;
    EACH_ROW (reader, loader, &event_members, &row) {
        Spawn *spawn = extended_spawn(&reader, false, row.guid);
        if (spawn && spawn->game_event)
            reader_report(&reader, PROBLEM_NOT_SIMULATED, NULL,
                          "a spawn follows one game event only, and this one follows %d",
                          spawn->game_event);
        else if (spawn)
            spawn->game_event = row.event;
    }
}

static void load_formations(Loader *loader)
{
    Content *content = loader->content;
    FormationMember member;
    EACH_ROW (reader, loader, &formations, &member) {
        if (!reader_owner(&reader, SORTED_FIND(content->spawns, member.leader), "creature",
                          member.leader) ||
            !extended_spawn(&reader, false, member.guid))
            continue;
        bool leads = member.guid == member.leader;
        member.distance = leads ? 0 : member.distance;
        member.angle = leads ? 0 : angle_normal(member.angle * (PI / 180));
        ARRAY_PUSH(content->formations, member);
    }
}

static void load_summon_groups(Loader *loader)
{
    GroupSummon summon;
    EACH_ROW (reader, loader, &summon_groups, &summon) {
        if (content_template(loader->content, summon.entry))
            ARRAY_PUSH(loader->content->group_summons, summon);
        else
            reader_report(&reader, PROBLEM_REJECTED, "creature-missing",
                          "entry is %u, which is not in creature_template", summon.entry);
    }
}

void load_groups(Loader *loader)
{
    load_spawn_groups(loader);
    load_game_events(loader);
    load_formations(loader);
    load_summon_groups(loader);
}
