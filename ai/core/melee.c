/* AIs that only swing. They keep no state: victim choice and swings have their own deadlines. */
#include "ai/core/brains.h"
#include "ai/world/combat.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"

static Millis fight(Unit *self)
{
    if (combat_update_victim(self))
        combat_melee(self);
    return NEVER;
}

const BrainType aggressor_brain = {.name = "AggressorAI", .update = fight, .see = sight_aggro};
const BrainType reactor_brain = {.name = "ReactorAI", .update = fight};

/* Without the evade state, a guard can take up another fight on its way back. */
static void walk_off(Unit *self)
{
    if (!evade_begin(self))
        return;
    aura_remove(self, 0, NULL, 0);
    motion_home(self);
}

const BrainType guard_brain = {
    .name = "GuardAI",
    .update = fight,
    .see = sight_aggro,
    .evade = walk_off,
};

static Unit *attacker_of(const Unit *unit, const Unit *pet)
{
    ARRAY_EACH (foe, unit->foes) {
        if (foe->unit->victim == unit && combat_may_pursue(pet, foe->unit))
            return foe->unit;
    }
    return NULL;
}

static Unit *pet_target(const Unit *self)
{
    Unit *owner = unit_owner(self);
    Unit *target = attacker_of(self, self);
    if (!target && owner)
        target = attacker_of(owner, self);
    if (!target && owner && owner->victim && combat_may_pursue(self, owner->victim))
        target = owner->victim;
    return target;
}

static void pet_pick(Unit *self)
{
    if (self->react == REACT_PASSIVE || self->evading || self->victim)
        return;
    Unit *target = pet_target(self);
    if (target)
        combat_attack(self, target);
}

/* Targets are picked on news and while engaged, never in an idle update: a sleeping pet would not
   make that one. */
static void pet_notice(Unit *self, const Notice *notice)
{
    if (notice->kind != NOTICE_OWNER_FIGHTS && notice->kind != NOTICE_APPEARED)
        return;
    pet_pick(self);
    if (!self->victim && notice->other && self->react != REACT_PASSIVE &&
        combat_may_pursue(self, notice->other))
        combat_attack(self, notice->other);
}

static Millis pet_update(Unit *self)
{
    if (self->victim && (self->react == REACT_PASSIVE || !combat_may_pursue(self, self->victim)))
        combat_stop_attacking(self);
    if (!self->engaged && !self->victim)
        return NEVER;
    pet_pick(self);
    if (self->victim)
        combat_melee(self);
    else
        combat_evade(self);
    return NEVER;
}

const BrainType pet_brain = {.name = "PetAI", .update = pet_update, .notice = pet_notice};
