/* What a writer probably meant: the slips of people who know C, SQL or the console. */
#include "ai/decide/parser.h"

#include <strings.h>

static const char *hint_for_symbol(const Parser *parser)
{
    const char *before = parser->taken_end > parser->text ? parser->taken_end - 1 : "";
    if (parser_sees(parser, "="))
        return " (compare with ==)";
    if (parser_sees(parser, "&") || parser_sees(parser, "|") || parser_sees(parser, "!"))
        return " (write and, or, not)";
    if (parser_sees(parser, ">") && *before == '<')
        return " (write !=)";
    return *before == '%' ? " (% is the remainder; for a percentage write health_pct < 50)" : "";
}

static bool is_verb(const char *word)
{
    const Verb *verb = verbs;
    while (verb->name && strcmp(verb->name, word) != 0)
        verb++;
    return verb->name != NULL;
}

static bool is_in_wrong_case(const char *word)
{
    char lower[LONGEST_NAME + 1] = "";
    for (size_t i = 0; word[i]; i++)
        lower[i] = (char)(word[i] >= 'A' && word[i] <= 'Z' ? word[i] - 'A' + 'a' : word[i]);
    return strcmp(lower, word) != 0 && (is_verb(lower) || name_objection(lower));
}

const char *parser_hint(const Parser *parser)
{
    const char *word = parser->token.word;
    if (parser->token.kind != TOKEN_NAME || parser_sees(parser, "and") || parser_sees(parser, "or"))
        return hint_for_symbol(parser);
    if (is_in_wrong_case(word))
        return " (the language's words are in lower case)";
    if (is_verb(word))
        return " (it is an action, which goes first in a list of actions or after a ';')";
    if (tag_test_named(word) ||
        NAMED_ROW(parser->scope->content->vocabulary->tags, word, NULL) >= 0)
        return " (it is a tag, for nearest(TAG, YARDS) or count(TAG, YARDS))";
    return "";
}

const char *parser_command_hint(const Parser *parser)
{
    const char *word = parser->token.word;
    if (strcasecmp(word, "if") == 0)
        return " (the condition comes last, as in `wait 1s if x > 2`)";
    if (strcasecmp(word, "say") == 0 || strcasecmp(word, "yell") == 0)
        return " (`talk GROUP` speaks a line of creature_text)";
    if (scope_variable(parser->scope, word) >= 0)
        return " (change a variable as in `x += 1`, and test it as in `require x > 2`)";
    return parser_hint(parser);
}
