/* The SET list of UPDATE and of ON DUPLICATE KEY UPDATE, and its effect on one row. */
#pragma once

#include "db/mysql/scope.h"

typedef struct {
    const Column *column;
    Value like;
} Assignment;

/* All that is assigned to one table. Zero it, parse, prepare, then apply to each row. */
typedef struct {
    const ScopeTable *owner; /* These two are valid only until the statement's arena is emptied. */
    const char *outputs;     /* SQL for the new values, each after a comma. */
    Table *table;
    ARRAY(Assignment) assignments;
    sqlite3_stmt *rows; /* Yields the key, then the new values. */
    sqlite3_stmt *write;
} Change;

/* `changes` has an element for each table of the current scope. */
void assign_parse(Importer *im, Change *changes);
/* SQL for the key's columns. */
const char *assign_key_outputs(Importer *im, const ScopeTable *owner);
/* Reads the key from the first columns of the query's current row. */
void assign_read_key(const Table *table, sqlite3_stmt *rows, Value *key);

/* Takes over `rows`. */
void assign_prepare(Importer *im, Change *change, sqlite3_stmt *rows);
void assign_apply_row(Importer *im, Change *change);
void assign_free(Change *change);
