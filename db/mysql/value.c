#include "db/mysql/value.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXACT_DIGITS = 15, DIVISION_SCALE = 4, FLOAT_DIGITS = 6 };

static int at_most(int value, int limit)
{
    return value < limit ? value : limit;
}

static double parse_double(const char *digits, size_t length)
{
    char *copy = sqlite3_mprintf("%.*s", (int)length, digits);
    double real = copy ? strtod(copy, NULL) : 0;
    sqlite3_free(copy);
    return real;
}

Value value_from_digits(const char *digits, size_t length)
{
    static const double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    uint64_t whole = 0;
    bool overflow = false;
    const char *point = NULL;
    for (const char *c = digits; c < digits + length; c++) {
        if (*c == '.')
            point = c;
        else if (*c > '9')
            return (Value){.type = TYPE_DOUBLE, .real = parse_double(digits, length)};
        else
            overflow |= __builtin_mul_overflow(whole, 10U, &whole) ||
                        __builtin_add_overflow(whole, (unsigned)(*c - '0'), &whole);
    }
    if (!point && !overflow)
        return (Value){whole > INT64_MAX ? TYPE_BITS : TYPE_INTEGER, .integer = (int64_t)whole};
    int scale = point ? (int)(digits + length - point - 1) : 0;
    /* One division of two exact doubles is correctly rounded, and much faster than strtod. */
    double real =
        length <= EXACT_DIGITS + 1 ? (double)whole / powers[scale] : parse_double(digits, length);
    return (Value){TYPE_DECIMAL, at_most(scale, VALUE_MAX_SCALE), .real = real};
}

static const char *skip_class(const char *at, const char *end, int (*is_member)(int))
{
    while (at < end && is_member((unsigned char)*at))
        at++;
    return at;
}

static Value number_in_text(const char *at, const char *end, bool *clean)
{
    at = skip_class(at, end, isspace);
    bool negative = at < end && *at == '-';
    const char *digits = at + (at < end && (*at == '-' || *at == '+'));
    at = skip_class(digits, end, isdigit);
    bool point = at < end && *at == '.';
    at = point ? skip_class(at + 1, end, isdigit) : at;
    *clean = at - digits > point;
    if (!*clean)
        return (Value){.type = TYPE_DOUBLE, .real = 0};
    if (at + 1 < end && (*at | 0x20) == 'e') {
        const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
        const char *after = skip_class(exponent, end, isdigit);
        at = after > exponent ? after : at;
    }
    *clean = skip_class(at, end, isspace) == end;
    double real = value_to_double(value_from_digits(digits, (size_t)(at - digits)));
    return (Value){.type = TYPE_DOUBLE, .real = negative ? -real : real};
}

Value value_to_number(Value value, bool *clean)
{
    *clean = true;
    if (value.type == TYPE_TEXT)
        return number_in_text(value.text, value.text + value.length, clean);
    if (value.type != TYPE_HEX)
        return value;
    uint64_t bits = 0;
    for (size_t i = 0; i < value.length; i++)
        bits = bits << 8 | (unsigned char)value.text[i];
    return (Value){.type = TYPE_BITS, .integer = (int64_t)bits};
}

double value_to_double(Value value)
{
    if (value.type == TYPE_BITS)
        return (double)(uint64_t)value.integer;
    return value.type == TYPE_INTEGER ? (double)value.integer : value.real;
}

Value value_round(Value value)
{
    if (value.type == TYPE_NULL || type_is_whole(value.type))
        return value;
    double real = value.type == TYPE_DECIMAL ? round(value.real) : rint(value.real);
    if (real >= 0x1p63)
        return (Value){.type = TYPE_BITS, .integer = real < 0x1p64 ? (int64_t)(uint64_t)real : -1};
    return value_integer(real > -0x1p63 ? (int64_t)real : INT64_MIN);
}

static void print_double(double real, NumberText *out)
{
    for (int digits = EXACT_DIGITS; digits <= EXACT_DIGITS + 2; digits++) {
        snprintf(out->bytes, sizeof out->bytes, "%.*g", digits, real);
        if (strtod(out->bytes, NULL) == real)
            break;
    }
}

Value value_to_text(Value value, NumberText *storage)
{
    char *out = storage->bytes;
    if (value.type == TYPE_NULL)
        return value;
    if (value.type >= TYPE_TEXT)
        return value_text(value.text, value.length);
    if (value.type == TYPE_INTEGER)
        snprintf(out, sizeof *storage, "%lld", (long long)value.integer);
    else if (value.type == TYPE_BITS)
        snprintf(out, sizeof *storage, "%llu", (unsigned long long)value.integer);
    else if (value.type == TYPE_DECIMAL)
        sqlite3_snprintf(sizeof *storage, out, "%.*f", value.scale, value.real);
    else if (value.type == TYPE_FLOAT)
        snprintf(out, sizeof *storage, "%.*g", FLOAT_DIGITS, value.real);
    else
        print_double(value.real, storage);
    return value_text(out, strlen(out));
}

