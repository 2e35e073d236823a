#include "ai/base/alloc.h"
#include "db/load/load.h"
#include "server/scripts/builtin.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <sqlite3.h>

#define TEMPLATE "INSERT INTO creature_template (entry) VALUES (1);"
#define SPAWN TEMPLATE "INSERT INTO creature (guid, id) VALUES (7, 1);"

static Content *content;
static Text text;

static void load_from(Database *db)
{
    ScriptFinder scripts = builtin_scripts();
    text_truncate(&text, 0);
    content_free(content);
    content = content_load(db, &scripts, &text);
    assert_string_equal(text_string(&text), "");
    assert_true(sqlite3_get_autocommit(db));
}

static void load_dialect(Dialect dialect, const char *sql)
{
    Database *db = tables_scratch(dialect);
    if (!database_execute(db, sql, &text))
        fail_msg("%s", text.bytes);
    load_from(db);
    database_close(db);
}

static void load(const char *sql)
{
    load_dialect(DIALECT_TRINITY, sql);
}

static const char *problems(void)
{
    text_truncate(&text, 0);
    ARRAY_EACH (problem, content->problems)
        text_printf(&text, "%s%s (%s): %s", text.length ? "\n" : "", problem->table, problem->row,
                    problem->message);
    return text_string(&text);
}

static int release(void **state)
{
    (void)state;
    content_free(content);
    text_free(&text);
    return 0;
}

static void new_worlds_and_the_demo_have_no_problems(void **state)
{
    (void)state;
    const DatabaseOptions worlds[] = {{0}, {.dialect = DIALECT_AZEROTH}, {.demo = true}};
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        Database *db = database_create_scratch(worlds[i], &text);
        load_from(db);
        database_close(db);
        assert_string_equal(problems(), "");
        assert_int_equal(content->settings.dialect, worlds[i].dialect);
        assert_int_equal(content->settings.legacy, worlds[i].demo);
    }
    assert_int_equal(content->settings.player_race, 2);
}

static void a_bad_value_is_named_and_only_its_row_is_left_out(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"map = -1", "map is -1, but must be a whole number from 0 to 65535"},
        {"id = 4294967296", "id is 4294967296, but must be a whole number from 0 to 4294967295"},
        {"map = 1.5", "map is 1.5, but must be a whole number from 0 to 65535"},
        {"map = 'Azeroth'", "map is 'Azeroth', but must be a whole number from 0 to 65535"},
        {"position_x = 2e4", "position_x is 20000, but must be a number from -17066.2 to 17066.2"},
        {"orientation = 1e999", "orientation is inf, but must be a finite number"},
        {"orientation = 'NaN'", "orientation is 'NaN', but must be a finite number"},
        {"ScriptName = CAST(x'61ff1b00' AS TEXT)",
         "ScriptName is 'a\\xFF\\x1B\\x00', but must be UTF-8 text"},
        {"ScriptName = x'610062'", "ScriptName is 'a\\x00b', but must be UTF-8 text"},
        {"spawntimesecs = -5", "spawntimesecs is -5, but must not be negative"},
        {"id = 2", "id is 2, which is not in creature_template"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *sql = sqlite3_mprintf(SPAWN "INSERT INTO creature (guid, id) VALUES (8, 1);"
                                          "UPDATE creature SET %s WHERE guid = 7",
                                    cases[i][0]);
        load(sql);
        sqlite3_free(sql);
        assert_int_equal(content->problems.count, 1);
        const Problem *problem = content->problems.items;
        assert_string_equal(problem->message, cases[i][1]);
        assert_string_equal(problem->row, "guid 7");
        assert_int_equal(problem->kind, PROBLEM_REJECTED);
        assert_int_equal(problem->entry, 7);
        assert_int_equal(content->spawns.count, 1);
        assert_non_null(content_spawn(content, 8));
    }
}

/* Drops the table's constraints, and gives it a row of ones and then a row for each column and each
   odd value. */
static void spoil(Database *db, const char *table)
{
    static const char *const odd[] = {"NULL",       "'x'",  "-1",    "0",     "255",
                                      "4294967295", "9e18", "1e999", "-1e38", "x'ff00'"};
    char *sql = sqlite3_mprintf("SELECT count(*) FROM pragma_table_info(%Q)", table);
    int64_t columns = database_query_integer(db, sql, 0);
    sqlite3_free(sql);
    Text script = {0};
    text_printf(&script, "CREATE TABLE loose AS SELECT * FROM %s WHERE 0; DROP TABLE %s;", table,
                table);
    text_printf(&script, "PRAGMA legacy_alter_table = 1; ALTER TABLE loose RENAME TO %s;", table);
    for (int64_t at = -1; at < columns; at++) {
        for (size_t i = 0; i < (at < 0 ? 1 : COUNT_OF(odd)); i++) {
            text_printf(&script, "INSERT INTO %s VALUES (", table);
            for (int64_t column = 0; column < columns; column++)
                text_printf(&script, "%s%s", column ? "," : "", column == at ? odd[i] : "1");
            text_add(&script, ");");
        }
    }
    if (!database_execute(db, script.bytes, &text))
        fail_msg("%s", text.bytes);
    text_free(&script);
}

