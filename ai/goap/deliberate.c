/* Choosing goals and planning for them, a little in each tick. The best goal that has a plan is
   taken; the next compatible ones are planned separately and merged into it one at a time. */
#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/goap/merge.h"
#include "ai/goap/mind.h"

enum { STATES_A_TICK = 200, MOST_DOUBLINGS = 4 };

/* It has its own copy of the problem, because a reload may come before it ends. */
typedef struct Deliberation {
    GoapProblem problem;
    uint64_t situation;       /* A digest of the facts, and of which actions are available. */
    GoalSet candidates;       /* Not yet tried. */
    GoalSet leads;            /* Those that may be chosen first. */
    GoalSet chosen;           /* Those that `plan` reaches. */
    uint32_t goal;            /* The one in hand. */
    uint32_t considered;      /* Goals that had a plan. */
    ARRAY(GoapLiteral) wants; /* Of the chosen goals. */
    GoapPlan plan;
    GoapSearch *search;
    GoapMerge *merge;
    Arena arena;
} Deliberation;

void goap_stop_deliberating(GoapMind *mind)
{
    Deliberation *thought = mind->deliberation;
    if (!thought)
        return;
    goap_search_free(thought->search);
    goap_merge_free(thought->merge);
    ARRAY_FREE(thought->wants);
    ARRAY_FREE(thought->plan.steps);
    arena_free(&thought->arena);
    free(thought);
    mind->deliberation = NULL;
}

void goap_back_off(GoapMind *mind, uint32_t goal, uint32_t free_tries)
{
    GoalMemory *memory = &mind->goals[goal];
    if (memory->failures < UINT8_MAX)
        memory->failures++;
    if (memory->failures <= free_tries)
        return;
    uint32_t doublings = memory->failures - free_tries - 1;
    Millis rest = (Millis)role_of(mind)->retry_ms
                  << (doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS);
    memory->retry_at = agent_now(&mind->agent) + rest;
}

static GoapLiterals copy_literals(Arena *arena, GoapLiterals literals)
{
    literals.items = arena_copy(arena, literals.items, literals.count, sizeof *literals.items);
    return literals;
}

static GoapOperator survey_action(GoapMind *mind, uint32_t index, Arena *arena)
{
    const GoapAction *action = &role_of(mind)->actions.items[index];
    GoapOperator surveyed = role_of(mind)->operators[index];
    surveyed.pre = copy_literals(arena, surveyed.pre);
    surveyed.effects = copy_literals(arena, surveyed.effects);
    Found found = goap_pick_target(mind, action);
    surveyed.place = found.position;
    surveyed.unavailable = !found.exists || !expression_holds(action->usable_if, &mind->agent);
    mind->hindrances[index] = !found.exists          ? HINDRANCE_NO_TARGET
                              : surveyed.unavailable ? HINDRANCE_UNUSABLE
                                                     : HINDRANCE_NONE;
    return surveyed;
}

static Deliberation *survey(GoapMind *mind)
{
    const GoapRole *role = role_of(mind);
    Deliberation *thought = NEW(Deliberation);
    GoapOperator *actions = arena_alloc(&thought->arena, role->actions.count, sizeof *actions);
    UnitId step_target = mind->agent.target;
    for (uint32_t i = 0; i < role->actions.count; i++) {
        actions[i] = survey_action(mind, i, &thought->arena);
        thought->situation = hash_add(thought->situation, actions[i].unavailable);
    }
    mind->agent.target = step_target;
    for (uint32_t fact = 0; fact < role->facts.count; fact++)
        thought->situation = hash_add(thought->situation, mind->facts[fact]);
    thought->problem = (GoapProblem){
        .fact_count = role->facts.count,
        .start = arena_copy(&thought->arena, mind->facts, role->facts.count, sizeof(bool)),
        .origin = unit_position(mind->agent.self),
        .actions = actions,
        .action_count = role->actions.count,
    };
    return thought;
}

static uint32_t first_goal(GoalSet goals)
{
    return (uint32_t)__builtin_ctzll(goals);
}

/* The goals for which it would drop its present plan. */
static GoalSet better_goals(const GoapMind *mind)
{
    if (!mind->pursued)
        return ~(GoalSet)0;
    const GoapGoal *goals = role_of(mind)->goals.items;
    GoalSet better = 0;
    for (uint32_t i = 0; goals[i].row.priority > goals[first_goal(mind->pursued)].row.priority; i++)
        better |= GOAL_BIT(i);
    return better;
}

/* The open goals that are not resting after a failure. */
static GoalSet rested_goals(GoapMind *mind)
{
    GoalSet rested = 0;
    for (GoalSet open = mind->open; open; open &= open - 1) {
        Millis retry_at = mind->goals[first_goal(open)].retry_at;
        if (retry_at <= agent_now(&mind->agent))
            rested |= GOAL_BIT(first_goal(open));
        else
            agent_think_at(&mind->agent, retry_at);
    }
    return rested;
}

/* True if a goal has come up since it last planned that might be merged into its plan. Work that
   has begun is not thrown away for that. */
static bool might_merge_more(const GoapMind *mind, GoalSet rested)
{
    GoalSet fresh = rested & ~mind->weighed & ~mind->pursued;
    uint32_t count = 0;
    for (GoalSet left = mind->pursued & mind->open; left; left &= left - 1, count++)
        fresh &= ~role_of(mind)->goals.items[first_goal(left)].excludes;
    return fresh && count > 0 && count < role_of(mind)->max_goals && mind->phase <= PHASE_MOVING;
}

