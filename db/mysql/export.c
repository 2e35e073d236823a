#include "db/mysql/export.h"

#include "ai/base/alloc.h"
#include "db/links.h"
#include "db/mysql/value.h"

#include <math.h>
#include <string.h>
#include <utf8proc.h>

/* The rows of `table` whose `column` is among `ids`, a query in which ?1 is the entry.
   `also` is valid in both MySQL and SQLite. */
typedef struct {
    const char *table;
    const char *column;
    const char *ids;
    const char *also;
    bool only_if_full;
} Section;

#define SCRIPTS(source_type) \
    "SELECT entryorguid FROM sim_owned WHERE entry = ?1 AND source_type = " #source_type
#define SPAWNS "SELECT guid FROM sim_spawn WHERE entry = ?1"

#define CONDITION_REFERENCES                                                                      \
    "WITH RECURSIVE used (id) AS (SELECT ConditionTypeOrReference FROM sim_owned CROSS JOIN "     \
    "conditions ON SourceTypeOrReferenceId = 22 AND SourceEntry = entryorguid AND SourceId = "    \
    "source_type WHERE entry = ?1 AND ConditionTypeOrReference < 0 "                              \
    "UNION SELECT ConditionTypeOrReference FROM used JOIN conditions ON SourceTypeOrReferenceId " \
    "= id WHERE ConditionTypeOrReference < 0) SELECT id FROM used"

/* The two tables of paths have separate numbers. An escort's is in `waypoints` if it is there. */
#define LINKED_PATHS(table, column, test)                                                          \
    "SELECT p." column " FROM sim_owned AS o CROSS JOIN sim_link AS l USING (entryorguid, "        \
    "source_type) CROSS JOIN " table " AS p ON p." column " BETWEEN first AND last WHERE o.entry " \
    "= ?1 AND type = 'path' AND part = 'action' AND " test
#define IS_ESCORT "l.name NOT GLOB 'waypoint_*'"
#define ESCORTS                        \
    LINKED_PATHS("waypoints", "entry", \
                 "(" IS_ESCORT " OR p.entry NOT IN (SELECT id FROM waypoint_data))")
#define PATHS                                                                              \
    LINKED_PATHS("waypoint_data", "id",                                                    \
                 "NOT (" IS_ESCORT " AND p.id IN (SELECT entry FROM waypoints))")          \
    " UNION SELECT path_id FROM creature_template_addon WHERE entry = ?1 AND path_id > 0 " \
    "UNION SELECT path_id FROM creature_addon WHERE guid IN (" SPAWNS ") AND path_id > 0"

static const Section sections[] = {
    {"creature_template", "entry", "SELECT ?1", "", true},
    {"creature_template_addon", "entry", "SELECT ?1", "", true},
    {"creature_template_model", "CreatureID", "SELECT ?1", "", true},
    {"creature_template_movement", "CreatureId", "SELECT ?1", "", true},
    {"creature_template_spell", "CreatureID", "SELECT ?1", "", true},
    {"creature_equip_template", "CreatureID", "SELECT ?1", "", true},
    {"creature", "guid", SPAWNS, "", true},
    {"creature_addon", "guid", SPAWNS, "", true},
    {"creature_movement_override", "SpawnId", SPAWNS, "", true},
    {"creature_formations", "memberGUID", SPAWNS, "", true},
    {"smart_scripts", "entryorguid", SCRIPTS(0), " AND `source_type`=0", false},
    {"smart_scripts", "entryorguid", SCRIPTS(9), " AND `source_type`=9", false},
    {"creature_text", "CreatureID", "SELECT ?1", "", false},
    {"conditions", "SourceEntry", SCRIPTS(0), " AND `SourceTypeOrReferenceId`=22 AND `SourceId`=0",
     false},
    {"conditions", "SourceEntry", SCRIPTS(9), " AND `SourceTypeOrReferenceId`=22 AND `SourceId`=9",
     false},
    {"conditions", "SourceTypeOrReferenceId", CONDITION_REFERENCES, "", false},
    {"creature_summon_groups", "summonerId", "SELECT ?1", " AND `summonerType`=0", false},
    {"waypoints", "entry", ESCORTS, "", false},
    {"waypoint_data", "id", PATHS, "", false},
    {"waypoint_scripts", "id",
     "SELECT \"action\" FROM waypoint_data WHERE \"action\" > 0 AND id IN (" PATHS ")", "", false},
};

