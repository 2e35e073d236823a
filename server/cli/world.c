#include "server/cli/world.h"

#include "server/view/problems.h"

enum { LONGEST_TICK_MS = 60000, MOST_THREADS = 256 };

static bool read_libraries(const CliCall *call, SimulationOptions *options)
{
    size_t count = 0;
    ARRAY_EACH (given, call->given) {
        if (strcmp(given->option->name, "scripts") != 0)
            continue;
        if (count == MOST_LIBRARIES) {
            cli_error("--scripts may be given at most %d times", MOST_LIBRARIES);
            return false;
        }
        options->libraries[count++] = given->value;
    }
    return true;
}

bool cli_simulation_options(const CliCall *call, SimulationOptions *options)
{
    *options = SIMULATION_DEFAULTS;
    uint64_t tick_ms = options->tick_ms;
    uint64_t threads = options->threads;
    bool ok = cli_number(call, "seed", 0, UINT64_MAX, &options->seed) &&
              cli_number(call, "tick", 1, LONGEST_TICK_MS, &tick_ms) &&
              cli_number(call, "threads", 1, MOST_THREADS, &threads);
    options->tick_ms = (uint32_t)tick_ms;
    options->threads = (uint32_t)threads;
    options->poll_all = cli_flag(call, "poll-all");
    return ok && read_libraries(call, options);
}

void cli_report_problems(const Content *content)
{
    Text summary = {0};
    problems_add_summary(&summary, content);
    fputs(text_string(&summary), stderr);
    text_free(&summary);
}

static void write_stream(void *stream, const char *bytes, size_t length, bool optional)
{
    (void)optional;
    fwrite(bytes, 1, length, stream);
}

Sink cli_stream_sink(FILE *stream)
{
    return (Sink){stream, write_stream};
}
