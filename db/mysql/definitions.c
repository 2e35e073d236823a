/* CREATE, DROP and their kin. A world's tables never change shape: DROP empties one, and CREATE
   gives the order of its columns. Only a patch's own working tables are really made. */
#include "db/mysql/expression.h"
#include "db/mysql/history.h"
#include "db/mysql/select.h"
#include "db/mysql/statements.h"

#define NOT_COLUMNS "PRIMARY KEY INDEX UNIQUE CONSTRAINT FOREIGN FULLTEXT SPATIAL CHECK"

static void skip_if_exists(Importer *im)
{
    if (parser_accept(im, "IF")) {
        parser_accept(im, "NOT");
        parser_expect(im, "EXISTS");
    }
}

static const Column *column_or_other(Importer *im, Table *table, const char *name)
{
    const Column *column = history_column(im, table, name);
    if (column)
        return column;
    importer_note(im, "npcsim has no column %s.%s; its values are left out", table->name, name);
    return table_add_other(im, table, name, NULL);
}

static void read_column_order(Importer *im, Table *table)
{
    table->order.count = 0;
    parser_expect(im, "(");
    do {
        if (!parser_at_any(im, NOT_COLUMNS))
            ARRAY_PUSH(table->order,
                       column_or_other(im, table, parser_name(im, "a column's name")));
        if (table->order.count > TABLE_MAX_COLUMNS)
            importer_fail(im, "the table has more than %d columns", TABLE_MAX_COLUMNS);
        parser_skip_to(im, ",");
    } while (parser_accept(im, ","));
    parser_expect(im, ")");
    parser_skip_to(im, "AUTO_INCREMENT INSERT");
    if (parser_accept(im, "AUTO_INCREMENT") && parser_accept(im, "=") && table->next_id &&
        parser_at_kind(im, TOKEN_NUMBER))
        table->next_id = (uint32_t)value_round(expression_parse_primary(im).value).integer;
}

static void make_temporary(Importer *im, Table *table, Text *columns)
{
    importer_execute(im, importer_format(im, "CREATE TEMP TABLE %s (%s)",
                                         importer_quote(im, table->name, '"'),
                                         importer_take(im, columns)));
    if (!im->now.stopped)
        table_reload(im, table);
}

static void add_definition(Importer *im, Text *columns, const char *name, const char *type)
{
    text_printf(columns, "%s%s %s", columns->length ? ", " : "", importer_quote(im, name, '"'),
                type);
}

static void create_like(Importer *im, Table *table)
{
    Table *model = table_parse_name(im);
    if (!statement_keeps(im, model))
        return;
    Text columns = {0};
    ARRAY_EACH (column, model->columns) {
        add_definition(im, &columns, column->name,
                       column == model->counter ? "INTEGER" : column->declared);
        text_add(&columns, column->nullable ? "" : " NOT NULL");
        if (column->has_default)
            text_printf(&columns, " DEFAULT %s",
                        operand_sql(im, operand_constant(column->fallback)));
    }
    for (int i = 0; i < model->key_count && table_has_key(model); i++)
        text_printf(&columns, "%s%s%s", i ? ", " : ", PRIMARY KEY (", model->key[i]->sql,
                    i + 1 == model->key_count ? ")" : "");
    make_temporary(im, table, &columns);
}

static void create_from_query(Importer *im, Table *table)
{
    Query query = select_parse(im, NULL);
    parser_expect_end(im);
    Text columns = {0};
    ARRAY_EACH (column, query.columns->columns) {
        const char *type = column->like.type == TYPE_TEXT      ? "TEXT"
                           : column->like.type >= TYPE_DECIMAL ? "DOUBLE"
                           : column->like.type == TYPE_NULL    ? ""
                                                               : "BIGINT";
        add_definition(im, &columns, *column->name ? column->name : column->sql,
                       column->declared ? column->declared : type);
    }
    make_temporary(im, table, &columns);
    statement_insert_query(im, table, query.sql, query.columns);
}

/* Keeps a column's type, default and place in the key. */
static void parse_definition(Importer *im, Text *columns)
{
    const char *name = parser_name(im, "a column's name");
    Token type = parser_advance(im);
    add_definition(im, columns, name,
                   importer_quote(im, importer_keep(im, type.start, type.length), '"'));
    for (parser_skip_to(im, ", DEFAULT PRIMARY"); parser_at_any(im, "DEFAULT PRIMARY");
         parser_skip_to(im, ", DEFAULT PRIMARY")) {
        Token word = parser_advance(im);
        if (token_is(&word, "PRIMARY"))
            text_add(columns, " PRIMARY KEY");
        else
            text_printf(columns, " DEFAULT (%s)", operand_sql(im, expression_parse_arithmetic(im)));
    }
}

