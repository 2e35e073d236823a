/* A world of maps that advances in fixed ticks when it is told to. Call all of this between ticks,
   from one thread. */
#pragma once

#include "ai/world/dice.h"
#include "ai/world/trace.h"

/* Calls `job(jobs, i)` for each i below `count`, on any threads, and returns when all are done. */
typedef struct JobRunner {
    void *context;
    void (*run)(void *context, void (*job)(void *jobs, uint32_t i), void *jobs, uint32_t count);
} JobRunner;

typedef struct WorldOptions {
    uint64_t seed;
    uint32_t tick_ms; /* At least 1. */
    bool poll_all;
    DiceMode dice;
    BrainSource brains; /* From brains_source() in ai/core/select.h. */
    JobRunner runner;   /* Zeroed: one map after another. */
    /* Told of fresh memory that will be read at random, where a huge page pays. May be NULL. */
    void (*advise_huge_page)(void *memory, size_t bytes);
} WorldOptions;

/* An empty world. It borrows the content until it is freed or given another. */
World *world_create(const Content *content, const WorldOptions *options);
void world_free(World *world);

/* Puts the spawns into the world and runs one update of 0 ms. Set the listener first. */
void world_start(World *world);
void world_tick(World *world);
Millis world_now(const World *world);
const Content *world_content(const World *world);
void world_set_dice(World *world, DiceMode dice);

typedef void TraceListener(void *context, const TraceRecord *record);
#define TRACE_ALL UINT64_MAX
/* `kinds` has bit 1 << TraceKind of each kind wanted; others are never made. The listener must not
   change the world. */
void world_listen(World *world, uint64_t kinds, TraceListener *listener, void *context);
/* Delivers the records made since the last tick. Call it after each command. */
void world_flush(World *world);

typedef struct ReloadSummary {
    uint32_t new_brains;
    uint32_t updated; /* Took a changed template or spawn row. */
    uint32_t spawned;
    uint32_t removed;
} ReloadSummary;

/* Switches to another snapshot, leaving alone the units whose content is the same. The old one may
   be freed as soon as this returns. */
ReloadSummary world_reload(World *world, const Content *content);

/* In GM mode, far from everything on map 0. The world owns it. */
Player *world_add_player(World *world);
void world_remove_player(World *world, Player *player);
uint32_t world_player_count(const World *world);
Player *world_player_at(const World *world, uint32_t index);

/* Maps exist once something is on them, and are in the order of their ids. */
uint32_t world_map_count(const World *world);
Map *world_map_at(const World *world, uint32_t index);
Map *world_find_map(const World *world, uint32_t id);
/* As map_find_spawn(), on whichever map the spawn belongs to. */
Unit *world_find_spawn(const World *world, UnitKind kind, uint32_t guid);

bool world_game_event_active(const World *world, uint32_t event);
void world_set_game_event(World *world, uint32_t event, bool active);

typedef struct WorldCensus {
    uint32_t creatures;
    uint32_t objects;
    uint32_t summons;
    uint32_t awake;   /* Units updated in the last tick. */
    uint64_t updates; /* In all ticks. */
} WorldCensus;

WorldCensus world_census(const World *world);
