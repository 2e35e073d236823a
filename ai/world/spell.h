/* Casts and auras. A spell that is not in sim_spell is instant and harmless, and hits. */
#pragma once

#include "ai/world/unit.h"

typedef enum {
    CAST_OK,
    CAST_BAD_TARGET,
    CAST_CASTER_UNABLE,
    CAST_TOO_FAR,
    CAST_TOO_NEAR,
    CAST_NO_MANA,
    CAST_COOLING_DOWN,
    CAST_MOVING,
} CastResult;

/* The table's row, or the plain spell that stands for a missing one. */
Spell spell_info(const Content *content, uint32_t spell);

/* A triggered cast is instant and free, and leaves a cast in progress alone; any other replaces it.
   A game object may cast. */
CastResult spell_cast(Unit *caster, Unit *target, uint32_t id, bool triggered);
/* When the spell's cooldown ends; 0 if it has never begun. */
Millis spell_ready_at(const Unit *caster, uint32_t spell);
const char *cast_result_text(CastResult result);
/* Spell 0 is any. */
void spell_interrupt(Unit *caster, uint32_t spell);

/* False if the spell leaves no aura, or the target cannot take one. */
bool aura_apply(Unit *caster, Unit *target, uint32_t id);
/* Spell 0 removes all. With a caster, only its auras; with stacks, only that many. */
void aura_remove(Unit *unit, uint32_t spell, const Unit *caster, uint32_t stacks);
/* 0 if it lacks the aura. */
uint32_t aura_stacks(const Unit *unit, uint32_t spell);
