/* A planning problem: facts that are true or false, and actions that need and change them. */
#pragma once

#include "ai/base/array.h"
#include "ai/base/geometry.h"
#include "ai/base/text.h"

/* In thousandths, so that sums are exact. A yard of travel costs one unit. */
typedef uint64_t GoapCost;
enum { GOAP_COST_UNIT = 1000, GOAP_MOST_COST = 1000000000 };

typedef struct GoapLiteral {
    uint32_t fact;
    bool value;
} GoapLiteral;

/* A conjunction. Preconditions and effects name each fact at most once. */
typedef struct GoapLiterals {
    const GoapLiteral *items;
    uint32_t count;
} GoapLiterals;

typedef struct GoapOperator {
    GoapLiterals pre, effects;
    GoapCost cost;
    Position place;
    bool has_place;
    bool plus_distance; /* Also costs the way to `place` from that of the last such step. */
    bool unavailable;
    uint32_t merge_group; /* Steps merge only within one group, and never in group 0. */
} GoapOperator;

typedef struct GoapProblem {
    uint32_t fact_count;
    const bool *start;
    Position origin;
    const GoapOperator *actions;
    uint32_t action_count;
    GoapLiterals goal;
} GoapProblem;

typedef struct GoapPlan {
    ARRAY(uint32_t) steps; /* Indexes of actions. */
    GoapCost cost;
} GoapPlan;

/* Rounded up, so that no detour is cheaper than the straight line. */
static inline GoapCost goap_travel_cost(Position from, Position to)
{
    return (GoapCost)ceil(hypot((double)from.x - to.x, (double)from.y - to.y) * GOAP_COST_UNIT);
}

/* Appends it in units: "4" or "12.75". */
void goap_add_cost(Text *out, GoapCost cost);

bool goap_holds(GoapLiterals literals, const bool *facts);
void goap_apply(GoapLiterals literals, bool *facts);
bool goap_includes(GoapLiterals literals, GoapLiteral literal);
/* True if they want opposite values of a fact. */
bool goap_conflict(GoapLiterals a, GoapLiterals b);

/* The cost of doing `action` from `*place`, which moves on if the action is charged for it. */
GoapCost goap_step_cost(const GoapOperator *action, Position *place);
/* Sets the plan's cost, and tells whether every step can be taken and the goal holds at the end. */
bool goap_replay(const GoapProblem *problem, GoapPlan *plan);
