#include "db/mysql/history.h"

#include "ai/base/alloc.h"

#include <strings.h>

enum {
    TRINITY = 1 << DIALECT_TRINITY,
    AZEROTH = 1 << DIALECT_AZEROTH,
    BOTH = TRINITY | AZEROTH,
    OLD_AZEROTH = 1 << DIALECT_COUNT, /* Only in a file that is known to be AzerothCore's. */
};

typedef enum { RENAMED, DROPPED, MOVED, UNUSED, FOREIGN } Fate;

/* `tables` and `names` are lists of lower-case globs. */
typedef struct {
    int worlds;
    Fate fate;
    const char *tables;
    const char *names;
    const char *now; /* The new name, or what the note calls the new place. */
    const char *sql; /* For MOVED. $N is the digit that ends the name. */
} Change;

#define ADDONS "creature_addon creature_template_addon"

static const Change changes[] = {
    {TRINITY, FOREIGN, "smart_scripts", "event_param6", NULL, NULL},
    {TRINITY, FOREIGN, "creature", "id[123] createobject comment", NULL, NULL},
    {TRINITY, FOREIGN, "creature_template", "speed_swim speed_flight detection_range", NULL, NULL},
    {AZEROTH, FOREIGN, "conditions", "conditionstringvalue1", NULL, NULL},
    {OLD_AZEROTH, RENAMED, "creature", "id creature_id1", "id1", NULL},
    {OLD_AZEROTH, RENAMED, "creature", "creature_id2", "id2", NULL},
    {OLD_AZEROTH, DROPPED, "creature", "chance_id1", NULL, NULL},
    {AZEROTH, FOREIGN, "creature", "id", NULL, NULL},
    {AZEROTH, FOREIGN, "creature creature_template gameobject*", "stringid", NULL, NULL},
    {AZEROTH, FOREIGN, ADDONS, "mountcreatureid standstate animtier visflags sheathstate pvpflags",
     NULL, NULL},

    {BOTH, RENAMED, "creature_text", "entry", "CreatureID", NULL},
    {BOTH, RENAMED, "creature", "spawndist", "wander_distance", NULL},
    {BOTH, DROPPED, "creature", "deathstate modelid", NULL, NULL},
    {BOTH, RENAMED, "creature_template", "faction_a", "faction", NULL},
    {BOTH, RENAMED, "creature_template", "health_mod", "HealthModifier", NULL},
    {BOTH, RENAMED, "creature_template", "mana_mod", "ManaModifier", NULL},
    {BOTH, RENAMED, "creature_template", "armor_mod", "ArmorModifier", NULL},
    {BOTH, RENAMED, "creature_template", "dmg_multiplier", "DamageModifier", NULL},
    {BOTH, RENAMED, "*", "wdbverified", "VerifiedBuild", NULL},
    {BOTH, DROPPED, "*", "verifiedbuild", NULL, NULL},
    {BOTH, DROPPED, "creature_template",
     "faction_h m??dmg m??rangedmg attackpower rangedattackpower trainer_* resistance[1-6] "
     "questitem[1-6] equipment_id",
     NULL, NULL},
    {BOTH, MOVED, "creature_template", "spell[1-8]", "creature_template_spell",
     "DELETE FROM creature_template_spell WHERE CreatureID = $KEY AND \"Index\" = $N - 1;"
     "INSERT INTO creature_template_spell SELECT $KEY, $N - 1, $VALUE, 0 WHERE $VALUE > 0"},
    {BOTH, MOVED, "creature_template", "inhabittype", "creature_template_movement",
     "REPLACE INTO creature_template_movement (CreatureId, Ground, Swim, Flight, Rooted) "
     "VALUES ($KEY, $VALUE & 1, $VALUE >> 1 & 1, $VALUE >> 2 & 1, $VALUE >> 3 & 1)"},
    {AZEROTH, MOVED, "creature_template", "modelid[1-4]", "creature_template_model",
     "DELETE FROM creature_template_model WHERE CreatureID = $KEY AND Idx = $N - 1;"
     "INSERT INTO creature_template_model SELECT $KEY, $N - 1, $VALUE, 1, 1, 0 WHERE $VALUE > 0"},
    {TRINITY, MOVED, ADDONS, "bytes1", "StandState, VisFlags and AnimTier",
     "UPDATE $TABLE SET StandState = $VALUE & 255, VisFlags = $VALUE >> 16 & 255, "
     "AnimTier = $VALUE >> 24 & 255 WHERE $COLUMN = $KEY"},
    {TRINITY, MOVED, ADDONS, "bytes2", "SheathState and PvPFlags",
     "UPDATE $TABLE SET SheathState = $VALUE & 255, PvPFlags = $VALUE >> 8 & 255 "
     "WHERE $COLUMN = $KEY"},
    {AZEROTH, DROPPED, ADDONS, "islarge", NULL, NULL},

    {BOTH, RENAMED, "waypoint_data", "move_flag", "move_type", NULL},
    {BOTH, RENAMED, "creature_equip_template", "entry", "CreatureID", NULL},
    {BOTH, RENAMED, "creature_equip_template", "itementry1 equipentry1", "ItemID1", NULL},
    {BOTH, RENAMED, "creature_equip_template", "itementry2 equipentry2", "ItemID2", NULL},
    {BOTH, RENAMED, "creature_equip_template", "itementry3 equipentry3", "ItemID3", NULL},
    {BOTH, RENAMED, "creature_model_info", "modelid", "DisplayID", NULL},
    {BOTH, RENAMED, "creature_model_info", "bounding_radius", "BoundingRadius", NULL},
    {BOTH, RENAMED, "creature_model_info", "combat_reach", "CombatReach", NULL},
    {BOTH, RENAMED, "creature_model_info", "modelid_other_gender", "DisplayID_Other_Gender", NULL},
    {BOTH, RENAMED, "game_event", "entry", "eventEntry", NULL},
    {BOTH, RENAMED, "game_event_creature", "event", "eventEntry", NULL},
    {BOTH, DROPPED, "gameobject_template", "faction flags questitem[1-6]", NULL, NULL},
    {BOTH, DROPPED, "gameobject creature_summon_groups waypoint_scripts", "comment", NULL, NULL},

    {BOTH, RENAMED, "gossip_menu", "entry", "MenuID", NULL},
    {BOTH, RENAMED, "gossip_menu", "text_id", "TextID", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "menu_id", "MenuID", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "id", "OptionID", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "option_icon", "OptionIcon", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "option_text", "OptionText", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "option_id", "OptionType", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "npc_option_npcflag", "OptionNpcFlag", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "action_menu_id", "ActionMenuID", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "action_poi_id", "ActionPoiID", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "box_coded", "BoxCoded", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "box_money", "BoxMoney", NULL},
    {BOTH, RENAMED, "gossip_menu_option", "box_text", "BoxText", NULL},
    {BOTH, DROPPED, "gossip_menu_option", "action_script_id", NULL, NULL},
    {BOTH, RENAMED, "broadcast_text", "language", "LanguageID", NULL},
    {TRINITY, RENAMED, "broadcast_text", "maletext", "Text", NULL},
    {TRINITY, RENAMED, "broadcast_text", "femaletext", "Text1", NULL},

    {BOTH, RENAMED, "quest_template", "entry", "ID", NULL},
    {BOTH, RENAMED, "quest_template", "method", "QuestType", NULL},
    {BOTH, RENAMED, "quest_template", "level", "QuestLevel", NULL},
    {BOTH, RENAMED, "quest_template", "title", "LogTitle", NULL},
    {BOTH, RENAMED, "quest_template", "questflags", "Flags", NULL},
    {BOTH, RENAMED, "quest_template", "requiredraces", "AllowableRaces", NULL},
    {BOTH, MOVED, "quest_template", "specialflags prevquestid nextquestid exclusivegroup maxlevel",
     "quest_template_addon",
     "INSERT OR IGNORE INTO quest_template_addon (ID) VALUES ($KEY);"
     "UPDATE quest_template_addon SET $NAME = $VALUE WHERE ID = $KEY"},
    /* These tables have been renamed wholesale more than once, in columns that no AI reads. */
    {BOTH, UNUSED, "item_template quest_template broadcast_text", "*", NULL, NULL},
};

