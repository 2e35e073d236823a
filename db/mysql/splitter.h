/* Cuts a source into statements as the mysql client does, holding one at a time in memory. */
#pragma once

#include "db/mysql/source.h"

enum { SPLITTER_MAX_STATEMENT_MB = 64, SPLITTER_MAX_DELIMITER = 15 };

typedef struct {
    const char *start;
    const char *end; /* At its delimiter. */
    uint32_t line;
} Statement;

/* Zero it and set `source`. */
typedef struct {
    Source *source;
    Text buffer;
    size_t used;
    uint32_t lines_used;
    bool source_ended;
    bool is_inner; /* For the caller: the source is a part of another's statement. */
    char delimiter[SPLITTER_MAX_DELIMITER + 1];
    const char *failure;
} Splitter;

/* The statement is valid until the next call. False at the end, and on a failure: `failure` then
   has the cause, and `statement` starts at the text that is to blame. */
bool splitter_next(Splitter *splitter, Statement *statement);
void splitter_free(Splitter *splitter);

uint32_t count_line_ends(const char *from, const char *to);
