/* A live console's commands since it connected, as a scenario: the time between them becomes .wait
   lines. */
#pragma once

#include "server/sim/simulation.h"

#include <stdio.h>

typedef struct {
    Text lines;
    size_t saved;  /* How much of `lines` the file has. */
    Millis clock;  /* Where a replay of the lines leaves the world. */
    uint64_t acts; /* Its own share of the simulation's. */
    bool edited;   /* It has changed the database. */
    bool overlong;
    FILE *file;
    Text path;
    int failure; /* The errno of a write. */
} Sitting;

/* A line that a replay must run at `began`, and which takes it to `ended`. */
void sitting_add(Sitting *sitting, const char *line, Millis began, Millis ended);
/* Writes the sitting so far to a new file in the simulation's folder for recordings, and from then
   on each line as it comes. Returns false, with a sentence in `error`, if it cannot. */
bool sitting_start_file(Sitting *sitting, const Simulation *simulation, const char *name,
                        Text *error);
/* Waits out the time since the last line, and closes. Returns 0, or the errno of a failed write. */
int sitting_end_file(Sitting *sitting, const Simulation *simulation);
/* Adds a line, after `lead`, on how to replay it and for each thing that may make that differ. */
void sitting_add_advice(const Sitting *sitting, const Simulation *simulation, const char *lead,
                        Text *out);
void sitting_free(Sitting *sitting, const Simulation *simulation);
