#include "ai/world/profile.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

/* On every second tick, each of 61 bandits wakes and runs three rows, and the clerk one. */
#define BUSY_YARD                                                                              \
    YARD "UPDATE creature_template SET AIName = 'SmartAI'; DELETE FROM smart_scripts;"         \
         "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n LIMIT 60)"          \
         " INSERT INTO creature (guid, id, position_x) SELECT i, 1, i * 100 FROM n;"           \
         "INSERT INTO smart_scripts (entryorguid, id, event_type, event_param3, event_param4," \
         " action_type, target_type, comment) SELECT column1, column2, 1, 10, 10, 22, 1, ''"   \
         " FROM (VALUES (1, 0), (1, 1), (1, 2), (2, 0))"

static Stage *open_quietly(void)
{
    Stage *stage = stage_open(BUSY_YARD);
    session_set_format(stage->session, FORMAT_NONE);
    return stage;
}

static void samples_estimate_each_scripts_updates_and_rows(void **state)
{
    (void)state;
    Stage *stage = open_quietly();
    stage_play(stage, ".wait 10s");
    Profile profile = world_profile(stage->simulation->world);
    assert_int_equal(profile.span, 10000);
    assert_int_equal(profile.costs.count, 2);
    assert_int_equal(profile.costs.items[0].entry, 1);
    assert_in_range(profile.costs.items[0].steps, 61 * 4 * 490, 61 * 4 * 510);
    assert_in_range(profile.costs.items[1].steps, 2 * 350, 2 * 650);
    ARRAY_FREE(profile.costs);
    assert_contains(stage_play(stage, ".server info"), "entry 1  Bandit, SmartAI");
    stage_close(stage);
}

static void a_script_that_has_gone_quiet_is_forgotten(void **state)
{
    (void)state;
    Stage *stage = open_quietly();
    stage_play(stage, ".wait 1s | .sql DELETE FROM creature WHERE id = 1 | .wait 1m");
    assert_contains(stage_play(stage, ".server info"), "Bandit");
    const char *info = stage_play(stage, ".wait 1m | .server info");
    assert_lacks(info, "Bandit");
    assert_contains(info, "100.0%");
    stage_close(stage);
}

static void server_info_counts_who_had_a_turn_in_the_last_tick(void **state)
{
    (void)state;
    Stage *stage = stage_open(YARD);
    assert_contains(stage_play(stage, ".wait 1s | .server info"), "0 awake, 2 asleep");
    assert_contains(stage_play(stage, ".select 10 | .npc set data 1 1 | .wait 10 | .server info"),
                    "1 awake, 1 asleep");
    stage_close(stage);
}

static void server_info_gives_the_percentiles_of_the_latest_ticks(void **state)
{
    (void)state;
    Stage *stage = stage_open(YARD);
    Simulation *simulation = stage->simulation;
    for (uint32_t i = 0; i < 1000; i++)
        simulation->tick_us[simulation->ticks_timed++] = i * 7 % 1000 * 10;
    assert_contains(stage_play(stage, ".server info"),
                    "last 9.93 ms; of the last 1000, median 5.00, p99 9.90, longest 9.99");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_estimate_each_scripts_updates_and_rows),
        cmocka_unit_test(a_script_that_has_gone_quiet_is_forgotten),
        cmocka_unit_test(server_info_counts_who_had_a_turn_in_the_last_tick),
        cmocka_unit_test(server_info_gives_the_percentiles_of_the_latest_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
