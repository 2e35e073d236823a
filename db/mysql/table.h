/* What the importer knows of a table: read from the world's own schema when first named. */
#pragma once

#include "db/mysql/importer.h"

enum { TABLE_MAX_COLUMNS = 256, TABLE_MAX_KEY = 16, COLUMN_NOT_STORED = -1 };

typedef enum {
    COLUMN_ANY,
    COLUMN_INTEGER,
    COLUMN_FLOAT,
    COLUMN_DOUBLE,
    COLUMN_TEXT,
    COLUMN_CHAR, /* Text that loses its trailing spaces. */
    COLUMN_TIME,
} ColumnKind;

typedef struct Column {
    const char *name;
    const char *sql;      /* The name, quoted. */
    const char *declared; /* The type. */
    int index;            /* In a row, or COLUMN_NOT_STORED for a column of another version. */
    ColumnKind kind;
    Value like; /* The type that reading it gives. */
    int64_t min;
    int64_t max; /* For text, in characters. */
    bool nullable;
    bool has_default;
    bool is_copy; /* A query's output that is a column of the same name, unchanged. */
    Value fallback;
    const char *moved; /* Not stored here: SQL that puts $VALUE where the row $KEY now keeps it. */
} Column;

typedef ARRAY(const Column *) ColumnList;

struct Table {
    const char *name;
    const char *sql;
    bool kept;
    bool temporary;
    bool in_dump; /* The current file wrote to it beyond ORIGIN_MAX_ROWS. */
    uint64_t skipped;
    ARRAY(Column) columns;
    ColumnList others; /* Columns of other versions that have been met. */
    ColumnList order;  /* From CREATE TABLE, for an INSERT that names no columns. */
    const Column *key[TABLE_MAX_KEY];
    int key_count;         /* At least 1: a table without a key has its rowid here. */
    const Column *counter; /* The AUTO_INCREMENT column. */
    int64_t next_id;       /* 0 until it is needed. */
    sqlite3_stmt *insert;
    sqlite3_stmt *replace;
};

/* Never NULL: see `kept`. */
Table *table_find(Importer *im, const char *name);
Table *table_parse_name(Importer *im);
/* Call it after the table is made or dropped. */
void table_reload(Importer *im, Table *table);
void table_release(Table *table);

static inline bool table_has_key(const Table *table)
{
    return table->key[0]->index != COLUMN_NOT_STORED;
}

/* By today's name only; NULL if there is none. */
const Column *table_column(const Table *table, const char *name);
/* Registers a column whose values are left out or moved. */
const Column *table_add_other(Importer *im, Table *table, const char *name, const char *moved);
/* Sets a column's kind and limits from a type such as "SMALLINT UNSIGNED". */
void column_set_type(Column *column, const char *declared);
