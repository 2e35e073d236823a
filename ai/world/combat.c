/* Whom a unit may attack, whom it does, and its swings. */
#include "ai/world/internal.h"

#define LONGEST_LEASH 133.33F
enum { LEASH_WAIVED_SECONDS = 10, PLAYER_SWING_MS = 2000 };
enum {
    UNATTACKABLE_FLAGS = UNIT_FLAG_NON_ATTACKABLE | UNIT_FLAG_NOT_ATTACKABLE |
                         UNIT_FLAG_UNTARGETABLE | UNIT_FLAG_UNINTERACTIBLE,
};

bool combat_may_attack(const Unit *attacker, const Unit *target)
{
    if (attacker == target || !target->alive || unit_is_object(target) || unit_is_gm(target) ||
        target->unit_flags & UNATTACKABLE_FLAGS || !unit_can_see(attacker, target) ||
        !flags_allow_fight(attacker, target))
        return false;
    if (!unit_controlling_player(attacker) && !unit_controlling_player(target))
        return unit_is_hostile(attacker, target) || unit_is_hostile(target, attacker);
    return !unit_is_friendly(attacker, target) && !unit_is_friendly(target, attacker);
}

bool combat_inside_leash(const Unit *creature, const Unit *target)
{
    const Map *map = creature->map;
    float leash = map_visibility(map) < LONGEST_LEASH ? map_visibility(map) : LONGEST_LEASH;
    const Unit *owner = unit_owner(creature);
    if (map_is_dungeon(map) && !(owner && unit_is_player(owner)))
        return true;
    if (owner)
        return unit_within(owner, target, leash);
    float own_leash = rules_of(creature)->own_leash;
    if (own_leash > 0)
        return !creature->engaged ||
               distance_2d(unit_home(creature), unit_position(creature)) <= own_leash;
    leash += creature->reach + target->reach;
    return distance_squared(unit_home(creature), unit_position(target)) < leash * leash;
}

static Millis seconds_waived(const Unit *creature)
{
    enum { LEAST_OF_OWN_LEASH = 11 };
    if (rules_of(creature)->own_leash <= 0)
        return LEASH_WAIVED_SECONDS;
    Millis by_level = 9 + creature->proto->min_level / 10;
    return by_level > LEAST_OF_OWN_LEASH ? by_level : LEAST_OF_OWN_LEASH;
}

/* Its own leash is extended by a fight's start and by its swings, as well as by damage. */
static void extend_leash(Unit *unit)
{
    if (rules_of(unit)->own_leash > 0)
        unit->damaged_at = unit->map->now;
}

static bool leash_is_waived(const Unit *creature)
{
    if (!creature->proto || creature->proto->type_flags & TYPE_FLAG_BOSS ||
        unit_controlling_player(creature))
        return false;
    return creature->map->now / 1000 < creature->damaged_at / 1000 + seconds_waived(creature) ||
           unit_has_effect(creature, AURA_TAUNT);
}

bool combat_may_pursue(const Unit *creature, const Unit *target)
{
    return !creature->evading && !target->evading && combat_may_attack(creature, target) &&
           (leash_is_waived(creature) || combat_inside_leash(creature, target));
}

bool combat_is_acceptable(const Unit *creature, const Unit *target)
{
    if (unit_has_effect(target, AURA_FEIGN_DEATH) &&
        !(creature->proto && creature->proto->flags_extra & EXTRA_IGNORES_FEIGN_DEATH))
        return false;
    Reaction reaction = unit_reaction(creature, target);
    return reaction == REACTION_HOSTILE ||
           (reaction == REACTION_NEUTRAL && link_find(creature, target));
}

void combat_become_engaged(Unit *unit, Unit *enemy)
{
    if (unit->engaged || !unit->alive || unit->brain->never_engages)
        return;
    MotionKind motion = motion_kind(unit);
    if (motion == MOTION_PATH || motion == MOTION_POINT || unit->escorted)
        unit->home = unit_position(unit);
    unit->engaged = true;
    extend_leash(unit);
    unit_wake(unit);
    look_store(unit, LOOK_MOUNT, 0);
    TRACE(unit, TRACE_AGGRO, .other = enemy);
    brain_notify(unit, (Notice){.kind = NOTICE_ENGAGED, .other = enemy});
    formation_engage(unit, enemy);
}

void combat_engage(Unit *unit, Unit *enemy)
{
    if (!threat_has_list(unit))
        link_begin(unit, enemy);
    else if (!threat_entry(unit, enemy))
        threat_add(unit, enemy, 0);
}

bool combat_set_victim(Unit *unit, Unit *victim)
{
    if (unit == victim || unit->victim == victim || !unit->alive || !victim->alive ||
        victim->leaving || unit->evading || victim->evading || unit_is_gm(victim) ||
        unit_is_object(unit) || unit_is_object(victim))
        return false;
    unit->victim = victim;
    if (!link_find(unit, victim))
        unit_depend_on(unit, victim);
    unit_wake(unit);
    TRACE(unit, TRACE_VICTIM, .other = victim);
    if (!unit_controlling_player(unit)) {
        combat_engage(unit, victim);
        assist_on_first_attack(unit);
        look_store(unit, LOOK_EMOTE_STATE, 0);
    }
    summon_alert_guardians(unit, victim);
    return true;
}

