#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <signal.h>
#include <sys/socket.h>

static LiveServer serve_yard(void)
{
    live_make_world("w.db", YARD);
    return live_serve("w.db", NULL);
}

static void both_signals_stop_it_cleanly_and_consoles_are_told(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < 2; i++) {
        LiveServer server = serve_yard();
        Peer peer = live_connect(&server);
        peer_await(&peer, ".go creature 10");
        peer_send(&peer, ".wait 1h\n");
        assert_int_equal(live_stop(&server, signals[i]), 0);
        assert_contains(peer_await_end(&peer), "The server has stopped.");
        peer_close(&peer);
    }
}

static void each_console_is_a_player_who_sees_what_is_near(void **state)
{
    (void)state;
    LiveServer server = serve_yard();
    Peer actor = live_console(&server);
    Peer near = live_console(&server);
    Peer far = live_console(&server);
    peer_ask(&near, ".go xyz 110 100");
    peer_ask(&far, ".go creature 20");
    peer_ask(&actor, ".go creature 10");
    peer_ask(&actor, ".npc set data 1 1");
    assert_contains(peer_ask(&near, ".gps"), "Got it.");
    assert_lacks(peer_ask(&far, ".gps"), "Got it.");
    peer_ask(&far, ".character name Far");
    peer_ask(&actor, ".kick far");
    assert_contains(peer_await_end(&far), "closed your console");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
    peer_close(&actor);
    peer_close(&near);
    peer_close(&far);
}

static void a_paused_world_moves_only_by_steps(void **state)
{
    (void)state;
    LiveServer server = serve_yard();
    Peer peer = live_console(&server);
    long paused_at = strtol(peer_ask(&peer, ".pause") + strlen("{\"t\":"), NULL, 10);
    assert_contains(peer_ask(&peer, ".wait 1s"), "\"ok\":false");
    peer_ask(&peer, ".step");
    peer_ask(&peer, ".step 10m");
    assert_int_equal(strtol(peer_ask(&peer, ".resume") + strlen("{\"t\":"), NULL, 10),
                     paused_at + 600050);
    peer_ask(&peer, ".speed 1000");
    assert_contains(peer_ask(&peer, ".wait 2m"), "The clock is at 12m");
    assert_contains(peer_ask(&peer, ".server info"), "p99");
    peer_ask(&peer, ".server shutdown 0 7 done");
    assert_int_equal(live_stop(&server, 0), 7);
    peer_close(&peer);
}

static void an_interrupt_ends_a_wait_and_drops_the_queue(void **state)
{
    (void)state;
    LiveServer server = serve_yard();
    Peer peer = live_console(&server);
    Peer other = live_console(&server);
    peer_send(&peer, ".gps\n.wait 1h\n.server exit\n");
    peer_await(&peer, "\".gps\"");
    peer_ask(&other, ".wait 100");
    peer_send(&peer, "\x03");
    peer_await(&peer, "Stopped waiting");
    assert_contains(peer_ask(&peer, ".gps"), "\"ok\":true");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
    peer_close(&peer);
    peer_close(&other);
}

static void commands_sent_before_a_half_close_are_all_answered(void **state)
{
    (void)state;
    LiveServer server = serve_yard();
    Peer peer = live_connect(&server);
    peer_send(&peer, ".wait 100\r\n.sql SELECT 6 * 7\r\n.gm off");
    shutdown(peer.descriptor, SHUT_WR);
    const char *all = peer_await_end(&peer);
    assert_contains(all, "\n42\n");
    assert_contains(all, "GM mode is off");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
    peer_close(&peer);
}

static void the_client_takes_piped_commands_and_reports_refusals(void **state)
{
    (void)state;
    LiveServer server = serve_yard();
    Outcome good =
        NPCSIM("# hello\n\n.wait 100\n.lookup creature clerk\n", "console", server.address);
    assert_int_equal(good.status, 0);
    assert_contains(good.out, "\n2  Clerk\n");
    assert_lacks(good.out, "Try:");
    assert_int_equal(NPCSIM(".nonsense\n.gps\n", "console", server.address).status, 1);
    Outcome second = NPCSIM("", "serve", "w.db", "--listen", server.address);
    assert_int_equal(second.status, 2);
    assert_contains(second.err, "address already in use");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_signals_stop_it_cleanly_and_consoles_are_told),
        cmocka_unit_test(each_console_is_a_player_who_sees_what_is_near),
        cmocka_unit_test(a_paused_world_moves_only_by_steps),
        cmocka_unit_test(an_interrupt_ends_a_wait_and_drops_the_queue),
        cmocka_unit_test(commands_sent_before_a_half_close_are_all_answered),
        cmocka_unit_test(the_client_takes_piped_commands_and_reports_refusals),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
