#include "tests/support/tables.h"

#include "tests/support/test.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void tables_execute(Database *db, const char *sql)
{
    Text error = {0};
    database_execute(db, sql, &error);
    assert_string_equal(text_string(&error), "");
}

Database *tables_world(DatabaseOptions options, const char *sql)
{
    Text error = {0};
    Database *db = database_create_scratch(options, &error);
    assert_string_equal(text_string(&error), "");
    tables_execute(db, sql);
    return db;
}

Database *tables_scratch(Dialect dialect)
{
    return tables_world((DatabaseOptions){.dialect = dialect}, "");
}

static int add_row(void *context, int count, char **values, char **names)
{
    (void)names;
    Text *rows = context;
    for (int i = 0; i < count; i++) {
        text_add(rows, i ? "|" : rows->length ? ";" : "");
        text_add(rows, values[i] ? values[i] : "NULL");
    }
    return 0;
}

const char *tables_query(Database *db, const char *sql)
{
    static Text rows;
    text_truncate(&rows, 0);
    if (sqlite3_exec(db, sql, add_row, &rows, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(db));
    return text_string(&rows);
}

static char folder[] = "/tmp/npcsim-tables-XXXXXX";

int tables_enter_folder(void **state)
{
    (void)state;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int tables_leave_folder(void **state)
{
    (void)state;
    return nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

void tables_write_file(const char *path, const void *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void tables_write_text(const char *path, const char *text)
{
    tables_write_file(path, text, strlen(text));
}
