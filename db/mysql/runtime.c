#include "db/mysql/runtime.h"

#include "ai/base/alloc.h"
#include "db/mysql/collation.h"
#include "db/mysql/text_functions.h"

#include <math.h>

enum { SCALES = VALUE_MAX_SCALE + 1, MAX_ARGUMENTS = 127 };

int runtime_type_code(Value like)
{
    return (int)like.type * SCALES + like.scale;
}

/* An argument, followed by its type code. */
static Value typed(sqlite3_value **arguments)
{
    int code = sqlite3_value_int(arguments[1]);
    return value_from_sqlite(arguments[0],
                             (Value){(ValueType)(code / SCALES), .scale = code % SCALES});
}

static Value plain(sqlite3_value *argument)
{
    return value_from_sqlite(argument, (Value){0});
}

static void refuse(sqlite3_context *context, const char *problem)
{
    sqlite3_result_error(context, problem, -1);
}

static void to_number(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    Importer *im = sqlite3_user_data(context);
    bool clean = true;
    Value given = typed(arguments);
    value_return(context, value_to_number(given, &clean));
    if (!clean && im->now.strict)
        refuse(context, importer_format(im, "'%.60s' is used as a number", given.text));
}

static void to_whole(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    bool clean = true;
    value_return(context, value_round(value_to_number(typed(arguments), &clean)));
}

static void to_text(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    NumberText storage;
    value_return(context, value_to_text(typed(arguments), &storage));
}

static void to_float(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    if (sqlite3_value_type(arguments[0]) != SQLITE_NULL)
        sqlite3_result_double(context, (float)sqlite3_value_double(arguments[0]));
}

static void compute(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    Importer *im = sqlite3_user_data(context);
    Operator op = (Operator)sqlite3_value_int(arguments[count - 1]);
    bool clean = true;
    Value left = value_to_number(typed(arguments), &clean);
    Value right = value_to_number(typed(arguments + 2), &clean);
    Value result;
    if (!value_compute(op, left, right, &result))
        refuse(context, "the result of a calculation is out of range");
    else if (!result.type && left.type && right.type && im->now.strict)
        refuse(context, "division by 0");
    else
        value_return(context, result);
}

/* my_round(number, type, digits, truncate) */
static void round_digits(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    Value number = typed(arguments);
    if (number.type == TYPE_NULL || sqlite3_value_type(arguments[2]) == SQLITE_NULL)
        return;
    double digits =
        fmax(fmin(sqlite3_value_double(arguments[2]), VALUE_MAX_SCALE), -VALUE_MAX_SCALE);
    bool exact = number.type <= TYPE_DECIMAL;
    Value shift = {exact ? TYPE_DECIMAL : TYPE_DOUBLE, .real = pow(10, digits)};
    Value shifted = shift;
    value_compute(OP_MULTIPLY, number, shift, &shifted);
    double whole = sqlite3_value_int(arguments[count - 1]) ? trunc(shifted.real)
                   : exact                                 ? round(shifted.real)
                                                           : rint(shifted.real);
    Value result = {TYPE_DOUBLE,
                    .real = digits < 0 ? whole * pow(10, -digits) : whole / shift.real};
    value_return(context, type_is_whole(number.type) ? value_round(result) : result);
}

static void get_variable(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    Importer *im = sqlite3_user_data(context);
    const Variable *variable = variables_find(&im->file.variables, plain(arguments[0]).text);
    value_return(context, variable ? variable->value : (Value){0});
}

static void set_variable(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    Importer *im = sqlite3_user_data(context);
    const char *name = plain(arguments[count - 1]).text;
    value_return(context, variables_set(&im->file.variables, name, typed(arguments))->value);
}

static void keep_only_row(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    sqlite3_value **kept = sqlite3_aggregate_context(context, sizeof *kept);
    if (!kept || *kept)
        refuse(context, "the subquery gives more than one row");
    else
        *kept = sqlite3_value_dup(arguments[0]);
}

static void return_only_row(sqlite3_context *context)
{
    sqlite3_value **kept = sqlite3_aggregate_context(context, 0);
    if (kept && *kept) {
        sqlite3_result_value(context, *kept);
        sqlite3_value_free(*kept);
    }
}

static void call_text_function(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const TextFunction *function = sqlite3_user_data(context);
    Value values[MAX_ARGUMENTS];
    for (int i = 0; i < count; i++) {
        /* Text parameters come first; a direct edit may have left a number in a text column. */
        if (i < function->text_count && sqlite3_value_type(arguments[i]) != SQLITE_NULL)
            values[i] = value_text((const char *)sqlite3_value_text(arguments[i]), 0);
        else
            values[i] = sqlite3_value_type(arguments[i]) == SQLITE_NULL
                            ? (Value){0}
                            : value_integer(sqlite3_value_int64(arguments[i]));
        if (values[i].type == TYPE_TEXT)
            values[i].length = (size_t)sqlite3_value_bytes(arguments[i]);
        if (values[i].type == TYPE_NULL && (i == 0 || !function->takes_nulls))
            return;
    }
    TextCall call = {.arguments = values, .count = count};
    Value result = function->run(&call);
    if (call.problem)
        refuse(context, call.problem);
    else
        value_return(context, result);
    text_free(&call.out);
}

static int compare_text(void *unused, int left_length, const void *left, int right_length,
                        const void *right)
{
    (void)unused;
    return collation_compare(value_text(left, (size_t)left_length),
                             value_text(right, (size_t)right_length));
}

static const struct {
    const char *name;
    int count;
    void (*run)(sqlite3_context *, int, sqlite3_value **);
} functions[] = {
    {"my_number", 2, to_number}, {"my_whole", 2, to_whole},   {"my_text", 2, to_text},
    {"my_float", 1, to_float},   {"my_compute", 5, compute},  {"my_round", 4, round_digits},
    {"my_get", 1, get_variable}, {"my_set", 3, set_variable},
};

static void define_all(Importer *im, bool present)
{
    const int flags = SQLITE_UTF8 | SQLITE_DIRECTONLY;
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        sqlite3_create_function(im->db, functions[i].name, functions[i].count, flags, im,
                                present ? functions[i].run : NULL, NULL, NULL);
    for (const TextFunction *function = text_functions; function->name; function++)
        sqlite3_create_function(im->db, function->name, function->count, flags, (void *)function,
                                present ? call_text_function : NULL, NULL, NULL);
    sqlite3_create_function(im->db, "my_only", 1, flags, NULL, NULL, present ? keep_only_row : NULL,
                            present ? return_only_row : NULL);
    sqlite3_create_collation(im->db, "mysql", SQLITE_UTF8, NULL, present ? compare_text : NULL);
}

void runtime_register(Importer *im)
{
    define_all(im, true);
}

void runtime_unregister(Importer *im)
{
    define_all(im, false);
}
