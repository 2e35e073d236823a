#include "ai/goap/merge.h"

#include "ai/base/alloc.h"
#include "ai/base/arena.h"

/* Bounds on the merges that are looked at, and on those that are offered to the search. */
enum { MOST_TRIALS = 2048, MOST_CHOICES = 256 };

typedef uint64_t StepSet;
#define STEP(index) (UINT64_C(1) << (index))

typedef ARRAY(GoapLiteral) LiteralList;

typedef struct {
    GoapLiteral literal;
    uint32_t giver;
    StepSet takers; /* Empty when it is the goal that needs it. */
} UsefulEffect;

typedef struct {
    uint32_t action;
    GoapCost cost; /* In its own plan, with the way there. */
    StepSet after;
} Step;

struct GoapMerge {
    GoapProblem problem; /* With both goals. */
    Step steps[GOAP_MOST_MERGED_STEPS];
    uint32_t step_count;
    ARRAY(UsefulEffect) useful;
    /* The actions of the derived problem. It has one more fact for each step: that it is done. */
    ARRAY(GoapOperator) choices;
    ARRAY(uint32_t) action_of_choice;
    uint32_t trials;
    GoapPlan in_turn; /* The first plan, then the second. */
    bool works_in_turn;
    GoapSearch *search;
    LiteralList scratch;
    Arena arena;
};

static bool must_precede(const GoapOperator *earlier, const GoapOperator *later)
{
    ARRAY_EACH (effect, earlier->effects)
        if (goap_includes(later->pre, *effect))
            return true;
    return goap_conflict(earlier->effects, later->pre) ||
           goap_conflict(earlier->pre, later->effects) ||
           goap_conflict(earlier->effects, later->effects);
}

/* The earlier steps that step `at` depends on. */
static StepSet predecessors(const GoapProblem *problem, const uint32_t *steps, uint32_t at)
{
    StepSet set = 0;
    for (uint32_t i = 0; i < at; i++)
        if (must_precede(&problem->actions[steps[i]], &problem->actions[steps[at]]))
            set |= STEP(i);
    return set;
}

static const GoapOperator *action_of(const GoapMerge *merge, uint32_t step)
{
    return &merge->problem.actions[merge->steps[step].action];
}

/* Credits each literal to the last step, from `first` on, that gives it. */
static void note_needs(GoapMerge *merge, uint32_t first, GoapLiterals needs, StepSet takers)
{
    ARRAY_EACH (need, needs) {
        for (uint32_t step = merge->step_count; step-- > first;) {
            if (goap_includes(action_of(merge, step)->effects, *need)) {
                ARRAY_PUSH(merge->useful, (UsefulEffect){*need, step, takers});
                break;
            }
        }
    }
}

static void add_plan(GoapMerge *merge, GoapAim aim)
{
    uint32_t first = merge->step_count;
    Position place = merge->problem.origin;
    for (uint32_t i = 0; i < aim.plan->steps.count; i++) {
        uint32_t action = aim.plan->steps.items[i];
        note_needs(merge, first, merge->problem.actions[action].pre, STEP(first + i));
        merge->steps[merge->step_count++] = (Step){
            .action = action,
            .cost = goap_step_cost(&merge->problem.actions[action], &place),
            .after = predecessors(&merge->problem, aim.plan->steps.items, i) << first,
        };
        ARRAY_PUSH(merge->in_turn.steps, action);
    }
    note_needs(merge, first, aim.goal, 0);
}

static void gather(GoapMerge *merge, GoapLiterals literals)
{
    ARRAY_EACH (literal, literals)
        ARRAY_PUSH(merge->scratch, *literal);
}

static void gather_done(GoapMerge *merge, StepSet steps, bool done)
{
    for (uint32_t step = 0; step < merge->step_count; step++)
        if (steps & STEP(step))
            ARRAY_PUSH(merge->scratch, (GoapLiteral){merge->problem.fact_count + step, done});
}

static GoapLiterals take_gathered(GoapMerge *merge)
{
    uint32_t count = merge->scratch.count;
    merge->scratch.count = 0;
    return (GoapLiterals){
        arena_copy(&merge->arena, merge->scratch.items, count, sizeof(GoapLiteral)), count};
}

