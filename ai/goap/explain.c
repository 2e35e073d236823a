/* A role in English, and as an outline. */
#include "ai/goap/mind.h"

void goap_add_literals(Text *out, const GoapRole *role, GoapLiterals literals)
{
    ARRAY_EACH (literal, literals)
        text_printf(out, "%s%s%s", literal == literals.items ? "" : " and ",
                    literal->value ? "" : "not ", role->facts.items[literal->fact].row.name);
}

static void add_cost(Text *out, const GoapOperator *action)
{
    text_add(out, "costs ");
    goap_add_cost(out, action->cost);
    text_add(out, action->plus_distance ? " plus the distance" : "");
}

static void explain_fact(Text *out, const GoapFact *fact)
{
    text_printf(out, "  %s ", fact->row.name);
    if (fact->true_if)
        text_printf(out, "is true if `%s`.\n", expression_text(fact->true_if));
    else if (fact->row.forget_ms)
        text_printf(out, "is remembered for %g s once an action gives it.\n",
                    fact->row.forget_ms / 1000.0);
    else
        text_add(out, "is remembered once an action gives it.\n");
}

static void explain_goal(Text *out, const GoapRole *role, const GoapGoal *goal)
{
    text_printf(out, "  %s (priority %d) wants ", goal->row.name, goal->row.priority);
    goap_add_literals(out, role, goal->wants);
    if (goal->wanted_if)
        text_printf(out, ", while `%s`", expression_text(goal->wanted_if));
    text_add(out, goal->row.for_group ? ". Its leader decides for the whole formation" : "");
    const char *lead = ". Never together with ";
    for (uint32_t other = 0; other < role->goals.count; other++) {
        if (goal->excludes & GOAL_BIT(other)) {
            text_printf(out, "%s%s", lead, role->goals.items[other].row.name);
            lead = " or ";
        }
    }
    text_add(out, ".\n");
}

static void explain_doing(Text *out, const Content *content, const GoapAction *action)
{
    const GoapActionRow *row = &action->row;
    if (action->usable_if)
        text_printf(out, "    Only while `%s`.\n", expression_text(action->usable_if));
    if (action->target && isnan(row->within))
        text_printf(out, "    Its target is `%s`.\n", target_text(action->target));
    else if (action->target)
        text_printf(out, "    It %s to within %g yd of `%s`.\n", row->runs ? "runs" : "walks",
                    (double)row->within, target_text(action->target));
    if (row->duration_ms)
        text_printf(out, "    It takes %g s.\n", row->duration_ms / 1000.0);
    if (action->effect) {
        text_add(out, "    Effect: ");
        effect_explain(out, content, action->effect);
        text_add(out, ".\n");
    }
    if (*row->merge_group)
        text_printf(out, "    It may merge with actions of the group '%s'.\n", row->merge_group);
}

static void explain_action(Text *out, const GoapRole *role, uint32_t index)
{
    const GoapOperator *action = &role->operators[index];
    text_printf(out, "  %s %s", role->actions.items[index].row.name,
                action->pre.count ? "needs " : "");
    goap_add_literals(out, role, action->pre);
    text_add(out, action->pre.count ? "; gives " : "gives ");
    goap_add_literals(out, role, action->effects);
    text_add(out, "; ");
    add_cost(out, action);
    text_add(out, ".\n");
}

void goap_explain(const Content *content, const Definition *definition, Text *out)
{
    const GoapRole *role = (const GoapRole *)definition;
    text_printf(out, "In the role '%s' it follows the cheapest plan for its best goal",
                definition->name);
    if (role->max_goals > 1 && role->goals.count > 1)
        text_printf(out, ", and merges the plans of up to %u goals", role->max_goals);
    text_add(out, ".\nFacts:\n");
    ARRAY_EACH (fact, role->facts)
        explain_fact(out, fact);
    text_add(out, "Goals:\n");
    ARRAY_EACH (goal, role->goals)
        explain_goal(out, role, goal);
    text_add(out, "Actions:\n");
    for (uint32_t i = 0; i < role->actions.count; i++) {
        explain_action(out, role, i);
        explain_doing(out, content, &role->actions.items[i]);
    }
}

/* Empties `detail`. */
static uint32_t add_node(Outline *out, const char *name, const char *kind, Text *detail,
                         bool active)
{
    uint32_t node =
        outline_add(out, (OutlineNode){name, kind, text_string(detail), NO_PARENT, active});
    text_free(detail);
    return node;
}

/* A fact's node has the fact's index. */
static void link_facts(Outline *out, GoapLiterals literals, uint32_t node, bool towards_node)
{
    ARRAY_EACH (literal, literals)
        outline_link(out, towards_node ? literal->fact : node, towards_node ? node : literal->fact,
                     literal->value ? "" : "not");
}

static void outline_action(Outline *out, const GoapRole *role, uint32_t index, bool active)
{
    const GoapAction *action = &role->actions.items[index];
    Text detail = {0};
    add_cost(&detail, &role->operators[index]);
    if (action->usable_if)
        text_printf(&detail, "\nif %s", expression_text(action->usable_if));
    if (action->target)
        text_printf(&detail, "\ntarget: %s", target_text(action->target));
    if (action->effect)
        text_printf(&detail, "\n%s", effect_text(action->effect));
    uint32_t node = add_node(out, action->row.name, "action", &detail, active);
    link_facts(out, role->operators[index].pre, node, true);
    link_facts(out, role->operators[index].effects, node, false);
}

static void outline_goal(Outline *out, const GoapGoal *goal, bool active)
{
    Text detail = {0};
    text_printf(&detail, "priority %d", goal->row.priority);
    if (goal->wanted_if)
        text_printf(&detail, "\nif %s", expression_text(goal->wanted_if));
    link_facts(out, goal->wants, add_node(out, goal->row.name, "goal", &detail, active), true);
}

void goap_outline(const Definition *definition, const Agent *agent, Outline *out)
{
    const GoapRole *role = (const GoapRole *)definition;
    const GoapMind *mind = (const GoapMind *)agent;
    for (uint32_t i = 0; i < role->facts.count; i++) {
        const GoapFact *fact = &role->facts.items[i];
        outline_add(out, (OutlineNode){fact->row.name, "fact", expression_text(fact->true_if),
                                       NO_PARENT, mind && mind->facts && mind->facts[i]});
    }
    for (uint32_t i = 0; i < role->actions.count; i++)
        outline_action(out, role, i,
                       mind && mind->pursued && mind->plan.steps.items[mind->step] == i);
    for (uint32_t i = 0; i < role->goals.count; i++)
        outline_goal(out, &role->goals.items[i], mind && mind->pursued & GOAL_BIT(i));
    for (uint32_t i = 0; mind && mind->pursued && i < mind->plan.steps.count; i++)
        ARRAY_PUSH(out->plan, role->facts.count + mind->plan.steps.items[i]);
}
