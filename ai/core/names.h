/* Every AI that AIName can name, and the weights by which a creature without one gets its AI. */
#pragma once

#include "ai/world/unit.h"

enum { NO_WEIGHT = -1 };

typedef struct NamedBrain {
    const BrainType *brain;
    int (*weigh)(const Unit *creature); /* NULL if it is chosen only by name. */
    bool weight_only;                   /* AIName may not name it. */
    bool for_objects;
} NamedBrain;

/* Sorted by name, which breaks ties. Ends with one that has no brain. */
extern const NamedBrain named_brains[];

/* What that AIName gives a creature or a game object; NULL for nothing. Case matters. */
const BrainType *brain_named(const char *name, UnitKind kind);
