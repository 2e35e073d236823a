#include "db/mysql/export.h"
#include "tests/support/patches.h"
#include "tests/support/test.h"

static Text exported(Database *db, uint32_t entry, bool full)
{
    Text patch = {0};
    Text error = {0};
    assert_rows(db, "PRAGMA query_only = 1", ""); /* As the command opens a world. */
    export_patch(db, (ExportRequest){&entry, 1, full}, &patch, &error);
    assert_rows(db, "PRAGMA query_only", "1");
    assert_string_equal(text_string(&error), "");
    return patch;
}

/* Exports entry 1, and imports it twice into a new world. */
static Database *round_trip(Database *db, bool full)
{
    Text patch = exported(db, 1, full);
    Database *copy = tables_scratch(DIALECT_TRINITY);
    patch_apply(copy, patch.bytes);
    patch_apply(copy, patch.bytes);
    text_free(&patch);
    database_close(db);
    return copy;
}

static void a_patch_deletes_then_inserts_only_what_the_world_has(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    Text patch = exported(db, 1, false);
    assert_string_equal(
        patch.bytes, "-- Wolf (1)\nUPDATE `creature_template` SET `AIName`='', `ScriptName`='' "
                     "WHERE `entry`=1;\n\n"
                     "DELETE FROM `creature_text` WHERE `CreatureID`=1;\n"
                     "INSERT INTO `creature_text` "
                     "(`CreatureID`,`GroupID`,`ID`,`Text`,`Type`,`Language`,`Probability`,`Emote`,`"
                     "Duration`,`Sound`,`BroadcastTextId`,`TextRange`,`comment`) VALUES\n"
                     "(1,0,0,'a',0,0,0,0,0,0,0,0,''),\n(1,0,1,'B',0,0,0,0,0,0,0,0,'');\n");
    Text error = {0};
    assert_false(export_patch(db, (ExportRequest){(uint32_t[]){1, 404}, 2, false}, &patch, &error));
    assert_string_equal(error.bytes, "the world has no creature of entry 404");
    text_free(&patch);
    text_free(&error);
    database_close(db);
}

static void lists_conditions_and_paths_follow_their_creature(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    patch_apply(db, "INSERT INTO smart_scripts (entryorguid, source_type, action_type, "
                    "action_param1, action_param2, comment) VALUES "
                    "(1, 0, 88, 500, 502, ''), (-11, 0, 53, 0, 7, ''), (501, 9, 80, 600, 0, ''), "
                    "(600, 9, 80, 501, 0, ''),"
                    "(1, 1, 5, 1, 0, ''), (2, 0, 80, 503, 0, ''), (503, 9, 53, 0, 8, '');"
                    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceEntry, SourceId, "
                    "ConditionTypeOrReference) VALUES "
                    "(22, 1, 0, -5), (-5, 0, 0, 8), (-6, 0, 0, 8), (22, 1, 1, 8), (22, 2, 0, 8);"
                    "INSERT INTO creature_addon (guid, path_id) VALUES (10, 9);"
                    "INSERT INTO waypoint_data (id) VALUES (7), (8), (9)");
    db = round_trip(db, false);
    assert_rows(db, "SELECT entryorguid, source_type FROM smart_scripts", "-11|0;1|0;501|9;600|9");
    assert_rows(db, "SELECT SourceTypeOrReferenceId, SourceEntry, SourceId FROM conditions",
                "-5|0|0;22|1|0");
    assert_rows(db, "SELECT id FROM waypoint_data; SELECT count(*) FROM creature", "7;9;0");
    database_close(db);
}

static void any_text_and_number_comes_back_the_same(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    assert_rows(
        db,
        "UPDATE creature_template SET name = 'a' || char(10) || 'DELETE FROM creature;' WHERE "
        "entry = 1;"
        "UPDATE creature_text SET Text = iif(ID, 'é\\%''\";' || char(13, 10), char(27, 0, 65));"
        "UPDATE creature SET position_y = -8913.229492, position_z = 0.00001",
        "");
    Text patch = exported(db, 1, true);
    assert_null(strchr(patch.bytes, 27));
    assert_null(strstr(patch.bytes, "\nDELETE FROM creature;"));
    text_free(&patch);
    db = round_trip(db, true);
    assert_rows(db, "SELECT hex(Text) FROM creature_text", "1B0041;C3A95C2527223B0D0A");
    assert_rows(db, "SELECT guid, position_x, position_y, position_z FROM creature LIMIT 1",
                "10|123.456|-8913.229492|1.0e-05");
    assert_rows(db, "SELECT length(name), scale FROM creature_template", "23|1.1");
    database_close(db);
}

static void a_patch_says_that_a_table_driven_brain_is_left_out(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    tables_execute(
        db, "INSERT INTO fsm_creature VALUES (1, 'm'); INSERT INTO tree_creature VALUES (-11, 't');"
            "INSERT INTO rule_creature VALUES (2, 'j', 'r')");
    Text patch = exported(db, 1, false);
    assert_contains(patch.bytes, "-- Its brain (fsm_creature) is left out");
    assert_contains(patch.bytes, "(tree_creature)");
    assert_lacks(patch.bytes, "rule_creature");
    text_free(&patch);
    database_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patch_deletes_then_inserts_only_what_the_world_has),
        cmocka_unit_test(lists_conditions_and_paths_follow_their_creature),
        cmocka_unit_test(any_text_and_number_comes_back_the_same),
        cmocka_unit_test(a_patch_says_that_a_table_driven_brain_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
