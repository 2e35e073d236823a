#include "db/mysql/touched.h"

#include "db/links.h"

/* Which rows a dump wrote is not known, so it counts as having written them all. */
static const char write_everything[] =
    "INSERT OR IGNORE INTO sim_written "
    "SELECT 'smart_scripts', entryorguid, source_type, 0, 0 FROM smart_scripts "
    "UNION ALL SELECT 'creature', guid, 0, 0, 0 FROM creature "
    "UNION ALL SELECT 'creature_text', CreatureID, 0, 0, 0 FROM creature_text";

static const char touched_entries[] =
    "WITH script (entryorguid, source_type) AS ("
    "  SELECT k1, k2 FROM sim_written WHERE table_name = 'smart_scripts' "
    "  UNION SELECT k3, k4 FROM sim_written WHERE table_name = 'conditions' AND k1 = 22 "
    "  UNION SELECT entryorguid, source_type FROM sim_link WHERE type = 'path' AND first IN "
    "    (SELECT k1 FROM sim_written WHERE table_name IN ('waypoints', 'waypoint_data'))) "
    "SELECT entry FROM creature_template WHERE entry IN ("
    "  SELECT entry FROM sim_owned JOIN script USING (entryorguid, source_type) "
    "  UNION SELECT k1 FROM sim_written WHERE table_name = 'creature_text' "
    "    OR table_name GLOB 'creature_template*' "
    "  UNION SELECT entry FROM sim_written JOIN sim_spawn ON guid = k1 "
    "    WHERE table_name IN ('creature', 'creature_addon')) "
    "ORDER BY entry NOT IN (SELECT entry FROM sim_owned), entry";

void touched_build(Importer *im)
{
    Text error = {0};
    if (!im->now.stopped && !links_build(im->db, &error))
        importer_fail(im, "%s", text_string(&error));
    text_free(&error);
    importer_execute(im,
                     "DROP TABLE IF EXISTS temp.sim_written;"
                     "CREATE TEMP TABLE sim_written (table_name, k1 INT, k2 INT, k3 INT, k4 INT, "
                     "PRIMARY KEY (table_name, k1, k2, k3, k4)) WITHOUT ROWID");
    sqlite3_stmt *insert =
        importer_prepare(im, "INSERT OR IGNORE INTO sim_written VALUES (?, ?, ?, ?, ?)");
    ARRAY_EACH (row, im->report.written) {
        sqlite3_bind_text(insert, 1, row->table, -1, SQLITE_STATIC);
        for (int i = 0; i < IMPORT_KEY_COLUMNS; i++)
            sqlite3_bind_int64(insert, i + 2, row->key[i]);
        importer_step(im, insert);
        sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
    if (im->report.has_dump)
        importer_execute(im, write_everything);
}

void touched_drop(Importer *im)
{
    importer_execute(im, "DROP TABLE temp.sim_written");
    links_drop(im->db);
}

static void find_touched(Importer *im, void *context)
{
    ImportEntries *entries = context;
    touched_build(im);
    sqlite3_stmt *query = importer_prepare(im, touched_entries);
    while (importer_step(im, query))
        ARRAY_PUSH(*entries, (uint32_t)sqlite3_column_int64(query, 0));
    sqlite3_finalize(query);
    touched_drop(im);
}

bool importer_touched(Importer *im, ImportEntries *entries, Text *error)
{
    return importer_transact(im, "the patch's creatures", find_touched, entries, error);
}
