/* JSON lines. Written directly, as the trace may run to millions of records and holds 64-bit
   numbers and text that is not valid UTF-8, all of which suit cJSON badly. */
#pragma once

#include "ai/world/trace.h"

void json_begin(Text *out, Millis time, const char *kind);
void json_add_string(Text *out, const char *key, const char *value);
void json_add_integer(Text *out, const char *key, int64_t value);
void json_add_bool(Text *out, const char *key, bool value);
void json_end(Text *out);

/* A whole line. */
void json_add_record(Text *out, const TraceRecord *record);
