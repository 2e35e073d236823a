/* Translates SELECT, and the clauses that UPDATE and DELETE share with it. */
#pragma once

#include "db/mysql/scope.h"

typedef struct {
    const char *sql;
    Table *columns; /* What it yields. Lives in the statement's arena. */
} Query;

/* Whether a SELECT comes next, perhaps after '('s. */
bool select_is_next(const Importer *im);
/* `outer` is the scope that a correlated subquery can see, or NULL. */
Query select_parse(Importer *im, Scope *outer);

/* Tables and joins, added to the current scope. Skips the statement if one is not kept. */
const char *select_parse_tables(Importer *im);
/* Each returns its clause with a space in front, or "" if it is absent. */
const char *select_parse_where(Importer *im);
const char *select_parse_order(Importer *im);
const char *select_parse_limit(Importer *im);
/* The parentheses after OVER; returns their inside. */
const char *select_parse_window(Importer *im);

/* The query, made to finish before it gives its first row, so that its tables may be written to
   while its rows are read. */
sqlite3_stmt *select_prepare_snapshot(Importer *im, const char *sql);
