/* The world's private state. Nothing outside ai/world includes this. */
#pragma once

#include "ai/base/number_map.h"
#include "ai/world/creature.h"
#include "ai/world/job.h"
#include "ai/world/map.h"
#include "ai/world/object.h"
#include "ai/world/player.h"
#include "ai/world/profile.h"
#include "ai/world/wheel.h"
#include "ai/world/world.h"

enum { UNITS_A_PAGE = 64, FACTION_BITS = 64 };

/* Map.cursor while no unit has had its turn, and once all have. */
#define BEFORE_ALL_TURNS 0
#define AFTER_ALL_TURNS UINT64_MAX

typedef struct Presence {
    uint64_t factions; /* Bit Unit.faction_bit of each unit. */
    bool has_watcher;
} Presence;

/* A square of the grid. Its summary lets a sight check pass over places where nothing could come
   of one. The summary may claim too much, never too little. What a walker needs comes first, for
   the cache. */
typedef struct Cell {
    Millis stirred_until;
    int32_t x, y;
    ARRAY(Unit *) units;
    bool summary_is_stale;
    Presence own;
    Presence around;       /* Of the nine cells that it is the middle of. */
    struct Cell *block[9]; /* Those nine; NULL where there is none yet. */
} Cell;

/* What has become of one row of `creature` or `gameobject`. */
typedef struct SpawnSlot {
    uint32_t guid;
    uint32_t lives; /* How often it has spawned; part of its random stream. */
    UnitId unit;    /* The latest. */
    const Spawn *spawn;
    Millis respawn_at; /* NEVER unless one is pending. */
} SpawnSlot;

typedef ARRAY(SpawnSlot) SpawnSlots;

typedef struct GameEventChange {
    uint32_t event;
    bool active;
} GameEventChange;

/* The steps of one minute. See profile.h. */
typedef struct StepTally {
    int64_t window;
    uint64_t samples;
    NumberMap places; /* To 1 + the index in `costs`. */
    ARRAY(ScriptCost) costs;
} StepTally;

typedef struct StepMeter {
    uint32_t to_skip;
    uint32_t skipped; /* The next sample stands for these too. */
    StepTally tallies[2];
} StepMeter;

struct Map {
    Millis now;
    Millis before;   /* The time of the previous tick. */
    uint64_t cursor; /* The turn that is being taken. */
    uint64_t wanted_kinds;
    uint32_t tick_ms;
    DiceMode dice;
    const Content *content;
    World *world;
    uint32_t id;
    MapKind kind;
    uint32_t difficulty;

    ARRAY(Unit *) pages; /* Units never move, so a summon cannot spoil a pointer. */
    ARRAY(void *) page_memory;
    uint32_t slot_count;
    ARRAY(uint32_t) free_slots;
    ARRAY(Unit *) leaving;
    uint64_t units_made;
    uint32_t population[3]; /* By UnitKind. */
    uint32_t summons;
    uint32_t combat_links;
    ARRAY(UnitId) awaiting_combat;
    uint32_t notice_depth;
    uint32_t awake;
    uint64_t updates;
    StepMeter meter;

    Turns due; /* In this tick, by turn. */
    uint32_t next_due;
    Turns woken; /* During this tick; a heap. */

    NumberMap cell_index; /* To 1 + the index in `cells`. */
    ARRAY(Cell *) cells;
    Arena cell_memory;
    float longest_reach;
    Millis last_sight_check;
    ARRAY(uint32_t) factions_met;      /* The one at index i has bit i % FACTION_BITS. */
    uint64_t enemy_bits[FACTION_BITS]; /* The bits that may be hostile to or from each. */

    SpawnSlots creature_slots, object_slots; /* By guid. */
    ARRAY(SpawnSlot *) pending_respawns;
    Millis next_respawn;
    uint32_t group_changes; /* Of spawn groups, in this tick. */

    NumberMap values;
    NumberMap reported;
    ARRAY(GameEventChange) game_event_changes; /* For the other maps. */

    ARRAY(TraceRecord) records;
    Arena record_strings;

    Wheel wheel;
};

struct World {
    const Content *content;
    WorldOptions options;
    Millis now;
    bool ticking;
    ARRAY(Map *) maps;
    ARRAY(Player *) players;
    uint32_t players_made;
    ARRAY(uint32_t) game_events;
    uint64_t wanted_kinds;
    TraceListener *listener;
    void *listener_context;
};

/* The summons that descend from one spawn or player. */
typedef struct Family {
    uint32_t summons;
    uint32_t holders;
} Family;

typedef struct Assistance {
    UnitId helper;
    UnitId enemy;
    Millis due_at;
} Assistance;

typedef struct Cooldown {
    uint32_t spell;
    Millis ends_at;
} Cooldown;

typedef struct LookValue {
    Look look;
    uint32_t value;
} LookValue;

typedef struct UnitExtras {
    /* Those that chase, follow or attack it without a combat link. May name some that no longer
       do. */
    ARRAY(UnitId) dependents;
    ARRAY(UnitId) summons;
    ARRAY(Assistance) assistance;
    ARRAY(Cooldown) cooldowns;
    ARRAY(Job) jobs;
    ARRAY(LookValue) looks;
    ARRAY(uint16_t) lines_said; /* group << 8 | id */
    Family *family;
    UnitId charmer;
    uint32_t faction_before_charm;
    float sight_distance; /* 0 is the usual. */

    Millis despawn_at;
    uint32_t despawn_respawn_s;
    Millis decays_at;
    Millis calm_until;          /* It takes no notice of enemies. */
    Millis still_until;         /* After a cast. */
    Millis calls_again_at;      /* For assistance; 0 for never. */
    Millis returns_at;          /* Under the old respawn scheme, and for game objects. */
    uint32_t damage_by_players; /* Since it last evaded. */
    bool has_corpse_time;
    bool corpse_time_is_fixed;
    uint32_t corpse_s;
    uint32_t respawn_s; /* 0 is the spawn's. */
    bool respawn_is_barred;

    struct {
        bool is_one;
        bool owned;
        bool personal;
        bool dismissed;
        bool bound;     /* Goes with its summoner. */
        bool inherited; /* A guardian from before its owner's brain was replaced. */
        SummonType type;
        uint32_t duration_ms;
        UnitId summoner;
        Millis ends_at;
        Position origin;
    } summon;

    struct {
        ObjectState state;
        ObjectState resting_state;
        LootState loot_state;
        Millis resets_at;
    } object;
} UnitExtras;
