/* A world, its database and those who watch it. `run` drives one as fast as it can; `serve` drives
   the same thing from its loop, and is then its host. */
#pragma once

#include "ai/core/select.h"
#include "ai/world/world.h"
#include "db/store.h"
#include "server/scripts/shelf.h"
#include "server/text/style.h"

#include <stdatomic.h>

typedef struct Session Session;
typedef struct Job Job;

enum { MOST_LIBRARIES = 32 };

typedef struct {
    uint64_t seed;
    uint32_t tick_ms;
    uint32_t threads;
    bool poll_all;
    DiceMode dice;
    const char *libraries[MOST_LIBRARIES]; /* Of scripts, until the first NULL. */
} SimulationOptions;

#define SIMULATION_DEFAULTS ((SimulationOptions){.seed = 1, .tick_ms = 50, .threads = 1})

/* A view of the trace. Records of kinds that no observer wants are never made. */
typedef struct {
    uint64_t kinds;
    TraceListener *see;
    void *context;
} Observer;

/* What the server itself has to say. */
typedef struct {
    const char *kind; /* Its kind in JSON. */
    Style style;
    const char *text;
    const Session *except;
} Announcement;

/* Zeroed on the virtual clock. */
typedef struct {
    void *context;
    /* Runs job_work() off the loop, then job_finish() on it. One job at a time, in order. */
    void (*submit)(void *context, Job *job);
    void (*log)(void *context, const char *lines);
} Host;

enum { TICK_SAMPLES = 1200 };

typedef struct Simulation {
    World *world;
    Content *content;
    Store *store; /* Only jobs may touch it once there is a host. */
    ScriptShelf *shelf;
    ScriptFinder scripts; /* Looks on the shelf. */
    SimulationOptions options;
    struct Pool *pool;
    Host host;
    ARRAY(Session *) sessions;
    ARRAY(const Observer *) observers;
    bool started;
    bool battleground_testing;
    uint64_t reloads;
    uint64_t acts;             /* Reloads, and the commands that a recording would keep. */
    const char *record_folder; /* Where .record writes; NULL forbids it. */
    Text database_trouble;     /* Why the last reload failed; empty after a good one. */

    struct {
        bool paused;
        bool at_break; /* A .break has paused it since the last tick began. */
        double speed;
    } clock;
    struct {
        Millis at; /* In uptime; NEVER if none is planned. */
        int exit_code;
    } shutdown;
    atomic_bool stopping;

    /* The host keeps these. */
    Millis uptime;
    uint64_t ticks_timed;
    uint64_t all_ticks_us;
    uint32_t tick_us[TICK_SAMPLES]; /* The latest, as a ring. */
    Millis time_dropped;
    struct {
        uint64_t count;
        uint32_t last_us, longest_us;
    } swaps;                  /* How long reloads have held the loop. */
    Millis next_script_check; /* In uptime. */

    uint32_t peak_sessions;
} Simulation;

/* Loads the content. Takes over `store`, also if it fails; a NULL store just fails. */
Simulation *simulation_open(Store *store, SimulationOptions options, Text *error);
/* Puts the creatures into the world, then the players of the sessions that are already open. */
void simulation_start(Simulation *simulation);
/* Its sessions are closed first. Accepts NULL. */
void simulation_close(Simulation *simulation);

static inline bool simulation_is_live(const Simulation *simulation)
{
    return simulation->host.submit != NULL;
}

/* Whether a session waits for time that the host should pass at once, paused or not. */
bool simulation_is_stepping(const Simulation *simulation);
/* One tick. True if it ended a session's wait. */
bool simulation_tick(Simulation *simulation);
/* Copies the latest ticks' times, shortest first, and counts them. */
size_t simulation_sort_tick_times(const Simulation *simulation, uint32_t us[TICK_SAMPLES]);
/* Sets the uptime, and `stopping` if a shutdown is due. */
void simulation_set_uptime(Simulation *simulation, Millis uptime);

/* Swaps in the script libraries that have been rebuilt, and announces it. Call it often. */
void simulation_watch_scripts(Simulation *simulation);

/* The observer must stay where it is until it is forgotten. Call again after changing its kinds. */
void simulation_observe(Simulation *simulation, const Observer *observer);
void simulation_forget(Simulation *simulation, const Observer *observer);

/* To every session, and the host's log. */
void simulation_announce(Simulation *simulation, Announcement announcement);
