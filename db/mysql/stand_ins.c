#include "db/mysql/stand_ins.h"

#include "ai/base/alloc.h"
#include "db/links.h"
#include "db/mysql/select.h"
#include "db/mysql/touched.h"

/* Invented ids start far above upstream's. */
#define FIRST_FREE_ID "9000001"
/* The entry of a creature of which nothing is known. */
#define ANYONE "9000000"

/* Whether this condition's values name a creature depends on its first, which no type can say. */
#define CREATURE_CONDITIONS                                                                       \
    "sim_written CROSS JOIN conditions ON SourceTypeOrReferenceId = k1 AND SourceGroup = k2 AND " \
    "SourceEntry = k3 WHERE table_name = 'conditions' AND ConditionTypeOrReference = 31 AND "     \
    "ConditionValue1 = 3"

#define WRITTEN_SCRIPTS "(SELECT k1, k2 FROM sim_written WHERE table_name = 'smart_scripts')"
/* CROSS JOIN fixes the order: the planner has no statistics for these tables. */
#define WRITTEN_LINKS                                                                       \
    "(SELECT * FROM " WRITTEN_SCRIPTS " UNION SELECT k3, iif(k1 = 22, k4, 1000 + abs(k1)) " \
    "FROM sim_written WHERE table_name = 'conditions') "                                    \
    "CROSS JOIN sim_link AS l ON l.entryorguid = k1 AND l.source_type = k2"
#define INVENTED(table) "(SELECT id FROM sim_invented WHERE table_name = '" table "')"

typedef struct {
    const char *table;
    const char *key;
    const char *columns;
    const char *values; /* May use `id`. */
} Kind;

/* A template's name and faction wait until it is known what the patch does with it. */
static const Kind creatures = {"creature_template", "entry",
                               "name, minlevel, maxlevel, unit_class, BaseAttackTime",
                               "'', 80, 80, 1, 2000"};
/* Without objectives a quest would be complete as soon as it is taken. */
static const Kind quests = {
    "quest_template", "ID",
    "LogTitle, RequiredNpcOrGo1, RequiredNpcOrGo2, RequiredNpcOrGo3, RequiredNpcOrGo4, "
    "RequiredNpcOrGoCount1, RequiredNpcOrGoCount2, RequiredNpcOrGoCount3, RequiredNpcOrGoCount4",
    "'Stand-in quest ' || id, " ANYONE ", " ANYONE ", " ANYONE ", " ANYONE ", 100, 100, 100, 100"};
static const Kind game_events = {"game_event", "eventEntry", "description",
                                 "'Stand-in event ' || id"};
static const Kind items = {"item_template", "entry", "name, stackable",
                           "'Stand-in item ' || id, 1000"};
static const Kind objects = {
    "gameobject_template", "entry", "name, type, AIName",
    "'Stand-in object ' || id, 10, iif(EXISTS (SELECT 1 FROM smart_scripts "
    "WHERE entryorguid = wanted.id AND source_type = 1), "
    "'SmartGameObjectAI', '')"};

static void start_list(Importer *im)
{
    importer_execute(im, "CREATE TEMP TABLE IF NOT EXISTS sim_invented (table_name, id INT, "
                         "PRIMARY KEY (table_name, id)) WITHOUT ROWID");
    im->may_have_stand_ins = true;
}

static void mark(Importer *im, const char *table, const char *ids)
{
    static const char *const lists[] = {"sim_invented", "sim_stand_in"};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        importer_execute(im,
                         importer_format(im, "INSERT OR IGNORE INTO %s SELECT '%s', * FROM (%s)",
                                         lists[i], table, ids));
}

