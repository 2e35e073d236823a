#include "ai/goap/search.h"
#include "tests/support/plans.h"
#include "tests/support/random_problem.h"
#include "tests/support/test.h"

#define NONE UINT64_MAX

enum { STATES = 1 << RANDOM_FACTS, PLACES = RANDOM_ACTIONS + 1, AT_ORIGIN = RANDOM_ACTIONS };

static bool relax(const GoapProblem *problem, GoapCost least[][PLACES], uint32_t facts,
                  uint32_t place)
{
    bool lowered = false;
    Position from = place == AT_ORIGIN ? problem->origin : problem->actions[place].place;
    for (uint32_t a = 0; a < RANDOM_ACTIONS; a++) {
        const GoapOperator *action = &problem->actions[a];
        if (action->unavailable || !bits_satisfy(facts, action->pre))
            continue;
        GoapCost cost = least[facts][place] + action->cost +
                        (action->plus_distance ? goap_travel_cost(from, action->place) : 0);
        GoapCost *to =
            &least[bits_after(facts, action->effects)][action->plus_distance ? a : place];
        lowered |= cost < *to;
        *to = cost < *to ? cost : *to;
    }
    return lowered;
}

/* Bellman-Ford over every state, with no heuristic and no pruning. */
static GoapCost brute_force(const GoapProblem *problem)
{
    GoapCost least[STATES][PLACES];
    memset(least, 0xFF, sizeof least);
    least[start_bits(problem)][AT_ORIGIN] = 0;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (uint32_t i = 0; i < STATES * PLACES; i++)
            if (least[i / PLACES][i % PLACES] != NONE)
                lowered |= relax(problem, least, i / PLACES, i % PLACES);
    }
    GoapCost best = NONE;
    for (uint32_t i = 0; i < STATES * PLACES; i++)
        if (least[i / PLACES][i % PLACES] < best && bits_satisfy(i / PLACES, problem->goal))
            best = least[i / PLACES][i % PLACES];
    return best;
}

static void plans_equal_a_brute_force_optimum(void **state)
{
    (void)state;
    uint32_t long_plans = 0;
    uint32_t hopeless = 0;
    for (uint64_t first_seed = 1; first_seed <= 3000; first_seed++) {
        Arena arena = {0};
        uint64_t seed = first_seed;
        GoapProblem problem = random_problem(&arena, &seed);
        problem.goal = random_literals(&arena, &seed, 5);
        GoapPlan plan = {0};
        GoapResult result = goap_solve(&problem, GOAP_MOST_STATES, &plan);
        GoapCost optimum = brute_force(&problem);
        assert_int_equal(result, optimum == NONE ? GOAP_NO_PLAN : GOAP_FOUND);
        if (result == GOAP_FOUND) {
            uint32_t facts;
            bool possible;
            assert_int_equal(follow_plan(&problem, &plan, &facts, &possible), optimum);
            assert_int_equal(plan.cost, optimum);
            assert_true(possible && bits_satisfy(facts, problem.goal));
        }
        long_plans += plan.steps.count >= 4;
        hopeless += result == GOAP_NO_PLAN;
        ARRAY_FREE(plan.steps);
        arena_free(&arena);
    }
    assert_true(long_plans > 100 && hopeless > 100);
}

/* Gives the plan's cost, or NONE. */
static GoapCost solve_a_state_at_a_time(const GoapProblem *problem, const GoapPlan *expected)
{
    GoapSearch *search = goap_search_begin(problem, GOAP_MOST_STATES);
    GoapResult result = GOAP_SEARCHING;
    for (uint32_t calls = 0; result == GOAP_SEARCHING; calls++) {
        result = goap_search_run(search, &(uint32_t){1});
        assert_true(result != GOAP_FOUND || calls >= expected->steps.count);
    }
    GoapPlan plan = {.cost = NONE};
    if (result == GOAP_FOUND)
        goap_search_plan(search, &plan);
    assert_int_equal(plan.steps.count, expected->steps.count);
    for (uint32_t i = 0; i < plan.steps.count; i++)
        assert_int_equal(plan.steps.items[i], expected->steps.items[i]);
    ARRAY_FREE(plan.steps);
    goap_search_free(search);
    return plan.cost;
}

static void known_problems_get_their_optimum_however_the_search_is_divided(void **state)
{
    (void)state;
    cJSON *list = plans_read("tests/ai/goap/cases.json");
    assert_int_equal(cJSON_GetArraySize(list), 60);
    for (const cJSON *element = list->child; element; element = element->next) {
        PlanFile file = plans_parse(element);
        GoapPlan plan = {0};
        GoapCost optimum = plans_optimum(element);
        assert_int_equal(goap_solve(&file.problem, GOAP_MOST_STATES, &plan),
                         optimum == NONE ? GOAP_NO_PLAN : GOAP_FOUND);
        assert_int_equal(solve_a_state_at_a_time(&file.problem, &plan), optimum);
        assert_true(optimum == NONE || (goap_replay(&file.problem, &plan) && plan.cost == optimum));
        ARRAY_FREE(plan.steps);
        arena_free(&file.arena);
    }
    cJSON_Delete(list);
}

/* Each fact enables the next, and all of them are the goal. */
static void facts_and_goals_may_span_many_words(void **state)
{
    (void)state;
    enum { FACTS = 256 };
    GoapLiteral literals[FACTS];
    GoapOperator actions[FACTS];
    for (uint32_t i = 0; i < FACTS; i++) {
        literals[i] = (GoapLiteral){i, true};
        actions[i] =
            (GoapOperator){{&literals[i ? i - 1 : 0], i > 0}, {&literals[i], 1}, .cost = 3};
    }
    bool start[FACTS] = {0};
    GoapProblem problem = {FACTS, start, .actions = actions, FACTS, {literals, FACTS}};
    GoapPlan plan = {0};
    assert_int_equal(goap_solve(&problem, FACTS, &plan), GOAP_BUDGET_SPENT);
    assert_int_equal(goap_solve(&problem, FACTS + 1, &plan), GOAP_FOUND);
    assert_int_equal(plan.cost, 3 * FACTS);
    assert_true(goap_replay(&problem, &plan));
    ARRAY_FREE(plan.steps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_equal_a_brute_force_optimum),
        cmocka_unit_test(known_problems_get_their_optimum_however_the_search_is_divided),
        cmocka_unit_test(facts_and_goals_may_span_many_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
