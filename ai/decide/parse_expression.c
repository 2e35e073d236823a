/* NOLINTBEGIN(misc-no-recursion): DEEPEST_TERM bounds the descent. */
#include "ai/decide/parser.h"

#include <stdio.h>

Expression *new_term(Parser *parser, Expression term)
{
    Expression *copy = PARSER_NEW(parser, Expression);
    *copy = term;
    return copy;
}

static Expression *new_constant(Parser *parser, double number)
{
    return new_term(parser, (Expression){constant_value, .number = number});
}

static int32_t parse_data_slot(Parser *parser)
{
    parser_require(parser, "(");
    uint32_t field = whole_number(parser->token.number);
    if (parser->token.kind != TOKEN_NUMBER || field != parser->token.number)
        parser_wanted(parser, "a field's number");
    parser_next(parser);
    parser_require(parser, ")");
    Scope *scope = parser->scope;
    char name[LONGEST_NAME];
    (void)snprintf(name, sizeof name, "data(%u)", field);
    if (scope_variable(scope, name) < 0)
        ARRAY_PUSH(scope->variables, (Variable){arena_string(scope->arena, name), 0, true, field});
    return scope_variable(scope, name);
}

int32_t parse_slot(Parser *parser)
{
    if (parser_takes(parser, "data"))
        return parse_data_slot(parser);
    int32_t slot = scope_variable(parser->scope, parser->token.word);
    if (slot >= 0)
        parser_next(parser);
    return slot;
}

static EventKind parse_event(Parser *parser)
{
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++) {
        if (parser_takes(parser, event_names[kind])) {
            parser->scope->watches |= kind == EVENT_SIGHT;
            return kind;
        }
    }
    parser_wanted(parser, "an event, such as aggro, damaged or data");
    return EVENT_AGGRO;
}

Arguments parse_arguments(Parser *parser, const char *letters)
{
    Arguments arguments = {0};
    bool optional = false, first = true;
    for (; *letters; letters++) {
        optional |= *letters == '?' || *letters == 'T';
        if (*letters == '?')
            continue;
        if (optional && (first ? parser_ends_arguments(parser) : !parser_sees(parser, ",")))
            break;
        if (!first)
            parser_require(parser, ",");
        first = false;
        if (*letters == 'n')
            arguments.numbers[arguments.number_count++] = parse_expression(parser);
        else if (*letters == 'e')
            arguments.event = parse_event(parser);
        else if (*letters == 'g')
            arguments.target = arguments.tagged = parse_tag(parser);
        else
            arguments.target = parse_target(parser);
    }
    return arguments;
}

Arguments parse_bracketed(Parser *parser, const char *letters)
{
    if ((!*letters || *letters == 'T') && !parser_sees(parser, "("))
        return (Arguments){0};
    parser_require(parser, "(");
    Arguments arguments = parse_arguments(parser, letters);
    parser_require(parser, ")");
    return arguments;
}

/* The index of the present word among a parameter's names for its values, or -1. */
static int32_t named_value(const Parser *parser, const char *values)
{
    const char *word = parser->token.word;
    for (int32_t index = 0; values && parser->token.kind == TOKEN_NAME; index++) {
        size_t length = strcspn(values, "|"), same = 0;
        while (same < length && (values[same] == ' ' ? '_' : values[same]) == word[same])
            same++;
        if (same == length && !word[same])
            return index;
        values = values[length] ? values + length + 1 : NULL;
    }
    return -1;
}

Arguments parse_parameters(Parser *parser, const Entry *entry, uint32_t most)
{
    Arguments arguments = {0};
    while (most > 0 && !entry->params[most - 1].name)
        most--;
    for (bool more = !parser_ends_arguments(parser); more; more = parser_takes(parser, ",")) {
        if (arguments.number_count == most) {
            parser_fail(parser, parser->token.at, "expression-invalid",
                        "%s takes at most %u argument%s", entry->name, most, most == 1 ? "" : "s");
            break;
        }
        int32_t named = named_value(parser, entry->params[arguments.number_count].values);
        if (named >= 0)
            parser_next(parser);
        arguments.numbers[arguments.number_count++] =
            named >= 0 ? new_constant(parser, named) : parse_expression(parser);
    }
    return arguments;
}