/* `ids` is a query with one column. */
static void invent(Importer *im, const Kind *kind, const char *ids)
{
    const char *missing = importer_format(
        im,
        "WITH wanted (id) AS (%s) SELECT DISTINCT id FROM wanted WHERE id BETWEEN 1 AND 0xFFFFFFFF "
        "AND id NOT IN (SELECT %s FROM %s)",
        ids, kind->key, kind->table);
    mark(im, kind->table, missing);
    importer_execute(
        im, importer_format(im, "INSERT INTO %s (%s, %s) SELECT id, %s FROM (%s) AS wanted",
                            kind->table, kind->key, kind->columns, kind->values, missing));
}

void stand_in_template(Importer *im, int64_t entry)
{
    start_list(im);
    invent(im, &creatures, importer_format(im, "SELECT %lld", (long long)entry));
}

bool stand_in_give_way(Importer *im, const Table *table, const Value *key)
{
    if (!im->may_have_stand_ins || table->temporary)
        return false;
    if (!im->forget_stand_in)
        im->forget_stand_in =
            importer_prepare(im, "DELETE FROM main.sim_stand_in WHERE table_name = ? AND id = ?");
    sqlite3_bind_text(im->forget_stand_in, 1, table->name, -1, SQLITE_STATIC);
    value_bind(im->forget_stand_in, 2, key);
    importer_step(im, im->forget_stand_in);
    sqlite3_reset(im->forget_stand_in);
    bool was_stand_in = !im->now.stopped && sqlite3_changes(im->db) > 0;
    if (was_stand_in && strcmp(table->name, "creature_text") == 0)
        importer_execute(im,
                         importer_format(im,
                                         "DELETE FROM creature_text WHERE CreatureID = %lld AND "
                                         "comment = 'Stand-in'",
                                         (long long)key->integer));
    return was_stand_in;
}

/* What a query for spawns yields; the place may be NULL, and so may the guid. */
enum { SPAWN_GUID, SPAWN_ENTRY, SPAWN_MAP, SPAWN_X, SPAWN_Y, SPAWN_Z, SPAWN_COLUMNS };

/* A spawn with no place of its own goes in a grid, out of sight of the others. */
#define INSERT_SPAWN                                                                               \
    "INSERT OR IGNORE INTO creature (guid, %s, map, position_x, position_y, position_z) "          \
    "SELECT ifnull(?1, (SELECT max(ifnull(max(guid) + 1, 0), " FIRST_FREE_ID                       \
    ") FROM creature)), ?2, "                                                                      \
    "ifnull(?3, 0), ifnull(?4, -9000 + ?7 %% 50 * 200), ifnull(?5, -9000 + ?7 / 50 %% 90 * 200), " \
    "ifnull(?6, 0) WHERE ?1 IS NOT NULL OR NOT EXISTS (SELECT 1 FROM sim_spawn WHERE entry = ?2)"

static void invent_spawns(Importer *im, const char *sql)
{
    int64_t made = database_query_integer(
        im->db, "SELECT count(*) FROM sim_stand_in WHERE table_name = 'creature'", 0);
    sqlite3_stmt *insert =
        importer_prepare(im, importer_format(im, INSERT_SPAWN, links_entry_column(im->dialect)));
    sqlite3_stmt *wanted = select_prepare_snapshot(im, sql);
    while (importer_step(im, wanted)) {
        for (int i = 0; i < SPAWN_COLUMNS; i++)
            sqlite3_bind_value(insert, i + 1, sqlite3_column_value(wanted, i));
        sqlite3_bind_int64(insert, SPAWN_COLUMNS + 1, made);
        importer_step(im, insert);
        sqlite3_reset(insert);
        if (sqlite3_changes(im->db) == 0)
            continue;
        made++;
        mark(im, "creature",
             importer_format(im, "SELECT %lld", (long long)sqlite3_last_insert_rowid(im->db)));
    }
    sqlite3_finalize(wanted);
    sqlite3_finalize(insert);
}

/* A spawn's own script does not say its entry. The best guess is a template that the patch made
   SmartAI and gave no script of its own; failing that, all such spawns share a new one. */
