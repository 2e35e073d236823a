#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* The Bandit also casts at random times, in and out of combat. */
#define RESTLESS_YARD                                                                          \
    YARD "INSERT INTO smart_scripts (entryorguid, id, event_type, event_param1, event_param2," \
         " event_param3, event_param4, action_type, action_param1, target_type, comment)"      \
         " VALUES (1, 2, 60, 100, 900, 100, 900, 11, 900, 1, '');"

static LiveServer serve(void)
{
    live_make_world("world.db", RESTLESS_YARD);
    mkdir("kept", 0700);
    return live_serve("world.db",
                      (const char *const[]){"--record-dir", "kept", "--seed", "7", NULL});
}

static void stop(LiveServer *server, Peer *peer)
{
    assert_int_equal(live_stop(server, SIGTERM), 0);
    peer_close(peer);
}

static long time_of(const char *line)
{
    return strtol(line + strlen("{\"t\":"), NULL, 10);
}

/* Appends the JSON lines from `since` on that are records of the world. */
static void add_records(Text *out, const char *lines, long since)
{
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        const char *who = strstr(lines, "\"who\":");
        if (lines[0] == '{' && who && who < end && time_of(lines) >= since)
            text_add_bytes(out, lines, (size_t)(end + 1 - lines));
    }
}

static void a_recording_replays_to_the_same_trace(void **state)
{
    (void)state;
    static const char *const commands[] = {
        ".go creature 10", ".wait 300",   ".record fight", ".gm off",
        ".no such thing",  ".speed 20",   ".damage 100",   ".expect cast within 5s",
        "hello",           ".wait 3s",    ".pause",        ".expect evade within 200",
        ".dice high",      ".step 4s",    ".npc evade",    ".expect home within 1m",
        ".step 1s",        ".record off",
    };
    LiveServer server = serve();
    Peer peer = live_console(&server);
    Text seen = {0};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        text_add(&seen, peer_ask(&peer, commands[i]));
    assert_contains(seen.bytes, "npcsim run DB fight.gm --seed 7 --tick 50");
    assert_lacks(seen.bytes, "may differ");
    stop(&server, &peer);

    long arrived = time_of(seen.bytes) + 1;
    Outcome replay = NPCSIM("", "run", "world.db", "kept/fight.gm", "--seed", "7", "--json");
    Text live = {0};
    Text replayed = {0};
    add_records(&live, seen.bytes, arrived);
    add_records(&replayed, replay.out, arrived);
    assert_int_equal(replay.status, 0);
    assert_contains(live.bytes, "\"melee\":1");
    assert_string_equal(live.bytes, replayed.bytes);
    text_free(&seen);
    text_free(&live);
    text_free(&replayed);
}

static void a_recording_says_what_a_replay_will_lack(void **state)
{
    (void)state;
    LiveServer server = serve();
    Peer peer = live_console(&server);
    Peer other = live_console(&server);
    peer_ask(&peer, ".sql UPDATE creature_template SET name = 'Thief' WHERE entry = 1");
    peer_ask(&peer, ".record first");
    const char *reply = peer_ask(&peer, ".record off");
    assert_contains(reply, "It has edited the database");
    assert_lacks(reply, "may differ");
    peer_ask(&other, ".go creature 10");
    peer_ask(&peer, ".record second");
    assert_contains(peer_ask(&peer, ".record off"), "may differ");
    peer_close(&other);
    stop(&server, &peer);
}

static void record_only_makes_new_files_in_its_folder(void **state)
{
    (void)state;
    static const char *const commands[] = {".record ../out", ".record kept/out", ".record .hidden",
                                           ".record old", ".record link"};
    LiveServer server = serve();
    tables_write_file("kept/old.gm", "mine", 4);
    assert_int_equal(symlink("../out.gm", "kept/link.gm"), 0);
    Peer peer = live_console(&server);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_contains(peer_ask(&peer, commands[i]), "\"ok\":false");
    stop(&server, &peer);
    Text old = {0};
    program_read_file("kept/old.gm", &old);
    assert_string_equal(old.bytes, "mine");
    assert_int_not_equal(access("out.gm", F_OK), 0);
    text_free(&old);
    assert_int_equal(NPCSIM(".record out\n", "run", "world.db", "-").status, 1);
}

static void a_break_pauses_the_world_on_the_row_s_tick_and_ends_a_wait(void **state)
{
    (void)state;
    LiveServer server = serve();
    Peer peer = live_console(&server);
    peer_ask(&peer, ".pause");
    peer_ask(&peer, ".go creature 10");
    assert_contains(peer_ask(&peer, ".break 2"), "row 2 of Bandit [10]");
    const char *stepped = peer_ask(&peer, ".step 1h");
    long fired_at = time_of(stepped);
    assert_contains(stepped, "Break: 'row 2' by Bandit");
    assert_int_equal(time_of(peer_ask(&peer, ".gps")), fired_at);
    peer_ask(&peer, ".resume");
    peer_await(&peer, "Break: ");
    assert_contains(peer_ask(&peer, ".wait 1s"), "The world is paused");
    assert_contains(peer_ask(&peer, ".expect died within 1h"), "Stopped waiting");
    peer_ask(&peer, ".break off");
    assert_lacks(peer_ask(&peer, ".step 5s"), "Break: ");
    stop(&server, &peer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_replays_to_the_same_trace),
        cmocka_unit_test(a_recording_says_what_a_replay_will_lack),
        cmocka_unit_test(record_only_makes_new_files_in_its_folder),
        cmocka_unit_test(a_break_pauses_the_world_on_the_row_s_tick_and_ends_a_wait),
    };
    program_path();
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
