#include "ai/base/alloc.h"
#include "ai/goap/merge.h"
#include "tests/support/random_problem.h"
#include "tests/support/test.h"

typedef struct {
    GoapPlan apart[2];
    GoapPlan merged;
} Plans;

static void plans_free(Plans *plans)
{
    ARRAY_FREE(plans->apart[0].steps);
    ARRAY_FREE(plans->apart[1].steps);
    ARRAY_FREE(plans->merged.steps);
}

static bool plan_and_merge(GoapProblem problem, const GoapLiterals *goals, Plans *plans)
{
    for (size_t i = 0; i < 2; i++) {
        problem.goal = goals[i];
        if (goap_solve(&problem, GOAP_MOST_STATES, &plans->apart[i]) != GOAP_FOUND)
            return false;
    }
    GoapMerge *merge = goap_merge_begin(&problem, (GoapAim){&plans->apart[0], goals[0]},
                                        (GoapAim){&plans->apart[1], goals[1]}, GOAP_MOST_STATES);
    GoapResult result = GOAP_SEARCHING;
    while (result == GOAP_SEARCHING)
        result = goap_merge_run(merge, &(uint32_t){2}, &plans->merged);
    goap_merge_free(merge);
    return result == GOAP_FOUND;
}

static void a_merged_plan_reaches_every_goal_and_is_never_dearer(void **state)
{
    (void)state;
    uint32_t shortened = 0;
    for (uint64_t first_seed = 1; first_seed <= 10000; first_seed++) {
        Arena arena = {0};
        uint64_t seed = first_seed;
        GoapProblem problem = random_problem(&arena, &seed);
        GoapLiterals goals[2];
        for (size_t i = 0; i < 2; i++)
            goals[i] = random_literals(&arena, &seed, 3);
        Plans plans = {0};
        if (plan_and_merge(problem, goals, &plans)) {
            uint32_t facts;
            bool possible;
            ARRAY_EACH (step, plans.apart[1].steps)
                ARRAY_PUSH(plans.apart[0].steps, *step);
            GoapCost in_turn = follow_plan(&problem, &plans.apart[0], &facts, &possible);
            GoapCost cost = follow_plan(&problem, &plans.merged, &facts, &possible);
            assert_true(possible && bits_satisfy(facts, goals[0]) && bits_satisfy(facts, goals[1]));
            assert_int_equal(cost, plans.merged.cost);
            assert_true(cost <= in_turn);
            shortened += plans.merged.steps.count < plans.apart[0].steps.count;
        }
        plans_free(&plans);
        arena_free(&arena);
    }
    assert_true(shortened > 1000);
}

enum { A, B, C, D, E, FACT_COUNT };
#define ALL(...)                                                                           \
    {                                                                                      \
        (const GoapLiteral[]){__VA_ARGS__}, COUNT_OF(((const GoapLiteral[]){__VA_ARGS__})) \
    }
#define IS(fact)   \
    {              \
        fact, true \
    }

/* The merged plan's actions as digits; "" if the plans do not merge. */
static void assert_merges(const GoapOperator *actions, uint32_t count, const GoapLiterals *goals,
                          const char *expected)
{
    bool start[FACT_COUNT] = {0};
    Plans plans = {0};
    plan_and_merge((GoapProblem){FACT_COUNT, start, .actions = actions, count}, goals, &plans);
    char digits[16] = "";
    for (uint32_t i = 0; i < plans.merged.steps.count; i++)
        digits[i] = (char)('0' + plans.merged.steps.items[i]);
    assert_string_equal(digits, expected);
    plans_free(&plans);
}

static void
one_action_replaces_two_with_the_same_useful_effects_if_declared_and_cheaper(void **state)
{
    (void)state;
    GoapOperator actions[] = {
        {.effects = ALL(IS(A), IS(E)), .cost = 3, .merge_group = 1}, /* Nothing needs E. */
        {.effects = ALL(IS(B)), .cost = 3, .merge_group = 1},
        {.effects = ALL(IS(A), IS(B)), .cost = 5, .merge_group = 1},
    };
    const GoapLiterals goals[] = {ALL(IS(A)), ALL(IS(B))};
    assert_merges(actions, 3, goals, "2");
    assert_merges(actions, 3, (GoapLiterals[]){ALL(IS(A), IS(E)), ALL(IS(B))}, "");
    actions[2].cost = 6;
    assert_merges(actions, 3, goals, "");
    actions[2].cost = 5;
    actions[1].merge_group = 2;
    assert_merges(actions, 3, goals, "");
}

static void a_run_gives_way_to_a_cheaper_action_that_the_other_plan_enables(void **state)
{
    (void)state;
    const GoapOperator actions[] = {
        {.effects = ALL(IS(A)), .cost = 2, .merge_group = 1},
        {.pre = ALL(IS(A)), .effects = ALL(IS(B)), .cost = 2, .merge_group = 1},
        {.effects = ALL(IS(C)), .cost = 9},
        {.pre = ALL(IS(C)), .effects = ALL(IS(B)), .cost = 1, .merge_group = 1},
    };
    assert_merges(actions, 4, (GoapLiterals[]){ALL(IS(B)), ALL(IS(C))}, "23");
}

static void independent_steps_go_nearest_first(void **state)
{
    (void)state;
    const GoapOperator actions[] = {
        {.effects = ALL(IS(A)), .cost = 1, .has_place = true, .place = {30}},
        {.effects = ALL(IS(B)), .cost = 1, .has_place = true, .place = {10}},
        {.effects = ALL(IS(C)), .cost = 1, .has_place = true, .place = {20}},
        {.pre = ALL(IS(A)), .effects = ALL(IS(D)), .cost = 1, .has_place = true, .merge_group = 1},
    };
    assert_merges(actions, 4, (GoapLiterals[]){ALL(IS(D), IS(B)), ALL(IS(D), IS(C))}, "12003");
}

static void plans_that_undo_each_other_do_not_merge(void **state)
{
    (void)state;
    const GoapOperator actions[] = {
        {.effects = ALL(IS(A), {B, false}), .cost = 1, .merge_group = 1},
        {.effects = ALL(IS(B), {A, false}), .cost = 1, .merge_group = 1},
    };
    assert_merges(actions, 2, (GoapLiterals[]){ALL(IS(A)), ALL(IS(B))}, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_merged_plan_reaches_every_goal_and_is_never_dearer),
        cmocka_unit_test(
            one_action_replaces_two_with_the_same_useful_effects_if_declared_and_cheaper),
        cmocka_unit_test(a_run_gives_way_to_a_cheaper_action_that_the_other_plan_enables),
        cmocka_unit_test(independent_steps_go_nearest_first),
        cmocka_unit_test(plans_that_undo_each_other_do_not_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
