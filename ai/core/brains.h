/* The core AIs, which need no rows of their own. */
#pragma once

#include "ai/world/unit.h"

/* melee.c */
extern const BrainType aggressor_brain;
extern const BrainType reactor_brain;
extern const BrainType guard_brain;
extern const BrainType pet_brain;

/* passive.c */
extern const BrainType null_brain;
extern const BrainType trigger_brain;
extern const BrainType passive_brain;
extern const BrainType critter_brain;
extern const BrainType vehicle_brain;

/* casters.c */
extern const BrainType combat_brain;
extern const BrainType archer_brain;
extern const BrainType turret_brain;
extern const BrainType totem_brain;

/* Hooks that several of them share. */
void brain_start_passive(Unit *self);
void brain_never_attack(Unit *self, Unit *victim);