static const char scripted_spawns[] =
    "SELECT DISTINCT -k1, coalesce("
    "  (SELECT min(entry) FROM creature_template WHERE AIName = 'SmartAI' AND entry IN "
    "    (SELECT k1 FROM sim_written WHERE table_name = 'creature_template') "
    "    GROUP BY entry IN (SELECT entry FROM sim_owned) "
    "    ORDER BY entry IN (SELECT entry FROM sim_owned) LIMIT 1), "
    "  (SELECT max(ifnull(max(entry) + 1, 0), " FIRST_FREE_ID ") FROM creature_template)), "
    "NULL, NULL, NULL, NULL FROM " WRITTEN_SCRIPTS " WHERE k1 < 0 AND k2 = 0";

#define ON_PATH(table, id, point)                                                                \
    "SELECT o.entry, p." point ", position_x, position_y, position_z FROM mine AS o CROSS JOIN " \
    "sim_link AS l USING (entryorguid, source_type) CROSS JOIN " table " AS p ON p." id          \
    " = first "                                                                                  \
    "WHERE type = 'path' AND part = 'action' UNION ALL "

/* The patch's creatures start where their script first sends them, or summons something. */
/* clang-format off */
static const char owner_spawns[] =
    "WITH mine AS MATERIALIZED (SELECT * FROM sim_owned WHERE entry IN (SELECT entry FROM "
    WRITTEN_SCRIPTS " CROSS JOIN sim_owned ON entryorguid = k1 AND source_type = k2)), "
    "place (entry, rank, x, y, z) AS ("
    ON_PATH("waypoint_data", "id", "point")
    ON_PATH("waypoints", "entry", "pointid")
    "  SELECT entry, 1e6 + id, target_x, target_y, target_z FROM mine "
    "    CROSS JOIN smart_scripts USING (entryorguid, source_type) "
    "    WHERE abs(target_x) + abs(target_y) > 200 AND max(abs(target_x), abs(target_y)) < 17000 "
    "  UNION ALL SELECT entry, 1e9, NULL, NULL, NULL FROM mine) "
    "SELECT NULL, entry, 0, x, y, z, min(rank) FROM place GROUP BY entry";
/* clang-format on */

/* Those whom a script looks for stand beside its owner, unless it summons them itself. */
static const char partner_spawns[] =
    "SELECT iif(type = 'guid', first, NULL), CASE WHEN type = 'entry' THEN first "
    "  WHEN creature > 0 THEN creature ELSE " ANYONE " END, "
    "  map, x + 3, y + first % 5 - 2, z FROM " WRITTEN_LINKS
    " CROSS JOIN sim_owned AS o ON o.entryorguid = k1 AND o.source_type = k2 "
    "CROSS JOIN sim_spawn ON guid = iif(k1 < 0, -k1, (SELECT min(guid) FROM sim_spawn WHERE entry "
    "= "
    "o.entry)) "
    "WHERE part = 'target' AND (type = 'guid' OR type = 'entry' AND first NOT IN "
    "  (SELECT first FROM sim_link WHERE type = 'entry' AND name = 'summon_creature')) "
    "ORDER BY type DESC, k1, first";

static const char other_spawns[] =
    "SELECT first, iif(creature > 0 AND part = 'target', creature, " ANYONE
    "), NULL, NULL, NULL, NULL FROM " WRITTEN_LINKS " WHERE type = 'guid' "
    "UNION SELECT ConditionValue3, ConditionValue2, NULL, NULL, NULL, NULL "
    "FROM " CREATURE_CONDITIONS " AND ConditionValue2 > 0 AND ConditionValue3 > 1";

