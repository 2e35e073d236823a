#include "db/labels.h"

#include "ai/base/alloc.h"
#include "ai/smart/catalogue.h"

#include <sqlite3.h>

/* The catalogue's names are plain words, so they need no escaping. */
static void add_label_row(Text *sql, EntryKind kind, Dialect dialect, const Entry *entry)
{
    text_printf(sql, "('%s',%u,'%s',%d", entry_kind_name(kind), entry->id[dialect].id, entry->name,
                entry->id[dialect].status == ID_RETIRED);
    for (uint32_t i = 0; i < SMART_PARAMS; i++) {
        if (param_is_read(&entry->params[i], dialect))
            text_printf(sql, ",'%s'", entry->params[i].name);
        else
            text_add(sql, ",NULL");
    }
    text_add(sql, ")");
}

static void define_catalogue(Text *sql, const CatalogueIndex *index, Dialect dialect)
{
    const char *separator =
        "(kind, id, name, retired, param1, param2, param3, param4, param5, param6) AS VALUES\n";
    for (int kind = 0; kind < ENTRY_KINDS; kind++) {
        for (uint32_t id = 0; id < CATALOGUE_IDS; id++) {
            if (index->entries[kind][id]) {
                text_add(sql, separator);
                add_label_row(sql, (EntryKind)kind, dialect, index->entries[kind][id]);
                separator = ",\n";
            }
        }
    }
}

/* A table's columns for one kind of entry. */
typedef struct {
    EntryKind kind;
    const char *type;
    const char *param;
    uint32_t count;
} Columns;

static const Columns event_columns = {ENTRY_EVENT, "event_type", "event_param", 5};
static const Columns action_columns = {ENTRY_ACTION, "action_type", "action_param", SMART_PARAMS};
static const Columns target_columns = {ENTRY_TARGET, "target_type", "target_param", TARGET_PARAMS};
static const Columns condition_columns = {ENTRY_CONDITION, "ConditionTypeOrReference",
                                          "ConditionValue", CONDITION_VALUES};

static void add_name(Text *sql, const CatalogueIndex *index, Columns columns)
{
    text_printf(sql, "CASE s.%s", columns.type);
    for (uint32_t id = 0; id < CATALOGUE_IDS; id++)
        if (index->entries[columns.kind][id])
            text_printf(sql, " WHEN %u THEN '%s'", id, index->entries[columns.kind][id]->name);
    text_add(sql, " END");
}

/* The value of the first parameter of that type, or NULL. */
static void add_param_of_type(Text *sql, const CatalogueIndex *index, Columns columns,
                              ParamType type)
{
    text_printf(sql, "CASE s.%s WHEN NULL THEN NULL", columns.type);
    for (uint32_t id = 0; id < CATALOGUE_IDS; id++) {
        const Entry *entry = index->entries[columns.kind][id];
        for (uint32_t i = 0; entry && i < columns.count; i++) {
            if (entry->params[i].type == type) {
                text_printf(sql, " WHEN %u THEN s.%s%u", id, columns.param, i + 1);
                break;
            }
        }
    }
    text_add(sql, " END");
}

static void add_named_things(Text *sql, const CatalogueIndex *index, Columns columns,
                             const char *prefix)
{
    static const struct {
        ParamType type;
        const char *column;
        const char *lookup;
    } things[] = {{PARAM_SPELL, "spell", "name FROM sim_spell WHERE id"},
                  {PARAM_ENTRY, "creature", "name FROM creature_template WHERE entry"},
                  {PARAM_QUEST, "quest", "LogTitle FROM quest_template WHERE ID"}};
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        if (columns.kind == ENTRY_TARGET && things[i].type != PARAM_ENTRY)
            continue;
        text_printf(sql, ",\n(SELECT %s = ", things[i].lookup);
        add_param_of_type(sql, index, columns, things[i].type);
        text_printf(sql, ") AS %s%s", prefix, things[i].column);
    }
}

static void define_scripts(Text *sql, const CatalogueIndex *index, Dialect dialect)
{
    text_printf(
        sql,
        " AS SELECT s.*,\n(SELECT name FROM creature_template WHERE s.source_type = 0 AND entry = "
        "CASE WHEN s.entryorguid < 0 THEN (SELECT %s FROM creature WHERE guid = -s.entryorguid) "
        "ELSE s.entryorguid END) AS owner,\nCASE WHEN s.source_type <> 9 THEN ",
        dialect == DIALECT_AZEROTH ? "creature.id1" : "creature.id");
    add_name(sql, index, event_columns);
    text_add(sql, " END AS event,\n");
    add_name(sql, index, action_columns);
    text_add(sql, " AS action,\n");
    add_name(sql, index, target_columns);
    text_add(sql, " AS target");
    add_named_things(sql, index, event_columns, "event_");
    add_named_things(sql, index, action_columns, "action_");
    add_named_things(sql, index, target_columns, "target_");
    text_add(sql, "\nFROM smart_scripts AS s");
}

static void define_conditions(Text *sql, const CatalogueIndex *index, Dialect dialect)
{
    (void)dialect;
    text_add(sql, " AS SELECT s.*,\n");
    add_name(sql, index, condition_columns);
    text_add(sql, " AS condition");
    add_named_things(sql, index, condition_columns, "");
    text_add(sql, "\nFROM conditions AS s");
}

static const struct {
    const char *name;
    void (*define)(Text *sql, const CatalogueIndex *index, Dialect dialect);
} views[] = {{"sim_catalogue", define_catalogue},
             {"smart_scripts_labels", define_scripts},
             {"conditions_labels", define_conditions}};

static bool is_current(Database *db, const char *name, const char *sql)
{
    char *query = sqlite3_mprintf(
        "SELECT 1 FROM sqlite_master WHERE name = %Q AND (type <> 'view' OR sql = %Q)", name, sql);
    bool found = query && database_query_integer(db, query, 0);
    sqlite3_free(query);
    return found;
}

static bool replace_view(Database *db, const char *name, const char *definition, Text *error)
{
    Text sql = {0};
    text_printf(&sql, "SAVEPOINT labels; DROP VIEW IF EXISTS %s; %s; RELEASE labels", name,
                definition);
    bool ok = database_execute(db, sql.bytes, error);
    if (!ok)
        sqlite3_exec(db, "ROLLBACK TO labels; RELEASE labels", NULL, NULL, NULL);
    text_free(&sql);
    return ok;
}

bool labels_refresh(Database *db, Text *error)
{
    Dialect dialect = database_dialect(db);
    CatalogueIndex index;
    catalogue_index(&index, dialect);
    Text sql = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(views); i++) {
        text_truncate(&sql, 0);
        text_printf(&sql, "CREATE VIEW %s", views[i].name);
        views[i].define(&sql, &index, dialect);
        ok = is_current(db, views[i].name, sql.bytes) ||
             replace_view(db, views[i].name, sql.bytes, error);
    }
    text_free(&sql);
    return ok;
}
