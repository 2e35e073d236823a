#include "db/budget.h"

#include <sqlite3.h>
#include <stddef.h>

enum { STEPS_BETWEEN_CHECKS = 10000, STEPS_A_BYTE = 20, LEAST_STEPS = 1000000 };

static int is_spent(void *context)
{
    Budget *budget = context;
    budget->left -= STEPS_BETWEEN_CHECKS;
    return budget->left < 0;
}

void budget_begin(Database *db, Budget *budget)
{
    int64_t bytes = database_query_integer(db, "PRAGMA page_count", 0) *
                    database_query_integer(db, "PRAGMA page_size", 0);
    budget->left = LEAST_STEPS + bytes * STEPS_A_BYTE;
    sqlite3_progress_handler(db, STEPS_BETWEEN_CHECKS, is_spent, budget);
}

void budget_end(Database *db)
{
    sqlite3_progress_handler(db, 0, NULL, NULL);
}

const char *budget_error(Database *db)
{
    return sqlite3_errcode(db) == SQLITE_INTERRUPT ? "a view or a trigger does not come to an end"
                                                   : sqlite3_errmsg(db);
}
