#include "ai/base/alloc.h"
#include "tests/support/minds.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#define TWO_RULES                                                                               \
    RULE_WORLD("(1, 'data(1) == 1', 'go'), (2, 'data(1) > 0', 'rest'), (3, 'data(2)', 'rest')", \
               "('go', 'walk far'), ('rest', 'talk 0; idle')")

static void the_first_rule_that_holds_gives_the_code_and_only_a_change_is_traced(void **state)
{
    (void)state;
    Stage *stage = minds_open(TWO_RULES);
    stage_play(stage, ".npc set data 1 1 | .wait 2s | .npc set data 1 2 | .npc set data 2 1 | "
                      ".wait 1s | .npc set data 1 0 | .wait 1s | .npc set data 2 0 | .wait 1s");
    assert_string_equal(minds_log(stage, "rule", "t:code"), "10:go 2010:rest 4010:");
    assert_int_equal(stage_count(stage, "say"), 1);
    assert_true(minds_ask(stage, "distance(near) < 0.1"));
    stage_close(stage);
}

static void any_judge_pairs_with_any_runner(void **state)
{
    (void)state;
    Stage *stage = minds_open(RULE_WORLD(
        "(1, '', 'act')",
        "('act', 'play_emote 1; idle')") "INSERT INTO creature (guid, id) VALUES (2, 1); INSERT "
                                         "INTO rule_creature VALUES (-2, 'j', 's');"
                                         "INSERT INTO rule_runner VALUES ('s', 'act', 'play_emote "
                                         "2', 400, '')");
    stage_play(stage, ".wait 1s");
    assert_string_equal(minds_log(stage, "effect guid=1", "t:value"), "0:1");
    assert_string_equal(minds_log(stage, "effect guid=2", "t:value"), "0:2 400:2 800:2");
    stage_close(stage);
}

static void a_removed_creature_goes_at_the_end_of_the_tick_and_is_removed_only_once(void **state)
{
    (void)state;
    Stage *stage = minds_open(
        RULE_WORLD("(1, 'data(1) and snack', 'eat')",
                   "('eat', 'remove snack; talk 0')") "INSERT INTO brain_sensor (name, tag, "
                                                      "radius) VALUES ('snack', 'crate', 10);"
                                                      "INSERT INTO creature (guid, id, position_x) "
                                                      "VALUES (2, 1, 1), (3, 2, 9), (4, 2, 12)");
    stage_play(stage, ".npc set data 1 1 | .select 2 | .npc set data 1 1 | .wait 1s");
    assert_string_equal(minds_log(stage, "despawn", "t:guid"), "10:3");
    assert_int_equal(stage_count(stage, "say"), 1);
    assert_null(world_find_spawn(stage->simulation->world, UNIT_CREATURE, 3));
    stage_close(stage);
}

static void each_mistake_in_the_rules_is_one_finding(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {TWO_RULES "DELETE FROM rule_runner WHERE code = 'go'",
         "code-unhandled rule_judge judge 'j', id 1 code is 'go', but runner 'r' has no row"},
        {TWO_RULES "UPDATE rule_judge SET guard = '' WHERE id = 2", "rule-unreachable"},
        {TWO_RULES "UPDATE rule_judge SET guard = 'x y' WHERE id = 2", "id 2 guard: at column 3"},
        {TWO_RULES "UPDATE rule_runner SET actions = 'walk' WHERE code = 'go'",
         "rule_runner runner 'r', code 'go' actions: at column 5"},
        {TWO_RULES "DELETE FROM rule_judge", "judge is 'j', which rule_judge lacks"},
        {TWO_RULES "DELETE FROM rule_runner", "runner is 'r', which rule_runner lacks"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_one_problem(cases[i][0], cases[i][1]);
}

static void rules_are_described_explained_drawn_and_answer_why(void **state)
{
    (void)state;
    Stage *stage = minds_open(TWO_RULES);
    assert_contains(stage_play(stage, ".npc set data 1 2 | .wait 1s | .npc info"),
                    "Code: rest, which is at `idle`");
    const char *why = stage_play(stage, ".why");
    assert_contains(why, "`data(1) == 1` is false (data(1) is 2)");
    assert_contains(why, "rule 2 holds first");
    const char *text = minds_explanation(stage);
    assert_contains(text, "1. If data(1) == 1: go.");
    assert_contains(text, "go: walk to far.");
    assert_contains(text, "n6 -> n2");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_rule_that_holds_gives_the_code_and_only_a_change_is_traced),
        cmocka_unit_test(any_judge_pairs_with_any_runner),
        cmocka_unit_test(a_removed_creature_goes_at_the_end_of_the_tick_and_is_removed_only_once),
        cmocka_unit_test(each_mistake_in_the_rules_is_one_finding),
        cmocka_unit_test(rules_are_described_explained_drawn_and_answer_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
