/* How many ticks a live world owes to the wall clock. It counts from the clock itself and not from
   timers, so lateness does not add up. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t tick_ms;
    uint64_t seen_ns;
    double owed_ms; /* World time. */
} Pacer;

/* More than this much wall time is never caught up on, so a slow world does not spiral. */
enum { PACER_MOST_LAG_MS = 1000 };

/* Accounts for the wall time up to `now_ns`. Returns how many ms of world time it gave up. */
int64_t pacer_advance(Pacer *pacer, uint64_t now_ns, double speed);
/* Takes one tick off the debt, if a whole one is owed. */
bool pacer_take_tick(Pacer *pacer);
/* Wall time to the next tick: at least 1, so that a busy world cannot starve the sockets. */
uint64_t pacer_delay_ms(const Pacer *pacer, double speed);
