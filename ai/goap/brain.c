#include "ai/goap/mind.h"

static size_t mind_size(const Definition *definition)
{
    const GoapRole *role = (const GoapRole *)definition;
    return sizeof(GoapMind) + role->goals.count * sizeof(GoalMemory) +
           role->facts.count * (sizeof(Millis) + sizeof(bool)) +
           role->actions.count * (sizeof(Millis) + sizeof(uint8_t) + sizeof(bool));
}

static void lay_out(GoapMind *mind)
{
    const GoapRole *role = role_of(mind);
    mind->goals = (GoalMemory *)(mind + 1);
    mind->true_until = (Millis *)(mind->goals + role->goals.count);
    mind->done_at = mind->true_until + role->facts.count;
    mind->facts = (bool *)(mind->done_at + role->actions.count);
    mind->hindrances = (uint8_t *)(mind->facts + role->facts.count);
    mind->fell_short = (bool *)(mind->hindrances + role->actions.count);
    for (uint32_t i = 0; i < role->goals.count; i++)
        mind->goals[i].adopted_at = NEVER;
    for (uint32_t i = 0; i < role->actions.count; i++)
        mind->done_at[i] = NEVER;
}

/* It goes on with its plan while it thinks of a better goal, which may well have none. It takes up
   at most one plan a tick, so plans that take no time cannot run away. */
static void think(Agent *agent)
{
    GoapMind *mind = (GoapMind *)agent;
    if (!mind->goals)
        lay_out(mind);
    goap_sense(mind);
    goap_perform(mind);
    GoapPlan plan;
    GoalSet goals = agent->self->alive && !agent->self->leaving ? goap_deliberate(mind, &plan) : 0;
    if (!goals)
        return;
    goap_abort(mind, "better_goal");
    goap_adopt(mind, goals, plan);
    goap_perform(mind);
    if (!mind->pursued || mind->step > 0)
        agent_think_at(agent, agent_now(agent));
}

static void stop(Agent *agent)
{
    GoapMind *mind = (GoapMind *)agent;
    goap_abort(mind, "died");
    goap_stop_deliberating(mind);
}

static void release(Agent *agent)
{
    GoapMind *mind = (GoapMind *)agent;
    goap_stop_deliberating(mind);
    ARRAY_FREE(mind->plan.steps);
}

const Decider goap_decider = {
    .brain = &goap_brain,
    .binding_table = "goap_creature",
    .mind_size = mind_size,
    .think = think,
    .stop = stop,
    .release = release,
    .describe = goap_describe,
    .why = goap_why,
    .answer = goap_answer,
    .explain = goap_explain,
    .outline = goap_outline,
};

const BrainType goap_brain = AGENT_BRAIN("GoapAI", &goap_decider);
