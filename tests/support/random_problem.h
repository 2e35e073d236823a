/* Small planning problems drawn from a seed. */
#pragma once

#include "ai/base/arena.h"
#include "ai/goap/problem.h"

enum { RANDOM_FACTS = 7, RANDOM_ACTIONS = 14 };

/* Odd seeds give actions that are charged for distance. It has no goal yet. */
GoapProblem random_problem(Arena *arena, uint64_t *seed);
/* From 1 to `most` literals of different facts. */
GoapLiterals random_literals(Arena *arena, uint64_t *seed, uint32_t most);

/* Follows a plan without any of the planner's code. Gives its cost; `*facts` has a bit for each
   fact at the end, and `*possible` tells whether every precondition held. */
GoapCost follow_plan(const GoapProblem *problem, const GoapPlan *plan, uint32_t *facts,
                     bool *possible);
uint32_t start_bits(const GoapProblem *problem);
bool bits_satisfy(uint32_t facts, GoapLiterals literals);
uint32_t bits_after(uint32_t facts, GoapLiterals effects);
