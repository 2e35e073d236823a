/* Colours for terminals. */
#pragma once

#include "ai/base/text.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_NAME,
    STYLE_SPEECH,
    STYLE_DANGER,
    STYLE_MAGIC,
    STYLE_SCRIPT,
    STYLE_GOOD,
} Style;

/* Whether `stream` is a terminal whose user has not asked for NO_COLOR. */
bool style_suits(FILE *stream);

/* Adds `string` as safe_add does, in that style if `colour` is set. */
void style_add(Text *out, bool colour, Style style, const char *string);
/* The same for any number of lines, each of which it ends. */
void style_add_lines(Text *out, bool colour, Style style, const char *lines);
