/* A world served for 24 virtual hours, with an edit and a reload every virtual minute, must not
   grow. It is a copy of REAL_WORLD from the environment, or else the demo world. */
#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <signal.h>
#include <stdio.h>

enum { HOURS = 24, HOURS_COMPARED = 6, LIFE_S = 7200 };
/* The allocator keeps a varying amount of what is freed. */
static const double MOST_GROWTH = 1.05;

static const char edit[] =
    ".sql UPDATE smart_scripts SET event_chance = iif(event_chance = 99, 100, 99) "
    "WHERE source_type = 0 AND id = 0 AND entryorguid = (SELECT min(entryorguid) FROM "
    "smart_scripts "
    "WHERE source_type = 0 AND id = 0 AND entryorguid IN (SELECT id FROM creature))";

static void enter_folder_with_world(void **folder)
{
    const char *real = getenv("REAL_WORLD");
    Text error = {0};
    Database *db = real ? database_open(real, &error) : NULL;
    if (real && !db) {
        fprintf(stderr, "bench_soak: %s\n", text_string(&error));
        exit(2);
    }
    tables_enter_folder(folder);
    if (db)
        tables_execute(db, "VACUUM INTO 'w.db'");
    else
        assert_int_equal(NPCSIM("", "init", "w.db", "--demo").status, 0);
    database_close(db);
}

static double resident_mb(const LiveServer *server)
{
    char pid[16];
    snprintf(pid, sizeof pid, "%d", (int)server->pid);
    Outcome ps = program_run("", (const char *const[]){"ps", "-o", "rss=", "-p", pid, NULL});
    double kilobytes = strtod(ps.out, NULL);
    assert_true(kilobytes > 0);
    return kilobytes * 1024 / 1e6;
}

/* Gives the hour's mean memory. Each hour has its own console, since a console's commands are kept
   for .record, up to 4 MB, until it leaves. */
static double serve_an_hour(const LiveServer *server)
{
    Peer console = live_console(server);
    peer_ask(&console, ".pause");
    double mean_mb = 0;
    for (int minute = 0; minute < 60; minute++) {
        assert_contains(peer_ask(&console, edit), "Reloaded smart_scripts");
        assert_contains(peer_ask(&console, ".step 1m"), "\"ok\":true");
        mean_mb += resident_mb(server) / 60;
    }
    peer_close(&console);
    return mean_mb;
}

static double mean_of(const double *hours)
{
    double sum = 0;
    for (int i = 0; i < HOURS_COMPARED; i++)
        sum += hours[i];
    return sum / HOURS_COMPARED;
}

/* The server's log is a pipe, which would fill. */
static void drain_log(LiveServer *server)
{
    for (int minute = 0; minute < 60; minute++)
        peer_await(&server->log, "Reloaded");
}

int main(void)
{
    void *folder = NULL;
    enter_folder_with_world(&folder);
    program_life_s = LIFE_S;
    LiveServer server = live_serve("w.db", NULL);
    double hours[HOURS];
    printf("served with a reload a minute, MB in each hour:");
    for (int hour = 0; hour < HOURS; hour++) {
        hours[hour] = serve_an_hour(&server);
        drain_log(&server);
        printf(" %.1f", hours[hour]);
        fflush(stdout);
    }
    /* The first hour is left out: it fills the caches. */
    double growth = mean_of(hours + HOURS - HOURS_COMPARED) / mean_of(hours + 1);
    printf(
        "\n  the last %d hours against the %d after the first: %.3f times (target: at most %g)%s\n",
        HOURS_COMPARED, HOURS_COMPARED, growth, MOST_GROWTH,
        growth > MOST_GROWTH ? "  MISSED" : "");
    int status = live_stop(&server, SIGTERM);
    tables_leave_folder(&folder);
    return status != 0 || growth > MOST_GROWTH;
}
