#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/web.h"

#include <cjson/cJSON.h>
#include <signal.h>
#include <stdio.h>

static LiveServer server;
static char token[33];

static const char *in_session(const char *request)
{
    static char whole[200];
    snprintf(whole, sizeof whole, "%s%csession=%s", request, strchr(request, '?') ? '&' : '?',
             token);
    return whole;
}

static const char *ask(const char *request)
{
    return web_ask(&server, in_session(request), "", "");
}

static const char *run(const char *command)
{
    return web_ask(&server, in_session("POST /api/v1/command"), "", command);
}

static void open_session(const char *headers)
{
    const char *answer = web_ask(&server, "POST /api/v1/sessions", headers, "");
    assert_status(answer, 201);
    snprintf(token, sizeof token, "%s",
             strstr(answer, "\"session\":\"") + strlen("\"session\":\""));
}

static Peer follow(const char *request)
{
    Peer stream = web_send(&server, request, "", "");
    assert_contains(peer_await(&stream, ": following"), "text/event-stream");
    return stream;
}

static int start(void **state)
{
    (void)state;
    server = web_serve_demo();
    open_session("");
    return 0;
}

static int stop(void **state)
{
    (void)state;
    return live_stop(&server, SIGTERM);
}

static void a_session_keeps_its_player_and_selection(void **state)
{
    (void)state;
    assert_contains(run(".go creature 10\n"), "\"ok\":true,\"command\":\".go creature 10\"");
    assert_contains(ask("GET /api/v1/session"), "\"selection\":{\"id\":\"creature-10\"");
    assert_contains(web_ask(&server, "POST /api/v1/command", "", ".npc info"), "\"ok\":false");
    assert_contains(run(".json off"), "\"ok\":true");
    assert_contains(run(".npc info"), "\"text\":\"Grark Lorkrub: guid 10");
    assert_contains(ask("GET /metrics"), "\nnpcsim_sessions 1\n");
    assert_status(ask("POST /api/v1/session/close"), 204);
    assert_status(run(".gps"), 410);
}

static void every_route_that_reads_gives_json(void **state)
{
    (void)state;
    static const char *const routes[][2] = {
        {"world", "\"box\":["},
        {"commands", "{\"name\":\"go creature\",\"usage\":\".go creature GUID\""},
        {"search?q=%E5%B9%BC%E7%8B%BC", "\"name\":\"Young Wolf\""},
        {"search?q=10", "{\"units\":[{\"id\":\"creature-10\""},
        {"units?map=0&limit=3", "\"total\":"},
        {"units/creature-10", "\"reason\":\"not reached\",\"why\":\"it follows row 1\"}"},
        {"units/creature-90001", "\"outline\":{\"nests\":true,\"name\":\"miner\""},
        {"units/creature-90005", "\"kind\":\"goal\""},
        {"units/creature-10/findings", "{\"findings\":[]}"},
        {"paths/waypoint_data/90003", "{\"nodes\":[{\"point\":"},
    };
    for (size_t i = 0; i < sizeof routes / sizeof routes[0]; i++) {
        char request[100];
        snprintf(request, sizeof request, "GET /api/v1/%s", routes[i][0]);
        const char *answer = ask(request);
        assert_contains(answer, routes[i][1]);
        assert_lacks(answer, "\"fired_at\":-");
        cJSON *json = cJSON_ParseWithOpts(strstr(answer, "\r\n\r\n"), NULL, true);
        assert_non_null(json);
        cJSON_Delete(json);
    }
}

static void only_what_is_in_the_box_is_sent(void **state)
{
    (void)state;
    const char *answer = ask("GET /api/v1/units?map=0&box=1010,1010,990,990");
    assert_contains(answer, "\"total\":1,\"units\":[{\"id\":\"creature-10\"");
    assert_contains(ask("GET /api/v1/units?map=9&box=990,990,1010,1010"), "\"units\":[]");
}

static void findings_follow_an_edit(void **state)
{
    (void)state;
    run(".sql UPDATE smart_scripts SET link = 77 WHERE entryorguid = 9520 AND id = 8");
    assert_contains(ask("GET /api/v1/units/creature-10/findings"), "\"entry\":9520");
    assert_contains(ask("GET /api/v1/units/creature-1/findings"), "{\"findings\":[]}");
    assert_contains(ask("GET /metrics"), "\nnpcsim_reloads_total 1\n");
}

