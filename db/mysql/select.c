#include "db/mysql/select.h"

#include "db/mysql/expression.h"

#include <strings.h>

#define AFTER_COLUMNS "FROM WHERE GROUP HAVING ORDER LIMIT UNION ON"

bool select_is_next(const Importer *im)
{
    Lexer ahead = im->lexer;
    int open = 0;
    for (; token_is(&ahead.token, "(") && open < IMPORT_MAX_NESTING; open++)
        lexer_next(&ahead);
    if (!token_is(&ahead.token, "SELECT"))
        return false;
    /* In ((SELECT 1), 2) and ((SELECT 1) + 1) the subquery is only a part of something else. */
    for (int depth = 0; open && ahead.token.kind != TOKEN_END; lexer_next(&ahead)) {
        depth += token_is(&ahead.token, "(") - token_is(&ahead.token, ")");
        if (depth < 0) {
            lexer_next(&ahead);
            return ahead.token.kind != TOKEN_SYMBOL || token_is(&ahead.token, ")");
        }
    }
    return true;
}

static const char *parse_alias(Importer *im, const char *fallback)
{
    bool marked = parser_accept(im, "AS");
    if (parser_at_kind(im, TOKEN_STRING))
        return expression_parse_primary(im).value.text;
    return marked || parser_at_name(im) ? parser_name(im, "an alias") : fallback;
}

static const char *parse_derived_table(Importer *im)
{
    Query query = select_parse(im, NULL);
    parser_expect(im, ")");
    const ScopeTable *added = scope_add(im, query.columns, parse_alias(im, "(subquery)"));
    return importer_format(im, "(%s) AS %s", query.sql, added->alias);
}

static const char *parse_one_table(Importer *im)
{
    if (parser_accept(im, "(")) {
        if (select_is_next(im))
            return parse_derived_table(im);
        const char *inside = select_parse_tables(im);
        parser_expect(im, ")");
        return importer_format(im, "(%s)", inside);
    }
    Table *table = table_parse_name(im);
    if (!table->kept) {
        table->skipped++;
        importer_skip(im, "it reads %s, which npcsim does not keep", table->name);
        return "";
    }
    const ScopeTable *added = scope_add(im, table, parse_alias(im, table->name));
    while (parser_accept_any(im, "USE FORCE IGNORE")) {
        parser_skip_to(im, "(");
        parser_expect(im, "(");
        parser_skip_to(im, "");
        parser_expect(im, ")");
    }
    return importer_format(im, "%s AS %s", table->sql, added->alias);
}

static const char *parse_using(Importer *im)
{
    Scope *scope = im->now.scope;
    Operands tests = {0};
    parser_expect(im, "(");
    do {
        const char *name = parser_name(im, "a column's name");
        Reference left = {0};
        Reference right = {0};
        for (uint32_t i = 0; i < scope->count; i++) {
            Reference *side = i + 1 == scope->count ? &right : &left;
            if (!side->column)
                *side = (Reference){&scope->tables[i], table_column(scope->tables[i].table, name)};
        }
        if (!left.column || !right.column)
            importer_fail(im, "USING needs the column %s on both sides", name);
        scope_bind(im, &scope->shared,
                   (Binding){.name = name, .column = right.column, .owner = right.owner});
        ARRAY_PUSH(tests, operand_compare(im, "=", scope_read(im, left), scope_read(im, right)));
    } while (parser_accept(im, ","));
    parser_expect(im, ")");
    const char *sql = operand_join(im, "AND", tests.items, tests.count).sql;
    ARRAY_FREE(tests);
    return sql;
}

const char *select_parse_tables(Importer *im)
{
    if (!parser_descend(im))
        return "";
    Text sql = {0};
    text_add(&sql, parse_one_table(im));
    while (parser_at_any(im, ", JOIN INNER CROSS STRAIGHT_JOIN LEFT RIGHT")) {
        const char *side = parser_at(im, "LEFT") ? " LEFT" : parser_at(im, "RIGHT") ? " RIGHT" : "";
        if (!parser_accept_any(im, ", STRAIGHT_JOIN")) {
            while (parser_accept_any(im, "INNER CROSS LEFT RIGHT OUTER"))
                continue;
            parser_expect(im, "JOIN");
        }
        text_printf(&sql, "%s JOIN %s", side, parse_one_table(im));
        Token next = parser_peek(im);
        if (!token_is(&next, "DUPLICATE") && parser_accept(im, "ON"))
            text_printf(&sql, " ON %s", expression_parse_condition(im));
        else if (parser_accept(im, "USING"))
            text_printf(&sql, " ON %s", parse_using(im));
    }
    im->now.depth--;
    return importer_take(im, &sql);
}

