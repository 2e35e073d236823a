/* Plan merging. Two plans that were made separately are taken as partial orders, and one plan is
   sought that interleaves them, with some steps merged.

   A run of steps from either plan or both may give way to one action of their merge group that has
   all their useful effects (those that a later step or a goal needs) and costs less than their
   sum. Choosing the merges and the order is itself put as a planning problem, so the search finds
   the cheapest choice, and it can be spread over ticks like any other. */
#pragma once

#include "ai/goap/search.h"

/* Both plans together. Longer ones are left as they are. */
enum { GOAP_MOST_MERGED_STEPS = 64 };

typedef struct GoapAim {
    const GoapPlan *plan;
    GoapLiterals goal;
} GoapAim;

typedef struct GoapMerge GoapMerge;

/* Each plan reaches its goal from the problem's start; the problem's own goal is ignored. The
   problem's facts and actions must outlast the merge. */
GoapMerge *goap_merge_begin(const GoapProblem *problem, GoapAim first, GoapAim second,
                            uint32_t most_states);
/* As goap_search_run(). With GOAP_FOUND, `merged` is replaced by a plan that has been replayed: it
   reaches both goals and is no dearer than the two plans one after the other. GOAP_NO_PLAN also
   means that merging gains nothing over following them so. */
GoapResult goap_merge_run(GoapMerge *merge, uint32_t *allowance, GoapPlan *merged);
/* Accepts NULL. */
void goap_merge_free(GoapMerge *merge);

/* Rearranges a plan's independent steps, nearest first, unless that makes it dearer. */
void goap_nearest_first(const GoapProblem *problem, GoapPlan *plan);
