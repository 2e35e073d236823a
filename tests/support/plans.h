/* Files that list planning problems, each with its `name` and `optimal_cost`. */
#pragma once

#include "server/plan/file.h"

#include <cJSON.h>

/* A JSON array. Release it with cJSON_Delete(). */
cJSON *plans_read(const char *path);
/* Fails the test if `npcsim plan` would refuse that element. */
PlanFile plans_parse(const cJSON *element);
/* UINT64_MAX if it has no plan. */
GoapCost plans_optimum(const cJSON *element);
