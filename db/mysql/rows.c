#include "db/mysql/rows.h"

#include "db/origin.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <utf8proc.h>

enum { SHOWN_VALUE_BYTES = 60 };

typedef struct {
    Importer *im;
    const Table *table;
    const Column *column;
    Value given;
} Fit;

/* Outside strict mode MySQL stores the nearest value that fits. */
static void refuse(const Fit *fit, const char *problem)
{
    if (!fit->im->now.strict) {
        importer_note(fit->im, "a value %s for %s.%s, and is adjusted as MySQL would", problem,
                      fit->table->name, fit->column->name);
        return;
    }
    NumberText storage;
    Value shown = fit->given.type ? value_to_text(fit->given, &storage) : value_text("NULL", 4);
    const char *quote = fit->given.type >= TYPE_TEXT ? "'" : "";
    bool cut = shown.length > SHOWN_VALUE_BYTES;
    importer_fail(fit->im, "%s%.*s%s%s %s for %s.%s (%s)", quote,
                  cut ? SHOWN_VALUE_BYTES : (int)shown.length, shown.text, cut ? "..." : "", quote,
                  problem, fit->table->name, fit->column->name, fit->column->declared);
}

static Value fit_number(const Fit *fit)
{
    bool clean = true;
    Value number = value_to_number(fit->given, &clean);
    if (!clean)
        refuse(fit, "is not a number, as is needed");
    return number;
}

static Value fit_integer(const Fit *fit)
{
    Value number = fit_number(fit);
    if (fit->given.type == TYPE_TEXT)
        number.type = TYPE_DECIMAL;
    number = value_round(number);
    bool too_high =
        number.integer > fit->column->max || (number.type == TYPE_BITS && number.integer < 0);
    if (!too_high && number.integer >= fit->column->min)
        return value_integer(number.integer);
    refuse(fit, "is out of range");
    return value_integer(too_high ? fit->column->max : fit->column->min);
}

/* A number is kept as it was typed, since every reader narrows it to a float. One that was
   computed gets the fewest digits that mean the same float. */
static double shortest_float(double real)
{
    char digits[32];
    for (int count = FLT_DIG; count <= FLT_DECIMAL_DIG; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, real);
        if ((float)strtod(digits, NULL) == (float)real)
            return strtod(digits, NULL);
    }
    return (float)real;
}

static Value fit_real(const Fit *fit)
{
    bool narrow = fit->column->kind == COLUMN_FLOAT;
    double max = narrow ? FLT_MAX : DBL_MAX;
    double min = fit->column->min == 0 ? 0 : -max;
    double real = value_to_double(fit_number(fit));
    if (!(real >= min && real <= max)) {
        refuse(fit, "is out of range");
        real = real > max ? max : min;
    }
    if (narrow && (fit->given.type == TYPE_FLOAT || fit->given.type == TYPE_DOUBLE))
        real = shortest_float(real);
    return (Value){.type = TYPE_DOUBLE, .real = real};
}

/* How many bytes hold at most `limit` valid characters. */
static size_t valid_length(Value text, int64_t limit)
{
    const uint8_t *bytes = (const uint8_t *)text.text;
    size_t length = 0;
    for (int32_t character = 0; length < text.length && limit > 0; limit--) {
        ssize_t left = (ssize_t)(text.length - length);
        ssize_t size =
            bytes[length] < 0x80 ? 1 : utf8proc_iterate(bytes + length, left, &character);
        if (size <= 0)
            break;
        length += (size_t)size;
    }
    return length;
}

static size_t without_trailing_spaces(Value text)
{
    while (text.length && text.text[text.length - 1] == ' ')
        text.length--;
    return text.length;
}

static Value fit_text(const Fit *fit)
{
    NumberText storage;
    Value text = value_to_text(fit->given, &storage);
    if (text.text == storage.bytes)
        text.text = importer_keep(fit->im, text.text, text.length);
    if (fit->im->now.stopped)
        return value_text("", 0);
    size_t length = valid_length(text, fit->column->max);
    if (length < without_trailing_spaces(text))
        refuse(fit, valid_length(text, INT64_MAX) < text.length ? "is not UTF-8, as is needed"
                                                                : "is too long");
    text.length = length;
    if (fit->column->kind == COLUMN_CHAR)
        text.length = without_trailing_spaces(text);
    return text;
}

static Value fit_time(const Fit *fit)
{
    Value text = fit_text(fit);
    const char *at = importer_keep(fit->im, text.text, text.length);
    long parts[6] = {0};
    int count = 0;
    for (char *after = NULL; count < 6 && *at >= '0' && *at <= '9'; at = after + (*after != 0))
        parts[count++] = strtol(at, &after, 10);
    if ((count < 3 && strcmp(importer_keep(fit->im, text.text, text.length), "0") != 0) ||
        parts[1] > 12 || parts[2] > 31 || parts[3] > 23 || parts[4] > 59 || parts[5] > 59) {
        refuse(fit, "is not a date and time, as is needed");
        memset(parts, 0, sizeof parts);
    }
    const char *time = importer_format(fit->im, "%04ld-%02ld-%02ld %02ld:%02ld:%02ld", parts[0],
                                       parts[1], parts[2], parts[3], parts[4], parts[5]);
    return value_text(time, strlen(time));
}

