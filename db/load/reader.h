/* Reads a table into structs, as a list of columns describes it. Tables may have been edited by
   hand, so each value is checked, and a row with a bad one is reported and passed over. */
#pragma once

#include "ai/base/alloc.h"
#include "ai/content/content.h"
#include "db/database.h"

#include <stddef.h>

typedef struct Loader {
    Database *db;
    Content *content;
    Text *error;
    bool failed; /* From then on every table reads as empty. */
} Loader;

typedef enum {
    COLUMN_BOOL,
    COLUMN_U8,
    COLUMN_U16,
    COLUMN_U32,
    COLUMN_I16,
    COLUMN_I32,
    COLUMN_FLOAT,
    COLUMN_TEXT, /* Copied into the snapshot's arena. NULL is "". */
} ColumnType;

enum { ONLY_TRINITY = 1 << DIALECT_TRINITY, ONLY_AZEROTH = 1 << DIALECT_AZEROTH };

typedef struct Column {
    const char *name;
    const char *sql; /* An expression to read in its place. */
    size_t offset;
    ColumnType type;
    uint8_t only;      /* The dialects that have it; 0 is all. Elsewhere the member is zeroed. */
    bool key;          /* Names the row in messages. */
    bool entry;        /* Is Problem.entry; by default the first column is. */
    bool nullable;     /* NULL gives 0, or NaN for a float. */
    float least, most; /* Narrow the type's own range, if `most` is not 0. */
} Column;

#define COLUMN_TYPE_OF(value) \
    _Generic((value), bool: COLUMN_BOOL, uint8_t: COLUMN_U8, uint16_t: COLUMN_U16,             \
        uint32_t: COLUMN_U32, int16_t: COLUMN_I16, int32_t: COLUMN_I32, float: COLUMN_FLOAT,   \
        const char *: COLUMN_TEXT)

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and members. */
/* A column that is read into a member of the struct ROW, which the caller defines. The arguments
   after the member are the column's name, then any other fields of Column. */
#define COLUMN(member, ...)                                                          \
    {                                                                                \
        .offset = offsetof(ROW, member), .type = COLUMN_TYPE_OF(((ROW *)0)->member), \
        .name = __VA_ARGS__                                                          \
    }
#define COORDINATE(member, name) \
    COLUMN(member, name, .least = -MAP_HALF_SIZE, .most = MAP_HALF_SIZE)
#define PLACE_COLUMNS(at) \
    COORDINATE(at.x, "position_x"), COORDINATE(at.y, "position_y"), COORDINATE(at.z, "position_z")
#define COLUMNS(...)                                     \
    .row_size = sizeof(ROW), .columns = (const Column[]) \
    {                                                    \
        __VA_ARGS__,                                     \
        {                                                \
            0                                            \
        }                                                \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct Table {
    const char *name;
    const char *where; /* NULL for every row. */
    const char *order; /* NULL for the key columns, which cost no sort if they are the table's. */
    size_t row_size;
    const Column *columns; /* Ends with one that has no name. */
} Table;

enum { MOST_COLUMNS = 64 };

typedef struct Reader {
    Loader *loader;
    const Table *table;
    struct sqlite3_stmt *query;
    const Column *columns[MOST_COLUMNS]; /* Those of this dialect. */
    int column_count;
    uint64_t hash; /* Of the present row's values. */
    TableFingerprint fingerprint;
} Reader;

Reader reader_open(Loader *loader, const Table *table);
/* Fills `row` with the next good row. At the end it records the table's fingerprint, releases the
   query and returns false, so a loop must run to the end. */
bool reader_next(Reader *reader, void *row);

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `reader` is being declared. */
#define EACH_ROW(reader, loader, table, row) \
    for (Reader reader = reader_open(loader, table); reader_next(&(reader), row);)

/* For a table whose rows need nothing more. */
#define READ_ALL(loader, table, array)           \
    do {                                         \
        __typeof__(*(array).items) row_;         \
        EACH_ROW (reader_, loader, table, &row_) \
            ARRAY_PUSH(array, row_);             \
    } while (0)

/* Records a problem with the present row. `code` is one of `npcsim check`, or NULL. */
void reader_report(const Reader *reader, ProblemKind kind, const char *code, const char *format,
                   ...) PRINTF_LIKE(4, 5);

/* The index of `word`, the present row's `column`, in a list that ends with NULL. Case is ignored.
   If it is not there, rejects the row and returns -1. */
int reader_choose(const Reader *reader, const char *column, const char *word,
                  const char *const *choices);

/* Passes `owner` on: the row that the present one adds to. If it is NULL, reports that `table` has
   no row `id`. */
void *reader_owner(const Reader *reader, void *owner, const char *table, uint32_t id);
