#include "db/mysql/lexer.h"

#include "ai/base/alloc.h"

#include <string.h>
#include <strings.h>

/* Version comments are read as MariaDB 10.11 reads them: it leaves out those for MySQL 5.7 on. */
enum { OUR_VERSION = 101199, FIRST_MYSQL_ONLY = 50700, LAST_MYSQL_ONLY = 99999 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word_byte(char c)
{
    return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '$' ||
           (c & 0x80);
}

static bool starts_with(const char *at, const char *end, const char *prefix)
{
    size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

/* Besides ASCII's: DOS's end mark, the no-break space of text pasted from the web, and a BOM. */
static size_t space_length(const char *at, const char *end)
{
    if (*at == ' ' || (*at >= '\t' && *at <= '\r') || *at == '\x1A')
        return 1;
    if (!(*at & 0x80))
        return 0;
    return starts_with(at, end, "\xC2\xA0") ? 2 : starts_with(at, end, "\xEF\xBB\xBF") ? 3 : 0;
}

const char *lexer_skip_spaces(const char *at, const char *end)
{
    for (size_t length = 0; at < end && (length = space_length(at, end));)
        at += length;
    return at;
}

const char *lexer_skip_quoted(const char *at, const char *end)
{
    char quote = *at;
    for (const char *from = at + 1; (at = memchr(from, quote, (size_t)(end - from)));) {
        const char *run = at;
        while (quote != '`' && run > from && run[-1] == '\\')
            run--;
        if ((at - run) % 2)
            from = at + 1;
        else if (at + 1 < end && at[1] == quote)
            from = at + 2;
        else
            return at + 1;
    }
    return NULL;
}

/* Where the text of a version comment starts, or NULL if `at` is not one that runs. */
static const char *enter_version_comment(const char *at, const char *end)
{
    bool for_mariadb = starts_with(at, end, "/*M!");
    if (!for_mariadb && !starts_with(at, end, "/*!"))
        return NULL;
    const char *digits = at + (for_mariadb ? 4 : 3);
    int version = 0;
    for (at = digits; at < end && at < digits + 6 && is_digit(*at); at++)
        version = version * 10 + (*at - '0');
    if (at - digits < 5)
        return digits;
    bool mysql_only = !for_mariadb && version >= FIRST_MYSQL_ONLY && version <= LAST_MYSQL_ONLY;
    return version > OUR_VERSION || mysql_only ? NULL : at;
}

const char *lexer_skip_comment(const char *at, const char *end)
{
    if (*at == '#' || (*at == '-' && starts_with(at, end, "--") &&
                       (at + 2 == end || space_length(at + 2, end)))) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        return line_end ? line_end : end;
    }
    if (*at != '/' || !starts_with(at, end, "/*") || enter_version_comment(at, end))
        return at;
    for (at += 2; at + 1 < end; at++) {
        if (at[0] == '*' && at[1] == '/')
            return at + 2;
    }
    return NULL;
}

static const char *skip_trivia(Lexer *lexer, const char *at)
{
    const char *end = lexer->end;
    while ((at = lexer_skip_spaces(at, end)) < end) {
        if (*at != '#' && *at != '-' && *at != '/' && *at != '*')
            break;
        const char *after = lexer_skip_comment(at, end);
        if (after == at && lexer->in_version_comment && starts_with(at, end, "*/")) {
            lexer->in_version_comment = false;
            after = at + 2;
        } else if (after == at && enter_version_comment(at, end)) {
            lexer->in_version_comment = true;
            after = enter_version_comment(at, end);
        }
        if (after == at)
            break;
        at = after ? after : end;
    }
    return at;
}

static const char *skip_digits(const char *at, const char *end)
{
    while (at < end && is_digit(*at))
        at++;
    return at;
}

static const char *skip_word(const char *at, const char *end)
{
    while (at < end && is_word_byte(*at) && !space_length(at, end))
        at++;
    return at;
}

static const char *skip_quoted_or_rest(const char *at, const char *end)
{
    const char *after = lexer_skip_quoted(at, end);
    return after ? after : end;
}

static bool is_hex_or_binary(const char *at, const char *after)
{
    const char *digits = at[1] == 'x' ? "0123456789abcdefABCDEF" : at[1] == 'b' ? "01" : "";
    return at[0] == '0' && after - at > 2 && at + 2 + strspn(at + 2, digits) >= after;
}

/* A name may start with digits too. */
static const char *scan_number(const char *start, const char *end, TokenKind *kind)
{
    const char *at = skip_digits(start, end);
    const char *whole_end = at;
    if (at < end && *at == '.')
        at = skip_digits(at + 1, end);
    if (at + 1 < end && (*at | 0x20) == 'e') {
        const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
        at = digits < end && is_digit(*digits) ? skip_digits(digits, end) : at;
    }
    *kind = TOKEN_NUMBER;
    const char *word_end = at == whole_end ? skip_word(at, end) : at;
    if (word_end != at)
        *kind = is_hex_or_binary(start, word_end) ? TOKEN_HEX : TOKEN_WORD;
    return word_end;
}

static const char *scan_variable(const char *at, const char *end, TokenKind *kind)
{
    *kind = starts_with(at, end, "@@") ? TOKEN_SYSTEM_VARIABLE : TOKEN_VARIABLE;
    at += *kind == TOKEN_VARIABLE ? 1 : 2;
    if (at < end && (*at == '\'' || *at == '"' || *at == '`'))
        return skip_quoted_or_rest(at, end);
    while ((at = skip_word(at, end)) < end && *at == '.')
        at++;
    return at;
}

static const char *scan_symbol(const char *at, const char *end)
{
    static const char *const long_symbols[] = {
        "<=>", "<=", ">=", "<>", "!=", "<<", ">>", "&&", "||", ":="};
    for (size_t i = 0; i < COUNT_OF(long_symbols); i++) {
        if (*at == long_symbols[i][0] && starts_with(at, end, long_symbols[i]))
            return at + strlen(long_symbols[i]);
    }
    return at + 1;
}

static const char *scan(const char *at, const char *end, TokenKind *kind)
{
    *kind = TOKEN_SYMBOL;
    if (*at == ',' || *at == '(' || *at == ')')
        return at + 1;
    if (is_digit(*at) || (*at == '.' && at + 1 < end && is_digit(at[1])))
        return scan_number(at, end, kind);
    if (*at == '\'' || *at == '"' || *at == '`') {
        *kind = *at == '`' ? TOKEN_QUOTED_NAME : TOKEN_STRING;
        return skip_quoted_or_rest(at, end);
    }
    if (*at == '@')
        return scan_variable(at, end, kind);
    if (!is_word_byte(*at))
        return scan_symbol(at, end);
    bool quoted_digits = at + 1 < end && at[1] == '\'' && strchr("xXbB", *at);
    *kind = quoted_digits ? TOKEN_HEX : TOKEN_WORD;
    return quoted_digits ? skip_quoted_or_rest(at + 1, end) : skip_word(at, end);
}

void lexer_next(Lexer *lexer)
{
    Token *token = &lexer->token;
    const char *at = skip_trivia(lexer, token->start + token->length);
    *token = (Token){.kind = TOKEN_END, .start = at};
    if (at < lexer->end)
        token->length = (size_t)(scan(at, lexer->end, &token->kind) - at);
}

Lexer lexer_start(const char *text, const char *end)
{
    Lexer lexer = {.token.start = text, .end = end};
    lexer_next(&lexer);
    return lexer;
}

static bool is_spelt(const Token *token, const char *spelling, size_t length)
{
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_SYMBOL) && token->length == length &&
           strncasecmp(token->start, spelling, length) == 0;
}

