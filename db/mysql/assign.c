#include "db/mysql/assign.h"

#include "db/mysql/expression.h"
#include "db/mysql/rows.h"
#include "db/mysql/runtime.h"

/* MySQL assigns from left to right, so a later expression sees the new value. A computed one is
   handed on in a hidden variable. Returns what the query must evaluate. */
static Operand bind_new_value(Importer *im, Reference target, Operand value, uint32_t number)
{
    Operand later = value;
    if (value.sql) {
        const char *name = importer_format(im, "'%s %u'", target.owner->alias, number);
        later = operand_of(importer_format(im, "my_get(%s)", name), value.value);
        value = operand_of(importer_format(im, "my_set(%s, %d, %s)", operand_sql(im, value),
                                           runtime_type_code(value.value), name),
                           value.value);
    }
    if (target.column->kind == COLUMN_INTEGER)
        later = operand_whole(im, later);
    else if (target.column->kind == COLUMN_FLOAT)
        later = operand_of(
            importer_format(im, "my_float(%s)", operand_sql(im, operand_number(im, later))),
            target.column->like);
    else if (target.column->like.type == TYPE_TEXT)
        later = operand_text(im, later);
    scope_bind(im, &im->now.scope->assigned,
               (Binding){.owner = target.owner, .column = target.column, .value = later});
    return value;
}

static Operand parse_value(Importer *im, Reference target)
{
    if (parser_accept(im, "DEFAULT"))
        return operand_constant(row_default(im, target.owner->table, target.column));
    im->now.scope->being_moved = target.column->moved ? target.column : NULL;
    Operand value = expression_parse(im);
    im->now.scope->being_moved = NULL;
    if (value.value.type == TYPE_HEX)
        value = (target.column->like.type == TYPE_TEXT ? operand_text : operand_number)(im, value);
    return value;
}

static void parse_one(Importer *im, Change *changes)
{
    Reference target = scope_parse_reference(im);
    if (!parser_accept(im, ":="))
        parser_expect(im, "=");
    if (im->now.stopped)
        return;
    Change *change = &changes[target.owner - im->now.scope->tables];
    if (!target.owner->table->kept || change->assignments.count == TABLE_MAX_COLUMNS) {
        importer_fail(im, "%s cannot be updated so", target.owner->name);
        return;
    }
    if (target.column->index == COLUMN_NOT_STORED && !target.column->moved) {
        parser_skip_to(im, ", WHERE ORDER LIMIT");
        return;
    }
    Operand value = bind_new_value(im, target, parse_value(im, target), change->assignments.count);
    change->owner = target.owner;
    change->table = target.owner->table;
    change->outputs = importer_format(im, "%s, %s", change->outputs ? change->outputs : "",
                                      operand_sql(im, value));
    ARRAY_PUSH(change->assignments, (Assignment){target.column, value_like(value.value)});
}

void assign_parse(Importer *im, Change *changes)
{
    do
        parse_one(im, changes);
    while (parser_accept(im, ","));
    im->now.scope->assigned = NULL;
}

const char *assign_key_outputs(Importer *im, const ScopeTable *owner)
{
    Text sql = {0};
    for (int i = 0; i < owner->table->key_count; i++)
        text_printf(&sql, "%s%s.%s", i ? ", " : "", owner->alias, owner->table->key[i]->sql);
    return importer_take(im, &sql);
}

void assign_read_key(const Table *table, sqlite3_stmt *rows, Value *key)
{
    for (int i = 0; i < table->key_count; i++)
        key[i] = value_from_sqlite(sqlite3_column_value(rows, i), (Value){0});
}

void assign_prepare(Importer *im, Change *change, sqlite3_stmt *rows)
{
    change->rows = rows;
    Text set = {0};
    for (uint32_t i = 0; i < change->assignments.count; i++) {
        const Column *column = change->assignments.items[i].column;
        if (column->index != COLUMN_NOT_STORED)
            text_printf(&set, "%s%s = ?%u", set.length ? ", " : "", column->sql, i + 1);
    }
    /* The unused parameter makes those of the key start after the last assignment's. */
    if (set.length)
        change->write = importer_prepare(
            im, importer_format(im, "UPDATE %s SET %s WHERE ?%u IS NULL AND %s", change->table->sql,
                                set.bytes, change->assignments.count + 1,
                                row_key_test(im, change->table)));
    text_free(&set);
}

static bool write_row(Importer *im, Change *change, const Value *key, const Value *new_key)
{
    if (!change->write)
        return !im->now.stopped;
    row_bind_key(change->write, (int)change->assignments.count + 2, change->table, key);
    bool duplicate = false;
    bool written = row_write(im, change->write, &duplicate);
    if (duplicate && !im->now.ignore)
        row_fail_duplicate(im, change->table, new_key);
    return written;
}

void assign_apply_row(Importer *im, Change *change)
{
    Table *table = change->table;
    Value key[TABLE_MAX_KEY] = {0};
    Value new_key[TABLE_MAX_KEY];
    Value values[TABLE_MAX_COLUMNS];
    assign_read_key(table, change->rows, key);
    if (key[0].type == TYPE_NULL) /* The missing side of an outer join. */
        return;
    memcpy(new_key, key, sizeof key);
    for (int i = 0; i < (int)change->assignments.count; i++) {
        const Assignment *assignment = &change->assignments.items[i];
        values[i] = value_from_sqlite(sqlite3_column_value(change->rows, table->key_count + i),
                                      assignment->like);
        row_fit(im, table, assignment->column, &values[i]);
        if (change->write)
            value_bind(change->write, i + 1, &values[i]);
        for (int k = 0; k < table->key_count; k++)
            new_key[k] = table->key[k] == assignment->column ? values[i] : new_key[k];
    }
    if (!write_row(im, change, key, new_key))
        return;
    for (uint32_t i = 0; i < change->assignments.count; i++) {
        if (change->assignments.items[i].column->moved)
            row_move_value(im, change->assignments.items[i].column, new_key, &values[i]);
    }
    if (table->counter && table->next_id && new_key[0].integer >= table->next_id)
        table->next_id = new_key[0].integer + 1;
    im->file.counts.updated += !table->temporary;
    if (table_has_key(table))
        row_remember(im, table, new_key);
}

void assign_free(Change *change)
{
    sqlite3_finalize(change->rows);
    sqlite3_finalize(change->write);
    ARRAY_FREE(change->assignments);
}