static void any_value_in_any_column_is_survived(void **state)
{
    (void)state;
    for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        Database *db = tables_scratch(dialect);
        load_from(db);
        ARRAY_EACH (table, content->fingerprints) {
            if (strcmp(table->table, "sim_setting") != 0)
                spoil(db, table->table);
        }
        load_from(db);
        database_close(db);
        ARRAY_EACH (table, content->fingerprints) {
            bool reported = strcmp(table->table, "sim_setting") == 0;
            ARRAY_EACH (problem, content->problems)
                reported = reported || strcmp(problem->table, table->table) == 0;
            if (!reported)
                fail_msg("no bad row of %s was reported", table->table);
        }
        ARRAY_EACH (spawn, content->spawns)
            assert_true(position_is_valid(spawn->position) &&
                        content_template(content, spawn->entry));
    }
}

static void a_missing_table_fails_the_load_and_ends_the_transaction(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    Text error = {0};
    assert_true(database_execute(db, "DROP TABLE waypoints", &error));
    assert_null(content_load(db, NULL, &error));
    assert_string_equal(error.bytes, "cannot read waypoints: no such table: waypoints");
    assert_true(sqlite3_get_autocommit(db));
    text_free(&error);
    database_close(db);
}

static void templates_and_spawns_are_mended_as_upstream(void **state)
{
    (void)state;
    load(SPAWN "UPDATE creature_template SET minlevel = 9, maxlevel = 3, exp = 5, unit_class = 3,"
               "speed_walk = 0, unit_flags = 0x302;"
               "UPDATE creature SET MovementType = 1, phaseMask = 0;"
               "INSERT INTO creature (guid, id, wander_distance) VALUES (8, 1, 5)");
    const CreatureTemplate *proto = content_template(content, 1);
    assert_true(proto->min_level == 3 && proto->max_level == 9);
    assert_true(proto->expansion == 0 && proto->unit_class == 1 && proto->speed_walk == 1);
    assert_int_equal(proto->attack_ms, 2000);
    assert_int_equal(proto->unit_flags, 0x300);
    assert_int_equal(content_spawn(content, 7)->movement_type, MOVEMENT_IDLE);
    assert_int_equal(content_spawn(content, 7)->phase_mask, 1);
    assert_true(content_spawn(content, 8)->wander_distance == 0);
    assert_int_equal(content->problems.count, 6);

    load(TEMPLATE "UPDATE creature_template SET unit_flags = 0x302;"
                  "REPLACE INTO sim_setting VALUES ('legacy', '1')");
    assert_int_equal(content_template(content, 1)->unit_flags, 0x302);
}

static void azeroth_columns_fill_the_same_members(void **state)
{
    (void)state;
    load_dialect(DIALECT_AZEROTH, TEMPLATE
                 "INSERT INTO creature (guid, id1, id2) VALUES (7, 1, 1);"
                 "INSERT INTO creature_template_model (CreatureID, Idx, CreatureDisplayID) "
                 "VALUES (1, 0, 44);"
                 "INSERT INTO creature_addon (guid, bytes1, bytes2, auras) "
                 "VALUES (7, 0x10008, 0x1002, ' 5  0 6 x ');"
                 "INSERT INTO broadcast_text (ID, MaleText, FemaleText) VALUES (3, '', 'Hers');"
                 "INSERT INTO creature_text (CreatureID, ID, Text, BroadcastTextId) "
                 "VALUES (1, 0, 'Own', 3), (1, 1, 'Own', 4)");
    const Spawn *spawn = content_spawn(content, 7);
    assert_int_equal(spawn->other_entries[0], 1);
    assert_string_equal(spawn->string_id, "");
    assert_true(spawn->addon->stand_state == 8 && spawn->addon->sheath == 2);
    assert_int_equal(spawn->addon->aura_count, 2);
    assert_int_equal(spawn->addon->auras[1], 6);
    assert_int_equal(content_template(content, 1)->models[0], 44);
    assert_string_equal(content->texts.items[0].text, "Hers");
    assert_string_equal(content->texts.items[1].text, "Own");
    assert_string_equal(problems(), "creature_addon (guid 7): auras has 'x', which is not a spell "
                                    "id and is left out");
}

static void paths_are_split_by_id_and_know_a_missing_facing(void **state)
{
    (void)state;
    load("INSERT INTO waypoint_data (id, point, orientation, move_type) "
         "VALUES (2, 1, NULL, 0), (0, 2, 0, 1), (0, 1, NULL, 0);"
         "INSERT INTO waypoints (entry, pointid) VALUES (5, 1)");
    const Path *path = content_path(content, PATHS_WAYPOINT_DATA, 0);
    assert_int_equal(path->count, 2);
    assert_true(!path->items[0].has_facing && !path->items[0].runs);
    assert_true(path->items[1].has_facing && path->items[1].runs);
    assert_int_equal(content_path(content, PATHS_WAYPOINT_DATA, 2)->count, 1);
    assert_null(content_path(content, PATHS_WAYPOINT_DATA, 5));
    assert_non_null(content_path(content, PATHS_WAYPOINTS, 5));
}

