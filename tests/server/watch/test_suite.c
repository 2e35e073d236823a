#include "ai/base/alloc.h"
#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <sys/stat.h>

#define ANSWERS ".go creature 10\n.npc set data 1 1\n.expect say 0\n"

static void write_text(const char *path, const char *text)
{
    tables_write_file(path, text, strlen(text));
}

static void a_folder_runs_in_order_and_a_failure_names_its_line(void **state)
{
    (void)state;
    mkdir("suite", 0700);
    mkdir("suite/more", 0700);
    write_text("suite/a.gm", ANSWERS ".sql DELETE FROM smart_scripts\n");
    write_text("suite/more/b.gm", ANSWERS "\n.expect say 1 # wrong\n");
    write_text("suite/notes.txt", ".nonsense");
    Outcome outcome = NPCSIM("", "test", "world.db", "suite");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "ok   suite/a.gm (1 expectation)\n"
                                 "FAIL suite/more/b.gm (2 expectations)\n"
                                 "suite/more/b.gm:5: .expect say 1\n");
    assert_contains(outcome.out, "1 passed, 1 failed\n");
    assert_int_equal(NPCSIM("", "test", "world.db", "suite/a.gm").status, 0);
    assert_contains(NPCSIM("", "run", "world.db", "suite/more/b.gm", "--quiet").err,
                    "suite/more/b.gm:5: Expected 'say 1'");
}

static void a_refusal_fails_unless_it_is_expected(void **state)
{
    (void)state;
    assert_int_equal(NPCSIM(".damage 1\n", "test", "world.db", "-").status, 1);
    assert_int_equal(NPCSIM(".damage 1\n.expect refused select\n", "test", "world.db", "-").status,
                     0);
    assert_int_equal(NPCSIM(".damage 1\n.expect refused level\n", "test", "world.db", "-").status,
                     1);
    assert_int_equal(NPCSIM(".gps\n.expect refused\n", "test", "world.db", "-").status, 1);
}

static void what_cannot_be_read_or_written_is_status_2(void **state)
{
    (void)state;
    mkdir("empty", 0700);
    write_text("a.gm", ANSWERS);
    assert_contains(NPCSIM("", "test", "world.db", "empty").err, "no .gm file");
    assert_int_equal(NPCSIM("", "test", "world.db", "a.gm", "missing.gm").status, 2);
    assert_int_equal(NPCSIM("", "test", "missing.db", "a.gm").status, 2);
    assert_int_equal(NPCSIM("", "test", "world.db", "a.gm", "--junit", "no/r.xml").status, 2);
    assert_contains(NPCSIM("# To do.\n", "test", "world.db", "-").err,
                    "stdin: the scenario has no commands");
}

static void junit_keeps_any_text_as_text(void **state)
{
    (void)state;
    write_text("<&\">.gm", ".expect say ']]><b>\x1b\xEF\xBF\xBF'\n");
    assert_int_equal(NPCSIM("", "test", "world.db", "<&\">.gm", "--junit", "r.xml").status, 1);
    Text xml = {0};
    program_read_file("r.xml", &xml);
    assert_contains(xml.bytes, "tests=\"1\" failures=\"1\"");
    assert_contains(xml.bytes, "name=\"&lt;&amp;&quot;&gt;.gm\"");
    assert_contains(xml.bytes, "']]&gt;&lt;b&gt;\xEF\xBF\xBD\xEF\xBF\xBD'");
    assert_lacks(xml.bytes, "<b>");
    text_free(&xml);
}

static void coverage_adds_up_the_scenarios_and_explains_the_rest(void **state)
{
    (void)state;
    write_text("a.gm", ANSWERS);
    write_text("b.gm", ".go creature 10\n.gm off\n.damage 1\n");
    const char *out = NPCSIM("", "test", "world.db", "a.gm", "--coverage").out;
    assert_contains(out, "Bandit (entry 1): 1 of 2 rows fired\n  row 1  aggro: talk  never fired");
    assert_contains(NPCSIM("", "test", "world.db", "a.gm", "b.gm", "--coverage").out,
                    "Coverage: 2 of the 2 rows");
}

