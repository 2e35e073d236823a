#include "ai/world/motion.h"
#include "server/watch/watch.h"
#include "tests/support/planner.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#define assert_time(stage, pattern, nth, least, most) \
    assert_in_range(stage_time(stage, pattern, nth), least, most)

static const char *output(const Stage *stage)
{
    return text_string(&stage->output);
}

static uint64_t updates_during(Stage *stage, const char *commands)
{
    uint64_t before = world_census(stage->simulation->world).updates;
    stage_play(stage, commands);
    return world_census(stage->simulation->world).updates - before;
}

#define ERRAND                                                           \
    PLANNER_WORLD GOALS("name, wants", "('g', 'b')") ACTIONS(            \
        "name, needs, gives, cost, target, within, duration_ms, effect", \
        "('fetch', '', 'a', 1.5, 'far', 5, 2000, 'x += 1; wait 1s'),"    \
        "('use', 'a', 'b', 1, '', NULL, 0, 'y = 7'), ('buy', '', 'b', 3, '', NULL, 0, '')")

static void it_moves_into_range_works_has_its_effect_and_sleeps_between(void **state)
{
    (void)state;
    Stage *stage = stage_open(ERRAND);
    assert_contains(stage_play(stage, ".select 1 | .wait 4s | .npc info"),
                    "Plan for g: [fetch], use (cost 2.5)\nMoving to `far`, 15.0 yd away");
    assert_contains(output(stage), "\"cost\":2.5,\"merged\":false,\"status\":\"found\","
                                   "\"goals\":[\"g\"],\"actions\":[\"fetch\",\"use\"]}");
    assert_contains(stage_play(stage, ".wait 5s | .npc info"), "Performing fetch for another 1");
    assert_true(updates_during(stage, ".wait 10s") < 10);
    assert_time(stage, "plan status=finished", 0, 11000, 11050);
    assert_float_equal(unit_position(stage_creature(stage, 1)).x, 20, 0.1);
    assert_contains(stage_play(stage, ".npc info"), "True facts: a, b\nBlackboard: x = 1, y = 7");
    assert_int_equal(updates_during(stage, ".wait 1m"), 0);
    assert_int_equal(stage_count(stage, "plan"), 2);
    stage_close(stage);
}

static void expectations_can_ask_about_every_key_of_a_plan(void **state)
{
    (void)state;
    Stage *stage = stage_open(ERRAND);
    watch_keep_journal(stage->session, SCENARIO_JOURNAL);
    stage_play(stage, ".select 1 | .sql UPDATE goap_creature SET budget = 99 | .wait 20s | "
                      ".expect plan found goals=g actions=\"fetch,use\" cost=2.5 merged=false | "
                      ".expect plan actions~use cost<3 | .expect no plan finished cost<3 | "
                      ".expect no plan merged=true | .expect no plan actions=fetch");
    assert_contains(stage_refused(stage, ".expect plan found cost=2"), "fetch, use (cost 2.5)");
    assert_contains(stage_refused(stage, ".expect plan merged=maybe"), "true or false");
    stage_close(stage);
}

static void only_an_edit_to_its_own_role_makes_it_start_afresh(void **state)
{
    (void)state;
    Stage *stage = stage_open(ERRAND);
    stage_play(stage, ".wait 1s | .sql UPDATE goap_action SET comment = 'no matter' | "
                      ".sql INSERT INTO goap_fact (role, name) VALUES ('other', 'a') | .wait 1s");
    assert_int_equal(stage_count(stage, "plan"), 1);
    stage_play(stage, ".sql UPDATE goap_action SET cost = 2 WHERE name = 'buy' | .wait 1s");
    assert_contains(output(stage), "\"actions\":[\"buy\"]");
    assert_false(motion_is_moving(stage_creature(stage, 1)));
    stage_close(stage);
}

static void death_aborts_the_plan_and_a_respawn_starts_anew(void **state)
{
    (void)state;
    Stage *stage = stage_open(ERRAND);
    stage_play(stage, ".go creature 1 | .wait 1s | .die | .wait 1s | .respawn | .wait 20s");
    assert_int_equal(stage_count(stage, "plan status=aborted reason=died"), 1);
    assert_int_equal(stage_count(stage, "plan status=found"), 2);
    assert_int_equal(stage_count(stage, "plan status=finished"), 1);
    stage_close(stage);
}

