/* Threat lists. The entries are the owner's `foes` whose state is not THREAT_NONE. */
#pragma once

#include "ai/world/unit.h"

bool threat_has_list(const Unit *owner);
/* Even an amount of 0 starts a fight. Threat never goes below 0. */
void threat_add(Unit *owner, Unit *enemy, float amount);
/* By -100 or more percent. Does nothing if the enemy is not on the list. */
void threat_change_percent(Unit *owner, Unit *enemy, int32_t percent);
/* NULL if it is not on the list. Good until the owner's links next change. */
const Foe *threat_entry(const Unit *owner, const Unit *enemy);
/* Appends everyone on the list, by rank; offline entries come last. */
void threat_by_rank(const Unit *owner, UnitList *out);
/* Appends the list's present choice, then the rest by rank, without offline entries. */
void threat_victim_first(Unit *owner, UnitList *out);
/* Whom the owner should attack; NULL for nobody. */
Unit *threat_pick(Unit *owner);
