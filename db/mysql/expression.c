#include "db/mysql/expression.h"

#include "ai/base/alloc.h"
#include "db/mysql/select.h"

static const struct {
    const char *spellings;
    Operator op;
    int precedence;
} operators[] = {
    {"|", OP_BIT_OR, 1},       {"&", OP_BIT_AND, 2}, {"<<", OP_SHIFT_LEFT, 3},
    {">>", OP_SHIFT_RIGHT, 3}, {"+", OP_ADD, 4},     {"-", OP_SUBTRACT, 4},
    {"*", OP_MULTIPLY, 5},     {"/", OP_DIVIDE, 5},  {"DIV", OP_DIV, 5},
    {"% MOD", OP_MODULO, 5},   {"^", OP_BIT_XOR, 6},
};

static const char *const comparisons[][2] = {
    {"=", "="}, {"<> !=", "<>"}, {"<", "<"}, {"<=", "<="}, {">", ">"}, {">=", ">="}, {"<=>", "IS"}};

static Operand negate(Importer *im, Operand operand)
{
    return operand_compute(im, OP_SUBTRACT, operand_constant(value_integer(0)), operand);
}

static Operand parse_unary(Importer *im)
{
    if (!parser_at_any(im, "- + ~ ! BINARY")) {
        Operand operand = expression_parse_primary(im);
        while (parser_accept(im, "COLLATE")) {
            Token name = parser_advance(im);
            operand.binary =
                sqlite3_strlike("%bin%", importer_keep(im, name.start, name.length), 0) == 0;
        }
        return operand;
    }
    if (!parser_descend(im))
        return (Operand){0};
    Token sign = parser_advance(im);
    Operand operand = parse_unary(im);
    im->now.depth--;
    if (token_is(&sign, "~"))
        return operand_compute(im, OP_BIT_XOR, operand, operand_constant(value_integer(-1)));
    if (token_is(&sign, "BINARY")) {
        operand = operand_text(im, operand);
        operand.binary = true;
    }
    return token_is(&sign, "-")   ? negate(im, operand)
           : token_is(&sign, "!") ? operand_not(im, operand)
                                  : operand;
}

static Operand parse_operators(Importer *im, int weakest)
{
    Operand left = parse_unary(im);
    for (;;) {
        size_t i = 0;
        while (i < COUNT_OF(operators) && !parser_at_any(im, operators[i].spellings))
            i++;
        if (i == COUNT_OF(operators) || operators[i].precedence < weakest)
            return left;
        parser_advance(im);
        left = operand_compute(im, operators[i].op, left,
                               parse_operators(im, operators[i].precedence + 1));
    }
}

Operand expression_parse_arithmetic(Importer *im)
{
    return parse_operators(im, 0);
}

static Operand parse_in(Importer *im, Operand left)
{
    Operand test;
    parser_expect(im, "(");
    if (select_is_next(im)) {
        Query query = select_parse(im, im->now.scope);
        test = operand_in_query(im, left, query.sql, query.columns);
    } else {
        Operands list = {0};
        expression_parse_list(im, &list);
        scope_note_equal(im, left, list.items, list.count);
        test = operand_in_list(im, left, list.items, list.count);
        ARRAY_FREE(list);
    }
    parser_expect(im, ")");
    return test;
}

static Operand parse_between(Importer *im, Operand left)
{
    Operand bounds[2];
    bounds[0] = operand_compare(im, ">=", left, expression_parse_arithmetic(im));
    parser_expect(im, "AND");
    bounds[1] = operand_compare(im, "<=", left, expression_parse_arithmetic(im));
    return operand_join(im, "AND", bounds, 2);
}

static Operand parse_match(Importer *im, Operand left, bool like)
{
    Operand pattern = expression_parse_arithmetic(im);
    const char *escape = like ? ", ''" : "";
    if (like && parser_accept(im, "ESCAPE"))
        escape = importer_format(im, ", %s", operand_sql(im, operand_text(im, parse_unary(im))));
    return operand_test(importer_format(im, "my_%s(%s, %s%s, %d)", like ? "like" : "regexp",
                                        operand_sql(im, operand_text(im, left)),
                                        operand_sql(im, operand_text(im, pattern)), escape,
                                        left.binary || pattern.binary));
}