const char *select_parse_where(Importer *im)
{
    return parser_accept(im, "WHERE")
               ? importer_format(im, " WHERE %s", expression_parse_condition(im))
               : "";
}

/* ORDER BY, GROUP BY or PARTITION BY. */
static const char *parse_by(Importer *im, const char *word)
{
    if (!parser_accept(im, word))
        return "";
    parser_expect(im, "BY");
    Text sql = {0};
    text_printf(&sql, " %s BY", word);
    do {
        bool position = parser_at_kind(im, TOKEN_NUMBER);
        Operand key = expression_parse(im);
        /* SQLite would take any other whole constant for a position too. */
        text_printf(&sql, " %s", key.sql || position ? operand_sql(im, key) : "NULL");
        text_add(&sql, parser_at(im, "DESC") ? " DESC" : "");
        parser_accept_any(im, "ASC DESC");
        text_add(&sql, parser_at(im, ",") ? "," : "");
    } while (parser_accept(im, ","));
    return importer_take(im, &sql);
}

const char *select_parse_order(Importer *im)
{
    return parse_by(im, "ORDER");
}

static long long parse_count(Importer *im)
{
    if (!parser_at_kind(im, TOKEN_NUMBER))
        parser_fail_expecting(im, "a number");
    Value count = value_round(expression_parse_primary(im).value);
    return count.integer < 0 ? INT64_MAX : count.integer;
}

const char *select_parse_limit(Importer *im)
{
    if (!parser_accept(im, "LIMIT"))
        return "";
    long long count = parse_count(im);
    long long offset = parser_accept(im, "OFFSET") ? parse_count(im) : 0;
    if (parser_accept(im, ",")) {
        offset = count;
        count = parse_count(im);
    }
    return importer_format(im, " LIMIT %lld OFFSET %lld", count, offset);
}

const char *select_parse_window(Importer *im)
{
    parser_expect(im, "(");
    const char *partition = parse_by(im, "PARTITION");
    const char *order = select_parse_order(im);
    parser_expect(im, ")");
    return importer_format(im, "%s%s", partition, order);
}

typedef struct {
    Text sql;
    ARRAY(Column) columns;
    const Binding *aliases;
} Outputs;

static void add_output(Importer *im, Outputs *outputs, const char *name, Operand value)
{
    if (value.value.type == TYPE_HEX)
        value = operand_number(im, value);
    Column column = {.name = name,
                     .sql = importer_format(im, "c%u", outputs->columns.count),
                     .index = (int)outputs->columns.count,
                     .is_copy = value.column && strcasecmp(value.column->name, name) == 0,
                     .declared = value.column ? value.column->declared : NULL,
                     .like = value_like(value.value)};
    text_printf(&outputs->sql, "%s%s AS %s", outputs->columns.count ? ", " : "",
                operand_sql(im, value), column.sql);
    ARRAY_PUSH(outputs->columns, column);
    if (outputs->columns.count > TABLE_MAX_COLUMNS)
        importer_fail(im, "the SELECT has more than %d columns", TABLE_MAX_COLUMNS);
}

static bool is_shared(const Scope *scope, const ScopeTable *owner, const Column *column)
{
    const Binding *shared = scope->shared;
    while (shared && (shared->owner != owner || shared->column != column))
        shared = shared->earlier;
    return shared;
}

/* `*` or `table.*` */
static bool parse_star(Importer *im, Outputs *outputs)
{
    Lexer start = im->lexer;
    const char *table = NULL;
    Token next = parser_peek(im);
    if (parser_at_name(im) && token_is(&next, ".")) {
        table = parser_name(im, "a table's name");
        parser_advance(im);
    }
    if (!parser_accept(im, "*")) {
        parser_seek(im, start);
        return false;
    }
    const Scope *scope = im->now.scope;
    if (table ? !scope_find_table(scope, table) : !scope->count)
        importer_fail(im, "* names no table of this SELECT");
    for (const ScopeTable *owner = scope->tables; owner < scope->tables + scope->count; owner++) {
        ARRAY_EACH (column, owner->table->columns) {
            if (table ? strcasecmp(table, owner->name) == 0 : !is_shared(scope, owner, column))
                add_output(im, outputs, column->name, scope_read(im, (Reference){owner, column}));
        }
    }
    return true;
}

static void parse_outputs(Importer *im, Outputs *outputs)
{
    do {
        if (parse_star(im, outputs))
            continue;
        Operand value = expression_parse(im);
        const char *alias = parse_alias(im, NULL);
        if (alias)
            scope_bind(im, &outputs->aliases, (Binding){.name = alias, .value = value});
        add_output(im, outputs, alias ? alias : value.column ? value.column->name : "", value);
    } while (parser_accept(im, ","));
}

