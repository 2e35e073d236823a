#include "ai/base/alloc.h"
#include "ai/decide/report.h"
#include "ai/goap/role.h"
#include "tests/support/planner.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#define SOUND                                                                                      \
    PLANNER_WORLD FACTS("name, true_if", "('rich', 'x > 5')")                                      \
        GOALS("name, priority, wants, wanted_if",                                                  \
              "('g', 2, 'b and not rich', 'y == 0'), ('h', 0, 'a', 'y')")                          \
            ACTIONS("name, needs, gives, target, within, effect",                                  \
                    "('fetch', '', 'a', 'nearest(crate, 9)', 2, ''), ('use', 'a', 'b', '', NULL, " \
                    "'x += 1')")
#define EDIT(table, change, name) SOUND "UPDATE " table " SET " change " WHERE name = '" name "'"

static void each_mistake_is_one_finding_that_names_its_row_and_column(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {EDIT("goap_action", "needs = 'a, not z'", "use"),
         "fact-missing goap_action role 'r', name 'use' needs: at column 8 of `a, not z`"},
        {EDIT("goap_action", "needs = 'a b'", "use"),
         "column 3 of `a b`: expected a comma, not `b`"},
        {EDIT("goap_action", "needs = 'a,'", "use"), "expected a fact, not the end"},
        {EDIT("goap_action", "needs = 'a, not a'", "use"), "the list already has `a`"},
        {EDIT("goap_action", "gives = ' '", "use"), "gives: it must name at least one fact"},
        {EDIT("goap_action", "within = 1", "use"), "target: `within` needs a target"},
        {EDIT("goap_action", "effect = 'x +='", "use"), "name 'use' effect: at column 5"},
        {EDIT("goap_fact", "true_if = 'x >'", "rich"), "name 'rich' true_if: at column 4"},
        {EDIT("goap_fact", "forget_ms = 5", "rich"), "column-ignored"},
        {EDIT("goap_fact", "name = 'two words'", "c"), "use one word"},
        {EDIT("goap_goal", "wants = 'a, c'", "h"),
         "goal-unreachable goap_goal role 'r', name 'h' "
         "wants: no action that can ever be taken gives `c`"},
        {EDIT("goap_goal", "wants = 'rich'", "h"), "goal-unreachable"},
        {SOUND ACTIONS("name, needs, gives", "('dream', 'c', 'c')"), "action-unusable"},
        {SOUND "INSERT INTO goap_exclusion VALUES ('r', 'g', 'i')", "goal-missing goap_exclusion"},
        {PLANNER_WORLD, "goal-missing goap_creature entryorguid 1"},
        {PLANNER_WORLD "DELETE FROM goap_creature; DELETE FROM goap_fact",
         "goap_creature gives it nothing"},
        {SOUND "UPDATE goap_fact SET role = 'R' WHERE name = 'c'",
         "brain-unused goap_fact role 'R'"},
        {SOUND "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 63) "
               "INSERT INTO goap_goal (role, name, wants) SELECT 'r', i, 'a' FROM n",
         "65 goals"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = stage_open(cases[i][0]);
        const Content *content = stage->simulation->content;
        Text found = {0};
        ARRAY_EACH (problem, content->problems)
            text_printf(&found, "%s %s %s %s\n", problem->code, problem->table, problem->row,
                        problem->message);
        assert_contains(text_string(&found), cases[i][1]);
        assert_int_equal(content->problems.count, 1);
        stage_play(stage, ".select 1 | .wait 1s | .npc info");
        text_free(&found);
        stage_close(stage);
    }
}

static void a_role_is_told_in_english_and_drawn(void **state)
{
    (void)state;
    Stage *stage = stage_open(SOUND "INSERT INTO goap_exclusion VALUES ('r', 'h', 'g')");
    const Content *content = stage->simulation->content;
    assert_int_equal(content->problems.count, 0);
    const Definition *role = definition_of(content, &goap_decider, 1);
    Text text = {0};
    definition_explain(content, role, &text);
    assert_contains(text.bytes, "  rich is true if `x > 5`.\n");
    assert_contains(
        text.bytes,
        "  g (priority 2) wants b and not rich, while `y == 0`. Never together with h.\n");
    assert_contains(text.bytes, "  fetch gives a; costs 1.\n"
                                "    It walks to within 2 yd of `nearest(crate, 9)`.\n");
    definition_dot(role, &text);
    assert_contains(text.bytes, "n5 [label=\"use (action)\\ncosts 1\\nx += 1\"]");
    assert_contains(text.bytes, "n0 -> n5 [label=\"\"];\n  n5 -> n1 [label=\"\"]");
    assert_contains(text.bytes, "n3 -> n6 [label=\"not\"]");
    text_free(&text);
    stage_close(stage);
}

static void why_names_what_stands_in_the_way(void **state)
{
    (void)state;
    Stage *stage = stage_open(SOUND);
    const char *why = stage_play(stage, ".select 1 | .wait 5s | .why");
    assert_contains(why, "no plan exists; it tries again when a fact or an action changes");
    assert_contains(why, "`y` is false");
    assert_contains(why, "`nearest(crate, 9)` found nothing");
    assert_contains(stage_play(stage, ".why 4"), "failed condition: it lacks a");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_one_finding_that_names_its_row_and_column),
        cmocka_unit_test(a_role_is_told_in_english_and_drawn),
        cmocka_unit_test(why_names_what_stands_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