static const char wanted_creatures[] =
    "SELECT k1 FROM " WRITTEN_SCRIPTS " WHERE k2 = 0 "
    "UNION SELECT k1 FROM sim_written WHERE table_name IN ('creature_text', "
    "  'creature_queststarter', 'creature_questender') OR table_name GLOB 'creature_template_*' "
    "UNION SELECT ConditionValue2 FROM " CREATURE_CONDITIONS " "
    "UNION SELECT entry FROM sim_spawn WHERE guid IN " INVENTED(
        "creature") " OR guid IN (SELECT k1 FROM sim_written WHERE table_name = 'creature') "
                    "UNION SELECT entry FROM creature_summon_groups CROSS JOIN sim_written ON "
                    "summonerId "
                    "= k1 "
                    "  AND table_name IN ('smart_scripts', 'creature_summon_groups') "
                    "UNION SELECT summonerId FROM creature_summon_groups CROSS JOIN sim_written ON "
                    "summonerId = k1 "
                    "  AND table_name = 'creature_summon_groups' AND summonerType = 0 "
                    "UNION SELECT first FROM " WRITTEN_LINKS " WHERE type = 'entry'";

static const char wanted_quests[] =
    "SELECT k2 FROM sim_written WHERE table_name GLOB '*_quest[se][tn]*' "
    "UNION SELECT k1 FROM sim_written WHERE table_name = 'quest_template_addon' "
    "UNION SELECT k3 FROM sim_written WHERE table_name = 'conditions' AND k1 = 19 "
    "UNION SELECT first FROM " WRITTEN_LINKS " WHERE type = 'quest'";

static const char wanted_game_events[] =
    "SELECT first FROM " WRITTEN_LINKS " WHERE type = 'game_event' AND first < 256 "
    "UNION SELECT abs(k2) FROM sim_written WHERE table_name = 'game_event_creature'";

static const char scripted_objects[] = "SELECT k1 FROM " WRITTEN_SCRIPTS " WHERE k2 = 1";

/* While their table is empty, any object or item is accepted and none needs inventing. */
static const char wanted_objects[] =
    "SELECT * FROM (SELECT first FROM " WRITTEN_LINKS " WHERE type = 'object' "
    "UNION SELECT id FROM gameobject WHERE guid IN "
    "  (SELECT k1 FROM sim_written WHERE table_name = 'gameobject')) "
    "WHERE EXISTS (SELECT 1 FROM gameobject_template)";
static const char wanted_items[] = "SELECT first FROM " WRITTEN_LINKS
                                   " WHERE type = 'item' AND EXISTS (SELECT 1 FROM item_template)";

/* Upstream's comments start with the creature's name. One who gives quests or gossips is friendly,
   as is one who only stands by; the rest are hostile. */
static const char complete_templates[] =
    "DELETE FROM sim_invented WHERE (table_name, id) NOT IN (SELECT * FROM sim_stand_in);"
    "UPDATE creature_template SET "
    "name = iif(name <> '', name, ifnull((SELECT trim(substr(comment, 1, instr(comment, ' - '))) "
    "  FROM sim_owned AS o CROSS JOIN smart_scripts USING (entryorguid, source_type) "
    "  WHERE o.entry = creature_template.entry AND instr(comment, ' - ') BETWEEN 2 AND 100 "
    "  ORDER BY source_type, entryorguid < 0 LIMIT 1), 'Stand-in ' || entry)), "
    "AIName = iif(AIName = '' AND ScriptName = '' AND entry IN (SELECT entry FROM sim_owned), "
    "  'SmartAI', AIName), "
    "unit_class = iif(unit_class = 1 AND EXISTS (SELECT 1 FROM sim_owned AS o CROSS JOIN sim_link "
    "  AS l USING (entryorguid, source_type) WHERE o.entry = creature_template.entry "
    "  AND l.name = 'mana_pct'), 8, unit_class), "
    "npcflag = npcflag | ifnull((SELECT max(l.name GLOB 'gossip*') + 2 * max(l.name GLOB "
    "'*quest*') "
    "  FROM sim_owned AS o CROSS JOIN sim_link AS l USING (entryorguid, source_type) "
    "  WHERE o.entry = creature_template.entry AND l.type = 'event'), 0) "
    "WHERE entry IN " INVENTED(
        "creature_template") ";"
                             "UPDATE creature_template SET faction = iif(npcflag > 0 OR AIName = "
                             "'' AND entry IN "
                             "  (SELECT entry FROM sim_spawn WHERE guid IN " INVENTED(
                                 "creature") "), 35, 14) "
                                             "WHERE faction = 0 AND entry IN " INVENTED(
                                                 "creature_template");

