#include "db/edit.h"

#include "ai/base/alloc.h"
#include "db/budget.h"

#include <sqlite3.h>

/* Parameters: ?1 id, ?2 value, ?3 map, ?4 to ?7 x, y, z and facing. */
#define PLACE_COLUMNS "spawntimesecs, map, position_x, position_y, position_z, orientation"
#define PLACE_VALUES "?2, ?3, round(?4, 4), round(?5, 4), round(?6, 4), round(?7, 4)"

static const struct {
    const char *sql;
    const char *azeroth; /* Where it differs. Empty if that dialect does not save it. */
} statements[EDIT_KIND_COUNT] = {
    [EDIT_ADD_CREATURE] = {"INSERT INTO creature (id, " PLACE_COLUMNS ") VALUES (?1, " PLACE_VALUES
                           ")",
                           "INSERT INTO creature (id1, " PLACE_COLUMNS ") VALUES (?1, " PLACE_VALUES
                           ")"},
    [EDIT_ADD_OBJECT] = {.sql = "INSERT INTO gameobject (id, state, " PLACE_COLUMNS
                                ") VALUES (?1, 1, " PLACE_VALUES ")"},
    [EDIT_DELETE_CREATURE] = {.sql = "DELETE FROM creature WHERE guid = ?1;"
                                     "DELETE FROM creature_addon WHERE guid = ?1;"
                                     "DELETE FROM game_event_creature WHERE guid = ?1"},
    [EDIT_DELETE_OBJECT] = {.sql = "DELETE FROM gameobject WHERE guid = ?1"},
    [EDIT_MOVE_CREATURE] = {.sql = "UPDATE creature SET map = ?3, position_x = round(?4, 4), "
                                   "position_y = round(?5, 4), position_z = round(?6, 4), "
                                   "orientation = round(?7, 4) WHERE guid = ?1"},
    [EDIT_SPAWN_TIME] = {.sql = "UPDATE creature SET spawntimesecs = ?2 WHERE guid = ?1"},
    [EDIT_WANDER_DISTANCE] = {.sql = "UPDATE creature SET wander_distance = ?2, "
                                     "MovementType = ?2 > 0 WHERE guid = ?1"},
    [EDIT_MOVEMENT_TYPE] = {.sql = "UPDATE creature SET MovementType = ?2 WHERE guid = ?1"},
    [EDIT_SPAWN_HEALTH] = {.sql = "UPDATE creature SET curhealth = ?2 WHERE guid = ?1"},
    [EDIT_SPAWN_PHASE] = {.sql = "UPDATE creature SET phaseMask = ?2 WHERE guid = ?1"},
    [EDIT_SPAWN_MODEL] = {"UPDATE creature SET modelid = ?2 WHERE guid = ?1", ""},
    [EDIT_TEMPLATE_FACTION] = {.sql = "UPDATE creature_template SET faction = ?2 WHERE entry = ?1"},
    [EDIT_TEMPLATE_NPC_FLAGS] = {.sql =
                                     "UPDATE creature_template SET npcflag = ?2 WHERE entry = ?1"},
};

static bool run_statements(Database *db, const char *sql, const Edit *edit, Text *error)
{
    const double values[] = {edit->id, edit->value, edit->map,   edit->x,
                             edit->y,  edit->z,     edit->facing};
    bool ok = true;
    while (ok && *sql) {
        sqlite3_stmt *statement = NULL;
        ok = sqlite3_prepare_v2(db, sql, -1, &statement, &sql) == SQLITE_OK;
        int wanted = sqlite3_bind_parameter_count(statement);
        for (int i = 0; i < wanted && i < (int)COUNT_OF(values); i++)
            sqlite3_bind_double(statement, i + 1, values[i]);
        ok = ok && sqlite3_step(statement) == SQLITE_DONE;
        if (!ok)
            text_add(error, budget_error(db));
        sqlite3_finalize(statement);
    }
    return ok;
}

bool edit_apply(Database *db, Edit *edit, Text *error)
{
    const char *sql = statements[edit->kind].sql;
    if (statements[edit->kind].azeroth && database_dialect(db) == DIALECT_AZEROTH)
        sql = statements[edit->kind].azeroth;
    Budget budget;
    budget_begin(db, &budget);
    bool ok = database_execute(db, "BEGIN IMMEDIATE", error) &&
              run_statements(db, sql, edit, error) && database_execute(db, "COMMIT", error);
    budget_end(db);
    edit->new_guid = (uint32_t)sqlite3_last_insert_rowid(db);
    if (!sqlite3_get_autocommit(db))
        sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
    return ok;
}