static void when_its_target_goes_it_takes_the_next_and_then_waits_for_one(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        PLANNER_WORLD
        "INSERT INTO creature (guid, id, position_x) VALUES (2, 2, 20), (3, 2, -30);" GOALS(
            "name, wants", "('g', 'a')")
            ACTIONS("name, gives, target, within", "('take', 'a', 'nearest(crate, 80)', 0)"));
    stage_play(stage, ".wait 2s | .select 2 | .die | .wait 4s");
    assert_time(stage, "plan status=aborted reason=target_gone", 0, 2000, 2510);
    assert_true(unit_position(stage_creature(stage, 1)).x < 0);
    stage_play(stage, ".select 3 | .die | .wait 30s");
    assert_int_equal(stage_count(stage, "plan status=failed reason=no_plan"), 1);
    assert_false(motion_is_moving(stage_creature(stage, 1)));
    stage_play(stage, ".respawn | .wait 20s");
    assert_int_equal(stage_count(stage, "plan status=finished"), 1);
    stage_close(stage);
}

static void a_step_that_keeps_failing_is_tried_less_and_less_often(void **state)
{
    (void)state;
    Stage *stage = stage_open(PLANNER_WORLD GOALS("name, wants", "('g', 'a')")
                                  ACTIONS("name, gives, effect", "('try', 'a', 'fail')"));
    stage_play(stage, ".wait 50s");
    static const Millis gaps[] = {10, 1000, 2000, 4000, 8000, 16000, 16000};
    for (uint32_t i = 0; i < sizeof gaps / sizeof *gaps; i++)
        assert_int_equal(stage_time(stage, "plan reason=step_failed", i + 1) -
                             stage_time(stage, "plan reason=step_failed", i),
                         gaps[i]);
    stage_close(stage);
}

static void a_forecast_that_does_not_come_true_stops_the_next_step(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        PLANNER_WORLD FACTS("name, true_if", "('rich', 'x > 1')") GOALS("name, wants", "('g', 'a')")
            ACTIONS("name, needs, gives, effect",
                    "('earn', '', 'rich', 'x += 1'), ('buy', 'rich', 'a', 'y = x')"));
    assert_contains(stage_play(stage, ".select 1 | .wait 1s | .npc info"), "x = 2, y = 2");
    assert_int_equal(stage_count(stage, "plan reason=needs_unmet"), 1);
    stage_close(stage);
}

static void why_points_out_an_action_that_does_not_give_what_it_promises(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        PLANNER_WORLD FACTS("name, true_if", "('rich', 'x > 2')")
            GOALS("name, wants", "('g', 'rich')")
                ACTIONS("name, gives, duration_ms, effect", "('earn', 'rich', 1000, 'x += 1')"));
    assert_lacks(stage_play(stage, ".select 1 | .wait 500 | .why"), "disagreed");
    assert_contains(stage_play(stage, ".wait 1s | .why"),
                    "it should give rich, but the sensors disagreed when it last ended");
    assert_lacks(stage_play(stage, ".wait 5s | .why"), "disagreed");
    stage_play(stage, ".sql UPDATE goap_fact SET true_if = '0' WHERE name = 'rich'");
    assert_lacks(stage_play(stage, ".wait 5s | .why"), "disagreed");
    stage_close(stage);
}

static void expectations_can_ask_the_brain_an_expression(void **state)
{
    (void)state;
    Stage *stage = stage_open(ERRAND);
    stage_play(stage, ".select 1 | .expect no that \"y == 7\" | .expect that \"y == 7\" within 1m");
    assert_in_range(world_now(stage->simulation->world), 11000, 11050);
    assert_contains(stage_refused(stage, ".expect that \"x > 1\""), "its brain says: false");
    assert_contains(stage_refused(stage, ".expect no that \"z > 1\""), "Cannot test");
    assert_contains(stage_refused(stage, ".expect that x"), "an expression in quotes");
    stage_play(stage, ".npc add temp 2 | .select entry 2");
    assert_contains(stage_refused(stage, ".expect no that \"x\""), "has no blackboard");
    stage_close(stage);
}

