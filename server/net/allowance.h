/* How many commands a console may run now. */
#pragma once

#include "server/net/limits.h"

#include <math.h>
#include <stdint.h>

typedef struct {
    double commands;
    uint64_t counted_at; /* In ms. */
} Allowance;

static inline Allowance allowance_full(uint64_t now)
{
    return (Allowance){LIMIT_COMMANDS_A_SECOND, now};
}

static inline void allowance_earn(Allowance *allowance, uint64_t now)
{
    double earned = (double)(now - allowance->counted_at) * LIMIT_COMMANDS_A_SECOND / 1000;
    *allowance = (Allowance){fmin(allowance->commands + earned, LIMIT_COMMANDS_A_SECOND), now};
}

/* A command counts once for each millisecond that it held the loop, so a flood of slow ones gets no
   more of the loop than a flood of quick ones. The debt is at most a second's allowance. */
static inline void allowance_spend(Allowance *allowance, uint64_t took_ns)
{
    double cost = fmax((double)took_ns / 1e6, 1);
    allowance->commands = fmax(allowance->commands - cost, -LIMIT_COMMANDS_A_SECOND);
}
