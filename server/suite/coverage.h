/* Which smart_scripts rows the scenarios made fire. It lists the rows of whatever they selected,
   since the rest of a real world is not under test. Zero it to start. */
#pragma once

#include "ai/base/number_map.h"
#include "ai/world/why.h"
#include "server/sim/session.h"

typedef struct {
    const char *name;
    Why rows; /* With the most telling answer that each has had. */
} CoveredUnit;

typedef struct {
    NumberMap fired;
    NumberMap listed; /* A row's place: 1 + its unit's index, << 32, | its own. */
    ARRAY(CoveredUnit) units;
    ARRAY(Selection) selections; /* Of the present run. */
    uint32_t world_rows;
    Observer observer;
} Coverage;

/* Round each run. The first comes before the simulation starts. */
void coverage_attach(Coverage *coverage, Simulation *simulation);
void coverage_detach(Coverage *coverage, Simulation *simulation);
/* After each command. */
void coverage_note_selection(Coverage *coverage, const Session *session);

/* Whole lines, safe for a terminal. The first gives only the units, and returns the rows fired. */
uint32_t coverage_add_units(Text *out, const Coverage *coverage);
void coverage_add_report(Text *out, const Coverage *coverage);
void coverage_free(Coverage *coverage);
