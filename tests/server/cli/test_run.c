#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <string.h>
#include <unistd.h>

static void a_scenario_goes_on_after_a_refusal_and_names_its_line(void **state)
{
    (void)state;
    live_make_world("w.db", YARD);
    const char *scenario = "# A fight.\n\n.go creature 99\n.select 10\n.npc set data 1 1\n";
    Outcome outcome = NPCSIM(scenario, "run", "w.db", "-");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "stdin:3: refused '.go creature 99': No spawn has guid 99.");
    assert_contains(outcome.out, "> .npc set data 1 1\n");
    assert_contains(outcome.out, "says: Got it.");
    assert_string_equal(NPCSIM(scenario, "run", "w.db", "-", "--quiet").out, "");
}

static void edits_never_reach_the_file(void **state)
{
    (void)state;
    Text before = {0};
    Text after = {0};
    live_make_world("w.db", YARD);
    program_read_file("w.db", &before);
    Outcome outcome = NPCSIM(".npc add 1\n.sql DELETE FROM creature\n", "run", "w.db", "-");
    assert_contains(outcome.out, "3 rows changed");
    program_read_file("w.db", &after);
    assert_int_equal(before.length, after.length);
    assert_memory_equal(before.bytes, after.bytes, before.length);
    assert_int_not_equal(access("w.db-wal", F_OK), 0);
    text_free(&before);
    text_free(&after);
}

#define CHATTER                                                                               \
    YARD "UPDATE smart_scripts SET event_type = 1, event_param1 = 1000, event_param2 = 9000," \
         " event_param3 = 1000, event_param4 = 9000 WHERE id = 0;"                            \
         "INSERT INTO creature (guid, id, map) VALUES (11, 1, 1), (12, 1, 2), (13, 1, 3)"

static void a_leading_dice_command_decides_the_first_timers(void **state)
{
    (void)state;
    live_make_world("w.db", CHATTER);
    const char *out = NPCSIM("# first\n.dice high\n.wait 10s", "run", "w.db", "-", "--json").out;
    assert_ptr_equal(strstr(out, "\"kind\":\"row\""),
                     strstr(out, "{\"t\":9050,\"kind\":\"row\"") + 10);
}

static void the_seed_decides_a_run_and_threads_and_polling_do_not(void **state)
{
    (void)state;
    live_make_world("w.db", CHATTER);
    char *plain = strdup(NPCSIM(".wait 2m", "run", "w.db", "-", "--json").out);
    assert_contains(plain, "Got it.");
    assert_string_equal(NPCSIM(".wait 2m", "run", "w.db", "-", "--json", "--threads=3").out, plain);
    assert_string_equal(NPCSIM(".wait 2m", "run", "--poll-all", "w.db", "-", "--json").out, plain);
    assert_string_not_equal(NPCSIM(".wait 2m", "run", "w.db", "-", "--json", "--seed", "2").out,
                            plain);
    free(plain);
}

static void a_scenario_may_be_saved_as_windows_saves_it(void **state)
{
    (void)state;
    static const char utf16[] = "\xFF\xFE.\0G\0P\0S\0\r\0\n\0.\0g\0m\0 \0o\0n\0";
    live_make_world("w.db", YARD);
    tables_write_file("s.gm", utf16, sizeof utf16 - 1);
    Outcome outcome = NPCSIM("", "run", "w.db", "s.gm");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "GM mode is on");
}

static void expect_error(Outcome outcome, const char *message)
{
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, message);
}

static void wrong_usage_and_unreadable_input_exit_with_2(void **state)
{
    (void)state;
    live_make_world("w.db", YARD);
    expect_error(NPCSIM("", "rnu"), "Did you mean 'run'?");
    expect_error(NPCSIM("", "run", "w.db"), "run needs DB SCENARIO");
    expect_error(NPCSIM("", "run", "w.db", "-", "--jsno"), "Did you mean --json?");
    expect_error(NPCSIM("", "run", "w.db", "-", "--tick", "0"), "--tick takes a whole number");
    expect_error(NPCSIM("", "run", "w.db", "-", "--seed"), "--seed takes N");
    expect_error(NPCSIM("", "run", "w.db", "absent.gm"), "absent.gm: No such file");
    expect_error(NPCSIM("", "run", "w.db", "w.db"), "w.db: not a text file");
    expect_error(NPCSIM("", "run", "absent.db", "-"), "absent.db");
    assert_int_not_equal(access("absent.db", F_OK), 0);
}

static void help_and_version_go_to_standard_output(void **state)
{
    (void)state;
    assert_contains(NPCSIM("", "--help").out, "  serve ");
    assert_contains(NPCSIM("", "run", "--help").out, "Example:\n  npcsim run ");
    assert_contains(NPCSIM("", "--version").out, "npcsim ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenario_goes_on_after_a_refusal_and_names_its_line),
        cmocka_unit_test(edits_never_reach_the_file),
        cmocka_unit_test(a_leading_dice_command_decides_the_first_timers),
        cmocka_unit_test(the_seed_decides_a_run_and_threads_and_polling_do_not),
        cmocka_unit_test(a_scenario_may_be_saved_as_windows_saves_it),
        cmocka_unit_test(wrong_usage_and_unreadable_input_exit_with_2),
        cmocka_unit_test(help_and_version_go_to_standard_output),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