typedef struct {
    Database *db;
    Text *out;
    Text *error;
    bool failed;
    sqlite3_stmt *ids[COUNT_OF(sections)]; /* NULL for a section that is left out. */
} Exporter;

static sqlite3_stmt *prepare(Exporter *exporter, char *sql)
{
    sqlite3_stmt *query = NULL;
    if (!exporter->failed && sqlite3_prepare_v2(exporter->db, sql, -1, &query, NULL) != SQLITE_OK) {
        text_add(exporter->error, sqlite3_errmsg(exporter->db));
        exporter->failed = true;
    }
    sqlite3_free(sql);
    return query;
}

static bool step(Exporter *exporter, sqlite3_stmt *query)
{
    int result = query && !exporter->failed ? sqlite3_step(query) : SQLITE_DONE;
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        text_add(exporter->error, sqlite3_errmsg(exporter->db));
        exporter->failed = true;
    }
    return result == SQLITE_ROW;
}

/* Whether it is UTF-8 with no control characters other than those in `allowed`. */
static bool is_printable(Value text, const char *allowed)
{
    const uint8_t *end = (const uint8_t *)text.text + text.length;
    for (const uint8_t *at = (const uint8_t *)text.text; at < end;) {
        int32_t character = 0;
        ssize_t size = utf8proc_iterate(at, end - at, &character);
        if (size <= 0 || (utf8proc_category(character) == UTF8PROC_CATEGORY_CC &&
                          (!character || !strchr(allowed, character))))
            return false;
        at += size;
    }
    return true;
}

/* Control characters that MySQL has no escape for go in hex, so that none reaches a terminal. */
static void add_string(Text *out, Value text)
{
    static const char special[] = "\\'\n\r\t";
    static const char *const escapes[] = {"\\\\", "''", "\\n", "\\r", "\\t"};
    bool printable = is_printable(text, special);
    text_add(out, printable ? "'" : "x'");
    for (size_t i = 0; i < text.length; i++) {
        const char *found = strchr(special, text.text[i]);
        if (!printable)
            text_printf(out, "%02X", (unsigned char)text.text[i]);
        else if (found)
            text_add(out, escapes[found - special]);
        else
            text_add_char(out, text.text[i]);
    }
    text_add_char(out, '\'');
}

static Value column_value(sqlite3_stmt *row, int column)
{
    return value_from_sqlite(sqlite3_column_value(row, column), (Value){0});
}

static void add_value(Text *out, Value value)
{
    NumberText storage;
    if (value.type == TYPE_NULL || (value.type == TYPE_DOUBLE && !isfinite(value.real)))
        text_add(out, "NULL");
    else if (value.type == TYPE_TEXT)
        add_string(out, value);
    else
        text_add(out, value_to_text(value, &storage).text);
}

static void add_rows(Exporter *exporter, const char *table, const char *test)
{
    Text *out = exporter->out;
    sqlite3_stmt *rows =
        prepare(exporter, sqlite3_mprintf("SELECT * FROM %s WHERE %s", table, test));
    int columns = sqlite3_column_count(rows);
    text_printf(out, "\nDELETE FROM `%s` WHERE %s;\nINSERT INTO `%s` (", table, test, table);
    for (int i = 0; i < columns; i++)
        text_printf(out, "%s`%s`", i ? "," : "", sqlite3_column_name(rows, i));
    text_add(out, ") VALUES");
    for (bool first = true; step(exporter, rows); first = false) {
        text_add(out, first ? "\n(" : ",\n(");
        for (int i = 0; i < columns; i++) {
            text_add(out, i ? "," : "");
            add_value(out, column_value(rows, i));
        }
        text_add(out, ")");
    }
    text_add(out, ";\n");
    sqlite3_finalize(rows);
}

/* Ids without rows are left out: a world may be partial, and a bare DELETE would then remove rows
   from the real server that were never here. */
static void add_section(Exporter *exporter, const Section *section, sqlite3_stmt *query,
                        uint32_t entry)
{
    Text ids = {0};
    uint32_t count = 0;
    sqlite3_bind_int64(query, 1, entry);
    while (step(exporter, query))
        text_printf(&ids, "%s%lld", count++ ? "," : "", (long long)sqlite3_column_int64(query, 0));
    sqlite3_reset(query);
    if (count) {
        char *test = sqlite3_mprintf(count == 1 ? "`%s`=%s%s" : "`%s` IN (%s)%s", section->column,
                                     ids.bytes, section->also);
        add_rows(exporter, section->table, test);
        sqlite3_free(test);
    }
    text_free(&ids);
}

