/* A scenario's timeline as one HTML file that needs nothing else. */
#pragma once

#include "server/sim/scenario.h"

/* Plays it as scenario_play() does, and appends the page. `world_name` is for its heading. */
void report_play(const Scenario *scenario, Session *session, RefusalHandler *refused,
                 const char *world_name, Text *page);
