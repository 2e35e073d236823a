#include "db/mysql/table.h"

#include "ai/base/alloc.h"

#include <strings.h>

static const Column rowid = {.name = "rowid", .sql = "rowid", .index = COLUMN_NOT_STORED};

static const struct {
    const char *prefix;
    ColumnKind kind;
    ValueType type;
    int bits;
} types[] = {
    {"TINYINT", COLUMN_INTEGER, TYPE_INTEGER, 8},
    {"SMALLINT", COLUMN_INTEGER, TYPE_INTEGER, 16},
    {"MEDIUMINT", COLUMN_INTEGER, TYPE_INTEGER, 24},
    {"BIGINT", COLUMN_INTEGER, TYPE_INTEGER, 64},
    {"INTEGER", COLUMN_INTEGER, TYPE_INTEGER, 64},
    {"INT", COLUMN_INTEGER, TYPE_INTEGER, 32},
    {"FLOAT", COLUMN_FLOAT, TYPE_FLOAT, 64},
    {"DOUBLE", COLUMN_DOUBLE, TYPE_DOUBLE, 64},
    {"REAL", COLUMN_DOUBLE, TYPE_DOUBLE, 64},
    {"DECIMAL", COLUMN_DOUBLE, TYPE_DOUBLE, 64},
    {"CHAR", COLUMN_CHAR, TYPE_TEXT, 64},
    {"VARCHAR", COLUMN_TEXT, TYPE_TEXT, 64},
    {"TEXT", COLUMN_TEXT, TYPE_TEXT, 64},
    {"MEDIUMTEXT", COLUMN_TEXT, TYPE_TEXT, 64},
    {"LONGTEXT", COLUMN_TEXT, TYPE_TEXT, 64},
    {"TIMESTAMP", COLUMN_TIME, TYPE_TEXT, 64},
    {"", COLUMN_ANY, TYPE_NULL, 64},
};

void column_set_type(Column *column, const char *declared)
{
    size_t i = 0;
    while (strncasecmp(declared, types[i].prefix, strlen(types[i].prefix)) != 0)
        i++;
    bool is_unsigned = sqlite3_strlike("%UNSIGNED%", declared, 0) == 0;
    const char *size = strchr(declared, '(');
    column->declared = declared;
    column->kind = types[i].kind;
    column->like.type = types[i].type;
    column->max = INT64_MAX >> (64 - types[i].bits);
    column->min = is_unsigned ? 0 : -column->max - 1;
    if (is_unsigned && types[i].bits < 64)
        column->max = column->max * 2 + 1;
    if (size && types[i].type == TYPE_TEXT)
        column->max = strtol(size + 1, NULL, 10);
}

static const char *lasting_column(Importer *im, sqlite3_stmt *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query, column);
    return arena_string(&im->lasting, text ? text : "");
}

static Value evaluate_default(Importer *im, const char *sql)
{
    if (strcmp(sql, "0") == 0)
        return value_integer(0);
    Value value = {0};
    sqlite3_stmt *query = importer_prepare(im, importer_format(im, "SELECT %s", sql));
    if (importer_step(im, query))
        value = value_from_sqlite(sqlite3_column_value(query, 0), value);
    if (value.type == TYPE_TEXT)
        value.text = arena_string(&im->lasting, value.text);
    sqlite3_finalize(query);
    return value;
}

enum { INFO_INDEX, INFO_NAME, INFO_TYPE, INFO_NOT_NULL, INFO_DEFAULT, INFO_KEY_PLACE };

static Column read_column(Importer *im, sqlite3_stmt *info)
{
    Column column = {.name = lasting_column(im, info, INFO_NAME),
                     .index = sqlite3_column_int(info, INFO_INDEX),
                     .nullable = !sqlite3_column_int(info, INFO_NOT_NULL) &&
                                 !sqlite3_column_int(info, INFO_KEY_PLACE)};
    column.sql = arena_string(&im->lasting, importer_quote(im, column.name, '"'));
    column_set_type(&column, lasting_column(im, info, INFO_TYPE));
    const char *fallback = (const char *)sqlite3_column_text(info, INFO_DEFAULT);
    column.has_default = fallback || column.nullable;
    if (fallback)
        column.fallback = evaluate_default(im, fallback);
    return column;
}

