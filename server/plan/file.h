/* Planning problems as JSON, as `npcsim plan` reads them. */
#pragma once

#include "ai/base/arena.h"
#include "ai/base/text.h"
#include "ai/goap/problem.h"

/* Of facts, and of actions. */
enum { PLAN_FILE_MOST_NAMES = 10000 };

typedef struct PlanFile {
    GoapProblem problem;
    const char **action_names;
    Arena arena; /* Holds all of it. */
} PlanFile;

/* False, with a reason that names the line or the member. Free `file->arena` either way. */
bool plan_file_parse(PlanFile *file, const char *bytes, size_t length, Text *error);
