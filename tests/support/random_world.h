/* Small crowded worlds of random SmartScript rows, drawn from the whole catalogue, and random
   commands to play in them. The same seed gives the same text. */
#pragma once

#include "ai/base/dialect.h"
#include "ai/base/text.h"

#include <stdint.h>

/* SQLite statements for a new legacy world of that dialect. */
void random_world_sql(Text *out, uint64_t seed, Dialect dialect);
/* One command a line. Some will be refused. */
void random_world_commands(Text *out, uint64_t seed);
