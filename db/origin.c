#include "db/origin.h"

#include <sqlite3.h>

bool origin_find(Database *db, const char *table, const char *key, Text *place)
{
    /* '-' is the character after ','. */
    const char *sql = "SELECT file || ':' || line FROM sim_origin WHERE table_name = ?1 "
                      "AND row_key >= ?2 AND row_key < ?2 || '-' ORDER BY line LIMIT 1";
    sqlite3_stmt *query = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) != SQLITE_OK)
        return false;
    sqlite3_bind_text(query, 1, table, -1, SQLITE_STATIC);
    sqlite3_bind_text(query, 2, key, -1, SQLITE_STATIC);
    bool found = sqlite3_step(query) == SQLITE_ROW && sqlite3_column_text(query, 0);
    if (found)
        text_add(place, (const char *)sqlite3_column_text(query, 0));
    sqlite3_finalize(query);
    return found;
}

bool origin_is_stand_in(Database *db, const char *table, int64_t id)
{
    char *sql = sqlite3_mprintf("SELECT 1 FROM sim_stand_in WHERE table_name = %Q AND id = %lld",
                                table, (long long)id);
    bool found = database_query_integer(db, sql, 0);
    sqlite3_free(sql);
    return found;
}
