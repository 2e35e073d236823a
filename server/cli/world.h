/* What the subcommands that simulate have in common. */
#pragma once

#include "server/cli/cli.h"
#include "server/sim/session.h"

/* Reads cli_world_options. Reports a bad value and returns false. */
bool cli_simulation_options(const CliCall *call, SimulationOptions *options);

/* Summarises on standard error the rows that were not loaded as written. */
void cli_report_problems(const Content *content);

/* Writes to an open stream. */
Sink cli_stream_sink(FILE *stream);