static void a_summon_has_an_id_and_can_be_selected_by_its_place(void **state)
{
    (void)state;
    static const char *const commands[] = {
        ".pause",        ".go xyz 50 50",      ".npc add temp 9520",
        ".go xyz 90 90", ".npc add temp 9520", ".select entry 9520 51 51"};
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++)
        assert_contains(run(commands[i]), "\"ok\":true");
    const char *id = strstr(ask("GET /api/v1/session"), "summon-0-");
    assert_non_null(id);
    char request[100];
    snprintf(request, sizeof request, "GET /api/v1/units/%.*s", (int)strcspn(id, "\""), id);
    assert_contains(ask(request), "\"x\":50.00,\"y\":50.00");
}

static void a_stream_has_its_kinds_and_a_session_has_its_view(void **state)
{
    (void)state;
    Peer speech = follow("GET /api/v1/events?kinds=say,died");
    Peer own = follow(in_session("GET /api/v1/events"));
    Peer actor = live_console(&server);
    peer_ask(&actor, ".go creature 10");
    peer_ask(&actor, "unseen");
    assert_status(ask("POST /api/v1/session/view?map=0&box=900,900,1100,1100"), 204);
    peer_ask(&actor, ".die");
    peer_ask(&actor, ".pause");
    assert_lacks(peer_await(&own, "\"words\":\"Grark Lorkrub [10] dies"), "unseen");
    peer_await(&own, "\"kind\":\"clock\"");
    assert_lacks(peer_await(&speech, "\"unit\":\"creature-10\""), "unseen");
    run(".quit");
    peer_await_end(&own);
    peer_close(&own);
    peer_close(&speech);
    peer_close(&actor);
}

static void a_slow_reader_loses_events_and_is_told(void **state)
{
    (void)state;
    Peer slow = follow("GET /api/v1/events?kinds=chat");
    Peer gone = follow(in_session("GET /api/v1/events"));
    peer_close(&gone);
    /* Each control takes six bytes, so this is more than the sockets' buffers can hold. */
    char chatter[16000] = "x";
    memset(chatter + 1, 1, sizeof chatter - 2);
    for (int i = 0; i < 100; i++)
        assert_contains(run(chatter), "\"ok\":true");
    peer_await(&slow, "events were skipped");
    peer_close(&slow);
}

static void an_interrupt_ends_a_wait(void **state)
{
    (void)state;
    Peer waiter = web_send(&server, in_session("POST /api/v1/command"), "", ".wait 1h");
    while (!strstr(ask("GET /metrics"), "npcsim_http_commands_total 1\n"))
        continue;
    assert_status(ask("POST /api/v1/session/interrupt"), 204);
    assert_contains(peer_await_end(&waiter), "Stopped waiting");
    peer_close(&waiter);
}

static void stopping_answers_what_is_open(void **state)
{
    (void)state;
    Peer stream = follow(in_session("GET /api/v1/events"));
    Peer waiter = web_send(&server, in_session("POST /api/v1/command"), "", ".wait 1h");
    while (!strstr(ask("GET /metrics"), "npcsim_http_commands_total 1\n"))
        continue;
    assert_contains(web_ask(&server, "POST /api/v1/command", "", ".server exit"), "\"ok\":true");
    assert_status(peer_await_end(&waiter), 410);
    assert_contains(peer_await_end(&stream), "The server has stopped.");
    peer_close(&waiter);
    peer_close(&stream);
    assert_int_equal(live_stop(&server, 0), 0);
}

static void a_bad_request_is_told_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"GET /nothing", "There is no route /nothing."},
        {"GET /page/..", "The page has no file"},
        {"GET /api/v1/command", "Allow: POST"},
        {"POST /api/v1/command", "The body should be one line"},
        {"GET /api/v1/units?box=1,2,3", "box should be X0,Y0,X1,Y1"},
        {"GET /api/v1/units?box=nan,2,3,4", "box should be X0,Y0,X1,Y1"},
        {"GET /api/v1/units?map=-1", "map should be a whole number"},
        {"GET /api/v1/units/summon-0-4000000000-1", "No unit"},
        {"GET /api/v1/units/creature-%ff", "No unit 'creature-\xef\xbf\xbd'"},
        {"GET /api/v1/paths/creature/1", "creature has no path 1."},
        {"GET /api/v1/events?kinds=say,sa", "No record is of the kind 'sa'."},
        {"GET /api/v1/search", "q should have"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_contains(ask(cases[i][0]), cases[i][1]);
    assert_status(run(".pause\n.gps"), 400);
    char line[20000] = ".pause #";
    memset(line + strlen(line), 'x', sizeof line - strlen(line) - 1);
    assert_status(run(line), 413);
    assert_contains(ask("GET /api/v1/world"), "\"paused\":false");
}