/* Older versions of a table, by how many values a row had: today's columns, less `without`. */
static const struct {
    int worlds;
    const char *table;
    const char *without;
} shorter_layouts[] = {
    {BOTH, "smart_scripts", "event_param6"},
    {BOTH, "smart_scripts", "event_param6 target_param4"},
    {BOTH, "smart_scripts", "event_param[56] target_param4"},
    {BOTH, "conditions", "conditionstringvalue1"},
    {BOTH, "conditions", "conditionstringvalue1 errortype"},
    {BOTH, "conditions",
     "conditionstringvalue1 errortype conditiontarget negativecondition sourceid"},
    {BOTH, "creature_equip_template", "verifiedbuild"},
    {BOTH, "creature_equip_template", "verifiedbuild id"},
    {BOTH, "creature_text", "textrange"},
    {BOTH, "creature_text", "textrange broadcasttextid"},
    {TRINITY, "creature", "stringid"},
    {TRINITY, "creature", "stringid scriptname"},
    {TRINITY, "creature", "stringid scriptname zoneid areaid verifiedbuild"},
    {AZEROTH, "creature", "comment"},
    {TRINITY, "creature_template", "stringid"},
    {BOTH, "creature_formations", "point_[12]"},
    {BOTH, "creature_summon_groups", "comment"},
    {BOTH, "gameobject", "stringid comment"},
    {BOTH, "gameobject", "stringid comment scriptname"},
    {BOTH, "gameobject", "stringid comment scriptname zoneid areaid"},
    {BOTH, "gameobject", "stringid comment scriptname zoneid areaid verifiedbuild"},
    {BOTH, "gameobject_template", "stringid"},
    {BOTH, "game_event", "holidaystage"},
    {BOTH, "game_event", "holidaystage announce"},
    {BOTH, "gossip_menu", "verifiedbuild"},
    {BOTH, "gossip_menu_option", "verifiedbuild"},
    {BOTH, "gossip_menu_option", "verifiedbuild *broadcasttextid"},
    {BOTH, "waypoints", "orientation delay"},
    {BOTH, "waypoint_data", "orientation"},
    {BOTH, "waypoint_scripts", "comment"},
};