/* Only SmartAI can run a list that another creature hands it. */
static const char enable_list_runners[] =
    "UPDATE creature_template SET AIName = 'SmartAI' WHERE AIName = '' AND ScriptName = '' "
    "AND entry IN (SELECT creature FROM sim_link WHERE type = 'list') AND entry IN " INVENTED(
        "creature_template");

/* A row that says a missing group is rejected. If the patch gives an invented creature no lines at
   all, they are taken to be on the server already. */
static const char invent_texts[] =
    "CREATE TEMP TABLE sim_unsaid AS SELECT DISTINCT iif(creature > 0, creature, o.entry) AS "
    "speaker, "
    "first FROM " WRITTEN_LINKS
    " CROSS JOIN sim_owned AS o ON o.entryorguid = k1 AND o.source_type = k2 "
    "WHERE type = 'text' AND part = 'action' AND first < 256 "
    "AND speaker IN " INVENTED(
        "creature_template") " AND speaker NOT IN (SELECT CreatureID FROM creature_text);"
                             "INSERT INTO creature_text (CreatureID, GroupID, Text, Type, "
                             "Probability, comment) "
                             "SELECT speaker, first, '(a line of group ' || first || ')', 12, 100, "
                             "'Stand-in' FROM sim_unsaid";

static const char describe[] = "SELECT 'Stand-in: ' || CASE table_name "
                               "WHEN 'creature_template' THEN (SELECT printf('template %d, %s "
                               "(level %d, faction %d%s)', entry, "
                               "  name, maxlevel, faction, iif(AIName = '', '', ', ' || AIName)) "
                               "  FROM creature_template WHERE entry = i.id) "
                               "WHEN 'creature' THEN (SELECT printf('spawn %d of %d, on map %d at "
                               "%.0f %.0f %.0f', guid, entry, "
                               "  map, x, y, z) FROM sim_spawn WHERE guid = i.id) "
                               "WHEN 'creature_text' THEN 'lines for ' || id || ' to say' "
                               "ELSE replace(table_name, '_template', '') || ' ' || id END AS line "
                               "FROM sim_invented AS i WHERE line IS NOT NULL "
                               "ORDER BY table_name <> 'creature_template', table_name, id";

static void add_stand_ins(Importer *im, void *context)
{
    (void)context;
    start_list(im);
    touched_build(im);
    invent_spawns(im, scripted_spawns);
    touched_build(im); /* The new spawns' scripts now have an owner. */
    invent_spawns(im, owner_spawns);
    invent_spawns(im, partner_spawns);
    invent_spawns(im, other_spawns);
    invent(im, &creatures, wanted_creatures);
    invent(im, &quests, wanted_quests);
    invent(im, &objects, scripted_objects);
    invent(im, &objects, wanted_objects);
    invent(im, &items, wanted_items);
    invent(im, &game_events, wanted_game_events);
    importer_execute(im, complete_templates);
    importer_execute(im, enable_list_runners);
    importer_execute(im, invent_texts);
    mark(im, "creature_text", "SELECT speaker FROM sim_unsaid");

    sqlite3_stmt *lines = im->options.on_note ? importer_prepare(im, describe) : NULL;
    while (importer_step(im, lines))
        im->options.on_note(im->options.context, (const char *)sqlite3_column_text(lines, 0));
    sqlite3_finalize(lines);
    importer_execute(im, "DROP TABLE sim_unsaid; DROP TABLE sim_invented");
    touched_drop(im);
}

bool importer_add_stand_ins(Importer *im, Text *error)
{
    return importer_transact(im, "stand-ins", add_stand_ins, NULL, error);
}
