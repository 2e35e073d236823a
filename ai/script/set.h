/* The scripts of one library, as brains. */
#pragma once

#include "ai/core/select.h"
#include "ai/script/npcsim_script.h"

/* It points into the library, which must stay loaded while any unit has one of its brains. */
typedef struct ScriptSet {
    ARRAY(BrainType) brains; /* By name. */
} ScriptSet;

/* False, with one line appended to `error`, for a library of another header version, or one with a
   script that has no name, another's name or too large a state. */
bool script_set_open(ScriptSet *set, const NpcsimLibrary *library, Text *error);
void script_set_close(ScriptSet *set);

/* NULL if it has no such script. */
const BrainType *script_set_find(const ScriptSet *set, const char *name);
/* `set` must outlive it. */
ScriptFinder script_set_finder(ScriptSet *set);