static Operand parse_predicate(Importer *im)
{
    static const char words[] = "IN BETWEEN LIKE REGEXP RLIKE";
    Operand left = expression_parse_arithmetic(im);
    bool negated = parser_accept(im, "NOT");
    if (!parser_at_any(im, words)) {
        if (negated)
            parser_fail_expecting(im, "IN, BETWEEN, LIKE or REGEXP");
        return left;
    }
    Token word = parser_advance(im);
    im->now.negations += negated;
    Operand test = token_is(&word, "IN")        ? parse_in(im, left)
                   : token_is(&word, "BETWEEN") ? parse_between(im, left)
                                                : parse_match(im, left, token_is(&word, "LIKE"));
    im->now.negations -= negated;
    return negated ? operand_not(im, test) : test;
}

static Operand parse_is(Importer *im, Operand left)
{
    const char *negation = parser_accept(im, "NOT") ? "NOT " : "";
    const char *what = parser_at(im, "TRUE") ? "TRUE" : parser_at(im, "FALSE") ? "FALSE" : NULL;
    if (!parser_accept_any(im, "TRUE FALSE NULL UNKNOWN"))
        parser_fail_expecting(im, "NULL, TRUE or FALSE");
    return operand_test(importer_format(im, "%s IS %s%s",
                                        operand_sql(im, what ? operand_number(im, left) : left),
                                        negation, what ? what : "NULL"));
}

static Operand parse_comparison(Importer *im)
{
    Operand left = parse_predicate(im);
    for (;;) {
        size_t i = 0;
        while (i < COUNT_OF(comparisons) && !parser_at_any(im, comparisons[i][0]))
            i++;
        if (parser_accept(im, "IS")) {
            left = parse_is(im, left);
        } else if (i < COUNT_OF(comparisons)) {
            parser_advance(im);
            if ((i == 0 && parser_accept_any(im, "ANY SOME")) ||
                (i == 1 && parser_accept(im, "ALL"))) {
                left = i == 0 ? parse_in(im, left) : operand_not(im, parse_in(im, left));
                continue;
            }
            Operand right = parse_predicate(im);
            scope_note_equal(im, left, &right, i == 0);
            left = operand_compare(im, comparisons[i][1], left, right);
        } else {
            return left;
        }
    }
}

static Operand parse_not(Importer *im)
{
    if (!parser_accept(im, "NOT"))
        return parse_comparison(im);
    if (!parser_descend(im))
        return (Operand){0};
    im->now.negations++;
    Operand operand = parse_not(im);
    im->now.negations--;
    im->now.depth--;
    return operand_not(im, operand);
}

static Operand parse_chain(Importer *im, const char *spellings, const char *word,
                           Operand (*parse_term)(Importer *))
{
    Operand first = parse_term(im);
    if (!parser_at_any(im, spellings))
        return first;
    Operands terms = {0};
    ARRAY_PUSH(terms, first);
    while (parser_accept_any(im, spellings))
        ARRAY_PUSH(terms, parse_term(im));
    Operand joined = operand_join(im, word, terms.items, terms.count);
    ARRAY_FREE(terms);
    return joined;
}

static Operand parse_xor(Importer *im)
{
    Operand left = parse_chain(im, "AND &&", "AND", parse_not);
    while (parser_accept(im, "XOR")) {
        Operand right = parse_chain(im, "AND &&", "AND", parse_not);
        left = operand_compare(im, "<>", operand_not(im, left), operand_not(im, right));
    }
    return left;
}

Operand expression_parse(Importer *im)
{
    if (!parser_descend(im))
        return (Operand){0};
    Operand operand = parse_chain(im, "OR ||", "OR", parse_xor);
    im->now.depth--;
    return im->now.stopped ? (Operand){0} : operand;
}

void expression_parse_list(Importer *im, Operands *list)
{
    do
        ARRAY_PUSH(*list, expression_parse(im));
    while (parser_accept(im, ","));
}

const char *expression_parse_condition(Importer *im)
{
    return operand_sql(im, operand_number(im, expression_parse(im)));
}
