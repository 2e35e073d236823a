/* Text from a database or a console on its way out. Invalid UTF-8 always becomes U+FFFD. */
#pragma once

#include "ai/base/text.h"

/* For a terminal, on one line: line breaks and tabs become spaces, and other controls U+FFFD. */
void safe_add(Text *out, const char *string);
/* The same, but line feeds stay. */
void safe_add_lines(Text *out, const char *string);
/* A JSON string with its quotes. Controls and line separators are escaped, so nothing is lost. */
void safe_add_json(Text *out, const char *string);
/* As safe_add_lines, for the text of an HTML element or a quoted attribute. */
void safe_add_html(Text *out, const char *string);
/* How many columns of a terminal the string takes after safe_add. */
size_t safe_width(const char *string);