static void create_from_definitions(Importer *im, Table *table)
{
    Text columns = {0};
    do {
        if (parser_accept(im, "PRIMARY")) {
            parser_expect(im, "KEY");
            text_add(&columns, ", PRIMARY KEY (");
            for (const char *comma = ""; parser_accept_any(im, "( ,"); comma = ", ")
                text_printf(&columns, "%s%s", comma,
                            importer_quote(im, parser_name(im, "a column's name"), '"'));
            text_add(&columns, ")");
            parser_expect(im, ")");
        } else if (!parser_at_any(im, NOT_COLUMNS)) {
            parse_definition(im, &columns);
        }
        parser_skip_to(im, ",");
    } while (parser_accept(im, ","));
    parser_expect(im, ")");
    parser_skip_to(im, "SELECT");
    parser_expect_end(im);
    make_temporary(im, table, &columns);
}

static void create_working_table(Importer *im, Table *table, bool temporary)
{
    Token next = parser_peek(im);
    if (parser_at(im, "(") && token_is(&next, "LIKE"))
        parser_advance(im);
    if (parser_accept(im, "LIKE")) {
        create_like(im, table);
    } else if (parser_at(im, "(") && !select_is_next(im)) {
        parser_advance(im);
        if (temporary)
            create_from_definitions(im, table);
        else
            table->skipped++;
    } else {
        parser_skip_to(im, "SELECT (");
        create_from_query(im, table);
    }
}

static void drop_table(Importer *im, Table *table)
{
    if (table->temporary) {
        importer_execute(im, importer_format(im, "DROP TABLE IF EXISTS %s", table->sql));
        table_reload(im, table);
    } else {
        statement_empty_table(im, table);
        table->next_id = 1;
    }
}

void statement_create(Importer *im)
{
    bool replaces = parser_accept(im, "OR") && parser_accept(im, "REPLACE");
    bool temporary = parser_accept(im, "TEMPORARY");
    if (!temporary)
        transaction_commit(im);
    if (!parser_accept(im, "TABLE")) {
        if (!parser_at_any(im, "DATABASE SCHEMA INDEX UNIQUE"))
            importer_note(im, "views, triggers and stored routines are left out");
        return;
    }
    bool unless_present = parser_at(im, "IF");
    skip_if_exists(im);
    Table *table = table_parse_name(im);
    if (replaces && table->kept && temporary == table->temporary)
        drop_table(im, table);
    if (im->now.stopped || (table->temporary && unless_present))
        return;
    if (table->kept && !temporary && !table->temporary)
        read_column_order(im, table);
    else if (table->kept)
        importer_fail(im, "the table %s already exists", table->name);
    else
        create_working_table(im, table, temporary);
}

void statement_drop(Importer *im)
{
    bool temporary = parser_accept(im, "TEMPORARY");
    if (!temporary)
        transaction_commit(im);
    if (!parser_accept_any(im, "TABLE TABLES"))
        return;
    skip_if_exists(im);
    do {
        Table *table = table_parse_name(im);
        if (temporary ? table->temporary : statement_keeps(im, table))
            drop_table(im, table);
    } while (parser_accept(im, ","));
    parser_accept_any(im, "RESTRICT CASCADE");
    parser_expect_end(im);
}

void statement_truncate(Importer *im)
{
    transaction_commit(im);
    parser_accept(im, "TABLE");
    Table *table = table_parse_name(im);
    parser_expect_end(im);
    if (statement_keeps(im, table)) {
        statement_empty_table(im, table);
        table->next_id = 1;
    }
}

/* A new column is accepted from now on, and left out. */
static void parse_alteration(Importer *im, Table *table)
{
    if (parser_at_any(im, "DISABLE ENABLE"))
        return;
    importer_note(im, "ALTER TABLE is left out: %s keeps its shape", table->name);
    if (!parser_accept(im, "ADD") || parser_at_any(im, NOT_COLUMNS " ("))
        return;
    parser_accept(im, "COLUMN");
    skip_if_exists(im);
    column_or_other(im, table, parser_name(im, "a column's name"));
}

void statement_alter(Importer *im)
{
    transaction_commit(im);
    parser_accept(im, "IGNORE");
    if (!parser_accept(im, "TABLE"))
        return;
    Table *table = table_parse_name(im);
    if (!statement_keeps(im, table))
        return;
    do {
        parse_alteration(im, table);
        parser_skip_to(im, ",");
    } while (parser_accept(im, ","));
}

void statement_rename(Importer *im)
{
    transaction_commit(im);
    importer_note(im, "RENAME is left out: a world's tables keep their names");
}
