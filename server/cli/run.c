#include "server/cli/world.h"
#include "server/sim/scenario.h"
#include "server/text/file.h"
#include "server/view/report.h"

#include <unistd.h>

static const FileKind page_file = {"an HTML page", "<!doctype html>"};

static void report_refusal(void *context, const Session *session, const char *command)
{
    (void)context;
    const char *reason = text_string(&session->last_reply);
    bool already_seen = session->format == FORMAT_TEXT && isatty(STDOUT_FILENO);
    bool is_failed_expectation = strncmp(reason, "Expected '", strlen("Expected '")) == 0;
    if (!already_seen && is_failed_expectation)
        cli_note("%s: %.*s", session->where.bytes, (int)strcspn(reason, "\n"), reason);
    else if (!already_seen)
        cli_note("%s: refused '%s': %.*s", session->where.bytes, command,
                 (int)strcspn(reason, "\n"), reason);
}

static bool play_into_page(const CliCall *call, const Scenario *scenario, Session *session)
{
    Text page = {0};
    report_play(scenario, session, report_refusal, call->args.items[0], &page);
    bool written = cli_write(call, "html", page_file, page.bytes);
    text_free(&page);
    return written;
}

static ExitStatus play(const CliCall *call, const Scenario *scenario, Simulation *simulation)
{
    Format format = cli_flag(call, "json") ? FORMAT_JSON : FORMAT_TEXT;
    cli_report_problems(simulation->content);
    Session *session = session_open(simulation, cli_stream_sink(stdout),
                                    cli_flag(call, "quiet") ? FORMAT_NONE : format);
    session->sees_all = true;
    session->colour = style_suits(stdout);
    if (!cli_flag(call, "html"))
        scenario_play(scenario, session, report_refusal, NULL);
    else if (!play_into_page(call, scenario, session))
        return STATUS_ERROR;
    return session->refusals > 0 ? STATUS_FAILED : STATUS_OK;
}

static ExitStatus run(const CliCall *call)
{
    SimulationOptions options;
    if (!cli_simulation_options(call, &options) || !cli_may_write(call, "html", page_file))
        return STATUS_ERROR;
    if (cli_flag(call, "json") && cli_flag(call, "quiet"))
        return cli_usage_error(call, "choose one of --json and --quiet");
    const char *path = call->args.items[1];
    if (strcmp(path, "-") == 0 && isatty(STDIN_FILENO))
        cli_note("Type the scenario, then Ctrl-D to play it.");
    Text error = {0};
    Scenario scenario = {0};
    Simulation *simulation = NULL;
    if (scenario_read(&scenario, path, &error)) {
        options.dice = scenario_dice(&scenario);
        Store *store = store_open_private(call->args.items[0], &error);
        simulation = simulation_open(store, options, &error);
    }
    ExitStatus status =
        simulation ? play(call, &scenario, simulation) : cli_error("%s", text_string(&error));
    simulation_close(simulation);
    scenario_free(&scenario);
    text_free(&error);
    return status;
}

const CliCommand cli_run = {
    .name = "run",
    .usage = "DB SCENARIO",
    .summary = "Play a file of GM commands on a virtual clock, and show all that happens.",
    .details = "SCENARIO may be - for standard input. Edits go to a private copy, never to DB.\n"
               "The exit status is 1 if any command was refused.",
    .example = "run world.db fight.gm --json --seed 7",
    .min_args = 2,
    .max_args = 2,
    .options = {{"json", NULL, "print one JSON object a line"},
                {"quiet", NULL, "print only refusals"},
                {"html", "FILE", "also write the timeline as one page, to attach to a bug report"}},
    .simulates = true,
    .run = run,
};
