#include "db/mysql/expression.h"

#include "db/mysql/runtime.h"
#include "db/mysql/select.h"

/* Strings that stand next to each other are one string. */
static Operand parse_string(Importer *im)
{
    Text joined = {0};
    while (parser_at_kind(im, TOKEN_STRING)) {
        Token token = parser_advance(im);
        size_t length = 0;
        const char *text = token_text(&token, &im->arena, &length);
        text_add_bytes(&joined, text, length);
    }
    size_t length = joined.length;
    const char *text = importer_take(im, &joined);
    return operand_constant(value_text(text, im->now.stopped ? 0 : length));
}

static Operand parse_hex(Importer *im)
{
    Token token = im->lexer.token;
    bool quoted = token.start[1] == '\'';
    size_t digit_bits = (token.start[quoted ? 0 : 1] | 0x20) == 'x' ? 4 : 1;
    size_t count = token.length - (quoted ? 3 : 2);
    const char *digits = token.start + 2;
    if (strspn(digits, digit_bits == 4 ? "0123456789abcdefABCDEF" : "01") < count)
        parser_fail_expecting(im, "hexadecimal or binary digits");
    size_t length = (count * digit_bits + 7) / 8;
    unsigned char *bytes = arena_alloc(&im->arena, length + 1, 1);
    for (size_t i = 0; i < count; i++) {
        unsigned digit = (unsigned char)digits[count - 1 - i];
        digit = digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
        bytes[length - 1 - i * digit_bits / 8] |= (unsigned char)(digit << i * digit_bits % 8);
    }
    parser_advance(im);
    Value value = value_text((char *)bytes, length);
    value.type = quoted && digit_bits == 4 ? TYPE_TEXT : TYPE_HEX;
    return operand_constant(value);
}

const char *expression_variable_name(Importer *im, const Token *token)
{
    size_t length = 0;
    const char *text = token_text(token, &im->arena, &length);
    const char *name = importer_keep(im, text, length);
    if (token->kind != TOKEN_SYSTEM_VARIABLE)
        return importer_format(im, "@%s", name);
    return strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
}

/* Outside a query an assignment happens now; inside one, for each row. */
static Operand parse_assignment(Importer *im, const char *name)
{
    Operand value = expression_parse(im);
    if (!scope_has_rows(im->now.scope)) {
        Value now = operand_evaluate(im, value);
        variables_set(&im->file.variables, name, now);
        return operand_constant(now);
    }
    return operand_of(importer_format(im, "my_set(%s, %d, %s)", operand_sql(im, value),
                                      runtime_type_code(value.value),
                                      importer_quote(im, name, '\'')),
                      value.value);
}

static Operand parse_variable(Importer *im)
{
    Token token = parser_advance(im);
    const char *name = expression_variable_name(im, &token);
    if (parser_accept(im, ":="))
        return parse_assignment(im, name);
    const Variable *variable = variables_find(&im->file.variables, name);
    Value value = variable ? variable->value : (Value){0};
    if (variable && variable->unknown)
        importer_skip(im, "%s comes from a table that npcsim does not keep", name);
    if (im->now.assigns_variables && scope_has_rows(im->now.scope))
        return operand_of(importer_format(im, "my_get(%s)", importer_quote(im, name, '\'')), value);
    if (!variable && token.kind == TOKEN_VARIABLE)
        importer_note(im, "%s was never set, so it is NULL", name);
    if (value.type == TYPE_TEXT)
        value.text = importer_keep(im, value.text, value.length);
    return operand_constant(im->now.stopped ? (Value){0} : value);
}

