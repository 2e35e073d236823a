#include "tests/support/program.h"
#include "tests/support/smart.h"

#define SLOW_SPELL "INSERT INTO sim_spell (id, name, cast_ms) VALUES (500, 'Slow', 3000);"
#define CONDITION(values)                                                                          \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, ElseGroup,"        \
    " ConditionTypeOrReference, ConditionTarget, ConditionValue1, ConditionValue2) VALUES " values \
    ";"

/* The reply, which must be the same with --poll-all. */
static const char *ask(SmartStage *smart, const char *command)
{
    const char *reply = stage_play(smart->stage, command);
    assert_string_equal(reply, stage_play(smart->polled, command));
    return reply;
}

#define assert_why(smart, id, answer) assert_contains(ask(smart, ".why " id), answer)

static void a_row_gives_its_meaning_and_when_it_last_fired(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a22:1 t1", "");
    assert_why(smart, "0", "never fired; no event: it waits for \"when sent data 1 = 1\"");
    smart_play(smart, ".wait 1s | .npc set data 1 1 | .wait 1s | .npc set data 1 1 | .wait 1s");
    assert_string_equal(strchr(ask(smart, ".why 0"), '\n'), "\n  fired 0:02.000");
    assert_why(smart, "0", "row 0: when sent data 1 = 1: ");
    assert_contains(stage_refused(smart->stage, ".why 7"), "no such row");
}

static void an_event_with_other_values_does_not_hide_a_better_reason(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a22:1 t1 mask:6", "");
    smart_play(smart, ".npc set data 1 2");
    assert_why(smart, "0", "the event came with field 1, value 2");
    smart_play(smart, ".wait 1s | .npc set data 1 1 | .npc set data 1 2");
    assert_why(smart, "0", "wrong phase: at 0:01.000 it was in phase 0, and needs phase 2 or 3");
}

static void a_lost_roll_spends_a_once_only_row(SmartStage *smart)
{
    smart->dice = DICE_HIGH;
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a22:1 t1 chance:30 flags:1", "");
    smart_play(smart, ".npc set data 1 1");
    assert_why(smart, "0", "lost roll: at 0:00.000 it lost its 30% chance");
    smart_play(smart, ".npc set data 1 1");
    assert_why(smart, "0", "never fired; once only");
}

static void a_cooldown_says_how_long_it_has_left(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1,5000,5000 a22:1 t1", "");
    smart_play(smart, ".npc set data 1 1 | .wait 1s");
    assert_why(smart, "0", "cooling down: ready again in 4.01 s");
    smart_play(smart, ".wait 4s | .npc set data 1 1");
    assert_why(smart, "0",
               "fired 0:00.000; cooling down: at 0:05.000 its cooldown had 0.01 s left");
    smart_play(smart, ".wait 10 | .npc set data 1 1");
    assert_why(smart, "0", "fired 0:05.010");
}

static void a_timer_fires_exactly_when_why_said_it_would(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e1:3000,3000,9000,9000 a22:1 t1 | c1 e0:1,1 a22:1 t1", "");
    smart_play(smart, ".wait 1s");
    assert_why(smart, "0", "not due: due in 2.01 s");
    assert_why(smart, "1", "wrong state: it is not in combat");
    smart_play(smart, ".wait 5s");
    assert_fired(smart, "3010:0");
}

static void a_fight_that_ended_early_says_how_much_time_was_missing(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e0:9000,9000 a22:1 t1 | c1 e2:0,30 a22:2 t1", "");
    smart_play(smart, ".go creature 1 | .gm off | .damage 4000 | .wait 2s | .gm on | .wait 5s");
    assert_why(smart, "0", "a reset restarted its timer, which had 7.01 s left");
    assert_why(smart, "1", "its test has never passed: at the last try health was 60%");
}

static void a_corpse_s_timers_stand_still(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e60:9000,9000 a22:1 t1", "");
    smart_play(smart, ".wait 2s | .die | .wait 3s");
    assert_why(smart, "0", "it is dead; its timer had 7.01 s left");
}

static void a_failed_condition_keeps_the_value_that_it_saw(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e64 a22:1 t1 | c1 e38:1,1 a22:1 t1",
               "UPDATE creature_template SET npcflag = 1;" CONDITION(
                   "(22, 1, 1, 0, 36, 1, 0, 0), (22, 1, 1, 0, 27, 0, 50, 3),"
                   "(22, 2, 1, 0, 27, 0, 50, 3)"));
    smart_play(smart, ".go creature 1 | .character level 12 | .gossip hello | .character level 70");
    assert_why(smart, "0",
               "condition 27 \"the level of the invoker is at least 50\" failed: the level was 12");
    smart_play(smart, ".npc set data 1 1");
    assert_why(smart, "1", "failed: there was no invoker");
}

