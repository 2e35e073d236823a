#include "db/edit.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static void every_edit_is_valid_in_both_dialects(void **state)
{
    (void)state;
    for (int dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        Database *db = tables_scratch((Dialect)dialect);
        for (int kind = 0; kind < EDIT_KIND_COUNT; kind++) {
            Text error = {0};
            edit_apply(db, &(Edit){.kind = (EditKind)kind, .id = 1, .value = 2}, &error);
            assert_string_equal(text_string(&error), "");
        }
        database_close(db);
    }
}

static void a_new_spawn_takes_the_next_guid(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_AZEROTH);
    Text error = {0};
    database_execute(db, "INSERT INTO creature (guid) VALUES (40)", &error);
    Edit edit = {EDIT_ADD_CREATURE, 299, 300, .map = 1, .x = 0.1F};
    assert_true(edit_apply(db, &edit, &error));
    assert_int_equal(edit.new_guid, 41);
    assert_rows(db, "SELECT id1, map, position_x, spawntimesecs FROM creature WHERE guid = 41",
                "299|1|0.1|300");
    database_close(db);
}

static void an_edit_that_fails_halfway_changes_nothing(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    Text error = {0};
    database_execute(db, "INSERT INTO creature (guid) VALUES (40); DROP TABLE creature_addon",
                     &error);
    assert_false(edit_apply(db, &(Edit){.kind = EDIT_DELETE_CREATURE, .id = 40}, &error));
    assert_string_equal(error.bytes, "no such table: creature_addon");
    assert_rows(db, "SELECT guid FROM creature", "40");
    text_free(&error);
    database_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edit_is_valid_in_both_dialects),
        cmocka_unit_test(a_new_spawn_takes_the_next_guid),
        cmocka_unit_test(an_edit_that_fails_halfway_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
