/* A baseline: a file of the findings that a project has accepted, one a line, as
   "CODE TABLE (ROW)". It has no messages, so that it outlasts a change in their wording. */
#pragma once

#include "db/check/findings.h"

/* Each returns false after appending one line to `error`. */
bool baseline_write(const char *path, const Findings *findings, Text *error);
/* Drops the findings that the file lists. */
bool baseline_apply(const char *path, Findings *findings, Text *error);
