/* One build of a script library, loaded into this process. */
#pragma once

#include "ai/script/set.h"

typedef struct Library {
    void *handle; /* NULL for none. */
    ScriptSet scripts;
} Library;

/* Loads a private copy of the file, which may then be overwritten, after trying it in a child
   process. If it is refused, returns false and appends the reason to `error`. */
bool library_open(Library *library, const char *path, Text *error);
/* No unit may still have one of its brains. Accepts a zeroed library. */
void library_close(Library *library);