void combat_attack_and_chase(Unit *unit, Unit *victim)
{
    if (combat_set_victim(unit, victim) && unit->chases)
        motion_chase(unit, victim, 0, 0);
}

void combat_attack(Unit *unit, Unit *victim)
{
    if (!brain_enter(unit))
        return;
    if (unit->brain->attack)
        unit->brain->attack(unit, victim);
    else
        combat_attack_and_chase(unit, victim);
    brain_leave(unit);
}

void combat_stop_attacking(Unit *unit)
{
    if (!unit->victim)
        return;
    unit->victim = NULL;
    unit->called_assistance = false;
    unit_wake(unit);
}

void combat_set_swings(Unit *unit, bool swings)
{
    unit->swings = swings;
    unit_wake(unit);
}

void combat_set_chases(Unit *unit, bool chases)
{
    if (unit->chases == chases)
        return;
    unit->chases = chases;
    if (!unit->engaged)
        return;
    if (!chases)
        motion_cancel(unit, MOTION_CHASE);
    else if (unit->victim && unit->react != REACT_PASSIVE &&
             unit->motions[MOTION_ACTIVE].kind != MOTION_CHASE)
        motion_chase(unit, unit->victim, 0, 0);
}

/* For those without a threat list: its victim, else the first enemy that it can get at. */
static Unit *pick_without_threat(Unit *unit)
{
    if (unit->victim && combat_may_pursue(unit, unit->victim))
        return unit->victim;
    ARRAY_EACH (foe, unit->foes) {
        if (combat_may_pursue(unit, foe->unit))
            return foe->unit;
    }
    return NULL;
}

bool combat_update_victim(Unit *unit)
{
    if (!unit->engaged || !unit->alive)
        return false;
    if (unit->react == REACT_PASSIVE) {
        bool fights = unit_in_combat(unit);
        if (fights)
            combat_stop_attacking(unit);
        else
            combat_evade(unit);
        return fights;
    }
    Unit *pick = threat_has_list(unit) ? threat_pick(unit) : pick_without_threat(unit);
    unit->picked_victim = true;
    if (pick && !unit_is_casting(unit))
        leg_turn_to(unit, pick);
    if (!pick)
        combat_evade(unit);
    else if (pick != unit->victim)
        combat_attack(unit, pick);
    return unit->victim != NULL;
}

static uint32_t whole_damage(float damage)
{
    return damage >= (float)INT32_MAX ? INT32_MAX : damage > 0 ? (uint32_t)damage : 0;
}

static void swing(Unit *unit, Unit *victim)
{
    extend_leash(unit);
    combat_engage(victim, unit);
    if (victim->evading || unit_has_effect(victim, AURA_IMMUNE))
        return;
    uint32_t roll =
        dice_range(unit, whole_damage(unit->least_damage), whole_damage(unit->most_damage));
    damage_deal(unit, victim, combat_after_armor(unit, victim, roll), true);
}

void combat_restart_swing(Unit *unit)
{
    unit->swing_at = unit_clock(unit) + (unit->proto ? unit->proto->attack_ms : PLAYER_SWING_MS);
}

void combat_melee(Unit *unit)
{
    Unit *victim = unit->victim;
    if (!victim || !unit->swings || unit->swing_at > unit->map->now || unit_is_casting(unit) ||
        !unit_in_melee_range(unit, victim))
        return;
    if (!(unit->unit_flags & UNIT_FLAG_PACIFIED) && !motion_lost_control(unit))
        swing(unit, victim);
    combat_restart_swing(unit);
}

/* Upstream looks at its victim on every tick. That can be skipped while both stand still and the
   choice is made: whatever could unmake it wakes the unit. */
static bool fight_is_settled(const Unit *unit)
{
    const Unit *victim = unit->victim;
    if (victim && (motion_is_moving(unit) || motion_is_moving(victim)))
        return false;
    if (!unit->engaged)
        return true;
    if (unit->react == REACT_PASSIVE)
        return !victim && unit_in_combat(unit);
    if (!victim || !combat_inside_leash(unit, victim) || unit_owner(unit))
        return false;
    return !threat_has_list(unit) || victim == unit->threat_choice;
}

Millis combat_due(const Unit *unit)
{
    Millis now = unit->map->now;
    if (!unit->victim && !unit->engaged && !unit_in_combat(unit))
        return NEVER;
    if (!fight_is_settled(unit))
        return now;
    Millis swing_at = unit->victim && unit->swing_at > now ? unit->swing_at : NEVER;
    return sooner(swing_at, threat_due(unit));
}
