/* Upstream's timers count down on every tick, and stand still in some states. A sleeper's do the
   same without being visited: each remembers whether it was counting when the creature fell
   asleep, and makes up the missed ticks on waking. Whatever could start or stop one wakes the
   creature, so the answer holds for the whole sleep. */
#pragma once

#include "ai/world/types.h"

typedef struct Countdown {
    uint32_t left;
    bool counting;
} Countdown;

static inline void countdown_set(Countdown *countdown, uint32_t ms)
{
    *countdown = (Countdown){ms, false};
}

static inline void countdown_make_up(Countdown *countdown, Millis missed)
{
    if (countdown->counting)
        countdown->left -= missed < countdown->left ? (uint32_t)missed : countdown->left;
}

/* True if it has run out, which takes one tick more than its length. It then stays so. */
static inline bool countdown_tick(Countdown *countdown, uint32_t elapsed_ms)
{
    if (countdown->left < elapsed_ms)
        return true;
    countdown->left -= elapsed_ms;
    return false;
}

/* The clock, at the end of an update. */
typedef struct Bedtime {
    Millis now;
    uint32_t tick_ms;
} Bedtime;

/* Returns the tick on which it will be found to have run out; NEVER if it stands still. */
static inline Millis countdown_sleep(Countdown *countdown, bool runs, Bedtime bedtime)
{
    countdown->counting = runs && countdown->left >= bedtime.tick_ms;
    if (!runs)
        return NEVER;
    return bedtime.now + (Millis)(countdown->left / bedtime.tick_ms + 1) * bedtime.tick_ms;
}