bool token_is(const Token *token, const char *spelling)
{
    return is_spelt(token, spelling, strlen(spelling));
}

bool token_is_any(const Token *token, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        if (is_spelt(token, words, length))
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

static size_t unescape(const char *at, const char *end, char quote, char *out)
{
    static const char letters[] = {'0', 'b', 'n', 'r', 't', 'Z'};
    static const char meanings[] = {'\0', '\b', '\n', '\r', '\t', '\x1A'};
    size_t length = 0;
    while (at < end) {
        char c = *at++;
        if (c == quote) {
            at++;
        } else if (c == '\\' && quote != '`' && at < end && *at != '%' && *at != '_') {
            c = *at++;
            const char *letter = memchr(letters, c, sizeof letters);
            if (letter)
                c = meanings[letter - letters];
        }
        out[length++] = c;
    }
    return length;
}

const char *token_text(const Token *token, Arena *arena, size_t *length)
{
    size_t marks = token->kind == TOKEN_VARIABLE ? 1 : token->kind == TOKEN_SYSTEM_VARIABLE ? 2 : 0;
    const char *at = token->start + marks;
    *length = token->length - marks;
    char quote = *at;
    if (*length < 2 || (quote != '\'' && quote != '"' && quote != '`'))
        return at;
    at++;
    *length -= 2;
    if (!memchr(at, '\\', *length) && !memchr(at, quote, *length))
        return at;
    char *text = arena_alloc(arena, *length + 1, 1);
    *length = unescape(at, at + *length, quote, text);
    return text;
}