static void a_row_that_found_nobody_says_so(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a11:500 t2 | c1 e38:1,1 a22:1 t0", "");
    smart_play(smart, ".npc set data 1 1");
    assert_why(smart, "0", "no target: target_type 2 (its victim) stood for nobody");
    assert_lacks(ask(smart, ".why 1"), "no target");
}

static void a_cast_says_why_it_failed_or_waits(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e1:0,0 a11:500 t1 | c1 e1:1000,1000 a11:500 t1 | c1 e38:1,1 a11:501 t10:2,2",
               SLOW_SPELL "INSERT INTO sim_spell (id, name, max_range) VALUES (501, 'Short', 1);");
    smart_play(smart, ".wait 2s");
    assert_why(smart, "1", "never fired; busy: at 0:01.010 it was due, and had to wait for a cast");
    smart_play(smart, ".npc set data 1 1");
    assert_why(smart, "2", "cast failed: the target is out of range");
}

static void a_link_leads_back_to_the_row_that_was_stopped(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e38:1,1 a22:1 t1 link:1 mask:2 | c1 e61 a22:2 t1 link:9 | c1 e61 a22:3 t1", "");
    smart_play(smart, ".npc set data 1 1");
    assert_why(smart, "1", "not reached: it follows row 0; its link 9 leads to no loaded row");
    assert_why(smart, "1", "wrong phase");
    assert_why(smart, "2", "none of its loaded rows has link 2");
}

static void each_step_of_a_list_has_its_own_answer(SmartStage *smart)
{
    smart->dice = DICE_HIGH;
    smart_open(
        smart, TRINITY_WORLD,
        "c1 e38:1,1 a80:100,2 t1 | c1 e38:1,2 a80:101,2 t1 | l100 e0:0,0 a22:1 t1 chance:5 | "
        "l100 e0:0,0 a22:1 t1 | l100 e0:4000,4000 a22:2 t1 | l100 e0:0,0 a22:3 t1 | "
        "l101 e0:0,0 a22:4 t1",
        "");
    assert_why(smart, "100 0", "the list has not been started");
    smart_play(smart, ".npc set data 1 1 | .wait 1s | .npc set data 1 2");
    assert_why(smart, "100 0", "lost roll");
    assert_why(smart, "100 1", "fired 0:00.010");
    assert_why(smart, "100 2", "not due: it is next, in 3.01 s");
    assert_why(smart, "100 3", "the list is at its row 2");
    assert_why(smart, "101", "it was called, but list 100 was running");
}

static void rows_that_are_not_run_say_why_not(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e4 a22:1 t1 | c1 e4 a22:99 t1 | c1 e4 a22:1 t1 flags:2 | c2 e4 a22:1 t1 | "
               "c-2 e7 a22:1 t1 | c3 e4 a22:1 t1",
               "UPDATE creature_template SET ScriptName = 'npc_prowler' WHERE entry = 3");
    assert_why(smart, "1", "rejected at load: action_param1 is 99");
    assert_why(smart, "2", "not used: its event_flags keep it for dungeons");
    smart_play(smart, ".select 2");
    assert_why(smart, "0", "this spawn has rows of its own, under -2");
    smart_play(smart, ".select 3");
    assert_why(smart, "", "its AI is npc_prowler, which does not run smart_scripts");
    assert_why(smart, "", "timer 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_row_gives_its_meaning_and_when_it_last_fired),
        smart_test(an_event_with_other_values_does_not_hide_a_better_reason),
        smart_test(a_lost_roll_spends_a_once_only_row),
        smart_test(a_cooldown_says_how_long_it_has_left),
        smart_test(a_timer_fires_exactly_when_why_said_it_would),
        smart_test(a_fight_that_ended_early_says_how_much_time_was_missing),
        smart_test(a_corpse_s_timers_stand_still),
        smart_test(a_failed_condition_keeps_the_value_that_it_saw),
        smart_test(a_row_that_found_nobody_says_so),
        smart_test(a_cast_says_why_it_failed_or_waits),
        smart_test(a_link_leads_back_to_the_row_that_was_stopped),
        smart_test(each_step_of_a_list_has_its_own_answer),
        smart_test(rows_that_are_not_run_say_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
