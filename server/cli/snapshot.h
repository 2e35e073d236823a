/* A world's rows without a running world, for the subcommands that only read. */
#pragma once

#include "server/cli/cli.h"
#include "server/scripts/shelf.h"

#include "db/load/load.h"

typedef struct {
    Database *db;
    ScriptShelf *shelf;
    Content *content;
} Snapshot;

/* Loads the first argument, with the libraries of any --scripts. Reports a failure and returns
   false. Close it either way. */
bool snapshot_open(Snapshot *snapshot, const CliCall *call);
void snapshot_close(Snapshot *snapshot);
