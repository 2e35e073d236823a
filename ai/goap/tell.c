/* What a running GoapAI is doing, and why. */
#include "ai/goap/mind.h"

static void describe_plan(const GoapMind *mind, Text *out)
{
    const GoapRole *role = role_of(mind);
    const char *lead = "Plan for ";
    for (uint32_t i = 0; i < role->goals.count; i++) {
        if (mind->pursued & GOAL_BIT(i)) {
            text_printf(out, "%s%s", lead, role->goals.items[i].row.name);
            lead = " and ";
        }
    }
    for (uint32_t i = 0; i < mind->plan.steps.count; i++)
        text_printf(out, i == mind->step ? "%s[%s]" : "%s%s", i ? ", " : ": ",
                    role->actions.items[mind->plan.steps.items[i]].row.name);
    text_add(out, " (cost ");
    goap_add_cost(out, mind->plan.cost);
    text_add(out, ")\n");
}

static void describe_activity(const GoapMind *mind, Text *out)
{
    if (!mind->pursued) {
        text_printf(out, "Idle%s\n", mind->deliberation ? ", planning" : "");
        return;
    }
    describe_plan(mind, out);
    const GoapAction *action = present_action(mind);
    if (mind->phase == PHASE_MOVING)
        text_printf(out, "Moving to `%s`, %.1f yd away\n", target_text(action->target),
                    (double)distance_3d(unit_position(mind->agent.self), mind->aim));
    else if (mind->phase == PHASE_WORKING)
        text_printf(out, "Performing %s for another %g s\n", action->row.name,
                    (double)(mind->works_until - agent_now(&mind->agent)) / 1000);
    else if (mind->phase == PHASE_EFFECT)
        text_printf(out, "Performing %s, at `%s`\n", action->row.name,
                    effect_step_text(action->effect, &mind->task));
}

void goap_describe(const Agent *agent, Text *out)
{
    const GoapMind *mind = (const GoapMind *)agent;
    const GoapRole *role = role_of(mind);
    text_printf(out, "Role: %s\n", role->definition.name);
    describe_activity(mind, out);
    uint32_t count = 0;
    text_add(out, "True facts: ");
    for (uint32_t i = 0; mind->facts && i < role->facts.count; i++)
        if (mind->facts[i])
            text_printf(out, "%s%s", count++ ? ", " : "", role->facts.items[i].row.name);
    text_add(out, count ? "\n" : "none\n");
}

static void why_waiting(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoalMemory *memory = &mind->goals[index];
    Millis rest = memory->retry_at - agent_now(&mind->agent);
    bool search_failed = memory->result == GOAP_NO_PLAN || memory->result == GOAP_BUDGET_SPENT;
    if (memory->result == GOAP_NO_PLAN)
        text_add(out, "no plan exists");
    else if (memory->result == GOAP_BUDGET_SPENT)
        text_printf(out, "its search spent the budget of %u states", role_of(mind)->budget);
    else if (rest > 0)
        text_add(out, "its last plan failed");
    else
        text_add(out, mind->pursued ? "it waits for the present plan to end" : "it is to be planned");
    if (rest > 0)
        text_printf(out, "; it backs off for another %g s", (double)rest / 1000);
    else if (search_failed)
        text_add(out, "; it tries again when a fact or an action changes");
}

static void why_goal(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoapGoal *goal = &role_of(mind)->goals.items[index];
    uint32_t leader = goal->row.for_group ? goap_leader_guid(mind->agent.self) : 0;
    text_printf(out, "Goal %s (priority %d): ", goal->row.name, goal->row.priority);
    if (mind->pursued & GOAL_BIT(index)) {
        text_add(out, leader ? "pursued, on its leader's order" : "pursued");
    } else if (mind->open & GOAL_BIT(index)) {
        why_waiting(mind, index, out);
    } else if (mind->wanted & GOAL_BIT(index)) {
        text_add(out, "already met");
    } else if (leader) {
        text_printf(out, "its leader, spawn %u, has not ordered it", leader);
    } else {
        text_add(out, "not wanted: ");
        expression_why(out, goal->wanted_if, &mind->agent);
    }
    text_add_char(out, '\n');
}

static void why_fact(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoapFact *fact = &role_of(mind)->facts.items[index];
    text_printf(out, "Fact %s: ", fact->row.name);
    if (fact->true_if)
        expression_why(out, fact->true_if, &mind->agent);
    else
        text_add(out, mind->facts[index] ? "remembered as true" : "false until an action gives it");
    text_add_char(out, '\n');
}

static void why_action(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoapAction *action = &role_of(mind)->actions.items[index];
    GoapLiterals needs = role_of(mind)->operators[index].pre;
    text_printf(out, "Action %s: ", action->row.name);
    if (mind->pursued && action == present_action(mind)) {
        text_add(out, "under way\n");
        return;
    }
    if (mind->hindrances[index] == HINDRANCE_NO_TARGET)
        text_printf(out, "`%s` found nothing when it last planned; ", target_text(action->target));
    if (mind->hindrances[index] == HINDRANCE_UNUSABLE)
        text_printf(out, "`%s` was false when it last planned; ", expression_text(action->usable_if));
    const char *lead = "it lacks ";
    ARRAY_EACH (need, needs) {
        if (mind->facts[need->fact] != need->value) {
            text_add(out, lead);
            goap_add_literals(out, role_of(mind), (GoapLiterals){need, 1});
            lead = " and ";
        }
    }
    text_add(out, goap_holds(needs, mind->facts) ? "it has the facts that it needs\n" : "\n");
}

void goap_why(const Agent *agent, Text *out)
{
    const GoapMind *mind = (const GoapMind *)agent;
    const GoapRole *role = role_of(mind);
    if (!mind->facts) {
        text_add(out, "It has not thought yet.\n");
        return;
    }
    describe_activity(mind, out);
    for (uint32_t i = 0; i < role->goals.count; i++)
        why_goal(mind, i, out);
    for (uint32_t i = 0; i < role->facts.count; i++)
        why_fact(mind, i, out);
    for (uint32_t i = 0; i < role->actions.count; i++)
        why_action(mind, i, out);
}
