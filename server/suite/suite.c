#include "server/suite/suite.h"

#include "server/watch/watch.h"

#include <uv.h>

static void add_failure(void *context, const Session *session, const char *command)
{
    Text *failures = context;
    text_printf(failures, "%s: %s\n", text_string(&session->where), command);
    for (const char *line = text_string(&session->last_reply); *line;) {
        size_t length = strcspn(line, "\n");
        text_printf(failures, "  %.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
}

static void play(const Scenario *scenario, Session *session, Coverage *coverage, Text *failures)
{
    if (coverage)
        coverage_attach(coverage, session->simulation);
    scenario_begin(scenario, session);
    for (uint32_t i = 0; scenario_play_line(scenario, i, session, add_failure, failures); i++) {
        if (coverage)
            coverage_note_selection(coverage, session);
    }
    if (coverage)
        coverage_detach(coverage, session->simulation);
}

static bool run_once(Suite *suite, const Scenario *scenario, uint64_t seed, TestResult *result,
                     Text *error)
{
    SimulationOptions options = suite->options;
    options.seed = seed;
    options.dice = scenario_dice(scenario);
    Simulation *simulation =
        simulation_open(store_open_private(suite->database, error), options, error);
    if (!simulation)
        return false;
    if (suite->loaded)
        suite->loaded(simulation->content);
    suite->loaded = NULL;
    Session *session = session_open(simulation, (Sink){0}, FORMAT_NONE);
    session->sees_all = true;
    play(scenario, session, suite->coverage, &result->failures);
    result->expectations = watch_of(session)->expectations;
    simulation_close(simulation);
    return true;
}

static bool run_seed(Suite *suite, const Scenario *scenario, uint64_t seed, TestResult *result,
                     Text *error)
{
    TestResult run = {0};
    bool loaded = run_once(suite, scenario, seed, &run, error);
    result->expectations = run.expectations;
    if (run.failures.length > 0 && result->failed_seeds++ == 0) {
        result->first_failed_seed = seed;
        text_add(&result->failures, run.failures.bytes);
        text_truncate(&run.failures, 0);
        result->repeats = suite->seeds > 1 && run_once(suite, scenario, seed, &run, error) &&
                          strcmp(text_string(&run.failures), result->failures.bytes) == 0;
    }
    text_free(&run.failures);
    return loaded;
}

bool suite_run(Suite *suite, const Scenario *scenario, TestResult *result, Text *error)
{
    uint64_t began = uv_hrtime();
    *result = (TestResult){.name = scenario->name, .seeds = suite->seeds};
    for (uint32_t i = 0; i < suite->seeds; i++) {
        if (!run_seed(suite, scenario, suite->options.seed + i, result, error))
            return false;
    }
    result->seconds = (double)(uv_hrtime() - began) / 1e9;
    return true;
}
