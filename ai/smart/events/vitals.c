/* Polled events on the state of the creature and of its victim. */
#include "ai/smart/events/events.h"
#include "ai/world/spell.h"

#define PERCENT_RANGE PARAM("min", PERCENT), PARAM("max", PERCENT, .ends_range = true)

static bool mana_is_between(const Unit *unit, const uint32_t *bounds)
{
    return unit->max_mana > 0 &&
           is_between((uint32_t)((uint64_t)unit->mana * 100 / unit->max_mana), bounds);
}

static bool own_health_is_in_range(EventCall *call)
{
    return is_between(unit_health_percent(call->self), call->params);
}

static const EventDef health_pct = {
    .entry = {"health_pct", BOTH(2), .params = {PERCENT_RANGE, REPEAT},
              .explain = "in combat, at {min..} health" THEN_REPEAT},
    .polling = POLLED_ON_CHANGE,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = own_health_is_in_range,
    .gauge = GAUGE_HEALTH_PERCENT,
};

static bool own_mana_is_in_range(EventCall *call)
{
    return mana_is_between(call->self, call->params);
}

static const EventDef mana_pct = {
    .entry = {"mana_pct", BOTH(3), .params = {PERCENT_RANGE, REPEAT},
              .explain = "in combat, at {min..} mana" THEN_REPEAT},
    .polling = POLLED_ON_CHANGE,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = own_mana_is_in_range,
    .gauge = GAUGE_MANA_PERCENT,
};

static bool has_stacks(EventCall *call)
{
    uint32_t stacks = aura_stacks(call->self, call->params[0]);
    return call->params[1] ? stacks >= call->params[1] : stacks == 0;
}

static const EventDef has_aura = {
    .entry =
        {"has_aura", BOTH(23), .params = {PARAM("spell", SPELL), PARAM("stacks", INT), REPEAT},
         .explain =
             "while it {stacks?has {stacks} or more of|lacks} the aura of {spell}" THEN_REPEAT},
    .polling = POLLED_ON_CHANGE,
    .repeat = {3, 4},
    .test = has_stacks,
    .gauge = GAUGE_STACKS,
};

/* The victim, which is also the event's invoker; NULL for none. */
static Unit *take_victim(EventCall *call)
{
    call->invoker = call->self->victim;
    return call->invoker;
}

static bool victim_is_between(EventCall *call, const uint32_t *yards, uint32_t retry_ms)
{
    if (!take_victim(call))
        return false;
    if (unit_in_range(call->self, call->invoker, yards[0], yards[1]))
        return true;
    call->retry_ms = retry_ms;
    return false;
}

static bool victim_is_in_range(EventCall *call)
{
    return victim_is_between(call, call->params, 500);
}

