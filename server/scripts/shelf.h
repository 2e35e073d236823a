/* The compiled scripts that a process has: the built-in ones, and those of libraries, which are
   swapped when their files change. Of two scripts with one name, the later library's wins. */
#pragma once

#include "ai/core/select.h"
#include "ai/world/types.h"

typedef struct ScriptShelf ScriptShelf;

/* It starts with the built-in scripts. */
ScriptShelf *shelf_create(void);
/* Free the world first. Accepts NULL. */
void shelf_free(ScriptShelf *shelf);

/* Loads a library. If it is refused, returns false and appends one line to `error`. */
bool shelf_add(ScriptShelf *shelf, const char *path, Text *error);
/* Watches a file that holds newer builds of the built-in scripts. It need not exist. */
void shelf_watch_builtin(ScriptShelf *shelf, const char *path);

/* Good for as long as the shelf, and safe on any thread. */
ScriptFinder shelf_finder(ScriptShelf *shelf);

/* Call it between ticks, a few times a second. A file that has changed, and is the same as at the
   call before, replaces its old build; the creatures that it concerns get new brains. Returns true
   after each such file, loaded or refused, with one line appended to `news`. */
bool shelf_refresh(ScriptShelf *shelf, World *world, Text *news);
