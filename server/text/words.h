/* Small pieces of English. */
#pragma once

#include "ai/base/text.h"

#include <stdbool.h>
#include <stdint.h>

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static inline const char *on_or_off(bool on)
{
    return on ? "on" : "off";
}

/* "250ms", "1.5s" or "1h 15m 30s". */
void words_add_duration(Text *out, int64_t ms);

/* Adds `label`, and from column `margin` on, ASCII `words` wrapped to a narrow terminal. */
void words_add_wrapped(Text *out, const char *label, int margin, const char *words);

/* Whether `part` is somewhere in `whole`, ignoring case in any script. */
bool words_contain(const char *whole, const char *part);
