#include "server/watch/tokens.h"

#include <strings.h>

#define SPACES " \t,"
#define OPERATOR_CHARACTERS "=!<>~"

/* The longer ones come first. */
static const char *const spellings[] = {
    [OP_NOT] = "!=", [OP_AT_MOST] = "<=", [OP_AT_LEAST] = ">=", [OP_IS] = "=",
    [OP_LESS] = "<", [OP_MORE] = ">",     [OP_HAS] = "~",
};

static const char *keep(Arena *arena, const char *start, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1, 1), start, length);
}

static Token read_token(Tokens *tokens, const char **cursor)
{
    const char *start = *cursor;
    if (*start == '"' || *start == '\'') {
        const char *end = strchr(start + 1, *start);
        if (!end)
            tokens_fail(tokens, "The quote in %s is never closed.", start);
        size_t length = end ? (size_t)(end - start - 1) : strlen(start + 1);
        *cursor += length + (end ? 2 : 1);
        return (Token){keep(tokens->arena, start + 1, length), start, OP_NONE, true};
    }
    for (Operator op = OP_NOT; op <= OP_HAS; op++) {
        if (strncmp(start, spellings[op], strlen(spellings[op])) == 0) {
            *cursor += strlen(spellings[op]) + (op == OP_IS && start[1] == '=');
            return (Token){spellings[op], start, op, false};
        }
    }
    size_t length = 1 + strcspn(start + 1, SPACES OPERATOR_CHARACTERS);
    *cursor += length;
    return (Token){keep(tokens->arena, start, length), start, OP_NONE, false};
}

Tokens tokens_split(Arena *arena, const char *line)
{
    Tokens tokens = {.arena = arena};
    ARRAY(Token) found = {0};
    line = arena_string(arena, line);
    for (line += strspn(line, SPACES); *line; line += strspn(line, SPACES))
        ARRAY_PUSH(found, read_token(&tokens, &line));
    tokens.count = found.count;
    ARRAY_PUSH(found, (Token){.text = "", .source = line});
    tokens.items = arena_copy(arena, found.items, found.count, sizeof(Token));
    ARRAY_FREE(found);
    return tokens;
}

const Token *tokens_peek(const Tokens *tokens, uint32_t ahead)
{
    uint32_t at = tokens->at + ahead;
    return &tokens->items[at < tokens->count ? at : tokens->count];
}

bool tokens_left(const Tokens *tokens)
{
    return tokens->at < tokens->count;
}

const Token *tokens_next(Tokens *tokens)
{
    const Token *token = tokens_peek(tokens, 0);
    tokens->at += tokens_left(tokens);
    return token;
}

bool token_says(const Token *token, const char *word)
{
    return !token->quoted && strcasecmp(token->text, word) == 0;
}

bool tokens_take(Tokens *tokens, const char *word)
{
    bool is_next = token_says(tokens_peek(tokens, 0), word);
    tokens->at += is_next;
    return is_next;
}

const char *tokens_since(const Tokens *tokens, uint32_t first)
{
    const char *start = tokens->items[first].source;
    const char *end = tokens_peek(tokens, 0)->source;
    while (end > start && strchr(SPACES, end[-1]))
        end--;
    return keep(tokens->arena, start, (size_t)(end - start));
}

bool tokens_fail(Tokens *tokens, const char *format, ...)
{
    if (tokens->error)
        return false;
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    tokens->error = arena_string(tokens->arena, text_string(&message));
    text_free(&message);
    return false;
}

bool tokens_want(Tokens *tokens, const char *what)
{
    if (!tokens_left(tokens))
        return tokens_fail(tokens, "The line should go on with %s.", what);
    return tokens_fail(tokens, "'%s' should be %s.", tokens_peek(tokens, 0)->text, what);
}

bool operator_holds(Operator op, double left, double right)
{
    if (left == right)
        return op == OP_IS || op == OP_AT_MOST || op == OP_AT_LEAST;
    return op == OP_NOT ||
           (left < right ? op == OP_LESS || op == OP_AT_MOST : op == OP_MORE || op == OP_AT_LEAST);
}
