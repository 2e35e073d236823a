/* The names that every part of the simulation shares. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct World World;
typedef struct Map Map;
typedef struct Unit Unit;
typedef struct Player Player;

/* Milliseconds since the world began. */
typedef int64_t Millis;
#define NEVER INT64_MAX

static inline Millis sooner(Millis a, Millis b)
{
    return a < b ? a : b;
}

/* Names a unit within its map. A Unit pointer is good until the end of the tick, whatever happens
   to the unit meanwhile; keep an id for any longer. */
typedef struct UnitId {
    uint32_t index;
    uint32_t generation; /* Starts at 1, so a zeroed id names nobody. */
} UnitId;

#define NOBODY ((UnitId){0, 0})

static inline bool same_id(UnitId a, UnitId b)
{
    return a.index == b.index && a.generation == b.generation;
}

/* Zero it to start, never copy it, and end with unit_list_free(). Short lists do not allocate. */
typedef struct UnitList {
    Unit **items;
    uint32_t count;
    uint32_t capacity;
    Unit *first_few[6];
} UnitList;

void unit_list_add(UnitList *list, Unit *unit); /* Ignores NULL. */
void unit_list_free(UnitList *list);
