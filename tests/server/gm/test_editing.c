#include "ai/world/motion.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

static Database *database_of(Stage *stage)
{
    return store_reader(stage->simulation->store, NULL);
}

static void an_added_spawn_is_saved_selected_and_can_be_deleted(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go xyz 7 8 0 1 | .npc add 1 | .npc set data 1 1");
    assert_int_equal(stage_count(stage, "say guid=21 group=0"), 1);
    assert_rows(database_of(stage), "SELECT id, map, position_x FROM creature WHERE guid = 21",
                "1|1|7.0");
    stage_play(stage, ".npc delete | .wait 10");
    assert_null(world_find_spawn(stage->simulation->world, UNIT_CREATURE, 21));
    assert_rows(database_of(stage), "SELECT guid FROM creature", "10;20");
}

static void a_temporary_creature_is_not_saved(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".npc add temp 1 | .npc set level 5 | .npc delete | .wait 10");
    assert_int_equal(stage_count(stage, "despawn guid=0 entry=1"), 1);
    assert_rows(database_of(stage), "SELECT guid FROM creature", "10;20");
}

static void settings_reach_the_creature_and_the_database(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 10 | .npc set factionid 35 | .npc set flag 0x2 | .npc set "
                      "spawntime 9 | .npc set level 20 | .wait 1s");
    const Unit *bandit = stage_creature(stage, 10);
    assert_int_equal(bandit->faction_id, 35);
    assert_int_equal(bandit->npc_flags, 2);
    assert_int_equal(bandit->level, 20);
    assert_int_equal(bandit->max_health, 700);
    assert_rows(database_of(stage),
                "SELECT faction, t.npcflag, spawntimesecs FROM creature_template t JOIN creature "
                "ON id = entry WHERE guid = 10",
                "35|2|9");
    stage_refused(stage, ".npc set factionid 99999");
}

static void a_spawn_can_be_moved_and_set_wandering(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".select 10 | .go xyz 300 300 | .npc move | .wait 1s");
    assert_true(unit_position(stage_creature(stage, 10)).x == 300);
    stage_clear(stage);
    stage_play(stage, ".npc set wanderdistance 5 | .wait 2s");
    assert_int_equal(stage_count(stage, "spawn guid=10"), 1);
    assert_int_equal(motion_kind(stage_creature(stage, 10)), MOTION_WANDER);
    stage_play(stage, ".npc set movetype 10 stay | .wait 2s");
    assert_int_equal(motion_kind(stage_creature(stage, 10)), MOTION_IDLE);
}

static void a_game_object_is_placed_and_runs_its_script_when_used(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".sql INSERT INTO gameobject_template (entry, type, name, AIName) VALUES (5, "
                      "10, 'Lever', 'SmartGameObjectAI');"
                      "INSERT INTO smart_scripts (entryorguid, source_type, event_type, "
                      "event_param1, action_type, action_param1, action_param2, target_type, "
                      "target_param1, comment) VALUES (5, 1, 64, 1, 45, 1, 1, 10, 10, '')");
    stage_refused(stage, ".gobject add 6");
    stage_play(stage, ".go creature 10 | .gobject add 5 | .wait 1s | .gobject use");
    assert_int_equal(stage_count(stage, "row object_guid=1 object_entry=5"), 1);
    assert_int_equal(stage_count(stage, "say guid=10 group=0"), 1);
    assert_contains(stage_play(stage, ".gobject near"), "Lever");
    stage_play(stage, ".gobject delete 1");
    assert_rows(database_of(stage), "SELECT count(*) FROM gameobject", "0");
}

static void an_sql_edit_applies_before_the_next_command_and_says_what_it_reloaded(void **state)
{
    Stage *stage = *state;
    assert_string_equal(
        stage_play(stage, ".sql UPDATE smart_scripts SET action_param1 = 1 WHERE id = 0"),
        "1 row changed.\nReloaded smart_scripts: 1 given a new brain.");
    stage_play(stage, ".select 10 | .npc set data 1 1");
    assert_int_equal(stage_count(stage, "say text=Halt!"), 1);
}

static void a_bad_row_is_reported_once_and_the_rest_runs(void **state)
{
    Stage *stage = *state;
    assert_contains(
        stage_play(stage, ".sql UPDATE smart_scripts SET action_type = 9999 WHERE id = 1"),
        "error: smart_scripts (entryorguid 1, source_type 0, id 1)");
    assert_lacks(stage_play(stage, ".sql UPDATE creature_text SET Text = 'Aye.'"), "rejected");
    assert_contains(stage_play(stage, ".problems 1"), "9999");
    assert_contains(stage_play(stage, ".select 10 | .npc set data 1 1 | .npc info"), "9999");
    assert_int_equal(stage_count(stage, "say text=Aye."), 1);
}

static void a_flood_of_bad_rows_is_summarised(void **state)
{
    const char *reply = stage_play(
        *state, ".sql WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT 100)"
                " INSERT INTO smart_scripts (entryorguid, id, event_type, comment) SELECT 1, i, "
                "250, '' FROM n");
    assert_contains(reply, "and 95 more");
    assert_contains(stage_play(*state, ".problems"), "smart_scripts: 100 rejected");
    assert_contains(stage_play(*state, ".problems smart"), "and 60 more");
    assert_contains(stage_play(*state, ".problems all"), "id 101)");
}

static void a_query_prints_a_table(void **state)
{
    assert_string_equal(
        stage_play(*state, ".sql SELECT entry, name, NULL AS n FROM creature_template"),
        "entry  name    n\n1      Bandit  NULL\n2      Clerk   NULL\n2 rows.");
    assert_string_equal(stage_refused(*state, ".sql SELECT nope"),
                        "Nothing was changed: no such column: nope");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(an_added_spawn_is_saved_selected_and_can_be_deleted),
        YARD_TEST(a_temporary_creature_is_not_saved),
        YARD_TEST(settings_reach_the_creature_and_the_database),
        YARD_TEST(a_spawn_can_be_moved_and_set_wandering),
        YARD_TEST(a_game_object_is_placed_and_runs_its_script_when_used),
        YARD_TEST(an_sql_edit_applies_before_the_next_command_and_says_what_it_reloaded),
        YARD_TEST(a_bad_row_is_reported_once_and_the_rest_runs),
        YARD_TEST(a_flood_of_bad_rows_is_summarised),
        YARD_TEST(a_query_prints_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
