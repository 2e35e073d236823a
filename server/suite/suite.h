/* Scenarios run as tests. */
#pragma once

#include "server/sim/scenario.h"
#include "server/suite/coverage.h"

typedef struct {
    const char *name;
    uint32_t expectations; /* In one run. */
    uint32_t seeds;        /* That it was run with. */
    uint32_t failed_seeds;
    uint64_t first_failed_seed;
    bool repeats;  /* A second run with that seed failed in the same way. */
    Text failures; /* Of that seed: "FILE:LINE: reason", each with indented lines below it. */
    double seconds;
} TestResult;

typedef struct {
    const char *database;
    SimulationOptions options; /* With the first seed. */
    uint32_t seeds;
    Coverage *coverage; /* May be NULL. */
    /* Called with the first world that is loaded; may be NULL. */
    void (*loaded)(const Content *content);
} Suite;

/* Plays the scenario once for each seed, each time in a new world. False, with the cause, if the
   world cannot be loaded. Free the result's `failures` either way. */
bool suite_run(Suite *suite, const Scenario *scenario, TestResult *result, Text *error);

/* In junit.c: a whole document. */
void junit_add(Text *out, const TestResult *results, uint32_t count);
