#include "db/load/reader.h"

#include "ai/base/hash.h"
#include "db/budget.h"

#include <float.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <strings.h>
#include <utf8proc.h>

enum { LONGEST_QUOTE = 40 };

static const struct {
    int64_t least, most;
} integer_ranges[] = {
    [COLUMN_BOOL] = {0, UINT8_MAX},        [COLUMN_U8] = {0, UINT8_MAX},
    [COLUMN_U16] = {0, UINT16_MAX},        [COLUMN_U32] = {0, UINT32_MAX},
    [COLUMN_I16] = {INT16_MIN, INT16_MAX}, [COLUMN_I32] = {INT32_MIN, INT32_MAX},
};

static void fail(Reader *reader)
{
    Loader *loader = reader->loader;
    text_printf(loader->error, "cannot read %s: %s", reader->table->name, budget_error(loader->db));
    loader->failed = true;
}

static void write_query(const Reader *reader, Text *sql)
{
    const Table *table = reader->table;
    for (int i = 0; i < reader->column_count; i++) {
        const Column *column = reader->columns[i];
        text_add(sql, i ? "," : "SELECT ");
        text_printf(sql, column->sql ? "%s" : "\"%s\"", column->sql ? column->sql : column->name);
    }
    text_printf(sql, " FROM %s WHERE %s ORDER BY ", table->name, table->where ? table->where : "1");
    if (table->order) {
        text_add(sql, table->order);
        return;
    }
    for (int i = 0; i < reader->column_count && reader->columns[i]->key; i++)
        text_printf(sql, i ? ",%d" : "%d", i + 1);
}

Reader reader_open(Loader *loader, const Table *table)
{
    Reader reader = {.loader = loader, .table = table, .fingerprint.table = table->name};
    if (loader->failed)
        return reader;
    for (const Column *column = table->columns; column->name; column++) {
        if (!column->only || column->only >> loader->content->settings.dialect & 1)
            reader.columns[reader.column_count++] = column;
    }
    Text sql = {0};
    write_query(&reader, &sql);
    if (sqlite3_prepare_v2(loader->db, sql.bytes, -1, &reader.query, NULL) != SQLITE_OK)
        fail(&reader);
    text_free(&sql);
    return reader;
}

/* Weak but quick, and one-to-one in each value. hash_mix() finishes it once a row. */
static uint64_t fold(uint64_t hash, uint64_t value)
{
    return ((hash << 23 | hash >> 41) ^ value) * 0x9E3779B97F4A7C15U;
}

static int64_t least_integer(const Column *column)
{
    return column->most != 0 ? (int64_t)column->least : integer_ranges[column->type].least;
}

static int64_t most_integer(const Column *column)
{
    return column->most != 0 ? (int64_t)column->most : integer_ranges[column->type].most;
}

static bool read_integer(Reader *reader, const Column *column, sqlite3_value *value, void *member)
{
    int type = sqlite3_value_type(value);
    if (type != SQLITE_INTEGER)
        return type == SQLITE_NULL && column->nullable;
    int64_t number = sqlite3_value_int64(value);
    if (number < least_integer(column) || number > most_integer(column))
        return false;
    if (column->type == COLUMN_U32 || column->type == COLUMN_I32)
        *(uint32_t *)member = (uint32_t)number;
    else if (column->type == COLUMN_U8)
        *(uint8_t *)member = (uint8_t)number;
    else if (column->type == COLUMN_BOOL)
        *(bool *)member = number != 0;
    else
        *(uint16_t *)member = (uint16_t)number;
    reader->hash ^= (uint64_t)number;
    return true;
}

static bool read_float(Reader *reader, const Column *column, sqlite3_value *value, float *member)
{
    int type = sqlite3_value_type(value);
    if (type == SQLITE_FLOAT || type == SQLITE_INTEGER) {
        double number = sqlite3_value_double(value);
        if (!(fabs(number) <= FLT_MAX))
            return false;
        *member = (float)number;
        if (column->most != 0 && (*member < column->least || *member > column->most))
            return false;
    } else if (type == SQLITE_NULL && column->nullable) {
        *member = NAN;
    } else {
        return false;
    }
    uint32_t bits;
    memcpy(&bits, member, sizeof bits);
    reader->hash ^= bits;
    return true;
}

/* The length of the character at `text`; 0 if it is a NUL or is not UTF-8. */
static size_t character_length(const char *text, size_t left)
{
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)left, &character);
    return length > 0 && character != 0 ? (size_t)length : 0;
}

/* A stray byte from an editor's code page should not cost a creature its row. */
static const char *with_valid_utf8(Arena *arena, const char *text, size_t length)
{
    Text mended = {0};
    for (size_t at = 0; at < length;) {
        size_t step = character_length(text + at, length - at);
        if (step)
            text_add_bytes(&mended, text + at, step);
        else
            text_add(&mended, "\uFFFD");
        at += step ? step : 1;
    }
    const char *valid = mended.length == length ? text : arena_string(arena, mended.bytes);
    text_free(&mended);
    return valid;
}