static Expression *parse_sensor(Parser *parser, const Sensor *sensor)
{
    Arguments arguments = parse_bracketed(parser, sensor->arguments);
    bool defaults_to_self = !arguments.target && strchr(sensor->arguments, 'T');
    return new_term(parser,
                    (Expression){sensor->value, arguments.event, .left = arguments.numbers[0],
                                 .right = arguments.numbers[1],
                                 .target = defaults_to_self ? &self_target : arguments.target});
}

static Expression *parse_name(Parser *parser)
{
    int32_t slot = parse_slot(parser);
    if (slot >= 0)
        return new_term(parser, (Expression){variable_value, .slot = (uint32_t)slot});
    for (const Sensor *sensor = sensors; sensor->name; sensor++) {
        if (parser_takes(parser, sensor->name))
            return parse_sensor(parser, sensor);
    }
    const Target *target = parse_target_if_any(parser);
    if (!target && name_objection(parser->token.word))
        parser_wanted(parser, "a value");
    if (!target)
        parser_fail(parser, parser->token.at, "name-unknown",
                    "'%s' is no sensor or target, and brain_variable does not declare it for %d%s",
                    parser->token.word, parser->scope->entryorguid, parser_hint(parser));
    return new_term(parser, (Expression){existence_value, .target = target});
}

static Expression *parse_above(Parser *parser, uint8_t precedence);

static Expression *parse_operand(Parser *parser)
{
    Token token = parser->token;
    if (parser_takes(parser, "not"))
        return new_term(parser,
                        (Expression){not_value, .left = parse_above(parser, PRECEDENCE_NOT)});
    if (parser_takes(parser, "-")) {
        const Expression *inner = parse_above(parser, PRECEDENCE_SIGN);
        return inner->value == constant_value
                   ? new_constant(parser, 0 - inner->number)
                   : new_term(parser, (Expression){negative_value, .left = inner});
    }
    if (parser_takes(parser, "(")) {
        Expression *inner = parse_above(parser, 0);
        parser_require(parser, ")");
        return inner;
    }
    if (parser_takes(parser, "true") || parser_takes(parser, "false"))
        return new_constant(parser, token.word[0] == 't');
    if (token.kind == TOKEN_NAME) {
        Expression *named = parse_name(parser);
        named->name = parser_since(parser, token.at);
        return named;
    }
    if (token.kind != TOKEN_NUMBER)
        parser_wanted(parser, "a value");
    parser_next(parser);
    return new_constant(parser, token.number);
}

const Operator *operator_named(const char *symbol)
{
    for (const Operator *known = operators; known->symbol; known++) {
        if (strcmp(known->symbol, symbol) == 0)
            return known;
    }
    return NULL;
}

/* Takes operators that bind tighter than `precedence`. */
static Expression *parse_above(Parser *parser, uint8_t precedence)
{
    if (++parser->depth > DEEPEST_TERM)
        parser_fail(parser, parser->token.at, "expression-invalid", "it nests more than %d deep",
                    DEEPEST_TERM);
    Expression *left = parse_operand(parser);
    bool compared = false;
    for (const Operator *next = operator_named(parser->token.word);
         next && next->precedence > precedence; next = operator_named(parser->token.word)) {
        if (compared && next->precedence == PRECEDENCE_COMPARISON)
            parser_fail(parser, parser->token.at, "expression-invalid",
                        "comparisons do not chain; join them with and");
        compared = next->precedence == PRECEDENCE_COMPARISON;
        parser_next(parser);
        const Expression *right = parse_above(parser, next->precedence);
        left = new_term(parser, (Expression){next->value, .left = left, .right = right});
    }
    parser->depth--;
    return left;
}

const Expression *parse_expression(Parser *parser)
{
    const char *start = parser->token.at;
    Expression *expression = parse_above(parser, 0);
    expression->text = parser_since(parser, start);
    return expression;
}

const Expression *expression_compile(Scope *scope, Source source, const char *text)
{
    Parser parser = parser_open(scope, source, text);
    if (parser.token.kind == TOKEN_END)
        return NULL;
    const Expression *expression = parse_expression(&parser);
    return parser_close(&parser, "an operator") ? expression : NULL;
}
/* NOLINTEND(misc-no-recursion) */
