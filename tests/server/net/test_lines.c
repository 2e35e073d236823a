#include "server/net/limits.h"
#include "server/net/lines.h"
#include "tests/support/test.h"

#include <string.h>

static void feed(LineReader *reader, const char *bytes)
{
    lines_feed(reader, bytes, strlen(bytes));
}

static void expect_line(LineReader *reader, LineStatus status, const char *expected)
{
    Text line = {0};
    assert_int_equal(lines_take(reader, &line), status);
    if (expected)
        assert_string_equal(text_string(&line), expected);
    text_free(&line);
}

static void a_line_may_arrive_in_pieces(void **state)
{
    (void)state;
    LineReader reader = {0};
    feed(&reader, ".gm o");
    expect_line(&reader, LINE_NONE, "");
    feed(&reader, "ff\r\n.gps\n.d");
    expect_line(&reader, LINE_READY, ".gm off");
    feed(&reader, "ie");
    expect_line(&reader, LINE_READY, ".gps");
    expect_line(&reader, LINE_NONE, "");
    lines_end(&reader);
    expect_line(&reader, LINE_READY, ".die");
    text_free(&reader.bytes);
}

static void an_endless_line_takes_bounded_memory_and_none_of_it_runs(void **state)
{
    (void)state;
    LineReader reader = {0};
    for (int i = 0; i < 100000; i++)
        feed(&reader, ".die ");
    assert_int_equal(lines_unread(&reader), LIMIT_LINE_BYTES + 1);
    feed(&reader, "\n.gps\n");
    expect_line(&reader, LINE_TOO_LONG, NULL);
    expect_line(&reader, LINE_READY, ".gps");
    text_free(&reader.bytes);
}

static void telnet_negotiation_is_not_text(void **state)
{
    (void)state;
    LineReader reader = {0};
    feed(&reader, "\xFF\xFD\x03\xFF\xFB\x18.gps\r\n");
    assert_false(reader.interrupted);
    expect_line(&reader, LINE_READY, ".gps");
    text_free(&reader.bytes);
}

static void an_interrupt_drops_what_came_before(void **state)
{
    (void)state;
    LineReader reader = {0};
    feed(&reader, ".die\n.da\x03.gps\n");
    assert_true(reader.interrupted);
    expect_line(&reader, LINE_READY, ".gps");
    text_free(&reader.bytes);
}

static void http_is_told_from_chat(void **state)
{
    (void)state;
    assert_true(line_is_http("POST / HTTP/1.1"));
    assert_true(line_is_http("OPTIONS * HTTP/1.1"));
    assert_true(line_is_http("host: localhost"));
    assert_false(line_is_http("I GET it"));
    assert_false(line_is_http(".npc say GET / HTTP/1.1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_may_arrive_in_pieces),
        cmocka_unit_test(an_endless_line_takes_bounded_memory_and_none_of_it_runs),
        cmocka_unit_test(telnet_negotiation_is_not_text),
        cmocka_unit_test(an_interrupt_drops_what_came_before),
        cmocka_unit_test(http_is_told_from_chat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