static Operand parse_case(Importer *im)
{
    bool has_subject = !parser_at(im, "WHEN");
    Operand subject = has_subject ? expression_parse(im) : (Operand){0};
    ARRAY(const char *) tests = {0};
    Operands results = {0};
    do {
        parser_expect(im, "WHEN");
        ARRAY_PUSH(tests, has_subject ? operand_sql(im, operand_compare(im, "=", subject,
                                                                        expression_parse(im)))
                                      : expression_parse_condition(im));
        parser_expect(im, "THEN");
        ARRAY_PUSH(results, expression_parse(im));
    } while (parser_at(im, "WHEN"));
    ARRAY_PUSH(results, parser_accept(im, "ELSE") ? expression_parse(im) : (Operand){0});
    parser_expect(im, "END");

    Value like = operand_unify(im, results.items, results.count);
    Text sql = {0};
    text_add(&sql, "CASE");
    for (uint32_t i = 0; i < tests.count; i++)
        text_printf(&sql, " WHEN %s THEN %s", tests.items[i], operand_sql(im, results.items[i]));
    text_printf(&sql, " ELSE %s END", operand_sql(im, results.items[tests.count]));
    ARRAY_FREE(tests);
    ARRAY_FREE(results);
    return operand_of(importer_take(im, &sql), like);
}

static Operand parse_subquery(Importer *im)
{
    Query query = select_parse(im, im->now.scope);
    if (query.columns->columns.count != 1) {
        importer_fail(im, "the subquery must give one column");
        return (Operand){0};
    }
    const Column *column = query.columns->columns.items;
    return operand_of(importer_format(im, "(SELECT my_only(%s) FROM (%s))", column->sql, query.sql),
                      column->like);
}

static Operand parse_list(Importer *im)
{
    Operands list = {0};
    expression_parse_list(im, &list);
    Operand operand = list.items[0];
    if (list.count > 1)
        operand = (Operand){.parts = arena_copy(&im->arena, list.items, list.count, sizeof operand),
                            .part_count = list.count};
    ARRAY_FREE(list);
    return operand;
}

static Operand parse_parentheses(Importer *im)
{
    parser_expect(im, "(");
    Operand operand = parser_at(im, "SELECT") ? parse_subquery(im) : parse_list(im);
    parser_expect(im, ")");
    return operand;
}

static Operand parse_exists(Importer *im)
{
    parser_expect(im, "(");
    Query query = select_parse(im, im->now.scope);
    parser_expect(im, ")");
    return operand_test(importer_format(im, "EXISTS (%s)", query.sql));
}

static Operand parse_word(Importer *im)
{
    Token next = parser_peek(im);
    bool introduces = *im->lexer.token.start == '_' || parser_at_any(im, "N DATE TIMESTAMP");
    if (introduces && (next.kind == TOKEN_STRING || next.kind == TOKEN_HEX)) {
        parser_advance(im);
        return operand_text(im, expression_parse_primary(im));
    }
    if (parser_accept(im, "NULL"))
        return (Operand){0};
    if (parser_at_any(im, "TRUE FALSE")) {
        Token word = parser_advance(im);
        return operand_constant(value_integer(token_is(&word, "TRUE")));
    }
    if (parser_accept(im, "CASE"))
        return parse_case(im);
    if (parser_accept(im, "EXISTS"))
        return parse_exists(im);
    if (token_is(&next, "(") && parser_accept(im, "ROW"))
        return parse_parentheses(im);
    if (token_is(&next, "(") || parser_at_any(im, "CURRENT_TIMESTAMP CURRENT_DATE"))
        return expression_parse_call(im);
    return scope_parse_column(im);
}

Operand expression_parse_primary(Importer *im)
{
    if (++im->now.operands > IMPORT_MAX_OPERANDS)
        importer_fail(im, "the statement has more than %d values in its expressions",
                      IMPORT_MAX_OPERANDS);
    Token token = im->lexer.token;
    switch (token.kind) {
    case TOKEN_NUMBER:
        parser_advance(im);
        return operand_constant(value_from_digits(token.start, token.length));
    case TOKEN_STRING:
        return parse_string(im);
    case TOKEN_HEX:
        return parse_hex(im);
    case TOKEN_VARIABLE:
    case TOKEN_SYSTEM_VARIABLE:
        return parse_variable(im);
    case TOKEN_WORD:
        return parse_word(im);
    default:
        return parser_at(im, "(") ? parse_parentheses(im) : scope_parse_column(im);
    }
}
