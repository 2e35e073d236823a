#include "ai/base/alloc.h"
#include "ai/tree/node.h"
#include "tests/support/minds.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

/* The root is node 2, and runs once. Its result is that of the leaf `won` or `lost`. */
#define ONCE(rows)                                                                     \
    TREE_WORLD NODES("t", "(90, 0, 'once', '', ''), (91, 90, 'selector', '', ''),"     \
                          "(1, 91, 'sequence', '', ''), (92, 1, 'action', 'won', '')," \
                          "(93, 91, 'action', 'lost', '')," rows)
#define ROOT(type, argument) "(2, 1, '" type "', '', '" argument "')"
#define ACT(id, name, actions) ", (" #id ", 2, 'action', '" name "', '" actions "')"

static void assert_plays(const char *sql, const char *commands, const char *expected)
{
    Stage *stage = minds_open(sql);
    stage_play(stage, commands);
    assert_string_equal(minds_log(stage, "node", "t:name:status"), expected);
    stage_close(stage);
}

static void each_control_and_decorator_runs_its_children_as_documented(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {ONCE(ROOT("sequence", "") ACT(3, "a", "wait 100") ACT(4, "b", "fail") ACT(5, "c", "")),
         "0:a:running 100:a:success 100:b:failure 100:lost:success"},
        {ONCE(ROOT("selector", "") ACT(3, "a", "fail") ACT(4, "b", "") ACT(5, "c", "")),
         "0:a:failure 0:b:success 0:won:success"},
        {ONCE(ROOT("parallel", "") ACT(3, "a", "wait 200") ACT(4, "b", "wait 100")),
         "0:a:running 0:b:running 100:b:success 200:a:success 200:won:success"},
        {ONCE(ROOT("parallel", "") ACT(3, "a", "idle") ACT(4, "b", "wait 100; fail")),
         "0:a:running 0:b:running 100:b:failure 100:a:halted 100:lost:success"},
        {ONCE(ROOT("parallel", "1") ACT(3, "a", "idle") ACT(4, "b", "fail") ACT(5, "c", "wait 50")),
         "0:a:running 0:b:failure 0:c:running 50:c:success 50:a:halted 50:won:success"},
        {ONCE(ROOT("random_selector", "") ACT(3, "a", "fail") ACT(4, "b", "")
                  ACT(5, "c", "wait 50")) "UPDATE tree_node SET weight = 0 WHERE id = 4",
         "0:a:failure 0:c:running 50:c:success 50:won:success"},
        {ONCE(ROOT("invert", "") ACT(3, "a", "")), "0:a:success 0:lost:success"},
        {ONCE(ROOT("force_success", "") ACT(3, "a", "fail")), "0:a:failure 0:won:success"},
        {ONCE(ROOT("force_failure", "") ACT(3, "a", "")), "0:a:success 0:lost:success"},
        {ONCE(ROOT("repeat", "3") ACT(3, "a", "")), "0:a:success 20:won:success"},
        {ONCE(ROOT("repeat", "") ACT(3, "a", "x += 1; require x < 5")),
         "0:a:success 40:a:failure 40:lost:success"},
        {ONCE(ROOT("retry", "3") ACT(3, "a", "fail")), "0:a:failure 20:lost:success"},
        {ONCE(ROOT("retry", "") ACT(3, "a", "x += 1; require x == 5")),
         "0:a:failure 40:a:success 40:won:success"},
        {ONCE(ROOT("guard", "x == 0") ACT(3, "a", "wait 50; x = 1; idle")),
         "0:a:running 60:a:halted 60:lost:success"},
        {ONCE(ROOT("timeout", "300") ACT(3, "a", "idle")),
         "0:a:running 300:a:halted 300:lost:success"},
        {ONCE(ROOT("delay", "300") ACT(3, "a", "")), "300:a:success 300:won:success"},
        {ONCE(ROOT("subtree", "u")) NODES("u", "(1, 0, 'action', 'a', 'wait 50')"),
         "0:a:running 50:a:success 50:won:success"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_plays(cases[i][0], ".wait 1s", cases[i][1]);
}

static void a_cooldown_fails_until_its_time_is_up(void **state)
{
    (void)state;
    Stage *stage =
        minds_open(TREE_WORLD NODES("t", "(2, 0, 'cooldown', '', '2s')" ACT(3, "a", "talk 0")));
    stage_play(stage, ".wait 5s");
    assert_string_equal(minds_log(stage, "say", "t"), "0 2000 4000");
    assert_in_range(world_census(stage->simulation->world).updates, 1, 15);
    stage_close(stage);
}

static void a_random_selector_follows_its_weights(void **state)
{
    (void)state;
    Stage *stage = minds_open_seeded(
        TREE_WORLD NODES("t", "(2, 0, 'random_selector', '', '')" ACT(3, "a", "x += 1") ACT(
                                  4, "b", "y += 1")) "UPDATE tree_node SET weight = 3 WHERE id = 4",
        1, false);
    stage_play(stage, ".wait 200s");
    assert_true(minds_ask(stage, "x + y == 4001 and abs(x - 1000) < 100"));
    stage_close(stage);
}

#define GUARDED(type, first)                                                                \
    TREE_WORLD NODES("t", "(1, 0, '" type "', '', ''), (2, 1, 'guard', '', 'data(1)')" ACT( \
                              3, "new", first) ", (4, 1, 'action', 'old', 'walk far')")

static void a_reactive_selector_halts_the_old_action_before_the_new_one_starts(void **state)
{
    (void)state;
    Stage *stage = minds_open(GUARDED("reactive_selector", "walk home"));
    stage_play(stage, ".wait 2s | .npc set data 1 1 | .wait 100");
    assert_string_equal(minds_log(stage, "node", "t:name:status"),
                        "0:old:running 2010:old:halted 2010:new:running");
    stage_play(stage, ".wait 3s");
    assert_true(minds_ask(stage, "distance(home) == 0"));
    stage_close(stage);
    assert_plays(GUARDED("selector", "walk home"), ".wait 2s | .npc set data 1 1 | .wait 1s",
                 "0:old:running");
}

static void an_action_that_only_looks_and_fails_halts_nothing(void **state)
{
    (void)state;
    assert_plays(GUARDED("reactive_selector", "pick nearest(crate, 9)"),
                 ".wait 2s | .npc set data 1 1 | .wait 1s", "0:old:running 2010:new:failure");
}

static void a_reactive_sequence_drops_its_action_when_an_earlier_child_fails(void **state)
{
    (void)state;
    assert_plays(ONCE(ROOT("reactive_sequence", "") ACT(3, "a", "y = 1; require not data(1)")
                          ACT(4, "b", "idle")),
                 ".wait 1s | .npc set data 1 1 | .wait 1s",
                 "0:a:success 0:b:running 1010:a:failure 1010:b:halted 1010:lost:success");
}

static void each_mistake_in_a_tree_is_one_finding(void **state)
{
    (void)state;
#define LEAF ROOT("action", "")
    static const char *const cases[][2] = {
        {ONCE(ROOT("subtree", "u")) NODES("u", "(1, 0, 'subtree', '', 't')"),
         "tree-cycle tree_node tree 'u', id 1 tree 't' contains itself: t -> u -> t"},
        {ONCE(LEAF ", (5, 5, 'invert', '', '')"), "tree-cycle tree_node tree 't', id 5"},
        {ONCE(LEAF ", (5, 77, 'action', '', '')"), "parent is 77, but the tree has no such node"},
        {ONCE(LEAF ", (5, 0, 'action', '', '')"), "needs exactly one root"},
        {ONCE(LEAF ", (0, 1, 'action', '', '')"), "ids start at 1"},
        {ONCE(ROOT("subtree", "u")), "tree_node has no tree 'u'"},
        {ONCE(ROOT("sequel", "")), "type is 'sequel', but must be one of condition, action"},
        {ONCE(ROOT("sequence", "")), "must have at least one"},
        {ONCE(ROOT("invert", "") ACT(3, "", "") ACT(4, "", "")), "must have exactly one"},
        {ONCE(LEAF ACT(3, "", "")), "must have none"},
        {ONCE(ROOT("condition", " ")), "needs one"},
        {ONCE(ROOT("invert", "3") ACT(3, "", "")), "takes none"},
        {ONCE(LEAF) NODES("u", "(1, 0, 'action', '', '')"), "brain-unused"},
        {ONCE(ROOT("subtree", "1")) /* Each tree holds the next one twice. */
         "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 40) "
         "INSERT INTO tree_node (tree, id, parent, type, argument) "
         "SELECT i, 1, 0, iif(i = 40, 'action', 'sequence'), '' FROM n UNION "
         "SELECT i, k, 1, 'subtree', i + 1 FROM n, (SELECT 2 k UNION SELECT 3) WHERE i < 40",
         "a tree may have 2000 nodes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_one_problem(cases[i][0], cases[i][1]);
}

static void a_tree_is_described_explained_drawn_and_answers_why(void **state)
{
    (void)state;
    Stage *stage = minds_open(GUARDED("reactive_selector", "talk 0"));
    assert_contains(stage_play(stage, ".npc info"),
                    "Running: reactive_selector > old, at `walk far`");
    const char *why = stage_play(stage, ".why");
    assert_contains(why, "`data(1)` is false");
    assert_contains(why, "not reached: node 2 (guard)");
    assert_lacks(why, "never fired");
    const char *text = minds_explanation(stage);
    assert_contains(text, "    2. only while data(1):\n");
    assert_contains(text, "    4. old: walk to far.\n");
    assert_contains(text, "n1 -> n2;");
    stage_close(stage);
}

static void the_manual_has_every_type_of_node(void **state)
{
    (void)state;
    Text page = {0}, row = {0};
    program_read_file("docs/behaviour-trees.md", &page);
    for (const NodeType *type = node_types; type->name; type++) {
        text_truncate(&row, 0);
        text_printf(&row, "| `%s` |", type->name);
        assert_contains(page.bytes, row.bytes);
    }
    text_free(&page);
    text_free(&row);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_control_and_decorator_runs_its_children_as_documented),
        cmocka_unit_test(a_cooldown_fails_until_its_time_is_up),
        cmocka_unit_test(a_random_selector_follows_its_weights),
        cmocka_unit_test(a_reactive_selector_halts_the_old_action_before_the_new_one_starts),
        cmocka_unit_test(an_action_that_only_looks_and_fails_halts_nothing),
        cmocka_unit_test(a_reactive_sequence_drops_its_action_when_an_earlier_child_fails),
        cmocka_unit_test(each_mistake_in_a_tree_is_one_finding),
        cmocka_unit_test(a_tree_is_described_explained_drawn_and_answers_why),
        cmocka_unit_test(the_manual_has_every_type_of_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
