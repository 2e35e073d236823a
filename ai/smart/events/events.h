/* What the families of events share. */
#pragma once

#include "ai/smart/define.h"

#define FIRST RANGE("first", MS)
#define REPEAT RANGE("repeat", MS)
#define COOLDOWN RANGE("cooldown", MS)
#define THEN_FIRST "{first_max?, first after {first_min..}}"
#define THEN_REPEAT "{repeat_max?, then every {repeat_min..}}"
#define THEN_COOLDOWN "{cooldown_max?, at most once in {cooldown_min..}}"

/* How long AzerothCore's polled events wait after a miss. */
enum { AZEROTH_RETRY_MS = 1200 };

static inline bool is_any_or(uint32_t wanted, uint32_t value)
{
    return wanted == 0 || wanted == value;
}

static inline bool is_between(uint32_t value, const uint32_t *bounds)
{
    return value >= bounds[0] && value <= bounds[1];
}

/* Tests that compare the first parameter with `a` as raised, and the second with `b`. */
bool event_a_is_exact(EventCall *call);
bool event_a_is_any_or_exact(EventCall *call);
bool event_both_are_exact(EventCall *call);
bool event_both_are_any_or_exact(EventCall *call);
