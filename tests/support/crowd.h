/* The worlds of docs/performance.md: creatures on a grid, each with a line of idle talk, a spell in
   combat, an enrage and a line on aggro. */
#pragma once

#include "db/database.h"

typedef struct Crowd {
    uint32_t creatures;
    uint32_t maps;
    uint32_t wandering_percent;
    uint32_t fighting_percent; /* In pairs, and away from the rest. */
    uint32_t spacing_yards;    /* 0 puts them all in one spot. */
} Crowd;

/* Fills a new TrinityCore world; false, with the cause, if SQLite refuses. */
bool crowd_fill(Database *db, Crowd crowd, Text *error);
