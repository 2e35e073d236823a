#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    LiveServer server;
    Peer console;
} Live;

static Live start(void)
{
    Live live = {.server = live_serve("w.db", NULL)};
    live.console = live_console(&live.server);
    peer_ask(&live.console, ".go creature 10");
    return live;
}

static Live start_yard(void)
{
    live_make_world("w.db", YARD);
    return start();
}

static void expect_answer(Live *live, const char *line)
{
    assert_contains(peer_ask(&live->console, ".npc set data 1 1"), line);
}

static void stop(Live *live)
{
    assert_int_equal(live_stop(&live->server, SIGTERM), 0);
    peer_close(&live->console);
}

static void an_outside_edit_reaches_a_living_creature_unasked(void **state)
{
    (void)state;
    Live live = start_yard();
    peer_ask(&live.console, ".pause");
    peer_ask(&live.console, ".damage 123");
    live_edit("w.db", "UPDATE smart_scripts SET action_param1 = 1; UPDATE smart_scripts SET "
                      "action_type = 9999 WHERE id = 1");
    peer_await(&live.console,
               "Reloaded smart_scripts: 1 given a new brain.\\nerror: smart_scripts");
    expect_answer(&live, "Halt!");
    assert_contains(peer_ask(&live.console, ".npc info"), "health 877 of 1000");
    stop(&live);
}

static void a_locked_database_refuses_edits_while_the_world_runs(void **state)
{
    (void)state;
    Text error = {0};
    Live live = start_yard();
    Peer editor = live_console(&live.server);
    Database *other = database_open("w.db", &error);
    assert_true(database_execute(other, "BEGIN IMMEDIATE; UPDATE creature_text SET Text = 'Later.'",
                                 &error));
    peer_send(&editor, ".npc add 1\n");
    peer_ask(&live.console, ".wait 500");
    expect_answer(&live, "Got it.");
    peer_await(&editor, "Nothing was changed: database is locked");
    assert_true(database_execute(other, "COMMIT", &error));
    peer_await(&live.console, "Reloaded creature_text");
    expect_answer(&live, "Later.");
    database_close(other);
    peer_close(&editor);
    stop(&live);
}

static void a_deleted_database_is_reported_and_its_replacement_loaded(void **state)
{
    (void)state;
    Live live = start_yard();
    peer_ask(&live.console, ".sql UPDATE creature_text SET Text = 'Old.'");
    unlink("w.db");
    peer_await(&live.console, "Cannot reload: w.db");
    expect_answer(&live, "Old.");
    assert_contains(peer_ask(&live.console, ".npc add 1"), "\"ok\":false");
    live_make_world("new.db", YARD "UPDATE creature_text SET Text = 'New.'");
    assert_int_equal(rename("new.db", "w.db"), 0);
    peer_await(&live.console, "can be read again");
    expect_answer(&live, "New.");
    stop(&live);
}

static void a_file_overwritten_with_rubbish_is_reported_and_a_good_copy_loaded(void **state)
{
    (void)state;
    Text good = {0};
    live_make_world("new.db", YARD "UPDATE creature_text SET Text = 'New.'");
    program_read_file("new.db", &good);
    Live live = start_yard();
    tables_write_file("w.db", good.bytes, 5000);
    peer_await(&live.console, "Cannot reload:");
    expect_answer(&live, "Got it.");
    tables_write_file("w.db", good.bytes, good.length);
    peer_await(&live.console, "Reloaded creature_text");
    expect_answer(&live, "New.");
    text_free(&good);
    stop(&live);
}

#define BULK(rows)                                                                          \
    ".sql WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n LIMIT " rows ")" \
    " INSERT INTO creature (guid, id) SELECT i, 2 FROM n"

static void an_edit_that_finds_no_room_on_disk_is_refused(void **state)
{
    (void)state;
    struct rlimit before;
    live_make_world("w.db", YARD);
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)64 * 1024, before.rlim_max});
    Live live = start();
    setrlimit(RLIMIT_FSIZE, &before);
    assert_contains(peer_ask(&live.console, BULK("20000")), "Nothing was changed: disk");
    assert_contains(peer_ask(&live.console, ".sql SELECT count(*) FROM creature"), "\\n2\\n");
    expect_answer(&live, "Got it.");
    stop(&live);
}

static void a_kill_during_an_edit_keeps_what_was_committed_and_no_more(void **state)
{
    (void)state;
    Text error = {0};
    Live live = start_yard();
    Peer editor = live_console(&live.server);
    peer_ask(&editor, ".npc add 1");
    peer_ask(&editor, ".sql DELETE FROM creature WHERE guid = 20");
    peer_send(&editor, BULK("-1") "\n");
    /* The kill comes once unfinished pages are on the disk, or else the statement has timed out. */
    struct stat log = {0};
    for (int i = 0; i < 200 && log.st_size < 1000000; i++) {
        peer_ask(&live.console, ".wait 50");
        assert_int_equal(stat("w.db-wal", &log), 0);
    }
    assert_int_equal(live_stop(&live.server, SIGKILL), 128 + SIGKILL);
    Database *db = database_open("w.db", &error);
    assert_rows(db, "SELECT guid FROM creature ORDER BY guid", "10;21");
    assert_rows(db, "PRAGMA integrity_check", "ok");
    database_close(db);
    peer_close(&editor);
    peer_close(&live.console);
}

#define ENDLESS "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "

static void an_endless_view_or_trigger_is_reported_and_can_be_removed(void **state)
{
    (void)state;
    live_make_world("w.db", YARD "CREATE TRIGGER spin AFTER INSERT ON creature BEGIN " ENDLESS
                                 "SELECT count(*) FROM n; END");
    Live live = start();
    assert_contains(peer_ask(&live.console, ".npc add 1"), "does not come to an end");
    assert_contains(peer_ask(&live.console, ".sql ALTER TABLE creature_text RENAME TO kept; "
                                            "CREATE VIEW creature_text AS " ENDLESS
                                            "SELECT kept.* FROM n CROSS JOIN kept"),
                    "cannot read creature_text: a view or a trigger does not come to an end");
    expect_answer(&live, "Got it.");
    assert_contains(peer_ask(&live.console, ".sql DROP VIEW creature_text; "
                                            "ALTER TABLE kept RENAME TO creature_text"),
                    "can be read again");
    stop(&live);
}

static void server_info_counts_the_reloads_that_held_the_loop(void **state)
{
    (void)state;
    Live live = start_yard();
    peer_ask(&live.console, ".sql SELECT 1");
    assert_lacks(peer_ask(&live.console, ".server info"), "Reloads");
    peer_ask(&live.console, ".sql UPDATE creature_text SET Text = 'New.'");
    assert_contains(peer_ask(&live.console, ".server info"), "Reloads: 1; the last held the loop");
    stop(&live);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outside_edit_reaches_a_living_creature_unasked),
        cmocka_unit_test(a_locked_database_refuses_edits_while_the_world_runs),
        cmocka_unit_test(a_deleted_database_is_reported_and_its_replacement_loaded),
        cmocka_unit_test(a_file_overwritten_with_rubbish_is_reported_and_a_good_copy_loaded),
        cmocka_unit_test(an_edit_that_finds_no_room_on_disk_is_refused),
        cmocka_unit_test(a_kill_during_an_edit_keeps_what_was_committed_and_no_more),
        cmocka_unit_test(an_endless_view_or_trigger_is_reported_and_can_be_removed),
        cmocka_unit_test(server_info_counts_the_reloads_that_held_the_loop),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
