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
