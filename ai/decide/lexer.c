#include "ai/base/alloc.h"
#include "ai/decide/parser.h"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_char(char c)
{
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static size_t name_length(const char *at)
{
    size_t length = 0;
    while (is_name_char(at[length]))
        length++;
    return length;
}

static bool is_continuation(char c)
{
    return ((unsigned char)c & 0xC0) == 0x80;
}

const char *name_objection(const char *name)
{
    static const char *const keywords[] = {"and", "or", "not", "true", "false", "if", "on", "data"};
    size_t length = name_length(name);
    if (length == 0 || name[length] || length > LONGEST_NAME || is_digit(*name))
        return "but a name is up to 64 letters, digits and underscores, and starts with no digit";
    bool taken = false;
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        taken |= strcmp(name, keywords[i]) == 0;
    for (const Sensor *sensor = sensors; sensor->name; sensor++)
        taken |= strcmp(name, sensor->name) == 0;
    for (const Finder *finder = finders; finder->name; finder++)
        taken |= strcmp(name, finder->name) == 0;
    return taken ? "which is a word of the language" : NULL;
}

void parser_fail(Parser *parser, const char *at, const char *code, const char *format, ...)
{
    if (parser->failed)
        return;
    uint32_t column = 1;
    for (const char *byte = parser->text; byte < at; byte++)
        column += !is_continuation(*byte);
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    if (strlen(parser->text) > LONGEST_TEXT)
        scope_reject(parser->scope, parser->source, code, "%s", message.bytes);
    else
        scope_reject(parser->scope, parser->source, code, "at column %u of `%s`: %s", column,
                     parser->text, message.bytes);
    text_free(&message);
    parser->failed = true;
    parser->token = (Token){.kind = TOKEN_END, .at = at};
}

void parser_wanted(Parser *parser, const char *what)
{
    const Token *token = &parser->token;
    if (token->kind == TOKEN_END)
        parser_fail(parser, token->at, "expression-invalid", "expected %s, but the text ends%s",
                    what, parser_hint(parser));
    else
        parser_fail(parser, token->at, "expression-invalid", "expected %s, but found '%s'%s", what,
                    token->word, parser_hint(parser));
}

/* Digits are read here, since strtod() follows the locale and takes "inf" and hexadecimal. */
static size_t read_number(Parser *parser, const char *at)
{
    static const struct {
        const char *suffix;
        double ms;
    } units[] = {{"", 1}, {"ms", 1}, {"s", 1000}, {"m", 60000}, {"h", 3600000}};
    double digits = 0, scale = 1;
    const char *end = at;
    for (; is_digit(*end); end++)
        digits = digits * 10 + (*end - '0');
    if (*end == '.' && is_digit(end[1])) {
        for (end++; is_digit(*end); end++) {
            digits = digits * 10 + (*end - '0');
            scale *= 10;
        }
    }
    size_t length = name_length(end);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strlen(units[i].suffix) == length && strncmp(units[i].suffix, end, length) == 0) {
            parser->token.number = finite_number(digits * units[i].ms / scale);
            return (size_t)(end - at) + length;
        }
    }
    parser_fail(parser, end, "expression-invalid", "a number may end only in ms, s, m or h");
    return 0;
}

static size_t symbol_length(const char *at)
{
    if (strchr("=!<>+-*/", *at) && at[1] == '=')
        return 2;
    size_t length = 1;
    while (length < 4 && is_continuation(at[length]))
        length++;
    return length;
}

void parser_next(Parser *parser)
{
    if (parser->failed)
        return;
    parser->taken_end = parser->rest;
    const char *at = parser->rest + strspn(parser->rest, " \t\r\n");
    TokenKind kind = !*at                ? TOKEN_END
                     : is_digit(*at)     ? TOKEN_NUMBER
                     : is_name_char(*at) ? TOKEN_NAME
                                         : TOKEN_SYMBOL;
    parser->token = (Token){.kind = kind, .at = at};
    size_t length = kind == TOKEN_END      ? 0
                    : kind == TOKEN_NUMBER ? read_number(parser, at)
                    : kind == TOKEN_NAME   ? name_length(at)
                                           : symbol_length(at);
    if (length > LONGEST_NAME)
        parser_fail(parser, at, "expression-invalid", "a word has at most %d characters",
                    LONGEST_NAME);
    else
        memcpy(parser->token.word, at, length);
    parser->rest = at + length;
}

Parser parser_open(Scope *scope, Source source, const char *text)
{
    Parser parser = {scope, source, text, text, text, .depth = 0};
    scope_hash_string(scope, text);
    if (strlen(text) > LONGEST_TEXT)
        parser_fail(&parser, text, "expression-invalid", "a text has at most %d bytes",
                    LONGEST_TEXT);
    parser_next(&parser);
    return parser;
}

bool parser_close(Parser *parser, const char *expected)
{
    if (parser->token.kind != TOKEN_END)
        parser_wanted(parser, expected);
    return !parser->failed;
}

bool parser_sees(const Parser *parser, const char *word)
{
    return strcmp(parser->token.word, word) == 0;
}

bool parser_takes(Parser *parser, const char *word)
{
    bool sees = parser_sees(parser, word);
    if (sees)
        parser_next(parser);
    return sees;
}

void parser_require(Parser *parser, const char *word)
{
    if (parser_takes(parser, word))
        return;
    Text quoted = {0};
    text_printf(&quoted, "'%s'", word);
    parser_wanted(parser, quoted.bytes);
    text_free(&quoted);
}

bool parser_ends_arguments(const Parser *parser)
{
    return parser->token.kind == TOKEN_END || parser_sees(parser, ";") ||
           parser_sees(parser, ")") || parser_sees(parser, "on") || parser_sees(parser, "if");
}

const char *parser_since(Parser *parser, const char *start)
{
    if (parser->failed || parser->taken_end <= start)
        return "";
    size_t length = (size_t)(parser->taken_end - start);
    char *copy = arena_alloc(parser->scope->arena, length + 1, 1);
    for (size_t i = 0, kept = 0; i < length; i++) { /* Reports show it on one line. */
        if (!strchr(" \t\r\n", start[i]))
            copy[kept++] = start[i];
        else if (kept && copy[kept - 1] != ' ')
            copy[kept++] = ' ';
    }
    return copy;
}
