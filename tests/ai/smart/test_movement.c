/* How scripts' moves, turns and casts bear on one another. */
#include "ai/world/motion.h"
#include "tests/support/smart.h"

#define LONG_CAST "INSERT INTO sim_spell (id, cast_ms) VALUES (500, 1000);"
/* Path 1 ends at x = 15, and path 2 at y = 5. */
#define PATHS                                                                              \
    "INSERT INTO waypoint_data (id, point, position_x, position_y) VALUES (1, 1, 15, 0), " \
    "(2, 1, 10, 5);"

static Position place_of(const SmartStage *smart, uint32_t guid)
{
    return unit_position(smart_unit(smart, UNIT_CREATURE, guid));
}

static void assert_at(const SmartStage *smart, uint32_t guid, float x, float y)
{
    assert_true(distance_2d(place_of(smart, guid), (Position){.x = x, .y = y}) < 0.2F);
}

static void a_creature_stands_for_a_second_after_a_cast(SmartStage *smart)
{
    const char *rows = "c1 e38:1,1 a11:500 t1 | c1 e38:1,1 a69:1 t8 at:17,0,0 | c1 e34:8,1 a5:1";
    smart_open(smart, TRINITY_WORLD, rows, LONG_CAST);
    smart_play(smart, ".npc set data 1 1 | .wait 1990");
    assert_at(smart, 1, 10, 0);
    smart_play(smart, ".wait 2s");
    assert_int_equal(stage_count(smart->stage, "row id=2"), 1);
    smart_open(smart, AZEROTH_WORLD, rows, LONG_CAST);
    smart_play(smart, ".npc set data 1 1 | .wait 1990");
    assert_true(place_of(smart, 1).x > 11);
}

static void a_long_cast_fails_on_the_way_home(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a11:500 t1", LONG_CAST);
    smart_play(smart, ".gm off | .damage 1 | .wait 2s | .gm on | .wait 200 | .npc set data 1 1");
    assert_int_equal(stage_count(smart->stage, "cast"), 0);
    smart_play(smart, ".wait 2s | .npc set data 1 1");
    assert_int_equal(stage_count(smart->stage, "cast"), 1);
}

static void a_turn_is_an_arrival_of_its_own_and_the_move_goes_on(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e38:1,1 a69:1 t8 at:24,0,0 | c1 e38:2,2 a66 t8 | c1 e34:19,1006 a5:1 | "
               "c1 e34:8,1 a5:1",
               "");
    smart_play(smart, ".npc set data 1 1 | .wait 1s | .npc set data 2 2 | .wait 500");
    assert_fired(smart, "0:0 1000:1 1000:2");
    smart_play(smart, ".wait 1s");
    assert_at(smart, 1, 24, 0);
    assert_int_equal(stage_count(smart->stage, "row id=3"), 1);
}

static void a_move_goes_on_from_where_a_teleport_leaves_it(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a69:1 t8 at:24,0,0 | c1 e38:2,2 a62 t1 at:24,7,0",
               "");
    smart_play(smart, ".npc set data 1 1 | .wait 500 | .npc set data 2 2 | .wait 2s");
    assert_at(smart, 1, 24, 0);
}

static void a_fleeing_creature_keeps_its_facing(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a25", "");
    smart_play(smart,
               ".go xyz 10 4 0 0 | .gm off | .damage 1 | .wait 1s | .npc set data 1 1 | .wait 6s");
    assert_float_equal(place_of(smart, 1).facing, PI / 2, 0.01F);
}

static void a_jump_is_no_faster_than_the_client_allows(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a97:100,10 t1 at:66,0,0 | c1 e34:16 a5:1",
               "UPDATE creature_template SET speed_run = 1");
    smart_play(smart, ".npc set data 1 1 | .wait 3s");
    assert_in_range(stage_time(smart->stage, "row id=1", 0), 2000, 2030);
}

static void the_end_of_a_flight_is_an_arrival(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a25 | c1 e34:13 a5:1", "");
    smart_play(smart, ".gm off | .damage 1 | .wait 1s | .npc set data 1 1 | .wait 8s");
    assert_fired(smart, "1000:0 8000:1");
}

