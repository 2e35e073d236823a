/* Events of sight and of fighting. */
#include "ai/smart/events/events.h"
#include "ai/world/faction.h"

static const EventDef aggro = {
    .entry = {"aggro", BOTH(4), .explain = "on aggro"},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_ENGAGED),
};

static bool is_that_kill(EventCall *call)
{
    enum { PLAYER_ONLY = 2, ENTRY };
    const Unit *victim = call->invoker;
    return victim && (!call->params[PLAYER_ONLY] || unit_is_player(victim)) &&
           is_any_or(call->params[ENTRY], victim->entry);
}

static const EventDef kill_event = {
    .entry = {"kill", BOTH(5),
              .params = {COOLDOWN, PARAM("player_only", BOOL),
                         PARAM("entry", ENTRY, .zero_means = "anyone")},
              .explain = "on killing {player_only?a player|{entry}}" THEN_COOLDOWN},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_KILLED),
    .repeat = {1, 2},
    .may_skip_action_checks = true,
    .test = is_that_kill,
};

static const EventDef evade = {
    .entry = {"evade", BOTH(7), .explain = "on evading"},
    .signal = SIGNAL_EVADE,
};

static const EventDef reached_home = {
    .entry = {"reached_home", BOTH(21), .explain = "on reaching home"},
    .signal = SIGNAL_OF(NOTICE_REACHED_HOME),
};

#define SIGHT_PARAMS                                                                         \
    .params = {PARAM("hostility", ENUM, .values = "a hostile|a non-hostile|any", .most = 2), \
               PARAM("range", YARDS), COOLDOWN, PARAM("player_only", BOOL)}
#define ON_SIGHT "on seeing {hostility} {player_only?player|unit} within {range}" THEN_COOLDOWN

static bool is_that_sight(const EventCall *call)
{
    enum { HOSTILITY, YARDS, PLAYER_ONLY = 4 };
    enum { HOSTILE, NOT_HOSTILE, EITHER };
    const Unit *seen = call->invoker;
    if (!seen || (call->params[PLAYER_ONLY] && !unit_is_player(seen)) ||
        !unit_within(call->self, seen, (float)call->params[YARDS]))
        return false;
    return call->params[HOSTILITY] == EITHER ||
           unit_is_hostile(call->self, seen) == (call->params[HOSTILITY] == HOSTILE);
}

/* An earlier row may have started the fight. */
static bool sees_at_peace(EventCall *call)
{
    return !call->self->engaged && is_that_sight(call);
}

static const EventDef ooc_los = {
    .entry = {"ooc_los", BOTH(10), SIGHT_PARAMS, .explain = "out of combat, " ON_SIGHT},
    .has_invoker = true,
    .signal = SIGNAL_SEEN_AT_PEACE,
    .repeat = {3, 4},
    .may_skip_action_checks = true,
    .test = sees_at_peace,
};

static bool sees_in_combat(EventCall *call)
{
    return call->self->engaged && is_that_sight(call);
}

static const EventDef ic_los = {
    .entry = {"ic_los", BOTH(26), SIGHT_PARAMS, .explain = "in combat, " ON_SIGHT},
    .has_invoker = true,
    .signal = SIGNAL_SEEN_IN_COMBAT,
    .repeat = {3, 4},
    .may_skip_action_checks = true,
    .test = sees_in_combat,
};

#define AMOUNT_PARAMS .params = {PARAM("min", INT), PARAM("max", INT, .ends_range = true), COOLDOWN}

static bool amount_is_in_range(EventCall *call)
{
    return is_between(call->a, call->params);
}

static const EventDef damaged = {
    .entry = {"damaged", BOTH(32), AMOUNT_PARAMS,
              .explain = "on taking {min..} damage" THEN_COOLDOWN},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_DAMAGED),
    .repeat = {3, 4},
    .test = amount_is_in_range,
};

static const EventDef damaged_target = {
    .entry = {"damaged_target", BOTH(33), AMOUNT_PARAMS,
              .explain = "on dealing {min..} damage" THEN_COOLDOWN},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_DEALT_DAMAGE),
    .repeat = {3, 4},
    .test = amount_is_in_range,
};

static const EventDef receive_heal = {
    .entry = {"receive_heal", BOTH(53), AMOUNT_PARAMS,
              .explain = "on being healed for {min..}" THEN_COOLDOWN},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_HEALED),
    .repeat = {3, 4},
    .test = amount_is_in_range,
};

static const EventDef charmed = {
    .entry = {"charmed", BOTH(29), .params = {PARAM("on_remove", BOOL, LAX_IN_AZEROTH)},
              .explain = "on being {on_remove?released from a charm|charmed}"},
    .signal = SIGNAL_OF(NOTICE_CHARMED),
    .test = event_a_is_exact,
};

static const EventDef charmed_target = {
    .entry = {"charmed_target", RETIRED(30), .explain = "never: no server raises it"},
};

Family combat_events = {&aggro.entry,        &kill_event.entry,     &evade.entry,
                        &reached_home.entry, &ooc_los.entry,        &ic_los.entry,
                        &damaged.entry,      &damaged_target.entry, &receive_heal.entry,
                        &charmed.entry,      &charmed_target.entry, NULL};
