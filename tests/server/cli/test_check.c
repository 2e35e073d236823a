#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <unistd.h>

static void import_broken_row(const char *id)
{
    Text patch = {0};
    text_printf(&patch,
                "-- A link to nowhere.\nINSERT INTO smart_scripts (entryorguid, id, link, "
                "event_type, action_type, action_param1, target_type, comment)"
                " VALUES (9520, %s, 99, 4, 5, 1, 1, '');\n",
                id);
    tables_write_file("p.sql", patch.bytes, patch.length);
    assert_int_equal(NPCSIM("", "import", "w.db", "p.sql").status, 0);
    text_free(&patch);
}

static int make_demo(void **state)
{
    (void)state;
    unlink("w.db");
    return NPCSIM("", "init", "w.db", "--demo").status;
}

static void the_demo_world_is_clean_and_can_be_explained(void **state)
{
    (void)state;
    assert_string_equal(NPCSIM("", "check", "w.db").out, "no findings\n");
    Outcome outcome = NPCSIM("", "explain", "w.db", "--all");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "When hit by Capture Grark (14250):");
    assert_lacks(outcome.out, "no table-driven brain");
    assert_contains(NPCSIM(".explain 9520\n", "run", "w.db", "-").out, "When hit by Capture Grark");
    assert_contains(NPCSIM("", "explain", "w.db", "9520", "--dot").out,
                    "digraph \"Grark Lorkrub (9520)\"");
    assert_int_equal(NPCSIM("", "explain", "w.db", "987654").status, 2);
}

static void a_finding_names_its_line_and_fails_the_check_unless_filtered(void **state)
{
    (void)state;
    import_broken_row("50");
    Outcome outcome = NPCSIM("", "check", "w.db");
    assert_int_equal(outcome.status, 1);
    assert_contains(
        outcome.out,
        "p.sql:2: error: smart_scripts (entryorguid 9520, source_type 0, id 50): link is 99");
    assert_contains(NPCSIM("", "check", "w.db", "--json").out, "\"file\":\"p.sql\",\"line\":2}\n");
    assert_int_equal(NPCSIM("", "check", "w.db", "--ignore", "note,link-missing").status, 0);
    assert_int_equal(NPCSIM("", "check", "w.db", "--entry", "9520").status, 1);
    assert_int_equal(NPCSIM("", "check", "w.db", "--entry", "299").status, 0);
    assert_int_equal(NPCSIM("", "check", "w.db", "--entry", "987654").status, 2);
    assert_contains(NPCSIM("", "check", "w.db", "--ignore", "link-mising").err,
                    "Did you mean link-missing?");
}

static void a_baseline_hides_old_findings_and_not_new_ones(void **state)
{
    (void)state;
    import_broken_row("50");
    assert_int_equal(NPCSIM("", "check", "w.db", "--write-baseline", "old.txt").status, 0);
    assert_string_equal(NPCSIM("", "check", "w.db", "--baseline", "old.txt").out,
                        "no findings; 1 more in the baseline\n");
    Text saved = {0};
    text_add(&saved, "\xEF\xBB\xBF");
    program_read_file("old.txt", &saved);
    tables_write_file("bom.txt", saved.bytes, saved.length);
    text_free(&saved);
    assert_int_equal(NPCSIM("", "check", "w.db", "--baseline", "bom.txt").status, 0);
    import_broken_row("51");
    Outcome outcome = NPCSIM("", "check", "w.db", "--baseline", "old.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "id 51");
    assert_lacks(outcome.out, "id 50");
    assert_contains(NPCSIM("", "check", "w.db", "--baseline", "p.sql").err, "p.sql:1: expected");
    assert_contains(NPCSIM("", "check", "w.db", "--write-baseline", "w.db").err,
                    "is not a baseline");
}

static void a_reload_shows_only_the_new_findings(void **state)
{
    (void)state;
    import_broken_row("50");
    Outcome outcome = NPCSIM(
        ".sql UPDATE smart_scripts SET event_phase_mask = 4 WHERE entryorguid = 9520 AND id = 0\n",
        "run", "w.db", "-");
    assert_contains(outcome.out, "[phase-unreachable]");
    assert_lacks(outcome.out, "[link-missing]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_demo_world_is_clean_and_can_be_explained, make_demo),
        cmocka_unit_test_setup(a_finding_names_its_line_and_fails_the_check_unless_filtered,
                               make_demo),
        cmocka_unit_test_setup(a_baseline_hides_old_findings_and_not_new_ones, make_demo),
        cmocka_unit_test_setup(a_reload_shows_only_the_new_findings, make_demo),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
