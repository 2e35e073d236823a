/* Whole text files. */
#pragma once

#include "ai/base/text.h"

#include <stdbool.h>

/* What messages call the file: "stdin" for "-". */
const char *file_name(const char *path);
/* Appends the file, or standard input for "-", as UTF-8. False, with an error that names it. */
bool file_read_text(const char *path, Text *text, Text *error);
/* What follows the byte order mark that some editors save; all of `text` if it has none. */
const char *file_skip_bom(const char *text);

/* A kind of file that npcsim writes, and how every such file starts. */
typedef struct {
    const char *noun; /* With its article. */
    const char *start;
} FileKind;

/* False, with an error, if the file holds something of another kind. A slip of the hand must not
   write over a world, a patch or a scenario. */
bool file_may_replace(const char *path, FileKind kind, Text *error);
/* Writes the file, if file_may_replace() allows it. */
bool file_replace(const char *path, FileKind kind, const char *content, Text *error);
