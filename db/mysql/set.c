/* SET, and SELECT as a statement, which matters only for the variables that it sets. */
#include "db/mysql/expression.h"
#include "db/mysql/select.h"
#include "db/mysql/statements.h"

#include <strings.h>

typedef struct {
    const char *name;
    Value value;
    bool unknown;
} Setting;

static bool mode_has(const char *mode, const char *pattern)
{
    return sqlite3_strlike(pattern, mode, 0) == 0;
}

static void apply_system_variable(Importer *im, const char *name, Value value)
{
    Operand text = operand_text(im, operand_constant(value));
    const char *word = text.value.type ? importer_keep(im, text.value.text, text.value.length) : "";
    if (strcasecmp(name, "autocommit") == 0) {
        im->file.manual_commit = strcmp(word, "0") == 0 || strcasecmp(word, "OFF") == 0;
        if (!im->file.manual_commit)
            transaction_commit(im);
    } else if (strcasecmp(name, "sql_mode") == 0) {
        im->file.lax_mode = !mode_has(word, "%STRICT%") && !mode_has(word, "%TRADITIONAL%") &&
                            !mode_has(word, "DEFAULT");
        im->file.keeps_zero_id = mode_has(word, "%NO_AUTO_VALUE_ON_ZERO%");
        if (mode_has(word, "%ANSI%") || mode_has(word, "%NO_BACKSLASH%") ||
            mode_has(word, "%PIPES%"))
            importer_fail(im, "sql_mode %s changes MySQL's syntax, which is not supported", word);
    }
}

/* If the value needs a table that is not kept, only what uses the variable is left out. */
static Setting parse_setting(Importer *im)
{
    Token token = parser_advance(im);
    Setting setting = {.name = token.kind == TOKEN_WORD
                                   ? importer_keep(im, token.start, token.length)
                                   : expression_variable_name(im, &token)};
    if (!parser_accept(im, ":="))
        parser_expect(im, "=");
    Token next = parser_peek(im);
    if (token.kind != TOKEN_VARIABLE && parser_at_kind(im, TOKEN_WORD) && !token_is(&next, "(")) {
        Token word = parser_advance(im);
        setting.value = value_text(word.start, word.length);
        return setting;
    }
    Lexer start = im->lexer;
    setting.value = operand_evaluate(im, expression_parse(im));
    setting.unknown = im->now.stopped && !im->now.failed;
    if (setting.unknown) {
        im->now.stopped = false;
        im->now.blame = NULL;
        parser_seek(im, start);
        parser_skip_to(im, ",");
    }
    return setting;
}

/* MySQL evaluates every value of one SET before it assigns any. */
void statement_set(Importer *im)
{
    ARRAY(Setting) settings = {0};
    do {
        parser_accept_any(im, "SESSION LOCAL");
        if (parser_accept_any(im, "NAMES CHARACTER CHARSET TRANSACTION GLOBAL"))
            parser_skip_to(im, ",");
        else if (parser_at_name(im) || parser_at_kind(im, TOKEN_VARIABLE) ||
                 parser_at_kind(im, TOKEN_SYSTEM_VARIABLE))
            ARRAY_PUSH(settings, parse_setting(im));
        else
            parser_fail_expecting(im, "a variable");
    } while (parser_accept(im, ","));
    parser_expect_end(im);
    ARRAY_EACH (setting, settings) {
        variables_set(&im->file.variables, setting->name, setting->value)->unknown =
            setting->unknown;
        if (setting->name[0] != '@')
            apply_system_variable(im, setting->name, setting->value);
    }
    ARRAY_FREE(settings);
}

typedef ARRAY(const char *) Names;

static void parse_into(Importer *im, Names *names)
{
    while (parser_accept_any(im, "INTO ,")) {
        if (!parser_at_kind(im, TOKEN_VARIABLE))
            parser_fail_expecting(im, "a variable");
        Token token = parser_advance(im);
        ARRAY_PUSH(*names, expression_variable_name(im, &token));
    }
}

static void run_into(Importer *im, Query query, Names names)
{
    if (names.count && names.count != query.columns->columns.count)
        importer_fail(im, "INTO names %u variables for %u columns", names.count,
                      query.columns->columns.count);
    sqlite3_stmt *rows = importer_prepare(im, query.sql);
    for (bool first = true; importer_step(im, rows); first = false) {
        if (!first && names.count)
            importer_fail(im, "SELECT ... INTO gives more than one row");
        for (uint32_t i = 0; i < names.count; i++)
            variables_set(&im->file.variables, names.items[i],
                          value_from_sqlite(sqlite3_column_value(rows, (int)i),
                                            query.columns->columns.items[i].like));
    }
    sqlite3_finalize(rows);
}

/* After a SELECT was left out, the variables that it would have set. */
static void mark_assigned_unknown(Importer *im, Lexer at, Names names)
{
    for (Token last = {0}; at.token.kind != TOKEN_END; last = at.token, lexer_next(&at)) {
        if (last.kind == TOKEN_VARIABLE && token_is(&at.token, ":="))
            variables_set(&im->file.variables, expression_variable_name(im, &last), (Value){0})
                ->unknown = true;
    }
    ARRAY_EACH (name, names)
        variables_set(&im->file.variables, *name, (Value){0})->unknown = true;
}

void statement_select(Importer *im)
{
    Lexer start = im->lexer;
    Names names = {0};
    parser_skip_to(im, "INTO");
    parse_into(im, &names);
    if (names.count || im->now.assigns_variables) {
        parser_seek(im, start);
        Query query = select_parse(im, NULL);
        if (parser_at(im, "INTO"))
            parser_skip_to(im, "");
        parser_expect_end(im);
        run_into(im, query, names);
        if (im->now.stopped)
            mark_assigned_unknown(im, start, names);
    }
    ARRAY_FREE(names);
}
