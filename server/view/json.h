/* JSON lines. Written directly, as the trace may run to millions of records and holds 64-bit
   numbers and text that is not valid UTF-8, all of which suit cJSON badly. */
#pragma once

#include "ai/world/trace.h"

void json_begin(Text *out, Millis time, const char *kind);
void json_add_string(Text *out, const char *key, const char *value);
void json_add_integer(Text *out, const char *key, int64_t value);
void json_add_bool(Text *out, const char *key, bool value);
/* Rounded to two decimals. */
void json_add_hundredths(Text *out, const char *key, float value);
/* x, y and z. */
void json_add_place(Text *out, Position at);
/* The caller adds the closing bracket. */
void json_open_list(Text *out, const char *key);
/* The comma before a list's item, unless it is the first. */
void json_add_item(Text *out);
/* The same, and the start of an object with its first member. The caller adds the closing brace. */
void json_open_item(Text *out, const char *key, const char *value);
void json_end(Text *out);

/* Whole lines. */
void json_add_reply(Text *out, Millis time, const char *command, bool ok, const char *text);
void json_add_record(Text *out, const TraceRecord *record);