static void seeds_names_one_that_fails_again(void **state)
{
    (void)state;
    write_text("luck.gm", ".sql UPDATE smart_scripts SET event_chance = 80\n" ANSWERS);
    Outcome outcome = NPCSIM("", "test", "world.db", "luck.gm", "--seeds", "30");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "it lost its 80% chance");
    assert_contains(outcome.out, "repeats: use --seed ");
    assert_lacks(outcome.out, "30 of 30");
    Text seed = {0};
    text_printf(&seed, "%ld", strtol(strstr(outcome.out, "--seed ") + strlen("--seed "), NULL, 10));
    assert_int_equal(NPCSIM("", "test", "world.db", "luck.gm", "--seed", seed.bytes).status, 1);
    text_free(&seed);
}

static int make_yard(void **state)
{
    program_path();
    int failed = tables_enter_folder(state);
    live_make_world("world.db", YARD);
    return failed;
}

static void an_output_file_replaces_only_its_own_kind(void **state)
{
    (void)state;
    static const char *const writers[][3] = {{"test", "--junit", "own.xml"},
                                             {"run", "--html", "own.html"}};
    static const char *const inputs[] = {"./world.db", "a.gm", "patch.sql"};
    write_text("a.gm", ANSWERS);
    write_text("patch.sql", "-- Mine.\n");
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const char *const *with = writers[i];
        for (size_t k = 0; k < COUNT_OF(inputs); k++) {
            Outcome outcome = NPCSIM("", with[0], "world.db", "a.gm", with[1], inputs[k]);
            assert_int_equal(outcome.status, 2);
            assert_contains(outcome.err, "left as it is");
            assert_string_equal(outcome.out, "");
        }
        for (int again = 0; again < 2; again++)
            assert_int_equal(NPCSIM("", with[0], "world.db", "a.gm", with[1], with[2]).status, 0);
    }
}

static void coverage_names_the_phase_of_the_fight_rather_than_of_the_spawn(void **state)
{
    (void)state;
    const char *out =
        NPCSIM(".sql UPDATE smart_scripts SET action_type = 22, action_param1 = 3 WHERE id = 1\n"
               ".sql UPDATE smart_scripts SET event_type = 0, event_phase_mask = 3 WHERE id = 0\n"
               ".go creature 10\n.gm off\n.damage 1\n.wait 1s\n.die\n.respawn\n.wait 1s\n",
               "test", "world.db", "-", "--coverage")
            .out;
    assert_contains(out, "it is in phase 3, and needs phase 1 or 2");
}

static void a_scenario_passes_however_its_editor_saved_it(void **state)
{
    (void)state;
    static const uint16_t wide[] = u"\uFEFF.GO creature 10\r\n.npc set data 1 1\r\n.expect say 0";
    tables_write_file("wide.gm", wide, sizeof wide - sizeof wide[0]);
    write_text("bom.gm", "\xEF\xBB\xBF" ANSWERS);
    assert_contains(NPCSIM("", "test", "world.db", "wide.gm", "bom.gm").out, "2 passed, 0 failed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_runs_in_order_and_a_failure_names_its_line),
        cmocka_unit_test(a_refusal_fails_unless_it_is_expected),
        cmocka_unit_test(what_cannot_be_read_or_written_is_status_2),
        cmocka_unit_test(junit_keeps_any_text_as_text),
        cmocka_unit_test(coverage_adds_up_the_scenarios_and_explains_the_rest),
        cmocka_unit_test(seeds_names_one_that_fails_again),
        cmocka_unit_test(an_output_file_replaces_only_its_own_kind),
        cmocka_unit_test(coverage_names_the_phase_of_the_fight_rather_than_of_the_spawn),
        cmocka_unit_test(a_scenario_passes_however_its_editor_saved_it),
    };
    return cmocka_run_group_tests(tests, make_yard, tables_leave_folder);
}
