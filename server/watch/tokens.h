/* The words of an .expect, .trace or .break, and a place among them. */
#pragma once

#include "ai/base/arena.h"
#include "ai/base/array.h"
#include "ai/base/text.h"

#include <stdbool.h>

typedef enum { OP_NONE, OP_NOT, OP_AT_MOST, OP_AT_LEAST, OP_IS, OP_LESS, OP_MORE, OP_HAS } Operator;

typedef struct {
    const char *text; /* Without its quotes; empty at the end. */
    const char *source;
    Operator op;
    bool quoted;
} Token;

typedef struct {
    const Token *items;
    uint32_t count;
    uint32_t at;
    bool lists_patterns; /* The name of a kind starts the next pattern, and is no value. */
    Arena *arena;
    const char *error; /* The first mistake, as a sentence. */
} Tokens;

/* Everything lives in the arena. */
Tokens tokens_split(Arena *arena, const char *line);

/* That many places ahead; past the end, an empty token. */
const Token *tokens_peek(const Tokens *tokens, uint32_t ahead);
const Token *tokens_next(Tokens *tokens);
bool tokens_left(const Tokens *tokens);
/* Whether it is that word, unquoted and in any case. */
bool token_says(const Token *token, const char *word);
/* Moves past the word, if it is next. */
bool tokens_take(Tokens *tokens, const char *word);
/* What was written from token `first` up to the present place. */
const char *tokens_since(const Tokens *tokens, uint32_t first);
/* Sets the error, unless there is one. Returns false. */
bool tokens_fail(Tokens *tokens, const char *format, ...) PRINTF_LIKE(2, 3);
/* Fails with "Expected WHAT, not ..." about the next token. */
bool tokens_want(Tokens *tokens, const char *what);

bool operator_holds(Operator op, double left, double right);