/* Lets the search do `action` in place of `steps`, once all that they depend on is done. */
static void offer(GoapMerge *merge, uint32_t action, StepSet steps)
{
    StepSet after = 0;
    for (uint32_t step = 0; step < merge->step_count; step++)
        if (steps & STEP(step))
            after |= merge->steps[step].after;
    GoapOperator choice = merge->problem.actions[action];
    gather(merge, choice.pre);
    gather_done(merge, after & ~steps, true);
    gather_done(merge, steps, false);
    choice.pre = take_gathered(merge);
    gather(merge, choice.effects);
    gather_done(merge, steps, true);
    choice.effects = take_gathered(merge);
    ARRAY_PUSH(merge->choices, choice);
    ARRAY_PUSH(merge->action_of_choice, action);
}

static bool gives_useful_effects(const GoapMerge *merge, const GoapOperator *action, StepSet steps)
{
    ARRAY_EACH (effect, merge->useful) {
        bool needed_outside = (steps & STEP(effect->giver)) && !(steps & effect->takers);
        if (needed_outside && !goap_includes(action->effects, effect->literal))
            return false;
    }
    return true;
}

/* Consecutive steps of one merge group. */
typedef struct {
    StepSet steps;
    GoapCost cost;
    uint32_t group;
} Run;

typedef ARRAY(Run) RunList;

static void offer_replacements(GoapMerge *merge, Run run)
{
    if (merge->trials++ >= MOST_TRIALS)
        return;
    for (uint32_t a = 0; a < merge->problem.action_count; a++) {
        const GoapOperator *action = &merge->problem.actions[a];
        if (action->merge_group == run.group && action->cost < run.cost &&
            merge->choices.count < MOST_CHOICES && gives_useful_effects(merge, action, run.steps))
            offer(merge, a, run.steps);
    }
}

/* Shortest first, so that the bounds cut off the least likely merges. */
static RunList list_runs(const GoapMerge *merge, uint32_t first, uint32_t end)
{
    RunList runs = {0};
    for (uint32_t step = first; step < end; step++)
        if (action_of(merge, step)->merge_group)
            ARRAY_PUSH(runs, (Run){STEP(step), merge->steps[step].cost,
                                   action_of(merge, step)->merge_group});
    for (uint32_t i = 0; i < runs.count; i++) {
        Run run = runs.items[i];
        uint32_t next = 64 - (uint32_t)__builtin_clzll(run.steps);
        if (next < end && action_of(merge, next)->merge_group == run.group)
            ARRAY_PUSH(
                runs, (Run){run.steps | STEP(next), run.cost + merge->steps[next].cost, run.group});
    }
    return runs;
}

static void offer_merges(GoapMerge *merge, uint32_t split)
{
    RunList runs[] = {list_runs(merge, 0, split), list_runs(merge, split, merge->step_count)};
    ARRAY_EACH (a, runs[0])
        ARRAY_EACH (b, runs[1])
            if (a->group == b->group)
                offer_replacements(merge, (Run){a->steps | b->steps, a->cost + b->cost, a->group});
    /* The other plan may open a short cut for a run of this one. */
    for (size_t plan = 0; plan < COUNT_OF(runs); plan++) {
        ARRAY_EACH (run, runs[plan])
            if (run->steps & (run->steps - 1))
                offer_replacements(merge, *run);
        ARRAY_FREE(runs[plan]);
    }
}

static GoapSearch *search_choices(GoapMerge *merge, uint32_t most_states)
{
    GoapProblem derived = merge->problem;
    derived.fact_count += merge->step_count;
    bool *start = arena_alloc(&merge->arena, derived.fact_count, sizeof *start);
    memcpy(start, merge->problem.start, merge->problem.fact_count * sizeof *start);
    derived.start = start;
    derived.actions = merge->choices.items;
    derived.action_count = merge->choices.count;
    gather(merge, merge->problem.goal);
    gather_done(merge, ~(StepSet)0, true);
    derived.goal = take_gathered(merge);
    return goap_search_begin(&derived, most_states);
}