/* Older versions that had other columns. */
static const struct {
    const char *tables;
    const char *after_key;
} other_layouts[] = {
    {ADDONS, "path_id mount bytes1 bytes2 emote auras"},
    {ADDONS, "path_id mount bytes1 bytes2 emote visibilityDistanceType auras"},
    {ADDONS, "path_id mount MountCreatureID bytes1 bytes2 emote visibilityDistanceType auras"},
};

/* Copies the next word of a list, and returns the rest; NULL after the last. */
static const char *next_word(const char *list, char word[static 64])
{
    size_t length = strcspn(list, " ");
    sqlite3_snprintf(64, word, "%.*s", (int)length, list);
    return length ? list + length + (list[length] == ' ') : NULL;
}

static bool matches_any(const char *globs, const char *name)
{
    char lower[64];
    char glob[64];
    sqlite3_snprintf(sizeof lower, lower, "%s", name);
    for (char *c = lower; *c; c++)
        *c = *c >= 'A' && *c <= 'Z' ? (char)(*c | 0x20) : *c;
    while ((globs = next_word(globs, glob))) {
        if (sqlite3_strglob(glob, lower) == 0)
            return true;
    }
    return false;
}

void history_fail_other_dialect(Importer *im, const char *evidence)
{
    bool trinity = im->dialect == DIALECT_TRINITY;
    im->report.other_dialect = true;
    importer_fail(im,
                  "this is a patch for %s (%s), but the world's dialect is %s; "
                  "`npcsim init DB --dialect %s` makes a world for it",
                  trinity ? "AzerothCore" : "TrinityCore", evidence,
                  database_dialect_name(im->dialect), trinity ? "azeroth" : "trinity");
}

/* Fills in all but $KEY and $VALUE, which become parameters. */
static const char *move_sql(Importer *im, const Table *table, const char *name, const char *sql)
{
    const char *fills[][2] = {{"$TABLE", table->sql},
                              {"$COLUMN", table->key[0]->sql},
                              {"$NAME", name},
                              {"$N", name + strlen(name) - 1}};
    Text out = {0};
    while (*sql) {
        size_t i = 0;
        while (i < COUNT_OF(fills) && strncmp(sql, fills[i][0], strlen(fills[i][0])) != 0)
            i++;
        if (i < COUNT_OF(fills))
            text_add(&out, fills[i][1]);
        else
            text_add_char(&out, *sql);
        sql += i < COUNT_OF(fills) ? strlen(fills[i][0]) : 1;
    }
    return importer_take(im, &out);
}

static const Column *apply_change(Importer *im, Table *table, const char *name,
                                  const Change *change)
{
    if (change->fate == FOREIGN) {
        history_fail_other_dialect(im, importer_format(im, "it uses %s.%s", table->name, name));
        return NULL;
    }
    if (change->now)
        importer_note(im, "%s.%s is now %s; its values go there", table->name, name, change->now);
    else if (change->fate == DROPPED)
        importer_note(im, "%s.%s no longer exists; its values are left out", table->name, name);
    else
        importer_note(im, "npcsim keeps only some columns of %s; the others are left out",
                      table->name);
    if (change->fate == RENAMED)
        return table_column(table, change->now);
    return table_add_other(im, table, name,
                           change->sql ? move_sql(im, table, name, change->sql) : NULL);
}

