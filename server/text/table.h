#pragma once

#include "ai/base/text.h"

/* Adds `count` cells, `columns` to a line, in aligned columns and safe for a terminal. */
void table_add(Text *out, const char *const *cells, size_t count, size_t columns);
