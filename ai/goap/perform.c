/* Following a plan: each step is checked, moved to, worked at, and then has its effect. */
#include "ai/base/alloc.h"
#include "ai/goap/mind.h"
#include "ai/world/map.h"
#include "ai/world/trace.h"

/* It is in range within this much more than the action says, so that rounding cannot keep it out.
 */
static const float RANGE_SLACK = 0.1F;

void goap_trace(const GoapMind *mind, const char *status, GoalSet goals, const GoapPlan *plan,
                const char *reason)
{
    if (!trace_wanted(mind->agent.self, TRACE_PLAN))
        return;
    const GoapRole *role = role_of(mind);
    ARRAY(const char *) names = {0};
    for (uint32_t i = 0; i < role->goals.count; i++)
        if (goals & GOAL_BIT(i))
            ARRAY_PUSH(names, role->goals.items[i].row.name);
    uint32_t goal_count = names.count;
    ARRAY_PUSH(names, NULL);
    for (uint32_t i = 0; plan && i < plan->steps.count; i++)
        ARRAY_PUSH(names, role->actions.items[plan->steps.items[i]].row.name);
    ARRAY_PUSH(names, NULL);
    TRACE(
        mind->agent.self, TRACE_PLAN, .label = status, .text = reason,
        .values = {plan ? (int64_t)plan->cost : TRACE_ABSENT, plan ? goal_count > 1 : TRACE_ABSENT},
        .lists = {names.items, plan ? names.items + goal_count + 1 : NULL});
    ARRAY_FREE(names);
}

void goap_adopt(GoapMind *mind, GoalSet goals, GoapPlan plan)
{
    mind->pursued = goals;
    mind->plan = plan;
    for (uint32_t goal = 0; goal < role_of(mind)->goals.count; goal++)
        if (goals & GOAL_BIT(goal))
            mind->goals[goal].adopted_at = agent_now(&mind->agent);
    goap_trace(mind, "found", goals, &plan, NULL);
}

static void end_plan(GoapMind *mind, const char *status, const char *reason)
{
    goap_trace(mind, status, mind->pursued, NULL, reason);
    ARRAY_FREE(mind->plan.steps);
    mind->pursued = 0;
    mind->step = 0;
    mind->phase = PHASE_STARTING;
    mind->agent.target = NOBODY;
}

void goap_abort(GoapMind *mind, const char *reason)
{
    if (!mind->pursued)
        return;
    if (mind->phase == PHASE_MOVING)
        task_stop_travel(&mind->task, &mind->agent);
    if (mind->phase == PHASE_EFFECT)
        effect_halt(present_action(mind)->effect, &mind->task, &mind->agent);
    end_plan(mind, "aborted", reason);
}

/* It plans again at once, but a plan that keeps failing is tried less and less often. */
static bool fail(GoapMind *mind, const char *reason)
{
    for (uint32_t goal = 0; goal < role_of(mind)->goals.count; goal++)
        if (mind->pursued & GOAL_BIT(goal))
            goap_back_off(mind, goal, 1);
    goap_abort(mind, reason);
    return false;
}

static void finish(GoapMind *mind)
{
    for (uint32_t goal = 0; goal < role_of(mind)->goals.count; goal++)
        if (mind->pursued & GOAL_BIT(goal))
            mind->goals[goal].failures = 0;
    end_plan(mind, "finished", NULL);
}

Found goap_pick_target(GoapMind *mind, const GoapAction *action)
{
    mind->agent.target = NOBODY;
    Found found =
        action->target ? target_locate(action->target, &mind->agent) : (Found){.exists = true};
    mind->agent.target = unit_id(found.unit);
    return found;
}

/* Each phase gives true if the next may follow at once. */
static bool start_step(GoapMind *mind)
{
    if (!goap_holds(role_of(mind)->operators[mind->plan.steps.items[mind->step]].pre, mind->facts))
        return fail(mind, "needs_unmet");
    Found found = goap_pick_target(mind, present_action(mind));
    if (!found.exists)
        return fail(mind, "target_gone");
    mind->aim = found.position;
    mind->target_was_alive = found.unit && found.unit->alive;
    mind->phase = PHASE_MOVING;
    return true;
}

