/* What only a legacy world runs: retired ids, and escorts in `waypoints`. */
#include "ai/world/quest.h"
#include "ai/world/spell.h"
#include "tests/support/smart.h"

static void retired_flag_actions_work_in_a_legacy_world_alone(SmartStage *smart)
{
    const char *rows =
        "c1 e11 a18:770 t1 | c1 e11 a19:2 t1 | c1 e11 a18:8,1 t1 | c1 e11 a75:500 t1";
    const char *sql = "INSERT INTO sim_spell (id, aura_ms) VALUES (500, -1)";
    smart_open(smart, LEGACY_WORLD, rows, sql);
    const Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    assert_int_equal(unit->unit_flags, 768);
    assert_int_equal(unit_look(unit, LOOK_UNIT_FLAGS2), 8);
    assert_int_equal(aura_stacks(unit, 500), 1);
    smart_open(smart, TRINITY_WORLD, rows, sql);
    assert_fired(smart, "");
}

static void a_phase_change_is_raised_for_a_new_phase_in_the_mask(SmartStage *smart)
{
    smart_open(smart, LEGACY_WORLD, "c1 e38:1,1 a23:1 | c1 e66:2 a5:1", "");
    smart_play(smart, ".npc set data 1 1 | .npc set data 1 1 | .npc set data 1 1");
    assert_fired(smart, "0:0 0:0 0:1 0:0");
}

static void the_friend_that_lacks_most_health_is_the_invoker(SmartStage *smart)
{
    smart_open(smart, LEGACY_WORLD, "c1 e14:500,50,9000,9000 a142:100 t7", "");
    smart_play(smart, ".gm off | .select 2 | .damage 600 | .select 3 | .damage 900 | .select 1 | "
                      ".damage 1 | .wait 20");
    assert_int_equal(smart_unit(smart, UNIT_CREATURE, 2)->health, 9400);
    assert_int_equal(smart_unit(smart, UNIT_CREATURE, 3)->health, 10000);
}

static void an_escort_in_waypoints_goes_at_the_gait_of_its_row(SmartStage *smart)
{
    const char *path =
        "INSERT INTO waypoints (entry, pointid, position_x) VALUES (8, 1, 45), (8, 2, 80)";
    smart_open(smart, LEGACY_WORLD, "c1 e11 a53:1,8 | c1 e39:0,8 a5:1 | c1 e40:0,8 a5:1", path);
    smart_play(smart, ".wait 7s");
    assert_int_equal(stage_time(smart->stage, "row id=1", 0), 0);
    assert_in_range(stage_time(smart->stage, "row id=2", 0), 5375, 5400);
    smart_open(smart, LEGACY_WORLD, "c1 e11 a53:0,8 | c1 e40:0,8 a5:1", path);
    smart_play(smart, ".wait 16s");
    assert_in_range(stage_time(smart->stage, "row id=1", 0), 15000, 15030);
}

static void a_stand_in_owns_the_rows_until_it_is_dismissed(SmartStage *smart)
{
    smart_open(smart, LEGACY_WORLD,
               "c1 e38:1,1 a76 t10:2 link:1 | c1 e61 a2:14 t1 link:2 | c1 e61 a77 link:3 | c1 e61 "
               "a2:35 t1",
               "");
    smart_play(smart, ".npc set data 1 1");
    assert_int_equal(smart_unit(smart, UNIT_CREATURE, 1)->faction_id, 35);
    assert_int_equal(smart_unit(smart, UNIT_CREATURE, 2)->faction_id, 14);
}

static void the_turret_template_casts_at_its_victim(SmartStage *smart)
{
    smart_open(smart, LEGACY_WORLD, "c1 e11 a58:2,500,1000,1000", "");
    smart_play(smart, ".gm off | .damage 1 | .wait 1500");
    assert_records(smart, "cast", "spell", "10:500 1020:500");
}

static void a_cage_frees_its_captive_and_credits_the_opener(SmartStage *smart)
{
    smart_open(smart, LEGACY_WORLD, "o1 e63 a58:4,1,1 | c1 e11 a58:5,1,500,1,7",
               "INSERT INTO gameobject_template (entry, AIName) VALUES (1, 'SmartGameObjectAI');"
               "INSERT INTO gameobject (guid, id, position_x, state) VALUES (1, 1, 10, 1);"
               "INSERT INTO quest_template (ID, RequiredNpcOrGo1, RequiredNpcOrGoCount1) VALUES "
               "(7, 1, 1)");
    smart_play(smart, ".quest add 7 | .go xyz 9 0 0 0 | .wait 100 | .gobject use 1 | .wait 1500");
    assert_int_equal(quest_status(smart_player(smart), 7), QUEST_INCOMPLETE);
    smart_play(smart, ".wait 1500");
    assert_int_equal(quest_status(smart_player(smart), 7), QUEST_COMPLETE);
    assert_int_equal(stage_count(smart->stage, "despawn guid=1"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(retired_flag_actions_work_in_a_legacy_world_alone),
        smart_test(a_phase_change_is_raised_for_a_new_phase_in_the_mask),
        smart_test(the_friend_that_lacks_most_health_is_the_invoker),
        smart_test(an_escort_in_waypoints_goes_at_the_gait_of_its_row),
        smart_test(a_stand_in_owns_the_rows_until_it_is_dismissed),
        smart_test(the_turret_template_casts_at_its_victim),
        smart_test(a_cage_frees_its_captive_and_credits_the_opener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
