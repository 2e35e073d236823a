/* The nodes that have one child. */
#include "ai/tree/node.h"

static bool is_starting(const Node *node, const Pass *pass)
{
    return node_status(node, pass) != STATUS_RUNNING;
}

static Millis time_after(const Node *node, const Pass *pass)
{
    return agent_now(pass->agent) + (Millis)fmax(expression_value(node->value, pass->agent), 0);
}

static Status tick_mapped(const Node *node, Pass *pass, Status on_success, Status on_failure)
{
    Status status = node_tick(node + 1, pass);
    return status == STATUS_RUNNING ? status : status == STATUS_SUCCESS ? on_success : on_failure;
}

Status tick_subtree(const Node *node, Pass *pass)
{
    return node_tick(node + 1, pass);
}

Status tick_invert(const Node *node, Pass *pass)
{
    return tick_mapped(node, pass, STATUS_FAILURE, STATUS_SUCCESS);
}

Status tick_force_success(const Node *node, Pass *pass)
{
    return tick_mapped(node, pass, STATUS_SUCCESS, STATUS_SUCCESS);
}

Status tick_force_failure(const Node *node, Pass *pass)
{
    return tick_mapped(node, pass, STATUS_FAILURE, STATUS_FAILURE);
}

/* One round a tick at most, so no count can hold up the world. */
static Status tick_rounds(const Node *node, Pass *pass, Status goes_on)
{
    Millis *left = &pass->numbers[node->slot];
    if (is_starting(node, pass))
        *left = node->value ? (Millis)expression_value(node->value, pass->agent) : NEVER;
    Status status = *left > 0 ? node_tick(node + 1, pass) : goes_on;
    if (status != goes_on || --*left <= 0)
        return status;
    agent_think_at(pass->agent, 0);
    return STATUS_RUNNING;
}

Status tick_repeat(const Node *node, Pass *pass)
{
    return tick_rounds(node, pass, STATUS_SUCCESS);
}

Status tick_retry(const Node *node, Pass *pass)
{
    return tick_rounds(node, pass, STATUS_FAILURE);
}

static Status tick_if(const Node *node, Pass *pass, bool allowed)
{
    if (allowed)
        return node_tick(node + 1, pass);
    node_halt(node + 1, pass);
    return STATUS_FAILURE;
}

Status tick_guard(const Node *node, Pass *pass)
{
    return tick_if(node, pass, expression_holds(node->value, pass->agent));
}

Status tick_timeout(const Node *node, Pass *pass)
{
    Millis *deadline = &pass->numbers[node->slot];
    if (is_starting(node, pass))
        *deadline = time_after(node, pass);
    Status status =
        tick_if(node, pass, is_starting(node, pass) || agent_now(pass->agent) < *deadline);
    if (status == STATUS_RUNNING)
        agent_think_at(pass->agent, *deadline);
    return status;
}

static bool waits_until(Pass *pass, Millis time)
{
    bool waits = agent_now(pass->agent) < time;
    if (waits)
        agent_think_at(pass->agent, time);
    return waits;
}

Status tick_delay(const Node *node, Pass *pass)
{
    Millis *start = &pass->numbers[node->slot];
    if (is_starting(node, pass))
        *start = time_after(node, pass);
    return waits_until(pass, *start) ? STATUS_RUNNING : node_tick(node + 1, pass);
}

Status tick_cooldown(const Node *node, Pass *pass)
{
    Millis *ready = &pass->numbers[node->slot];
    if (waits_until(pass, *ready))
        return STATUS_FAILURE;
    Status status = node_tick(node + 1, pass);
    if (status == STATUS_SUCCESS) {
        *ready = time_after(node, pass);
        agent_think_at(pass->agent, *ready);
    }
    return status;
}

/* Afterwards it gives what its child gave. A child that was halted has not had its run. */
Status tick_once(const Node *node, Pass *pass)
{
    if (pass->marks[node->index] & MARK_SPENT)
        return node_status(node, pass);
    Status status = node_tick(node + 1, pass);
    if (status != STATUS_RUNNING)
        pass->marks[node->index] |= MARK_SPENT;
    return status;
}