/* Fails the step if it can no longer be done. Otherwise gives where its target is. */
static bool watch_step(GoapMind *mind, Position *where)
{
    Agent *agent = &mind->agent;
    *where = mind->aim;
    if (!same_id(agent->target, NOBODY)) {
        const Unit *target = map_find(agent->self->map, agent->target);
        if (!target || target->leaving || target->alive != mind->target_was_alive)
            return fail(mind, "target_gone");
        *where = unit_position(target);
        agent_think_at(agent, agent_next_beat(agent, GOAP_WATCH_MS));
    }
    return expression_holds(present_action(mind)->usable_if, agent) || fail(mind, "unusable");
}

static Position short_of(Position to, Position from, float gap)
{
    float share = gap / distance_3d(from, to);
    to.x += (from.x - to.x) * share;
    to.y += (from.y - to.y) * share;
    to.z += (from.z - to.z) * share;
    return to;
}

static bool move(GoapMind *mind)
{
    const GoapActionRow *row = &present_action(mind)->row;
    Position from = unit_position(mind->agent.self);
    Position to;
    if (!watch_step(mind, &to))
        return false;
    if (isnan(row->within) || distance_3d(from, to) <= row->within + RANGE_SLACK) {
        task_stop_travel(&mind->task, &mind->agent);
        mind->works_until = agent_now(&mind->agent) + row->duration_ms;
        mind->phase = PHASE_WORKING;
        return true;
    }
    if (distance_3d(to, mind->aim) > RANGE_SLACK) {
        task_stop_travel(&mind->task, &mind->agent);
        mind->aim = to;
    }
    Status status =
        task_travel(&mind->task, &mind->agent, short_of(to, from, row->within), row->runs);
    if (status == STATUS_SUCCESS)
        agent_think_at(&mind->agent, agent_now(&mind->agent));
    return status == STATUS_FAILURE && fail(mind, "step_failed");
}

static bool work(GoapMind *mind)
{
    if (!watch_step(mind, &(Position){0}))
        return false;
    if (agent_now(&mind->agent) < mind->works_until) {
        agent_think_at(&mind->agent, mind->works_until);
        return false;
    }
    mind->phase = PHASE_EFFECT;
    return true;
}

/* A fact that is true if `0` is meant never to come true: that makes a goal repeat. */
static bool falls_short(const GoapMind *mind, GoapLiterals effects)
{
    ARRAY_EACH (effect, effects) {
        if (mind->facts[effect->fact] != effect->value &&
            !expression_is_number(role_of(mind)->facts.items[effect->fact].true_if))
            return true;
    }
    return false;
}

static bool have_effect(GoapMind *mind)
{
    Status status = effect_run(present_action(mind)->effect, &mind->task, &mind->agent);
    if (status != STATUS_SUCCESS)
        return status == STATUS_FAILURE && fail(mind, "step_failed");
    uint32_t action = mind->plan.steps.items[mind->step];
    mind->done_at[action] = agent_now(&mind->agent);
    goap_remember(mind, role_of(mind)->operators[action].effects);
    goap_sense(mind);
    mind->fell_short[action] = falls_short(mind, role_of(mind)->operators[action].effects);
    mind->phase = PHASE_STARTING;
    if (++mind->step == mind->plan.steps.count || !(mind->pursued & (mind->open | ~mind->wanted))) {
        finish(mind);
        return false;
    }
    return true;
}

/* A goal that stops being wanted because it has been met is no reason to stop. */
static bool has_lost_a_goal(const GoapMind *mind)
{
    const GoapRole *role = role_of(mind);
    for (uint32_t i = 0; i < role->goals.count; i++)
        if (mind->pursued & ~mind->wanted & GOAL_BIT(i) &&
            !goap_holds(role->goals.items[i].wants, mind->facts))
            return true;
    return false;
}

void goap_perform(GoapMind *mind)
{
    static bool (*const phases[])(GoapMind *) = {
        [PHASE_STARTING] = start_step,
        [PHASE_MOVING] = move,
        [PHASE_WORKING] = work,
        [PHASE_EFFECT] = have_effect,
    };
    enum { MOST_PHASES_A_TICK = 16 * COUNT_OF(phases) };
    const Unit *self = mind->agent.self;
    for (uint32_t done = 0; mind->pursued && self->alive && !self->leaving; done++) {
        if (has_lost_a_goal(mind)) {
            goap_abort(mind, "goal_dropped");
        } else if (done == MOST_PHASES_A_TICK) {
            agent_think_at(&mind->agent, agent_now(&mind->agent));
            return;
        } else if (!phases[mind->phase](mind)) {
            return;
        }
    }
}
