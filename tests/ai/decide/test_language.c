#include "ai/base/alloc.h"
#include "ai/decide/terms.h"
#include "ai/world/motion.h"
#include "tests/support/minds.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

/* Runs the actions once, in a leaf named `it`. */
#define DOING(actions) \
    TREE_WORLD NODES("t", "(1, 0, 'once', '', ''), (2, 1, 'action', 'it', '" actions "')")
#define CRATES "INSERT INTO creature (guid, id, position_x) VALUES (2, 2, 12), (3, 2, -8);"
#define assert_outcome(stage, expected) \
    assert_string_equal(minds_log(stage, "node name=it", "t:status"), expected)

static void expressions_have_the_usual_precedence_and_are_always_finite(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        double value;
    } cases[] = {
        {"1 + 2 * 3", 7},
        {"(1 + 2) * 3", 9},
        {"10 - 4 - 3", 3},
        {"-2 * -3", 6},
        {"7 / 2", 3.5},
        {"-1 % 4", 3},
        {"1 / 0", 0},
        {"1 % 0", 0},
        {"1.5s + 2m + 5ms", 121505},
        {"not 1 == 2", 1},
        {"1 or 0 and 0", 1},
        {"not true or true", 1},
        {"2 >= 2 and 1 != 1", 0},
        {"min(3, 4) + max(3, 4) + abs(-1) + floor(2.7)", 10},
        {"999999999999 * 999999999999", 1e15},
        {"health_pct", 100},
        {"victim", 0},
        {"health(victim)", 0},
        {"distance(far)", 25},
        {"distance(victim) > 1000", 1},
        {"count(crate, 10)", 1},
        {"distance(nearest(crate, 50))", 8},
        {"distance(middle(crate, 50))", 2},
        {"entry(closest_creature(2, 30))", 2},
        {"nearest(player, 50)", 0},
        {"random(4, 9)", 4},
        {"x\n+ y", 0},
    };
    Stage *stage = minds_open(DOING("idle") CRATES);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (minds_ask(stage, cases[i].text) != cases[i].value)
            fail_msg("%s is %g", cases[i].text, minds_ask(stage, cases[i].text));
    }
    stage_close(stage);
}

static void a_mistake_names_the_table_the_row_and_the_column_of_the_text(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {DOING("x = 1 +"), "expression-invalid tree_node tree 't', id 2 argument: at column 8 of "
                           "`x = 1 +`: expected a value, but the text ends"},
        {DOING("x = thirst"), "name-unknown tree_node tree 't', id 2 argument: at column 5"},
        {DOING("z += 1"), "column 1 of `z += 1`: brain_variable does not declare 'z' for 1"},
        {DOING("dance"), "'dance' is no verb"},
        {DOING("require x = 1"),
         "column 11 of `require x = 1`: expected ';', but found '=' (compare"},
        {DOING("require 1 < x < 3"), "column 15 of `require 1 < x < 3`: comparisons do not chain"},
        {DOING("wait 5x"), "column 7 of `wait 5x`: a number may end only"},
        {DOING("x = (1"), "expected ')'"},
        {DOING("x = 1;; y = 2"), "column 7"},
        {DOING("x = é"), "found 'é'"},
        {DOING("walk nowhere"), "'nowhere' is no target"},
        {DOING("walk nearest(wolf, 5)"), "column 14 of `walk nearest(wolf, 5)`: the tag 'wolf'"},
        {DOING("walk waypoint(9, 0)"), "path-missing"},
        {DOING("talk 5"), "text-missing tree_node"},
        {DOING("set_data 1, 2, 3"), "set_data takes at most 2 arguments"},
        {DOING("set_event_phase 1"), "works only in a SmartAI script"},
        {DOING("talk 0 on closest_creature(x)"), "takes only plain numbers"},
        {DOING("summon_creature 99, 1"), "creature-missing"},
        {DOING("x = ' || printf('%.99c', '(') || '"), "it nests more than 50 deep"},
        {DOING("x = ' || printf('%.5000c', '1') || '"), "a text has at most 4000 bytes"},
        {DOING("idle") "INSERT INTO brain_variable (entryorguid, name) VALUES (1, 'health')",
         "name is 'health', which is a word of the language"},
        {DOING("idle") "INSERT INTO brain_variable (entryorguid, name) VALUES (-1, 'z')",
         "entry 1 has no such variable"},
        {DOING("idle") "INSERT INTO brain_place (name) VALUES ('two words')", "brain_place"},
        {DOING("idle") "DELETE FROM tree_creature; DELETE FROM tree_node", "brain-missing"},
        {DOING("idle") "INSERT INTO tree_creature VALUES (-9, 't')", "creature-missing"},
        {DOING("idle") "INSERT INTO tree_creature VALUES (2, 't')", "ainame-missing"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_one_problem(cases[i][0], cases[i][1]);
}

static void statements_run_in_order_and_stop_at_a_failure(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("x = 4; x *= 3; y = 9 if x < 0; wait 1s; x -= 2; fail; x = 0"));
    stage_play(stage, ".wait 990");
    assert_true(minds_ask(stage, "x == 12 and y == 0"));
    stage_play(stage, ".wait 1s");
    assert_true(minds_ask(stage, "x == 10"));
    assert_outcome(stage, "0:running 1000:failure");
    stage_close(stage);
}

