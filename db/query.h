/* SQL typed at a console. It may read and edit the world, and reach nothing else. */
#pragma once

#include "ai/base/arena.h"
#include "ai/base/array.h"
#include "db/database.h"

#include <stdatomic.h>

enum {
    QUERY_LIMIT_MS = 5000,
    QUERY_MAX_ROWS = 1000,
    QUERY_MAX_VALUE_BYTES = 64 * 1024,
    QUERY_MAX_PATTERN_BYTES = 256,
    QUERY_MAX_RESULT_BYTES = 256 * 1024,
    QUERY_MAX_MEMORY_MB = 512,
};

typedef struct {
    uint32_t limit_ms; /* For everything, the wait for another writer included. */
    bool may_write;
    const atomic_bool *cancel; /* Optional; another thread may set it. */
} QueryRules;

typedef struct {
    uint32_t column_count;     /* Of the last statement that yields rows; 0 if none does. */
    ARRAY(const char *) cells; /* The column names, then the rows that were kept. */
    uint64_t row_count;        /* Also those that were not kept. */
    int64_t changed_rows;
    bool wrote;
    Arena arena;
} QueryResult;

typedef enum { QUERY_DONE, QUERY_FAILED, QUERY_NEEDS_WRITING } QueryStatus;

/* Runs the statements as one transaction: unless the status is QUERY_DONE, nothing has changed.
   `result` starts zeroed; the caller frees it whatever the status. */
QueryStatus query_run(Database *db, const char *sql, QueryRules rules, QueryResult *result,
                      Text *error);
void query_result_free(QueryResult *result);
