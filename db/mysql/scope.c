#include "db/mysql/scope.h"

#include "db/mysql/history.h"
#include "db/mysql/stand_ins.h"

#include <strings.h>

Scope *scope_of_statement(Importer *im, Scope *outer)
{
    im->now.sql_bytes += sizeof(Scope);
    im->now.scope = arena_alloc(&im->arena, 1, sizeof(Scope));
    im->now.scope->outer = outer;
    return im->now.scope;
}

const ScopeTable *scope_add(Importer *im, Table *table, const char *name)
{
    Scope *scope = im->now.scope;
    if (scope->count == SCOPE_MAX_TABLES) {
        importer_fail(im, "the statement joins more than %d tables", SCOPE_MAX_TABLES);
        return scope->tables;
    }
    if (scope_find_table(scope, name))
        importer_fail(im, "two tables are called %s; give one an alias", name);
    scope->tables[scope->count] =
        (ScopeTable){name, importer_format(im, "t%u", im->now.aliases++), table};
    return &scope->tables[scope->count++];
}

void scope_bind(Importer *im, const Binding **list, Binding binding)
{
    binding.earlier = *list;
    *list = arena_copy(&im->arena, &binding, 1, sizeof binding);
}

const ScopeTable *scope_find_table(const Scope *scope, const char *name)
{
    for (uint32_t i = 0; i < scope->count; i++) {
        if (strcasecmp(scope->tables[i].name, name) == 0)
            return &scope->tables[i];
    }
    return NULL;
}

bool scope_has_rows(const Scope *scope)
{
    return scope && (scope->count || scope_has_rows(scope->outer));
}

static const Binding *find_named(const Binding *list, const char *name)
{
    while (list && strcasecmp(list->name, name) != 0)
        list = list->earlier;
    return list;
}

typedef struct {
    const char *table; /* NULL if unqualified. */
    const char *column;
    const char *at;
} Name;

static Reference find_in(Importer *im, const Scope *scope, Name name, bool older)
{
    Reference found = {0};
    for (const ScopeTable *owner = scope->tables; owner < scope->tables + scope->count; owner++) {
        if (name.table && strcasecmp(owner->name, name.table) != 0)
            continue;
        const Column *column = older ? history_column(im, owner->table, name.column)
                                     : table_column(owner->table, name.column);
        if (column && found.column && !older && !find_named(scope->shared, name.column))
            importer_fail(im, "%s is ambiguous: both %s and %s have it", name.column,
                          found.owner->name, owner->name);
        if (column && !found.column)
            found = (Reference){owner, column};
    }
    return found;
}

/* Today's names win in every scope before an older name is tried in any. */
static Reference resolve(Importer *im, Name name)
{
    const char *blame = im->now.blame;
    im->now.blame = im->now.stopped ? blame : name.at;
    Reference found = {0};
    for (int older = 0; older < 2; older++) {
        for (const Scope *scope = im->now.scope; scope && !found.column; scope = scope->outer)
            found = find_in(im, scope, name, older);
    }
    const Scope *scope = im->now.scope;
    if (!found.column && strncmp(name.column, "\xE2\x80", 2) == 0)
        importer_fail(im, "text needs straight quotes, not those of %s", name.column);
    else if (!found.column && scope && scope->count == 1 && !name.table)
        importer_fail(im, "%s has no column %s", scope->tables[0].table->name, name.column);
    else if (!found.column)
        importer_fail(im, "unknown column %s%s%s%s", name.table ? name.table : "",
                      name.table ? "." : "", name.column,
                      scope_has_rows(scope) ? "" : "; text needs straight quotes, a variable an @");
    im->now.blame = im->now.stopped ? im->now.blame : blame;
    return im->now.stopped ? (Reference){0} : found;
}

static Name parse_name(Importer *im, const char *what)
{
    Name name = {.at = im->lexer.token.start};
    name.column = parser_name(im, what);
    while (parser_accept(im, ".")) {
        name.table = name.column;
        name.column = parser_name(im, "a column's name");
    }
    return name;
}

Reference scope_parse_reference(Importer *im)
{
    return resolve(im, parse_name(im, "a column's name"));
}

Operand scope_read(Importer *im, Reference reference)
{
    const Column *column = reference.column;
    if (!column)
        return (Operand){0};
    for (const Scope *scope = im->now.scope; scope; scope = scope->outer) {
        if (scope->being_moved == column)
            return operand_constant(value_integer(0));
        for (const Binding *binding = scope->assigned; binding; binding = binding->earlier) {
            if (binding->owner == reference.owner && binding->column == column)
                return binding->value;
        }
    }
    if (column->index == COLUMN_NOT_STORED) {
        importer_skip(im, "it reads %s.%s, which npcsim does not have",
                      reference.owner->table->name, column->name);
        return (Operand){0};
    }
    bool narrow = column->kind == COLUMN_FLOAT;
    Operand operand = operand_of(importer_format(im, "%s%s.%s%s", narrow ? "my_float(" : "",
                                                 reference.owner->alias, column->sql,
                                                 narrow                           ? ")"
                                                 : column->like.type == TYPE_TEXT ? " COLLATE mysql"
                                                                                  : ""),
                                 column->like);
    operand.column = column;
    return operand;
}

const char *scope_inserted_variable(Importer *im, const Column *column)
{
    return importer_format(im, "inserted %d", column->index);
}

static Operand read_inserted(Importer *im, const Column *column)
{
    if (!column || column->index == COLUMN_NOT_STORED)
        return (Operand){0};
    return operand_of(importer_format(im, "my_get('%s')", scope_inserted_variable(im, column)),
                      column->like);
}

Operand scope_parse_inserted(Importer *im)
{
    if (!im->now.scope || !im->now.scope->inserted)
        importer_fail(im, "VALUES(column) belongs in ON DUPLICATE KEY UPDATE");
    return read_inserted(im, scope_parse_reference(im).column);
}

Operand scope_parse_column(Importer *im)
{
    Name name = parse_name(im, "a value");
    const Scope *scope = im->now.scope;
    const NewRow *row = scope ? NULL : im->now.new_row;
    for (uint32_t i = 0; row && i < row->count; i++) {
        if (strcasecmp(row->columns[i]->name, name.column) == 0)
            return operand_constant(row->values[i]);
    }
    const Binding *output = scope && !name.table ? find_named(scope->outputs, name.column) : NULL;
    if (output)
        return output->value;
    if (scope && scope->inserted && name.table && strcasecmp(name.table, scope->inserted) == 0)
        return read_inserted(im, resolve(im, (Name){NULL, name.column, name.at}).column);
    const Binding *selected = scope ? find_named(scope->selected, name.column) : NULL;
    if (selected && !find_in(im, scope, name, false).column)
        return read_inserted(im, selected->column);
    return scope_read(im, resolve(im, name));
}

void scope_note_equal(Importer *im, Operand left, const Operand *values, uint32_t count)
{
    if (!left.column || left.column != im->now.stand_in_key || im->now.negations)
        return;
    for (uint32_t i = 0; i < count; i++) {
        Operand entry = operand_whole(im, values[i]);
        if (!entry.sql && type_is_whole(entry.value.type))
            stand_in_template(im, entry.value.integer);
    }
}
