/* MySQL's tokens, over text in memory. A Lexer is a position: copy it to look ahead.
   The byte at `end` must be readable. */
#pragma once

#include "ai/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_QUOTED_NAME,
    TOKEN_STRING,
    TOKEN_NUMBER,
    TOKEN_HEX, /* 0x1F, 0b101, x'1F' or b'101' */
    TOKEN_VARIABLE,
    TOKEN_SYSTEM_VARIABLE,
    TOKEN_SYMBOL,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start; /* As written, with its quotes. */
    size_t length;
} Token;

typedef struct {
    Token token;
    const char *end;
    bool in_version_comment;
} Lexer;

Lexer lexer_start(const char *text, const char *end);
void lexer_next(Lexer *lexer);

/* Whether the token is this word, in any case, or this symbol. */
bool token_is(const Token *token, const char *spelling);
/* `words` is separated by spaces. */
bool token_is_any(const Token *token, const char *words);

/* The text of a string, name or variable, without quotes and escapes. It may point into the
   statement, and so need not end in a NUL. */
const char *token_text(const Token *token, Arena *arena, size_t *length);

/* Each of these returns the position just after the thing that starts at `at`. */

/* NULL if the quote is never closed. */
const char *lexer_skip_quoted(const char *at, const char *end);
/* `at` if there is no comment there, or one whose text MariaDB runs; NULL if never closed. */
const char *lexer_skip_comment(const char *at, const char *end);
const char *lexer_skip_spaces(const char *at, const char *end);