static void a_walk_ends_on_arrival_and_takes_no_time_to_where_it_stands(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("walk near; x = now; walk near; y = now; walk far, 15"));
    stage_play(stage, ".wait 10s");
    assert_in_range(minds_ask(stage, "x"), 2000, 2030);
    assert_true(minds_ask(stage, "x == y and distance(far) == 15"));
    stage_close(stage);
}

static void a_walk_goes_on_after_an_evade(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("walk far"));
    stage_play(stage, ".wait 2s | .gm off | .damage 1 | .wait 100 | .gm on | .wait 20s");
    assert_int_equal(stage_count(stage, "home guid=1"), 1);
    assert_true(minds_ask(stage, "distance(far) == 0"));
    stage_close(stage);
}

static void a_cast_takes_its_time_and_its_cooldown_wakes_the_creature(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("cast 7; x = now; until spell_ready(7); cast 7; cast 7"));
    stage_play(stage, ".wait 9s");
    assert_true(minds_ask(stage, "x == 1000"));
    assert_int_equal(stage_count(stage, "cast spell=7"), 2);
    assert_int_equal(stage_count(stage, "node status=failure"), 1);
    stage_close(stage);
}

static void chase_flee_and_follow_move_with_regard_to_a_unit(void **state)
{
    (void)state;
    Stage *stage =
        minds_open(DOING("pick closest_creature(2, 9); chase target; x = distance(target);"
                         "flee target, 20; y = distance(target); follow target") CRATES);
    stage_play(stage, ".wait 20s");
    assert_true(minds_ask(stage, "x <= 5 and abs(y - x - 20) < 0.01 and distance(target) < 6"));
    stage_play(stage, ".select 3 | .die | .wait 1s");
    assert_int_equal(stage_count(stage, "node status=failure"), 1);
    stage_close(stage);
}

static void the_catalogue_s_actions_take_computed_arguments_and_any_target(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("x = 6; set_data 1, x + 1 on nearest(crate, 50);"
                                    "set_data 2, 0 on creature_distance(2, 50);"
                                    "set_react_state passive; summon_creature 2, 8 on far;"
                                    "talk x; y = 1") CRATES);
    assert_string_equal(minds_log(stage, "data field=1", "guid:value"), "3:7");
    assert_int_equal(stage_count(stage, "data field=2"), 2);
    assert_int_equal(stage_creature(stage, 1)->react, REACT_PASSIVE);
    assert_true(minds_ask(stage, "count(crate, 24) == 2 and count(crate, 26) == 3 and y == 0"));
    assert_contains(minds_log(stage, "warning", "text"), "`talk x` fails: argument 1 is 6");
    stage_close(stage);
}

static void data_is_kept_by_field_and_an_event_is_just_for_one_thought(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("until data(3) == 2; data(3) = 0; until just(damaged);"
                                    "x = is_player(invoker); until not just(damaged)"));
    stage_play(stage, ".npc set data 4 2 | .wait 1s | .damage 1 | .wait 1s");
    assert_outcome(stage, "0:running");
    stage_play(stage, ".npc set data 3 2 | .wait 1s | .damage 1 | .wait 1s");
    assert_outcome(stage, "0:running 3020:success");
    assert_true(minds_ask(stage, "x == 1 and data(3) == 0"));
    stage_close(stage);
}

static void a_creature_that_waits_or_walks_is_not_updated(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("wait 30s; walk far; until health_pct < 50"));
    stage_play(stage, ".wait 60s");
    assert_true(minds_ask(stage, "distance(far) == 0"));
    assert_in_range(world_census(stage->simulation->world).updates, 1, 40);
    stage_close(stage);
}

static void only_an_edit_to_its_own_definition_gives_a_creature_a_new_brain(void **state)
{
    (void)state;
    static const char *const others[] = {"UPDATE brain_place SET position_x = 9 WHERE name = 'far'",
                                         "UPDATE tree_node SET comment = 'note'",
                                         "UPDATE creature_text SET Text = 'Ho.'"};
    static const char *const own[] = {
        "UPDATE brain_place SET position_x = 9 WHERE name = 'near'",
        "UPDATE brain_variable SET value = 1 WHERE name = 'y'",
        "INSERT INTO brain_variable (entryorguid, name, value) VALUES (-1, 'y', 5)",
        "UPDATE tree_node SET argument = 'x += 1; walk near' WHERE id = 2"};
    Stage *stage = minds_open(DOING("x += 1; talk 0; walk near"));
    Text command = {0};
    for (size_t i = 0; i < COUNT_OF(others) + COUNT_OF(own); i++) {
        bool is_own = i >= COUNT_OF(others);
        text_truncate(&command, 0);
        text_printf(&command, ".sql %s", is_own ? own[i - COUNT_OF(others)] : others[i]);
        assert_int_equal(strstr(stage_play(stage, command.bytes), "new brain") != NULL, is_own);
        stage_play(stage, ".wait 500");
        assert_true(minds_ask(stage, "x == 1"));
    }
    assert_true(minds_ask(stage, "y == 5"));
    assert_contains(stage_play(stage, ".sql UPDATE tree_node SET argument = 'x +' WHERE id = 2"),
                    "at column 1");
    static const char *const questions[] = {".npc info", ".why", ".explain"};
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        assert_contains(stage_play(stage, questions[i]), "at load: tree_node (tree 't', id 2): ");
    stage_play(stage, ".wait 50");
    assert_false(motion_is_moving(stage_creature(stage, 1)));
    text_free(&command);
    stage_close(stage);
}

