/* Arguments that name files, or folders of them. */
#pragma once

#include "ai/base/array.h"

#include <stdbool.h>

typedef ARRAY(char *) Paths;

/* Adds the file, or "-", or in name order the files below a folder that end in one of `suffixes`
   (which ends with NULL). Reports a missing file, or a folder without any, and returns false. */
bool paths_add(Paths *paths, const char *path, const char *const *suffixes);
void paths_free(Paths *paths);