static Value zero_of(const Column *column)
{
    return column->like.type == TYPE_TEXT ? value_text("", 0) : value_integer(0);
}

void row_fit(Importer *im, const Table *table, const Column *column, Value *value)
{
    static Value (*const fitters[])(const Fit *) = {
        [COLUMN_INTEGER] = fit_integer, [COLUMN_FLOAT] = fit_real, [COLUMN_DOUBLE] = fit_real,
        [COLUMN_TEXT] = fit_text,       [COLUMN_CHAR] = fit_text,  [COLUMN_TIME] = fit_time};
    if (column->kind == COLUMN_INTEGER && value->type == TYPE_INTEGER &&
        value->integer >= column->min && value->integer <= column->max)
        return;
    Fit fit = {im, table, column, *value};
    if (value->type == TYPE_NULL && !column->nullable) {
        refuse(&fit, "is not allowed");
        *value = zero_of(column);
    } else if (value->type != TYPE_NULL && fitters[column->kind]) {
        *value = fitters[column->kind](&fit);
    }
}

Value row_default(Importer *im, const Table *table, const Column *column)
{
    if (!column->has_default && im->now.strict)
        importer_fail(im, "%s.%s has no default, so it needs a value", table->name, column->name);
    return column->has_default ? column->fallback : zero_of(column);
}

bool row_write(Importer *im, sqlite3_stmt *statement, bool *duplicate)
{
    *duplicate = false;
    if (im->now.stopped)
        return false;
    bool written = sqlite3_step(statement) == SQLITE_DONE;
    if (!written) {
        int code = sqlite3_extended_errcode(im->db);
        *duplicate = code == SQLITE_CONSTRAINT_PRIMARYKEY || code == SQLITE_CONSTRAINT_UNIQUE;
        if (!*duplicate && !(im->now.ignore && code == SQLITE_CONSTRAINT_CHECK))
            importer_fail_with_sqlite(im);
    }
    sqlite3_reset(statement);
    return written;
}

static void add_key(Text *out, const Table *table, const Value *key, bool named)
{
    for (int i = 0; i < table->key_count; i++) {
        NumberText storage;
        Value text = value_to_text(key[i], &storage);
        text_add(out, i == 0 ? "" : named ? ", " : ",");
        if (named)
            text_printf(out, "%s %s", table->key[i]->name, text.length ? "" : "''");
        text_add_bytes(out, text.text ? text.text : "", text.length);
    }
}

void row_fail_duplicate(Importer *im, const Table *table, const Value *key)
{
    Text named = {0};
    add_key(&named, table, key, true);
    importer_fail(im, "duplicate key: %s already has a row with %s", table->name, named.bytes);
    text_free(&named);
}

static void write_origin(Importer *im, const Table *table, const Value *key)
{
    if (!im->write_origin)
        im->write_origin = importer_prepare(im, "REPLACE INTO main.sim_origin VALUES (?, ?, ?, ?)");
    Text joined = {0};
    add_key(&joined, table, key, false);
    sqlite3_bind_text(im->write_origin, 1, table->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(im->write_origin, 2, text_string(&joined), -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(im->write_origin, 3, im->file.name, -1, SQLITE_STATIC);
    sqlite3_bind_int64(im->write_origin, 4, importer_line(im, im->now.blame));
    importer_step(im, im->write_origin);
    sqlite3_reset(im->write_origin);
    text_free(&joined);
}

void row_remember(Importer *im, Table *table, const Value *key)
{
    if (table->temporary)
        return;
    if (++im->file.rows_written > ORIGIN_MAX_ROWS) {
        table->in_dump = true;
        return;
    }
    ImportRow row = {.table = table->name};
    for (int i = 0; i < table->key_count && i < IMPORT_KEY_COLUMNS; i++)
        row.key[i] = key[i].type == TYPE_INTEGER ? key[i].integer : 0;
    ARRAY_PUSH(im->report.written, row);
    if (table_has_key(table))
        write_origin(im, table, key);
}

void row_move_value(Importer *im, const Column *column, const Value *key, const Value *value)
{
    for (const char *sql = column->moved; *sql && value->type != TYPE_NULL && !im->now.stopped;) {
        sqlite3_stmt *statement = NULL;
        if (sqlite3_prepare_v2(im->db, sql, -1, &statement, &sql) != SQLITE_OK)
            importer_fail_with_sqlite(im);
        value_bind(statement, sqlite3_bind_parameter_index(statement, "$KEY"), key);
        value_bind(statement, sqlite3_bind_parameter_index(statement, "$VALUE"), value);
        importer_step(im, statement);
        sqlite3_finalize(statement);
    }
}

const char *row_key_test(Importer *im, const Table *table)
{
    Text test = {0};
    for (int i = 0; i < table->key_count; i++)
        text_printf(&test, "%s%s = ?", i ? " AND " : "", table->key[i]->sql);
    return importer_take(im, &test);
}

void row_bind_key(sqlite3_stmt *statement, int first, const Table *table, const Value *key)
{
    for (int i = 0; i < table->key_count; i++)
        value_bind(statement, first + i, &key[i]);
}
