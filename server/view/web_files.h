/* The files of server/web/page, built into the program. */
#pragma once

#include "db/embedded.h"

#include <string.h>

extern const EmbeddedFile web_files[];

/* NULL if there is none of that name. */
static inline const EmbeddedFile *web_file(const char *name)
{
    const EmbeddedFile *file = web_files;
    while (file->path && strcmp(file->path, name) != 0)
        file++;
    return file->path ? file : NULL;
}
