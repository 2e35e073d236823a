/* MySQL's values, and its rules for converting them and computing with them. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Numbers are in order of width: an operation has the type of its wider operand. */
typedef enum {
    TYPE_NULL,
    TYPE_INTEGER,
    TYPE_BITS,    /* `integer` read as unsigned, which is what bit operations give. */
    TYPE_DECIMAL, /* Exact in MySQL; here a double kept to 15 digits. Halves round outwards. */
    TYPE_FLOAT,   /* Read from a FLOAT column: prints with 6 digits. */
    TYPE_DOUBLE,  /* Halves round to even. */
    TYPE_TEXT,
    TYPE_HEX, /* 0x41 is 65 to a number, and 'A' to text. */
} ValueType;

typedef struct {
    ValueType type;
    int scale; /* A decimal's digits after the point. */
    union {
        int64_t integer;
        double real;
        size_t length;
    };
    const char *text; /* Borrowed, and not always ended by a NUL. */
} Value;

typedef enum {
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_DIV,
    OP_MODULO,
    OP_BIT_OR, /* This and the rest work on bits. */
    OP_BIT_AND,
    OP_BIT_XOR,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
} Operator;

enum { VALUE_MAX_SCALE = 30 };

typedef struct {
    char bytes[400];
} NumberText;

static inline Value value_integer(int64_t integer)
{
    return (Value){.type = TYPE_INTEGER, .integer = integer};
}

static inline Value value_text(const char *text, size_t length)
{
    return (Value){.type = TYPE_TEXT, .text = text, .length = length};
}

/* Only its type and scale. */
static inline Value value_like(Value value)
{
    return (Value){.type = value.type, .scale = value.scale};
}

static inline bool type_is_whole(ValueType type)
{
    return type == TYPE_INTEGER || type == TYPE_BITS;
}

/* A number token. */
Value value_from_digits(const char *digits, size_t length);

/* Text gives the number that it starts with, or 0; `*clean` says whether that was all of it. */
Value value_to_number(Value value, bool *clean);
/* These two take a number. */
double value_to_double(Value value);
Value value_round(Value value);
/* NULL stays NULL. The result may point into `storage`. */
Value value_to_text(Value value, NumberText *storage);

/* The type and scale of an operation's result. */
Value value_result_type(Operator op, Value left, Value right);
/* Operands are numbers, and whole ones for bit operations. Division by zero gives NULL.
   False if the result is out of range. */
bool value_compute(Operator op, Value left, Value right, Value *result);

/* `like` has the type and scale that the query gives the value, which SQLite does not know. */
Value value_from_sqlite(sqlite3_value *from, Value like);
/* Text is not copied. */
void value_bind(sqlite3_stmt *statement, int parameter, const Value *value);
void value_return(sqlite3_context *context, Value value);
