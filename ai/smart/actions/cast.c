/* Actions that cast spells and handle auras. */
#include "ai/smart/actions/cast.h"
#include "ai/world/combat.h"
#include "ai/world/motion.h"

bool cast_is_worthwhile(const ActionCall *call, const Unit *target)
{
    return !unit_is_object(target) && (!(call->params[CAST_FLAGS] & ONLY_WITHOUT_AURA) ||
                                       aura_stacks(target, call->params[CAST_SPELL]) == 0);
}

bool cast_at(const ActionCall *call, Unit *caster, Unit *target)
{
    if (call->params[CAST_FLAGS] & INTERRUPTS)
        spell_interrupt(caster, 0);
    CastResult result =
        spell_cast(caster, target, call->params[CAST_SPELL], call->params[CAST_FLAGS] & TRIGGERED);
    if (result != CAST_OK && call->mind)
        mind_mishap(call->mind)->cast_result = (uint8_t)result;
    return result == CAST_OK;
}

static void cast_at_each(const ActionCall *call, Unit *caster)
{
    ARRAY_EACH (target, *call->targets)
        if (cast_is_worthwhile(call, *target))
            cast_at(call, caster, *target);
}

static void cut_targets(ActionCall *call)
{
    dice_cut_list(call->self, call->targets, call->params[CAST_MOST_TARGETS]);
}

static void steer_chase(Unit *caster, bool cast_worked)
{
    bool was_chasing = motion_kind(caster) == MOTION_CHASE;
    combat_set_chases(caster, !cast_worked);
    if (was_chasing && cast_worked)
        motion_halt(caster);
}

void cast_at_targets(ActionCall *call, CastTry (*try_target)(const ActionCall *call, Unit *target))
{
    cut_targets(call);
    CastTry best = TRY_SKIPPED;
    ARRAY_EACH (target, *call->targets) {
        CastTry outcome = try_target(call, *target);
        best = outcome > best ? outcome : best;
    }
    if (best == TRY_FAILED)
        call->outcome = ACTION_CAST_FAILED;
}

static CastTry try_as_creature(const ActionCall *call, Unit *target)
{
    if (!cast_is_worthwhile(call, target))
        return TRY_SKIPPED;
    bool worked = cast_at(call, call->self, target);
    if (call->params[CAST_FLAGS] & STEERS_CHASE)
        steer_chase(call->self, worked);
    return worked ? TRY_WORKED : TRY_FAILED;
}

/* TrinityCore has a game object cast twice: once plainly, and once as the flags say. */
static CastTry try_as_object(const ActionCall *call, Unit *target)
{
    spell_cast(call->self, unit_is_object(target) ? call->self : target, call->params[CAST_SPELL],
               false);
    if (cast_is_worthwhile(call, target))
        cast_at(call, call->self, target);
    return TRY_WORKED;
}

static void cast(ActionCall *call)
{
    if (!unit_is_player(call->self))
        cast_at_targets(call, unit_is_creature(call->self) ? try_as_creature : try_as_object);
}

static const ActionDef cast_action = {
    .entry = {"cast", TRINITY(11), CAST_PARAMS, .explain = "cast {spell} on {target}" CAST_OPTIONS},
    .waits = WAITS_FOR_CAST,
    .reads_targets = true,
    .run = cast,
};

static void self_cast(ActionCall *call, Unit *target)
{
    if (cast_is_worthwhile(call, target))
        cast_at(call, target, target);
}

static const ActionDef self_cast_action = {
    .entry = {"self_cast", BOTH(85), CAST_PARAMS,
              .explain = "have {target} cast {spell} on itself" CAST_OPTIONS},
    .run = cut_targets,
    .each_unit = self_cast,
};

static void invoker_cast(ActionCall *call)
{
    Unit *caster = action_invoker(call);
    if (!caster)
        return;
    cut_targets(call);
    cast_at_each(call, caster);
}

static const ActionDef invoker_cast_action = {
    .entry = {"invoker_cast", BOTH(134), CAST_PARAMS,
              .explain = "have the invoker cast {spell} on {target}" CAST_OPTIONS,
              .uses_invoker = true},
    .reads_targets = true,
    .run = invoker_cast,
};

