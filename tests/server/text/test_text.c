#include "ai/base/alloc.h"
#include "server/text/parse.h"
#include "server/text/safe.h"
#include "server/text/suggest.h"
#include "server/text/table.h"
#include "server/text/words.h"
#include "tests/support/test.h"

#define BAD "\xEF\xBF\xBD"

static void check(void (*add)(Text *, const char *), const char *input, const char *expected)
{
    Text out = {0};
    add(&out, input);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
}

static void no_control_character_reaches_a_terminal(void **state)
{
    (void)state;
    check(safe_add, "a\033[2Jb\a", "a" BAD "[2Jb" BAD);
    check(safe_add, "one\r\ntwo\tthree", "one  two three");
    check(safe_add,
          "\xC2\x9B"
          "31m\x7F",
          BAD "31m" BAD);
    check(safe_add_lines, "one\ntwo\x1e", "one\ntwo" BAD);
    check(safe_add, "幼狼 Drek'Thar", "幼狼 Drek'Thar");
}

static void invalid_utf8_is_replaced_byte_by_byte(void **state)
{
    (void)state;
    check(safe_add, "caf\xE9!", "caf" BAD "!");
    check(safe_add, "\xC0\x9B", BAD BAD);
    check(safe_add, "\xED\xA0\x80", BAD BAD BAD);
    check(safe_add_json, "cut\xE5\xB9", "\"cut" BAD BAD "\"");
}

static void a_json_string_stays_on_its_line(void **state)
{
    (void)state;
    check(safe_add_json, "\"a\\\n\r\033\xE2\x80\xA8", "\"\\\"a\\\\\\n\\u000d\\u001b\\u2028\"");
}

static void durations_have_units(void **state)
{
    (void)state;
    static const struct {
        const char *word;
        uint64_t ms;
    } good[] = {{"1500", 1500}, {"5s", 5000}, {"2M", 120000},
                {"0.5s", 500},  {"20ms", 20}, {"1h15m30s", 4530000}};
    static const char *const bad[] = {
        "", "s", "-5", "5x", "1m30", "1e3", "nan", "0x10", "9999999999999d"};
    uint64_t ms = 0;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(parse_duration(good[i].word, 1, &ms));
        assert_int_equal(ms, good[i].ms);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_duration(bad[i], 1, &ms));
}

static void a_number_is_the_whole_word_and_in_range(void **state)
{
    (void)state;
    uint64_t number = 0;
    double real = 0;
    assert_true(parse_unsigned("010", 10, &number));
    assert_int_equal(number, 10);
    assert_true(parse_unsigned("0x1F", 100, &number));
    assert_int_equal(number, 31);
    assert_false(parse_unsigned("11", 10, &number));
    assert_false(parse_unsigned("-1", UINT64_MAX, &number));
    assert_false(parse_unsigned("12abc", 100, &number));
    assert_false(parse_unsigned("18446744073709551616", UINT64_MAX, &number));
    assert_false(parse_real("nan", &real));
    assert_false(parse_real("1e999", &real));
}

static void only_a_close_name_is_suggested(void **state)
{
    (void)state;
    Suggestion close = {.typed = "Dmaage"};
    Suggestion far = {.typed = "xyz"};
    static const char *const names[] = {"die", "damage", "dice"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        suggestion_consider(&close, names[i]);
        suggestion_consider(&far, names[i]);
    }
    assert_string_equal(close.best, "damage");
    assert_null(far.best);
}

static void columns_line_up_by_their_width_on_screen(void **state)
{
    (void)state;
    Text out = {0};
    table_add(&out, (const char *const[]){"幼狼", "1", "ox", "2", "bare", ""}, 6, 2);
    assert_string_equal(out.bytes, "幼狼  1\nox    2\nbare\n");
    text_free(&out);
}

static void search_ignores_case_in_any_script(void **state)
{
    (void)state;
    assert_true(words_contain("Young Wolf", "WOLF"));
    assert_true(words_contain("Волк", "вОЛ"));
    assert_false(words_contain("Wol", "Wolf"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_control_character_reaches_a_terminal),
        cmocka_unit_test(invalid_utf8_is_replaced_byte_by_byte),
        cmocka_unit_test(a_json_string_stays_on_its_line),
        cmocka_unit_test(durations_have_units),
        cmocka_unit_test(a_number_is_the_whole_word_and_in_range),
        cmocka_unit_test(only_a_close_name_is_suggested),
        cmocka_unit_test(columns_line_up_by_their_width_on_screen),
        cmocka_unit_test(search_ignores_case_in_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
