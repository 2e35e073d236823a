/* A world in memory with one player, driven by GM commands on the virtual clock.

       Stage *stage = stage_open("INSERT INTO creature_template ...");
       stage_play(stage, ".go creature 1 | .damage 10 | .wait 1s");
       assert_int_equal(stage_count(stage, "row guid=1 id=0"), 1);
       stage_close(stage);

   A pattern is a record's kind, then any key=value pairs of its JSON. */
#pragma once

#include "server/sim/session.h"

#include <cJSON.h>

typedef struct {
    Simulation *simulation;
    Session *session;
    Text output; /* JSON lines, unless the test changes the session's format. */
    cJSON *found;
} Stage;

/* SQLite statements for a new TrinityCore world. Dice are low, and a tick is 10 ms. */
Stage *stage_open(const char *sql);
/* Takes over the database. */
Stage *stage_open_database(Database *db, SimulationOptions options);
void stage_close(Stage *stage);

/* Commands separated by " | ". Fails the test if one is refused. Returns the last reply. */
const char *stage_play(Stage *stage, const char *commands);
/* Fails the test unless the command is refused. Returns the reply. */
const char *stage_refused(Stage *stage, const char *command);

uint32_t stage_count(Stage *stage, const char *pattern);
/* The nth match, from 0, valid until the next call; NULL if there is none. */
const cJSON *stage_find(Stage *stage, const char *pattern, uint32_t nth);
/* The time of the nth match; -1 if there is none. */
Millis stage_time(Stage *stage, const char *pattern, uint32_t nth);
/* Forgets the output so far. */
void stage_clear(Stage *stage);

/* Fails the test if that spawn is not in the world. */
Unit *stage_creature(Stage *stage, uint32_t guid);
