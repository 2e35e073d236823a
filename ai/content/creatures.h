/* What the database says of creatures and game objects. No string is ever NULL. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/base/geometry.h"

enum { TEMPLATE_SPELLS = 8, TEMPLATE_MODELS = 4, OBJECT_DATA = 24 };

enum { /* flags_extra */
       EXTRA_CIVILIAN = 0x2,
       EXTRA_TRIGGER = 0x80,
       EXTRA_NO_TAUNT = 0x100,
       EXTRA_NO_COMBAT = 0x2000,
       EXTRA_GUARD = 0x8000,
       EXTRA_IGNORES_FEIGN_DEATH = 0x10000,
       EXTRA_ANY_KILL_REWARDS = 0x200000,
};

enum { /* unit_flags */
       UNIT_FLAG_NON_ATTACKABLE = 0x2,
       UNIT_FLAG_NOT_ATTACKABLE = 0x80,
       UNIT_FLAG_IMMUNE_TO_PLAYERS = 0x100,
       UNIT_FLAG_IMMUNE_TO_CREATURES = 0x200,
       UNIT_FLAG_UNTARGETABLE = 0x10000,
       UNIT_FLAG_PACIFIED = 0x20000,
       UNIT_FLAG_UNINTERACTIBLE = 0x2000000,
};

enum { /* npcflag */
       NPC_FLAG_GOSSIP = 0x1,
       NPC_FLAG_QUEST_GIVER = 0x2,
       NPC_FLAG_SPIRIT_SERVICE = 0xC000,
       NPC_FLAG_SPELL_CLICK = 0x1000000,
};

enum { CREATURE_TYPE_CRITTER = 8, CREATURE_TYPE_TOTEM = 11 };
enum { TYPE_FLAG_BOSS = 0x4, RANK_WORLD_BOSS = 3 };
typedef enum { MOVEMENT_IDLE, MOVEMENT_WANDER, MOVEMENT_PATH } MovementType;

/* creature_addon, creature_template_addon */
typedef struct Addon {
    uint32_t path;
    uint32_t mount;
    uint32_t emote;
    uint8_t stand_state;
    uint8_t sheath;
    uint32_t aura_count;
    const uint32_t *auras;
} Addon;

typedef struct CreatureTemplate {
    uint32_t entry;
    uint32_t faction;
    const char *name;
    const char *ai_name;
    const char *script_name;
    const char *string_id;
    const Addon *addon; /* NULL without one. */
    uint64_t hash;      /* Of every other field, addon included; a reload compares it. */
    uint32_t npc_flags;
    uint32_t unit_flags;
    uint32_t unit_flags2;
    uint32_t dynamic_flags;
    uint32_t type_flags;
    uint32_t flags_extra;
    uint32_t gossip_menu;
    uint32_t vehicle;
    uint32_t attack_ms;      /* Never 0. */
    uint32_t equipment_sets; /* Bit N for each ID of creature_equip_template; 31 for any above. */
    uint32_t kill_credit[2];
    uint32_t models[TEMPLATE_MODELS];
    uint32_t spells[TEMPLATE_SPELLS];
    float speed_walk; /* Multiples of the base speeds. */
    float speed_run;
    float variance;
    float health_modifier;
    float mana_modifier;
    float armor_modifier;
    float damage_modifier;
    float detection_range; /* 20 in TrinityCore, which has no such column. */
    uint8_t min_level;     /* At most max_level. */
    uint8_t max_level;
    uint8_t expansion; /* 0 to 2. */
    uint8_t unit_class;
    uint8_t rank;
    uint8_t type;
    uint8_t movement_type;
    bool regenerates;
    bool rooted;
    bool flies;
    bool has_loot;
} CreatureTemplate;

static inline uint32_t equipment_bit(uint32_t id)
{
    return 1U << (id < 31 ? id : 31);
}

/* creature_template_locale */
typedef struct LocalName {
    uint32_t entry;
    const char *locale;
    const char *name;
} LocalName;

/* A row of `creature` or `gameobject`. */
typedef struct Spawn {
    uint32_t guid;
    uint32_t entry;
    Position position; /* Always valid. */
    const char *script_name;
    const char *string_id;
    const Addon *addon;        /* Its own; NULL without one. */
    uint64_t hash;             /* As a template's. */
    uint32_t other_entries[2]; /* AzerothCore's id2 and id3. */
    uint32_t phase_mask;
    uint32_t model;
    uint32_t health;
    uint32_t mana;
    uint32_t npc_flags;
    uint32_t unit_flags;
    uint32_t group;    /* spawn_group; 0 for none. */
    int32_t respawn_s; /* Negative for a game object that waits to be called up. */
    float wander_distance;
    uint16_t map;
    uint16_t zone;
    uint16_t area;
    int16_t game_event; /* Exists only during that event; if negative, only outside it. */
    uint8_t spawn_mask;
    uint8_t movement_type;
    uint8_t object_state;
    bool rooted;
} Spawn;

enum { SPAWN_GROUP_OLD_RESPAWN = 0x2, SPAWN_GROUP_MANUAL = 0x4 };

typedef struct SpawnGroup {
    uint32_t id;
    uint32_t flags;
} SpawnGroup;

/* creature_formations */
typedef struct FormationMember {
    uint32_t guid;
    uint32_t leader;
    uint32_t flags; /* groupAI */
    float distance;
    float angle; /* Radians. */
} FormationMember;

/* creature_classlevelstats */
typedef struct LevelStats {
    uint32_t key; /* level_stats_key() */
    uint32_t health[3];
    uint32_t mana;
    uint32_t armor;
    uint32_t attack_power;
    float damage[3];
} LevelStats;

static inline uint32_t level_stats_key(uint32_t level, uint32_t unit_class)
{
    return level << 8 | unit_class;
}

/* creature_model_info */
typedef struct Model {
    uint32_t id;
    float reach;
} Model;

/* factiontemplate_dbc */
typedef struct Faction {
    uint32_t id;
    uint32_t faction;
    uint32_t flags;
    uint32_t group;
    uint32_t friend_group;
    uint32_t enemy_group;
    uint32_t enemies[4];
    uint32_t friends[4];
} Faction;

/* creature_summon_groups */
typedef struct GroupSummon {
    uint32_t summoner;
    uint8_t summoner_type; /* 0 creature, 1 game object. */
    uint8_t group;
    uint8_t summon_type;
    uint32_t entry;
    uint32_t duration_ms;
    Position position;
} GroupSummon;

typedef struct ObjectTemplate {
    uint32_t entry;
    uint32_t type;
    const char *name;
    const char *ai_name;
    const char *script_name;
    const char *string_id;
    uint64_t hash;
    int32_t data[OBJECT_DATA];
} ObjectTemplate;

typedef struct PathNode {
    uint32_t point;
    Position position;
    uint32_t delay_ms;
    bool runs;
    bool has_facing;
} PathNode;

/* The two tables number their paths separately. */
typedef enum { PATHS_WAYPOINT_DATA, PATHS_WAYPOINTS, PATH_TABLE_COUNT } PathTable;

typedef struct Path {
    uint32_t id;
    uint32_t count; /* At least 1. */
    const PathNode *items;
    uint64_t hash;
    PathTable table;
} Path;
