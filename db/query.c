#include "db/query.h"

#include "ai/base/alloc.h"

#include <sqlite3.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum { STEPS_BETWEEN_CHECKS = 100, BUSY_NAP_MS = 10 };

typedef struct {
    Database *db;
    QueryRules rules;
    QueryResult *result;
    int64_t deadline_ms;
    size_t kept_bytes;
    bool ours; /* The statement is our own BEGIN or COMMIT. */
    const char *refusal;
} Query;

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int must_stop(void *context)
{
    const Query *query = context;
    return now_ms() >= query->deadline_ms || (query->rules.cancel && *query->rules.cancel);
}

static int wait_for_lock(void *context, int attempts)
{
    (void)attempts;
    sqlite3_sleep(BUSY_NAP_MS);
    return !must_stop(context);
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcasecmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

/* NULL for what is allowed. What a later SQLite adds is refused. */
static const char *refusal_of(int action, const char *first, const char *second)
{
    static const char *const harmless_pragmas[] = {"table_info",      "table_xinfo", "table_list",
                                                   "index_list",      "index_info",  "index_xinfo",
                                                   "integrity_check", "quick_check", NULL};
    static const char *const harmful_functions[] = {"load_extension", "fts3_tokenizer", NULL};
    static const bool allowed[] = {
        [SQLITE_SELECT] = true,       [SQLITE_READ] = true,        [SQLITE_RECURSIVE] = true,
        [SQLITE_INSERT] = true,       [SQLITE_UPDATE] = true,      [SQLITE_DELETE] = true,
        [SQLITE_CREATE_TABLE] = true, [SQLITE_CREATE_VIEW] = true, [SQLITE_CREATE_INDEX] = true,
        [SQLITE_DROP_TABLE] = true,   [SQLITE_DROP_VIEW] = true,   [SQLITE_DROP_INDEX] = true,
        [SQLITE_ALTER_TABLE] = true,  [SQLITE_REINDEX] = true,
    };
    switch (action) {
    case SQLITE_FUNCTION:
        return is_among(second, harmful_functions) ? "extensions cannot be loaded" : NULL;
    case SQLITE_PRAGMA:
        return is_among(first, harmless_pragmas) ? NULL : "that PRAGMA is not allowed here";
    case SQLITE_ATTACH:
    case SQLITE_DETACH:
        return "other files cannot be attached";
    case SQLITE_TRANSACTION:
    case SQLITE_SAVEPOINT:
        return "each line is already one transaction; separate its statements with ';'";
    default:
        return (size_t)action < COUNT_OF(allowed) && allowed[action]
                   ? NULL
                   : "that kind of statement is not allowed here";
    }
}

static int authorize(void *context, int action, const char *first, const char *second,
                     const char *schema, const char *trigger)
{
    (void)schema;
    (void)trigger;
    Query *query = context;
    const char *refusal = query->ours ? NULL : refusal_of(action, first, second);
    if (refusal)
        query->refusal = refusal;
    return refusal ? SQLITE_DENY : SQLITE_OK;
}

static int run_ours(Query *query, const char *sql)
{
    query->ours = true;
    int code = sqlite3_exec(query->db, sql, NULL, NULL, NULL);
    query->ours = false;
    return code;
}

static void keep_cell(Query *query, const char *value)
{
    query->kept_bytes += strlen(value) + 1;
    ARRAY_PUSH(query->result->cells, arena_string(&query->result->arena, value));
}

static void keep_row(Query *query, sqlite3_stmt *statement)
{
    QueryResult *result = query->result;
    if (++result->row_count > QUERY_MAX_ROWS || query->kept_bytes > QUERY_MAX_RESULT_BYTES)
        return;
    for (int i = 0; i < (int)result->column_count; i++) {
        bool is_blob = sqlite3_column_type(statement, i) == SQLITE_BLOB;
        const char *value = is_blob ? "(blob)" : (const char *)sqlite3_column_text(statement, i);
        keep_cell(query, value ? value : "NULL");
    }
}

static void keep_names(Query *query, sqlite3_stmt *statement)
{
    QueryResult *result = query->result;
    arena_free(&result->arena);
    result->column_count = (uint32_t)sqlite3_column_count(statement);
    result->cells.count = 0;
    result->row_count = 0;
    query->kept_bytes = 0;
    for (int i = 0; i < (int)result->column_count; i++) {
        const char *name = sqlite3_column_name(statement, i);
        keep_cell(query, name ? name : "");
    }
}

static int run_statement(Query *query, sqlite3_stmt *statement)
{
    int code = SQLITE_OK;
    if (!sqlite3_stmt_readonly(statement) && !query->result->wrote) {
        query->result->wrote = true;
        code = query->rules.may_write ? run_ours(query, "BEGIN IMMEDIATE") : SQLITE_READONLY;
    }
    if (code != SQLITE_OK)
        return code;
    if (sqlite3_column_count(statement) > 0)
        keep_names(query, statement);
    while ((code = sqlite3_step(statement)) == SQLITE_ROW)
        keep_row(query, statement);
    return code == SQLITE_DONE ? SQLITE_OK : code;
}

static int run_statements(Query *query, const char *sql)
{
    int code = SQLITE_OK;
    while (code == SQLITE_OK && *sql) {
        sqlite3_stmt *statement = NULL;
        code = sqlite3_prepare_v2(query->db, sql, -1, &statement, &sql);
        if (statement)
            code = run_statement(query, statement);
        sqlite3_finalize(statement);
    }
    return code == SQLITE_OK && query->result->wrote ? run_ours(query, "COMMIT") : code;
}

/* Most users come from MySQL, and SQLite's own words do not tell them what to write. */
static void add_advice(Text *error, const char *message, const char *sql)
{
    const char *start = sql + strspn(sql, " \t");
    if (strncmp(message, "no such column", strlen("no such column")) == 0 && strchr(sql, '"'))
        text_add(error, " (in SQLite a text takes 'single quotes')");
    else if (strncasecmp(start, "show ", strlen("show ")) == 0 ||
             strncasecmp(start, "desc", strlen("desc")) == 0)
        text_add(error,
                 " (in SQLite, ask SELECT name FROM sqlite_schema for the tables, and SELECT "
                 "name FROM pragma_table_info('TABLE') for the columns)");
    else if (strncasecmp(start, "set ", strlen("set ")) == 0)
        text_add(error, " (this is SQLite; `npcsim import` takes MySQL, also while a server runs)");
}

static void explain_failure(const Query *query, const char *sql, int code, Text *error)
{
    if (query->refusal)
        text_add(error, query->refusal);
    else if (code == SQLITE_INTERRUPT)
        text_printf(error, "stopped at the limit of %g s", query->rules.limit_ms / 1000.0);
    else if (code == SQLITE_BUSY)
        text_add(error, "the database is locked by another program");
    else
        text_add(error, sqlite3_errmsg(query->db));
    if (code == SQLITE_ERROR && !query->refusal)
        add_advice(error, sqlite3_errmsg(query->db), sql);
}

/* What a query changes on the connection, to be put back. */
typedef struct {
    int busy_ms;
    int longest_value;
    int longest_pattern;
    int64_t heap_limit;
} Settings;

static Settings restrain(Query *query)
{
    Database *db = query->db;
    /* Sorting in memory keeps a query from writing files, and the heap limit bounds it. */
    sqlite3_exec(db, "PRAGMA temp_store = MEMORY", NULL, NULL, NULL);
    Settings before = {
        .busy_ms = (int)database_query_integer(db, "PRAGMA busy_timeout", 0),
        .longest_value = sqlite3_limit(db, SQLITE_LIMIT_LENGTH, QUERY_MAX_VALUE_BYTES),
        /* SQLite cannot be stopped within one LIKE, which costs the product of its two lengths. */
        .longest_pattern =
            sqlite3_limit(db, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, QUERY_MAX_PATTERN_BYTES),
        .heap_limit =
            sqlite3_hard_heap_limit64(sqlite3_memory_used() + ((int64_t)QUERY_MAX_MEMORY_MB << 20)),
    };
    sqlite3_set_authorizer(db, authorize, query);
    sqlite3_progress_handler(db, STEPS_BETWEEN_CHECKS, must_stop, query);
    sqlite3_busy_handler(db, wait_for_lock, query);
    return before;
}

static void release(Database *db, Settings before)
{
    sqlite3_set_authorizer(db, NULL, NULL);
    sqlite3_progress_handler(db, 0, NULL, NULL);
    sqlite3_busy_timeout(db, before.busy_ms);
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, before.longest_value);
    sqlite3_limit(db, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, before.longest_pattern);
    sqlite3_hard_heap_limit64(before.heap_limit);
    sqlite3_soft_heap_limit64(before.heap_limit); /* The hard limit had lowered it. */
    if (!sqlite3_get_autocommit(db))
        sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
}

QueryStatus query_run(Database *db, const char *sql, QueryRules rules, QueryResult *result,
                      Text *error)
{
    Query query = {
        .db = db, .rules = rules, .result = result, .deadline_ms = now_ms() + rules.limit_ms};
    int64_t changes_before = sqlite3_total_changes64(db);
    Settings before = restrain(&query);
    int code = run_statements(&query, sql);
    bool needs_writing = result->wrote && !rules.may_write;
    if (code != SQLITE_OK && !needs_writing)
        explain_failure(&query, sql, code, error);
    release(db, before);
    result->changed_rows = sqlite3_total_changes64(db) - changes_before;
    if (needs_writing)
        return QUERY_NEEDS_WRITING;
    return code == SQLITE_OK ? QUERY_DONE : QUERY_FAILED;
}

void query_result_free(QueryResult *result)
{
    ARRAY_FREE(result->cells);
    arena_free(&result->arena);
    *result = (QueryResult){0};
}
