/* The one number that decides a condition or a polled event, kept when it fails so that `.why` can
   give it. */
#pragma once

#include "ai/world/unit.h"

typedef enum {
    GAUGE_NONE,
    GAUGE_ZONE,
    GAUGE_AREA,
    GAUGE_MAP,
    GAUGE_PHASE_MASK,
    GAUGE_DIFFICULTY,
    GAUGE_WORLD_STATE,
    GAUGE_INSTANCE_VALUE,
    GAUGE_ITEMS,
    GAUGE_RANK,
    GAUGE_TEAM,
    GAUGE_SKILL,
    GAUGE_QUEST,
    GAUGE_OBJECTIVE,
    GAUGE_STACKS,
    GAUGE_CLASS,
    GAUGE_RACE,
    GAUGE_LEVEL,
    GAUGE_ENTRY,
    GAUGE_DISTANCE,
    GAUGE_HEALTH,
    GAUGE_HEALTH_PERCENT,
    GAUGE_MANA_PERCENT,
    GAUGE_VICTIM_DISTANCE,
    GAUGE_COUNT
} Gauge;

struct ConditionCall;

/* The subject is of the kind that the entry with this gauge applies to. */
uint32_t gauge_read(Gauge gauge, const struct ConditionCall *call);
/* "the level was 12" */
void gauge_explain(Text *out, const Content *content, Gauge gauge, uint32_t value);
