#include "ai/base/alloc.h"
#include "db/query.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <unistd.h>

#define ENDLESS "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "

static const QueryRules WRITING = {.limit_ms = 60000, .may_write = true};

static void expect_failure(Database *db, const char *sql, QueryRules rules, const char *cause)
{
    QueryResult result = {0};
    Text error = {0};
    assert_int_equal(query_run(db, sql, rules, &result, &error), QUERY_FAILED);
    assert_contains(text_string(&error), cause);
    query_result_free(&result);
    text_free(&error);
}

static QueryResult expect_success(Database *db, const char *sql)
{
    QueryResult result = {0};
    Text error = {0};
    QueryStatus status = query_run(db, sql, WRITING, &result, &error);
    assert_string_equal(text_string(&error), "");
    assert_int_equal(status, QUERY_DONE);
    return result;
}

static void a_line_is_one_transaction(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    expect_failure(db, "INSERT INTO creature (guid) VALUES (1); SELECT nonsense", WRITING,
                   "nonsense");
    assert_rows(db, "SELECT count(*) FROM creature", "0");
    QueryResult result = expect_success(db, "INSERT INTO creature (guid) VALUES (1), (2); SELECT "
                                            "max(guid) AS g FROM creature; -- done");
    assert_int_equal(result.changed_rows, 2);
    assert_string_equal(result.cells.items[0], "g");
    assert_string_equal(result.cells.items[1], "2");
    query_result_free(&result);
    database_close(db);
}

static void nothing_outside_the_world_can_be_reached(void **state)
{
    (void)state;
    static const char *const attempts[][2] = {
        {"ATTACH 'other.db' AS other", "cannot be attached"},
        {"VACUUM INTO 'other.db'", "VACUUM"},
        {"SELECT load_extension('./other')", "extensions"},
        {"PRAGMA journal_mode = OFF", "PRAGMA"},
        {"PRAGMA temp_store_directory = '.'", "PRAGMA"},
        {"BEGIN", "transaction"},
        {"CREATE VIRTUAL TABLE v USING fts5(a)", "not allowed"},
        {"SELECT 'a' LIKE printf('%.*c', 300, 'a')", "too complex"},
        {"SELECT zeroblob(100000000)", "too big"},
    };
    Database *db = tables_scratch(DIALECT_TRINITY);
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        expect_failure(db, attempts[i][0], WRITING, attempts[i][1]);
    assert_int_not_equal(access("other.db", F_OK), 0);
    database_close(db);
}

static void a_runaway_edit_is_stopped_and_undone(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    QueryRules brief = {.limit_ms = 50, .may_write = true};
    expect_failure(db, ENDLESS "INSERT INTO creature (guid) SELECT i FROM n", brief,
                   "limit of 0.05 s");
    assert_rows(db, "SELECT count(*) FROM creature", "0");
    atomic_bool cancel = true;
    expect_failure(db, ENDLESS "SELECT count(*) FROM n", (QueryRules){3600000, false, &cancel},
                   "stopped");
    database_close(db);
}

static void a_long_result_is_counted_and_cut(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    QueryResult result = expect_success(db, ENDLESS "SELECT i FROM n LIMIT 5000");
    assert_int_equal(result.row_count, 5000);
    assert_int_equal(result.cells.count, 1 + QUERY_MAX_ROWS);
    query_result_free(&result);
    database_close(db);
}

static void a_reader_is_told_that_a_statement_would_write(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    QueryResult result = {0};
    Text error = {0};
    assert_int_equal(query_run(db, "SELECT 1; DELETE FROM factiontemplate_dbc",
                               (QueryRules){.limit_ms = 60000}, &result, &error),
                     QUERY_NEEDS_WRITING);
    assert_rows(db, "SELECT count(*) > 0 FROM factiontemplate_dbc", "1");
    query_result_free(&result);
    database_close(db);
}

static void a_lock_is_waited_for_only_up_to_the_limit(void **state)
{
    (void)state;
    Text error = {0};
    Database *db = database_create("locked.db", (DatabaseOptions){0}, &error);
    Database *other = database_open("locked.db", &error);
    assert_true(database_execute(other, "BEGIN IMMEDIATE", &error));
    expect_failure(db, "DELETE FROM creature", (QueryRules){500, true, NULL},
                   "locked by another program");
    assert_rows(db, "PRAGMA busy_timeout", "5000");
    database_close(other);
    database_close(db);
}

static void a_habit_from_mysql_gets_advice_that_works(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    expect_failure(db, "UPDATE creature SET ScriptName = \"npc\"", WRITING, "'single quotes'");
    expect_failure(db, "SET @ENTRY := 1", WRITING, "`npcsim import` takes MySQL");
    expect_failure(db, "SHOW TABLES", WRITING, "sqlite_schema");
    expect_failure(db, "describe creature", WRITING, "pragma_table_info");
    QueryResult result = expect_success(db, "SELECT name FROM pragma_table_info('creature')");
    assert_true(result.cells.count > 10);
    query_result_free(&result);
    database_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_one_transaction),
        cmocka_unit_test(nothing_outside_the_world_can_be_reached),
        cmocka_unit_test(a_runaway_edit_is_stopped_and_undone),
        cmocka_unit_test(a_long_result_is_counted_and_cut),
        cmocka_unit_test(a_reader_is_told_that_a_statement_would_write),
        cmocka_unit_test(a_lock_is_waited_for_only_up_to_the_limit),
        cmocka_unit_test(a_habit_from_mysql_gets_advice_that_works),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
