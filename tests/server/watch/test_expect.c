#include "server/watch/watch.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#define assert_fails(stage, what, reason) \
    assert_contains(stage_refused(stage, ".expect " what), reason)
#define EVERY_2S                                                                               \
    ".sql INSERT INTO smart_scripts (entryorguid, id, event_type, event_param1, event_param2," \
    " event_param3, event_param4, action_type, action_param1, target_type, comment)"           \
    " VALUES (1, 2, 1, 1990, 1990, 1990, 1990, 11, 900, 1, '')"

static Stage *at_bandit(void **state)
{
    Stage *stage = *state;
    watch_keep_journal(stage->session, SCENARIO_JOURNAL);
    stage_play(stage, ".go creature 10");
    return stage;
}

static void something_happened_did_not_or_happened_n_times(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage, ".expect no say | .npc set data 1 1 | .npc set data 1 1 | .expect say 0 | "
                      ".expect say 0 2 times | .expect say 2 times | .expect row 0 at least once | "
                      ".expect say at most 2 times | .expect no say 1");
    assert_fails(stage, "say 1", "Expected 'say 1' of Bandit, but at 0:00.000 it did not happen");
    assert_fails(stage, "no say", "it happened 2 times");
    assert_fails(stage, "say once", "it happened 2 times");
    assert_fails(stage, "say at least 3 times", "it happened 2 times");
    stage_play(stage, ".mark | .expect no say");
}

static void keys_compare_numbers_texts_times_and_parties(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage,
               ".wait 1s | .gm off | .damage 100 | .expect damage amount>=100 health=900 | "
               ".expect no damage amount != 100 | .expect say \"halt\" | .expect say text~alt | "
               ".expect no say text=alt | .expect aggro me t=1s | .expect no aggro t<1s | "
               ".expect damage attacker=Gamemaster | .expect no damage attacker.entry=0");
}

static void a_pattern_is_about_the_selection_unless_it_names_a_subject(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage, ".npc set data 1 1 | .select 20 | .expect no say | .expect say guid=10 | "
                      ".expect say entry=1 | .expect say who=* | .expect say who=bandit");
    assert_fails(stage, "say", "by others");
    stage_play(stage, ".select none | .expect say");
}

static void then_wants_an_order(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage,
               ".npc set data 1 1 | .gm off | .damage 1 | .expect say 0 then aggro then say 1");
    assert_fails(stage, "say 1 then say 0",
                 "no 'say 0' came after:\n  0:00.000 Bandit [10] says: Halt!");
    stage_play(stage, ".expect no aggro then say 0 | .expect row then say 2 times");
}

static void within_passes_only_the_time_it_needs_and_counts_a_record_once(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage, EVERY_2S " | .expect cast 900 within 1m");
    assert_int_equal(world_now(stage->simulation->world), 2000);
    stage_play(stage,
               ".expect row 2 within 0 | .expect no cast within 1s | .expect cast within 1s");
    assert_int_equal(world_now(stage->simulation->world), 4000);
    stage_play(stage, ".expect cast 2 times within 5s");
    assert_int_equal(world_now(stage->simulation->world), 9000);
    assert_fails(stage, "cast within 500ms",
                 "at 0:09.500 it did not happen.\nIt did happen earlier");
    assert_fails(stage, "no cast within 1m", "at 0:10.000 it happened once");
}

static void claims_read_the_selection_s_present_state(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage,
               ".expect health 100% | .expect victim none | .expect position home | "
               ".expect position 103 100 0 3.5 | .expect phase 0 | .expect faction != 35 | "
               ".aura 900 | .expect aura 900 | .expect alive | .wait 6s | .expect no aura 900 | "
               ".expect aura spell=900 | .gm off | .damage 600 | .expect victim me within 1s | "
               ".expect health<=400");
    assert_fails(stage, "health > 40%", "its health is 400 of 1000 (40%)");
    assert_fails(stage, "victim none", "its victim is Gamemaster");
    assert_fails(stage, "phase 2", "its phase is 0");
    assert_fails(stage, "faction 35", "its faction is 14");
    assert_fails(stage, "aura 900", "its auras are none");
    assert_fails(stage, "position 150 100 0", "yards from there");
    assert_fails(stage, "no combat", "in combat");
    assert_fails(stage, "dead within 1s", "alive");
}

