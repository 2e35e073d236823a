#include "server/gm/match.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

static void any_clear_prefix_names_a_command_in_any_case(void **state)
{
    assert_string_equal(gm_match("NPC a t 299").path, "npc add temp");
    assert_string_equal(gm_match("npc add 299").rest, "299");
    assert_string_equal(gm_match("lo c wolf").path, "lookup creature");
    assert_string_equal(gm_match("q add 1").path, "quest add");
    assert_contains(stage_play(*state, "!GO   cr 10"), "Bandit");
}

static void an_exact_name_beats_a_longer_one(void **state)
{
    (void)state;
    assert_string_equal(gm_match("go creature 1").path, "go creature");
    assert_string_equal(gm_match("die").path, "die");
}

static void an_ambiguous_prefix_lists_its_meanings_and_runs_nothing(void **state)
{
    stage_play(*state, ".go creature 10");
    assert_string_equal(stage_refused(*state, ".di"), "'di' could be: .dice, .die");
    assert_true(stage_creature(*state, 10)->alive);
}

static void a_mistyped_command_gets_a_suggestion(void **state)
{
    assert_contains(stage_refused(*state, ".dmage 5"), "Did you mean .damage?");
    assert_contains(stage_refused(*state, ".npc inof"), "Did you mean .npc info?");
    assert_contains(stage_refused(*state, ".evade"), "Did you mean .npc evade?");
    assert_contains(stage_refused(*state, "help"), "start with a dot");
}

static void bad_missing_and_surplus_arguments_print_the_usage(void **state)
{
    stage_play(*state, ".go creature 10");
    assert_contains(stage_refused(*state, ".damage lots"), "not 'lots'.\nUsage: .damage AMOUNT");
    assert_contains(stage_refused(*state, ".damage"), "AMOUNT is missing.\nUsage:");
    assert_contains(stage_refused(*state, ".damage -5"), "Usage:");
    assert_contains(stage_refused(*state, ".die now"), "Usage: .die");
    assert_contains(stage_refused(*state, ".gm"), ".gm off");
    assert_int_equal(stage_creature(*state, 10)->health, 1000);
}

static void a_lone_doubled_or_spaced_prefix_is_chat(void **state)
{
    stage_play(*state, ". | ...well | . die | good day");
    assert_int_equal(stage_count(*state, "chat"), 4);
}

static void check_stripped(const char *line, const char *expected)
{
    Text out = {0};
    gm_strip(&out, line);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
}

static void a_comment_starts_at_a_word_outside_quotes(void **state)
{
    (void)state;
    check_stripped("  # nothing", "");
    check_stripped(".wait 5s  # it's long, isn't it", ".wait 5s");
    check_stripped(".lookup creature Drek'Thar # he's here", ".lookup creature Drek'Thar");
    check_stripped(".sql SELECT 'a # b' # why", ".sql SELECT 'a # b'");
    check_stripped(".sql SELECT 'it''s # b'", ".sql SELECT 'it''s # b'");
    check_stripped(".sql SELECT 1 WHERE a LIKE'a # b'", ".sql SELECT 1 WHERE a LIKE'a # b'");
    check_stripped(".npc say no#1", ".npc say no#1");
}

static void every_command_is_found_by_its_name_and_has_help(void **state)
{
    GmCommands commands = gm_commands_under("");
    Text line = {0};
    ARRAY_EACH (command, commands) {
        assert_ptr_equal(gm_match((*command)->name).command, *command);
        text_truncate(&line, 0);
        text_printf(&line, ".help %s", (*command)->name);
        const char *reply = stage_play(*state, line.bytes);
        text_truncate(&line, 0);
        text_printf(&line, "\n  %.20s", (*command)->help);
        assert_contains(reply, line.bytes);
    }
    text_free(&line);
    ARRAY_FREE(commands);
}

/* Under the sanitizers this is a search for crashes. */
static void every_command_answers_once_whatever_its_arguments_and_selection(void **state)
{
    static const char *const arguments[] = {"",  "0",          "1",  "10",        "1 1",
                                            "7", "4294967295", "-1", "1 1 1 1 1", "%s%n"};
    static const char *const settings[] = {".select none", ".select me", ".npc add temp 1",
                                           ".npc add 1", ".gobject add temp 5"};
    Stage *stage = *state;
    GmCommands commands = gm_commands_under("");
    Text line = {0};
    for (size_t s = 0; s < sizeof settings / sizeof *settings; s++) {
        ARRAY_EACH (command, commands) {
            const char *name = (*command)->name;
            if (strcmp(name, "wait") == 0 || strcmp(name, "step") == 0 || strcmp(name, "json") == 0)
                continue;
            stage_play(stage, settings[s]);
            for (size_t a = 0; a < sizeof arguments / sizeof *arguments; a++) {
                stage_clear(stage);
                text_truncate(&line, 0);
                text_printf(&line, ".%s %s", name, arguments[a]);
                gm_execute(stage->session, line.bytes);
                assert_int_equal(stage_count(stage, "reply"), 1);
            }
            world_tick(stage->simulation->world);
        }
    }
    text_free(&line);
    ARRAY_FREE(commands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(any_clear_prefix_names_a_command_in_any_case),
        YARD_TEST(an_exact_name_beats_a_longer_one),
        YARD_TEST(an_ambiguous_prefix_lists_its_meanings_and_runs_nothing),
        YARD_TEST(a_mistyped_command_gets_a_suggestion),
        YARD_TEST(bad_missing_and_surplus_arguments_print_the_usage),
        YARD_TEST(a_lone_doubled_or_spaced_prefix_is_chat),
        YARD_TEST(a_comment_starts_at_a_word_outside_quotes),
        YARD_TEST(every_command_is_found_by_its_name_and_has_help),
        YARD_TEST(every_command_answers_once_whatever_its_arguments_and_selection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