static void set_key(Table *table, const int *indexes)
{
    for (int i = 0; i < table->key_count; i++)
        table->key[i] = &table->columns.items[indexes[i]];
    if (table->key_count == 0) {
        table->key[table->key_count++] = &rowid;
    } else if (table->key_count == 1 && strcasecmp(table->key[0]->declared, "INTEGER") == 0) {
        Column *counter = &table->columns.items[indexes[0]];
        column_set_type(counter, "INT UNSIGNED");
        counter->has_default = true;
        table->counter = counter;
    }
}

static void read_columns(Importer *im, Table *table)
{
    int key[TABLE_MAX_KEY] = {0};
    sqlite3_stmt *info = importer_prepare(
        im, importer_format(im, "PRAGMA table_info(%s)", importer_quote(im, table->name, '"')));
    while (importer_step(im, info)) {
        int place = sqlite3_column_int(info, INFO_KEY_PLACE);
        if (place > TABLE_MAX_KEY || table->columns.count == TABLE_MAX_COLUMNS) {
            importer_fail(im, "%s has too many columns", table->name);
            break;
        }
        if (place) {
            key[place - 1] = (int)table->columns.count;
            table->key_count++;
        }
        ARRAY_PUSH(table->columns, read_column(im, info));
    }
    sqlite3_finalize(info);
    set_key(table, key);
}

void table_release(Table *table)
{
    sqlite3_finalize(table->insert);
    sqlite3_finalize(table->replace);
    ARRAY_FREE(table->columns);
    ARRAY_FREE(table->others);
    ARRAY_FREE(table->order);
    *table = (Table){.name = table->name, .skipped = table->skipped};
}

void table_reload(Importer *im, Table *table)
{
    table_release(table);
    sqlite3_stmt *query = importer_prepare(
        im, "SELECT name, home FROM (SELECT name, type, 'temp' AS home FROM temp.sqlite_master "
            "UNION ALL SELECT name, type, 'main' FROM main.sqlite_master) WHERE type = 'table' "
            "AND name = ? COLLATE NOCASE AND name NOT LIKE 'sqlite%' ORDER BY home DESC");
    sqlite3_bind_text(query, 1, table->name, -1, SQLITE_STATIC);
    table->kept = importer_step(im, query);
    if (table->kept) {
        const char *home = (const char *)sqlite3_column_text(query, 1);
        table->name = lasting_column(im, query, 0);
        table->temporary = strcmp(home, "temp") == 0;
        table->sql = arena_string(
            &im->lasting, importer_format(im, "%s.%s", home, importer_quote(im, table->name, '"')));
    }
    sqlite3_finalize(query);
    if (table->kept)
        read_columns(im, table);
}

Table *table_find(Importer *im, const char *name)
{
    ARRAY_EACH (table, im->tables) {
        if (strcasecmp((*table)->name, name) == 0)
            return *table;
    }
    Table *table = arena_alloc(&im->lasting, 1, sizeof *table);
    table->name = arena_string(&im->lasting, name);
    if (im->tables.count == IMPORT_MAX_TABLES)
        importer_fail(im, "the import names more than %d tables", IMPORT_MAX_TABLES);
    if (!im->now.stopped) {
        table_reload(im, table);
        ARRAY_PUSH(im->tables, table);
    }
    return table;
}

Table *table_parse_name(Importer *im)
{
    return table_find(im, parser_last_name(im, "a table's name"));
}

const Column *table_column(const Table *table, const char *name)
{
    ARRAY_EACH (column, table->columns) {
        if (strcasecmp(column->name, name) == 0)
            return column;
    }
    return NULL;
}

const Column *table_add_other(Importer *im, Table *table, const char *name, const char *moved)
{
    ARRAY_EACH (other, table->others) {
        if (strcasecmp((*other)->name, name) == 0)
            return *other;
    }
    Column *column = arena_alloc(&im->lasting, 1, sizeof *column);
    *column = (Column){.name = arena_string(&im->lasting, name),
                       .index = COLUMN_NOT_STORED,
                       .nullable = true,
                       .has_default = true,
                       .moved = moved ? arena_string(&im->lasting, moved) : NULL};
    column_set_type(column, moved ? "BIGINT" : "");
    ARRAY_PUSH(table->others, column);
    return column;
}
