/* Files that db/embed.sh builds into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const char *text; /* Ends in a NUL, which `length` does not count. */
    size_t length;
} EmbeddedFile;

/* Every .sql file under schema/, by its path there, in name order. A NULL path ends the list. */
extern const EmbeddedFile schema_files[];
