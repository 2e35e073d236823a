/* Each of these runs the rest of a statement whose first word has been read. */
#pragma once

#include "db/mysql/table.h"

void statement_insert(Importer *im);
void statement_replace(Importer *im);
void statement_update(Importer *im);
void statement_delete(Importer *im);

void statement_create(Importer *im);
void statement_drop(Importer *im);
void statement_truncate(Importer *im);
void statement_alter(Importer *im);
void statement_rename(Importer *im);

void statement_set(Importer *im);
/* This one starts at SELECT itself. */
void statement_select(Importer *im);

void statement_begin(Importer *im);
void statement_commit(Importer *im);
void statement_rollback(Importer *im);
void statement_savepoint(Importer *im);

/* Runs the statement in `im->now.text`. */
void statement_run(Importer *im);

/* Reads modifiers such as IGNORE, and readies the importer for a statement that writes rows. */
void statement_start_write(Importer *im);
/* Counts the statement as skipped if the table is not kept. */
bool statement_keeps(Importer *im, Table *table);
/* Ends a skipped INSERT, UPDATE or DELETE. */
void statement_pass_over(Importer *im);
/* INSERT INTO table SELECT ..., from the SELECT on. */
void statement_insert_query(Importer *im, Table *table, const char *sql, const Table *columns);
void statement_empty_table(Importer *im, Table *table);

/* MySQL commits before it changes a table's definition. */
void transaction_commit(Importer *im);
/* Opens a transaction if autocommit is off. */
void transaction_before_write(Importer *im);
/* Rolls back what was never committed, as MySQL does when its client leaves. */
void transaction_end_file(Importer *im);
