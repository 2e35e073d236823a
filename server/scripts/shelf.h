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
/* Watches npcsim-scripts.so, beside the program, for newer builds of the built-in scripts. It need
   not exist. */
void shelf_watch_builtin(ScriptShelf *shelf);

/* Good for as long as the shelf, and safe on any thread. */
ScriptFinder shelf_finder(ScriptShelf *shelf);

typedef enum { SHELF_SAME, SHELF_SWAPPED, SHELF_REFUSED } ShelfChange;

/* Call it between ticks, several times a second. The first file that has changed, and is the same
   as at the call before, replaces its old build or is refused, and one line is appended to `news`.
   The creatures that a new build concerns get new brains. */
ShelfChange shelf_refresh(ScriptShelf *shelf, World *world, Text *news);
