/* Numbered timers on a clock that can stand still, for brains that sleep. A zeroed set is empty,
   and its clock is stopped. */
#pragma once

#include "ai/world/unit.h"

typedef struct Timer {
    Millis due; /* On the set's own clock. */
    uint32_t id;
    bool fresh; /* Set since the last timers_advance(). */
} Timer;

typedef struct Timers {
    ARRAY(Timer) pending; /* Earliest first; equal ones in the order they were set. */
    Millis clock;
    Millis read_at; /* The map's time at which `clock` was right. */
    bool running;
} Timers;

/* Replaces any timer of that id. */
void timers_set(Timers *timers, const Unit *owner, uint32_t id, uint32_t delay_ms);
void timers_cancel(Timers *timers, uint32_t id);
void timers_clear(Timers *timers);
void timers_free(Timers *timers);

/* Call it once in each update. `running` says whether this tick counts, and with it every tick that
   the owner then sleeps through. */
void timers_advance(Timers *timers, const Unit *owner, bool running);
/* Removes the earliest timer that is due. One set since timers_advance() waits for the next, so
   a loop over this always ends. */
bool timers_take(Timers *timers, uint32_t *id);
/* The map's time at which the next one is due; NEVER if there is none or the clock stands. */
Millis timers_next(const Timers *timers);
