/* Comparing UTF-8 text much as utf8mb4_unicode_ci does: case and accents do not count. */
#pragma once

#include "db/mysql/value.h"

/* Trailing spaces do not count either. */
int collation_compare(Value left, Value right);

bool collation_like(Value text, Value pattern, int32_t escape, bool binary);

/* Reads one character and moves `*at` past it. A byte that is not UTF-8 stands for itself. */
int32_t collation_next(const char **at, const char *end);
