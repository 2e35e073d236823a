/* The visit to a tree, and its leaves. */
#include "ai/tree/node.h"
#include "ai/world/trace.h"

const NodeType node_types[] = {
    {"condition", tick_condition, NO_CHILDREN, TAKES_VALUE, .english = "check that $"},
    {"action", tick_action, NO_CHILDREN, TAKES_ACTIONS, .english = "$"},
    {"sequence", tick_sequence, SOME_CHILDREN, .english = "do each in turn, until one fails"},
    {"selector", tick_selector, SOME_CHILDREN, .english = "try each in turn, until one succeeds"},
    {"reactive_sequence", tick_reactive_sequence, SOME_CHILDREN,
     .english = "do each in turn, and keep checking the earlier ones"},
    {"reactive_selector", tick_reactive_selector, SOME_CHILDREN,
     .english = "do the first that works, and drop it as soon as an earlier one does"},
    {"parallel", tick_parallel, SOME_CHILDREN, MAY_TAKE_VALUE, "do all at once, until $ succeed",
     "do all at once, until all succeed or one fails", .forks = true},
    {"random_selector", tick_random_selector, SOME_CHILDREN,
     .english = "try each in a random order, until one succeeds"},
    {"invert", tick_invert, ONE_CHILD, .english = "swap success and failure of"},
    {"force_success", tick_force_success, ONE_CHILD, .english = "succeed, whatever comes of"},
    {"force_failure", tick_force_failure, ONE_CHILD, .english = "fail, whatever comes of"},
    {"repeat", tick_repeat, ONE_CHILD, MAY_TAKE_VALUE, "do $ times, unless it fails",
     "repeat until it fails", .keeps_number = true},
    {"retry", tick_retry, ONE_CHILD, MAY_TAKE_VALUE, "try up to $ times", "try until it succeeds",
     .keeps_number = true},
    {"guard", tick_guard, ONE_CHILD, TAKES_VALUE, .english = "only while $"},
    {"timeout", tick_timeout, ONE_CHILD, TAKES_VALUE, "give up after $", .keeps_number = true},
    {"delay", tick_delay, ONE_CHILD, TAKES_VALUE, "wait $, then", .keeps_number = true},
    {"cooldown", tick_cooldown, ONE_CHILD, TAKES_VALUE, "not within $ of its last success",
     .keeps_number = true},
    {"once", tick_once, ONE_CHILD, .english = "only once in its life"},
    {"subtree", tick_subtree, NO_CHILDREN, TAKES_TREE, .english = "run tree $"},
    {0},
};

static size_t mind_size(const Definition *definition)
{
    const Tree *tree = (const Tree *)definition;
    return sizeof(Agent) + tree->task_count * sizeof(Task) + tree->number_count * sizeof(Millis) +
           tree->nodes.count;
}

Pass tree_pass(const Agent *agent)
{
    const Tree *tree = (const Tree *)agent->definition;
    Pass pass = {.agent = agent->self->mind};
    pass.tasks = (Task *)(pass.agent + 1);
    pass.numbers = (Millis *)(pass.tasks + tree->task_count);
    pass.marks = (uint8_t *)(pass.numbers + tree->number_count);
    return pass;
}

static Status traced(const Node *leaf, const Pass *pass, Status status)
{
    if (status != node_status(leaf, pass))
        TRACE(pass->agent->self, TRACE_NODE, .label = leaf->name, .text = status_name(status));
    return status;
}

void node_halt(const Node *node, Pass *pass)
{
    if (node_status(node, pass) != STATUS_RUNNING)
        return;
    for (const Node *each = node; each != node->end; each++) {
        if (node_status(each, pass) != STATUS_RUNNING)
            continue;
        node_set_status(each, pass, STATUS_IDLE);
        if (each->tick != tick_action)
            continue;
        effect_halt(each->actions, &pass->tasks[each->slot], pass->agent);
        TRACE(pass->agent->self, TRACE_NODE, .label = each->name, .text = "halted");
    }
}

Status tick_condition(const Node *node, Pass *pass)
{
    bool holds = expression_holds(node->value, pass->agent);
    return traced(node, pass, holds ? STATUS_SUCCESS : STATUS_FAILURE);
}

/* An instant action has no Task, so it may run beside the one that holds its lane's. */
Status tick_action(const Node *node, Pass *pass)
{
    for (const Rival *rival = pass->rivals; rival; rival = rival->outer) {
        if (node->halts >= rival->yields_to)
            node_halt(rival->branch, pass);
    }
    pass->acted |= node->halts != HALTS_NOTHING;
    if (node->halts == HALTS_ALWAYS)
        return traced(node, pass, effect_run(node->actions, &pass->tasks[node->slot], pass->agent));
    return traced(node, pass,
                  effect_do(node->actions, pass->agent) ? STATUS_SUCCESS : STATUS_FAILURE);
}

/* A tree that ends starts again on the next tick, unless it did nothing but look: then it would end
   the same way until something that it read has changed. */
static void think(Agent *agent)
{
    const Node *root = ((const Tree *)agent->definition)->nodes.items;
    Pass pass = tree_pass(agent);
    bool was_running = node_status(root, &pass) == STATUS_RUNNING;
    if (node_tick(root, &pass) != STATUS_RUNNING && (pass.acted || was_running))
        agent_think_at(agent, 0);
}

static void stop(Agent *agent)
{
    Pass pass = tree_pass(agent);
    node_halt(((const Tree *)agent->definition)->nodes.items, &pass);
}

const Decider tree_decider = {
    .brain = &tree_brain,
    .binding_table = "tree_creature",
    .mind_size = mind_size,
    .think = think,
    .stop = stop,
    .describe = tree_describe,
    .answer = tree_answer,
    .explain = tree_explain,
    .outline = tree_outline,
};

const BrainType tree_brain = AGENT_BRAIN("BehaviorTreeAI", &tree_decider);
