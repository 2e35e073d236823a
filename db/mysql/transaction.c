/* A whole file is one SQLite transaction, so the file's own transactions are savepoints in it. */
#include "db/mysql/statements.h"

static void begin(Importer *im)
{
    importer_execute(im, "SAVEPOINT patch");
    im->file.transaction_line = im->now.text.line;
    im->file.before_transaction = im->file.counts;
    im->file.before_transaction.written.count = im->report.written.count;
}

void transaction_commit(Importer *im)
{
    if (im->file.transaction_line)
        importer_execute(im, "RELEASE patch");
    im->file.transaction_line = 0;
}

static void roll_back(Importer *im)
{
    if (!im->file.transaction_line)
        return;
    importer_execute(im, "ROLLBACK TO patch");
    im->file.counts = im->file.before_transaction;
    im->report.written.count = im->file.before_transaction.written.count;
    transaction_commit(im);
}

void transaction_before_write(Importer *im)
{
    if (im->file.manual_commit && !im->file.transaction_line)
        begin(im);
}

void transaction_end_file(Importer *im)
{
    im->now.text.line = im->file.transaction_line;
    if (im->file.transaction_line)
        importer_note(im, "this transaction has no COMMIT, so it is rolled back, as in MySQL");
    roll_back(im);
}

void statement_begin(Importer *im)
{
    while (parser_accept_any(im, "TRANSACTION WORK READ WRITE WITH CONSISTENT SNAPSHOT ,"))
        continue;
    parser_expect_end(im);
    transaction_commit(im);
    begin(im);
}

void statement_commit(Importer *im)
{
    parser_accept(im, "WORK");
    parser_expect_end(im);
    transaction_commit(im);
}

static const char *parse_savepoint(Importer *im)
{
    const char *name = importer_format(im, "%s ", parser_name(im, "a savepoint's name"));
    parser_expect_end(im);
    return importer_quote(im, name, '"');
}

void statement_rollback(Importer *im)
{
    parser_accept(im, "WORK");
    if (parser_accept(im, "TO")) {
        parser_accept(im, "SAVEPOINT");
        importer_execute(im, importer_format(im, "ROLLBACK TO %s", parse_savepoint(im)));
        return;
    }
    parser_expect_end(im);
    roll_back(im);
}

void statement_savepoint(Importer *im)
{
    const char *name = parse_savepoint(im);
    transaction_before_write(im);
    if (im->file.transaction_line)
        importer_execute(im, importer_format(im, "SAVEPOINT %s", name));
}
