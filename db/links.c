#include "db/links.h"

#include "ai/base/alloc.h"
#include "ai/smart/catalogue.h"

#include <sqlite3.h>

static const char *const type_names[] = {
    [PARAM_ENTRY] = "entry",         [PARAM_GUID] = "guid",
    [PARAM_OBJECT_ENTRY] = "object", [PARAM_OBJECT_GUID] = "object_guid",
    [PARAM_QUEST] = "quest",         [PARAM_ITEM] = "item",
    [PARAM_TEXT_GROUP] = "text",     [PARAM_PATH] = "path",
    [PARAM_LIST] = "list",           [PARAM_GAME_EVENT] = "game_event",
};

/* Each query yields the script's key, then an id and SMART_PARAMS parameters for each part. */
enum { KEY_COLUMNS = 2, PART_COLUMNS = 1 + SMART_PARAMS };

static const char script_rows[] =
    "SELECT entryorguid, source_type, event_type, event_param1, event_param2, event_param3, "
    "event_param4, event_param5, %s, action_type, action_param1, action_param2, action_param3, "
    "action_param4, action_param5, action_param6, target_type, target_param1, target_param2, "
    "target_param3, target_param4, 0, 0 FROM smart_scripts";

static const char condition_rows[] =
    "SELECT SourceEntry, iif(SourceTypeOrReferenceId = 22, SourceId, "
    "1000 + abs(SourceTypeOrReferenceId)), ConditionTypeOrReference, ConditionValue1, "
    "ConditionValue2, ConditionValue3, 0, 0, 0 FROM conditions";

static const char make_tables[] =
    "CREATE TEMP VIEW sim_spawn (guid, entry, map, x, y, z) AS "
    "SELECT guid, %s, map, position_x, position_y, position_z FROM creature;"
    "CREATE TEMP TABLE sim_link (entryorguid INT, source_type INT, part, name, type, first INT, "
    "last INT, creature INT, PRIMARY KEY (entryorguid, source_type, type, first, last, part, name, "
    "creature)) WITHOUT ROWID;"
    "CREATE TEMP TABLE sim_owned (entry INT, entryorguid INT, source_type INT, "
    "PRIMARY KEY (entry, source_type, entryorguid)) WITHOUT ROWID;"
    "CREATE INDEX temp.sim_owned_by_script ON sim_owned (entryorguid, source_type)";

static const char fill_owned[] =
    "WITH RECURSIVE owned (entry, entryorguid, source_type) AS ("
    "  SELECT iif(entryorguid > 0, entryorguid, (SELECT entry FROM sim_spawn "
    "                                            WHERE guid = -entryorguid)), entryorguid, 0 "
    "  FROM smart_scripts WHERE source_type = 0 "
    "  UNION SELECT o.entry, s.entryorguid, 9 FROM owned AS o "
    "  CROSS JOIN sim_link AS l ON l.entryorguid = o.entryorguid AND l.source_type = o.source_type "
    "    AND l.type = 'list' "
    "  CROSS JOIN smart_scripts AS s ON s.entryorguid BETWEEN l.first AND l.last "
    "    AND +s.source_type = 9) "
    "INSERT INTO sim_owned SELECT * FROM owned WHERE entry IS NOT NULL";

typedef struct {
    CatalogueIndex index;
    Dialect dialect;
    sqlite3_stmt *row;
    sqlite3_stmt *insert;
    bool ok;
} Builder;

typedef struct {
    EntryKind kind;
    const Entry *entry; /* NULL for an unknown id. */
    int64_t params[SMART_PARAMS];
} Part;

static Part read_part(const Builder *builder, EntryKind kind, int place)
{
    int column = KEY_COLUMNS + place * PART_COLUMNS;
    uint32_t id = (uint32_t)sqlite3_column_int64(builder->row, column);
    Part part = {kind, catalogue_find(&builder->index, kind, id), {0}};
    for (int i = 0; i < SMART_PARAMS; i++)
        part.params[i] = sqlite3_column_int64(builder->row, column + 1 + i);
    return part;
}

