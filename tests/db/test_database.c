#include "ai/base/hash.h"
#include "db/schema.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static uint64_t hash_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    uint64_t hash = 0;
    for (int byte; (byte = getc(file)) != EOF;)
        hash = hash_add(hash, (uint64_t)byte);
    fclose(file);
    return hash;
}

static void make_world(const char *path, DatabaseOptions options, const char *edit)
{
    Text error = {0};
    Database *db = database_create(path, options, &error);
    assert_non_null(db);
    assert_true(database_execute(db, edit, &error));
    database_close(db);
}

static void assert_refused_untouched(const char *path, const char *cause)
{
    uint64_t before = hash_file(path);
    Text text = {0};
    assert_null(database_open(path, &text));
    assert_non_null(strstr(text.bytes, cause));
    assert_null(database_open_copy(path, &text));
    assert_null(database_create(path, (DatabaseOptions){0}, &text));
    assert_true(hash_file(path) == before);
    text_truncate(&text, 0);
    text_printf(&text, "%s-wal", path);
    assert_int_equal(access(text.bytes, F_OK), -1);
    text_free(&text);
}

static void a_world_keeps_its_settings_and_uses_wal(void **state)
{
    (void)state;
    make_world("file:a?%41#.db", (DatabaseOptions){.dialect = DIALECT_AZEROTH, .legacy = true}, "");
    assert_int_equal(access("file:a?%41#.db", F_OK), 0);
    Text error = {0};
    Database *db = database_open("file:a?%41#.db", &error);
    assert_int_equal(database_dialect(db), DIALECT_AZEROTH);
    assert_true(database_is_legacy(db));
    assert_false(database_setting(db, "player_race", &error));
    assert_rows(db, "PRAGMA journal_mode", "wal");
    database_close(db);
}

static void foreign_and_newer_files_are_refused_untouched(void **state)
{
    (void)state;
    tables_write_file("notes.txt", "hello", 5);
    assert_refused_untouched("notes.txt", "notes.txt: not an npcsim world");
    tables_write_file("empty.db", "", 0);
    assert_refused_untouched("empty.db", "not an npcsim world");
    make_world("other.db", (DatabaseOptions){0}, "PRAGMA application_id = 7");
    assert_refused_untouched("other.db", "not an npcsim world");
    make_world("newer.db", (DatabaseOptions){0}, "PRAGMA user_version = 999");
    assert_refused_untouched("newer.db", "later npcsim (format 999");
}

static void opening_a_missing_world_does_not_make_it(void **state)
{
    (void)state;
    Text error = {0};
    assert_null(database_open("missing.db", &error));
    assert_string_equal(error.bytes, "missing.db: No such file or directory");
    assert_int_equal(access("missing.db", F_OK), -1);
    text_free(&error);
}

static void edits_to_a_copy_never_reach_the_file(void **state)
{
    (void)state;
    make_world("w.db", (DatabaseOptions){0},
               "DELETE FROM sim_map; INSERT INTO sim_map (id) VALUES (30)");
    uint64_t before = hash_file("w.db");
    Text error = {0};
    Database *copy = database_open_copy("w.db", &error);
    assert_rows(copy, "UPDATE sim_map SET id = id + 1; SELECT id FROM sim_map", "31");
    database_close(copy);
    assert_true(hash_file("w.db") == before);
}

static void migrations_run_once_in_order_and_all_or_none(void **state)
{
    (void)state;
    EmbeddedFile files[] = {{"common/a.sql", "not run", 0},
                            {"migrations/2.sql", "CREATE TABLE log AS SELECT 2 AS n", 0},
                            {"migrations/3.sql", "INSERT INTO log VALUES (3)", 0},
                            {"migrations/4.sql", "INSERT INTO nowhere VALUES (4)", 0},
                            {0}};
    Database *db = tables_scratch(DIALECT_TRINITY);
    Text error = {0};
    assert_true(database_execute(db, "PRAGMA user_version = 1", &error));
    assert_false(schema_migrate(db, files, &error));
    assert_string_equal(error.bytes, "schema/migrations/4.sql: no such table: nowhere");
    assert_rows(db, "PRAGMA user_version; SELECT 1 FROM sqlite_schema WHERE name = 'log'", "1");

    files[3].path = NULL;
    assert_true(schema_migrate(db, files, &error));
    files[3] = (EmbeddedFile){"migrations/4.sql", "INSERT INTO log VALUES (4)", 0};
    assert_true(schema_migrate(db, files, &error));
    assert_rows(db, "SELECT n FROM log; PRAGMA user_version", "2;3;4;4");
    text_free(&error);
    database_close(db);
}

static void smartai_extra_prefers_the_rows_of_a_guid(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    assert_rows(db,
                "INSERT INTO creature_template (entry, AIName) VALUES (1, 'SmartAI'), (2, '');"
                "INSERT INTO creature (guid, id) VALUES (10, 1), (11, 1), (12, 2);"
                "INSERT INTO smart_scripts (entryorguid, id, comment) "
                "VALUES (1, 1, ''), (1, 0, ''), (-11, 7, ''), (2, 0, '');"
                "SELECT guid, entry, id FROM smartai_extra",
                "10|1|0;10|1|1;11|1|7");
    database_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_keeps_its_settings_and_uses_wal),
        cmocka_unit_test(foreign_and_newer_files_are_refused_untouched),
        cmocka_unit_test(opening_a_missing_world_does_not_make_it),
        cmocka_unit_test(edits_to_a_copy_never_reach_the_file),
        cmocka_unit_test(migrations_run_once_in_order_and_all_or_none),
        cmocka_unit_test(smartai_extra_prefers_the_rows_of_a_guid),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
