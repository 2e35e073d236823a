#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <sys/stat.h>

static void a_folder_goes_in_name_order_and_stops_at_its_first_bad_file(void **state)
{
    (void)state;
    assert_int_equal(mkdir("patches", 0700), 0);
    tables_write_text(
        "patches/2.SQL",
        "UPDATE creature_text SET Text = CONCAT(Text, ' two'); DELETE FROM smart_script");
    tables_write_text("patches/1.sql",
                      "INSERT INTO creature_text (CreatureID, Text) VALUES (7, 'one')");
    tables_write_text("patches/3.sql", "DELETE FROM creature_text;\nDELETE creature_text");
    tables_write_text("patches/4.sql", "DELETE FROM creature_text");
    tables_write_text("patches/0.txt", "not SQL");
    assert_int_equal(NPCSIM("", "init", "w.db").status, 0);
    Outcome outcome = NPCSIM("", "import", "w.db", "patches");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "Imported 2 files: 1 row inserted, 1 updated, 0 deleted.");
    assert_contains(outcome.err, "Did you mean smart_scripts?");
    assert_contains(outcome.err, "patches/3.sql:2: expected 'FROM'");
    assert_contains(NPCSIM("", "export", "w.db", "7").out, "'one two'");
}

static void init_never_overwrites_and_import_never_creates(void **state)
{
    (void)state;
    assert_int_equal(NPCSIM("", "init", "a.db", "--dialect", "azeroth").status, 0);
    assert_int_equal(NPCSIM("", "init", "a.db").status, 2);
    assert_int_equal(NPCSIM("UPDATE creature SET id1 = 1", "import", "a.db", "-").status, 0);
    assert_int_equal(NPCSIM("", "init", "b.db", "--dialect", "mangos").status, 2);
    assert_int_equal(NPCSIM("", "import", "b.db", "-").status, 2);
    struct stat status;
    assert_int_equal(stat("b.db", &status), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_goes_in_name_order_and_stops_at_its_first_bad_file),
        cmocka_unit_test(init_never_overwrites_and_import_never_creates),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