const Column *history_column(Importer *im, Table *table, const char *name)
{
    const Column *column = table_column(table, name);
    if (column || !table->kept)
        return column;
    int world = 1 << im->dialect | (im->file.from_old_azeroth ? OLD_AZEROTH : 0);
    for (const Change *change = changes; change < changes + COUNT_OF(changes); change++) {
        if (change->worlds & world && matches_any(change->tables, table->name) &&
            matches_any(change->names, name) &&
            (change->fate != RENAMED || table_column(table, change->now)))
            return apply_change(im, table, name, change);
    }
    ARRAY_EACH (other, table->others) {
        if (strcasecmp((*other)->name, name) == 0)
            return *other;
    }
    return NULL;
}

const Column *history_require_column(Importer *im, Table *table, const char *name)
{
    const Column *column = history_column(im, table, name);
    if (!column)
        importer_fail(im, "%s has no column %s", table->name, name);
    return column;
}

static bool try_without(const Table *table, const char *without, uint32_t count,
                        ColumnList *columns)
{
    columns->count = 0;
    ARRAY_EACH (column, table->columns) {
        if (!matches_any(without, column->name))
            ARRAY_PUSH(*columns, column);
    }
    return columns->count == count;
}

static bool try_named(Importer *im, Table *table, const char *names, uint32_t count,
                      ColumnList *columns)
{
    char name[64];
    uint32_t named = 1;
    for (const char *rest = names; (rest = next_word(rest, name));)
        named++;
    if (named != count)
        return false;
    columns->count = 0;
    ARRAY_PUSH(*columns, table->key[0]);
    while ((names = next_word(names, name)))
        ARRAY_PUSH(*columns, history_require_column(im, table, name));
    return true;
}

static bool try_older_layouts(Importer *im, Table *table, uint32_t count, ColumnList *columns)
{
    for (size_t i = 0; i < COUNT_OF(shorter_layouts); i++) {
        if (shorter_layouts[i].worlds & 1 << im->dialect &&
            strcmp(shorter_layouts[i].table, table->name) == 0 &&
            try_without(table, shorter_layouts[i].without, count, columns))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(other_layouts); i++) {
        if (matches_any(other_layouts[i].tables, table->name) &&
            try_named(im, table, other_layouts[i].after_key, count, columns))
            return true;
    }
    return false;
}

/* The other dialect's version of these tables has this many more columns. */
static const struct {
    const char *table;
    int more[DIALECT_COUNT];
} foreign_widths[] = {{"smart_scripts", {1, 0}}, {"conditions", {0, 1}}, {"creature", {2, -2}}};

void history_layout(Importer *im, Table *table, uint32_t count, ColumnList *columns)
{
    ARRAY_EACH (column, table->order)
        ARRAY_PUSH(*columns, *column);
    if (count == 0)
        columns->count = 0;
    if (count == 0 || table->order.count || try_without(table, "", count, columns))
        return;
    for (size_t i = 0; i < COUNT_OF(foreign_widths); i++) {
        if (strcmp(foreign_widths[i].table, table->name) == 0 &&
            (int)count == (int)table->columns.count + foreign_widths[i].more[im->dialect])
            history_fail_other_dialect(im,
                                       importer_format(im, "%s has %u values", table->name, count));
    }
    if (!im->now.stopped && try_older_layouts(im, table, count, columns))
        importer_note(im, "%u values a row: read as an older version of %s, which now has %u",
                      count, table->name, table->columns.count);
    else if (strcmp(table->name, "item_template") == 0)
        importer_skip(im, "it names no columns, and npcsim keeps only some of item_template's");
    else
        importer_fail(im, "the row has %u values, but %s has %u columns; name them after the table",
                      count, table->name, table->columns.count);
}

void history_check_ids(Importer *im, const Table *table, const Value *row)
{
    static const struct {
        const char *column;
        int64_t first;
        int64_t last;
    } ranges[] = {{"event_type", 101, 110},
                  {"action_type", 201, 238},
                  {"target_type", 201, 205},
                  {"ConditionTypeOrReference", 101, 106}};
    if (im->dialect != DIALECT_TRINITY ||
        (strcmp(table->name, "smart_scripts") != 0 && strcmp(table->name, "conditions") != 0))
        return;
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        const Column *column = table_column(table, ranges[i].column);
        int64_t id = column ? row[column->index].integer : 0;
        if (id >= ranges[i].first && id <= ranges[i].last) {
            im->report.other_dialect = true;
            importer_note(im,
                          "%s %d exists only in AzerothCore, but the world's dialect is trinity",
                          ranges[i].column, (int)id);
        }
    }
}

int64_t history_first_id(const Importer *im, const Table *table)
{
    if (strcmp(table->name, "creature") == 0)
        return im->dialect == DIALECT_TRINITY ? 1022682 : 5300504;
    return strcmp(table->name, "gameobject") == 0 ? 2134507 : 1;
}
