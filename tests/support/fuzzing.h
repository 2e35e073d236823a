/* What the fuzz targets share. A broken rule aborts, which is how libFuzzer hears of it. */
#pragma once

#include "db/database.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

#define FUZZ_REQUIRE(holds) fuzz_require(holds, #holds)
void fuzz_require(bool holds, const char *rule);

/* A new world in memory: the demo, or for AzerothCore an empty one. */
Database *fuzz_world(Dialect dialect);

/* Serves the world, which it takes over, to two consoles. They get the lines of `commands`; a line
   "@" changes from one to the other. A command that waits is interrupted after a few ticks, and
   only so many lines are run. All that the consoles are sent must be clean. */
void fuzz_play(Database *db, const char *commands);
