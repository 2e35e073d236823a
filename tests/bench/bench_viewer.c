/* The viewer with 5,000 wandering creatures in view, in Chromium without a GPU. */
#include "tests/support/tables.h"
#include "tests/support/web.h"

#include <signal.h>
#include <stdio.h>

static const char crowd[] =
    "INSERT INTO creature_template (entry, name, faction) "
    "VALUES (1, 'Villager', 35), (2, 'Boar', 7), (3, 'Bandit', 14);"
    "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000) "
    "INSERT INTO creature (guid, id, map, position_x, position_y, MovementType, wander_distance) "
    "SELECT i, 1 + i % 3, 0, i / 100 * 12, i % 100 * 12, 1, 10 FROM n";

int main(void)
{
    enum { LEAST_FRAMES_A_SECOND = 30 };
    void *folder = NULL;
    tables_enter_folder(&folder);
    live_make_world("w.db", crowd);
    LiveServer server = live_serve_http("w.db");
    char *rest = NULL;
    double rate =
        strtod(web_run_node(web_project_file("tests/bench/viewer.mjs"), server.url, NULL), &rest);
    printf("viewer, 5,000 creatures in view: %.0f frames a second (target %d)%s", rate,
           LEAST_FRAMES_A_SECOND, rest);
    live_stop(&server, SIGTERM);
    tables_leave_folder(&folder);
    return rate < LEAST_FRAMES_A_SECOND;
}