static void an_evade_while_it_waits_for_help_leaves_it_passive(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a25",
               "UPDATE creature_template SET faction = 14; UPDATE creature SET position_x = 35 "
               "WHERE guid = 2");
    const Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    smart_play(smart, ".gm off | .damage 1 | .wait 10 | .npc set data 1 1 | .wait 5s");
    assert_int_equal(motion_kind(unit), MOTION_AWAIT_HELP);
    smart_play(smart, ".gm on | .wait 10s");
    assert_int_equal(unit->react, REACT_PASSIVE);
}

static void a_chaser_that_is_already_there_arrives_once(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e34:5 a5:1", "");
    smart_play(smart, ".go xyz 7 0 0 0 | .gm off | .damage 1 | .wait 2s");
    assert_fired(smart, "120:0");
}

static void ranged_movement_at_angle_0_goes_to_the_victims_front(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a79:10,0 t1", "");
    smart_play(smart,
               ".go xyz 20 0 0 0 | .gm off | .damage 1 | .wait 10 | .npc set data 1 1 | .wait 5s");
    assert_true(place_of(smart, 1).x > 20);
}

static void a_follower_that_is_near_enough_stays_on_its_side(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a29:8,0 t10:2", "");
    smart_play(smart, ".npc set data 1 1 | .wait 5s");
    assert_at(smart, 1, 10, 0);
}

static void a_wanderers_angle_counts_from_its_facing(SmartStage *smart)
{
    smart->dice = DICE_HIGH;
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a89:5 t1",
               "UPDATE creature SET orientation = 1.5708");
    smart_play(smart, ".npc set data 1 1 | .wait 1990");
    assert_at(smart, 1, 10, 5);
}

static void a_wanderer_that_stops_chasing_finishes_its_leg(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a21:0",
               "UPDATE creature SET MovementType = 1, wander_distance = 5");
    smart_play(smart, ".gm off | .damage 1 | .wait 100 | .npc set data 1 1 | .wait 2s");
    assert_at(smart, 1, 3.5F, 0);
}

static void a_summon_evades_to_the_home_that_it_was_given(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e38:1,1 a12:5,8 t1 | c5 e54 a69:1 t8 at:24,0,0 | c5 e34:8,1 a101 t1 link:2 | "
               "c5 e61 a24",
               "");
    smart_play(smart, ".npc set data 1 1 | .wait 5s");
    Millis evaded = stage_time(smart->stage, "evade", 0);
    assert_in_range(stage_time(smart->stage, "home", 0), evaded, evaded + 20);
}

static void an_escort_ends_although_its_last_point_orders_a_move(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e38:1,1 a53:0,1 | c1 e40:1 a69:1 t8 at:60,0,0 | c1 e58 a5:1", PATHS);
    smart_play(smart, ".npc set data 1 1 | .wait 4s");
    assert_int_equal(stage_time(smart->stage, "row id=2", 0), 3010);
}

static void a_repeating_escort_restarts_instead_of_being_replaced(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a53:0,1,1 | c1 e38:2,2 a53:0,2 | c1 e58:0,1 a5:1",
               PATHS);
    smart_play(smart, ".npc set data 1 1 | .wait 500 | .npc set data 2 2 | .wait 2980");
    assert_fired(smart, "0:0 500:1 500:2");
    assert_at(smart, 1, 15, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_creature_stands_for_a_second_after_a_cast),
        smart_test(a_long_cast_fails_on_the_way_home),
        smart_test(a_turn_is_an_arrival_of_its_own_and_the_move_goes_on),
        smart_test(a_move_goes_on_from_where_a_teleport_leaves_it),
        smart_test(a_fleeing_creature_keeps_its_facing),
        smart_test(a_jump_is_no_faster_than_the_client_allows),
        smart_test(the_end_of_a_flight_is_an_arrival),
        smart_test(an_evade_while_it_waits_for_help_leaves_it_passive),
        smart_test(a_chaser_that_is_already_there_arrives_once),
        smart_test(ranged_movement_at_angle_0_goes_to_the_victims_front),
        smart_test(a_follower_that_is_near_enough_stays_on_its_side),
        smart_test(a_wanderers_angle_counts_from_its_facing),
        smart_test(a_wanderer_that_stops_chasing_finishes_its_leg),
        smart_test(a_summon_evades_to_the_home_that_it_was_given),
        smart_test(an_escort_ends_although_its_last_point_orders_a_move),
        smart_test(a_repeating_escort_restarts_instead_of_being_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
