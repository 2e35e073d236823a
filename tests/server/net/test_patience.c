/* The server's waits, each made either very short or longer than any test. */
#include "server/net/server.h"
#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <signal.h>
#include <unistd.h>

enum { BRIEF_MS = 100, HOUR_MS = 3600000, LONGEST_LIFE_S = 170 };

static void be_the_server(Patience patience, const char *password)
{
    static Server server;
    Text text = {0};
    Address address;
    alarm(LONGEST_LIFE_S);
    if (!address_parse("127.0.0.1:0", &address, &text) ||
        !server_listen(&server, &address, password, &text))
        _exit(2);
    server.patience = patience;
    server_host(&server,
                simulation_open(store_open_shared("w.db", &text), SIMULATION_DEFAULTS, &text));
    address_describe(&server.address, &text);
    server_log(&server, "%s", text.bytes);
    server_run(&server);
    _exit(0);
}

static LiveServer serve(Patience patience, const char *password)
{
    live_make_world("w.db", YARD);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    LiveServer server = {.pid = fork(), .log = {.descriptor = ends[0]}};
    if (server.pid == 0) {
        dup2(ends[1], STDERR_FILENO);
        be_the_server(patience, password);
    }
    close(ends[1]);
    peer_await(&server.log, "127.0.0.1:");
    server.port = (uint16_t)strtoul(peer_await(&server.log, "\n"), NULL, 10);
    return server;
}

static void stop(LiveServer *server, Peer *first, Peer *second)
{
    assert_int_equal(live_stop(server, SIGTERM), 0);
    peer_close(first);
    peer_close(second);
}

static void a_connection_that_does_not_sign_in_is_closed(void **state)
{
    (void)state;
    LiveServer server = serve((Patience){BRIEF_MS, HOUR_MS, HOUR_MS}, "sesame");
    Peer silent = live_connect(&server);
    Peer another = live_connect(&server);
    assert_string_equal(peer_await_end(&silent), "Password:\n");
    assert_string_equal(peer_await_end(&another), "Password:\n");
    stop(&server, &silent, &another);
}

static void after_a_wrong_password_no_connection_gets_an_answer_until_the_delay_ends(void **state)
{
    (void)state;
    LiveServer server = serve((Patience){HOUR_MS, HOUR_MS, HOUR_MS}, "sesame");
    Peer inside = live_connect(&server);
    peer_ask(&inside, "sesame\n.json on");
    Peer wrong = live_connect(&server);
    peer_send(&wrong, "barley\n");
    peer_await(&server.log, "wrong password");
    Peer right = live_connect(&server);
    peer_await(&right, "Password:\n");
    peer_send(&right, "sesame\n");
    peer_ask(&inside, ".wait 300");
    assert_contains(peer_ask(&inside, ".server info"), "Players: 1 (peak 1)");
    stop(&server, &inside, &right);
    assert_string_equal(peer_await_end(&wrong), "Password:\n");
    peer_close(&wrong);
}

static void a_console_that_stays_behind_is_closed_and_an_idle_one_is_not(void **state)
{
    (void)state;
    LiveServer server = serve((Patience){BRIEF_MS, BRIEF_MS, HOUR_MS}, "");
    Peer idle = live_console(&server);
    Peer deaf = live_console(&server);
    peer_ask(&deaf, ".character name Deaf");
    Text flood = {0};
    for (int i = 0; i < 400; i++)
        text_add(&flood, ".sql SELECT hex(zeroblob(30000)) FROM creature_text, creature\n");
    peer_send(&deaf, flood.bytes);
    text_free(&flood);
    assert_lacks(peer_await(&server.log, "Deaf has left."), "Player has left");
    assert_contains(peer_ask(&idle, ".server info"), "Players: 1 (peak 2)");
    stop(&server, &idle, &deaf);
}

static void a_server_that_was_held_up_says_so_and_gives_the_time_up(void **state)
{
    (void)state;
    LiveServer server = serve((Patience){HOUR_MS, HOUR_MS, HOUR_MS}, "");
    Peer first = live_console(&server);
    Peer second = live_console(&server);
    kill(server.pid, SIGSTOP);
    uv_sleep(PACER_MOST_LAG_MS + 400);
    kill(server.pid, SIGCONT);
    peer_await(&first, "has fallen behind");
    assert_contains(peer_ask(&second, ".server info"), "Fell behind real time by");
    stop(&server, &first, &second);
}

static void the_time_that_a_step_takes_is_not_lateness(void **state)
{
    (void)state;
    LiveServer server = serve((Patience){HOUR_MS, HOUR_MS, HOUR_MS}, "");
    Peer stepper = live_console(&server);
    Peer other = live_console(&server);
    peer_send(&stepper, ".step 1000h\n");
    peer_ask(&other, ".wait 1m");
    kill(server.pid, SIGSTOP);
    uv_sleep(PACER_MOST_LAG_MS + 400);
    kill(server.pid, SIGCONT);
    peer_ask(&other, ".wait 1m");
    assert_lacks(peer_ask(&other, ".server info"), "Fell behind");
    stop(&server, &stepper, &other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_connection_that_does_not_sign_in_is_closed),
        cmocka_unit_test(after_a_wrong_password_no_connection_gets_an_answer_until_the_delay_ends),
        cmocka_unit_test(a_console_that_stays_behind_is_closed_and_an_idle_one_is_not),
        cmocka_unit_test(a_server_that_was_held_up_says_so_and_gives_the_time_up),
        cmocka_unit_test(the_time_that_a_step_takes_is_not_lateness),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
