#include "ai/world/internal.h"

static void note_effects(Unit *unit)
{
    uint32_t effects = 0;
    ARRAY_EACH (aura, unit->auras)
        effects |= 1U << aura->effect;
    bool others_care = ((effects ^ unit->aura_effects) & ~(1U << AURA_PLAIN)) != 0;
    unit->aura_effects = (uint8_t)effects;
    if (others_care)
        unit_changed(unit);
    else
        unit_wake(unit);
}

static void feign_death(Unit *unit)
{
    spell_interrupt_casts_at(unit);
    ARRAY_EACH (foe, unit->foes)
        threat_change_percent(foe->unit, unit, -100);
    if (map_is_dungeon(unit->map))
        combat_stop_attacking(unit);
    else
        combat_stop(unit);
}

static void begin_effect(Unit *caster, Unit *target, AuraEffect effect)
{
    if (effect == AURA_FEIGN_DEATH)
        feign_death(target);
    else if (effect == AURA_STUN)
        spell_interrupt(target, 0);
    else if (effect == AURA_TAUNT && caster)
        threat_taunt(target, caster);
    if (effect == AURA_STUN || effect == AURA_ROOT)
        motion_interrupt(target);
}

static Aura *find_aura(const Unit *unit, uint32_t spell, const Unit *caster)
{
    ARRAY_EACH (aura, unit->auras) {
        if ((!spell || aura->spell == spell) && (!caster || same_id(aura->caster, caster->id)))
            return aura;
    }
    return NULL;
}

bool aura_apply(Unit *caster, Unit *target, uint32_t id)
{
    const Spell *spell = content_spell(unit_content(target), id);
    if (!id || !spell || spell->aura_ms == 0 || unit_is_object(target) || !target->alive)
        return false;
    Millis ends_at = spell->aura_ms < 0 ? NEVER : unit_clock(target) + spell->aura_ms;
    Aura *aura = find_aura(target, id, NULL);
    bool fresh = !aura;
    uint32_t stacks = fresh ? 1 : aura->stacks + (aura->stacks < spell->max_stacks);
    Aura applied = {id, stacks, unit_id(caster), ends_at, spell->aura_effect};
    if (fresh)
        ARRAY_PUSH(target->auras, applied);
    else
        *aura = applied;
    note_effects(target);
    TRACE(target, TRACE_AURA, .other = caster, {id, stacks}, spell->name);
    begin_effect(caster, target, spell->aura_effect);
    if (fresh)
        brain_notify(target, (Notice){.kind = NOTICE_AURA_APPLIED, .a = id});
    return true;
}

static void remove_aura(Unit *unit, const Aura *aura)
{
    Aura removed = *aura;
    ARRAY_REMOVE(unit->auras, aura - unit->auras.items);
    note_effects(unit);
    Unit *caster = map_find(unit->map, removed.caster);
    if (removed.effect == AURA_TAUNT)
        threat_end_taunt(unit, caster);
    TRACE(unit, TRACE_AURA, .other = caster, {removed.spell, 0},
          spell_info(unit_content(unit), removed.spell).name);
    brain_notify(unit, (Notice){.kind = NOTICE_AURA_REMOVED, .a = removed.spell});
}

void aura_remove(Unit *unit, uint32_t spell, const Unit *caster, uint32_t stacks)
{
    /* Counted, because a script may answer each removal with a new aura. */
    for (uint32_t left = spell ? 1 : unit->auras.count; left > 0; left--) {
        Aura *aura = find_aura(unit, spell, caster);
        if (!aura)
            return;
        if (spell && stacks && stacks < aura->stacks) {
            aura->stacks -= stacks;
            unit_wake(unit);
        } else {
            remove_aura(unit, aura);
        }
    }
}

uint32_t aura_stacks(const Unit *unit, uint32_t spell)
{
    const Aura *aura = spell ? find_aura(unit, spell, NULL) : NULL;
    return aura ? aura->stacks : 0;
}

void aura_update(Unit *unit)
{
    for (uint32_t i = 0; i < unit->auras.count;) {
        if (unit->auras.items[i].ends_at <= unit->map->now)
            remove_aura(unit, &unit->auras.items[i]);
        else
            i++;
    }
}

Millis aura_due(const Unit *unit)
{
    Millis due = unit_is_casting(unit) ? unit->cast.ends_at : NEVER;
    ARRAY_EACH (aura, unit->auras)
        due = sooner(due, aura->ends_at);
    return due;
}
