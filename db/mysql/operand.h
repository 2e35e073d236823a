/* A translated expression: either a constant, or SQLite's SQL with the type that MySQL gives it.
   The functions here combine operands under MySQL's rules, and fold constants as they go. */
#pragma once

#include "db/mysql/table.h"

/* The outermost SQLite operator, which decides where parentheses are needed. SQLite's parser has
   a small stack, so chains must not get them. */
typedef enum { FORM_ATOM, FORM_PRODUCT, FORM_SUM, FORM_BITS, FORM_TEST, FORM_LOGIC } Form;

typedef struct Operand {
    Value value;     /* Only its type and scale, unless constant. */
    const char *sql; /* NULL for a constant. */
    Form form;
    bool binary;                 /* Text that compares byte by byte. */
    const Column *column;        /* Set if it is just that column. */
    const struct Operand *parts; /* Of a row such as (a, b). */
    uint32_t part_count;
} Operand;

typedef ARRAY(Operand) Operands;

static inline Operand operand_constant(Value value)
{
    return (Operand){.value = value};
}

static inline Operand operand_of(const char *sql, Value like)
{
    return (Operand){.value = value_like(like), .sql = sql};
}

static inline Operand operand_test(const char *sql)
{
    return (Operand){.value.type = TYPE_INTEGER, .sql = sql, .form = FORM_TEST};
}

/* SQL that is safe anywhere an expression can stand. */
const char *operand_sql(Importer *im, Operand operand);
/* The value of an operand that refers to no row. */
Value operand_evaluate(Importer *im, Operand operand);

Operand operand_number(Importer *im, Operand operand);
Operand operand_whole(Importer *im, Operand operand);
Operand operand_text(Importer *im, Operand operand);
/* Converts them to one type, as the branches of IF and CASE are, and returns that type. */
Value operand_unify(Importer *im, Operand *operands, uint32_t count);

Operand operand_compute(Importer *im, Operator op, Operand left, Operand right);
/* `sql_operator` is one of SQLite's comparisons. */
Operand operand_compare(Importer *im, const char *sql_operator, Operand left, Operand right);
Operand operand_in_list(Importer *im, Operand left, const Operand *list, uint32_t count);
/* `columns` has the types that `query` yields. */
Operand operand_in_query(Importer *im, Operand left, const char *query, const Table *columns);
Operand operand_not(Importer *im, Operand operand);
/* `word` is "AND" or "OR". */
Operand operand_join(Importer *im, const char *word, const Operand *terms, uint32_t count);
