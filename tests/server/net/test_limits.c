#include "server/net/limits.h"
#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <time.h>

static LiveServer serve_yard(const char *const *options)
{
    live_make_world("w.db", YARD);
    return live_serve("w.db", options);
}

static void expect_healthy_and_stop(LiveServer *server)
{
    Peer peer = live_console(server);
    assert_contains(peer_ask(&peer, ".sql SELECT count(*) FROM creature"), "\\n2\\n");
    assert_contains(peer_ask(&peer, ".wait 100"), "\"ok\":true");
    assert_int_equal(live_stop(server, SIGTERM), 0);
    peer_close(&peer);
}

static void a_line_too_long_is_refused_whole(void **state)
{
    (void)state;
    LiveServer server = serve_yard(NULL);
    Peer peer = live_console(&server);
    Text line = {0};
    text_printf(&line, ".sql DELETE FROM creature %*s WHERE 0", LIMIT_LINE_BYTES, "");
    assert_contains(peer_ask(&peer, line.bytes), "at most 16384 bytes");
    text_free(&line);
    peer_close(&peer);
    expect_healthy_and_stop(&server);
}

static void consoles_up_to_the_limit_work_and_one_more_is_told_why_not(void **state)
{
    (void)state;
    static Peer peers[LIMIT_CONSOLES];
    LiveServer server = serve_yard(NULL);
    for (size_t i = 0; i < LIMIT_CONSOLES; i++)
        peers[i] = live_console(&server);
    Peer extra = live_connect(&server);
    assert_contains(peer_await_end(&extra), "The server is full");
    peer_close(&extra);
    peer_ask(&peers[0], "good morning");
    for (size_t i = 1; i < LIMIT_CONSOLES; i++) {
        peer_await(&peers[i], "good morning");
        peer_close(&peers[i]);
    }
    peer_close(&peers[0]);
    expect_healthy_and_stop(&server);
}

static void a_flood_is_held_to_the_stated_rate(void **state)
{
    (void)state;
    LiveServer server = serve_yard(NULL);
    Peer flood = live_console(&server);
    Text lines = {0};
    for (int i = 0; i < LIMIT_COMMANDS_A_SECOND * 2; i++)
        text_add(&lines, ".gps\n");
    text_add(&lines, ".gm off\n");
    struct timespec began;
    struct timespec ended;
    clock_gettime(CLOCK_MONOTONIC, &began);
    peer_send(&flood, lines.bytes);
    peer_await(&flood, "GM mode is off");
    clock_gettime(CLOCK_MONOTONIC, &ended);
    /* A least time, which a slow machine cannot miss. */
    assert_true((ended.tv_sec - began.tv_sec) * 1000 + (ended.tv_nsec - began.tv_nsec) / 1000000 >=
                900);
    text_free(&lines);
    peer_close(&flood);
    expect_healthy_and_stop(&server);
}

/* A search of these holds the loop for many times the millisecond that makes a command slow. */
#define MANY_NAMES                                                                                 \
    "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n LIMIT 20000) "               \
    "INSERT INTO creature_template (entry, name, unit_class) SELECT i, 'Defias Highwayman of the " \
    "Far Western Hills ' || i, 1 "                                                                 \
    "FROM n"
#define SLOW_COMMAND ".lookup creature murloc\n"

static long time_of_next_reply(Peer *peer)
{
    const char *passed = peer_await(peer, "\"kind\":\"reply\"");
    return strtol(strrchr(passed, '{') + strlen("{\"t\":"), NULL, 10);
}

/* While a .step runs, each pass of the loop moves the world's clock. So replies that carry the same
   time were made in one pass, with no tick and no other console served between them. */
static void the_world_ticks_between_the_slow_commands_of_many_consoles(void **state)
{
    (void)state;
    enum { FLOODERS = 8 };
    live_make_world("w.db", YARD MANY_NAMES);
    LiveServer server = live_serve("w.db", NULL);
    Peer flooders[FLOODERS];
    for (size_t i = 0; i < FLOODERS; i++)
        flooders[i] = live_console(&server);
    Peer stepper = live_console(&server);
    peer_send(&stepper, ".step 1000h\n");
    peer_ask(&flooders[0], ".wait 1m");
    for (size_t i = 0; i < FLOODERS; i++)
        peer_send(&flooders[i], SLOW_COMMAND SLOW_COMMAND SLOW_COMMAND SLOW_COMMAND);
    long times[FLOODERS];
    for (size_t i = 0; i < FLOODERS; i++) {
        for (int reply = 0; reply < 3; reply++)
            times[i] = time_of_next_reply(&flooders[i]);
        int in_same_pass = 0;
        for (size_t earlier = 0; earlier < i; earlier++)
            in_same_pass += times[earlier] == times[i];
        assert_in_range(in_same_pass, 0, 1); /* A tick may be up to a millisecond away. */
    }
    assert_int_equal(live_stop(&server, SIGTERM), 0);
    for (size_t i = 0; i < FLOODERS; i++)
        peer_close(&flooders[i]);
    peer_close(&stepper);
}

