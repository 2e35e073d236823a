/* The importer's state, and the helpers that every part of it uses.

   Failure is sticky: after importer_fail() or importer_skip() the parser sees only TOKEN_END, and
   SQL is no longer run. So parsing code needs to check `stopped` only before it acts. */
#pragma once

#include "db/mysql/import.h"
#include "db/mysql/lexer.h"
#include "db/mysql/splitter.h"
#include "db/mysql/variables.h"

enum { IMPORT_MAX_NESTING = 200, IMPORT_MAX_OPERANDS = 250000, IMPORT_MAX_TABLES = 5000 };

typedef struct Table Table;
typedef struct Scope Scope;

/* What a connection to MySQL would hold. Each file starts afresh. */
typedef struct {
    const char *name;
    Variables variables;
    ARRAY(uint64_t) noted; /* Hashes of the notes given. */
    bool lax_mode;         /* sql_mode is not strict. */
    bool keeps_zero_id;
    bool manual_commit;
    bool has_locks;
    bool from_old_azeroth; /* It is an update in the wrapper that AzerothCore used until 2022. */
    uint32_t transaction_line; /* 0 outside a transaction. */

    uint64_t rows_written;
    ImportReport counts; /* These two use only their numbers. */
    ImportReport before_transaction;
} FileState;

typedef struct {
    Statement text;
    const char *blame; /* What an error is about, when it is not the current token. */
    const char *counted_to;
    uint32_t counted_lines;
    bool stopped;
    bool failed; /* Stopped, and not merely skipped. */
    bool strict; /* A value that must be cut or guessed is an error. */
    bool ignore; /* INSERT IGNORE and the like. */
    bool assigns_variables;
    unsigned depth;
    unsigned aliases;
    unsigned operands; /* These two start again with each row of VALUES. */
    size_t sql_bytes;
    uint64_t work;
    Scope *scope;
    const struct NewRow *new_row;
    unsigned negations;                /* How many NOTs the parser is inside. */
    const struct Column *stand_in_key; /* Values that this column is tested for get a stand-in. */
} StatementState;

struct Importer {
    Database *db;
    Dialect dialect;
    ImportOptions options;
    ImportReport report;
    Arena lasting;
    ARRAY(Table *) tables;
    sqlite3_stmt *write_origin;
    sqlite3_stmt *forget_stand_in;
    bool may_have_stand_ins;
    FileState file;
    StatementState now;
    Lexer lexer;
    Arena arena; /* Emptied after each statement, and each row of VALUES. */
    Text cause;
    Text failure; /* The cause, with its place and text. */
};

/* Runs `work` in a transaction of its own, which a failure undoes. */
bool importer_transact(Importer *im, const char *name, void (*work)(Importer *, void *),
                       void *context, Text *error);

void importer_fail(Importer *im, const char *format, ...) PRINTF_LIKE(2, 3);
/* Leaves the statement out, for a reason that becomes a note. */
void importer_skip(Importer *im, const char *format, ...) PRINTF_LIKE(2, 3);
/* Each different note is given once a file. */
void importer_note(Importer *im, const char *format, ...) PRINTF_LIKE(2, 3);
uint32_t importer_line(Importer *im, const char *at);

/* Text in the statement's arena. */
const char *importer_format(Importer *im, const char *format, ...) PRINTF_LIKE(2, 3);
const char *importer_keep(Importer *im, const char *bytes, size_t length);
/* Frees `text`. */
const char *importer_take(Importer *im, Text *text);
/* With '"' for a name, or '\'' for a string. */
const char *importer_quote(Importer *im, const char *text, char quote);

/* NULL on failure. */
sqlite3_stmt *importer_prepare(Importer *im, const char *sql);
/* Whether there is a row. Accepts NULL. */
bool importer_step(Importer *im, sqlite3_stmt *statement);
void importer_execute(Importer *im, const char *sql);
void importer_fail_with_sqlite(Importer *im);

static inline bool parser_at(const Importer *im, const char *spelling)
{
    return token_is(&im->lexer.token, spelling);
}

static inline bool parser_at_any(const Importer *im, const char *words)
{
    return token_is_any(&im->lexer.token, words);
}

static inline bool parser_at_kind(const Importer *im, TokenKind kind)
{
    return im->lexer.token.kind == kind;
}

/* Returns the token that it leaves. */
Token parser_advance(Importer *im);
Token parser_peek(const Importer *im);
/* Returns to a saved position, unless stopped. */
void parser_seek(Importer *im, Lexer position);
bool parser_accept(Importer *im, const char *spelling);
bool parser_accept_any(Importer *im, const char *words);
void parser_expect(Importer *im, const char *spelling);
void parser_expect_end(Importer *im);
void parser_fail_expecting(Importer *im, const char *what);
/* Moves to one of `words` outside any parentheses, or to an unmatched ')', or to the end. */
void parser_skip_to(Importer *im, const char *words);

bool parser_at_name(const Importer *im);
const char *parser_name(Importer *im, const char *what);
/* The last part of `database.table` or `table.column`. */
const char *parser_last_name(Importer *im, const char *what);

/* Pair each successful call with `im->now.depth--`. */
bool parser_descend(Importer *im);
