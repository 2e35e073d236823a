/* Chance. Each unit draws from its own stream, so a run repeats whatever else is in the world. */
#pragma once

#include "ai/world/types.h"

typedef enum { DICE_FAIR, DICE_LOW, DICE_HIGH } DiceMode;

/* Both ends included. A `most` below `least` gives `least`. */
uint32_t dice_range(Unit *unit, uint32_t least, uint32_t most);
float dice_real(Unit *unit, float least, float most);
bool dice_chance(Unit *unit, uint32_t percent);
/* One of the values that are not 0; 0 if all are. */
uint32_t dice_pick_nonzero(Unit *unit, const uint32_t *values, uint32_t count);
/* NULL from an empty list. */
Unit *dice_pick_unit(Unit *unit, const UnitList *list);
/* Keeps `most` members, in their order; 0 keeps all. */
void dice_cut_list(Unit *unit, UnitList *list, uint32_t most);
