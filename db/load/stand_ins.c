/* The tables that stand in for the game client's files, and what is joined to them. */
#include "db/load/tables.h"

#define ROW Faction
static const Table factions = {
    "factiontemplate_dbc",
    COLUMNS(COLUMN(id, "ID", .key = true), COLUMN(faction, "Faction"), COLUMN(flags, "Flags"),
            COLUMN(group, "FactionGroup"), COLUMN(friend_group, "FriendGroup"),
            COLUMN(enemy_group, "EnemyGroup"), COLUMN(enemies[0], "Enemies_1"),
            COLUMN(enemies[1], "Enemies_2"), COLUMN(enemies[2], "Enemies_3"),
            COLUMN(enemies[3], "Enemies_4"), COLUMN(friends[0], "Friend_1"),
            COLUMN(friends[1], "Friend_2"), COLUMN(friends[2], "Friend_3"),
            COLUMN(friends[3], "Friend_4")),
};
#undef ROW

typedef struct SpellRow {
    Spell spell;
    const char *effect;
} SpellRow;

#define ROW SpellRow
static const Table spells = {
    "sim_spell",
    COLUMNS(COLUMN(spell.id, "id", .key = true), COLUMN(spell.name, "name"),
            COLUMN(spell.cast_ms, "cast_ms"), COLUMN(spell.aura_ms, "aura_ms"),
            COLUMN(spell.self_only, "self_only"), COLUMN(spell.harmful, "harmful"),
            COLUMN(spell.damage, "damage"), COLUMN(spell.heal, "heal"),
            COLUMN(spell.school, "school"), COLUMN(spell.mana_cost, "mana_cost"),
            COLUMN(spell.min_range, "min_range", .most = 1e6F),
            COLUMN(spell.max_range, "max_range", .most = 1e6F),
            COLUMN(spell.cooldown_ms, "cooldown_ms"), COLUMN(spell.max_stacks, "max_stacks"),
            COLUMN(effect, "aura_effect"), COLUMN(spell.summon_entry, "summon_entry"),
            COLUMN(spell.summon_ms, "summon_ms")),
};
#undef ROW

static const char *const aura_effects[] = {
    [AURA_PLAIN] = "",
    [AURA_IMMUNE] = "immune",
    [AURA_FEIGN_DEATH] = "feign_death",
    [AURA_STUN] = "stun",
    [AURA_ROOT] = "root",
    [AURA_TAUNT] = "taunt",
    NULL,
};

static void load_spells(Loader *loader)
{
    SpellRow row;
    EACH_ROW (reader, loader, &spells, &row) {
        int effect = reader_choose(&reader, "aura_effect", row.effect, aura_effects);
        if (effect < 0)
            continue;
        row.spell.aura_effect = (AuraEffect)effect;
        if (row.spell.max_stacks == 0)
            row.spell.max_stacks = 1;
        ARRAY_PUSH(loader->content->spells, row.spell);
    }
}

typedef struct MapRow {
    MapInfo map;
    const char *kind;
} MapRow;

#define ROW MapRow
static const Table maps = {
    "sim_map",
    COLUMNS(COLUMN(map.id, "id", .key = true), COLUMN(map.name, "name"), COLUMN(kind, "kind"),
            COLUMN(map.difficulty, "difficulty", .most = 3)),
};
#undef ROW

static const char *const map_kinds[] = {
    [MAP_CONTINENT] = "continent",
    [MAP_DUNGEON] = "dungeon",
    [MAP_RAID] = "raid",
    [MAP_BATTLEGROUND] = "battleground",
    NULL,
};

static void load_maps(Loader *loader)
{
    MapRow row;
    EACH_ROW (reader, loader, &maps, &row) {
        int kind = reader_choose(&reader, "kind", row.kind, map_kinds);
        if (kind < 0)
            continue;
        row.map.kind = (MapKind)kind;
        ARRAY_PUSH(loader->content->maps, row.map);
    }
}

#define ROW AreaTrigger
static const Table trigger_places = {
    "sim_area_trigger",
    COLUMNS(COLUMN(id, "id", .key = true), COLUMN(map, "map"), COORDINATE(position.x, "x"),
            COORDINATE(position.y, "y"), COORDINATE(position.z, "z"),
            COLUMN(radius, "radius", .most = MAP_HALF_SIZE)),
};
static const Table trigger_scripts = {
    "areatrigger_scripts",
    COLUMNS(COLUMN(id, "entry", .key = true), COLUMN(script_name, "ScriptName")),
};
static const Table trigger_quests = {
    "areatrigger_involvedrelation",
    COLUMNS(COLUMN(id, "id", .key = true), COLUMN(quest, "quest")),
};
#undef ROW

static int compare_triggers(const void *a, const void *b)
{
    uint32_t left = ((const AreaTrigger *)a)->id;
    uint32_t right = ((const AreaTrigger *)b)->id;
    return (left > right) - (left < right);
}

/* Any of the three tables makes a trigger known. */
static void join_triggers(Loader *loader, const Table *table)
{
    Content *content = loader->content;
    uint32_t sorted = content->area_triggers.count;
    AreaTrigger row;
    EACH_ROW (reader, loader, table, &row) {
        AreaTrigger *known = sorted_find(content->area_triggers.items, sorted, sizeof row, row.id);
        if (!known) {
            row.script_name = row.script_name ? row.script_name : "";
            ARRAY_PUSH(content->area_triggers, row);
        } else if (row.script_name) {
            known->script_name = row.script_name;
        } else {
            known->quest = row.quest;
        }
    }
    ARRAY_SORT(content->area_triggers, compare_triggers);
}

void load_stand_ins(Loader *loader)
{
    READ_ALL(loader, &factions, loader->content->factions);
    load_spells(loader);
    load_maps(loader);
    join_triggers(loader, &trigger_places);
    join_triggers(loader, &trigger_scripts);
    join_triggers(loader, &trigger_quests);
}
