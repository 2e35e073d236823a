#include "db/stage.h"

#include <sqlite3.h>

static bool run_and_free(Database *db, char *sql, Text *error)
{
    bool ok = database_execute(db, sql, error);
    sqlite3_free(sql);
    return ok;
}

bool stage_set_difficulty(Database *db, uint32_t map, uint32_t difficulty, Text *error)
{
    return run_and_free(
        db,
        sqlite3_mprintf("REPLACE INTO sim_map (id, kind, difficulty) VALUES (%u, %Q, %u);"
                        "UPDATE creature SET spawnMask = 15 WHERE map = %u AND spawnMask > 0",
                        map, difficulty < 2 ? "dungeon" : "raid", difficulty, map),
        error);
}

bool stage_remove_spawn(Database *db, uint32_t guid, Text *error)
{
    return run_and_free(
        db, sqlite3_mprintf("UPDATE creature SET spawnMask = 0 WHERE guid = %u", guid), error);
}

bool stage_keep_near(Database *db, uint32_t map, Position centre, float yards, Text *error)
{
    return run_and_free(db,
                        sqlite3_mprintf("UPDATE creature SET spawnMask = 0 WHERE map <> %u OR "
                                        "max(abs(position_x - %f), abs(position_y - %f)) > %f",
                                        map, (double)centre.x, (double)centre.y, (double)yards),
                        error);
}
