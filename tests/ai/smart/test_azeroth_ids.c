/* AzerothCore's own events, actions and targets, and those whose parameters have moved. */
#include "ai/world/creature.h"
#include "ai/world/motion.h"
#include "tests/support/smart.h"

#define BOLT "INSERT INTO sim_spell (id, max_range) VALUES (500, 20);"

static void assert_at(const Unit *unit, float x, float y)
{
    assert_float_equal(unit_position(unit).x, x, 0.2);
    assert_float_equal(unit_position(unit).y, y, 0.2);
}

static void assert_creature_at(SmartStage *smart, uint32_t guid, float x, float y)
{
    assert_at(smart_unit(smart, UNIT_CREATURE, guid), x, y);
}

static void the_range_event_has_a_first_delay_and_its_range_at_the_end(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e9:500,500,9000,9000,0,5 a5 | c1 e11 a21:0", "");
    smart_play(smart, ".gm off | .damage 1 | .wait 1s | .go xyz 9 0 0 0 | .wait 1s");
    assert_fired(smart, "0:1 1720:0");
}

static void near_players_counts_no_gm_and_waits_after_a_miss(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e101:1,20,0,1000,1000 a5 | c1 e102:1,20,0,1000,1000 a5 | c1 e103:0,2,1,20,1500 "
               "a5 | c1 e104:0,4,1,20,1500 a5",
               "");
    smart_play(smart, ".wait 500 | .gm off | .wait 1100");
    assert_fired(smart, "10:1 1020:0 1510:2 1510:3");
}

static void area_range_takes_its_invoker_from_the_threat_list(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e106:0,0,5000,5000,5,30 a56:9,1 t7 | c1 e105:0,0,5000,5000,0,30 a5 | c1 "
               "e110:0,0,5000,5000,0,1 a5",
               "");
    smart_play(smart, ".gm off | .damage 1 | .wait 100");
    assert_fired(smart, "10:0 10:2");
    assert_int_equal(player_trait(smart_player(smart), TRAIT_ITEM, 9), 1);
}

static void a_caster_out_of_range_closes_in_and_stays_at_range(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e0:0,0,2000,2000 a11:500,64 t2", BOLT);
    smart_play(smart, ".go xyz -20 0 0 0 | .gm off | .damage 1 | .wait 5s");
    assert_records(smart, "cast", "spell", "2020:500 4030:500");
    assert_float_equal(
        unit_distance(smart_unit(smart, UNIT_CREATURE, 1), smart_player(smart)->unit), 15, 1);
}

static void a_caster_steps_back_from_a_rooted_target_and_closes_on_a_near_one(SmartStage *smart)
{
    const char *sql = BOLT "UPDATE creature_template SET unit_class = 8; INSERT INTO sim_spell "
                           "(id, min_range) VALUES (501, 30)";
    smart_open(smart, AZEROTH_WORLD,
               "c1 e38 a103:1 t10:2 | c1 e38 a62 t10:2 at:12 | c1 e38 a11:500 t10:2", sql);
    smart_play(smart, ".npc set data 0 0 | .wait 10s");
    assert_creature_at(smart, 1, -1, 0);
    assert_int_equal(stage_count(smart->stage, "cast"), 0);
    smart_open(smart, AZEROTH_WORLD, "c1 e11 a21:0 | c1 e0:0,0,9000,9000 a11:501,512 t2", sql);
    smart_play(smart, ".gm off | .damage 1 | .wait 3s");
    assert_true(
        unit_in_melee_range(smart_unit(smart, UNIT_CREATURE, 1), smart_player(smart)->unit));
    assert_int_equal(stage_count(smart->stage, "cast"), 0);
}

static void cast_flags_ask_for_several_enemies_or_for_mana(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e4 a11:501,128 t7 | c1 e4 a11:502,256 t7 | c1 e4 a11:503 t7", "");
    smart_play(smart, ".gm off | .damage 1");
    assert_records(smart, "cast", "spell", "0:503");
}

static void talk_and_die_can_be_delayed(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38 a1:0,0,0,300 link:1 | c1 e61 a37:700",
               "INSERT INTO creature_text (CreatureID, Text, Type) VALUES (1, 'Farewell', 12)");
    smart_play(smart, ".npc set data 0 0 | .wait 1s");
    assert_records(smart, "say", "guid", "300:1");
    assert_records(smart, "died", "guid", "700:1");
}

static void evade_works_on_the_targets(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38 a24 | c1 e38 a24 t10:2", "");
    smart_play(smart, ".npc set data 0 0");
    assert_records(smart, "evade", "guid", "0:2");
}

static void the_last_parameter_of_a_creature_search_is_alive_or_dead(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38 a11:501 t11:0,50,1 | c1 e38 a11:502 t9:0,0,50,2", "");
    smart_play(smart, ".select 2 | .die | .select 1 | .npc set data 0 0");
    assert_records(smart, "cast", "spell", "0:501 0:501 0:502");
}

