/* One run of a fresh world around one subject, and the timeline that it writes. */
#pragma once

#include "server/sim/session.h"
#include "server/suite/coverage.h"
#include "server/try/subject.h"

/* What all takes share. */
typedef struct {
    Database *db; /* Each take plays on a copy. */
    SimulationOptions options;
    Coverage coverage;
    bool colour;
    Text error;
} Studio;

typedef struct {
    Studio *studio;
    const Subject *subject;
    NumberMap *fired; /* How often each row has been seen, over all of the subject's takes. */
    bool only_news;   /* Show only the rows that earlier takes did not reach. */
    uint32_t new_rows;
    Text out;

    Simulation *simulation;
    Session *session;
    Selection selection; /* Set it before take_begin() if the subject starts as a spawn. */
    uint32_t map;
    Observer observer;
    ARRAY(UnitId) involved; /* The subject's summons, and those that it has dealt with. */
    NumberMap told;         /* How often each line that no row explains has been shown. */
    bool expects_summon;
    bool hides_effects; /* Of a row that was left out, at `hidden_at`. */
    Millis hidden_at;
    Millis last_news;
    const char *heading; /* Printed with the first line under it. */
} Take;

enum { NO_DIFFICULTY = -1, DIFFICULTIES = 4 };

/* Set the first four members. False, with the studio's error, if the world cannot be loaded. */
bool take_begin(Take *take, DiceMode dice, uint64_t seed_offset, int difficulty);
/* `out` stays. */
void take_end(Take *take);

/* NULL while the subject is not in the world. */
Unit *take_unit(const Take *take);
Unit *take_player(const Take *take);
/* Makes what is selected now the subject's unit. */
void take_adopt_selection(Take *take);
bool take_has_fired(const Take *take, const Row *row);
/* The first row that waits for one of the events and has not fired; NULL if there is none. */
const Row *take_missing(const Take *take, const char *events);

/* A GM command, shown with its reason if it is refused. The subject stays selected. */
bool take_command(Take *take, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same, but never shown: for getting into place. It may change the selection. */
bool take_quietly(Take *take, const char *format, ...) PRINTF_LIKE(2, 3);
/* Tells of something that no command does. */
void take_narrate(Take *take, const char *format, ...) PRINTF_LIKE(2, 3);

void take_wait(Take *take, Millis time);
/* Waits for as long as more is likely to come of what has happened, and also for the first timer
   of any of `timers` (events, or "") that has not fired. */
void take_settle(Take *take, const char *timers);
