#include "ai/world/internal.h"

enum { SCHOOL_PHYSICAL = 1 };

Spell spell_info(const Content *content, uint32_t spell)
{
    const Spell *known = content_spell(content, spell);
    return known ? *known
                 : (Spell){.id = spell, .name = "", .school = SCHOOL_PHYSICAL, .max_stacks = 1};
}

const char *cast_result_text(CastResult result)
{
    static const char *const texts[] = {
        [CAST_OK] = "it was cast",
        [CAST_BAD_TARGET] = "the target is not valid",
        [CAST_CASTER_UNABLE] = "the caster is dead or stunned",
        [CAST_TOO_FAR] = "the target is out of range",
        [CAST_TOO_NEAR] = "the target is too close",
        [CAST_NO_MANA] = "there is not enough mana",
        [CAST_COOLING_DOWN] = "the spell is cooling down",
        [CAST_MOVING] = "the caster is jumping or running home",
    };
    return texts[result];
}

static Cooldown *find_cooldown(const Unit *caster, uint32_t spell)
{
    if (!caster->extras)
        return NULL;
    ARRAY_EACH (cooldown, caster->extras->cooldowns) {
        if (cooldown->spell == spell)
            return cooldown;
    }
    return NULL;
}

Millis spell_ready_at(const Unit *caster, uint32_t spell)
{
    const Cooldown *cooldown = find_cooldown(caster, spell);
    return cooldown ? cooldown->ends_at : 0;
}

static CastResult check_target(const Unit *caster, const Unit *target, const Spell *spell)
{
    if (target != caster && !unit_can_see(caster, target))
        return CAST_BAD_TARGET;
    if (spell->harmful && target != caster && !combat_may_attack(caster, target))
        return CAST_BAD_TARGET;
    if (target == caster || (spell->max_range <= 0 && spell->min_range <= 0))
        return CAST_OK;
    float distance = unit_distance(caster, target);
    if (spell->max_range > 0 && distance > spell->max_range)
        return CAST_TOO_FAR;
    return distance < spell->min_range ? CAST_TOO_NEAR : CAST_OK;
}

static CastResult check_caster(const Unit *caster, const Spell *spell)
{
    if (unit_has_effect(caster, AURA_STUN) || (spell->harmful && !caster->alive))
        return CAST_CASTER_UNABLE;
    MotionKind motion = motion_kind(caster);
    if (spell->cast_ms && motion_is_moving(caster) &&
        (motion == MOTION_HOME || motion == MOTION_JUMP))
        return CAST_MOVING;
    if (caster->max_mana > 0 && caster->mana < spell->mana_cost)
        return CAST_NO_MANA;
    const Cooldown *cooldown = find_cooldown(caster, spell->id);
    return cooldown && cooldown->ends_at > caster->map->now ? CAST_COOLING_DOWN : CAST_OK;
}

static void pay_for(Unit *caster, const Spell *spell)
{
    if (spell->mana_cost)
        unit_set_mana(caster,
                      caster->mana > spell->mana_cost ? caster->mana - spell->mana_cost : 0);
    if (!spell->cooldown_ms)
        return;
    Cooldown started = {spell->id, caster->map->now + spell->cooldown_ms};
    Cooldown *earlier = find_cooldown(caster, spell->id);
    UnitExtras *extras = unit_extras(caster);
    if (earlier)
        *earlier = started;
    else
        ARRAY_PUSH(extras->cooldowns, started);
}

static void summon_guardian(Unit *caster, const Spell *spell)
{
    Position at = unit_position(caster);
    SummonOrder order = {
        .entry = spell->summon_entry,
        .position = position_step(at, at.facing + PI / 2, 2),
        .type = spell->summon_ms ? SUMMON_TIMED : SUMMON_UNTIL_DECAY,
        .duration_ms = spell->summon_ms,
        .guardian = true,
    };
    creature_summon(caster, &order);
}

