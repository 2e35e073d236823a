#include "db/mysql/importer.h"

#include "ai/base/hash.h"

enum { MAX_NOTES_A_FILE = 200, MAX_SQL_BYTES = 64 << 20, SHOWN_TOKEN_BYTES = 40 };

static void PRINTF_LIKE(3, 0) stop(Importer *im, bool failed, const char *format, va_list arguments)
{
    if (im->now.stopped)
        return;
    im->now.stopped = true;
    im->now.failed = failed;
    if (!im->now.blame)
        im->now.blame = im->lexer.token.start;
    text_truncate(&im->cause, 0);
    text_vprintf(&im->cause, format, arguments);
    im->lexer.token = (Token){.kind = TOKEN_END, .start = im->lexer.end};
}

void importer_fail(Importer *im, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(im, true, format, arguments);
    va_end(arguments);
}

void importer_skip(Importer *im, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(im, false, format, arguments);
    va_end(arguments);
}

uint32_t importer_line(Importer *im, const char *at)
{
    StatementState *now = &im->now;
    if (!now->counted_to || at < now->counted_to) {
        now->counted_to = now->text.start;
        now->counted_lines = 0;
    }
    now->counted_lines += count_line_ends(now->counted_to, at);
    now->counted_to = at;
    return now->text.line + now->counted_lines;
}

static bool is_new_note(Importer *im, const char *note)
{
    uint64_t hash = hash_add_string(0, note);
    ARRAY_EACH (noted, im->file.noted) {
        if (*noted == hash)
            return false;
    }
    ARRAY_PUSH(im->file.noted, hash);
    return true;
}

void importer_note(Importer *im, const char *format, ...)
{
    if (!im->options.on_note || im->file.noted.count >= MAX_NOTES_A_FILE)
        return;
    Text note = {0};
    const char *at = im->now.blame ? im->now.blame : im->now.text.start;
    text_printf(&note, "%s:%u: ", im->file.name, importer_line(im, at));
    size_t place_length = note.length;
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&note, format, arguments);
    va_end(arguments);
    if (is_new_note(im, note.bytes + place_length)) {
        if (im->file.noted.count == MAX_NOTES_A_FILE)
            text_add(&note, " (later notes on this file are not shown)");
        im->options.on_note(im->options.context, note.bytes);
    }
    text_free(&note);
}

const char *importer_keep(Importer *im, const char *bytes, size_t length)
{
    im->now.sql_bytes += length + 1;
    if (im->now.sql_bytes > MAX_SQL_BYTES) {
        importer_fail(im, "the statement's expressions are too large");
        return "";
    }
    char *copy = arena_alloc(&im->arena, length + 1, 1);
    memcpy(copy, bytes, length);
    return copy;
}

const char *importer_take(Importer *im, Text *text)
{
    const char *kept = importer_keep(im, text_string(text), text->length);
    text_free(text);
    return kept;
}

const char *importer_format(Importer *im, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return importer_take(im, &text);
}

const char *importer_quote(Importer *im, const char *text, char quote)
{
    Text quoted = {0};
    text_add_char(&quoted, quote);
    for (; *text; text++) {
        text_add_char(&quoted, *text);
        if (*text == quote)
            text_add_char(&quoted, quote);
    }
    text_add_char(&quoted, quote);
    return importer_take(im, &quoted);
}

void importer_fail_with_sqlite(Importer *im)
{
    const char *message = sqlite3_errmsg(im->db);
    if (sqlite3_errcode(im->db) == SQLITE_INTERRUPT)
        message = "the statement takes too long: does a join lack its condition?";
    else if (sqlite3_errcode(im->db) == SQLITE_BUSY)
        message = "another program is writing to the world; try again when it is done";
    else if (strstr(message, "stack overflow") || strstr(message, "tree is too large"))
        message = "the statement is nested too deeply";
    if (!im->now.blame)
        im->now.blame = im->now.text.start;
    importer_fail(im, "%s", message);
}

sqlite3_stmt *importer_prepare(Importer *im, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (!im->now.stopped && sqlite3_prepare_v2(im->db, sql, -1, &statement, NULL) != SQLITE_OK)
        importer_fail_with_sqlite(im);
    return statement;
}