static void a_script_finds_and_respawns_a_despawned_creature(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38:1,1 a41 t10:2 | c1 e38:2,2 a70 t19:2,0,1", "");
    smart_play(smart, ".npc set data 1 1 | .wait 1s | .npc set data 2 2");
    assert_records(smart, "spawn guid=2", "guid", "0:2 1000:2");
}

static void a_scripted_spawn_stays_away_until_it_is_called(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38:1,1 a226:0 t10:2 | c1 e38:2,2 a226:2,3,3 t10:2", "");
    smart_play(smart, ".npc set data 1 1 | .wait 200s | .npc set data 2 2 | .wait 5s");
    assert_records(smart, "spawn guid=2", "guid", "0:2 203000:2");
}

static void a_far_offset_from_itself_is_a_place_and_no_target_ends_the_chain(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e11 a69 t1 at:210 | c2 e11 a69 t1 at:0,5 | c3 e11 a69 t2 link:1 | c3 e61 a5",
               "");
    smart_play(smart, ".wait 90s");
    assert_creature_at(smart, 1, 210, 0);
    assert_creature_at(smart, 2, 20, 5);
    assert_records(smart, "row guid=3", "id", "0:0");
}

static void creatures_move_forward_and_are_sent_to_a_place(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38 a46:4 | c1 e38 a201:3 t10:2 at:20,6 | c2 e34:8,3 a5",
               "");
    smart_play(smart, ".npc set data 0 0 | .wait 5s");
    assert_creature_at(smart, 1, 14, 0);
    assert_creature_at(smart, 2, 20, 6);
    assert_int_equal(stage_count(smart->stage, "row guid=2"), 1);
}

static void a_radial_summon_stands_on_a_circle(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e11 a228:5,0,4,0,90,3", "");
    UnitList summons = {0};
    creature_summons_of(smart_unit(smart, UNIT_CREATURE, 1), &summons);
    assert_int_equal(summons.count, 4);
    assert_at(summons.items[1], 10, 3);
    assert_at(summons.items[2], 7, 0);
    unit_list_free(&summons);
}

static void cones_spirals_and_random_points_summon_their_counts(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e11 a219:5,0,5,5,10,90 | c2 e11 a221:5,0,1,500,10,90 t1 | c3 e11 a12:5,8 "
               "t202:5,3,1 | c4 e11 a219:5,0,0,0,1,0",
               "");
    assert_int_equal(stage_count(smart->stage, "summon guid=1"), 1 + 2 + 4);
    assert_int_equal(stage_count(smart->stage, "summon guid=2"), 3);
    assert_int_equal(stage_count(smart->stage, "summon guid=3"), 3);
    assert_int_equal(stage_count(smart->stage, "summon guid=4"), SUMMONS_A_FAMILY);
}

static void an_action_id_reaches_the_owners_summons(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e11 a12:5,8 t1 | c1 e38 a223:7 t204:5 | c5 e72:7 a24 t1 | c1 e107:5 a5", "");
    smart_play(smart, ".npc set data 0 0");
    assert_records(smart, "row", "entry", "0:1 0:1 0:5 0:1");
}

static void a_group_follows_in_formation_and_stops(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e38:1,1 a230:1,5,300 t11:0,50 | c1 e38:2,2 a230:0 t11:0,50", "");
    const Unit *follower = smart_unit(smart, UNIT_CREATURE, 3);
    smart_play(smart, ".npc set data 1 1 | .wait 15s");
    assert_true(unit_position(follower).y < -3 &&
                unit_position(smart_unit(smart, UNIT_CREATURE, 2)).y > 3);
    smart_play(smart, ".npc set data 2 2 | .wait 10");
    assert_int_equal(motion_kind(follower), MOTION_IDLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(the_range_event_has_a_first_delay_and_its_range_at_the_end),
        smart_test(near_players_counts_no_gm_and_waits_after_a_miss),
        smart_test(area_range_takes_its_invoker_from_the_threat_list),
        smart_test(a_caster_out_of_range_closes_in_and_stays_at_range),
        smart_test(a_caster_steps_back_from_a_rooted_target_and_closes_on_a_near_one),
        smart_test(cast_flags_ask_for_several_enemies_or_for_mana),
        smart_test(talk_and_die_can_be_delayed),
        smart_test(evade_works_on_the_targets),
        smart_test(the_last_parameter_of_a_creature_search_is_alive_or_dead),
        smart_test(a_script_finds_and_respawns_a_despawned_creature),
        smart_test(a_scripted_spawn_stays_away_until_it_is_called),
        smart_test(a_far_offset_from_itself_is_a_place_and_no_target_ends_the_chain),
        smart_test(creatures_move_forward_and_are_sent_to_a_place),
        smart_test(a_radial_summon_stands_on_a_circle),
        smart_test(cones_spirals_and_random_points_summon_their_counts),
        smart_test(an_action_id_reaches_the_owners_summons),
        smart_test(a_group_follows_in_formation_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
