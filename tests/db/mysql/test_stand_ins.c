#include "tests/support/patches.h"
#include "tests/support/test.h"

#define INSERT_ROWS                                                                       \
    "INSERT INTO smart_scripts (entryorguid, source_type, id, event_type, event_param1, " \
    "action_type, "                                                                       \
    "action_param1, target_type, target_param1, target_param2, comment) VALUES "

static void apply_with_stand_ins(Database *db, const char *sql)
{
    assert_string_equal(patch_try_input(db, (ImportInput){"p", sql, strlen(sql)}, true), "");
}

static void a_script_gets_its_owner_and_all_that_it_names(void **state)
{
    (void)state;
    for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        Database *db = tables_scratch(dialect);
        apply_with_stand_ins(
            db,
            "UPDATE creature_template SET minlevel = 5, maxlevel = 6 WHERE entry = 100;" INSERT_ROWS
            "(100, 0, 0, 19, 77, 80, 10000, 1, 0, 0, 'Old Tom - On Quest - Run Script'),"
            "(10000, 9, 0, 0, 0, 12, 200, 1, 0, 0, ''), (10000, 9, 1, 0, 0, 45, 1, 19, 300, 0, ''),"
            "(10000, 9, 2, 0, 0, 45, 1, 10, 555, 400, ''), (10000, 9, 3, 0, 0, 1, 2, 1, 0, 0, '')");
        assert_rows(db,
                    "SELECT entry, name, minlevel, faction, npcflag, AIName FROM creature_template",
                    "100|Old Tom|5|35|2|SmartAI;200|Stand-in 200|80|14|0|;300|Stand-in "
                    "300|80|35|0|;400|Stand-in 400|80|35|0|");
        assert_rows(db,
                    dialect ? "SELECT guid, id1, position_x FROM creature"
                            : "SELECT guid, id, position_x FROM creature",
                    "555|400|-8997.0;9000001|100|-9000.0;9000002|300|-8997.0");
        assert_rows(db,
                    "SELECT ID FROM quest_template; SELECT CreatureID, GroupID FROM creature_text",
                    "77;100|2");
        assert_contains(patch_notes(),
                        "Stand-in: template 100, Old Tom (level 6, faction 35, SmartAI)\n");
        assert_contains(patch_notes(), "Stand-in: spawn 555 of 400, on map 0");
        assert_contains(patch_notes(), "Stand-in: quest 77\n");
        database_close(db);
    }
}

static void what_exists_or_is_excluded_is_not_invented(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    apply_with_stand_ins(db, "UPDATE creature_template SET exp = 1 WHERE entry NOT IN (50) AND NOT "
                             "entry = 51;" INSERT_ROWS
                             "(1, 0, 0, 4, 0, 1, 9, 19, 2, 0, 'Other - On Aggro - Say')");
    assert_string_equal(patch_notes(), "");
    assert_rows(db,
                "SELECT name, AIName FROM creature_template WHERE entry IN (1, 50, 51); SELECT "
                "count(*) FROM creature",
                "Wolf|;4");
    database_close(db);
}

static void a_spawns_script_gets_the_template_that_the_patch_made_smart(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    apply_with_stand_ins(
        db, "UPDATE creature_template SET AIName = 'SmartAI' WHERE entry IN (7, 8);" INSERT_ROWS
            "(7, 0, 0, 4, 0, 5, 1, 1, 0, 0, ''), (-42, 0, 0, 4, 0, 5, 1, 1, 0, 0, '')");
    assert_rows(db, "SELECT guid, id FROM creature ORDER BY 1", "42|8;9000001|7");
    database_close(db);
}

static void conditions_and_summon_groups_get_what_they_name(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    apply_with_stand_ins(db, "INSERT INTO creature_summon_groups (summonerId, entry) VALUES (5, 6);"
                             "INSERT INTO conditions SET SourceTypeOrReferenceId = 15, "
                             "ConditionTypeOrReference = 8, ConditionValue1 = 70");
    assert_rows(db, "SELECT entry FROM creature_template; SELECT ID FROM quest_template", "5;6;70");
    database_close(db);
}

static void a_real_row_replaces_a_stand_in_once(void **state)
{
    (void)state;
    Database *db = tables_scratch(DIALECT_TRINITY);
    apply_with_stand_ins(db, INSERT_ROWS "(7, 0, 0, 4, 0, 1, 3, 1, 0, 0, '')");
    const char *real = "INSERT INTO creature_template (entry, name) VALUES (7, 'Real');"
                       "INSERT INTO creature_text (CreatureID, Text) VALUES (7, 'Hi')";
    patch_apply(db, real);
    assert_rows(db, "SELECT name FROM creature_template; SELECT Text FROM creature_text",
                "Real;Hi");
    assert_contains(patch_try(db, real), "duplicate key");
    database_close(db);
}

static void a_changed_list_touches_the_creature_that_calls_it(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    patch_apply(db, INSERT_ROWS
                "(-12, 0, 0, 4, 0, 80, 900, 1, 0, 0, ''), (3, 0, 0, 4, 0, 5, 1, 1, 0, 0, '')");
    const char *sql = INSERT_ROWS
        "(900, 9, 0, 0, 0, 5, 1, 1, 0, 0, ''); UPDATE creature SET map = 1 WHERE guid = 10";
    Importer *importer = importer_new(db, (ImportOptions){0});
    Text error = {0};
    ImportEntries entries = {0};
    assert_true(importer_run(importer, (ImportInput){"p", sql, strlen(sql)}, &error));
    assert_true(importer_touched(importer, &entries, &error));
    assert_int_equal(entries.count, 2);
    assert_memory_equal(entries.items, ((uint32_t[]){2, 1}), 2 * sizeof(uint32_t));
    ARRAY_FREE(entries);
    importer_free(importer);
    database_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_gets_its_owner_and_all_that_it_names),
        cmocka_unit_test(what_exists_or_is_excluded_is_not_invented),
        cmocka_unit_test(a_spawns_script_gets_the_template_that_the_patch_made_smart),
        cmocka_unit_test(conditions_and_summon_groups_get_what_they_name),
        cmocka_unit_test(a_real_row_replaces_a_stand_in_once),
        cmocka_unit_test(a_changed_list_touches_the_creature_that_calls_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
