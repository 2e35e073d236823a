/* AzerothCore's way of casting: a creature that is badly placed moves instead. */
#include "ai/smart/actions/cast.h"
#include "ai/world/combat.h"
#include "ai/world/motion.h"

#define MELEE_RANGE 5.0F

static float reach_of(const Spell *spell)
{
    return spell->max_range > 0 ? spell->max_range : SEARCH_LIMIT;
}

/* Distance 0 is melee. */
static void keep_within(Unit *caster, float distance)
{
    if (!caster->victim || !caster->chases)
        return;
    if (distance > 0 && unit_within(caster, caster->victim, distance))
        motion_halt(caster);
    motion_chase(caster, caster->victim, fmaxf(distance, 0), 0);
}

static bool should_step_back(const Unit *caster, const Unit *target, const Spell *spell)
{
    bool target_is_rooted = target->rooted || unit_has_effect(target, AURA_ROOT);
    bool has_mana = caster->mana > caster->max_mana / 10 && caster->mana > spell->mana_cost;
    return target != caster && target_is_rooted && has_mana && reach_of(spell) > MELEE_RANGE &&
           unit_in_melee_range(caster, target);
}

static void step_back(Unit *caster, const Unit *target, const Spell *spell)
{
    Position from = unit_position(target);
    float gap = fminf(fmaxf(MELEE_RANGE, spell->min_range) + MELEE_RANGE, reach_of(spell));
    if (caster->chases)
        action_walk_to(caster, POINT_UNNAMED,
                       position_step(from, angle_towards(from, unit_position(caster)),
                                     gap + caster->reach + target->reach));
}

/* True if it cannot cast from here. */
static bool repositions(const ActionCall *call, const Unit *target, const Spell *spell)
{
    Unit *caster = call->self;
    float distance = unit_distance(caster, target);
    if (should_step_back(caster, target, spell)) {
        step_back(caster, target, spell);
    } else if (spell->max_range > 0 && distance > spell->max_range) {
        keep_within(caster, spell->max_range - MELEE_RANGE);
    } else if (distance < spell->min_range) {
        if (call->params[CAST_FLAGS] & CHASES_IF_TOO_NEAR)
            combat_set_chases(caster, true);
        keep_within(caster, 0);
    } else {
        return false;
    }
    if (call->mind)
        mind_mishap(call->mind)->cast_result =
            spell->max_range > 0 && distance > spell->max_range ? CAST_TOO_FAR : CAST_TOO_NEAR;
    return true;
}

static bool has_several_enemies(const Unit *caster)
{
    uint32_t count = 0;
    ARRAY_EACH (foe, caster->foes)
        count += foe->state != THREAT_NONE;
    return count > 1;
}

static bool cast_and_steer(const ActionCall *call, Unit *target, const Spell *spell)
{
    bool worked = cast_at(call, call->self, target);
    if (call->params[CAST_FLAGS] & STEERS_CHASE)
        keep_within(call->self, worked ? reach_of(spell) - MELEE_RANGE : 0);
    return worked;
}

static CastTry try_as_creature(const ActionCall *call, Unit *target)
{
    uint32_t flags = call->params[CAST_FLAGS];
    if (!cast_is_worthwhile(call, target) ||
        (flags & ONLY_WITH_SEVERAL_ENEMIES && !has_several_enemies(call->self)) ||
        (flags & ONLY_WITH_MANA && target->mana == 0))
        return TRY_SKIPPED;
    if (flags & INTERRUPTS)
        spell_interrupt(call->self, 0);
    Spell spell = spell_info(unit_content(target), call->params[CAST_SPELL]);
    return !repositions(call, target, &spell) && cast_and_steer(call, target, &spell) ? TRY_WORKED
                                                                                      : TRY_FAILED;
}

/* For an area trigger upstream summons an unseen caster; here its player casts. */
static CastTry try_as_other(const ActionCall *call, Unit *target)
{
    if (unit_is_object(call->self) || !unit_is_object(target))
        spell_cast(call->self, unit_is_object(target) ? call->self : target,
                   call->params[CAST_SPELL], unit_is_player(call->self));
    return TRY_WORKED;
}

static void cast(ActionCall *call)
{
    cast_at_targets(call, unit_is_creature(call->self) ? try_as_creature : try_as_other);
}

static const ActionDef cast_action = {
    .entry = {"cast", AZEROTH(11), CAST_PARAMS, .explain = "cast {spell} on {target}" CAST_OPTIONS},
    .waits = WAITS_FOR_CAST,
    .reads_targets = true,
    .run = cast,
};

static void custom_cast(ActionCall *call, Unit *target)
{
    Spell spell = spell_info(unit_content(target), call->params[CAST_SPELL]);
    if (unit_is_creature(call->self) && cast_is_worthwhile(call, target))
        cast_and_steer(call, target, &spell);
}

static const ActionDef custom_cast_action = {
    .entry = {"custom_cast", AZEROTH(218),
              .params = {PARAM("spell", SPELL), PARAM("flags", MASK, .bits = CAST_BITS),
                         PARAM("points1", INT), PARAM("points2", INT), PARAM("points3", INT)},
              .explain =
                  "cast {spell} on {target}, with effect values {points1}, {points2} and {points3}",
              .not_simulated =
                  "the spell is cast, but with its values in sim_spell and not the row's"},
    .each_unit = custom_cast,
};

static void clear_bloodlust(ActionCall *call, Unit *player)
{
    (void)call;
    static const uint32_t auras[] = {2825, 32182, 57723, 57724};
    for (size_t i = 0; i < sizeof auras / sizeof *auras; i++)
        aura_remove(player, auras[i], NULL, 0);
    trace_effect(player, "cooldowns_cleared", 0);
}

static const ActionDef cu_encounter_start = {
    .entry = {"cu_encounter_start", AZEROTH(222),
              .explain = "clear the long cooldowns and Bloodlust auras of {target}"},
    .each_player = clear_bloodlust,
};

Family azeroth_cast_actions = {&cast_action.entry, &custom_cast_action.entry,
                               &cu_encounter_start.entry, NULL};
