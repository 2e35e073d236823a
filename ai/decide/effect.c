/* Running statements in order. */
#include "ai/decide/terms.h"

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
        agent_overrun(agent, statement->text);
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

const char *effect_text(const Effect *effect)
{
    return effect ? effect->text : "";
}

const char *effect_step_text(const Effect *effect, const Task *task)
{
    return effect ? effect->items[task->step].text : "";
}
