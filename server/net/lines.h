/* Bytes from a console become lines. */
#pragma once

#include "ai/base/text.h"

#include <stdbool.h>

/* Zeroed, it is ready. */
typedef struct {
    Text bytes;
    size_t taken;       /* Of `bytes`. */
    size_t line_length; /* Of the line that is still arriving. */
    unsigned telnet;    /* How far into a telnet command the input is. */
    bool interrupted;   /* Ctrl-C arrived, and what was before it is gone. The reader clears it. */
} LineReader;

typedef enum { LINE_NONE, LINE_READY, LINE_TOO_LONG } LineStatus;

/* Telnet's negotiations, NULs and CRs are dropped, and so is the excess of a line too long. */
void lines_feed(LineReader *reader, const char *bytes, size_t length);
/* Ends a last line that has no line feed. */
void lines_end(LineReader *reader);
/* Replaces `line` with the next whole one. */
LineStatus lines_take(LineReader *reader, Text *line);
bool lines_waiting(const LineReader *reader);
size_t lines_unread(const LineReader *reader);

/* True for the first line of an HTTP request, and for the header that every browser sends. */
bool line_is_http(const char *line);
