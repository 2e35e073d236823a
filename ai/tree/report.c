/* A tree, for people. */
#include "ai/tree/node.h"

void tree_describe(const Agent *agent, Text *out)
{
    const Tree *tree = (const Tree *)agent->definition;
    Pass pass = tree_pass(agent);
    text_printf(out, "Tree: %s (%s)\n", tree->definition.name,
                status_name(node_status(tree->nodes.items, &pass)));
    const char *path[DEEPEST_NODE] = {0};
    ARRAY_EACH (node, tree->nodes) {
        path[node->depth] = node->name;
        bool is_tip = node_status(node, &pass) == STATUS_RUNNING;
        EACH_CHILD (child, node)
            is_tip &= node_status(child, &pass) != STATUS_RUNNING;
        for (uint32_t depth = 0; is_tip && depth <= node->depth; depth++)
            text_printf(out, "%s%s", depth ? " > " : "Running: ", path[depth]);
        if (is_tip && node->actions)
            text_printf(out, ", at `%s`", effect_step_text(node->actions, &pass.tasks[node->slot]));
        text_add(out, is_tip ? "\n" : "");
    }
}

/* The first child on the way to it that holds the rest back: a running one, or one whose status
   ends its parent. NULL if nothing does. */
static const Node *obstacle_to(const Node *root, const Node *node, const Pass *pass)
{
    for (const Node *parent = root; parent != node;) {
        NodeTick *tick = parent->tick;
        bool is_sequence = tick == tick_sequence || tick == tick_reactive_sequence;
        bool is_selector = tick == tick_selector || tick == tick_reactive_selector;
        const Node *child = parent + 1;
        for (; child->end <= node; child = child->end) {
            Status status = node_status(child, pass);
            if ((is_sequence && status != STATUS_SUCCESS) ||
                (is_selector && status != STATUS_FAILURE))
                return child;
        }
        if (parent->type->children == ONE_CHILD && parent->value &&
            node_status(parent, pass) == STATUS_FAILURE &&
            node_status(child, pass) != STATUS_FAILURE)
            return parent;
        parent = child;
    }
    return NULL;
}

static WhyReason account_for(const Node *root, const Node *node, const Pass *pass, Text *out)
{
    const Node *obstacle = obstacle_to(root, node, pass);
    Status status = node_status(node, pass);
    if (obstacle && status != STATUS_RUNNING) {
        text_printf(out, "node %u (%s) stands before it, with %s", obstacle->row->id,
                    obstacle->name, status_name(node_status(obstacle, pass)));
        return WHY_NOT_REACHED;
    }
    if (node->tick == tick_condition || node->tick == tick_guard)
        return expression_why(out, node->value, pass->agent) ? WHY_FIRED : WHY_CONDITION;
    Millis left =
        node->tick == tick_cooldown ? pass->numbers[node->slot] - agent_now(pass->agent) : 0;
    if (left > 0) {
        text_printf(out, "ready in %.10g s", (double)left / 1000);
        return WHY_COOLING_DOWN;
    }
    if (status == STATUS_RUNNING && node->actions)
        text_printf(out, "running, at `%s`",
                    effect_step_text(node->actions, &pass->tasks[node->slot]));
    else
        text_printf(out, status == STATUS_IDLE ? "%s: it has not run, or was halted" : "it gave %s",
                    status_name(status));
    return status == STATUS_IDLE      ? WHY_NOT_REACHED
           : status == STATUS_FAILURE ? WHY_CONDITION
                                      : WHY_FIRED;
}

void tree_answer(const Agent *agent, Why *why)
{
    const Tree *tree = (const Tree *)agent->definition;
    Pass pass = tree_pass(agent);
    ARRAY_EACH (node, tree->nodes) {
        if (node + 1 != node->end && node->tick != tick_guard && node->tick != tick_cooldown)
            continue;
        Text name = {0}, text = {0};
        if (strcmp(node->row->tree, tree->definition.name) != 0)
            text_printf(&name, "%s ", node->row->tree);
        text_printf(&name, "node %u", node->row->id);
        WhyReason reason = account_for(tree->nodes.items, node, &pass, &text);
        why_answer(why, (WhyAnswer){.id = node->row->id,
                                    .name = name.bytes,
                                    .summary = node->name,
                                    .reason = reason,
                                    .fired_at = WHY_TIME_NOT_KEPT,
                                    .text = text.bytes});
        text_free(&name);
        text_free(&text);
    }
}

static const char *argument_of(const Node *node)
{
    return node->type->takes == TAKES_TREE ? node->row->argument
           : node->actions                 ? effect_text(node->actions)
                                           : expression_text(node->value);
}

static void explain_node(Text *out, const Content *content, const Node *node)
{
    const NodeType *type = node->type;
    bool is_bare = type->takes == MAY_TAKE_VALUE && !node->value;
    for (const char *at = is_bare ? type->english_bare : type->english; *at; at++) {
        if (*at != '$')
            text_add_char(out, *at);
        else if (type->takes == TAKES_ACTIONS)
            effect_explain(out, content, node->actions);
        else
            text_add(out, argument_of(node));
    }
}

void tree_explain(const Content *content, const Definition *definition, Text *out)
{
    const Tree *tree = (const Tree *)definition;
    const Node *path[DEEPEST_NODE] = {0};
    text_printf(out, "Tree %s, which starts again whenever it ends:\n", definition->name);
    ARRAY_EACH (node, tree->nodes) {
        path[node->depth] = node;
        text_printf(out, "%*s%u. %s%s", 2 + 2 * node->depth, "", node->row->id, node->row->name,
                    *node->row->name ? ": " : "");
        if (node->depth && path[node->depth - 1]->tick == tick_random_selector)
            text_printf(out, "(weight %u) ", node->row->weight);
        explain_node(out, content, node);
        text_add(out, node + 1 == node->end ? ".\n" : ":\n");
    }
}

void tree_outline(const Definition *definition, const Agent *agent, Outline *out)
{
    const Tree *tree = (const Tree *)definition;
    Pass pass = agent ? tree_pass(agent) : (Pass){0};
    int32_t path[DEEPEST_NODE + 1] = {NO_PARENT};
    ARRAY_EACH (node, tree->nodes) {
        const char *argument = argument_of(node);
        path[node->depth + 1] = (int32_t)outline_add(
            out, (OutlineNode){node->name, node->type->name,
                               strcmp(argument, node->name) ? argument : NULL, path[node->depth],
                               agent && node_status(node, &pass) == STATUS_RUNNING});
    }
}
