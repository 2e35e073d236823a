/* Rules of combat that the recorded cases do not reach. */
#include "ai/world/speech.h"
#include "ai/world/threat.h"
#include "tests/support/smart.h"

static void of_several_enemies_in_sight_the_nearest_is_attacked(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "",
               "UPDATE creature_template SET faction = iif(entry = 1, 14, 11);"
               "UPDATE creature SET position_x = 10 + guid * 2 WHERE guid > 1");
    smart_play(smart, ".wait 10");
    assert_int_equal(smart_unit(smart, UNIT_CREATURE, 1)->victim->guid, 2);
}

static void
a_passive_creature_that_runs_out_of_sight_is_dropped_at_the_player_s_check(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a8:0 t1 | c1 e11 a69:1 t8 at:9000,0,0", "");
    smart_play(smart, ".gm off | .damage 1 | .wait 16s");
    assert_records(smart, "evade", "guid", "15000:1");
}

static void a_fighter_faces_its_victim_so_forward_is_towards_it(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a21:0 | c1 e0:100,100,0,0 a114 t1 at:0,4,0", "");
    smart_play(smart, ".gm off | .damage 1 | .wait 2s");
    assert_float_equal(unit_position(smart_unit(smart, UNIT_CREATURE, 1)).x, 6, 0.01);
}

static void the_end_of_a_chase_names_the_player_by_its_number(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e34:0,1 a5:1", "");
    smart_play(smart, ".gm off | .damage 1 | .wait 2s");
    assert_int_equal(stage_count(smart->stage, "row id=0"), 1);
}

static void an_escort_begun_at_creation_is_a_plain_path_and_resets_after_a_fight(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e63 a53:0,8 | c1 e25 a5:1",
               "INSERT INTO waypoint_data (id, point, position_x) VALUES (8, 1, 500)");
    smart_play(smart, ".gm off | .damage 1 | .wait 2s | .gm on | .wait 3s");
    assert_int_equal(stage_count(smart->stage, "row id=1"), 2);
}

static void an_equipment_set_must_be_the_creature_s_own(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a71:1 t1 | c1 e11 a71:2 t1",
               "INSERT INTO creature_equip_template (CreatureID, ID) VALUES (1, 2), (2, 1)");
    assert_fired(smart, "0:1");
    assert_non_null(strstr(smart_problems(smart), "creature_equip_template has no such ID"));
}

static void an_immune_player_gains_no_threat_but_alone_is_still_attacked(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "",
               "INSERT INTO sim_spell (id, aura_ms, aura_effect, self_only) "
               "VALUES (7, 5000, 'immune', 1)");
    smart_play(smart, ".gm off | .damage 10 | .cast 7 | .wait 1500 | .damage 500");
    const Unit *creature = smart_unit(smart, UNIT_CREATURE, 1);
    const Unit *player = smart_player(smart)->unit;
    assert_int_equal(threat_entry(creature, player)->state, THREAT_SUPPRESSED);
    assert_float_equal(threat_entry(creature, player)->threat, 10, 0);
    assert_ptr_equal(creature->victim, player);

    smart_play(smart, ".wait 5s | .damage 5");
    assert_float_equal(threat_entry(creature, player)->threat, 15, 0);
}

static void feigning_death_ends_a_fight_outside_dungeons_and_only_hides_inside(SmartStage *smart)
{
    const char *fight = ".gm off | .damage 10 | .wait 1s | .cast 7";
    smart_open(smart, TRINITY_WORLD, "",
               "INSERT INTO sim_spell (id, aura_ms, aura_effect, self_only) "
               "VALUES (7, 5000, 'feign_death', 1)");
    smart_play(smart, fight);
    assert_false(unit_in_combat(smart_player(smart)->unit));

    smart_open(smart, TRINITY_WORLD, "",
               "INSERT INTO sim_spell (id, aura_ms, aura_effect, self_only) "
               "VALUES (7, 5000, 'feign_death', 1);"
               "INSERT INTO sim_map (id, kind) VALUES (0, 'dungeon')");
    smart_play(smart, fight);
    assert_true(unit_in_combat(smart_player(smart)->unit));
    smart_play(smart, ".wait 10");
    assert_records(smart, "evade", "guid", "1010:1");
}

static void a_real_dungeon_runs_its_rows_for_normal_difficulty(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e11 a5:1 flags:2 | c1 e11 a5:1 flags:4 | c2 e11 a5:1 flags:2",
               "UPDATE creature SET map = 229 WHERE guid = 1");
    assert_records(smart, "row", "guid", "0:1");
    assert_fired(smart, "0:0");
}

static void a_guardian_takes_its_owner_s_side_and_goes_when_the_owner_dies(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a11:7 t1",
               "INSERT INTO sim_spell (id, summon_entry) VALUES (7, 5);"
               "UPDATE creature_template SET faction = 35 WHERE entry = 5");
    smart_play(smart, ".gm off | .wait 1s | .damage 10 | .wait 1s | .die");
    assert_records(smart, "aggro entry=5", "entry", "1000:5");
    assert_records(smart, "despawn", "entry", "2000:5");
}

static void a_group_says_each_line_once_before_any_twice(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e1:90,90,90,90 a1:7 t1",
               "INSERT INTO creature_text (CreatureID, GroupID, ID, Text, Probability) "
               "VALUES (1, 7, 0, 'a', 0), (1, 7, 1, 'b', 50), (1, 7, 2, 'c', 50)");
    smart_play(smart, ".wait 500");
    assert_records(smart, "say", "text", "100:b 200:c 300:a 400:b 500:c");
}

static void placeholders_are_filled_and_anything_else_is_kept(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "", "UPDATE creature_template SET name = 'Ogre'");
    Text text = {0};
    speech_fill(&text, "%s: $N the $r $C, $g sir : madam;!$b$x $g odd 5% $",
                smart_unit(smart, UNIT_CREATURE, 1), smart_player(smart)->unit);
    assert_string_equal(text_string(&text),
                        "Ogre: Gamemaster the human Warrior, sir!\n$x $g odd 5% $");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(of_several_enemies_in_sight_the_nearest_is_attacked),
        smart_test(a_passive_creature_that_runs_out_of_sight_is_dropped_at_the_player_s_check),
        smart_test(a_fighter_faces_its_victim_so_forward_is_towards_it),
        smart_test(the_end_of_a_chase_names_the_player_by_its_number),
        smart_test(an_escort_begun_at_creation_is_a_plain_path_and_resets_after_a_fight),
        smart_test(an_equipment_set_must_be_the_creature_s_own),
        smart_test(an_immune_player_gains_no_threat_but_alone_is_still_attacked),
        smart_test(feigning_death_ends_a_fight_outside_dungeons_and_only_hides_inside),
        smart_test(a_real_dungeon_runs_its_rows_for_normal_difficulty),
        smart_test(a_guardian_takes_its_owner_s_side_and_goes_when_the_owner_dies),
        smart_test(a_group_says_each_line_once_before_any_twice),
        smart_test(placeholders_are_filled_and_anything_else_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
