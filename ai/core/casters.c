/* AIs that use the spells of creature_template_spell. */
#include "ai/base/alloc.h"
#include "ai/core/brains.h"
#include "ai/core/timers.h"
#include "ai/world/combat.h"
#include "ai/world/dice.h"
#include "ai/world/faction.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"

enum { LEAST_COMBAT_PAUSE_MS = 5000, TOTEM_LOOK_MS = 500, SIGHT_YARDS = 50, MELEE_YARDS = 5 };
enum { TIMER_SHOT };

static void create_timers(Unit *self)
{
    self->mind = NEW(Timers);
}

static void destroy_timers(Unit *self)
{
    timers_free(self->mind);
    free(self->mind);
}

#define WITH_TIMERS .create = create_timers, .destroy = destroy_timers

static Spell spell_in_slot(const Unit *self, uint32_t slot)
{
    return spell_info(unit_content(self), self->proto->spells[slot]);
}

static void cast_slot(Unit *self, uint32_t slot, Unit *enemy)
{
    Unit *target = spell_in_slot(self, slot).harmful ? enemy : self;
    if (target && self->proto->spells[slot])
        spell_cast(self, target, self->proto->spells[slot], false);
}

/* CombatAI has one timer for each slot. */
static void schedule_slot(Unit *self, uint32_t slot)
{
    uint32_t pause = spell_in_slot(self, slot).cooldown_ms;
    pause = pause < LEAST_COMBAT_PAUSE_MS ? LEAST_COMBAT_PAUSE_MS : pause;
    pause = pause > INT32_MAX ? INT32_MAX : pause;
    timers_set(self->mind, self, slot, dice_range(self, pause, 2 * pause - 1));
}

static void open_fight(Unit *self, Unit *enemy)
{
    timers_clear(self->mind);
    for (uint32_t slot = 0; slot < TEMPLATE_SPELLS; slot++) {
        if (!self->proto->spells[slot])
            continue;
        if (spell_in_slot(self, slot).aura_ms < 0)
            cast_slot(self, slot, enemy);
        else
            schedule_slot(self, slot);
    }
}

/* A reload can give a creature this brain in mid-fight. */
static void combat_start(Unit *self)
{
    if (self->engaged)
        open_fight(self, self->victim);
}

static void combat_notice(Unit *self, const Notice *notice)
{
    if (notice->kind == NOTICE_ENGAGED)
        open_fight(self, notice->other);
}

static Millis combat_update(Unit *self)
{
    bool fighting = combat_update_victim(self) && self->victim;
    timers_advance(self->mind, self, fighting);
    if (!fighting || unit_is_casting(self))
        return NEVER;
    uint32_t slot;
    if (!timers_take(self->mind, &slot)) {
        combat_melee(self);
        return timers_next(self->mind);
    }
    cast_slot(self, slot, self->victim);
    schedule_slot(self, slot);
    return map_now(self->map); /* A swing may have been put off. */
}

const BrainType combat_brain = {
    .name = "CombatAI",
    WITH_TIMERS,
    .start = combat_start,
    .update = combat_update,
    .notice = combat_notice,
    .see = sight_aggro,
};

static float least_range(const Unit *self)
{
    float range = spell_in_slot(self, 0).min_range;
    return range > 0 || self->brain == &turret_brain ? range : MELEE_YARDS;
}

static float most_range(const Unit *self)
{
    float range = spell_in_slot(self, 0).max_range;
    return range > 0 ? range : SIGHT_YARDS;
}

static bool is_too_near(const Unit *self, const Unit *target)
{
    float least = least_range(self);
    return least > 0 && unit_within(self, target, least);
}

static bool is_in_range(const Unit *self, const Unit *target)
{
    return self->proto->spells[0] && !is_too_near(self, target) &&
           unit_within(self, target, most_range(self));
}

/* Shots keep the pace of swings. Either side may walk into range at any time, so a shooter that is
   ready and has no shot stays awake. */
static Millis shoot(Unit *self)
{
    Timers *timers = self->mind;
    uint32_t id;
    timers_advance(timers, self, true);
    timers_take(timers, &id);
    if (timers->pending.count == 0 && !unit_is_casting(self) && is_in_range(self, self->victim)) {
        timers_set(timers, self, TIMER_SHOT, self->proto->attack_ms);
        spell_cast(self, self->victim, self->proto->spells[0], false);
    }
    return timers->pending.count ? timers_next(timers) : map_now(self->map);
}

static void archer_attack(Unit *self, Unit *victim)
{
    if (combat_set_victim(self, victim)) {
        bool melee = !self->proto->spells[0] || is_too_near(self, victim);
        /* A yard inside the range, since a chase may stop a little short. */
        motion_chase(self, victim, melee ? 0 : fmaxf(0, most_range(self) - 1), 0);
    }
}

static Millis archer_update(Unit *self)
{
    if (!combat_update_victim(self) || !self->victim)
        return NEVER;
    Millis next = self->proto->spells[0] ? shoot(self) : NEVER;
    if (self->victim && !is_in_range(self, self->victim))
        combat_melee(self);
    return next;
}

const BrainType archer_brain = {
    .name = "ArcherAI",
    WITH_TIMERS,
    .update = archer_update,
    .see = sight_aggro,
    .attack = archer_attack,
};

static void turret_attack(Unit *self, Unit *victim)
{
    combat_set_victim(self, victim);
}

static void turret_see(Unit *self, Unit *other)
{
    if (is_in_range(self, other))
        sight_aggro(self, other);
}

static Millis turret_update(Unit *self)
{
    return combat_update_victim(self) && self->victim && self->proto->spells[0] ? shoot(self)
                                                                                : NEVER;
}

const BrainType turret_brain = {
    .name = "TurretAI",
    WITH_TIMERS,
    .update = turret_update,
    .see = turret_see,
    .attack = turret_attack,
};

static Unit *nearest_enemy(const Unit *self)
{
    UnitList near = {0};
    map_search(self, (Search){.kinds = FIND_UNITS, .radius = most_range(self)}, &near);
    Unit *nearest = NULL;
    ARRAY_EACH (other, near) {
        if (unit_is_hostile(self, *other) && combat_may_attack(self, *other) &&
            (!nearest || unit_distance(self, *other) < unit_distance(self, nearest)))
            nearest = *other;
    }
    unit_list_free(&near);
    return nearest;
}

/* A totem whose spell has a cast time is active. Any other casts it once, on itself. */
static void totem_notice(Unit *self, const Notice *notice)
{
    if (notice->kind != NOTICE_APPEARED)
        return;
    motion_clear(self);
    motion_set_rooted(self, true);
    if (spell_in_slot(self, 0).cast_ms > 0)
        timers_set(self->mind, self, TIMER_SHOT, 0);
    else if (self->proto->spells[0])
        spell_cast(self, self, self->proto->spells[0], true);
}

static Millis totem_update(Unit *self)
{
    uint32_t id;
    timers_advance(self->mind, self, true);
    if (unit_is_casting(self))
        return NEVER;
    if (timers_take(self->mind, &id)) {
        timers_set(self->mind, self, TIMER_SHOT, TOTEM_LOOK_MS);
        Unit *enemy = nearest_enemy(self);
        if (enemy)
            spell_cast(self, enemy, self->proto->spells[0], false);
    }
    return timers_next(self->mind);
}

const BrainType totem_brain = {
    .name = "TotemAI",
    WITH_TIMERS,
    .never_engages = true,
    .start = brain_start_passive,
    .update = totem_update,
    .notice = totem_notice,
    .attack = brain_never_attack,
};
