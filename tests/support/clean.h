/* What may reach a user's terminal or parser. It shares no code with server/text/safe.c. */
#pragma once

#include <stdbool.h>

/* Valid UTF-8 with no control character but line feeds. */
bool clean_text(const char *text);
/* The same, and each line is one JSON value. */
bool clean_json_lines(const char *text);
