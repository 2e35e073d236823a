/* A file, standard input or memory, read as UTF-8 with LF line ends, whatever it was saved as:
   gzip, UTF-16, a BOM, Windows-1252, CRLF or CR. */
#pragma once

#include "ai/base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Source Source;

/* "-" is standard input. NULL, with errno set, if it cannot be opened. */
Source *source_open(const char *path);
/* The bytes must outlive the source. */
Source *source_from_memory(const char *bytes, size_t length);
void source_close(Source *source);

/* Appends the next stretch of text. False at the end, or if source_failure() has a cause. */
bool source_read(Source *source, Text *out);
const char *source_failure(const Source *source);

/* Both count bytes as they are stored, compressed or not. The size of a pipe is 0. */
uint64_t source_position(const Source *source);
uint64_t source_size(const Source *source);
