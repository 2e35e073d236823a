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

static WhyReason why_waiting(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoalMemory *memory = &mind->goals[index];
    Millis rest = memory->retry_at - agent_now(&mind->agent);
    bool search_failed = memory->result == GOAP_NO_PLAN || memory->result == GOAP_BUDGET_SPENT;
    if (!search_failed && rest <= 0) {
        text_add(out, mind->pursued ? "it waits for the present plan" : "it is being planned");
        return WHY_BUSY;
    }
    if (memory->result == GOAP_BUDGET_SPENT)
        text_printf(out, "its search spent the budget of %u states", role_of(mind)->budget);
    else
        text_add(out, search_failed ? "no plan exists" : "its last plan was aborted");
    if (rest > 0)
        text_printf(out, "; it backs off for another %g s", (double)rest / 1000);
    else
        text_add(out, "; it tries again when a fact or an action changes");
    return search_failed ? WHY_NOT_REACHED : WHY_COOLING_DOWN;
}

static WhyReason why_goal(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoapGoal *goal = &role_of(mind)->goals.items[index];
    uint32_t leader = goal->row.for_group ? goap_leader_guid(mind->agent.self) : 0;
    if (mind->pursued & GOAL_BIT(index)) {
        text_add(out,
                 leader ? "it is being pursued, on its leader's order" : "it is being pursued");
        return WHY_FIRED;
    }
    if (mind->open & GOAL_BIT(index))
        return why_waiting(mind, index, out);
    if (mind->wanted & GOAL_BIT(index)) {
        text_add(out, "it is met");
        return mind->goals[index].adopted_at == NEVER ? WHY_WRONG_STATE : WHY_FIRED;
    }
    if (leader)
        text_printf(out, "its leader, spawn %u, has not ordered it", leader);
    else
        expression_why(out, goal->wanted_if, &mind->agent);
    return WHY_CONDITION;
}

static WhyReason why_unplanned(const GoapMind *mind, uint32_t index, Text *out)
{
    const GoapAction *action = &role_of(mind)->actions.items[index];
    if (mind->hindrances[index] != HINDRANCE_NONE) {
        bool aimless = mind->hindrances[index] == HINDRANCE_NO_TARGET;
        text_printf(out, "`%s` %s when it last planned",
                    aimless ? target_text(action->target) : expression_text(action->usable_if),
                    aimless ? "found nothing" : "was false");
        return WHY_CONDITION;
    }
    const char *lead = "it lacks ";
    ARRAY_EACH (need, role_of(mind)->operators[index].pre) {
        if (mind->facts[need->fact] != need->value) {
            text_add(out, lead);
            goap_add_literals(out, role_of(mind), (GoapLiterals){need, 1});
            lead = " and ";
        }
    }
    if (out->length > 0)
        return WHY_CONDITION;
    text_add(out, "no plan needs it now");
    return mind->done_at[index] == NEVER ? WHY_NOT_REACHED : WHY_FIRED;
}

static WhyReason why_in_plan_or_not(const GoapMind *mind, uint32_t index, Text *out)
{
    for (uint32_t step = mind->step; step < mind->plan.steps.count; step++) {
        if (mind->plan.steps.items[step] == index) {
            text_printf(out,
                        step == mind->step ? "it is under way, as step %u"
                                           : "it is step %u of the plan",
                        step + 1);
            return step == mind->step ? WHY_BUSY : WHY_NOT_REACHED;
        }
    }
    return why_unplanned(mind, index, out);
}

/* An action that never has its promised effect is planned again and again, which looks like work.
 */
static WhyReason why_action(const GoapMind *mind, uint32_t index, Text *out)
{
    WhyReason reason = why_in_plan_or_not(mind, index, out);
    if (mind->fell_short[index]) {
        text_add(out, "; it should give ");
        goap_add_literals(out, role_of(mind), role_of(mind)->operators[index].effects);
        text_add(out, ", but the sensors disagreed when it last ended");
    }
    return reason;
}

void goap_why(const Agent *agent, Text *out)
{
    const GoapMind *mind = (const GoapMind *)agent;
    describe_activity(mind, out);
    for (uint32_t i = 0; mind->facts && i < role_of(mind)->facts.count; i++) {
        const GoapFact *fact = &role_of(mind)->facts.items[i];
        text_printf(out, "Fact %s: ", fact->row.name);
        if (fact->true_if)
            expression_why(out, fact->true_if, agent);
        else
            text_add(out, mind->facts[i] ? "remembered as true" : "false until an action gives it");
        text_add_char(out, '\n');
    }
}

/* The goals are numbered from 1, and the actions after them. */
void goap_answer(const Agent *agent, Why *why)
{
    const GoapMind *mind = (const GoapMind *)agent;
    const GoapRole *role = role_of(mind);
    for (uint32_t i = 0; mind->facts && i < role->goals.count + role->actions.count; i++) {
        bool is_goal = i < role->goals.count;
        uint32_t index = is_goal ? i : i - role->goals.count;
        Text name = {0};
        Text text = {0};
        text_printf(&name, "%s %u", is_goal ? "goal" : "action", i + 1);
        WhyAnswer answer = {
            .id = i + 1,
            .name = name.bytes,
            .summary =
                is_goal ? role->goals.items[index].row.name : role->actions.items[index].row.name,
            .reason = (is_goal ? why_goal : why_action)(mind, index, &text),
            .fired_at = is_goal ? mind->goals[index].adopted_at : mind->done_at[index],
        };
        answer.text = text_string(&text);
        why_answer(why, answer);
        text_free(&name);
        text_free(&text);
    }
}