/* FROM is translated first, since it gives the names before it their meaning and types. */
static const char *parse_outputs_and_tables(Importer *im, Outputs *outputs)
{
    Lexer first_output = im->lexer;
    parser_skip_to(im, AFTER_COLUMNS);
    const char *outputs_end = im->lexer.token.start;
    const char *from = "";
    if (parser_accept(im, "FROM") && !parser_accept(im, "DUAL"))
        from = importer_format(im, " FROM %s", select_parse_tables(im));
    Lexer after = im->lexer;
    parser_seek(im, first_output);
    parse_outputs(im, outputs);
    if (parser_accept(im, "INTO"))
        parser_skip_to(im, AFTER_COLUMNS);
    if (im->lexer.token.start != outputs_end)
        parser_fail_expecting(im, "',' or FROM");
    parser_seek(im, after);
    return from;
}

static Table *make_table(Importer *im, Outputs *outputs)
{
    Table *table = arena_alloc(&im->arena, 1, sizeof *table);
    table->name = "the subquery";
    table->columns.count = outputs->columns.count;
    table->columns.items =
        arena_copy(&im->arena, outputs->columns.items, outputs->columns.count, sizeof(Column));
    im->now.sql_bytes += sizeof *table + outputs->columns.count * sizeof(Column);
    ARRAY_FREE(outputs->columns);
    return table;
}

/* The ORDER BY and LIMIT after the last part of a UNION belong to the whole. */
static Query parse_block(Importer *im, Scope *outer, bool takes_order)
{
    Scope *scope = scope_of_statement(im, outer);
    parser_expect(im, "SELECT");
    const char *distinct = parser_at(im, "DISTINCT") ? "DISTINCT " : "";
    parser_accept_any(im, "DISTINCT ALL");
    Outputs outputs = {0};
    const char *from = parse_outputs_and_tables(im, &outputs);
    Text sql = {0};
    text_printf(&sql, "SELECT %s%s%s", distinct, importer_take(im, &outputs.sql), from);
    text_add(&sql, select_parse_where(im));
    scope->outputs = outputs.aliases;
    text_add(&sql, parse_by(im, "GROUP"));
    if (parser_accept(im, "HAVING"))
        text_printf(&sql, " HAVING %s", expression_parse_condition(im));
    if (takes_order) {
        text_add(&sql, select_parse_order(im));
        text_add(&sql, select_parse_limit(im));
    }
    return (Query){importer_take(im, &sql), make_table(im, &outputs)};
}

static Query parse_part(Importer *im, Scope *outer, bool first)
{
    if (!parser_accept(im, "("))
        return parse_block(im, outer, first);
    Query query = select_parse(im, outer);
    parser_expect(im, ")");
    query.sql = importer_format(im, "SELECT * FROM (%s)", query.sql);
    return query;
}

static void add_union_part(Importer *im, Query *whole, Query part)
{
    if (part.columns->columns.count != whole->columns->columns.count)
        importer_fail(im, "the parts of the UNION differ in their number of columns");
    for (uint32_t i = 0; i < part.columns->columns.count && !im->now.stopped; i++) {
        Value *like = &whole->columns->columns.items[i].like;
        Operand both[] = {operand_of("", *like),
                          operand_of("", part.columns->columns.items[i].like)};
        *like = operand_unify(im, both, 2);
    }
}

Query select_parse(Importer *im, Scope *outer)
{
    Outputs none = {0};
    if (!parser_descend(im))
        return (Query){"", make_table(im, &none)};
    Scope *previous = im->now.scope;
    Query query = parse_part(im, outer, true);
    Text sql = {0};
    text_add(&sql, query.sql);
    while (parser_accept(im, "UNION")) {
        text_add(&sql, parser_at(im, "ALL") ? " UNION ALL " : " UNION ");
        parser_accept_any(im, "ALL DISTINCT");
        Query part = parse_part(im, outer, false);
        add_union_part(im, &query, part);
        text_add(&sql, part.sql);
    }
    query.sql = importer_take(im, &sql);
    if (parser_at_any(im, "ORDER LIMIT")) {
        scope_of_statement(im, outer);
        const char *alias = scope_add(im, query.columns, "")->alias;
        const char *order = select_parse_order(im);
        query.sql = importer_format(im, "SELECT * FROM (%s) AS %s%s%s", query.sql, alias, order,
                                    select_parse_limit(im));
    }
    im->now.scope = previous;
    im->now.depth--;
    return query;
}

sqlite3_stmt *select_prepare_snapshot(Importer *im, const char *sql)
{
    return importer_prepare(
        im, importer_format(im, "WITH found AS MATERIALIZED (%s) SELECT * FROM found", sql));
}
