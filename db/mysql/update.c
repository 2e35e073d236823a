/* UPDATE and DELETE. A query finds the rows, and then each is changed by its key: that gives
   MySQL's joins, ORDER BY, LIMIT and checks of each value, none of which SQLite's own have. */
#include "db/mysql/assign.h"
#include "db/mysql/rows.h"
#include "db/mysql/select.h"
#include "db/mysql/statements.h"

/* The FROM and WHERE of the query. ORDER BY and LIMIT go in a subquery, so that new values are
   computed in that order and only for those rows. */
static const char *parse_filter(Importer *im, const char *tables)
{
    const char *where = select_parse_where(im);
    const char *order = select_parse_order(im);
    const char *limit = select_parse_limit(im);
    parser_expect_end(im);
    if (im->now.stopped)
        return "";
    im->now.blame = im->now.text.start;
    if (!*order && !*limit)
        return importer_format(im, "%s%s", tables, where);
    const ScopeTable *only = im->now.scope->tables;
    if (im->now.scope->count > 1 || !only->table->kept) {
        importer_fail(im, "ORDER BY and LIMIT cannot be used with a join");
        return "";
    }
    return importer_format(
        im, "(SELECT *%s FROM %s%s%s%s) AS %s",
        table_has_key(only->table) ? "" : ", rowid AS rowid", tables, where,
        *order ? order : importer_format(im, " ORDER BY %s", assign_key_outputs(im, only)),
        *limit ? limit : " LIMIT -1 OFFSET 0", only->alias);
}

/* A row that a join matches twice is still changed once. */
static sqlite3_stmt *find_rows(Importer *im, const ScopeTable *owner, const char *outputs,
                               const char *filter)
{
    const char *key = assign_key_outputs(im, owner);
    bool joined = im->now.scope->count > 1;
    return select_prepare_snapshot(im, importer_format(im, "SELECT %s%s FROM %s%s%s", key, outputs,
                                                       filter, joined ? " GROUP BY " : "",
                                                       joined ? key : ""));
}

/* A statement on one table that is not kept needs no note of its own, and no parsing. */
static bool is_plainly_skipped(Importer *im, const char *after_tables)
{
    Lexer start = im->lexer;
    Table *table = parser_at_name(im) ? table_parse_name(im) : NULL;
    bool alone = parser_at_kind(im, TOKEN_END) || parser_at_any(im, after_tables);
    parser_seek(im, start);
    if (!table || !alone || statement_keeps(im, table))
        return false;
    statement_pass_over(im);
    return true;
}

void statement_update(Importer *im)
{
    statement_start_write(im);
    if (is_plainly_skipped(im, "SET"))
        return;
    Scope *scope = scope_of_statement(im, NULL);
    const char *tables = select_parse_tables(im);
    parser_expect(im, "SET");
    Change changes[SCOPE_MAX_TABLES] = {0};
    assign_parse(im, changes);
    if (im->options.stand_ins && scope->count == 1 &&
        strcmp(scope->tables[0].table->name, "creature_template") == 0)
        im->now.stand_in_key = scope->tables[0].table->key[0];
    const char *filter = parse_filter(im, tables);

    /* Every table's rows are found before any is changed. */
    bool found[SCOPE_MAX_TABLES] = {0};
    for (uint32_t i = 0; i < scope->count; i++) {
        if (changes[i].table)
            assign_prepare(im, &changes[i],
                           find_rows(im, changes[i].owner, changes[i].outputs, filter));
        found[i] = importer_step(im, changes[i].rows);
    }
    for (uint32_t i = 0; i < scope->count; i++) {
        for (; found[i]; found[i] = importer_step(im, changes[i].rows))
            assign_apply_row(im, &changes[i]);
        assign_free(&changes[i]);
    }
}

/* `rows` is at its first row. */
static void delete_rows(Importer *im, const Table *table, sqlite3_stmt *rows)
{
    sqlite3_stmt *remove = importer_prepare(
        im, importer_format(im, "DELETE FROM %s WHERE %s", table->sql, row_key_test(im, table)));
    for (bool more = remove; more; more = importer_step(im, rows)) {
        Value key[TABLE_MAX_KEY];
        assign_read_key(table, rows, key);
        row_bind_key(remove, 1, table, key);
        importer_step(im, remove);
        sqlite3_reset(remove);
        im->file.counts.deleted += table->temporary ? 0 : (uint64_t)sqlite3_changes(im->db);
    }
    sqlite3_finalize(remove);
}

typedef ARRAY(const char *) Targets;

/* `DELETE a, b FROM ...`, or `DELETE FROM a, b USING ...`, or else none. */
static void parse_targets(Importer *im, Targets *targets)
{
    bool from_first = parser_accept(im, "FROM");
    Lexer start = im->lexer;
    do
        ARRAY_PUSH(*targets, parser_last_name(im, "a table's name"));
    while (parser_accept(im, ",") && targets->count < SCOPE_MAX_TABLES);
    if (!from_first) {
        parser_expect(im, "FROM");
    } else if (!parser_accept(im, "USING")) {
        targets->count = 0;
        parser_seek(im, start);
    }
}

static void delete_from(Importer *im, Targets targets, const char *filter)
{
    const ScopeTable *owners[SCOPE_MAX_TABLES] = {0};
    sqlite3_stmt *rows[SCOPE_MAX_TABLES] = {0};
    bool found[SCOPE_MAX_TABLES] = {0};
    for (uint32_t i = 0; i < targets.count; i++) {
        owners[i] = scope_find_table(im->now.scope, targets.items[i]);
        if (!owners[i] || !owners[i]->table->kept)
            importer_fail(im, "%s is not among the tables after FROM", targets.items[i]);
        else
            rows[i] = find_rows(im, owners[i], "", filter);
        found[i] = importer_step(im, rows[i]);
    }
    for (uint32_t i = 0; i < targets.count; i++) {
        if (found[i] && owners[i])
            delete_rows(im, owners[i]->table, rows[i]);
        sqlite3_finalize(rows[i]);
    }
}

void statement_delete(Importer *im)
{
    statement_start_write(im);
    im->now.strict = false; /* MariaDB only warns of text used as a number here. */
    Targets targets = {0};
    parse_targets(im, &targets);
    if (!is_plainly_skipped(im, "WHERE ORDER LIMIT")) {
        Scope *scope = scope_of_statement(im, NULL);
        const char *tables = select_parse_tables(im);
        bool plain = !targets.count && !im->now.stopped;
        if (plain && (scope->count > 1 || !scope->tables[0].table->kept))
            importer_fail(im, "DELETE with a join must name the tables to delete from");
        else if (plain && parser_at_kind(im, TOKEN_END))
            statement_empty_table(im, scope->tables[0].table);
        else if (plain)
            ARRAY_PUSH(targets, scope->tables[0].name);
        delete_from(im, targets, parse_filter(im, tables));
    }
    ARRAY_FREE(targets);
}
