#include "db/mysql/assign.h"
#include "db/mysql/expression.h"
#include "db/mysql/history.h"
#include "db/mysql/rows.h"
#include "db/mysql/select.h"
#include "db/mysql/stand_ins.h"
#include "db/mysql/statements.h"
#include "db/origin.h"

typedef struct {
    Importer *im;
    Table *table;
    bool replaces;
    bool has_columns;
    ColumnList columns;
    bool started;
    bool made_an_id;
    bool looked_for_update;
    bool updates; /* It has ON DUPLICATE KEY UPDATE. */
    Change update;
    Lexer after_update;
    Value given[TABLE_MAX_COLUMNS]; /* In the order of `columns`. */
    Value row[TABLE_MAX_COLUMNS];   /* In the table's order. */
    Value key[TABLE_MAX_KEY];
} Insert;

static void add_column(Insert *insert, const char *name)
{
    Importer *im = insert->im;
    const Column *column = history_require_column(im, insert->table, name);
    ARRAY_EACH (earlier, insert->columns) {
        if (*earlier == column)
            importer_fail(im, "the column %s is named twice", name);
    }
    if (insert->columns.count == TABLE_MAX_COLUMNS)
        importer_fail(im, "more than %d columns are named", TABLE_MAX_COLUMNS);
    if (!im->now.stopped)
        ARRAY_PUSH(insert->columns, column);
}

static void parse_column(Insert *insert)
{
    Importer *im = insert->im;
    const char *at = im->lexer.token.start;
    const char *name = parser_last_name(im, "a column's name");
    if (im->now.stopped)
        return;
    im->now.blame = at;
    add_column(insert, name);
    insert->has_columns = true;
}

/* Called with the first row, whose length settles what a missing column list means. */
static void start_rows(Insert *insert, uint32_t count)
{
    Importer *im = insert->im;
    if (!insert->has_columns)
        history_layout(im, insert->table, count, &insert->columns);
    if (im->now.stopped)
        return;
    bool named[TABLE_MAX_COLUMNS] = {0};
    ARRAY_EACH (column, insert->columns) {
        if ((*column)->index != COLUMN_NOT_STORED)
            named[(*column)->index] = true;
    }
    ARRAY_EACH (column, insert->table->columns) {
        if (!named[column->index] && count == insert->columns.count)
            insert->row[column->index] = row_default(im, insert->table, column);
    }
    insert->started = true;
}

/* `outputs` are those of INSERT ... SELECT, or NULL. */
static void parse_update(Insert *insert, const Table *outputs)
{
    Importer *im = insert->im;
    insert->looked_for_update = true;
    Scope *scope = scope_of_statement(im, NULL);
    scope->inserted = parser_accept(im, "AS") ? parser_name(im, "an alias") : "";
    insert->updates = parser_accept(im, "ON");
    if (insert->updates) {
        parser_expect(im, "DUPLICATE");
        parser_expect(im, "KEY");
        parser_expect(im, "UPDATE");
        const ScopeTable *owner = scope_add(im, insert->table, insert->table->name);
        for (uint32_t i = 0; outputs && i < outputs->columns.count && i < insert->columns.count;
             i++)
            if (outputs->columns.items[i].is_copy)
                scope_bind(im, &scope->selected,
                           (Binding){.name = outputs->columns.items[i].name,
                                     .column = insert->columns.items[i]});
        assign_parse(im, &insert->update);
        if (insert->update.table)
            assign_prepare(im, &insert->update,
                           select_prepare_snapshot(
                               im, importer_format(im, "SELECT %s%s FROM %s AS %s WHERE %s",
                                                   assign_key_outputs(im, owner),
                                                   insert->update.outputs, insert->table->sql,
                                                   owner->alias, row_key_test(im, insert->table))));
    }
    im->now.scope = NULL;
    insert->after_update = im->lexer;
}

/* Rows are written as they are read, so the clause after them is sought only when one collides. */
static void look_ahead_for_update(Insert *insert)
{
    Lexer position = insert->im->lexer;
    parser_skip_to(insert->im, "ON AS");
    parse_update(insert, NULL);
    parser_seek(insert->im, position);
}

static void update_existing(Insert *insert)
{
    Importer *im = insert->im;
    if (!insert->update.rows)
        return;
    ARRAY_EACH (column, insert->table->columns)
        variables_set(&im->file.variables, scope_inserted_variable(im, column),
                      insert->row[column->index]);
    row_bind_key(insert->update.rows, 1, insert->table, insert->key);
    if (importer_step(im, insert->update.rows))
        assign_apply_row(im, &insert->update);
    sqlite3_reset(insert->update.rows);
}

