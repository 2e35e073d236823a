#include "db/store.h"
#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <unistd.h>

#define GUIDS "SELECT guid FROM creature"

static Store *open_world(Store *(*open)(const char *, Text *))
{
    Text error = {0};
    live_make_world("w.db", "INSERT INTO creature (guid) VALUES (1)");
    Store *store = open("w.db", &error);
    assert_non_null(store);
    return store;
}

static void only_anothers_commit_counts_as_a_change_and_only_once(void **state)
{
    (void)state;
    Text error = {0};
    Store *store = open_world(store_open_shared);
    assert_false(store_changed(store));
    database_execute(store_writer(store, &error), "UPDATE creature SET guid = 2", &error);
    assert_false(store_changed(store));
    assert_false(store_changed(store));
    live_edit("w.db", "UPDATE creature SET guid = 3");
    assert_true(store_changed(store));
    assert_false(store_changed(store));
    assert_rows(store_reader(store, &error), GUIDS, "3");
    store_close(store);
}

static void a_file_that_takes_the_name_is_not_mixed_with_the_old_ones_log(void **state)
{
    (void)state;
    Text error = {0};
    Store *store = open_world(store_open_shared);
    live_edit("w.db", "UPDATE creature SET guid = 2");
    assert_true(store_changed(store));
    live_make_world("new.db", "INSERT INTO creature (guid) VALUES (9)");
    assert_int_equal(rename("w.db", "old.db"), 0);
    assert_int_equal(rename("new.db", "w.db"), 0);
    assert_true(store_changed(store));
    assert_rows(store_reader(store, &error), GUIDS, "9");
    store_close(store);

    Database *old = database_open("old.db", &error);
    assert_rows(old, GUIDS, "2");
    database_close(old);
}

static void a_deleted_file_is_an_error_until_there_is_one_again(void **state)
{
    (void)state;
    Text error = {0};
    Store *store = open_world(store_open_shared);
    unlink("w.db");
    assert_true(store_changed(store));
    assert_null(store_writer(store, &error));
    assert_contains(error.bytes, "w.db");
    assert_false(store_changed(store));
    live_make_world("w.db", "INSERT INTO creature (guid) VALUES (9)");
    assert_true(store_changed(store));
    assert_rows(store_reader(store, &error), GUIDS, "9");
    text_free(&error);
    store_close(store);
}

static void a_private_store_never_writes_to_the_file(void **state)
{
    (void)state;
    Text error = {0};
    Store *store = open_world(store_open_private);
    assert_false(database_execute(store_reader(store, &error), "DELETE FROM creature", &error));
    assert_true(
        database_execute(store_writer(store, &error), "UPDATE creature SET guid = 2", &error));
    assert_rows(store_reader(store, &error), GUIDS, "2");
    store_close(store);
    Database *file = database_open("w.db", &error);
    assert_rows(file, GUIDS, "1");
    database_close(file);
    text_free(&error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_anothers_commit_counts_as_a_change_and_only_once),
        cmocka_unit_test(a_file_that_takes_the_name_is_not_mixed_with_the_old_ones_log),
        cmocka_unit_test(a_deleted_file_is_an_error_until_there_is_one_again),
        cmocka_unit_test(a_private_store_never_writes_to_the_file),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
