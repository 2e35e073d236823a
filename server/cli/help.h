#pragma once

#include "server/cli/cli.h"

#include <stdio.h>

void cli_print_overview(FILE *file);
void cli_print_usage(FILE *file, const CliCommand *command);
void cli_print_help(FILE *file, const CliCommand *command);