static void add_link(Builder *builder, const Part *part, const char *type, int64_t first,
                     int64_t last)
{
    sqlite3_bind_text(builder->insert, 3, entry_kind_name(part->kind), -1, SQLITE_STATIC);
    sqlite3_bind_text(builder->insert, 4, part->entry->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(builder->insert, 5, type, -1, SQLITE_STATIC);
    sqlite3_bind_int64(builder->insert, 6, first);
    sqlite3_bind_int64(builder->insert, 7, last);
    builder->ok = builder->ok && sqlite3_step(builder->insert) == SQLITE_DONE;
    sqlite3_reset(builder->insert);
}

static void add_part(Builder *builder, const Part *part)
{
    if (part->entry && part->kind == ENTRY_EVENT)
        add_link(builder, part, "event", 0, 0);
    for (int i = 0; part->entry && i < SMART_PARAMS; i++) {
        const ParamDef *param = &part->entry->params[i];
        const char *type = param->type < COUNT_OF(type_names) ? type_names[param->type] : NULL;
        bool starts_range = i + 1 < SMART_PARAMS && param[1].ends_range;
        if (type && param_is_read(param, builder->dialect) && !param->ends_range &&
            (part->params[i] > 0 || param->type == PARAM_TEXT_GROUP))
            add_link(builder, part, type, part->params[i], part->params[i + starts_range]);
    }
}

static int64_t named_creature(const Part *part)
{
    for (int i = 0; part->entry && i < SMART_PARAMS; i++) {
        if (part->entry->params[i].type == PARAM_ENTRY)
            return part->params[i];
    }
    return 0;
}

static void add_rows(Builder *builder, Database *db, const char *sql, const EntryKind *kinds,
                     int count)
{
    builder->ok = builder->ok && sqlite3_prepare_v2(db, sql, -1, &builder->row, NULL) == SQLITE_OK;
    while (builder->ok && sqlite3_step(builder->row) == SQLITE_ROW) {
        Part last = read_part(builder, kinds[count - 1], count - 1);
        sqlite3_bind_int64(builder->insert, 1, sqlite3_column_int64(builder->row, 0));
        sqlite3_bind_int64(builder->insert, 2, sqlite3_column_int64(builder->row, 1));
        sqlite3_bind_int64(builder->insert, 8, named_creature(&last));
        for (int i = 0; i < count; i++) {
            Part part = read_part(builder, kinds[i], i);
            add_part(builder, &part);
        }
    }
    builder->ok = sqlite3_finalize(builder->row) == SQLITE_OK && builder->ok;
    builder->row = NULL;
}

static bool fill_links(Database *db, Dialect dialect, Text *error)
{
    static const EntryKind script_parts[] = {ENTRY_EVENT, ENTRY_ACTION, ENTRY_TARGET};
    static const EntryKind condition_part = ENTRY_CONDITION;
    Builder builder = {.dialect = dialect};
    catalogue_index(&builder.index, dialect);
    builder.ok = sqlite3_prepare_v2(db, "INSERT OR IGNORE INTO sim_link VALUES (?,?,?,?,?,?,?,?)",
                                    -1, &builder.insert, NULL) == SQLITE_OK;
    char *sql = sqlite3_mprintf(script_rows, dialect == DIALECT_AZEROTH ? "event_param6" : "0");
    add_rows(&builder, db, sql, script_parts, COUNT_OF(script_parts));
    add_rows(&builder, db, condition_rows, &condition_part, 1);
    if (!builder.ok)
        text_add(error, "the scripts cannot be read: has a table been altered?");
    sqlite3_free(sql);
    sqlite3_finalize(builder.insert);
    return builder.ok;
}

const char *links_entry_column(Dialect dialect)
{
    return dialect == DIALECT_AZEROTH ? "id1" : "id";
}

static const char drop_tables[] =
    "DROP VIEW IF EXISTS temp.sim_spawn; DROP TABLE IF EXISTS temp.sim_link;"
    "DROP TABLE IF EXISTS temp.sim_owned";

/* A reader's connection refuses even temporary tables. Returns whether it is one. */
static bool start_writing(Database *db)
{
    bool is_reader = database_query_integer(db, "PRAGMA query_only", 0);
    sqlite3_exec(db, "PRAGMA query_only = 0; SAVEPOINT links", NULL, NULL, NULL);
    sqlite3_exec(db, drop_tables, NULL, NULL, NULL);
    return is_reader;
}

static void stop_writing(Database *db, bool is_reader)
{
    sqlite3_exec(db, "RELEASE links", NULL, NULL, NULL);
    if (is_reader)
        sqlite3_exec(db, "PRAGMA query_only = 1", NULL, NULL, NULL);
}

bool links_build(Database *db, Text *error)
{
    Dialect dialect = database_dialect(db);
    bool is_reader = start_writing(db);
    char *sql = sqlite3_mprintf(make_tables, links_entry_column(dialect));
    bool ok = database_execute(db, sql, error) && fill_links(db, dialect, error) &&
              database_execute(db, fill_owned, error);
    sqlite3_free(sql);
    stop_writing(db, is_reader);
    return ok;
}

void links_drop(Database *db)
{
    stop_writing(db, start_writing(db));
}