static bool read_text(Reader *reader, sqlite3_value *value, const char **member)
{
    const char *text = (const char *)sqlite3_value_text(value);
    *member = "";
    size_t length = text ? (size_t)sqlite3_value_bytes(value) : 0;
    if (length == 0)
        return true;
    /* The arena gives whole, zeroed words, so the copy can be walked a word at a time. */
    char *copy = arena_alloc(&reader->loader->content->arena, length + 1, 1);
    memcpy(copy, text, length);
    uint64_t bits_seen = 0;
    for (size_t at = 0; at < length; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, copy + at, sizeof word);
        bits_seen |= word;
        reader->hash = fold(reader->hash, word);
    }
    bool is_ascii = (bits_seen & 0x8080808080808080U) == 0;
    *member = is_ascii ? copy : with_valid_utf8(&reader->loader->content->arena, copy, length);
    return strlen(copy) == length;
}

/* The start of a text, in quotes, with \xNN for bytes that could not be shown. */
static void quote(const char *text, size_t length, Text *out)
{
    size_t at = 0;
    text_add_char(out, '\'');
    while (at < length && at < LONGEST_QUOTE) {
        size_t step = (unsigned char)text[at] < ' ' ? 0 : character_length(text + at, length - at);
        if (step)
            text_add_bytes(out, text + at, step);
        else
            text_printf(out, "\\x%02X", (unsigned char)text[at]);
        at += step ? step : 1;
    }
    text_add(out, at < length ? "...'" : "'");
}

static void describe_value(const Reader *reader, int at, Text *out)
{
    int type = sqlite3_column_type(reader->query, at);
    if (type == SQLITE_NULL) {
        text_add(out, "NULL");
    } else if (type == SQLITE_INTEGER) {
        text_printf(out, "%lld", sqlite3_column_int64(reader->query, at));
    } else if (type == SQLITE_FLOAT) {
        text_printf(out, "%.10g", sqlite3_column_double(reader->query, at));
    } else {
        const char *text = (const char *)sqlite3_column_text(reader->query, at);
        quote(text, text ? (size_t)sqlite3_column_bytes(reader->query, at) : 0, out);
    }
}

static void describe_allowed(const Column *column, Text *out)
{
    if (column->type == COLUMN_TEXT)
        text_add(out, "UTF-8 text");
    else if (column->type != COLUMN_FLOAT)
        text_printf(out, "a whole number from %" PRId64 " to %" PRId64, least_integer(column),
                    most_integer(column));
    else if (column->most != 0)
        text_printf(out, "a number from %g to %g", column->least, column->most);
    else
        text_add(out, "a finite number");
}

static void reject_value(const Reader *reader, int at)
{
    Text message = {0};
    describe_value(reader, at, &message);
    text_add(&message, ", but must be ");
    describe_allowed(reader->columns[at], &message);
    reader_report(reader, PROBLEM_REJECTED, "bad-value", "%s is %s", reader->columns[at]->name,
                  message.bytes);
    text_free(&message);
}

static bool read_row(Reader *reader, char *row)
{
    memset(row, 0, reader->table->row_size);
    reader->hash = 1;
    for (int i = 0; i < reader->column_count; i++) {
        const Column *column = reader->columns[i];
        sqlite3_value *value = sqlite3_column_value(reader->query, i);
        void *member = row + column->offset;
        reader->hash = fold(reader->hash, 0);
        bool good = column->type < COLUMN_FLOAT    ? read_integer(reader, column, value, member)
                    : column->type == COLUMN_FLOAT ? read_float(reader, column, value, member)
                                                   : read_text(reader, value, member);
        if (!good) {
            reject_value(reader, i);
            return false;
        }
    }
    return true;
}

bool reader_next(Reader *reader, void *row)
{
    if (!reader->query)
        return false;
    int result;
    while ((result = sqlite3_step(reader->query)) == SQLITE_ROW) {
        bool good = read_row(reader, row);
        reader->hash = hash_mix(reader->hash);
        reader->fingerprint.hash = fold(reader->fingerprint.hash, reader->hash);
        reader->fingerprint.rows++;
        if (good)
            return true;
    }
    if (result != SQLITE_DONE)
        fail(reader);
    sqlite3_finalize(reader->query);
    reader->query = NULL;
    ARRAY_PUSH(reader->loader->content->fingerprints, reader->fingerprint);
    return false;
}

void reader_report(const Reader *reader, ProblemKind kind, const char *code, const char *format,
                   ...)
{
    Problem problem = {.kind = kind, .code = code, .table = reader->table->name};
    Text key = {0};
    for (int i = 0; i < reader->column_count; i++) {
        const Column *column = reader->columns[i];
        if (column->key) {
            text_printf(&key, "%s%s ", key.length ? ", " : "", column->name);
            describe_value(reader, i, &key);
        }
        if (i == 0 || column->entry)
            problem.entry = sqlite3_column_int64(reader->query, i);
    }
    problem.row = text_string(&key);
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    content_report(reader->loader->content, problem, "%s", text_string(&message));
    text_free(&message);
    text_free(&key);
}

int reader_choose(const Reader *reader, const char *column, const char *word,
                  const char *const *choices)
{
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(word, choices[i]) == 0)
            return i;
    }
    Text message = {0};
    quote(word, strlen(word), &message);
    for (int i = 0; choices[i]; i++)
        text_printf(&message, "%s '%s'", i ? "," : ", but must be one of", choices[i]);
    reader_report(reader, PROBLEM_REJECTED, "bad-value", "%s is %s", column, message.bytes);
    text_free(&message);
    return -1;
}

void *reader_owner(const Reader *reader, void *owner, const char *table, uint32_t id)
{
    if (!owner)
        reader_report(reader, PROBLEM_NOTICE, NULL, "has no effect, since %s has no row %u", table,
                      id);
    return owner;
}
