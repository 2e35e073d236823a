/* Handles, sleep, walking and the dice. */
#include "ai/world/creature.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "tests/support/smart.h"

static World *world_of(const Stage *stage)
{
    return stage->simulation->world;
}

static void old_id_does_not_name_the_next_unit_in_its_slot(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "", "");
    Unit *summoner = smart_unit(smart, UNIT_CREATURE, 1);
    SummonOrder order = {.entry = 5, .type = SUMMON_MANUAL};
    Unit *first = creature_summon(summoner, &order);
    UnitId id = first->id;

    creature_despawn(first, 0, 0);
    assert_ptr_equal(map_find(summoner->map, id), first); /* Removal waits for the tick's end. */
    world_tick(world_of(smart->stage));
    const Unit *second = creature_summon(summoner, &order);

    assert_int_equal(second->id.index, id.index); /* Otherwise this proves nothing. */
    assert_null(map_find(summoner->map, id));
}

static void a_creature_is_updated_only_when_something_is_due(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e1:3000,3000,3000,3000 a5:1", "");
    smart_play(smart, ".wait 1s");
    uint64_t asleep = world_census(world_of(smart->stage)).updates;
    uint64_t polled = world_census(world_of(smart->polled)).updates;
    smart_play(smart, ".wait 9s");

    assert_fired(smart, "3010:0 6020:0 9030:0");
    assert_int_equal(world_census(world_of(smart->stage)).updates - asleep, 3);
    assert_int_equal(world_census(world_of(smart->polled)).updates - polled, 900 * 5);
}

static void a_timer_longer_than_the_wheel_is_on_time(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e1:70000,70000,0,0 a5:1", "");
    smart_play(smart, ".wait 71s");
    assert_fired(smart, "70010:0");
}

static void a_creature_woken_in_mid_tick_runs_in_it_only_if_its_turn_is_ahead(SmartStage *smart)
{
    /* The newest creature goes first: 3, 2, 1. */
    smart_open(smart, TRINITY_WORLD,
               "c2 e1:100,100,0,0 a45:1,1 t9:0,0,15 | c1 e38:1,1 a22:1 | c1 e60 a5:1 mask:1 | "
               "c3 e38:1,1 a22:1 | c3 e60 a5:1 mask:1",
               "");
    smart_play(smart, ".wait 200");
    assert_records(smart, "row id=1", "guid", "110:1 120:3");
}

static void a_sleeping_walker_is_found_where_it_has_got_to(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a69:1 t8 at:810,0,0", "");
    smart_play(smart, ".wait 50s | .go xyz 410 0");
    const Unit *player = smart_player(smart)->unit;
    Search search = {.kinds = FIND_CREATURES, .radius = 1, .centres = true};
    assert_ptr_equal(map_nearest(player, search, true), smart_unit(smart, UNIT_CREATURE, 1));
}

static void a_walker_cannot_go_straight_up_but_a_flyer_can(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD,
        "c1 e11 a114 t1 at:0,0,16 | c1 e34:8 a5:1 | c2 e11 a114 t1 at:0,0,16 | c2 e34:8 a5:1",
        "INSERT INTO creature_template_movement (CreatureId, Flight) VALUES (2, 1)");
    smart_play(smart, ".wait 3s");
    assert_records(smart, "row id=1", "guid", "10:1 2000:2");
    assert_true(unit_position(smart_unit(smart, UNIT_CREATURE, 1)).z == 0);
    assert_true(unit_position(smart_unit(smart, UNIT_CREATURE, 2)).z == 16);
}

static void a_walker_takes_the_height_of_a_hill_on_arrival(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a69:1 t8 at:26,0,9 | c1 e34:8 a5:1", "");
    smart_play(smart, ".wait 3s");
    assert_int_equal(stage_time(smart->stage, "row id=1", 0), 2000);
    assert_true(unit_position(smart_unit(smart, UNIT_CREATURE, 1)).z == 9);
}

static void a_wanderer_stays_inside_its_circle(SmartStage *smart)
{
    smart->dice = DICE_FAIR;
    smart_open(smart, TRINITY_WORLD, "",
               "UPDATE creature SET MovementType = 1, wander_distance = 5 WHERE guid = 1");
    const Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    float farthest = 0;
    for (int second = 0; second < 120; second++) {
        smart_play(smart, ".wait 1s");
        farthest = fmaxf(farthest, distance_2d(unit_position(unit), unit_origin(unit)));
    }
    assert_true(farthest > 3 && farthest <= 5.001F);
}

static void a_creature_s_dice_do_not_depend_on_the_others(SmartStage *smart)
{
    const char *rows = "c1 e1:0,900,0,900 a5:1 | c2 e1:0,50,0,50 a5:1";
    smart->dice = DICE_FAIR;
    smart_open(smart, TRINITY_WORLD, rows, "");
    smart_play(smart, ".wait 10s");
    char *with_others = strdup(smart_log(smart, "row guid=1", "id"));
    assert_in_range(stage_count(smart->stage, "row guid=1"), 12, 40);

    smart_open(smart, TRINITY_WORLD, rows, "DELETE FROM creature WHERE guid > 1");
    smart_play(smart, ".wait 10s");
    assert_records(smart, "row guid=1", "id", with_others);
    free(with_others);
}

static void fair_dice_reach_both_ends_of_a_range_evenly(SmartStage *smart)
{
    smart->dice = DICE_FAIR;
    smart_open(smart, TRINITY_WORLD, "", "");
    Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    uint32_t counts[6] = {0};
    for (int i = 0; i < 4000; i++)
        counts[dice_range(unit, 1, 4)]++;
    assert_int_equal(counts[0] + counts[5], 0);
    for (int face = 1; face <= 4; face++)
        assert_in_range(counts[face], 900, 1100);
}

static void a_formation_walks_behind_its_leader_and_joins_its_fight(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c2 e11 a69:1 t8 at:100,0,0",
               "INSERT INTO creature_formations (leaderGUID, memberGUID, dist, angle, groupAI) "
               "VALUES (2, 2, 0, 0, 515), (2, 1, 4, 0, 515)");
    smart_play(smart, ".wait 12s | .gm off | .go xyz 100 9 | .select 2 | .damage 1");
    assert_float_equal(unit_position(smart_unit(smart, UNIT_CREATURE, 1)).x, 96, 0.01);
    assert_records(smart, "aggro", "guid", "12000:2 12000:1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(old_id_does_not_name_the_next_unit_in_its_slot),
        smart_test(a_creature_is_updated_only_when_something_is_due),
        smart_test(a_timer_longer_than_the_wheel_is_on_time),
        smart_test(a_creature_woken_in_mid_tick_runs_in_it_only_if_its_turn_is_ahead),
        smart_test(a_sleeping_walker_is_found_where_it_has_got_to),
        smart_test(a_walker_cannot_go_straight_up_but_a_flyer_can),
        smart_test(a_walker_takes_the_height_of_a_hill_on_arrival),
        smart_test(a_wanderer_stays_inside_its_circle),
        smart_test(a_creature_s_dice_do_not_depend_on_the_others),
        smart_test(fair_dice_reach_both_ends_of_a_range_evenly),
        smart_test(a_formation_walks_behind_its_leader_and_joins_its_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
