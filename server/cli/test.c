#include "ai/base/alloc.h"
#include "server/cli/paths.h"
#include "server/cli/world.h"
#include "server/suite/suite.h"
#include "server/text/file.h"
#include "server/text/words.h"

#include <inttypes.h>

enum { MOST_SEEDS = 1000000 };

static const FileKind junit_file = {"an XML report", "<?xml"};

typedef ARRAY(Scenario) Scenarios;

/* A scenario without commands cannot fail, so it must not count as a test that passed. */
static bool read_scenario(Scenario *scenario, const char *path, Text *error)
{
    if (!scenario_read(scenario, path, error))
        return false;
    if (scenario->lines.count == 0)
        text_printf(error, "%s: the scenario has no commands", scenario->name);
    return scenario->lines.count > 0;
}

/* All are read first, so that a mistyped name costs no time. */
static bool read_scenarios(const CliCall *call, Scenarios *scenarios)
{
    static const char *const suffixes[] = {".gm", NULL};
    Paths paths = {0};
    Text error = {0};
    bool ok = true;
    for (uint32_t i = 1; ok && i < call->args.count; i++)
        ok = paths_add(&paths, call->args.items[i], suffixes);
    for (uint32_t i = 0; ok && i < paths.count; i++) {
        ARRAY_PUSH(*scenarios, (Scenario){0});
        ok = read_scenario(&scenarios->items[i], paths.items[i], &error);
    }
    if (error.length > 0)
        cli_error("%s", error.bytes);
    text_free(&error);
    paths_free(&paths);
    return ok;
}

static void add_seed_advice(Text *out, const TestResult *result)
{
    text_printf(out, "It failed with %u of %u seeds. ", result->failed_seeds, result->seeds);
    text_printf(out,
                result->repeats
                    ? "The first failure repeats: use --seed %" PRIu64 " in place of --seeds.\n"
                    : "A second run with seed %" PRIu64 " went differently, so something "
                      "outside the simulation, such as a compiled script, has a say.\n",
                result->first_failed_seed);
}

static void print_result(const TestResult *result)
{
    bool colour = style_suits(stdout);
    bool failed = result->failed_seeds > 0;
    Text plain = {0};
    Text out = {0};
    text_printf(&plain, "%s (%u expectation%s", result->name, result->expectations,
                plural(result->expectations));
    if (result->seeds > 1)
        text_printf(&plain, ", %u seeds", result->seeds);
    text_printf(&plain, ")\n%s", text_string(&result->failures));
    if (failed && result->seeds > 1)
        add_seed_advice(&plain, result);
    style_add(&out, colour, failed ? STYLE_DANGER : STYLE_GOOD, failed ? "FAIL " : "ok   ");
    style_add_lines(&out, false, STYLE_PLAIN, plain.bytes);
    fputs(out.bytes, stdout);
    fflush(stdout);
    text_free(&plain);
    text_free(&out);
}

static bool write_junit(const CliCall *call, const TestResult *results, uint32_t count)
{
    Text xml = {0};
    junit_add(&xml, results, count);
    bool ok = cli_write(call, "junit", junit_file, xml.bytes);
    text_free(&xml);
    return ok;
}

static ExitStatus sum_up(const CliCall *call, const Suite *suite, const TestResult *results,
                         uint32_t count)
{
    uint32_t failed = 0;
    for (uint32_t i = 0; i < count; i++)
        failed += results[i].failed_seeds > 0;
    Text report = {0};
    if (suite->coverage)
        coverage_add_report(&report, suite->coverage);
    printf("%s%u passed, %u failed\n", text_string(&report), count - failed, failed);
    text_free(&report);
    if (cli_flag(call, "junit") && !write_junit(call, results, count))
        return STATUS_ERROR;
    return failed ? STATUS_FAILED : STATUS_OK;
}

static ExitStatus run_all(const CliCall *call, Suite *suite, const Scenarios *scenarios)
{
    TestResult *results = alloc_zeroed(scenarios->count, sizeof *results);
    Text error = {0};
    uint32_t done = 0;
    for (; done < scenarios->count; done++) {
        if (!suite_run(suite, &scenarios->items[done], &results[done], &error))
            break;
        print_result(&results[done]);
    }
    ExitStatus status = done == scenarios->count ? sum_up(call, suite, results, done)
                                                 : cli_error("%s", text_string(&error));
    for (uint32_t i = 0; i < scenarios->count; i++)
        text_free(&results[i].failures);
    free(results);
    text_free(&error);
    return status;
}

static ExitStatus test(const CliCall *call)
{
    Coverage coverage = {0};
    Suite suite = {.database = call->args.items[0],
                   .coverage = cli_flag(call, "coverage") ? &coverage : NULL,
                   .loaded = cli_report_problems};
    uint64_t seeds = 1;
    if (!cli_simulation_options(call, &suite.options) ||
        !cli_number(call, "seeds", 1, MOST_SEEDS, &seeds))
        return STATUS_ERROR;
    if (!cli_may_write(call, "junit", junit_file))
        return STATUS_ERROR;
    suite.seeds = (uint32_t)seeds;
    Scenarios scenarios = {0};
    ExitStatus status =
        read_scenarios(call, &scenarios) ? run_all(call, &suite, &scenarios) : STATUS_ERROR;
    ARRAY_EACH (scenario, scenarios)
        scenario_free(scenario);
    ARRAY_FREE(scenarios);
    coverage_free(&coverage);
    return status;
}

const CliCommand cli_test = {
    .name = "test",
    .usage = "DB SCENARIO...",
    .summary = "Run scenarios as tests, and say why an .expect failed.",
    .details = "A SCENARIO may be a folder, whose .gm files all run. Each gets a new world.\n"
               "The exit status is 1 if an .expect failed or a command was refused.",
    .example = "test world.db scenarios --junit report.xml --seeds 20",
    .min_args = 2,
    .max_args = CLI_ANY_NUMBER,
    .options = {{"junit", "FILE", "write the results as JUnit XML"},
                {"coverage", NULL, "list the selected creatures' rows that never fired"},
                {"seeds", "N", "run each scenario with N seeds, from --seed up"}},
    .simulates = true,
    .run = test,
};
