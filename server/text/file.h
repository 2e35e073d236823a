/* Whole text files. */
#pragma once

#include "ai/base/text.h"

#include <stdbool.h>

/* What messages call the file: "stdin" for "-". */
const char *file_name(const char *path);
/* Appends the file, or standard input for "-", as UTF-8. False, with an error that names it. */
bool file_read_text(const char *path, Text *text, Text *error);
/* Replaces the file. False, with `errno` set. */
bool file_write_text(const char *path, const Text *text);
