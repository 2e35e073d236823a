/* The nodes that choose among several children. */
#include "ai/tree/node.h"
#include "ai/world/dice.h"

/* NULL if none runs. */
static inline const Node *running_child(const Node *node, const Pass *pass)
{
    if (node_status(node, pass) != STATUS_RUNNING)
        return NULL;
    EACH_CHILD (child, node) {
        if (node_status(child, pass) == STATUS_RUNNING)
            return child;
    }
    return NULL;
}

/* From `first`, for as long as each gives `goes_on`. */
static inline Status tick_from(const Node *node, const Node *first, Pass *pass, Status goes_on)
{
    Status status = goes_on;
    for (const Node *child = first; child != node->end && status == goes_on; child = child->end)
        status = node_tick(child, pass);
    return status;
}

static inline Status tick_plain(const Node *node, Pass *pass, Status goes_on)
{
    const Node *running = running_child(node, pass);
    return tick_from(node, running ? running : node + 1, pass, goes_on);
}

Status tick_sequence(const Node *node, Pass *pass)
{
    return tick_plain(node, pass, STATUS_SUCCESS);
}

Status tick_selector(const Node *node, Pass *pass)
{
    return tick_plain(node, pass, STATUS_FAILURE);
}

/* While the earlier children are tried, the running one is their rival: an action that starts among
   them halts it first. */
static inline Status tick_reactive(const Node *node, Pass *pass, Status goes_on, Halts yields_to)
{
    const Node *running = running_child(node, pass);
    if (!running)
        return tick_from(node, node + 1, pass, goes_on);
    Rival rival = {running, yields_to, pass->rivals};
    pass->rivals = &rival;
    Status status = goes_on;
    for (const Node *child = node + 1; child != running && status == goes_on; child = child->end)
        status = node_tick(child, pass);
    pass->rivals = rival.outer;
    if (status == goes_on)
        return tick_from(node, running, pass, goes_on);
    node_halt(running, pass);
    return status;
}

Status tick_reactive_sequence(const Node *node, Pass *pass)
{
    return tick_reactive(node, pass, STATUS_SUCCESS, HALTS_ALWAYS);
}

Status tick_reactive_selector(const Node *node, Pass *pass)
{
    return tick_reactive(node, pass, STATUS_FAILURE, HALTS_IN_SELECTORS);
}

static bool is_done(const Node *node, const Pass *pass)
{
    return (pass->marks[node->index] & MARK_DONE) != 0;
}

/* Gives the number of children. */
static uint32_t begin_round_if_new(const Node *node, Pass *pass)
{
    uint32_t count = 0;
    EACH_CHILD (child, node) {
        if (node_status(node, pass) != STATUS_RUNNING)
            pass->marks[child->index] &= (uint8_t)~MARK_DONE;
        count++;
    }
    return count;
}

static Status tick_until_done(const Node *child, Pass *pass)
{
    Status status = is_done(child, pass) ? node_status(child, pass) : node_tick(child, pass);
    if (status != STATUS_RUNNING)
        pass->marks[child->index] |= MARK_DONE;
    return status;
}

Status tick_parallel(const Node *node, Pass *pass)
{
    double count = begin_round_if_new(node, pass);
    double needed = node->value ? fmin(expression_value(node->value, pass->agent), count) : count;
    double tally[STATUS_FAILURE + 1] = {0};
    Status status = STATUS_RUNNING;
    EACH_CHILD (child, node) {
        tally[tick_until_done(child, pass)]++;
        if (tally[STATUS_SUCCESS] >= needed || count - tally[STATUS_FAILURE] < needed) {
            status = tally[STATUS_SUCCESS] >= needed ? STATUS_SUCCESS : STATUS_FAILURE;
            break;
        }
    }
    EACH_CHILD (child, node) {
        if (status != STATUS_RUNNING)
            node_halt(child, pass);
    }
    return status;
}

/* NULL once all that have any weight are done. */
static const Node *draw_child(const Node *node, const Pass *pass)
{
    uint32_t total = 0;
    EACH_CHILD (child, node)
        total += is_done(child, pass) ? 0 : child->row->weight;
    uint32_t lot = total ? dice_range(pass->agent->self, 1, total) : 1;
    EACH_CHILD (child, node) {
        uint32_t weight = is_done(child, pass) ? 0 : child->row->weight;
        if (lot <= weight)
            return child;
        lot -= weight;
    }
    return NULL;
}

Status tick_random_selector(const Node *node, Pass *pass)
{
    begin_round_if_new(node, pass);
    const Node *child = running_child(node, pass);
    for (child = child ? child : draw_child(node, pass); child; child = draw_child(node, pass)) {
        Status status = tick_until_done(child, pass);
        if (status != STATUS_FAILURE)
            return status;
    }
    return STATUS_FAILURE;
}
