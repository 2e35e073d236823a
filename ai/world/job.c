#include "ai/base/hash.h"
#include "ai/world/internal.h"

void unit_defer(Unit *unit, uint32_t delay_ms, Job job)
{
    if (delay_ms == 0 || unit_is_player(unit)) {
        job.run(unit, &job);
        return;
    }
    UnitExtras *extras = unit_extras(unit);
    if (extras->jobs.count >= JOBS_A_UNIT) {
        trace_warn_once(unit, hash_add_string(unit->entry, "jobs"),
                        "it already has %d delayed actions, so further ones are dropped",
                        JOBS_A_UNIT);
        return;
    }
    /* Never in this tick, so that a job cannot feed the loop that runs it. */
    job.due_at = unit_clock(unit) + delay_ms;
    job.due_at = job.due_at > unit->map->now ? job.due_at : unit->map->now + 1;
    ARRAY_PUSH(extras->jobs, job);
    unit_wake(unit);
}

void jobs_update(Unit *unit)
{
    UnitExtras *extras = unit->extras;
    for (uint32_t i = 0; i < extras->jobs.count;) {
        Job job = extras->jobs.items[i];
        if (job.due_at > unit->map->now) {
            i++;
            continue;
        }
        ARRAY_REMOVE(extras->jobs, i);
        job.run(unit, &job);
    }
}

Millis jobs_due(const Unit *unit)
{
    Millis due = NEVER;
    ARRAY_EACH (job, unit->extras->jobs)
        due = sooner(due, job->due_at);
    return due;
}
