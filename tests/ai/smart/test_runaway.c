/* Content that loops, recurses or destroys its own creature is bounded and reported once, and the
   rest of the world goes on. */
#include "ai/world/creature.h"
#include "tests/support/smart.h"

#define CLOCK " | c4 e60:490,490,490,490 a5:1"

static const char *only_warning(SmartStage *smart)
{
    assert_int_equal(stage_count(smart->stage, "warning"), 1);
    return smart_log(smart, "warning", "text");
}

static void assert_clock_ran(SmartStage *smart)
{
    assert_records(smart, "row guid=4", "id", "500:0 1000:0 1500:0");
}

static void a_ring_of_links_is_cut_and_its_trail_named(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e60:490,490,490,490 a5:1 link:1 | c1 e61 a5:1 link:2 | c1 e61 a5:1 link:1" CLOCK,
               "");
    smart_play(smart, ".wait 1500");
    assert_int_equal(stage_count(smart->stage, "row guid=1"),
                     WORK_A_TICK + 2 * WORK_A_TICK_AFTER_OVERRUN);
    assert_non_null(strstr(only_warning(smart), "entryorguid 1, id 0, 1, 2"));
    assert_clock_ran(smart);
}

static void data_that_echoes_between_two_creatures_dies_out(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a45:1,1 t10:2 | c2 e38:1,1 a45:1,1 t10:1" CLOCK,
               "");
    smart_play(smart, ".npc set data 1 1 | .wait 1500");
    assert_int_equal(stage_count(smart->stage, "row guid=1"), 10);
    assert_non_null(strstr(only_warning(smart), "more than 10 events"));
    assert_clock_ran(smart);
}

static void data_sent_to_a_creature_that_has_run_away_is_not_traced(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e38:1,1 a45:1,1 t10:2 | c2 e38:1,1 a5:1 link:1 | c2 e61 a5:1 link:2 | c2 e61 "
               "a5:1 link:1",
               "");
    smart_play(smart, ".npc set data 1 1 | .wait 10 | .npc set data 1 1");
    assert_records(smart, "data guid=2", "field", "0:1");
    assert_records(smart, "row guid=2 id=0", "id", "0:0 10:0");
}

static void a_message_passed_along_a_long_line_does_not_overflow_the_stack(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c5 e38:1,1 a45:1,1 t11:5,1 flags:1" CLOCK,
               "WITH RECURSIVE line(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM line LIMIT 400) "
               "INSERT INTO creature (guid, id, position_x, position_y) SELECT n, 5, n * 3, 500 "
               "FROM line");
    smart_play(smart, ".go creature 10 | .npc set data 1 1 | .wait 1500");
    assert_int_equal(stage_count(smart->stage, "row entry=5"), 150);
    assert_non_null(strstr(only_warning(smart), "150 deep"));
    assert_clock_ran(smart);
}

static void summons_that_summon_stop_at_the_family_s_limit(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a12:5,8 t1 | c5 e60:90,90,90,90 a12:5,8 t1" CLOCK, "");
    smart_play(smart, ".wait 1500");
    assert_int_equal(world_census(smart->stage->simulation->world).summons, SUMMONS_A_FAMILY);
    assert_non_null(strstr(only_warning(smart), "too many summons"));
    assert_clock_ran(smart);
}

static void a_creature_may_despawn_and_kill_itself_in_mid_list(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e11 a80:9,2 t1 | l9 e0 a41 t1 | l9 e0 a37 | l9 e0:100,100 a5:1" CLOCK, "");
    smart_play(smart, ".wait 1500");
    assert_records(smart, "row source_type=9", "id", "10:0 10:1");
    assert_records(smart, "despawn", "guid", "20:1");
    assert_clock_ran(smart);
}

static void timed_events_that_breed_are_bounded(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e11 a67:1,400,400,400,400 | c1 e59:1 a67:1,0,0,400,400" CLOCK, "");
    smart_play(smart, ".wait 1500");
    assert_non_null(strstr(smart_log(smart, "warning", "text"), "timed event 1 is not created"));
    assert_clock_ran(smart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_ring_of_links_is_cut_and_its_trail_named),
        smart_test(data_that_echoes_between_two_creatures_dies_out),
        smart_test(data_sent_to_a_creature_that_has_run_away_is_not_traced),
        smart_test(a_message_passed_along_a_long_line_does_not_overflow_the_stack),
        smart_test(summons_that_summon_stop_at_the_family_s_limit),
        smart_test(a_creature_may_despawn_and_kill_itself_in_mid_list),
        smart_test(timed_events_that_breed_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
