#include "db/mysql/statements.h"

#include "ai/base/alloc.h"
#include "db/mysql/select.h"

static void ignore(Importer *im)
{
    (void)im;
}

static void lock_tables(Importer *im)
{
    transaction_commit(im);
    im->file.has_locks = true;
}

static void unlock_tables(Importer *im)
{
    if (im->file.has_locks)
        transaction_commit(im);
    im->file.has_locks = false;
}

static void refuse_call(Importer *im)
{
    if (im->file.from_old_azeroth && parser_at(im, "updateDb"))
        return;
    im->now.blame = im->now.text.start;
    importer_fail(im, "stored procedures, prepared statements and other files cannot be run; "
                      "import the statements that they hold");
}

static const struct {
    const char *words;
    void (*run)(Importer *im);
} statements[] = {
    {"INSERT", statement_insert},
    {"REPLACE", statement_replace},
    {"UPDATE", statement_update},
    {"DELETE", statement_delete},
    {"SET", statement_set},
    {"CREATE", statement_create},
    {"DROP", statement_drop},
    {"TRUNCATE", statement_truncate},
    {"ALTER", statement_alter},
    {"RENAME", statement_rename},
    {"START BEGIN", statement_begin},
    {"COMMIT", statement_commit},
    {"ROLLBACK", statement_rollback},
    {"SAVEPOINT", statement_savepoint},
    {"LOCK", lock_tables},
    {"UNLOCK", unlock_tables},
    {"OPTIMIZE ANALYZE REPAIR CHECK FLUSH GRANT", transaction_commit},
    {"USE SHOW DESCRIBE DESC EXPLAIN RELEASE", ignore},
    {"CALL PREPARE EXECUTE SOURCE LOAD", refuse_call},
};

static bool assigns_variables(const Statement *text)
{
    for (const char *at = text->start; (at = memchr(at, ':', (size_t)(text->end - at))); at++) {
        if (at[1] == '=')
            return true;
    }
    return false;
}

void statement_run(Importer *im)
{
    im->lexer = lexer_start(im->now.text.start, im->now.text.end);
    im->now.assigns_variables = assigns_variables(&im->now.text);
    if (select_is_next(im)) {
        statement_select(im);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        if (parser_accept_any(im, statements[i].words)) {
            statements[i].run(im);
            return;
        }
    }
    if (!parser_at_kind(im, TOKEN_END))
        parser_fail_expecting(im, "a statement such as INSERT, UPDATE, DELETE or SET");
}

void statement_start_write(Importer *im)
{
    while (parser_at_any(im, "LOW_PRIORITY HIGH_PRIORITY DELAYED QUICK IGNORE")) {
        im->now.ignore |= parser_at(im, "IGNORE");
        parser_advance(im);
    }
    im->now.strict = !im->now.ignore && !im->file.lax_mode;
    transaction_before_write(im);
}

bool statement_keeps(Importer *im, Table *table)
{
    table->skipped += !table->kept;
    return table->kept && !im->now.stopped;
}

/* A forgotten ';' must not make the next statement a part of one that is skipped. */
void statement_pass_over(Importer *im)
{
    enum { MAX_CHECKED_BYTES = 64 * 1024 };
    if (im->now.text.end - im->now.text.start > MAX_CHECKED_BYTES)
        return;
    for (Token last = {0}; !parser_at_kind(im, TOKEN_END); last = parser_advance(im)) {
        if (!parser_at_any(im, "INSERT DELETE UPDATE REPLACE SET") || token_is(&last, "KEY"))
            continue;
        Token next = parser_peek(im);
        if (parser_at(im, "SET") ? next.kind == TOKEN_VARIABLE : next.kind != TOKEN_SYMBOL)
            parser_expect_end(im);
    }
}

void statement_empty_table(Importer *im, Table *table)
{
    importer_execute(im, importer_format(im, "DELETE FROM %s", table->sql));
    if (table->temporary)
        return;
    im->file.counts.deleted += (uint64_t)sqlite3_changes(im->db);
    importer_execute(im, importer_format(im, "DELETE FROM main.sim_origin WHERE table_name = %s",
                                         importer_quote(im, table->name, '\'')));
}