static bool write_row(Insert *insert, bool replace, bool *duplicate)
{
    Importer *im = insert->im;
    Table *table = insert->table;
    sqlite3_stmt **statement = replace ? &table->replace : &table->insert;
    if (!*statement) {
        Text sql = {0};
        text_printf(&sql, "%s INTO %s VALUES (?", replace ? "REPLACE" : "INSERT", table->sql);
        for (uint32_t i = 1; i < table->columns.count; i++)
            text_add(&sql, ", ?");
        text_add(&sql, ")");
        *statement = importer_prepare(im, importer_take(im, &sql));
    }
    for (int i = 0; i < (int)table->columns.count && *statement; i++)
        value_bind(*statement, i + 1, &insert->row[i]);
    return row_write(im, *statement, duplicate);
}

static void settle_duplicate(Insert *insert)
{
    Importer *im = insert->im;
    if (!insert->looked_for_update)
        look_ahead_for_update(insert);
    if (insert->updates)
        update_existing(insert);
    else if (!im->now.ignore)
        row_fail_duplicate(im, insert->table, insert->key);
}

static void number_row(Insert *insert, Value given)
{
    Importer *im = insert->im;
    Table *table = insert->table;
    if (!table->next_id) {
        const char *sql = importer_format(im, "SELECT max(rowid) + 1 FROM %s", table->sql);
        int64_t after_last = database_query_integer(im->db, sql, 0);
        table->next_id = history_first_id(im, table);
        table->next_id = after_last > table->next_id ? after_last : table->next_id;
    }
    if (given.type != TYPE_NULL)
        row_fit(im, table, table->counter, &given);
    if (given.type == TYPE_NULL || (given.integer == 0 && !im->file.keeps_zero_id)) {
        given = value_integer(table->next_id);
        row_fit(im, table, table->counter, &given);
        if (!insert->made_an_id)
            variables_set(&im->file.variables, "last_insert_id", given);
        insert->made_an_id = true;
    }
    table->next_id = given.integer >= table->next_id ? given.integer + 1 : table->next_id;
    insert->row[table->counter->index] = given;
}

static void fit_row(Insert *insert)
{
    Table *table = insert->table;
    Value id = {0};
    for (uint32_t i = 0; i < insert->columns.count; i++) {
        const Column *column = insert->columns.items[i];
        if (column == table->counter) {
            id = insert->given[i];
            continue;
        }
        row_fit(insert->im, table, column, &insert->given[i]);
        if (column->index != COLUMN_NOT_STORED)
            insert->row[column->index] = insert->given[i];
    }
    if (table->counter)
        number_row(insert, id);
    for (int i = 0; i < table->key_count; i++)
        insert->key[i] = insert->row[table_has_key(table) ? table->key[i]->index : 0];
}

static void insert_row(Insert *insert, uint32_t count)
{
    Importer *im = insert->im;
    Table *table = insert->table;
    if (!insert->started && !im->now.stopped)
        start_rows(insert, count);
    if (count != insert->columns.count)
        importer_fail(im, "the row has %u values for %u columns", count, insert->columns.count);
    if (im->now.stopped)
        return;
    fit_row(insert);
    bool duplicate = false;
    bool replace = stand_in_give_way(im, table, insert->key) || insert->replaces;
    if (!write_row(insert, replace, &duplicate)) {
        if (duplicate)
            settle_duplicate(insert);
        return;
    }
    for (uint32_t i = 0; table->others.count && i < count; i++) {
        if (insert->columns.items[i]->moved)
            row_move_value(im, insert->columns.items[i], insert->key, &insert->given[i]);
    }
    im->file.counts.inserted += !table->temporary;
    if (im->file.rows_written < ORIGIN_MAX_ROWS)
        history_check_ids(im, table, insert->row);
    row_remember(im, table, insert->key);
}

static bool at_symbol(const Lexer *lexer, char symbol)
{
    return lexer->token.kind == TOKEN_SYMBOL && *lexer->token.start == symbol;
}

/* Nearly every value of a dump is a lone literal, which needs no expression parser. */
static bool parse_literal(Importer *im, Value *value)
{
    Lexer ahead = im->lexer;
    bool negative = at_symbol(&ahead, '-');
    if (negative)
        lexer_next(&ahead);
    Token token = ahead.token;
    lexer_next(&ahead);
    if (!at_symbol(&ahead, ',') && !at_symbol(&ahead, ')'))
        return false;
    *value = (Value){0};
    if (token.kind == TOKEN_NUMBER) {
        *value = value_from_digits(token.start, token.length);
    } else if (token.kind == TOKEN_STRING && !negative) {
        value->type = TYPE_TEXT;
        value->text = token_text(&token, &im->arena, &value->length);
    } else if (!token_is(&token, "NULL")) {
        return false;
    }
    if (negative && value->type == TYPE_BITS)
        return false;
    if (negative && value->type == TYPE_INTEGER)
        value->integer = -value->integer;
    else if (negative && value->type != TYPE_NULL)
        value->real = -value->real;
    im->lexer = ahead;
    return true;
}