/* False if there is no template. */
static bool add_heading(Exporter *exporter, uint32_t entry, bool full)
{
    Text *out = exporter->out;
    sqlite3_stmt *row = prepare(
        exporter,
        sqlite3_mprintf("SELECT name, AIName, ScriptName FROM creature_template WHERE entry = %u",
                        entry));
    bool found = step(exporter, row);
    Value name = found ? column_value(row, 0) : (Value){0};
    bool named = name.type == TYPE_TEXT && is_printable(name, "");
    text_printf(out, "%s-- %s (%u)\n", out->length ? "\n" : "", named ? name.text : "Creature",
                entry);
    if (found && !full) {
        text_add(out, "UPDATE `creature_template` SET `AIName`=");
        add_value(out, column_value(row, 1));
        text_add(out, ", `ScriptName`=");
        add_value(out, column_value(row, 2));
        text_printf(out, " WHERE `entry`=%u;\n", entry);
    }
    sqlite3_finalize(row);
    return found;
}

/* A real server has no tables for it, and the reader must not take the patch for the whole. */
static void note_own_brain(Exporter *exporter, uint32_t entry)
{
    static const char *const tables[] = {"fsm_creature", "tree_creature", "goap_creature",
                                         "rule_creature"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        sqlite3_stmt *row =
            prepare(exporter, sqlite3_mprintf("SELECT 1 FROM %s WHERE entryorguid = ?1 OR "
                                              "(entryorguid < 0 AND -entryorguid IN (" SPAWNS "))",
                                              tables[i]));
        sqlite3_bind_int64(row, 1, entry);
        if (step(exporter, row))
            text_printf(exporter->out,
                        "-- Its brain (%s) is left out: only npcsim has those tables.\n",
                        tables[i]);
        sqlite3_finalize(row);
    }
}

static void add_creature(Exporter *exporter, uint32_t entry, bool full)
{
    bool has_template = add_heading(exporter, entry, full);
    if (has_template)
        note_own_brain(exporter, entry);
    size_t before = exporter->out->length;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (exporter->ids[i])
            add_section(exporter, &sections[i], exporter->ids[i], entry);
    }
    if (!has_template && exporter->out->length == before && !exporter->failed) {
        text_printf(exporter->error, "the world has no creature of entry %u", entry);
        exporter->failed = true;
    }
}

static void prepare_sections(Exporter *exporter, bool full)
{
    bool has_models = database_dialect(exporter->db) == DIALECT_AZEROTH;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const Section *section = &sections[i];
        if ((full || !section->only_if_full) &&
            (has_models || strcmp(section->table, "creature_template_model") != 0))
            exporter->ids[i] =
                prepare(exporter,
                        sqlite3_mprintf("SELECT DISTINCT %s FROM %s WHERE %s IN (%s)%s ORDER BY 1",
                                        section->column, section->table, section->column,
                                        section->ids, section->also));
    }
}

static bool is_ascii(const Text *text)
{
    size_t i = 0;
    while (i < text->length && !(text->bytes[i] & 0x80))
        i++;
    return i == text->length;
}

bool export_patch(Database *db, ExportRequest request, Text *patch, Text *error)
{
    Text body = {0};
    Exporter exporter = {.db = db, .out = &body, .error = error};
    /* One transaction, so that an edit made meanwhile is seen whole or not at all. */
    exporter.failed = !database_execute(db, "SAVEPOINT export", error) || !links_build(db, error);
    prepare_sections(&exporter, request.full);
    for (uint32_t i = 0; i < request.count && !exporter.failed; i++)
        add_creature(&exporter, request.entries[i], request.full);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        sqlite3_finalize(exporter.ids[i]);
    links_drop(db);
    sqlite3_exec(db, "RELEASE export", NULL, NULL, NULL);
    if (!exporter.failed) {
        text_add(patch, is_ascii(&body) ? "" : "SET NAMES utf8mb4;\n\n");
        text_add(patch, text_string(&body));
    }
    text_free(&body);
    return !exporter.failed;
}
