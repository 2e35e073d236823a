/* What an edit does to living creatures, and what it leaves alone. */
#include "ai/smart/mind.h"
#include "tests/support/smart.h"

static uint32_t phase_of(const SmartStage *smart, uint32_t guid)
{
    return mind_phase(smart_mind(smart_unit(smart, UNIT_CREATURE, guid)));
}

static void changed_rows_give_a_new_brain_in_the_same_body(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e4 a22:3 | c2 e4 a22:3", "");
    smart_play(smart, ".gm off | .select 2 | .damage 5 | .select 1 | .damage 700 | .wait 1s | "
                      ".sql UPDATE smart_scripts SET action_param1 = 4 WHERE entryorguid = 1");
    const Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    assert_int_equal(phase_of(smart, 1), 0);
    assert_int_equal(phase_of(smart, 2), 3);
    assert_int_equal(unit->health, 9300);
    assert_ptr_equal(unit->victim, smart_player(smart)->unit);
}

static void a_creature_that_took_another_entry_keeps_its_brain(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a36:5 t1 link:1 | c1 e61 a22:2",
               "UPDATE creature_template SET AIName = '' WHERE entry = 5");
    smart_play(smart, ".sql UPDATE creature_template SET name = 'Other' WHERE entry = 3");
    assert_int_equal(smart_unit(smart, UNIT_CREATURE, 1)->entry, 5);
    assert_int_equal(phase_of(smart, 1), 2);
}

static void a_list_runs_on_through_an_unrelated_edit_and_ends_with_its_own(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD,
        "c1 e38:1,1 a80:9,2 t1 | l9 e0:500,500 a5:1 | l9 e0:500,500 a5:1 | l9 e0:500,500 a5:1", "");
    smart_play(smart,
               ".npc set data 1 1 | .wait 700 | .sql UPDATE smart_scripts SET comment = 'x' | "
               ".wait 500 | .sql DELETE FROM smart_scripts WHERE source_type = 9 | .wait 2s");
    assert_records(smart, "row source_type=9", "id", "510:0 1010:1");
}

static void a_template_edit_keeps_what_a_script_changed_elsewhere(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a2:35 t1", "");
    smart_play(smart, ".damage 5000 | .sql UPDATE creature_template SET HealthModifier = 2");
    const Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    assert_int_equal(unit->faction_id, 35);
    assert_int_equal(unit->max_health, 20000);
    assert_int_equal(unit->health, 10000);
}

static void spawns_come_go_and_move_with_their_rows(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "", "");
    smart_play(smart, ".wait 100 | .sql DELETE FROM creature WHERE guid = 2 | .wait 100 | "
                      ".sql UPDATE creature SET position_y = 77 WHERE guid = 3 | .wait 100 | "
                      ".sql INSERT INTO creature (guid, id, map) VALUES (9, 5, 571)");
    assert_records(smart, "despawn", "guid", "100:2 200:3");
    assert_records(smart, "spawn", "guid", "0:1 0:2 0:3 0:4 200:3 300:9");
    assert_true(unit_position(smart_unit(smart, UNIT_CREATURE, 3)).y == 77);
}

static void the_dead_stay_dead_and_come_back_on_time(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "", "UPDATE creature SET spawntimesecs = 5");
    smart_play(smart,
               ".die | .wait 1s | .sql UPDATE creature_template SET name = 'New' | .wait 5s");
    assert_records(smart, "spawn guid=1", "guid", "0:1 5000:1");
}

static void a_new_brain_s_guardian_takes_the_place_of_the_old_one_s(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a11:700 t1 | c1 e38:2,2 a12:5,8 t1",
               "INSERT INTO sim_spell (id, summon_entry) VALUES (700, 5)");
    smart_play(smart, ".npc set data 1 1 | .npc set data 2 2 | .wait 1s | "
                      ".sql UPDATE smart_scripts SET event_chance = 99 | .wait 1s");
    assert_int_equal(world_census(smart->stage->simulation->world).summons, 2);
    smart_play(smart, ".npc set data 1 1 | .wait 1s | .npc set data 1 1 | .wait 1s");
    assert_int_equal(stage_count(smart->stage, "despawn entry=5"), 1);
    assert_int_equal(world_census(smart->stage->simulation->world).summons, 3);
}

static void an_edit_in_mid_cast_does_not_give_two_guardians(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e1:100,100 a11:700 t1 flags:1",
               "INSERT INTO sim_spell (id, cast_ms, summon_entry) VALUES (700, 1000, 5)");
    smart_play(smart, ".wait 500 | .sql UPDATE smart_scripts SET event_param2 = 200 | .wait 5s");
    assert_records(smart, "summon", "summoned", "1610:5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(changed_rows_give_a_new_brain_in_the_same_body),
        smart_test(a_creature_that_took_another_entry_keeps_its_brain),
        smart_test(a_list_runs_on_through_an_unrelated_edit_and_ends_with_its_own),
        smart_test(a_template_edit_keeps_what_a_script_changed_elsewhere),
        smart_test(spawns_come_go_and_move_with_their_rows),
        smart_test(the_dead_stay_dead_and_come_back_on_time),
        smart_test(a_new_brain_s_guardian_takes_the_place_of_the_old_one_s),
        smart_test(an_edit_in_mid_cast_does_not_give_two_guardians),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