static void cross_cast(ActionCall *call)
{
    enum { CASTER_TYPE = 2 };
    if (call->targets->count == 0)
        return;
    UnitList casters = {0};
    action_find_others(call, call->params + CASTER_TYPE, 3, &casters);
    ARRAY_EACH (caster, casters)
        if (!unit_is_object(*caster))
            cast_at_each(call, *caster);
    unit_list_free(&casters);
}

static const ActionDef cross_cast_action = {
    .entry = {"cross_cast", BOTH(86),
              .params = {PARAM("spell", SPELL), PARAM("flags", MASK, .bits = CAST_BITS),
                         PARAM("caster_type", TARGET_TYPE), PARAM("caster_p1", INT),
                         PARAM("caster_p2", INT), PARAM("caster_p3", INT)},
              .explain = "have {caster_type} cast "
                         "{spell} on {target}"},
    .reads_targets = true,
    .run = cross_cast,
};

static void interrupt_spell(ActionCall *call, Unit *target)
{
    spell_interrupt(target, call->params[1]);
}

static const ActionDef interrupt_spell_action = {
    .entry = {"interrupt_spell", BOTH(92),
              .params = {PARAM("with_delayed", BOOL),
                         PARAM("spell", SPELL, .zero_means = "any spell"),
                         PARAM("with_instant", BOOL)},
              .explain = "stop {target} casting {spell}"},
    .each_unit = interrupt_spell,
};

static void add_aura(ActionCall *call, Unit *target)
{
    aura_apply(target, target, call->params[CAST_SPELL]);
}

static const ActionDef add_aura_action = {
    .entry = {"add_aura", RETIRED(75), .params = {PARAM("spell", SPELL)},
              .explain = "put the aura of {spell} on {target}", .replacement = "action 11 or 85"},
    .each_unit = add_aura,
};

/* Stacks stand for charges, so an aura that cannot stack has none to lose. */
static void remove_auras(ActionCall *call, Unit *target)
{
    enum { CHARGES = 1, ONLY_OWN };
    uint32_t spell = call->params[CAST_SPELL];
    if (spell == 0)
        aura_remove(target, 0, NULL, 0);
    else if (!call->params[CHARGES] || spell_info(unit_content(target), spell).max_stacks > 1)
        aura_remove(target, spell, call->params[ONLY_OWN] ? call->self : NULL,
                    call->params[CHARGES]);
}

static const ActionDef remove_auras_action = {
    .entry = {"removeaurasfromspell", BOTH(28),
              .params = {PARAM("spell", SPELL, .zero_means = "every spell"), PARAM("charges", INT),
                         PARAM("only_own", BOOL, IN_TRINITY)},
              .explain = "remove {charges?{charges} charges of }{only_own?its own|the} aura of "
                         "{spell} from {target}"},
    .each_unit = remove_auras,
};

/* Each removal raises events that may change the rest, so it looks afresh every time. */
static void remove_auras_by_type(ActionCall *call, Unit *target)
{
    AuraEffect effect = AURA_PLAIN;
    if (!aura_effect_of_type(call->params[0], &effect))
        return;
    for (uint32_t i = target->auras.count; i-- > 0;)
        if (i < target->auras.count && target->auras.items[i].effect == effect)
            aura_remove(target, target->auras.items[i].spell, NULL, 0);
}

static const ActionDef remove_auras_by_type_action = {
    .entry = {"remove_auras_by_type", GONE(120), .params = {PARAM("aura_type", INT)},
              .explain = "remove the auras of type {aura_type} from {target}",
              .replacement = "action 28"},
    .each_unit = remove_auras_by_type,
};

Family cast_actions = {&cast_action.entry,
                       &self_cast_action.entry,
                       &invoker_cast_action.entry,
                       &cross_cast_action.entry,
                       &interrupt_spell_action.entry,
                       &add_aura_action.entry,
                       &remove_auras_action.entry,
                       &remove_auras_by_type_action.entry,
                       NULL};