static bool is_an_improvement(const GoapMind *mind, GoalSet goals)
{
    bool serves_more = !(mind->pursued & mind->open & ~goals) && goals & ~mind->pursued;
    return !(goals & ~mind->wanted) && (goals & better_goals(mind) || serves_more);
}

static bool begin(GoapMind *mind)
{
    GoalSet rested = rested_goals(mind);
    mind->weighed &= mind->open;
    GoalSet leads = better_goals(mind) | (might_merge_more(mind, rested) ? mind->pursued : 0);
    if (!(rested & leads))
        return false;
    mind->weighed = rested;
    Deliberation *thought = mind->deliberation = survey(mind);
    thought->leads = leads;
    for (; rested; rested &= rested - 1) {
        const GoalMemory *memory = &mind->goals[first_goal(rested)];
        bool failed = memory->result == GOAP_NO_PLAN || memory->result == GOAP_BUDGET_SPENT;
        if (!failed || memory->situation != thought->situation)
            thought->candidates |= GOAL_BIT(first_goal(rested));
    }
    return true;
}

static bool search_for_next_goal(GoapMind *mind, Deliberation *thought)
{
    const GoapRole *role = role_of(mind);
    GoalSet eligible = thought->candidates & (thought->chosen ? ~(GoalSet)0 : thought->leads);
    if (!eligible || thought->considered == role->max_goals)
        return false;
    thought->goal = first_goal(eligible);
    thought->candidates &= ~GOAL_BIT(thought->goal);
    GoapProblem problem = thought->problem;
    problem.goal = role->goals.items[thought->goal].wants;
    thought->search = goap_search_begin(&problem, role->budget);
    return true;
}

static void choose_goal(const GoapMind *mind, Deliberation *thought)
{
    const GoapGoal *goal = &role_of(mind)->goals.items[thought->goal];
    thought->chosen |= GOAL_BIT(thought->goal);
    thought->candidates &= ~goal->excludes;
    ARRAY_EACH (literal, goal->wants)
        ARRAY_PUSH(thought->wants, *literal);
}

static void take_plan(const GoapMind *mind, Deliberation *thought)
{
    GoapProblem problem = thought->problem;
    problem.goal = role_of(mind)->goals.items[thought->goal].wants;
    thought->considered++;
    if (!thought->chosen) {
        goap_search_plan(thought->search, &thought->plan);
        goap_nearest_first(&problem, &thought->plan);
        choose_goal(mind, thought);
        return;
    }
    GoapPlan other = {0};
    goap_search_plan(thought->search, &other);
    GoapAim so_far = {&thought->plan, {thought->wants.items, thought->wants.count}};
    thought->merge =
        goap_merge_begin(&problem, so_far, (GoapAim){&other, problem.goal}, role_of(mind)->budget);
    ARRAY_FREE(other.steps);
}

static void go_on_searching(GoapMind *mind, Deliberation *thought, uint32_t *allowance)
{
    GoapResult result = goap_search_run(thought->search, allowance);
    if (result == GOAP_SEARCHING)
        return;
    mind->goals[thought->goal].result = (uint8_t)result;
    mind->goals[thought->goal].situation = thought->situation;
    if (result == GOAP_FOUND) {
        take_plan(mind, thought);
    } else {
        goap_trace(mind, "failed", GOAL_BIT(thought->goal), NULL, goap_result_name(result));
        goap_back_off(mind, thought->goal, 0);
        agent_think_at(&mind->agent, mind->goals[thought->goal].retry_at);
    }
    goap_search_free(thought->search);
    thought->search = NULL;
}

static void go_on_merging(const GoapMind *mind, Deliberation *thought, uint32_t *allowance)
{
    GoapResult result = goap_merge_run(thought->merge, allowance, &thought->plan);
    if (result == GOAP_SEARCHING)
        return;
    if (result == GOAP_FOUND)
        choose_goal(mind, thought);
    goap_merge_free(thought->merge);
    thought->merge = NULL;
}

/* False if the allowance ran out first. */
static bool think_through(GoapMind *mind, Deliberation *thought)
{
    for (uint32_t allowance = STATES_A_TICK; allowance > 0;) {
        if (thought->search)
            go_on_searching(mind, thought, &allowance);
        else if (thought->merge)
            go_on_merging(mind, thought, &allowance);
        else if (!search_for_next_goal(mind, thought))
            return true;
    }
    return false;
}

GoalSet goap_deliberate(GoapMind *mind, GoapPlan *plan)
{
    bool resumed = mind->deliberation != NULL;
    if (!resumed && !begin(mind))
        return 0;
    Deliberation *thought = mind->deliberation;
    bool ended = think_through(mind, thought);
    /* After a search of several ticks, what it surveyed is old. */
    if (resumed || !ended)
        agent_think_at(&mind->agent, agent_now(&mind->agent));
    if (!ended)
        return 0;
    GoalSet goals = is_an_improvement(mind, thought->chosen) ? thought->chosen : 0;
    if (goals) {
        *plan = thought->plan;
        thought->plan = (GoapPlan){0};
    }
    goap_stop_deliberating(mind);
    return goals;
}
