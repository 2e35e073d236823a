/* A world made by any release opens whole. tests/db/formats holds a dump of a new world of each
   released format and dialect; never change one. Changing a table needs a migration, a higher
   format version and a new dump, or this fails. */
#include "ai/base/alloc.h"
#include "db/load/load.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <glob.h>
#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>
#include <zlib.h>

static const char columns[] =
    "SELECT t.name, c.name, c.type, c.\"notnull\", c.dflt_value, c.pk FROM sqlite_master t, "
    "pragma_table_info(t.name) c WHERE t.type = 'table' ORDER BY 1, 2";

static ARRAY(Text) dumps;

static Text read_dump(const char *path)
{
    Text sql = {0};
    char bytes[4096];
    gzFile file = gzopen(path, "rb");
    for (int length; file && (length = gzread(file, bytes, sizeof bytes)) > 0;)
        text_add_bytes(&sql, bytes, (size_t)length);
    gzclose(file);
    return sql;
}

static int64_t restore(const Text *dump, const char *path)
{
    sqlite3 *db = NULL;
    unlink(path);
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, text_string(dump), NULL, NULL, NULL), SQLITE_OK);
    int64_t spawns = database_query_integer(db, "SELECT count(*) FROM creature", -1);
    sqlite3_close(db);
    return spawns;
}

static void assert_opens_whole(const Text *dump)
{
    Text error = {0};
    int64_t spawns = restore(dump, "old.db");
    Database *old = database_open("old.db", &error);
    assert_string_equal(text_string(&error), "");
    Database *fresh = tables_scratch(database_dialect(old));
    char *expected = alloc_string(tables_query(fresh, columns));
    assert_non_null(strstr(expected, "smart_scripts|entryorguid"));
    assert_rows(old, columns, expected);

    Content *content = content_load(old, NULL, &error);
    assert_string_equal(text_string(&error), "");
    assert_int_equal(content->spawns.count, spawns);
    ARRAY_EACH (problem, content->problems)
        assert_int_not_equal(problem->kind, PROBLEM_REJECTED);
    content_free(content);
    free(expected);
    database_close(fresh);
    database_close(old);
}

static void every_released_format_opens_with_today_s_tables_and_all_its_rows(void **state)
{
    (void)state;
    assert_true(dumps.count >= DIALECT_COUNT);
    ARRAY_EACH (dump, dumps)
        assert_opens_whole(dump);
}

int main(void)
{
    glob_t found = {0};
    glob("tests/db/formats/*.sql.gz", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        ARRAY_PUSH(dumps, read_dump(found.gl_pathv[i]));
    globfree(&found);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_format_opens_with_today_s_tables_and_all_its_rows),
    };
    int failures = cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
    ARRAY_EACH (dump, dumps)
        text_free(dump);
    ARRAY_FREE(dumps);
    return failures;
}