#define TWO_PRIORITIES                                                                    \
    PLANNER_WORLD GOALS("name, priority, wants, wanted_if",                               \
                        "('chore', 0, 'a', 'not data(3)'), ('alarm', 5, 'b', 'data(1)')") \
        ACTIONS("name, gives, usable_if, target, within",                                 \
                "('walk_out', 'a', 'not data(4)', 'far', 0), ('ring', 'b', 'data(2)', '', NULL)")

static void a_better_goal_interrupts_only_once_it_has_a_plan(void **state)
{
    (void)state;
    Stage *stage = stage_open(TWO_PRIORITIES);
    stage_play(stage, ".select 1 | .wait 1s | .npc set data 1 1 | .wait 3s");
    assert_int_equal(stage_count(stage, "plan status=failed"), 1);
    assert_int_equal(stage_count(stage, "plan status=aborted"), 0);
    stage_play(stage, ".npc set data 2 1 | .wait 20s");
    assert_time(stage, "plan reason=better_goal", 0, 4000, 4010);
    assert_int_equal(stage_count(stage, "plan status=finished"), 2);
    stage_close(stage);
}

static void it_stops_where_it_is_when_its_goal_or_its_check_ends(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {".npc set data 3 1 | .wait 9s", "plan status=aborted reason=goal_dropped"},
        {".npc set data 4 1 | .wait 9s", "plan status=aborted reason=unusable"},
    };
    for (size_t i = 0; i < 2; i++) {
        Stage *stage = stage_open(TWO_PRIORITIES);
        stage_play(stage, ".select 1 | .wait 2s");
        stage_play(stage, cases[i][0]);
        assert_int_equal(stage_count(stage, cases[i][1]), 1);
        assert_float_equal(unit_position(stage_creature(stage, 1)).x, 5, 0.1);
        stage_close(stage);
    }
}

/* Eleven free-standing switches, all of which the last step needs: 2,048 states. */
#define SWITCHES                                                                                  \
    PLANNER_WORLD                                                                                 \
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 11) "                   \
    "INSERT INTO goap_fact (role, name) SELECT 'r', 's' || i FROM n;"                             \
    "INSERT INTO goap_action (role, name, gives) SELECT 'r', name, name FROM goap_fact "          \
    "WHERE name LIKE 's%';"                                                                       \
    "INSERT INTO goap_action (role, name, needs, gives) SELECT 'r', 'last', group_concat(name), " \
    "'a' FROM goap_action;" GOALS("name, wants", "('g', 'a')")

static void a_large_search_is_spread_over_ticks_and_survives_a_reload(void **state)
{
    (void)state;
    Stage *stage = stage_open(SWITCHES);
    assert_contains(stage_play(stage, ".select 1 | .wait 30 | .npc info"), "Idle, planning");
    stage_play(stage, ".sql INSERT INTO goap_fact (role, name) VALUES ('other', 'a') | .wait 1s");
    assert_time(stage, "plan status=found cost=12", 0, 100, 110);
    stage_play(stage, ".sql UPDATE goap_creature SET budget = 2000 | .wait 1m");
    assert_int_equal(stage_count(stage, "plan status=failed reason=budget_spent"), 1);
    stage_close(stage);
}

static void a_goal_that_repeats_and_takes_no_time_gets_one_plan_a_tick(void **state)
{
    (void)state;
    Stage *stage = stage_open(PLANNER_WORLD FACTS("name, true_if", "('never', '0')") GOALS(
        "name, wants", "('g', 'never')") ACTIONS("name, gives", "('spin', 'never')"));
    stage_play(stage, ".wait 1s");
    assert_in_range(stage_count(stage, "plan status=found"), 100, 101);
    stage_close(stage);
}

#define TRIPS(goals)                                                                              \
    PLANNER_WORLD GOALS("name, wants, wanted_if, for_group", goals)                               \
        ACTIONS("name, needs, gives, cost, target, within, merge_group",                          \
                "('travel', '', 'c', 10, 'far', 0, 'trip'), ('do_a', 'c', 'a', 1, '', NULL, '')," \
                "('do_b', 'c', 'b', 1, '', NULL, '')")
