#include "ai/decide/parser.h"

/* Reaches an action of the catalogue whose name one of our verbs has taken. */
#define CATALOGUE_PREFIX "smart_"

static bool sees_assignment(const Parser *parser)
{
    const char *next = parser->rest + strspn(parser->rest, " \t\r\n");
    return parser_sees(parser, "data") || *next == '=' ||
           (*next && strchr("+-*/", *next) && next[1] == '=');
}

static void parse_assignment(Parser *parser, Statement *statement)
{
    int32_t slot = parse_slot(parser);
    if (slot < 0)
        parser_fail(parser, parser->token.at, "name-unknown",
                    "brain_variable does not declare '%s' for %d", parser->token.word,
                    parser->scope->entryorguid);
    statement->slot = (uint32_t)slot;
    const char *word = parser->token.word;
    const Operator *combine = *word && word[1] == '=' && strchr("+-*/", *word)
                                  ? operator_named((char[]){*word, 0})
                                  : NULL;
    if (combine)
        parser_next(parser);
    else
        parser_require(parser, "=");
    const Expression *value = statement->numbers[1] = parse_expression(parser);
    if (combine) {
        const Expression *old =
            new_term(parser, (Expression){variable_value, .slot = statement->slot});
        value = new_term(parser, (Expression){combine->value, .left = old, .right = value});
    }
    statement->numbers[0] = value;
}

static void take_arguments(Statement *statement, Arguments arguments)
{
    for (uint32_t i = 0; i < arguments.number_count; i++)
        statement->numbers[i] = arguments.numbers[i];
    statement->number_count = arguments.number_count;
    statement->target = arguments.target;
}

static void parse_verb(Parser *parser, Statement *statement, const Verb *verb, bool instant)
{
    if (instant && verb->resume && !verb->need_not_wait)
        parser_fail(parser, parser->token.at, "expression-invalid",
                    "%s takes time, but these actions must be instant", verb->name);
    parser_next(parser);
    statement->verb = verb;
    take_arguments(statement, parse_arguments(parser, verb->arguments));
    if (verb->takes_on)
        statement->target = parser_takes(parser, "on") ? parse_target(parser) : &self_target;
}

static const Row *make_row(Parser *parser, const Statement *statement, const ActionDef *action)
{
    Dialect dialect = parser->scope->content->settings.dialect;
    const Target *target = statement->target;
    Row *row = PARSER_NEW(parser, Row);
    SmartRecord *record = PARSER_NEW(parser, SmartRecord);
    *record = (SmartRecord){parser->scope->entryorguid, .comment = "",
                            .action_type = action->entry.id[dialect].id};
    *row = (Row){.record = record, .action = action};
    for (uint32_t i = 0; i < statement->number_count; i++)
        record->action_params[i] = parameter_value(statement->numbers[i]->number);
    memcpy(record->target_params, target->params, sizeof record->target_params);
    const char *stand_in = target->locate == self_target.locate ? "self" : "action_invoker";
    row_aim(row, record,
            target->def ? target->def
                        : (const TargetDef *)catalogue_by_name(ENTRY_TARGET, dialect, stand_in),
            dialect);
    return row;
}

static void parse_action(Parser *parser, Statement *statement, const ActionDef *action)
{
    const char *at = parser->token.at, *name = action->entry.name;
    if (action->needs_mind)
        parser_fail(parser, at, "expression-invalid", "%s works only in a SmartAI script", name);
    parser_next(parser);
    statement->verb = &catalogue_verb;
    take_arguments(statement, parse_parameters(parser, &action->entry, SMART_PARAMS));
    statement->target = parser_takes(parser, "on") ? parse_target(parser) : &self_target;
    statement->row = make_row(parser, statement, action);
    if (parser->scope->reports)
        ARRAY_PUSH(parser->scope->reports->brain_actions,
                   (BrainAction){statement->row->record, statement_is_constant(statement)});
    Check check = {0};
    if (statement_is_constant(statement) &&
        !row_is_acceptable(parser->scope->content, statement->row, &check))
        parser_fail(parser, at, check.code, "%s: %s", name, text_string(&check.message));
    text_free(&check.message);
    if (action->entry.not_simulated && !parser->failed)
        scope_warn(parser->scope, parser->source, "not-simulated", "%s has no effect: %s", name,
                   action->entry.not_simulated);
}

static void parse_command(Parser *parser, Statement *statement, bool instant)
{
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (parser_sees(parser, verb->name)) {
            parse_verb(parser, statement, verb, instant);
            return;
        }
    }
    const char *word = parser->token.word;
    size_t skipped = strncmp(word, CATALOGUE_PREFIX, strlen(CATALOGUE_PREFIX)) == 0
                         ? strlen(CATALOGUE_PREFIX)
                         : 0;
    const Entry *action =
        catalogue_by_name(ENTRY_ACTION, parser->scope->content->settings.dialect, word + skipped);
    if (action)
        parse_action(parser, statement, (const ActionDef *)action);
    else
        parser_fail(parser, parser->token.at, "name-unknown",
                    "'%s' is no verb or SmartAI action, and no = follows it%s", word,
                    parser_command_hint(parser));
}

static Statement parse_statement(Parser *parser, bool instant)
{
    Statement statement = {0};
    const char *start = parser->token.at;
    if (parser->token.kind != TOKEN_NAME)
        parser_wanted(parser, "a verb or a variable");
    else if (sees_assignment(parser))
        parse_assignment(parser, &statement);
    else
        parse_command(parser, &statement, instant);
    if (parser_takes(parser, "if"))
        statement.condition = parse_expression(parser);
    statement.text = parser_since(parser, start);
    return statement;
}

static const Effect *compile(Scope *scope, Source source, const char *text, bool instant)
{
    Parser parser = parser_open(scope, source, text);
    const char *start = parser.token.at;
    ARRAY(Statement) statements = {0};
    for (bool more = true; more && parser.token.kind != TOKEN_END;
         more = parser_takes(&parser, ";"))
        ARRAY_PUSH(statements, parse_statement(&parser, instant));
    Effect *effect = NULL;
    if (parser_close(&parser, "';'") && statements.count) {
        effect = PARSER_NEW(&parser, Effect);
        *effect = (Effect){
            arena_copy(scope->arena, statements.items, statements.count, sizeof(Statement)),
            statements.count, parser_since(&parser, start)};
    }
    ARRAY_FREE(statements);
    return effect;
}

const Effect *effect_compile(Scope *scope, Source source, const char *text)
{
    return compile(scope, source, text, false);
}

const Effect *effect_compile_instant(Scope *scope, Source source, const char *text)
{
    return compile(scope, source, text, true);
}