static void take_effect(Unit *caster, Unit *target, const Spell *spell)
{
    if (spell->damage && !unit_has_effect(target, AURA_IMMUNE)) {
        bool physical = spell->school == SCHOOL_PHYSICAL;
        combat_damage(caster, target,
                      physical ? combat_after_armor(caster, target, spell->damage) : spell->damage);
    }
    if (spell->heal)
        combat_heal(caster, target, spell->heal);
    if (spell->aura_ms)
        aura_apply(caster, target, spell->id);
    if (spell->summon_entry)
        summon_guardian(caster, spell);
    if (spell->harmful && caster != target)
        combat_engage(target, caster);
}

static void complete(Unit *caster, Unit *target, const Spell *spell)
{
    if (!(spell->harmful && target->evading)) {
        take_effect(caster, target, spell);
        brain_notify(target, (Notice){NOTICE_SPELL_HIT, caster, spell->id, spell->school});
        brain_notify(caster, (Notice){NOTICE_SPELL_HIT_TARGET, target, spell->id, spell->school});
    }
    brain_notify(caster, (Notice){.kind = NOTICE_CAST_FINISHED, .a = spell->id});
}

CastResult spell_cast(Unit *caster, Unit *target, uint32_t id, bool triggered)
{
    Spell spell = spell_info(unit_content(caster), id);
    target = spell.self_only || !target ? caster : target;
    CastResult result = triggered ? CAST_OK : check_caster(caster, &spell);
    result = result == CAST_OK ? check_target(caster, target, &spell) : result;
    if (result != CAST_OK)
        return result;
    bool instant = triggered || spell.cast_ms == 0 || id == 0;
    TRACE(caster, TRACE_CAST, .other = target, {id, instant ? 0 : spell.cast_ms}, spell.name);
    if (!triggered)
        spell_interrupt(caster, 0);
    if (!instant) {
        caster->cast = (Cast){id, target->id, unit_clock(caster) + spell.cast_ms};
        unit_wake(caster);
    }
    if (!triggered)
        brain_notify(caster, (Notice){.kind = NOTICE_CAST_STARTED, .a = id});
    if (instant && !triggered)
        pay_for(caster, &spell);
    if (instant)
        complete(caster, target, &spell);
    return CAST_OK;
}

static void end_cast(Unit *caster)
{
    uint32_t still_ms = rules_of(caster)->still_after_cast_ms;
    caster->cast.spell = 0;
    if (still_ms && unit_is_creature(caster))
        unit_extras(caster)->still_until = unit_clock(caster) + still_ms;
}

void spell_forget_stillness(Unit *caster)
{
    if (caster->extras)
        caster->extras->still_until = 0;
}

void spell_interrupt(Unit *caster, uint32_t spell)
{
    uint32_t casting = caster->cast.spell;
    if (!casting || (spell && spell != casting))
        return;
    end_cast(caster);
    unit_wake(caster);
    trace_effect(caster, "cast interrupted", casting);
    brain_notify(caster, (Notice){.kind = NOTICE_CAST_FAILED, .a = casting});
}

void spell_interrupt_casts_at(Unit *target)
{
    UnitList casters = {0};
    ARRAY_EACH (foe, target->foes) {
        if (unit_is_casting(foe->unit) && same_id(foe->unit->cast.target, target->id))
            unit_list_add(&casters, foe->unit);
    }
    ARRAY_EACH (caster, casters)
        spell_interrupt(*caster, 0);
    unit_list_free(&casters);
}

void spell_update(Unit *unit)
{
    if (!unit_is_casting(unit) || unit->cast.ends_at > unit->map->now)
        return;
    Spell spell = spell_info(unit_content(unit), unit->cast.spell);
    Unit *target = map_find(unit->map, unit->cast.target);
    if (!target || check_target(unit, target, &spell) != CAST_OK) {
        spell_interrupt(unit, 0);
        return;
    }
    end_cast(unit);
    unit->brain_due = 0;
    combat_restart_swing(unit);
    pay_for(unit, &spell);
    complete(unit, target, &spell);
}
