/* A* over a planning problem. A plan that it finds is a cheapest one, and the same one however the
   work is divided among calls. */
#pragma once

#include "ai/goap/problem.h"

typedef enum {
    GOAP_SEARCHING,
    GOAP_FOUND,
    GOAP_NO_PLAN,      /* Proved. */
    GOAP_BUDGET_SPENT, /* A plan may yet exist. */
} GoapResult;

/* "searching", "found", "no_plan" or "budget_spent". */
const char *goap_result_name(GoapResult result);

typedef struct GoapSearch GoapSearch;

enum { GOAP_MOST_STATES = 10000000 };

/* Keeps at most `most_states` states, and fewer if they would fill a gigabyte. The problem is not
   needed afterwards. */
GoapSearch *goap_search_begin(const GoapProblem *problem, uint32_t most_states);
/* Goes on until there is an answer or `*allowance` is 0. Each state expanded takes 1 from it. */
GoapResult goap_search_run(GoapSearch *search, uint32_t *allowance);
/* After GOAP_FOUND. Replaces what `plan` held. */
void goap_search_plan(const GoapSearch *search, GoapPlan *plan);
/* Accepts NULL. */
void goap_search_free(GoapSearch *search);

/* All of the above in one call. */
GoapResult goap_solve(const GoapProblem *problem, uint32_t most_states, GoapPlan *plan);
