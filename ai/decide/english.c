/* Effects in words. */
#include "ai/decide/terms.h"
#include "ai/smart/explain.h"

static void add_target(Text *out, const Content *content, const Target *target)
{
    static const char *const phrases[][2] = {
        {"self", "itself"},       {"victim", "its victim"},           {"invoker", "the invoker"},
        {"target", "its target"}, {"spawn_point", "its spawn point"}, {NULL, NULL}};
    if (target->def) {
        entry_explain(out, &target->def->entry,
                      &(Explanation){.content = content, .params = target->params});
        return;
    }
    size_t i = 0;
    while (phrases[i][0] && strcmp(phrases[i][0], target->text) != 0)
        i++;
    text_add(out, phrases[i][0] ? phrases[i][1] : target->text);
}

static void add_number(Text *out, const Content *content, const Expression *number, char letter)
{
    ParamDef param = {.name = "", .type = letter == 's' ? PARAM_SPELL : PARAM_MS};
    if (number->value == constant_value && letter != 'n')
        param_explain(out, content, &param, whole_number(number->number));
    else
        text_add(out, number->text);
}

static void add_verb(Text *out, const Content *content, const Statement *statement)
{
    for (const char *at = statement->verb->english; *at; at++) {
        if (*at == '[' && statement->number_count == 0)
            break;
        if (*at == '$' && *++at == 't')
            add_target(out, content, statement->target);
        else if (at > statement->verb->english && at[-1] == '$')
            add_number(out, content, statement->numbers[0], *at);
        else if (*at != '[' && *at != ']')
            text_add_char(out, *at);
    }
}

/* Its text, without the condition. */
static void add_bare_text(Text *out, const Statement *statement)
{
    size_t length = strlen(statement->text);
    if (statement->condition)
        length -= strlen(statement->condition->text) + strlen("if");
    while (length > 0 && statement->condition && strncmp(statement->text + length, "if", 2) != 0)
        length--;
    text_add_char(out, '`');
    text_add_bytes(out, statement->text, length - (statement->text[length - 1] == ' '));
    text_add_char(out, '`');
}

static void add_action(Text *out, const Content *content, const Statement *statement)
{
    if (!statement_is_constant(statement)) {
        add_bare_text(out, statement);
        return;
    }
    Text whom = {0};
    add_target(&whom, content, statement->target);
    entry_explain(out, &statement->row->action->entry,
                  &(Explanation){content, statement->row->record->action_params, text_string(&whom),
                                 statement->target->place ? statement->target->place->position
                                                          : (Position){0}});
    text_free(&whom);
}

static void add_assignment(Text *out, const Statement *statement)
{
    const char *text = statement->text, *amount = statement->numbers[1]->text;
    size_t length = strcspn(text, "+-*/=");
    char symbol = text[length];
    length -= text[length - 1] == ' ';
    const char *verb = symbol == '+'   ? "raise"
                       : symbol == '-' ? "lower"
                       : symbol == '*' ? "multiply"
                       : symbol == '/' ? "divide"
                                       : "set";
    text_printf(out, "%s %.*s %s %s", verb, (int)length, text, symbol == '=' ? "to" : "by", amount);
}

void effect_explain(Text *out, const Content *content, const Effect *effect)
{
    if (!effect)
        text_add(out, "do nothing");
    for (uint32_t i = 0; effect && i < effect->count; i++) {
        const Statement *statement = &effect->items[i];
        text_add(out, i ? "; " : "");
        if (statement->condition)
            text_printf(out, "if %s, ", statement->condition->text);
        if (statement->row)
            add_action(out, content, statement);
        else if (statement->verb)
            add_verb(out, content, statement);
        else
            add_assignment(out, statement);
    }
}
