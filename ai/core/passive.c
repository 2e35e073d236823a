/* AIs that never strike. */
#include "ai/core/brains.h"
#include "ai/world/combat.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"

enum { CRITTER_FLIGHT_MS = 7000 };

void brain_start_passive(Unit *self)
{
    unit_set_react(self, REACT_PASSIVE);
}

void brain_never_attack(Unit *self, Unit *victim)
{
    (void)self;
    (void)victim;
}

static void never_evade(Unit *self)
{
    (void)self;
}

#define INERT                                                                          \
    .never_engages = true, .start = brain_start_passive, .attack = brain_never_attack, \
    .evade = never_evade

const BrainType null_brain = {.name = "NullCreatureAI", INERT};

static void cast_when_summoned(Unit *self, const Notice *notice)
{
    if (notice->kind == NOTICE_WAS_SUMMONED && self->proto->spells[0])
        spell_cast(self, self, self->proto->spells[0], false);
}

const BrainType trigger_brain = {.name = "TriggerAI", INERT, .notice = cast_when_summoned};

static Millis evade_at_peace(Unit *self)
{
    if (self->engaged && !unit_in_combat(self))
        combat_evade(self);
    return NEVER;
}

const BrainType passive_brain = {
    .name = "PassiveAI",
    .start = brain_start_passive,
    .update = evade_at_peace,
    .attack = brain_never_attack,
};

const BrainType vehicle_brain = {
    .name = "VehicleAI",
    .update = evade_at_peace,
    .attack = brain_never_attack,
};

static void flee_when_engaged(Unit *self, const Notice *notice)
{
    if (notice->kind == NOTICE_ENGAGED)
        motion_flee(self, notice->other, CRITTER_FLIGHT_MS);
}

static Millis evade_after_flight(Unit *self)
{
    if (self->engaged && motion_kind(self) != MOTION_FLEE)
        combat_evade(self);
    return evade_at_peace(self);
}

const BrainType critter_brain = {
    .name = "CritterAI",
    .start = brain_start_passive,
    .update = evade_after_flight,
    .notice = flee_when_engaged,
    .attack = brain_never_attack,
};
