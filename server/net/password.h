#pragma once

#include "ai/base/text.h"

#include <stdbool.h>

#define PASSWORD_VARIABLE "NPCSIM_PASSWORD"

/* Appends the first line of `file`, or if that is NULL, the environment's password, if any. */
bool password_read(const char *file, Text *password, Text *error);

/* The time taken does not depend on how much of `given` is right. */
bool password_matches(const char *password, const char *given);
