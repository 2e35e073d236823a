/* A problem reduced to what can matter, in the form that the search reads. Actions that can never
   be taken or never help are left out, and so are the facts that nothing left depends on. */
#pragma once

#include "ai/base/arena.h"
#include "ai/goap/problem.h"

/* The bits of one word of a state that a conjunction fixes. */
typedef struct GoapTerm {
    uint64_t mask, bits;
    uint32_t word;
} GoapTerm;

typedef struct GoapTerms {
    const GoapTerm *first, *end;
} GoapTerms;

typedef struct GoapMove {
    GoapTerms pre, effects;
    GoapCost cost;
    uint32_t action; /* Its index in the problem. */
    uint32_t place;  /* 0 unless it is charged for distance. */
} GoapMove;

/* A state is `words` words. The goal's facts are its first bits. If any move is charged for
   distance, the last word is an index into `places`. */
typedef struct GoapSpace {
    uint32_t words;
    uint64_t *start;
    GoapTerms goal;
    /* For each goal bit, the least that a move pays for it, where a move's cost is divided among
       the goal bits that it sets. No step lowers their sum by more than its own cost, so the sum
       over the unmet ones is a consistent, and thus admissible, heuristic. */
    GoapCost *shares;
    GoapMove *moves;
    uint32_t move_count;
    Position *places; /* The origin comes first. */
    uint32_t place_count;
    Arena arena;
} GoapSpace;

/* False if the goal is out of reach even when no action undoes anything. Free `arena` either way.
   The space does not refer to the problem. */
bool goap_space_build(GoapSpace *space, const GoapProblem *problem);

/* Sets `usable[a]` for each action that could ever be taken, and adds their effects to `possible`,
   which has an element for each literal: 2 * fact + value. */
void goap_spread(const GoapOperator *actions, uint32_t count, bool *possible, bool *usable);

static inline uint32_t goap_literal_index(GoapLiteral literal)
{
    return 2 * literal.fact + literal.value;
}

/* True if every literal is in a set that is indexed so. */
bool goap_all_in(GoapLiterals literals, const bool *set);
