#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

static Stage *as_console(void **state)
{
    Stage *stage = *state;
    session_set_format(stage->session, FORMAT_TEXT);
    stage->session->sees_all = false;
    stage_clear(stage);
    return stage;
}

static size_t count_lines(const Text *text)
{
    size_t lines = 0;
    for (size_t i = 0; i < text->length; i++)
        lines += text->bytes[i] == '\n';
    return lines;
}

static void a_record_reads_as_a_sentence(void **state)
{
    Stage *stage = as_console(state);
    stage_play(stage, ".go creature 10 | .wait 61500");
    stage_clear(stage);
    stage_play(stage, ".npc set data 1 1");
    assert_string_equal(text_string(&stage->output), "1:01.500 Bandit [10] receives data 1 = 1\n"
                                                     "1:01.500 Bandit [10] row 0: talk (answers)\n"
                                                     "1:01.500 Bandit [10] says: Got it.\n");
}

static void a_console_sees_only_what_is_near_or_selected(void **state)
{
    Stage *stage = as_console(state);
    stage_play(stage, ".sql UPDATE smart_scripts SET event_type = 1, event_param3 = 1000, "
                      "event_param4 = 1000 WHERE id = 0 | .go creature 20 | .wait 5s");
    assert_lacks(stage->output.bytes, "Got it.");
    stage_play(stage, ".select 10 | .wait 1s");
    assert_contains(stage->output.bytes, "Got it.");
    stage_clear(stage);
    stage_play(stage, ".select none | .go xyz 150 100 | .wait 1s");
    assert_contains(stage->output.bytes, "Got it.");
}

static void melee_does_not_flood_the_text(void **state)
{
    Stage *stage = as_console(state);
    stage_play(stage, ".modify hp 1000 | .go creature 10 | .gm off | .wait 1s");
    stage_clear(stage);
    stage_play(stage, ".wait 10m");
    assert_contains(stage->output.bytes, "You are down to");
    assert_contains(stage->output.bytes, "You die, killed by Bandit");
    assert_in_range(count_lines(&stage->output), 4, 7);
}

#define HOSTILE_TEXT "'a' || char(27) || '[2J' || char(10) || '\"}' || CAST(x'ff' AS TEXT)"
#define POISON                                           \
    ".sql UPDATE creature_text SET Text = " HOSTILE_TEXT \
    "; UPDATE creature_template SET name = " HOSTILE_TEXT
#define SHOW                                                                                      \
    ".go creature 10 | .npc set data 1 1 | .npc info | .near | .lookup creature a | .sql SELECT " \
    "name FROM creature_template | hi \033[2J \x1e\xff"

static void text_from_rows_or_consoles_cannot_drive_a_terminal(void **state)
{
    Stage *stage = as_console(state);
    stage_play(stage, POISON " | " SHOW);
    assert_contains(stage->output.bytes, "says: a\xEF\xBF\xBD[2J \"}");
    assert_null(strpbrk(stage->output.bytes, "\033\x1e\xff"));
}

static void text_from_rows_or_consoles_cannot_break_a_json_line(void **state)
{
    Stage *stage = *state;
    stage_play(stage, POISON " | " SHOW);
    const cJSON *text = cJSON_GetObjectItem(stage_find(stage, "say guid=10", 0), "text");
    assert_string_equal(cJSON_GetStringValue(text), "a\033[2J\n\"}\xEF\xBF\xBD");
    assert_int_equal(stage_count(stage, "chat"), 1);
    assert_null(strpbrk(stage->output.bytes, "\033\x1e\xff"));
}

static void in_json_the_reply_ends_the_command(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".select 10");
    stage_clear(stage);
    stage_play(stage, ".npc set data 1 1 # why not");
    assert_string_equal(strstr(stage->output.bytes, "{\"t\":0,\"kind\":\"reply\""),
                        "{\"t\":0,\"kind\":\"reply\",\"ok\":true,\"command\":\".npc set data 1 "
                        "1\",\"text\":\"\"}\n");
    assert_int_equal(stage_count(stage, "row guid=10 entry=1 entryorguid=1 source_type=0 id=0"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_record_reads_as_a_sentence),
        YARD_TEST(a_console_sees_only_what_is_near_or_selected),
        YARD_TEST(melee_does_not_flood_the_text),
        YARD_TEST(text_from_rows_or_consoles_cannot_drive_a_terminal),
        YARD_TEST(text_from_rows_or_consoles_cannot_break_a_json_line),
        YARD_TEST(in_json_the_reply_ends_the_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