#define OWN_TRIPS TRIPS("('ga', 'a', '', 0), ('gb', 'b', '', 0)")

static void goals_merge_unless_the_tables_say_that_they_do_not(void **state)
{
    (void)state;
    static const char *const worlds[] = {
        OWN_TRIPS,
        OWN_TRIPS "INSERT INTO goap_exclusion VALUES ('r', 'gb', 'ga')",
        OWN_TRIPS "UPDATE goap_action SET merge_group = ''",
        OWN_TRIPS "UPDATE goap_creature SET max_goals = 1",
    };
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        Stage *stage = stage_open(worlds[i]);
        stage_play(stage, ".wait 20s");
        assert_int_equal(stage_count(stage, "plan merged=true cost=12"), i == 0);
        assert_int_equal(stage_count(stage, "plan status=finished"), i == 0 ? 1 : 2);
        stage_close(stage);
    }
}

#define SQUAD                                                                         \
    TRIPS("('own', 'a', 'data(2)', 0), ('order', 'b', 'data(1)', 1)")                 \
    "INSERT INTO creature (guid, id) VALUES (2, 1), (3, 1), (4, 1);"                  \
    "INSERT INTO creature_formations (leaderGUID, memberGUID, dist, angle, groupAI) " \
    "VALUES (1, 1, 0, 0, 0), (1, 2, 0, 0, 0), (1, 3, 0, 0, 0);"

static void a_leaders_goal_reaches_its_members_and_merges_with_their_own(void **state)
{
    (void)state;
    Stage *stage = stage_open(SQUAD);
    stage_play(stage, ".select 3 | .npc set data 1 1 | .wait 1s");
    assert_int_equal(stage_count(stage, "plan"), 0);
    stage_play(
        stage,
        ".select 2 | .npc set data 2 1 | .wait 1s | .select 1 | .npc set data 1 1 | .wait 2s");
    assert_int_equal(stage_count(stage, "plan guid=2 merged=true cost=12"), 1);
    assert_int_equal(stage_count(stage, "plan guid=3 merged=false cost=11"), 1);
    assert_int_equal(stage_count(stage, "plan guid=4"), 0);
    stage_play(stage, ".die | .wait 1s");
    assert_int_equal(stage_count(stage, "plan reason=goal_dropped"), 2);
    stage_play(stage,
               ".sql UPDATE creature_formations SET leaderGUID = 4, memberGUID = "
               "iif(memberGUID = 1, 4, memberGUID) | .select 4 | .npc set data 1 1 | .wait 1s");
    assert_int_equal(stage_count(stage, "plan guid=3 status=found"), 2);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_moves_into_range_works_has_its_effect_and_sleeps_between),
        cmocka_unit_test(expectations_can_ask_about_every_key_of_a_plan),
        cmocka_unit_test(only_an_edit_to_its_own_role_makes_it_start_afresh),
        cmocka_unit_test(death_aborts_the_plan_and_a_respawn_starts_anew),
        cmocka_unit_test(when_its_target_goes_it_takes_the_next_and_then_waits_for_one),
        cmocka_unit_test(a_step_that_keeps_failing_is_tried_less_and_less_often),
        cmocka_unit_test(a_forecast_that_does_not_come_true_stops_the_next_step),
        cmocka_unit_test(why_points_out_an_action_that_does_not_give_what_it_promises),
        cmocka_unit_test(expectations_can_ask_the_brain_an_expression),
        cmocka_unit_test(a_better_goal_interrupts_only_once_it_has_a_plan),
        cmocka_unit_test(it_stops_where_it_is_when_its_goal_or_its_check_ends),
        cmocka_unit_test(a_large_search_is_spread_over_ticks_and_survives_a_reload),
        cmocka_unit_test(a_goal_that_repeats_and_takes_no_time_gets_one_plan_a_tick),
        cmocka_unit_test(goals_merge_unless_the_tables_say_that_they_do_not),
        cmocka_unit_test(a_leaders_goal_reaches_its_members_and_merges_with_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
