#include "server/cli/cli.h"

extern const CliCommand cli_init;
extern const CliCommand cli_import;
extern const CliCommand cli_export;
extern const CliCommand cli_serve;
extern const CliCommand cli_console;
extern const CliCommand cli_run;
extern const CliCommand cli_try;
extern const CliCommand cli_test;
extern const CliCommand cli_check;
extern const CliCommand cli_explain;
extern const CliCommand cli_plan;
extern const CliCommand cli_generate;

/* In the order of --help. */
const CliCommand *const cli_commands[] = {
    &cli_init, &cli_import, &cli_export,  &cli_serve, &cli_console,  &cli_run, &cli_try,
    &cli_test, &cli_check,  &cli_explain, &cli_plan,  &cli_generate, NULL,
};

const CliOption cli_world_options[] = {
    {"seed", "N", "seed of every random choice (default 1)"},
    {"tick", "MS", "length of a tick (default 50)"},
    {"threads", "N", "threads that maps tick on (default 1)"},
    {"poll-all", NULL, "update every creature on every tick; the trace is the same"},
    {"scripts", "FILE", "load a library of compiled scripts; may be repeated"},
    {0},
};