static Value parse_value(Insert *insert, uint32_t place)
{
    Importer *im = insert->im;
    Value value;
    if (parse_literal(im, &value))
        return value;
    if (!parser_accept(im, "DEFAULT")) {
        im->now.new_row = &(NewRow){insert->columns.items, insert->given,
                                    place < insert->columns.count ? place : 0};
        value = operand_evaluate(im, expression_parse(im));
        im->now.new_row = NULL;
        return value;
    }
    const Table *table = insert->table;
    ColumnList columns = insert->columns.count ? insert->columns : table->order;
    if (place < columns.count)
        return row_default(im, table, columns.items[place]);
    return place < table->columns.count ? row_default(im, table, &table->columns.items[place])
                                        : (Value){0};
}

static void finish_row(Importer *im)
{
    if (im->now.stopped)
        return;
    arena_free(&im->arena);
    im->now.sql_bytes = im->now.operands = 0;
}

static void insert_values(Insert *insert)
{
    Importer *im = insert->im;
    do {
        if (!im->now.stopped)
            im->now.blame = im->lexer.token.start;
        parser_accept(im, "ROW");
        parser_expect(im, "(");
        uint32_t count = 0;
        for (bool more = !at_symbol(&im->lexer, ')'); more && count < TABLE_MAX_COLUMNS; count++) {
            insert->given[count] = parse_value(insert, count);
            more = at_symbol(&im->lexer, ',');
            if (more)
                lexer_next(&im->lexer);
        }
        if (!parser_accept(im, ")"))
            parser_fail_expecting(im, "',' or ')'");
        insert_row(insert, count);
        finish_row(im);
    } while (parser_accept(im, ","));
    if (parser_at(im, "("))
        parser_fail_expecting(im, "',' between two rows");
}

static void insert_set(Insert *insert)
{
    Importer *im = insert->im;
    do {
        parse_column(insert);
        parser_expect(im, "=");
        if (!im->now.stopped)
            insert->given[insert->columns.count - 1] =
                parse_value(insert, insert->columns.count - 1);
    } while (parser_accept(im, ","));
    if (!im->now.stopped)
        im->now.blame = im->now.text.start;
    insert_row(insert, insert->columns.count);
}

static void insert_query(Insert *insert, Query query)
{
    Importer *im = insert->im;
    uint32_t count = query.columns->columns.count;
    if (im->now.stopped)
        return;
    im->now.blame = im->now.text.start;
    if (insert->has_columns && count != insert->columns.count)
        importer_fail(im, "the SELECT gives %u values for %u columns", count,
                      insert->columns.count);
    if (parser_at(im, "ON")) {
        start_rows(insert, count);
        parse_update(insert, query.columns);
    }
    Value likes[TABLE_MAX_COLUMNS];
    for (uint32_t i = 0; i < count; i++)
        likes[i] = query.columns->columns.items[i].like;
    sqlite3_stmt *rows = select_prepare_snapshot(im, query.sql);
    while (importer_step(im, rows)) {
        for (uint32_t i = 0; i < count; i++)
            insert->given[i] = value_from_sqlite(sqlite3_column_value(rows, (int)i), likes[i]);
        insert_row(insert, count);
        finish_row(im);
    }
    sqlite3_finalize(rows);
}

static void parse_columns(Insert *insert)
{
    Importer *im = insert->im;
    if (select_is_next(im) || !parser_accept(im, "(") || parser_accept(im, ")"))
        return;
    do
        parse_column(insert);
    while (parser_accept(im, ","));
    if (!parser_accept(im, ")"))
        parser_fail_expecting(im, "',' or ')'");
}

static void free_insert(Insert *insert)
{
    ARRAY_FREE(insert->columns);
    assign_free(&insert->update);
}

static void run_insert(Importer *im, bool replaces)
{
    statement_start_write(im);
    parser_accept(im, "INTO");
    Insert insert = {.im = im, .table = table_parse_name(im), .replaces = replaces};
    if (!statement_keeps(im, insert.table)) {
        statement_pass_over(im);
        return;
    }
    parse_columns(&insert);
    if (parser_accept_any(im, "VALUES VALUE"))
        insert_values(&insert);
    else if (!insert.has_columns && parser_accept(im, "SET"))
        insert_set(&insert);
    else if (select_is_next(im))
        insert_query(&insert, select_parse(im, NULL));
    else
        parser_fail_expecting(im, "VALUES, SET or SELECT");
    if (insert.updates)
        parser_seek(im, insert.after_update);
    else
        parse_update(&insert, NULL);
    parser_expect_end(im);
    free_insert(&insert);
}

void statement_insert(Importer *im)
{
    run_insert(im, false);
}

void statement_replace(Importer *im)
{
    run_insert(im, true);
}

void statement_insert_query(Importer *im, Table *table, const char *sql, const Table *columns)
{
    Insert insert = {.im = im, .table = table};
    insert_query(&insert, (Query){sql, (Table *)columns});
    free_insert(&insert);
}
