#include "db/mysql/operand.h"

#include "db/mysql/runtime.h"

#include <math.h>

static const char *text_sql(Importer *im, Value text)
{
    if (!memchr(text.text, '\0', text.length))
        return importer_quote(im, importer_keep(im, text.text, text.length), '\'');
    Text hex = {0};
    for (size_t i = 0; i < text.length; i++)
        text_printf(&hex, "%02X", (unsigned char)text.text[i]);
    return importer_format(im, "CAST(x'%s' AS TEXT)", importer_take(im, &hex));
}

static const char *constant_sql(Importer *im, Value value)
{
    if (value.type == TYPE_NULL)
        return "NULL";
    if (value.type >= TYPE_TEXT)
        return text_sql(im, value);
    if (type_is_whole(value.type))
        return importer_format(im, value.integer < 0 ? "(%lld)" : "%lld", (long long)value.integer);
    if (!isfinite(value.real))
        importer_fail(im, "a number is out of range");
    return importer_format(im, "(%.17e)", value.real);
}

const char *operand_sql(Importer *im, Operand operand)
{
    if (operand.parts) {
        importer_fail(im, "expected one value, but found a list of %u", operand.part_count);
        return "NULL";
    }
    if (!operand.sql)
        return constant_sql(im, operand.value);
    return operand.form == FORM_ATOM ? operand.sql : importer_format(im, "(%s)", operand.sql);
}

static bool is_constant(Operand operand)
{
    return !operand.sql && !operand.parts;
}

Value operand_evaluate(Importer *im, Operand operand)
{
    if (is_constant(operand))
        return operand.value;
    Value value = {0};
    sqlite3_stmt *query =
        importer_prepare(im, importer_format(im, "SELECT %s", operand_sql(im, operand)));
    if (importer_step(im, query))
        value = value_from_sqlite(sqlite3_column_value(query, 0), operand.value);
    if (value.type == TYPE_TEXT)
        value.text = importer_keep(im, value.text, value.length);
    sqlite3_finalize(query);
    return im->now.stopped ? (Value){0} : value;
}

static Operand call_typed(Importer *im, const char *function, Operand operand, ValueType result)
{
    return operand_of(importer_format(im, "%s(%s, %d)", function, operand_sql(im, operand),
                                      runtime_type_code(operand.value)),
                      (Value){.type = result});
}

Operand operand_number(Importer *im, Operand operand)
{
    if (operand.value.type < TYPE_TEXT)
        return operand;
    if (is_constant(operand)) {
        bool clean = true;
        Value number = value_to_number(operand.value, &clean);
        if (clean)
            return operand_constant(number);
    }
    /* Text that is no number is an error only if some row makes MySQL evaluate it. */
    return call_typed(im, "my_number", operand, TYPE_DOUBLE);
}

Operand operand_whole(Importer *im, Operand operand)
{
    operand = operand_number(im, operand);
    if (is_constant(operand))
        return operand_constant(value_round(operand.value));
    return type_is_whole(operand.value.type) ? operand
                                             : call_typed(im, "my_whole", operand, TYPE_INTEGER);
}

Operand operand_text(Importer *im, Operand operand)
{
    if (!is_constant(operand))
        return operand.value.type == TYPE_TEXT ? operand
                                               : call_typed(im, "my_text", operand, TYPE_TEXT);
    NumberText storage;
    operand.value = value_to_text(operand.value, &storage);
    if (operand.value.text == storage.bytes)
        operand.value.text = importer_keep(im, storage.bytes, operand.value.length);
    return im->now.stopped ? (Operand){0} : operand;
}

Value operand_unify(Importer *im, Operand *operands, uint32_t count)
{
    Value like = {0};
    bool any_text = false;
    for (uint32_t i = 0; i < count; i++)
        any_text |= operands[i].value.type == TYPE_TEXT;
    for (uint32_t i = 0; i < count; i++) {
        operands[i] = any_text ? operand_text(im, operands[i]) : operand_number(im, operands[i]);
        Value next = operands[i].value;
        ValueType type = next.type == TYPE_BITS ? TYPE_INTEGER : next.type;
        like.type = type > like.type ? type : like.type;
        like.scale = next.scale > like.scale ? next.scale : like.scale;
    }
    return like;
}

/* SQLite has no unsigned integers: outside bit operations, the largest become doubles. */
static Operand as_signed(Operand operand)
{
    if (is_constant(operand) && operand.value.type == TYPE_BITS && operand.value.integer < 0)
        operand.value = (Value){.type = TYPE_DOUBLE, .real = value_to_double(operand.value)};
    return operand;
}

Operand operand_compute(Importer *im, Operator op, Operand left, Operand right)
{
    static const struct {
        const char *sql;
        Form form;
    } same_in_sqlite[OP_SHIFT_RIGHT + 1] = {[OP_ADD] = {"+", FORM_SUM},
                                            [OP_SUBTRACT] = {"-", FORM_SUM},
                                            [OP_MULTIPLY] = {"*", FORM_PRODUCT},
                                            [OP_BIT_OR] = {"|", FORM_BITS},
                                            [OP_BIT_AND] = {"&", FORM_BITS}};
    left = op >= OP_BIT_OR ? operand_whole(im, left) : operand_number(im, left);
    right = op >= OP_BIT_OR ? operand_whole(im, right) : operand_number(im, right);
    Operand result = {0};
    if (is_constant(left) && is_constant(right) &&
        value_compute(op, left.value, right.value, &result.value) && result.value.type != TYPE_NULL)
        return result;

    result.value = value_result_type(op, left.value, right.value);
    if (!same_in_sqlite[op].sql || (is_constant(left) && is_constant(right))) {
        result.sql = importer_format(im, "my_compute(%s, %d, %s, %d, %d)", operand_sql(im, left),
                                     runtime_type_code(left.value), operand_sql(im, right),
                                     runtime_type_code(right.value), op);
        return result;
    }
    result.form = same_in_sqlite[op].form;
    left = result.form == FORM_BITS ? left : as_signed(left);
    right = result.form == FORM_BITS ? right : as_signed(right);
    result.sql =
        importer_format(im, "%s %s %s", left.form == result.form ? left.sql : operand_sql(im, left),
                        same_in_sqlite[op].sql, operand_sql(im, right));
    return result;
}

