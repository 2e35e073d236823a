/* A file of GM commands, played on the virtual clock. */
#pragma once

#include "server/sim/session.h"

typedef struct {
    uint32_t number;
    const char *command; /* Without its comment; never empty. */
} ScenarioLine;

typedef struct {
    const char *name;
    ARRAY(ScenarioLine) lines;
    Arena arena;
} Scenario;

/* Both fill a zeroed scenario. "-" is standard input; any encoding or line end that import reads
   will do. */
bool scenario_read(Scenario *scenario, const char *path, Text *error);
void scenario_parse(Scenario *scenario, const char *name, const char *text);
void scenario_free(Scenario *scenario);

/* The dice that the world must be made with: those of a leading .dice, else fair ones. */
DiceMode scenario_dice(const Scenario *scenario);

typedef void RefusalHandler(void *context, const Session *session, const char *command);

/* Starts the session's simulation if need be, and runs every line, or up to a .quit or a shutdown.
   `refused` may be NULL; it finds the place and the reason in the session. */
void scenario_play(const Scenario *scenario, Session *session, RefusalHandler *refused,
                   void *context);

/* The same in pieces. The second returns false, and runs nothing, once the scenario is over. */
void scenario_begin(const Scenario *scenario, Session *session);
bool scenario_play_line(const Scenario *scenario, uint32_t index, Session *session,
                        RefusalHandler *refused, void *context);
