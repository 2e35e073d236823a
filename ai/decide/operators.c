/* Arithmetic, comparison and logic, and looking at an expression from outside. */
#include "ai/decide/parser.h"

#define GREATEST 1e15 /* Whole numbers are exact up to here. */

double finite_number(double value)
{
    if (fabs(value) <= GREATEST)
        return value;
    return isnan(value) ? 0 : copysign(GREATEST, value);
}

uint32_t whole_number(double value)
{
    return value >= UINT32_MAX ? UINT32_MAX : value > 0 ? (uint32_t)value : 0;
}

double constant_value(const Expression *term, Agent *agent)
{
    (void)agent;
    return term->number;
}

double variable_value(const Expression *term, Agent *agent)
{
    return agent_values(agent)[term->slot];
}

double existence_value(const Expression *term, Agent *agent)
{
    return target_locate(term->target, agent).exists;
}

double not_value(const Expression *term, Agent *agent)
{
    return term_value(term->left, agent) == 0;
}

double negative_value(const Expression *term, Agent *agent)
{
    return 0 - term_value(term->left, agent);
}

static double either(const Expression *term, Agent *agent)
{
    return term_value(term->left, agent) != 0 || term_value(term->right, agent) != 0;
}

static double both(const Expression *term, Agent *agent)
{
    return term_value(term->left, agent) != 0 && term_value(term->right, agent) != 0;
}

/* The left is evaluated first, since either side may roll dice. */
#define BINARY(name, result)                                 \
    static double name(const Expression *term, Agent *agent) \
    {                                                        \
        double a = term_value(term->left, agent);            \
        double b = term_value(term->right, agent);           \
        return result;                                       \
    }

BINARY(equal, a == b)
BINARY(unequal, a != b)
BINARY(less, a < b)
BINARY(at_most, a <= b)
BINARY(greater, a > b)
BINARY(at_least, a >= b)
BINARY(sum, finite_number(a + b))
BINARY(difference, finite_number(a - b))
BINARY(product, finite_number(b *a))
BINARY(quotient, b == 0 ? 0 : finite_number(a / b))
BINARY(modulus, b == 0 ? 0 : finite_number(a - b * floor(a / b)))

const Operator operators[] = {
    {"or", 1, either},
    {"and", 2, both},
    {"==", PRECEDENCE_COMPARISON, equal},
    {"!=", PRECEDENCE_COMPARISON, unequal},
    {"<", PRECEDENCE_COMPARISON, less},
    {"<=", PRECEDENCE_COMPARISON, at_most},
    {">", PRECEDENCE_COMPARISON, greater},
    {">=", PRECEDENCE_COMPARISON, at_least},
    {"+", 5, sum},
    {"-", 5, difference},
    {"*", 6, product},
    {"/", 6, quotient},
    {"%", 6, modulus},
    {0},
};

double expression_value(const Expression *expression, Agent *agent)
{
    return expression ? term_value(expression, agent) : 1;
}

bool expression_is_number(const Expression *expression)
{
    return expression && expression->value == constant_value;
}

const char *expression_text(const Expression *expression)
{
    return expression && expression->text ? expression->text : "";
}

/* Puts back all that an evaluation can change: the next thought and the dice. */
static double peek(const Expression *term, const Agent *agent)
{
    Agent *own = agent->self->mind;
    Millis thinks_at = own->thinks_at;
    uint64_t random = own->self->random;
    double value = expression_value(term, own);
    own->thinks_at = thinks_at;
    own->self->random = random;
    return value;
}

/* NOLINTNEXTLINE(misc-no-recursion): a text's length bounds the depth. */
static void add_readings(Text *out, const Expression *term, const Agent *agent)
{
    if (!term || term->value == constant_value)
        return;
    if (!term->name) {
        add_readings(out, term->left, agent);
        add_readings(out, term->right, agent);
        return;
    }
    Text reading = {0};
    double value = peek(term, agent);
    if (term->value == existence_value)
        text_printf(&reading, ", %s is %s", term->name, value != 0 ? "there" : "nobody");
    else if (value == FAR_AWAY && term->target)
        text_printf(&reading, ", %s has nobody to measure to", term->name);
    else
        text_printf(&reading, ", %s is %.10g", term->name, round(value * 100) / 100);
    if (!strstr(text_string(out), reading.bytes))
        text_add(out, reading.bytes);
    text_free(&reading);
}

bool expression_why(Text *out, const Expression *expression, const Agent *agent)
{
    if (!expression) {
        text_add(out, "it has no condition");
        return true;
    }
    bool holds = peek(expression, agent) != 0;
    text_printf(out, "`%s` is %s", expression->text, holds ? "true" : "false");
    Text readings = {0};
    if (!expression->name)
        add_readings(&readings, expression, agent);
    if (readings.length)
        text_printf(out, " (%s)", readings.bytes + strlen(", "));
    text_free(&readings);
    return holds;
}

bool expression_ask(const Agent *agent, const char *text, double *value, Text *error)
{
    Arena arena = {0};
    Scope scope = {unit_content(agent->self), .error = error, .arena = &arena,
                   .entryorguid = agent->definition->entryorguid};
    ARRAY_EACH (variable, agent->definition->variables)
        ARRAY_PUSH(scope.variables, *variable);
    const Expression *expression = expression_compile(&scope, (Source){0}, text);
    if (scope.variables.count > agent->definition->variables.count)
        scope_reject(&scope, (Source){0}, "",
                     "this creature's brain never reads %s, so does not keep it",
                     scope.variables.items[scope.variables.count - 1].name);
    if (!expression)
        scope_reject(&scope, (Source){0}, "", "an expression is needed");
    if (!scope.failed)
        *value = peek(expression, agent);
    ARRAY_FREE(scope.variables);
    arena_free(&arena);
    return !scope.failed;
}