static bool is_number(Value like)
{
    return like.type != TYPE_NULL && like.type < TYPE_TEXT;
}

/* Text is compared with text as text; any other pair is compared as numbers. */
static const char *comparable(Importer *im, Operand operand, bool as_numbers)
{
    return operand_sql(im, as_numbers ? as_signed(operand_number(im, operand)) : operand);
}

static const char *collated(Importer *im, const char *sql, bool as_numbers, bool binary)
{
    return as_numbers ? sql
                      : importer_format(im, "%s COLLATE %s", sql, binary ? "BINARY" : "mysql");
}

static Operand compare_rows(Importer *im, const char *sql_operator, Operand left, Operand right)
{
    bool equal = strcmp(sql_operator, "=") == 0 || strcmp(sql_operator, "IS") == 0;
    if (!left.parts || !right.parts || left.part_count != right.part_count ||
        (!equal && strcmp(sql_operator, "<>") != 0)) {
        importer_fail(im, "a list of values can only be tested for equality with one as long");
        return (Operand){0};
    }
    Operand *tests = arena_alloc(&im->arena, left.part_count, sizeof *tests);
    for (uint32_t i = 0; i < left.part_count; i++)
        tests[i] = operand_compare(im, sql_operator, left.parts[i], right.parts[i]);
    return operand_join(im, equal ? "AND" : "OR", tests, left.part_count);
}

Operand operand_compare(Importer *im, const char *sql_operator, Operand left, Operand right)
{
    if (left.parts || right.parts)
        return compare_rows(im, sql_operator, left, right);
    bool as_numbers = is_number(left.value) || is_number(right.value);
    const char *first =
        collated(im, comparable(im, left, as_numbers), as_numbers, left.binary || right.binary);
    return operand_test(
        importer_format(im, "%s %s %s", first, sql_operator, comparable(im, right, as_numbers)));
}

/* A list of rows, or of both text and numbers, is tested one element at a time. */
static Operand in_mixed_list(Importer *im, Operand left, const Operand *list, uint32_t count)
{
    Operands tests = {0};
    for (uint32_t i = 0; i < count; i++)
        ARRAY_PUSH(tests, operand_compare(im, "=", left, list[i]));
    Operand any = operand_join(im, "OR", tests.items, count);
    ARRAY_FREE(tests);
    return any;
}

Operand operand_in_list(Importer *im, Operand left, const Operand *list, uint32_t count)
{
    bool as_numbers = is_number(left.value);
    bool mixed = left.parts;
    for (uint32_t i = 0; i < count; i++)
        mixed |= !as_numbers && is_number(list[i].value);
    if (mixed)
        return in_mixed_list(im, left, list, count);
    Text sql = {0};
    text_add(&sql, collated(im, comparable(im, left, as_numbers), as_numbers, left.binary));
    for (uint32_t i = 0; i < count; i++)
        text_printf(&sql, "%s%s", i ? ", " : " IN (", comparable(im, list[i], as_numbers));
    text_add(&sql, ")");
    return operand_test(importer_take(im, &sql));
}

Operand operand_in_query(Importer *im, Operand left, const char *query, const Table *columns)
{
    uint32_t count = left.parts ? left.part_count : 1;
    if (count != columns->columns.count) {
        importer_fail(im, "the subquery gives %u columns, not %u", columns->columns.count, count);
        return (Operand){0};
    }
    Text mine = {0};
    Text theirs = {0};
    for (uint32_t i = 0; i < count; i++) {
        Operand part = left.parts ? left.parts[i] : left;
        Operand other = operand_of(columns->columns.items[i].sql, columns->columns.items[i].like);
        bool as_numbers = is_number(part.value) || is_number(other.value);
        text_printf(&mine, "%s%s", i ? ", " : "",
                    collated(im, comparable(im, part, as_numbers), as_numbers, part.binary));
        text_printf(&theirs, "%s%s", i ? ", " : "", comparable(im, other, as_numbers));
    }
    return operand_test(importer_format(im, "(%s) IN (SELECT %s FROM (%s))",
                                        importer_take(im, &mine), importer_take(im, &theirs),
                                        query));
}

Operand operand_not(Importer *im, Operand operand)
{
    return operand_test(
        importer_format(im, "NOT %s", operand_sql(im, operand_number(im, operand))));
}

Operand operand_join(Importer *im, const char *word, const Operand *terms, uint32_t count)
{
    /* SQLite allows a tree 1,000 deep, so a long chain is made into a bushy one. */
    enum { BRANCHES = 32 };
    uint32_t step = (count + BRANCHES - 1) / BRANCHES;
    Text sql = {0};
    for (uint32_t i = 0; i < count; i += step) {
        uint32_t size = count - i < step ? count - i : step;
        Operand term =
            size > 1 ? operand_join(im, word, terms + i, size) : operand_number(im, terms[i]);
        if (i)
            text_printf(&sql, " %s ", word);
        text_add(&sql, term.form == FORM_TEST ? term.sql : operand_sql(im, term));
    }
    Operand joined = operand_test(importer_take(im, &sql));
    joined.form = FORM_LOGIC;
    return joined;
}
