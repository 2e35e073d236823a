/* NOLINTBEGIN(misc-no-recursion): DEEPEST_TERM bounds the descent. */
#include "ai/decide/parser.h"
#include "ai/smart/check.h"

static Target *new_target(Parser *parser, Target target)
{
    Target *copy = PARSER_NEW(parser, Target);
    *copy = target;
    copy->every_ms = target.every_ms ? target.every_ms : SENSE_MS;
    copy->text = "";
    return copy;
}

static Target *new_tagged(Parser *parser, const char *tag, const char *at)
{
    Scope *scope = parser->scope;
    const Vocabulary *vocabulary = scope->content->vocabulary;
    Target *target = new_target(parser, (Target){locate_nearest, .tag_test = NULL});
    target->tag = arena_string(scope->arena, tag);
    int32_t first = NAMED_ROW(vocabulary->tags, tag, &target->tagged.count);
    if (first >= 0)
        target->tagged.items = vocabulary->tags.items + first;
    else
        target->tag_test = tag_test_named(tag);
    if (first < 0 && !target->tag_test)
        parser_fail(parser, at, "name-unknown",
                    "the tag '%s' is not in brain_tag, and is not player, enemy, friend or kin",
                    tag);
    ARRAY_EACH (row, target->tagged)
        scope_hash(scope, (uint64_t)row->kind << 32 | row->entry);
    return target;
}

Target *parse_tag(Parser *parser)
{
    if (parser->token.kind != TOKEN_NAME)
        parser_wanted(parser, "a tag");
    Target *target = new_tagged(parser, parser->token.word, parser->token.at);
    parser_next(parser);
    parser_require(parser, ",");
    target->first = parse_expression(parser);
    return target;
}

static Target *parse_finder(Parser *parser, const Finder *finder)
{
    const char *at = parser->token.at;
    Arguments arguments = parse_bracketed(parser, finder->arguments);
    const Expression *first = arguments.numbers[0];
    if (strcmp(finder->name, "waypoint") == 0 && first && first->value == constant_value &&
        !content_path(parser->scope->content, PATHS_WAYPOINT_DATA, whole_number(first->number)))
        parser_fail(parser, at + 1, "path-missing", "waypoint_data has no path %s", first->text);
    Target *target = arguments.tagged
                         ? arguments.tagged
                         : new_target(parser, (Target){.centre = arguments.target,
                                                       .first = first,
                                                       .second = arguments.numbers[1]});
    target->locate = finder->locate;
    target->english = finder->english;
    return target;
}

static Target *parse_place(Parser *parser, const Place *place)
{
    parser_next(parser);
    scope_hash_real(parser->scope, place->position.x);
    scope_hash_real(parser->scope, place->position.y);
    scope_hash_real(parser->scope, place->position.z);
    scope_hash(parser->scope, place->from_spawn);
    return new_target(parser, (Target){locate_place, .place = place});
}

static void note_use(Parser *parser, const SensorRow *row)
{
    for (const SensorUse *use = parser->scope->sensors; use; use = use->next) {
        if (use->row == row)
            return;
    }
    SensorUse *use = PARSER_NEW(parser, SensorUse);
    *use = (SensorUse){row, parser->scope->sensors};
    parser->scope->sensors = use;
}

static Target *parse_named_sensor(Parser *parser, const SensorRow *row)
{
    Target *target = new_tagged(parser, row->tag, parser->token.at);
    parser_next(parser);
    target->first = new_term(parser, (Expression){constant_value, .number = row->radius});
    target->every_ms = row->every_ms;
    note_use(parser, row);
    scope_hash_string(parser->scope, row->tag);
    scope_hash_real(parser->scope, row->radius);
    scope_hash(parser->scope, row->every_ms);
    return target;
}

static void check_catalogue_target(Parser *parser, const Target *target, const char *at)
{
    const Content *content = parser->scope->content;
    SmartRecord record = {.entryorguid = parser->scope->entryorguid};
    memcpy(record.target_params, target->params, sizeof record.target_params);
    Check check = {content, &record, .params = record.target_params, .column = "argument "};
    if (!check_entry(&check, &target->def->entry, TARGET_PARAMS))
        parser_fail(parser, at, check.code, "%s: %s", target->def->entry.name,
                    text_string(&check.message));
    text_free(&check.message);
}

static Target *parse_catalogue_target(Parser *parser, const TargetDef *def)
{
    const char *at = parser->token.at;
    Target *target = new_target(parser, (Target){locate_by_catalogue, .def = def});
    parser_next(parser);
    if (parser_takes(parser, "(")) {
        Arguments arguments = parse_parameters(parser, &def->entry, TARGET_PARAMS);
        parser_require(parser, ")");
        for (uint32_t i = 0; i < arguments.number_count; i++) {
            if (arguments.numbers[i]->value != constant_value)
                parser_fail(parser, at, "expression-invalid", "%s takes only plain numbers",
                            def->entry.name);
            target->params[i] = parameter_value(arguments.numbers[i]->number);
        }
    }
    check_catalogue_target(parser, target, at);
    return target;
}

static Target *parse_any_target(Parser *parser)
{
    const Content *content = parser->scope->content;
    const Vocabulary *vocabulary = content->vocabulary;
    const char *word = parser->token.word;
    for (const Finder *finder = finders; finder->name; finder++) {
        if (parser_takes(parser, finder->name))
            return parse_finder(parser, finder);
    }
    int32_t row = NAMED_ROW(vocabulary->places, word, NULL);
    if (row >= 0)
        return parse_place(parser, &vocabulary->places.items[row]);
    row = NAMED_ROW(vocabulary->sensors, word, NULL);
    if (row >= 0)
        return parse_named_sensor(parser, &vocabulary->sensors.items[row]);
    const TargetDef *def =
        (const TargetDef *)catalogue_by_name(ENTRY_TARGET, content->settings.dialect, word);
    return def && !def->is_place ? parse_catalogue_target(parser, def) : NULL;
}

const Target *parse_target_if_any(Parser *parser)
{
    const char *start = parser->token.at;
    if (++parser->depth > DEEPEST_TERM)
        parser_fail(parser, start, "expression-invalid", "it nests more than %d deep",
                    DEEPEST_TERM);
    Target *target = parser->token.kind == TOKEN_NAME ? parse_any_target(parser) : NULL;
    if (target)
        target->text = parser_since(parser, start);
    parser->depth--;
    return target;
}

const Target *parse_target(Parser *parser)
{
    const Target *target = parse_target_if_any(parser);
    if (target)
        return target;
    if (parser->token.kind == TOKEN_NAME)
        parser_fail(parser, parser->token.at, "name-unknown",
                    "'%s' is no target, and is not in brain_place or brain_sensor%s",
                    parser->token.word, parser_hint(parser));
    parser_wanted(parser, "a target");
    return &self_target;
}

const Target *target_compile(Scope *scope, Source source, const char *text)
{
    Parser parser = parser_open(scope, source, text);
    if (parser.token.kind == TOKEN_END)
        return NULL;
    const Target *target = parse_target(&parser);
    return parser_close(&parser, "the end") ? target : NULL;
}
/* NOLINTEND(misc-no-recursion) */
