/* Reading a text. After the first mistake the parser sees only the end, so callers need not check
   at each step; no function here returns NULL unless it says so. */
#pragma once

#include "ai/decide/terms.h"

enum { LONGEST_TEXT = 4000, LONGEST_NAME = 64, DEEPEST_TERM = 50 };

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_NAME, TOKEN_SYMBOL } TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *at;
    double number;
    char word[LONGEST_NAME + 1]; /* As written. */
} Token;

typedef struct Parser {
    Scope *scope;
    Source source;
    const char *text;
    const char *rest;      /* What follows `token`. */
    const char *taken_end; /* The end of the token before it. */
    Token token;
    uint32_t depth;
    bool failed;
} Parser;

Parser parser_open(Scope *scope, Source source, const char *text);
/* Wants the end of the text, where `expected` could also have stood. False after any mistake. */
bool parser_close(Parser *parser, const char *expected);
void parser_next(Parser *parser);
bool parser_sees(const Parser *parser, const char *word);
bool parser_takes(Parser *parser, const char *word);
void parser_require(Parser *parser, const char *word);
/* "expected WHAT, but found ...", at the present token. */
void parser_wanted(Parser *parser, const char *what);
void parser_fail(Parser *parser, const char *at, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* " (ADVICE)" if the present token is a well-known slip, else "". The second is for the start of a
   statement. */
const char *parser_hint(const Parser *parser);
const char *parser_command_hint(const Parser *parser);
/* The text from `start` to the last token taken, in the scope's arena. */
const char *parser_since(Parser *parser, const char *start);

#define PARSER_NEW(parser, type) ((type *)arena_alloc((parser)->scope->arena, 1, sizeof(type)))

/* What stands after a sensor, finder or verb. */
typedef struct Arguments {
    const Expression *numbers[MOST_ARGUMENTS];
    uint32_t number_count;
    const Target *target;
    Target *tagged;
    EventKind event;
} Arguments;

const Expression *parse_expression(Parser *parser);
Expression *new_term(Parser *parser, Expression term);
/* A variable or `data(FIELD)`; -1, with nothing taken, if neither stands here. */
int32_t parse_slot(Parser *parser);
/* NULL, with nothing taken, if no target stands here. */
const Target *parse_target_if_any(Parser *parser);
const Target *parse_target(Parser *parser);
Target *parse_tag(Parser *parser);
/* By the letters of Sensor.arguments, between commas. */
Arguments parse_arguments(Parser *parser, const char *letters);
/* The same, in brackets, which may be left out if the arguments can. */
Arguments parse_bracketed(Parser *parser, const char *letters);
/* A catalogue entry's parameters, as many as are given. */
Arguments parse_parameters(Parser *parser, const Entry *entry, uint32_t most);
/* True where a statement's arguments must be over. */
bool parser_ends_arguments(const Parser *parser);

/* -1 if there is none. */
int32_t scope_variable(const Scope *scope, const char *name);
void scope_hash_real(Scope *scope, double value);