static void a_respawned_creature_starts_afresh(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("x += 1; talk 0; die; y = 1"));
    stage_play(stage, ".wait 1s");
    assert_contains(stage_play(stage, ".npc info"), "because it is dead");
    stage_play(stage, ".respawn | .wait 2s");
    assert_int_equal(stage_count(stage, "say"), 2);
    stage_close(stage);
}

static void effects_are_explained_in_english(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING("x+=2; y = x if x > 1; wait 1500; run far, 3; cast 7 on victim;"
                                    "set_data 1, x if(y); set_react_state passive"));
    assert_contains(minds_explanation(stage),
                    "raise x by 2; if x > 1, set y to x; wait 1.5 s; run to far, stopping 3 yards "
                    "short; cast spell 7 on its victim; if (y), `set_data 1, x`; ");
    stage_close(stage);
}

static void targets_sensors_and_lines_are_explained_in_english(void **state)
{
    (void)state;
    Stage *stage = minds_open(DOING(
        "talk 0; walk around(nearest(crate, 9), 2); flee box") "INSERT INTO brain_sensor (name, "
                                                               "tag) VALUES ('box', 'crate')");
    const char *text = minds_explanation(stage);
    assert_contains(text, "Sensor box is the nearest crate within 20 yards.");
    assert_contains(text, "say \"Hm.\"; walk to a random point within 2 yards of the nearest crate "
                          "within 9 yards; run away from box.");
    stage_close(stage);
}

static void assert_documented(const Text *page, const char *name)
{
    Text quoted = {0};
    text_printf(&quoted, "`%s", name);
    if (!strstr(page->bytes, quoted.bytes))
        fail_msg("docs/brains.md lacks %s", name);
    text_free(&quoted);
}

static void the_manual_has_every_word_of_the_language(void **state)
{
    (void)state;
    Text page = {0};
    program_read_file("docs/brains.md", &page);
    for (const Sensor *sensor = sensors; sensor->name; sensor++)
        assert_documented(&page, sensor->name);
    for (const Finder *finder = finders; finder->name; finder++)
        assert_documented(&page, finder->name);
    for (const Verb *verb = verbs; verb->name; verb++)
        assert_documented(&page, verb->name);
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        assert_documented(&page, event_names[kind]);
    text_free(&page);
}

static void a_well_known_slip_comes_with_advice(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {DOING("x++"), "as in `x += 1`"},
        {DOING("say 0"), "`talk GROUP`"},
        {DOING("if x then idle"), "the condition comes last"},
        {DOING("Wait 1s"), "in lower case"},
        {DOING("require x AND y"), "in lower case"},
        {DOING("require x <> 1"), "(write !=)"},
        {DOING("require x && y"), "(write and, or, not)"},
        {DOING("require health < 50%"), "health_pct"},
        {DOING("require health < 50% and x"), "health_pct"},
        {DOING("require walk home"), "it is an action"},
        {DOING("wait 1s idle"), "after a ';'"},
        {DOING("walk crate"), "nearest(TAG, YARDS)"},
        {DOING("x = distance(player)"), "nearest(TAG, YARDS)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_one_problem(cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_have_the_usual_precedence_and_are_always_finite),
        cmocka_unit_test(a_mistake_names_the_table_the_row_and_the_column_of_the_text),
        cmocka_unit_test(statements_run_in_order_and_stop_at_a_failure),
        cmocka_unit_test(a_walk_ends_on_arrival_and_takes_no_time_to_where_it_stands),
        cmocka_unit_test(a_walk_goes_on_after_an_evade),
        cmocka_unit_test(a_cast_takes_its_time_and_its_cooldown_wakes_the_creature),
        cmocka_unit_test(chase_flee_and_follow_move_with_regard_to_a_unit),
        cmocka_unit_test(the_catalogue_s_actions_take_computed_arguments_and_any_target),
        cmocka_unit_test(data_is_kept_by_field_and_an_event_is_just_for_one_thought),
        cmocka_unit_test(a_creature_that_waits_or_walks_is_not_updated),
        cmocka_unit_test(only_an_edit_to_its_own_definition_gives_a_creature_a_new_brain),
        cmocka_unit_test(a_respawned_creature_starts_afresh),
        cmocka_unit_test(effects_are_explained_in_english),
        cmocka_unit_test(targets_sensors_and_lines_are_explained_in_english),
        cmocka_unit_test(the_manual_has_every_word_of_the_language),
        cmocka_unit_test(a_well_known_slip_comes_with_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