static void other_hosts_and_origins_are_refused(void **state)
{
    (void)state;
    static const char *const refused[] = {
        "Host: other.test\r\n",
        "Host: localhost.other.test\r\nOrigin: http://localhost.other.test\r\n",
        "Origin: http://other.test\r\n",
        "Origin: http://localhost:81\r\n",
        "Origin: null\r\n",
        "Sec-Fetch-Site: same-site\r\n",
    };
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        assert_status(web_ask(&server, "POST /api/v1/command", refused[i], ".pause"), 403);
        assert_status(web_ask(&server, "GET /api/v1/world", refused[i], ""), 403);
    }
    const char *own = "Host: sim.test\r\nOrigin: https://sim.test\r\n";
    assert_contains(web_ask(&server, "GET /api/v1/world", own, ""), "\"paused\":false");
    assert_status(web_ask(&server, "GET /healthz", "Host: [::1]:9\r\n", ""), 200);
    assert_contains(web_ask(&server, "GET /", "Sec-Fetch-Site: cross-site\r\n", ""),
                    "Content-Security-Policy: default-src 'none'; script-src 'self';");
}

static void the_password_guards_all_but_the_page_and_health(void **state)
{
    (void)state;
    const char *right = "Authorization: Bearer sesame\r\n";
    setenv("NPCSIM_PASSWORD", "sesame", 1);
    server = web_serve_demo();
    unsetenv("NPCSIM_PASSWORD");
    assert_status(web_ask(&server, "GET /", "", ""), 200);
    assert_contains(web_ask(&server, "GET /healthz", "", ""), "\r\n\r\nok\n");
    assert_status(web_ask(&server, "GET /metrics", "", ""), 401);
    assert_status(web_ask(&server, "GET /api/v1/events", "", ""), 401);
    assert_status(web_ask(&server, "POST /api/v1/sessions", "", ""), 401);
    assert_status(web_ask(&server, "GET /api/v1/world?session=", "", ""), 410);
    open_session(right);
    assert_contains(
        web_ask(&server, "POST /api/v1/command", "Authorization: Bearer no\r\n", ".pause"),
        "Wrong password.");
    assert_contains(ask("GET /api/v1/world"), "\"paused\":false");
}

static void sessions_count_as_consoles(void **state)
{
    (void)state;
    for (int i = 1; i < 256; i++)
        open_session("");
    assert_status(web_ask(&server, "POST /api/v1/sessions", "", ""), 503);
    assert_contains(run(".gps"), "\"ok\":true");
}

static void http_needs_a_free_port_and_beyond_loopback_a_password(void **state)
{
    (void)state;
    Outcome taken = NPCSIM("", "serve", "w.db", "--listen", ":0", "--http", server.address);
    assert_int_equal(taken.status, 2);
    assert_contains(taken.err, "cannot serve HTTP on 127.0.0.1:");
    Outcome open = NPCSIM("", "serve", "w.db", "--listen", ":0", "--http", "0.0.0.0:0");
    assert_int_equal(open.status, 2);
    assert_contains(open.err, "needs a password");
}

#define LIVE_TEST(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LIVE_TEST(a_session_keeps_its_player_and_selection),
        LIVE_TEST(every_route_that_reads_gives_json),
        LIVE_TEST(only_what_is_in_the_box_is_sent),
        LIVE_TEST(findings_follow_an_edit),
        LIVE_TEST(a_summon_has_an_id_and_can_be_selected_by_its_place),
        LIVE_TEST(a_stream_has_its_kinds_and_a_session_has_its_view),
        LIVE_TEST(a_slow_reader_loses_events_and_is_told),
        LIVE_TEST(an_interrupt_ends_a_wait),
        cmocka_unit_test_setup(stopping_answers_what_is_open, start),
        LIVE_TEST(a_bad_request_is_told_why),
        LIVE_TEST(other_hosts_and_origins_are_refused),
        cmocka_unit_test_teardown(the_password_guards_all_but_the_page_and_health, stop),
        LIVE_TEST(sessions_count_as_consoles),
        LIVE_TEST(http_needs_a_free_port_and_beyond_loopback_a_password),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
