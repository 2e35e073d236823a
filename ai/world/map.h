/* One map: finding its units, and the state that its scripts share. Maps share nothing else, so
   code that runs in a tick must stay on its own map. */
#pragma once

#include "ai/world/unit.h"

uint32_t map_id(const Map *map);
Millis map_now(const Map *map);
uint32_t map_tick_ms(const Map *map);
/* How far this tick has moved the clock: map_tick_ms(), but 0 in the world's first update. */
uint32_t map_elapsed_ms(const Map *map);
const Content *map_content(const Map *map);
MapKind map_kind(const Map *map);
uint32_t map_difficulty(const Map *map);
bool map_is_dungeon(const Map *map); /* Raids too. */

/* NULL once the unit is removed. */
Unit *map_find(const Map *map, UnitId id);
/* The creature or game object of that spawn, a living one before a corpse; NULL if it is not in
   the world. */
Unit *map_find_spawn(const Map *map, UnitKind kind, uint32_t guid);
/* For walking over every unit: slots below the count, of which free ones give NULL. */
uint32_t map_slot_count(const Map *map);
Unit *map_slot(const Map *map, uint32_t slot);
/* True if anything on the map is in combat: a cheap way to skip a search. */
bool map_has_combat(const Map *map);
/* Wakes the unit, once, when map_has_combat() next becomes true. */
void map_await_combat(Unit *unit);

enum {
    FIND_CREATURES = 1 << UNIT_CREATURE,
    FIND_PLAYERS = 1 << UNIT_PLAYER,
    FIND_OBJECTS = 1 << UNIT_OBJECT,
    FIND_UNITS = FIND_CREATURES | FIND_PLAYERS,
};

typedef struct Search {
    uint32_t kinds;
    uint32_t entry; /* 0 is any. */
    float radius;
    bool flat;    /* Ignores height. */
    bool centres; /* Does not add the reaches to the radius. */
} Search;

/* Appends the units round `centre` that share a phase with it, in the order of their turns.
   That includes `centre` itself, corpses, GMs and unspawned objects. */
void map_search(const Unit *centre, Search search, UnitList *out);
/* The nearest of those, other than `centre`, that is alive or not as asked; NULL for none. */
Unit *map_nearest(const Unit *centre, Search search, bool alive);
/* Appends the units inside a rectangle, in the order of their turns. */
void map_search_box(const Map *map, Position least, Position most, UnitList *out);

/* Numbers that scripts keep on the map; 0 until set. */
typedef enum {
    MAP_INSTANCE_DATA,
    MAP_BOSS_STATE,
    MAP_INSTANCE_UNIT, /* A UnitId: index << 32 | generation. */
    MAP_WORLD_STATE,
    MAP_ZONE_LIGHT,
    MAP_ZONE_WEATHER,
    MAP_GAME_EVENT, /* The rest are the world's own. */
    MAP_SPAWN_GROUP,
} MapValueKind;

uint64_t map_value(const Map *map, MapValueKind kind, uint64_t key);
void map_set_value(Map *map, MapValueKind kind, uint64_t key, uint64_t value);

bool map_game_event_active(const Map *map, uint32_t event);
/* At once on this map, and on the others at the end of the tick. */
void map_set_game_event(Map *map, uint32_t event, bool active);

/* Makes a pending respawn due now. False if there is none. */
bool map_respawn(Map *map, UnitKind kind, uint32_t guid);
/* NEVER if none is pending. */
Millis map_respawn_time(const Map *map, UnitKind kind, uint32_t guid);
/* Makes every pending respawn whose spawn point is in the radius due now, and counts them. */
uint32_t map_respawn_near(Map *map, Position centre, float radius);
enum { GROUP_CHANGES_A_TICK = 64 };
/* Spawns or despawns a group. `forget_respawns` drops its members' pending respawn times.
   False, with nothing done, past the bound for one tick: members may respawn one another. */
bool map_set_spawn_group(Map *map, uint32_t group, bool active, bool forget_respawns);
