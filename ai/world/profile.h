/* Where a world's effort goes. A step is one update of a unit, or one piece of a script's work: a
   row, a node, a statement. Steps are counted one by one while they are few, and sampled ever more
   thinly as a minute fills, so a large world hardly pays for it. No clock or die is involved. */
#pragma once

#include "ai/base/array.h"
#include "ai/world/world.h"

typedef struct ScriptCost {
    UnitKind kind;
    uint32_t entry;
    uint64_t steps;
} ScriptCost;

typedef struct Profile {
    ARRAY(ScriptCost) costs; /* The most expensive first. Players are left out. */
    uint64_t steps;          /* Of them all. */
    Millis span;             /* Of world time, up to now: the present minute and the one before. */
} Profile;

/* The caller frees `costs`. */
Profile world_profile(const World *world);
