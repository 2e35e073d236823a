/* Columns that upstream has renamed or dropped, and those that only the other dialect has. */
#pragma once

#include "db/mysql/table.h"

/* The column that a patch means by `name`, with a note if that is not today's name.
   NULL if there is none; the statement has then failed if the name is the other dialect's. */
const Column *history_column(Importer *im, Table *table, const char *name);
/* The same, but an unknown name always fails. */
const Column *history_require_column(Importer *im, Table *table, const char *name);

/* Adds the columns that an INSERT of `count` values means if it names none. Fails if no version
   of the table had that many. */
void history_layout(Importer *im, Table *table, uint32_t count, ColumnList *columns);

void history_fail_other_dialect(Importer *im, const char *evidence);

/* Sets the report's other_dialect, with a note, if the row has an id that only AzerothCore has. */
void history_check_ids(Importer *im, const Table *table, const Value *row);

/* The first guid that upstream's table hands out. */
int64_t history_first_id(const Importer *im, const Table *table);
