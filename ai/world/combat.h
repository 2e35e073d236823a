/* Combat links, attacks, damage and death. Game objects take no part: passing one does nothing. */
#pragma once

#include "ai/world/unit.h"

/* By faction, flags, life and visibility. */
bool combat_may_attack(const Unit *attacker, const Unit *target);
/* The same, and neither is evading, and the target is inside the creature's leash. */
bool combat_may_pursue(const Unit *creature, const Unit *target);

/* Starts a fight as sight or a call for help does: with no threat, and no victim yet. */
void combat_engage(Unit *unit, Unit *enemy);
/* Stops attacking and being attacked, and ends every link. It stays engaged until it evades. */
void combat_stop(Unit *unit);

/* Orders an attack, in the way of the unit's brain. */
void combat_attack(Unit *unit, Unit *victim);
void combat_attack_and_chase(Unit *unit, Unit *victim);
/* Makes it the victim and engages it, without moving. False if it cannot be, or already is. */
bool combat_set_victim(Unit *unit, Unit *victim);
void combat_stop_attacking(Unit *unit);
void combat_set_swings(Unit *unit, bool swings);
/* Starts or ends the chase at once, if it has a victim. */
void combat_set_chases(Unit *unit, bool chases);

/* The first step of a fighting brain's update: attacks whom the threat list picks, or evades if
   there is nobody. True if the unit is engaged and goes on fighting. */
bool combat_update_victim(Unit *unit);
/* The last step: swings at the victim if a swing is due. */
void combat_melee(Unit *unit);

/* `attacker` may be NULL, or the victim itself. */
void combat_damage(Unit *attacker, Unit *victim, uint32_t amount);
/* What is left of physical damage after the victim's armour. */
uint32_t combat_after_armor(const Unit *attacker, const Unit *victim, uint32_t amount);
void combat_heal(Unit *healer, Unit *target, uint32_t amount);
void combat_kill(Unit *killer, Unit *victim);

/* Evades, in the way of the unit's brain. */
void combat_evade(Unit *unit);
/* The clean-up that every evade starts with. False if the unit is dead or already evading. */
bool evade_begin(Unit *unit);
/* evade_begin(), then the way back to its owner or its home. */
bool evade_and_go_home(Unit *unit);
void evade_set(Unit *unit, bool evading);

/* Friends within the radius join the fight at once. */
void assist_call_for_help(Unit *unit, float radius);
/* Runs to the nearest helper, or flees if there is none. Needs a victim. */
void assist_flee_for_help(Unit *unit);

/* Aggro on sight: the usual `see` hook. */
void sight_aggro(Unit *self, Unit *other);
/* Asks for every sight check, not only those between enemies. A new brain turns it off. */
void sight_watch(Unit *unit, bool watches);