static void a_failure_shows_the_rows_that_should_have_done_it(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage, ".npc set data 1 1");
    const char *reply = stage_refused(stage, ".expect say 1");
    assert_contains(reply, "The latest of that kind:\n  0:00.000 Bandit [10] says: Got it.");
    assert_contains(reply, "row 1  aggro: talk  never fired  no event");
    assert_lacks(reply, "row 0");
    assert_lacks(stage_refused(stage, ".expect say 'halt'"), "row 0");
    assert_fails(stage, "row 9", "Bandit has no such row");
}

static void a_mistake_in_the_line_is_refused_and_never_passes(void **state)
{
    Stage *stage = at_bandit(state);
    assert_fails(stage, "helth < 5", "Did you mean 'health'?");
    assert_fails(stage, "no sya", "Did you mean 'say'?");
    assert_fails(stage, "no say grop=1", "Its keys are group,");
    assert_fails(stage, "no say group=x", "'x' should be a whole number");
    assert_fails(stage, "no say text<x", "names and texts take");
    assert_fails(stage, "no say \"open", "never closed");
    assert_fails(stage, "no say two words", "'words' is too much");
    assert_fails(stage, "no say 2 times", "too much");
    assert_fails(stage, "no evade 3", "takes no value");
    assert_fails(stage, "say at least 0 times", "cannot fail");
    assert_fails(stage, "no say within", "should go on with a time");
    assert_fails(stage, "no say then", "should go on with a kind");
    assert_fails(stage, "health < half", "a whole number");
    stage_play(stage, ".select none");
    assert_fails(stage, "no dead", "the selection, which is empty");
}

static void the_absence_of_a_row_that_does_not_exist_passes_with_a_warning(void **state)
{
    Stage *stage = at_bandit(state);
    assert_contains(stage_play(stage, ".expect no row 77"),
                    "But 'row 77' names no row that Bandit has now.");
    assert_lacks(stage_play(stage, ".expect no row 1"), "But");
    assert_lacks(stage_play(stage, ".expect no row"), "But");
}

static void forgotten_records_cannot_make_an_absence_pass(void **state)
{
    Stage *stage = at_bandit(state);
    watch_keep_journal(stage->session, 4);
    stage_play(stage, ".aura 900 | .npc set data 1 1 | .npc set data 1 1 | .expect say");
    assert_fails(stage, "no aura spell=900", "are forgotten");
}

static void filters_hide_records_from_the_console_but_not_from_expect(void **state)
{
    Stage *stage = at_bandit(state);
    stage_play(stage, ".trace only row, say | .trace hide say 1 | .npc set data 1 1 | .gm off | "
                      ".damage 1 | .expect aggro");
    assert_int_equal(stage_count(stage, "row"), 2);
    assert_int_equal(stage_count(stage, "say"), 1);
    assert_int_equal(stage_count(stage, "aggro"), 0);
    stage_refused(stage, ".trace hide row, nonsense=1");
    stage_play(stage,
               ".npc set data 1 1 | .trace off | .npc set data 1 1 | .trace all | .damage 1");
    assert_int_equal(stage_count(stage, "row"), 3);
    assert_int_equal(stage_count(stage, "damage"), 1);
}

static void a_session_that_uses_none_of_it_keeps_nothing(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 10 | .npc set data 1 1 | .why | .wait 1s");
    assert_null(stage->session->watch);
    assert_int_equal(stage->simulation->observers.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(something_happened_did_not_or_happened_n_times),
        YARD_TEST(keys_compare_numbers_texts_times_and_parties),
        YARD_TEST(a_pattern_is_about_the_selection_unless_it_names_a_subject),
        YARD_TEST(then_wants_an_order),
        YARD_TEST(within_passes_only_the_time_it_needs_and_counts_a_record_once),
        YARD_TEST(claims_read_the_selection_s_present_state),
        YARD_TEST(a_failure_shows_the_rows_that_should_have_done_it),
        YARD_TEST(a_mistake_in_the_line_is_refused_and_never_passes),
        YARD_TEST(the_absence_of_a_row_that_does_not_exist_passes_with_a_warning),
        YARD_TEST(forgotten_records_cannot_make_an_absence_pass),
        YARD_TEST(filters_hide_records_from_the_console_but_not_from_expect),
        YARD_TEST(a_session_that_uses_none_of_it_keeps_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