static void an_area_trigger_joins_three_tables_and_flags_its_quest(void **state)
{
    (void)state;
    load("INSERT INTO sim_area_trigger (id) VALUES (9);"
         "INSERT INTO areatrigger_scripts VALUES (9, 'SmartTrigger'), (4, 'SmartTrigger');"
         "INSERT INTO areatrigger_involvedrelation VALUES (9, 30), (6, 31);"
         "INSERT INTO quest_template (ID) VALUES (30), (32)");
    const AreaTrigger *trigger = content_area_trigger(content, 9);
    assert_true(trigger->radius == 5 && trigger->quest == 30);
    assert_string_equal(trigger->script_name, "SmartTrigger");
    assert_true(content_area_trigger(content, 4)->radius == 0);
    assert_string_equal(content_area_trigger(content, 6)->script_name, "");
    assert_int_equal(content_quest(content, 30)->special_flags, QUEST_NEEDS_EVENT);
    assert_int_equal(content_quest(content, 32)->special_flags, 0);
}

static void a_bad_setting_keeps_its_default(void **state)
{
    (void)state;
    load("REPLACE INTO sim_setting VALUES ('player_level', '256'), ('Player_Class', 'Mage'),"
         "('player_race', 'night elf'), ('player_health', '77'), ('plyer_name', 'Al')");
    const Settings *settings = &content->settings;
    assert_true(settings->player_level == 80 && settings->player_class == 8);
    assert_true(settings->player_race == 4 && settings->player_health == 77);
    assert_string_equal(
        problems(),
        "sim_setting (name 'player_level'): value is '256', but must be a whole number "
        "from 1 to 255\n"
        "sim_setting (name 'plyer_name'): has no effect, since there is no such setting");
}

static void an_unknown_name_is_reported_once(void **state)
{
    (void)state;
    load("INSERT INTO creature_template (entry, AIName, ScriptName) VALUES (1, 'smartai', 'gone'),"
         "(2, 'PetAI', 'gone'), (3, 'CombatAI', 'npc_prowler');"
         "INSERT INTO creature (guid, id, ScriptName) VALUES (7, 3, 'gone')");
    assert_string_equal(
        problems(),
        "creature_template (entry 2): AIName 'PetAI' cannot be named in this table, so it counts "
        "as "
        "empty\n"
        "creature_template (entry 1): AIName 'smartai' is unknown (case matters: write 'SmartAI'), "
        "so it counts as empty\n"
        "creature_template (entry 1): ScriptName 'gone' is not a compiled script that is loaded, "
        "so "
        "AIName decides (also in 2 more rows)");
}

static void an_edit_changes_the_hashes_of_what_it_touches_and_no_others(void **state)
{
    (void)state;
    static const struct {
        const char *sql, *table;
        bool proto, spawn;
    } edits[] = {
        {SPAWN "UPDATE creature_template SET subname = 'Unread'", "", false, false},
        {SPAWN "UPDATE creature_template SET name = 'Other'", "creature_template", true, false},
        {SPAWN "UPDATE creature SET position_x = 0.01", "creature", false, true},
        {SPAWN "INSERT INTO creature_addon (guid) VALUES (7)", "creature_addon", false, true},
        {SPAWN "INSERT INTO creature_template_spell VALUES (1, 0, 5, 0)", "creature_template_spell",
         true, false},
    };
    load(SPAWN);
    Content *before = content;
    content = NULL;
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        load(edits[i].sql);
        assert_int_equal(before->templates.items->hash != content->templates.items->hash,
                         edits[i].proto);
        assert_int_equal(before->spawns.items->hash != content->spawns.items->hash, edits[i].spawn);
        for (uint32_t at = 0; at < content->fingerprints.count; at++) {
            const TableFingerprint *print = &content->fingerprints.items[at];
            assert_int_equal(print->hash != before->fingerprints.items[at].hash,
                             strcmp(print->table, edits[i].table) == 0);
        }
    }
    content_free(before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_worlds_and_the_demo_have_no_problems),
        cmocka_unit_test(a_bad_value_is_named_and_only_its_row_is_left_out),
        cmocka_unit_test(any_value_in_any_column_is_survived),
        cmocka_unit_test(a_missing_table_fails_the_load_and_ends_the_transaction),
        cmocka_unit_test(templates_and_spawns_are_mended_as_upstream),
        cmocka_unit_test(azeroth_columns_fill_the_same_members),
        cmocka_unit_test(paths_are_split_by_id_and_know_a_missing_facing),
        cmocka_unit_test(an_area_trigger_joins_three_tables_and_flags_its_quest),
        cmocka_unit_test(a_bad_setting_keeps_its_default),
        cmocka_unit_test(an_unknown_name_is_reported_once),
        cmocka_unit_test(an_edit_changes_the_hashes_of_what_it_touches_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
