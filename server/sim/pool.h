/* Threads for maps to tick on. */
#pragma once

#include "ai/world/world.h"

typedef struct Pool Pool;

/* `threads` counts the caller's, which works too. For fewer than 2 the pool is NULL. */
Pool *pool_create(uint32_t threads);
/* Both accept NULL. */
JobRunner pool_runner(Pool *pool);
void pool_free(Pool *pool);