static const EventDef range = {
    .entry = {"range", TRINITY(9),
              .params = {PARAM("min", YARDS), PARAM("max", YARDS, .ends_range = true), REPEAT},
              .explain = "while its victim is {min..} away" THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = victim_is_in_range,
    .gauge = GAUGE_VICTIM_DISTANCE,
};

static bool victim_is_in_azeroth_range(EventCall *call)
{
    return victim_is_between(call, call->params + 4, AZEROTH_RETRY_MS);
}

static const EventDef azeroth_range = {
    .entry = {"range", AZEROTH(9),
              .params = {FIRST, REPEAT, PARAM("min", YARDS),
                         PARAM("max", YARDS, .ends_range = true)},
              .explain = "while its victim is {min..} away" THEN_FIRST THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .first = {1, 2},
    .repeat = {3, 4},
    .test = victim_is_in_azeroth_range,
    .gauge = GAUGE_VICTIM_DISTANCE,
};

static bool victim_health_is_in_range(EventCall *call)
{
    return take_victim(call) && is_between(unit_health_percent(call->invoker), call->params);
}

static const EventDef target_health_pct = {
    .entry = {"target_health_pct", RETIRED(12), .params = {PERCENT_RANGE, REPEAT},
              .explain = "while its victim is at {min..} health" THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = victim_health_is_in_range,
};

static bool victim_mana_is_in_range(EventCall *call)
{
    return take_victim(call) && mana_is_between(call->invoker, call->params);
}

static const EventDef target_mana_pct = {
    .entry = {"target_mana_pct", RETIRED(18), .params = {PERCENT_RANGE, REPEAT},
              .explain = "while its victim is at {min..} mana" THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = victim_mana_is_in_range,
};

static bool victim_is_casting(EventCall *call)
{
    return take_victim(call) && unit_is_casting(call->invoker) &&
           is_any_or(call->params[2], call->invoker->cast.spell);
}

#define VICTIM_CASTING(ids)                                                                   \
    .entry = {"victim_casting", ids,                                                          \
              .params = {REPEAT, PARAM("spell", SPELL, .zero_means = "any spell")},           \
              .explain = "while its victim is casting {spell}" THEN_REPEAT},                  \
    .has_invoker = true, .polling = POLLED_EVERY_TICK, .needs_fight = true, .repeat = {1, 2}, \
    .test = victim_is_casting

static const EventDef victim_casting = {VICTIM_CASTING(TRINITY(13))};
static const EventDef azeroth_victim_casting = {VICTIM_CASTING(AZEROTH(13)),
                                                .once_without = {2, 3}};

static bool victim_has_stacks(EventCall *call)
{
    return take_victim(call) && aura_stacks(call->invoker, call->params[0]) >= call->params[1];
}

static const EventDef target_buffed = {
    .entry = {"target_buffed", BOTH(24),
              .params = {PARAM("spell", SPELL), PARAM("stacks", INT), REPEAT},
              .explain =
                  "while its victim has {stacks} or more of the aura of {spell}" THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = victim_has_stacks,
};

static bool is_behind_victim(EventCall *call)
{
    if (!take_victim(call))
        return false;
    Position victim = unit_position(call->invoker);
    return cosf(angle_towards(victim, unit_position(call->self)) - victim.facing) < 0;
}

static const EventDef is_behind_target = {
    .entry = {"is_behind_target", GONE(67), .params = {COOLDOWN},
              .explain = "while behind its victim" THEN_COOLDOWN},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeats_at_zero = true,
    .repeat = {1, 2},
    .test = is_behind_victim,
};

static bool is_behind_victim_in_range(EventCall *call)
{
    enum { LEAST = 4, MOST };
    return is_behind_victim(call) && call->params[MOST] > 0 &&
           unit_in_range(call->self, call->invoker, call->params[LEAST], call->params[MOST]);
}

static const EventDef azeroth_is_behind_target = {
    .entry = {"is_behind_target", AZEROTH(67),
              .params = {FIRST, REPEAT, PARAM("min", YARDS),
                         PARAM("max", YARDS, .ends_range = true)},
              .explain = "while {min..} behind its victim" THEN_FIRST THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .first = {1, 2},
    .repeat = {3, 4},
    .test = is_behind_victim_in_range,
};

static bool victim_is_in_melee_range(EventCall *call)
{
    enum { EXTRA = 4, INVERT };
    if (!take_victim(call))
        return false;
    const Unit *self = call->self, *victim = call->invoker;
    float melee = fmaxf(5, self->reach + victim->reach + 4.0F / 3) + (float)call->params[EXTRA];
    return (distance_3d(unit_position(self), unit_position(victim)) <= melee) !=
           (call->params[INVERT] != 0);
}

static const EventDef is_in_melee_range = {
    .entry = {"is_in_melee_range", AZEROTH(110),
              .params = {FIRST, REPEAT, PARAM("extra", YARDS), PARAM("invert", BOOL)},
              .explain = "while its victim is {invert?beyond|within} melee range{extra? plus "
                         "{extra}}" THEN_FIRST THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .first = {1, 2},
    .repeat = {3, 4},
    .test = victim_is_in_melee_range,
};

Family vital_events = {&health_pct.entry,
                       &mana_pct.entry,
                       &has_aura.entry,
                       &range.entry,
                       &azeroth_range.entry,
                       &target_health_pct.entry,
                       &target_mana_pct.entry,
                       &victim_casting.entry,
                       &azeroth_victim_casting.entry,
                       &target_buffed.entry,
                       &is_behind_target.entry,
                       &azeroth_is_behind_target.entry,
                       &is_in_melee_range.entry,
                       NULL};
