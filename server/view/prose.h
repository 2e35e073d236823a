/* Trace records as short English lines. */
#pragma once

#include "ai/world/world.h"

typedef struct {
    const World *world;
    const Player *player; /* Is called "you". May be NULL. */
    bool colour;
    bool tells_all; /* Every swing too. */
} Reader;

/* Adds a whole line, safe for a terminal, or nothing for a record that would only be noise. */
void prose_add_record(Text *out, const TraceRecord *record, Reader reader);
/* The same without its time, colours and line end. */
void prose_add_words(Text *out, const TraceRecord *record, Reader reader);

/* "1:05.250" or "2:01:05.250". */
void prose_add_time(Text *out, Millis time);
