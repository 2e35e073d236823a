/* Running statements in order. */
#include "ai/base/hash.h"
#include "ai/decide/terms.h"
#include "ai/world/trace.h"

const char *status_name(Status status)
{
    static const char *const names[] = {"idle", "running", "success", "failure"};
    return names[status];
}

/* Conditions that were tested before the change may now come out otherwise. */
static void assign(const Statement *statement, Agent *agent)
{
    double value = term_value(statement->numbers[0], agent);
    double *slot = &agent_values(agent)[statement->slot];
    if (*slot != value)
        agent->thinks_at = 0;
    *slot = value;
}

/* Leaves `task->begun` false if the allowance of work is spent, to try again on the next tick. */
static Status start(const Statement *statement, Task *task, Agent *agent)
{
    if (statement->condition && term_value(statement->condition, agent) == 0)
        return STATUS_SUCCESS;
    if (!statement->verb) {
        assign(statement, agent);
        return STATUS_SUCCESS;
    }
    if (!statement->verb->is_free && !unit_spend_work(agent->self)) {
        trace_warn_once(agent->self, hash_add_string(agent->definition->hash, "verb"),
                        "`%s` is held back: '%s' takes too many steps in one tick", statement->text,
                        agent->definition->name);
        agent_think_at(agent, 0);
        return STATUS_RUNNING;
    }
    Status status = statement->verb->start(statement, task, agent);
    task->begun = status == STATUS_RUNNING;
    return status;
}

Status effect_run(const Effect *effect, Task *task, Agent *agent)
{
    Status status = STATUS_SUCCESS;
    for (uint32_t step = task->step; effect && step < effect->count && status == STATUS_SUCCESS;
         step++) {
        const Statement *statement = &effect->items[step];
        status = task->begun ? statement->verb->resume(statement, task, agent)
                             : start(statement, task, agent);
        if (status == STATUS_RUNNING) {
            task->step = (uint16_t)step;
            return status;
        }
        task->begun = false;
    }
    *task = (Task){0};
    return status;
}

void effect_halt(const Effect *effect, Task *task, Agent *agent)
{
    const Statement *statement = effect && task->begun ? &effect->items[task->step] : NULL;
    if (statement && statement->verb->halt)
        statement->verb->halt(statement, task, agent);
    *task = (Task){0};
}

bool effect_do(const Effect *effect, Agent *agent)
{
    for (uint32_t i = 0; effect && i < effect->count; i++) {
        Task task = {0};
        if (start(&effect->items[i], &task, agent) == STATUS_FAILURE)
            return false;
    }
    return true;
}

bool effect_takes_time(const Effect *effect)
{
    for (uint32_t i = 0; effect && i < effect->count; i++) {
        if (effect->items[i].verb && effect->items[i].verb->resume)
            return true;
    }
    return false;
}

bool effect_only_looks(const Effect *effect)
{
    for (uint32_t i = 0; effect && i < effect->count; i++) {
        if (!effect->items[i].verb || !effect->items[i].verb->only_looks)
            return false;
    }
    return true;
}

Status routine_run(const Effect *effect, Routine *routine, uint32_t pause_ms, Agent *agent)
{
    Millis now = agent_now(agent);
    if (!effect)
        return STATUS_IDLE;
    Status status =
        routine->next_run <= now ? effect_run(effect, &routine->task, agent) : STATUS_IDLE;
    if (status == STATUS_SUCCESS || status == STATUS_FAILURE)
        routine->next_run = now + (pause_ms ? pause_ms : 1);
    if (status != STATUS_RUNNING)
        agent_think_at(agent, routine->next_run);
    return status;
}

void routine_describe(Text *out, const Effect *effect, const Routine *routine, const Agent *agent)
{
    Millis left = routine->next_run - agent_now(agent);
    if (!effect)
        text_add(out, "has nothing to do");
    else if (routine->task.begun)
        text_printf(out, "is at `%s`", effect_step_text(effect, &routine->task));
    else if (left > 1)
        text_printf(out, "runs again in %.10g s", (double)left / 1000);
    else
        text_add(out, "is about to run");
}

const char *effect_text(const Effect *effect)
{
    return effect ? effect->text : "";
}

const char *effect_step_text(const Effect *effect, const Task *task)
{
    return effect ? effect->items[task->step].text : "";
}
