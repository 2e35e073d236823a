#include "ai/base/alloc.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#define PROBLEM(goal, actions) "{\"start\": {}, \"goal\": " goal ", \"actions\": [" actions "]}"
#define TWO_STEPS                                                            \
    "{\"name\": \"k\\\"ey\", \"effects\": {\"key\": true}, \"cost\": 0.05}," \
    "{\"name\": \"open\", \"pre\": {\"key\": true}, \"effects\": {\"open\": true}}"

static void a_plan_no_plan_and_a_spent_budget_are_three_answers(void **state)
{
    (void)state;
    Outcome outcome = NPCSIM(PROBLEM("{\"open\": true}", TWO_STEPS), "plan", "-");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(
        outcome.out,
        "{\"cost\": 1.05, \"plan\": [\"k\\\"ey\", \"open\"], \"result\": \"found\"}\n");

    outcome = NPCSIM(PROBLEM("{\"open\": true, \"key\": false}", TWO_STEPS), "plan", "-");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "{\"cost\": null, \"plan\": [], \"result\": \"no_plan\"}\n");

    outcome = NPCSIM(PROBLEM("{\"open\": true}", TWO_STEPS), "plan", "-", "--budget", "2");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "\"result\": \"budget_spent\"");
}

static void a_bad_file_is_refused_with_the_place_of_the_mistake(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "stdin: line 1, column 1: not valid JSON"},
        {"{\n\"start\": nope}", "line 2, column 10: not valid JSON"},
        {PROBLEM("{}", "") "\n{}", "line 2, column 1: not valid JSON"},
        {"[]", "expected one object"},
        {"{\"start\": {}, \"goals\": {}}", "\"goal\" is missing"},
        {"{\"start\": {}, \"goal\": {}}", "\"actions\" must be given"},
        {PROBLEM("[]", ""), "\"goal\" must be an object"},
        {PROBLEM("{\"a\": 1}", ""), "\"a\" in \"goal\" must be true or false"},
        {PROBLEM("{\"a\": true, \"a\": false}", ""), "\"a\" is given twice in \"goal\""},
        {PROBLEM("{}", "[3]"), "action 1 must be an object with a \"name\""},
        {PROBLEM("{}", "{\"name\": \"a\"}, {\"name\": \"a\"}"), "action 2 (a): action 1 has the"},
        {PROBLEM("{}", "{\"name\": \"a\", \"effect\": {}}"), "unknown member \"effect\""},
        {PROBLEM("{}", "{\"name\": \"a\", \"cost\": 1, \"cost\": 2}"), "\"cost\" is given twice"},
        {PROBLEM("{}", "{\"name\": \"a\", \"cost\": -1}"), "(a): \"cost\" must be a number from 0"},
        {PROBLEM("{}", "{\"name\": \"a\", \"cost\": \"1\"}"), "must be a number"},
        {PROBLEM("{}", "{\"name\": \"a\", \"cost\": 1e999}"), "must be a number"},
        {PROBLEM("{}", "{\"name\": \"a\", \"cost\": 0.0001}"), "at most three decimals"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = NPCSIM(cases[i][0], "plan", "-");
        assert_contains(outcome.err, cases[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
    }
    assert_contains(NPCSIM("", "plan", "absent.json").err, "absent.json: No such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_no_plan_and_a_spent_budget_are_three_answers),
        cmocka_unit_test(a_bad_file_is_refused_with_the_place_of_the_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
