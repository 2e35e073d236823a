/* Work that a creature or game object does later, whatever its brain is doing by then. */
#pragma once

#include "ai/world/types.h"

typedef struct Job Job;

/* It holds no pointer into the snapshot, so it outlasts a reload. */
struct Job {
    void (*run)(Unit *unit, const Job *job);
    uint32_t a, b;
    UnitId other;
    Millis due_at; /* Set by unit_defer(). */
};

enum { JOBS_A_UNIT = 256 };

/* Delay 0 is now. A job ends with its unit; one too many is reported once, and dropped. */
void unit_defer(Unit *unit, uint32_t delay_ms, Job job);
