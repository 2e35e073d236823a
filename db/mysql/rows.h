/* What every write of a row involves: fitting values to columns, and remembering the row. */
#pragma once

#include "db/mysql/table.h"

/* Turns `*value` into what MySQL would store, or fails as its strict mode does. */
void row_fit(Importer *im, const Table *table, const Column *column, Value *value);
/* The value of a column that is left out, or set to DEFAULT. */
Value row_default(Importer *im, const Table *table, const Column *column);

/* Runs a write once. False if it met a duplicate key, or if it failed or was ignored. */
bool row_write(Importer *im, sqlite3_stmt *statement, bool *duplicate);
void row_fail_duplicate(Importer *im, const Table *table, const Value *key);

/* Notes the row as written by the text at `im->now.blame`. A table without a key gives its first
 * column. */
void row_remember(Importer *im, Table *table, const Value *key);
/* Stores the value of a column that now lives elsewhere. */
void row_move_value(Importer *im, const Column *column, const Value *key, const Value *value);

/* `"a" = ? AND "b" = ?` for the table's key. */
const char *row_key_test(Importer *im, const Table *table);
void row_bind_key(sqlite3_stmt *statement, int first, const Table *table, const Value *key);