bool importer_step(Importer *im, sqlite3_stmt *statement)
{
    if (!statement || im->now.stopped)
        return false;
    int result = sqlite3_step(statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        importer_fail_with_sqlite(im);
    return result == SQLITE_ROW && !im->now.stopped;
}

void importer_execute(Importer *im, const char *sql)
{
    if (!im->now.stopped && sqlite3_exec(im->db, sql, NULL, NULL, NULL) != SQLITE_OK)
        importer_fail_with_sqlite(im);
}

Token parser_advance(Importer *im)
{
    Token token = im->lexer.token;
    lexer_next(&im->lexer);
    return token;
}

Token parser_peek(const Importer *im)
{
    Lexer ahead = im->lexer;
    lexer_next(&ahead);
    return ahead.token;
}

void parser_seek(Importer *im, Lexer position)
{
    if (!im->now.stopped)
        im->lexer = position;
}

bool parser_accept(Importer *im, const char *spelling)
{
    bool found = parser_at(im, spelling);
    if (found)
        lexer_next(&im->lexer);
    return found;
}

bool parser_accept_any(Importer *im, const char *words)
{
    bool found = parser_at_any(im, words);
    if (found)
        lexer_next(&im->lexer);
    return found;
}

static const char *syntax_hint(const Token *token)
{
    if (token_is_any(token, "INSERT REPLACE UPDATE DELETE SET"))
        return "; check the ';' that should end the statement before it";
    if (token->length >= 3 && memcmp(token->start, "\xE2\x80", 2) == 0)
        return "; SQL takes only straight quotes and plain dashes";
    return "";
}

void parser_fail_expecting(Importer *im, const char *what)
{
    const Token *token = &im->lexer.token;
    int shown = token->length < SHOWN_TOKEN_BYTES ? (int)token->length : SHOWN_TOKEN_BYTES;
    if (im->now.stopped)
        return;
    im->now.blame = NULL;
    if (token->kind == TOKEN_END)
        importer_fail(im, "expected %s, but the statement ends", what);
    else if ((unsigned char)*token->start < ' ' || *token->start == '\x7F')
        importer_fail(
            im, "expected %s, found a control character (a binary file, or colour codes?)", what);
    else
        importer_fail(im, "expected %s, found %.*s%s", what, shown, token->start,
                      syntax_hint(token));
}

void parser_expect(Importer *im, const char *spelling)
{
    if (!parser_accept(im, spelling))
        parser_fail_expecting(im, importer_format(im, "'%s'", spelling));
}

void parser_expect_end(Importer *im)
{
    if (!parser_at_kind(im, TOKEN_END))
        parser_fail_expecting(im, "the end of the statement");
}

static void fail_nesting(Importer *im)
{
    importer_fail(im, "the statement is nested more than %d deep", IMPORT_MAX_NESTING);
}

void parser_skip_to(Importer *im, const char *words)
{
    for (long depth = 0; !parser_at_kind(im, TOKEN_END); lexer_next(&im->lexer)) {
        if (depth == 0 && (parser_at(im, ")") || parser_at_any(im, words)))
            return;
        depth += parser_at(im, "(") - parser_at(im, ")");
        if (depth > IMPORT_MAX_NESTING)
            fail_nesting(im);
    }
}

bool parser_at_name(const Importer *im)
{
    static const char reserved[] =
        "AND AS BY CROSS DELETE ELSE FOR FORCE FROM GROUP HAVING IGNORE IN INNER INSERT INTO JOIN "
        "LEFT LIMIT NATURAL ON OR ORDER REPLACE RIGHT SELECT SET STRAIGHT_JOIN THEN UNION UPDATE "
        "USE USING VALUES WHEN WHERE";
    return parser_at_kind(im, TOKEN_QUOTED_NAME) ||
           (parser_at_kind(im, TOKEN_WORD) && !parser_at_any(im, reserved));
}

const char *parser_name(Importer *im, const char *what)
{
    if (!parser_at_name(im)) {
        parser_fail_expecting(im, what);
        return "";
    }
    Token token = parser_advance(im);
    size_t length = 0;
    const char *name = token_text(&token, &im->arena, &length);
    return importer_keep(im, name, length);
}

const char *parser_last_name(Importer *im, const char *what)
{
    const char *name = parser_name(im, what);
    while (parser_accept(im, ".") && !parser_accept(im, "*"))
        name = parser_name(im, what);
    return name;
}

bool parser_descend(Importer *im)
{
    if (im->now.depth >= IMPORT_MAX_NESTING)
        fail_nesting(im);
    im->now.depth += !im->now.stopped;
    return !im->now.stopped;
}
