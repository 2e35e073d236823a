/* The tables that a statement or subquery reads, and what a column's name means there. */
#pragma once

#include "db/mysql/operand.h"

enum { SCOPE_MAX_TABLES = 32 };

typedef struct {
    const char *name;  /* As the patch calls it. */
    const char *alias; /* In the translated SQL. */
    Table *table;
} ScopeTable;

/* A name that stands for an expression: a column that SET has changed, or an alias in SELECT. */
typedef struct Binding {
    const struct Binding *earlier;
    const char *name;
    const ScopeTable *owner;
    const Column *column;
    Operand value;
} Binding;

struct Scope {
    Scope *outer;
    ScopeTable tables[SCOPE_MAX_TABLES];
    uint32_t count;
    const Binding *assigned;
    const Binding *outputs;
    const Binding *shared;   /* The columns of USING. */
    const Binding *selected; /* In INSERT ... SELECT: its outputs, by the column that each fills. */
    const Column *being_moved; /* Reads as 0. */
    const char *inserted;      /* In ON DUPLICATE KEY UPDATE: the new row's alias, or "". */
};

typedef struct {
    const ScopeTable *owner;
    const Column *column;
} Reference;

/* The values of an INSERT's row so far, which those after them may use. */
typedef struct NewRow {
    const Column *const *columns;
    const Value *values;
    uint32_t count;
} NewRow;

/* Both set `im->now.scope`; the caller restores it. */
Scope *scope_of_statement(Importer *im, Scope *outer);
const ScopeTable *scope_add(Importer *im, Table *table, const char *name);
void scope_bind(Importer *im, const Binding **list, Binding binding);

const ScopeTable *scope_find_table(const Scope *scope, const char *name);
bool scope_has_rows(const Scope *scope);

/* Parses `column`, `table.column` or `database.table.column`. No column if it failed. */
Reference scope_parse_reference(Importer *im);
Operand scope_parse_column(Importer *im);
Operand scope_read(Importer *im, Reference reference);
/* The inside of VALUES(column). */
Operand scope_parse_inserted(Importer *im);
/* The hidden variable through which VALUES(column) reaches a query. */
const char *scope_inserted_variable(Importer *im, const Column *column);

/* Tells of `left = value` or `left IN (values)`, from which stand-ins learn of templates. */
void scope_note_equal(Importer *im, Operand left, const Operand *values, uint32_t count);
