/* Worlds' tables and throwaway files, for tests of db/. */
#pragma once

#include "db/database.h"

/* An empty world in memory. */
Database *tables_scratch(Dialect dialect);
/* The same, after `sql`. */
Database *tables_world(DatabaseOptions options, const char *sql);
/* Fails the test if SQLite refuses the statements. */
void tables_execute(Database *db, const char *sql);

/* The rows as text, values joined by '|' and rows by ';'. Valid until the next call. */
const char *tables_query(Database *db, const char *sql);

#define assert_rows(db, sql, expected) assert_string_equal(tables_query(db, sql), expected)

/* A group's setup and teardown: the tests between them run in a new, empty working directory. */
int tables_enter_folder(void **state);
int tables_leave_folder(void **state);

void tables_write_file(const char *path, const void *bytes, size_t length);
void tables_write_text(const char *path, const char *text);
