/* Lists of units that are to be updated, and their order. Private to ai/world. */
#pragma once

#include "ai/base/array.h"
#include "ai/world/types.h"

typedef struct Turn {
    uint64_t turn;
    Unit *unit;
} Turn;

typedef ARRAY(Turn) Turns;

/* As a heap, with the lowest turn first. */
void turns_push(Turns *heap, Turn entry);
Turn turns_pop(Turns *heap);

/* Lowest first. `spare` is room to work in, and the two may swap their storage. */
void turns_sort(Turns *turns, Turns *spare);
