/* A bound on the work of our own statements. Anyone who edits a world can put an endless view in
   place of a table, or hang an endless trigger on one. The bound grows with the size of the world
   and is far above what honest tables need; it counts SQLite's steps, so a slow machine is safe. */
#pragma once

#include "db/database.h"

typedef struct {
    int64_t left;
} Budget;

/* `budget` must stay where it is until the end. */
void budget_begin(Database *db, Budget *budget);
void budget_end(Database *db);

/* Why the last statement failed. */
const char *budget_error(Database *db);