static void a_console_that_does_not_read_loses_records_and_holds_nobody_up(void **state)
{
    (void)state;
    LiveServer server = serve_yard(NULL);
    Peer deaf = live_console(&server);
    Peer actor = live_console(&server);
    peer_ask(&deaf, ".go creature 10");
    peer_ask(&actor, ".pause");
    peer_ask(&actor, ".sql UPDATE creature_text SET Text = hex(zeroblob(20000));"
                     "UPDATE smart_scripts SET event_type = 1, event_param3 = 50, event_param4 = "
                     "50 WHERE id = 0");
    assert_contains(peer_ask(&actor, ".step 1m"), "\"ok\":true");
    peer_await(&deaf, "lines were skipped");
    assert_contains(peer_ask(&deaf, ".resume"), "\"ok\":true");
    peer_close(&deaf);
    peer_close(&actor);
    expect_healthy_and_stop(&server);
}

static void a_console_may_vanish_in_any_command(void **state)
{
    (void)state;
    static const char *const commands[] = {".wait 1h\n", ".step 1000h\n",
                                           ".npc add temp 1\n.gm off\n.wait 1h\n",
                                           ".sql WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT "
                                           "i + 1 FROM n LIMIT 500000) SELECT count(*) FROM n\n"};
    LiveServer server = serve_yard(NULL);
    Peer watcher = live_console(&server);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        Peer peer = live_console(&server);
        peer_send(&peer, commands[i]);
        peer_ask(&watcher, ".gps");
        struct linger reset = {.l_onoff = 1};
        setsockopt(peer.descriptor, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
        peer_close(&peer);
        peer_await(&server.log, "has left.");
    }
    assert_contains(peer_ask(&watcher, ".step"), "\"ok\":true");
    peer_close(&watcher);
    expect_healthy_and_stop(&server);
}

static void a_slow_query_holds_up_neither_the_world_nor_a_shutdown(void **state)
{
    (void)state;
    LiveServer server = serve_yard(NULL);
    Peer slow = live_console(&server);
    Peer other = live_console(&server);
    peer_send(&slow, ".sql WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT "
                     "count(*) FROM n\n");
    peer_ask(&other, ".wait 200");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
    assert_lacks(peer_await_end(&slow), "reply");
    peer_close(&slow);
    peer_close(&other);
}

static void an_http_request_runs_no_command(void **state)
{
    (void)state;
    LiveServer server = serve_yard(NULL);
    /* Ctrl-C, in either spelling, drops the lines before it. */
    static const char *const body_starts[] = {"", "\x03", "\xff\xf4"};
    for (size_t i = 0; i < sizeof body_starts / sizeof *body_starts; i++) {
        char request[128];
        snprintf(
            request, sizeof request,
            "POST / HTTP/1.1\r\nHost: localhost\r\n\r\n%s.sql DELETE FROM creature\r\n.quit\r\n",
            body_starts[i]);
        Peer peer = live_connect(&server);
        peer_send(&peer, request);
        assert_lacks(peer_await_end(&peer), "changed");
        peer_close(&peer);
    }
    expect_healthy_and_stop(&server);
}

static void listening_beyond_loopback_needs_a_password(void **state)
{
    (void)state;
    unsetenv("NPCSIM_PASSWORD");
    /* With no such world, nothing would be served even if the guard failed. */
    Outcome outcome = NPCSIM("", "serve", "absent.db", "--listen", "0.0.0.0:0");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "needs a password");
}

static void nothing_runs_or_shows_before_the_right_password(void **state)
{
    (void)state;
    tables_write_file("secret", "open sesame\r\n", 13);
    LiveServer server = serve_yard((const char *const[]){"--password-file", "secret", NULL});
    Peer peer = live_connect(&server);
    peer_send(&peer, "open sesam\nopen sesame\n.server exit\n");
    assert_string_equal(peer_await_end(&peer), "Password:\nWrong password.\n");
    peer_close(&peer);
    assert_contains(NPCSIM(".gps", "console", server.address).err, "wants a password");
    setenv("NPCSIM_PASSWORD", "open sesame", 1);
    assert_contains(NPCSIM(".gps", "console", server.address).out, "Map 0");
    unsetenv("NPCSIM_PASSWORD");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_too_long_is_refused_whole),
        cmocka_unit_test(consoles_up_to_the_limit_work_and_one_more_is_told_why_not),
        cmocka_unit_test(a_flood_is_held_to_the_stated_rate),
        cmocka_unit_test(the_world_ticks_between_the_slow_commands_of_many_consoles),
        cmocka_unit_test(a_console_that_does_not_read_loses_records_and_holds_nobody_up),
        cmocka_unit_test(a_console_may_vanish_in_any_command),
        cmocka_unit_test(a_slow_query_holds_up_neither_the_world_nor_a_shutdown),
        cmocka_unit_test(an_http_request_runs_no_command),
        cmocka_unit_test(listening_beyond_loopback_needs_a_password),
        cmocka_unit_test(nothing_runs_or_shows_before_the_right_password),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
