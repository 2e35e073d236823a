/* The viewer in Chromium. visits.mjs has what each test does there. */
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/web.h"

#include <signal.h>

static void visit(const char *name, const char *url)
{
    assert_string_equal(web_run_node(web_project_file("tests/server/web/visits.mjs"), name, url),
                        "passed\n");
}

static LiveServer server;

static int start(void **state)
{
    (void)state;
    server = web_serve_demo();
    return 0;
}

static int start_with_password(void **state)
{
    setenv("NPCSIM_PASSWORD", "s\xc3\xa9same", 1);
    start(state);
    return unsetenv("NPCSIM_PASSWORD");
}

static int stop(void **state)
{
    (void)state;
    return live_stop(&server, SIGTERM);
}

static void visit_server(void **state)
{
    visit(*state, server.url);
}

static void a_report_stands_alone_and_keeps_text_as_text(void **state)
{
    (void)state;
    assert_int_equal(NPCSIM("", "init", "r.db", "--demo").status, 0);
    Outcome outcome = NPCSIM(".sql UPDATE creature_template SET name = '<img src=x>&amp;' "
                             "WHERE entry = 9520\n"
                             ".go creature 10\n.gm off\n.damage 20000\n.wait 1s\n.</script>\n",
                             "run", "r.db", "-", "--html", "r.html");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "row 8: evade");
    visit("report", "r.html");
    assert_int_equal(NPCSIM(".gps\n", "run", "r.db", "-", "--html", "no/r.html").status, 2);
    assert_contains(NPCSIM("", "run", "r.db", "-", "--html", "./r.db").err, "left as it is");
}

/* Saves the first JavaScript block after the heading. */
static void save_client(const char *heading, const char *path)
{
    Text page = {0};
    program_read_file(web_project_file("docs/protocol.md"), &page);
    assert_contains(page.bytes, heading);
    const char *code = strstr(strstr(page.bytes, heading), "```js\n") + strlen("```js\n");
    tables_write_file(path, code, (size_t)(strstr(code, "```") - code));
    text_free(&page);
}

static void the_manuals_http_client_works(void **state)
{
    (void)state;
    save_client("## An HTTP client", "client.mjs");
    const char *out = web_run_node("client.mjs", server.url, NULL);
    assert_contains(out, "Grark Lorkrub [10] has 5000 of 25000 health.");
    assert_contains(out, "Grark Lorkrub [10] says: Enough!");
    assert_contains(out, "faction 29\n");
}

static void the_manuals_console_client_works(void **state)
{
    (void)state;
    save_client("## The JSON console", "console.mjs");
    assert_string_equal(web_run_node("console.mjs", strchr(server.address, ':') + 1, NULL),
                        "row 5\nrow 6\nrow 7\nrow 8\n");
}

#define VISIT(name, setup) ((struct CMUnitTest){#name, visit_server, setup, stop, #name})

int main(void)
{
    const struct CMUnitTest tests[] = {
        VISIT(a_blow_lights_up_the_rows_that_answer_it, start),
        VISIT(a_command_typed_right_after_a_pick_is_about_that_creature, start),
        VISIT(markup_in_a_name_stays_text, start),
        VISIT(another_origin_cannot_send_a_command, start),
        VISIT(each_brain_is_drawn_with_its_active_part, start),
        VISIT(a_narrow_window_works_by_keyboard_behind_a_password, start_with_password),
        cmocka_unit_test(a_report_stands_alone_and_keeps_text_as_text),
        cmocka_unit_test_setup_teardown(the_manuals_http_client_works, start, stop),
        cmocka_unit_test_setup_teardown(the_manuals_console_client_works, start, stop),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
