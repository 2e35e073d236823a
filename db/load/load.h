/* A world database becomes one immutable snapshot. */
#pragma once

#include "ai/content/content.h"
#include "ai/core/select.h"
#include "db/database.h"

/* Reads every table in one read transaction, or in the caller's if one is open, and compiles the
   scripts. A bad row is left out and listed in the snapshot's problems. If the database cannot be
   read, returns NULL and appends one line to `error`. `scripts` may be NULL: there are then no
   compiled scripts. Touches nothing but its arguments, so it may run on any thread.
   Release the result with content_free(). */
Content *content_load(Database *db, const ScriptFinder *scripts, Text *error);