GoapMerge *goap_merge_begin(const GoapProblem *problem, GoapAim first, GoapAim second,
                            uint32_t most_states)
{
    GoapMerge *merge = NEW(GoapMerge);
    if (first.plan->steps.count + second.plan->steps.count > GOAP_MOST_MERGED_STEPS)
        return merge;
    merge->problem = *problem;
    gather(merge, first.goal);
    gather(merge, second.goal);
    merge->problem.goal = take_gathered(merge);
    add_plan(merge, first);
    add_plan(merge, second);
    merge->works_in_turn = goap_replay(&merge->problem, &merge->in_turn);
    for (uint32_t step = 0; step < merge->step_count; step++)
        offer(merge, merge->steps[step].action, STEP(step));
    offer_merges(merge, first.plan->steps.count);
    merge->search = search_choices(merge, most_states);
    return merge;
}

static bool is_a_gain(const GoapMerge *merge, GoapCost cost)
{
    return merge->works_in_turn ? cost < merge->in_turn.cost : cost <= merge->in_turn.cost;
}

GoapResult goap_merge_run(GoapMerge *merge, uint32_t *allowance, GoapPlan *merged)
{
    GoapResult result =
        merge->search ? goap_search_run(merge->search, allowance) : GOAP_BUDGET_SPENT;
    if (result != GOAP_FOUND)
        return result;
    GoapPlan plan = {0};
    goap_search_plan(merge->search, &plan);
    ARRAY_EACH (step, plan.steps)
        *step = merge->action_of_choice.items[*step];
    if (!goap_replay(&merge->problem, &plan) || !is_a_gain(merge, plan.cost)) {
        ARRAY_FREE(plan.steps);
        return GOAP_NO_PLAN;
    }
    goap_nearest_first(&merge->problem, &plan);
    ARRAY_FREE(merged->steps);
    *merged = plan;
    return GOAP_FOUND;
}

void goap_merge_free(GoapMerge *merge)
{
    if (!merge)
        return;
    goap_search_free(merge->search);
    ARRAY_FREE(merge->useful);
    ARRAY_FREE(merge->choices);
    ARRAY_FREE(merge->action_of_choice);
    ARRAY_FREE(merge->in_turn.steps);
    ARRAY_FREE(merge->scratch);
    arena_free(&merge->arena);
    free(merge);
}

/* Of the steps that are free to come next. One without a place is done where the agent stands. */
static uint32_t nearest_ready(const GoapProblem *problem, const GoapPlan *plan,
                              const StepSet *after, StepSet done, Position from)
{
    uint32_t nearest = 0;
    float least = INFINITY;
    for (uint32_t i = 0; i < plan->steps.count; i++) {
        const GoapOperator *action = &problem->actions[plan->steps.items[i]];
        float distance = action->has_place ? distance_2d_squared(from, action->place) : 0;
        if (!(done & STEP(i)) && !(after[i] & ~done) && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void goap_nearest_first(const GoapProblem *problem, GoapPlan *plan)
{
    if (plan->steps.count < 2 || plan->steps.count > GOAP_MOST_MERGED_STEPS)
        return;
    StepSet after[GOAP_MOST_MERGED_STEPS] = {0};
    for (uint32_t i = 0; i < plan->steps.count; i++)
        after[i] = predecessors(problem, plan->steps.items, i);
    GoapPlan sorted = {0};
    Position place = problem->origin;
    for (StepSet done = 0; sorted.steps.count < plan->steps.count;) {
        uint32_t next = nearest_ready(problem, plan, after, done, place);
        const GoapOperator *action = &problem->actions[plan->steps.items[next]];
        done |= STEP(next);
        place = action->has_place ? action->place : place;
        ARRAY_PUSH(sorted.steps, plan->steps.items[next]);
    }
    if (goap_replay(problem, &sorted) && sorted.cost <= plan->cost) {
        ARRAY_FREE(plan->steps);
        *plan = sorted;
    } else {
        ARRAY_FREE(sorted.steps);
    }
}
