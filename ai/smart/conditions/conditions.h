/* What the families of conditions share. */
#pragma once

#include "ai/smart/define.h"

#define COMPARISON \
    PARAM("op", ENUM, .values = "exactly|more than|less than|at least|at most", .most = 4)

static inline bool compare(double value, uint32_t with, uint32_t op)
{
    enum { EQUAL, GREATER, LESS, AT_LEAST, AT_MOST };
    if (value == with)
        return op == EQUAL || op == AT_LEAST || op == AT_MOST;
    return value > with ? op == GREATER || op == AT_LEAST : op == LESS || op == AT_MOST;
}

static inline bool has_bit(uint32_t mask, uint32_t bit)
{
    return bit < 32 && (mask >> bit & 1) != 0;
}
