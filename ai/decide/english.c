/* Effects in words. */
#include "ai/decide/terms.h"
#include "ai/smart/explain.h"

/* NOLINTNEXTLINE(misc-no-recursion): targets nest only as deep as the parser allows. */
static void add_target(Text *out, const Content *content, const Target *target)
{
    if (target->def)
        entry_explain(out, &target->def->entry,
                      &(Explanation){.content = content, .params = target->params});
    else if (!target->english)
        text_add(out, target->text);
    for (const char *at = target->english; at && *at; at++) {
        if (*at != '$')
            text_add_char(out, *at);
        else if (*++at == 't')
            add_target(out, content, target->centre);
        else
            text_add(out, *at == 'g' ? target->tag
                                     : (*at == '1' ? target->first : target->second)->text);
    }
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

/* False unless the statement only says one of the creature's own lines. */
static bool add_own_line(Text *out, const Content *content, const Statement *statement)
{
    const SmartRecord *record = statement->row->record;
    if (strcmp(statement->row->action->entry.name, "talk") != 0 ||
        statement->target->locate != self_target.locate)
        return false;
    uint32_t id = (uint32_t)llabs(record->entryorguid);
    const Spawn *spawn = record->entryorguid < 0 ? content_spawn(content, id) : NULL;
    TextLines lines =
        content_text_group(content, spawn ? spawn->entry : id, record->action_params[0]);
    if (lines.count)
        text_printf(out, "say \"%s\"%s", lines.items->text, lines.count > 1 ? " or the like" : "");
    return lines.count > 0;
}

static void add_action(Text *out, const Content *content, const Statement *statement)
{
    if (!statement_is_constant(statement)) {
        add_bare_text(out, statement);
        return;
    }
    if (add_own_line(out, content, statement))
        return;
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