Value value_result_type(Operator op, Value left, Value right)
{
    ValueType wider = left.type > right.type ? left.type : right.type;
    if (op >= OP_BIT_OR)
        return (Value){.type = TYPE_BITS};
    if (op == OP_DIV || (op != OP_DIVIDE && wider < TYPE_DECIMAL))
        return (Value){.type = TYPE_INTEGER};
    if (wider > TYPE_DECIMAL)
        return (Value){.type = TYPE_DOUBLE};
    int scale = op == OP_DIVIDE            ? left.scale + DIVISION_SCALE
                : op == OP_MULTIPLY        ? left.scale + right.scale
                : left.scale > right.scale ? left.scale
                                           : right.scale;
    return (Value){.type = TYPE_DECIMAL, .scale = at_most(scale, VALUE_MAX_SCALE)};
}

static uint64_t compute_bits(Operator op, uint64_t left, uint64_t right)
{
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
        return right >= 64 ? 0 : op == OP_SHIFT_LEFT ? left << right : left >> right;
    return op == OP_BIT_OR ? left | right : op == OP_BIT_AND ? left & right : left ^ right;
}

static __int128 widen(Value value)
{
    return value.type == TYPE_BITS ? (__int128)(uint64_t)value.integer : value.integer;
}

static bool compute_whole(Operator op, __int128 left, __int128 right, Value *result)
{
    __int128 whole = op == OP_ADD        ? left + right
                     : op == OP_SUBTRACT ? left - right
                     : op == OP_DIV      ? left / right
                     : op == OP_MODULO   ? left % right
                                         : 0;
    if (op == OP_MULTIPLY && fabs((double)left * (double)right) > 0x1p65)
        return false;
    whole = op == OP_MULTIPLY ? left * right : whole;
    *result = (Value){whole > INT64_MAX ? TYPE_BITS : TYPE_INTEGER, .integer = (int64_t)whole};
    return whole >= INT64_MIN && whole <= UINT64_MAX;
}

static double compute_real(Operator op, double left, double right)
{
    if (op == OP_ADD || op == OP_SUBTRACT)
        return op == OP_ADD ? left + right : left - right;
    return op == OP_MULTIPLY ? left * right : op == OP_MODULO ? fmod(left, right) : left / right;
}

/* Removes the binary error of an operation on decimals, so that 0.1 * 3 is 0.3. */
static double as_decimal(double real)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.*g", EXACT_DIGITS, real);
    return strtod(digits, NULL);
}

bool value_compute(Operator op, Value left, Value right, Value *result)
{
    bool divides = op == OP_DIVIDE || op == OP_DIV || op == OP_MODULO;
    *result = (Value){0};
    if (left.type == TYPE_NULL || right.type == TYPE_NULL ||
        (divides && value_to_double(right) == 0))
        return true;
    *result = value_result_type(op, left, right);
    if (op >= OP_BIT_OR) {
        result->integer =
            (int64_t)compute_bits(op, (uint64_t)left.integer, (uint64_t)right.integer);
        return true;
    }
    if (op != OP_DIVIDE && type_is_whole(left.type) && type_is_whole(right.type))
        return compute_whole(op, widen(left), widen(right), result);
    double real = compute_real(op, value_to_double(left), value_to_double(right));
    result->real = result->type == TYPE_DOUBLE ? real : as_decimal(real);
    if (op == OP_DIV)
        *result = value_round((Value){.type = TYPE_DOUBLE, .real = trunc(result->real)});
    return isfinite(real);
}

Value value_from_sqlite(sqlite3_value *from, Value like)
{
    int stored = sqlite3_value_type(from);
    if (stored == SQLITE_NULL)
        return (Value){0};
    if (stored == SQLITE_TEXT || stored == SQLITE_BLOB) {
        const char *text = (const char *)sqlite3_value_text(from);
        return value_text(text ? text : "", (size_t)sqlite3_value_bytes(from));
    }
    if (like.type == TYPE_DECIMAL)
        return (Value){TYPE_DECIMAL, like.scale, .real = as_decimal(sqlite3_value_double(from))};
    if (stored == SQLITE_INTEGER)
        return (Value){like.type == TYPE_BITS ? TYPE_BITS : TYPE_INTEGER,
                       .integer = sqlite3_value_int64(from)};
    return (Value){like.type == TYPE_FLOAT ? TYPE_FLOAT : TYPE_DOUBLE,
                   .real = sqlite3_value_double(from)};
}

void value_bind(sqlite3_stmt *statement, int parameter, const Value *value)
{
    if (type_is_whole(value->type))
        sqlite3_bind_int64(statement, parameter, value->integer);
    else if (value->type == TYPE_NULL)
        sqlite3_bind_null(statement, parameter);
    else if (value->type < TYPE_TEXT)
        sqlite3_bind_double(statement, parameter, value->real);
    else
        sqlite3_bind_text(statement, parameter, value->text, (int)value->length, SQLITE_STATIC);
}

void value_return(sqlite3_context *context, Value value)
{
    if (type_is_whole(value.type))
        sqlite3_result_int64(context, value.integer);
    else if (value.type == TYPE_NULL)
        sqlite3_result_null(context);
    else if (value.type < TYPE_TEXT)
        sqlite3_result_double(context, value.real);
    else
        sqlite3_result_text(context, value.text, (int)value.length, SQLITE_TRANSIENT);
}
