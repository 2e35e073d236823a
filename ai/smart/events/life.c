/* Events of coming and going, the owner's and its summons'. */
#include "ai/smart/events/events.h"

static const EventDef ai_init = {
    .entry = {"ai_init", BOTH(37), .explain = "when its AI is created"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_AI_INIT,
};

static const EventDef just_created = {
    .entry = {"just_created", BOTH(63), .explain = "just after it is created"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_JUST_CREATED,
};

static bool is_in_that_place(EventCall *call)
{
    enum { FILTER, MAP, ZONE };
    if (call->params[FILTER] == MAP)
        return map_id(call->self->map) == call->params[MAP];
    return call->params[FILTER] != ZONE || unit_zone(call->self) == call->params[ZONE];
}

static const EventDef respawn = {
    .entry = {"respawn", BOTH(11),
              .params = {PARAM("filter", ENUM, .values = "anywhere|on that map|in that zone"),
                         PARAM("map", CLIENT_ID), PARAM("zone", CLIENT_ID)},
              .explain = "on spawning{filter? {filter} (map {map}, zone {zone})}"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_OF(NOTICE_APPEARED),
    .test = is_in_that_place,
};

static bool check_reset(Check *check)
{
    enum { ACTION_SCRIPT_RESET = 78 };
    return check->record->action_type != ACTION_SCRIPT_RESET ||
           check->content->settings.dialect == DIALECT_AZEROTH ||
           check_refuse(check, "event-loop",
                        "action_type is 78 on event 25, so each reset would cause another");
}

static const EventDef reset = {
    .entry = {"reset", BOTH(25), .explain = "on reset", .check = check_reset},
    .signal = SIGNAL_RESET,
};

static const EventDef death = {
    .entry = {"death", BOTH(6), .explain = "on death"},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_DIED),
};

static const EventDef corpse_removed = {
    .entry = {"corpse_removed", BOTH(36), .explain = "when its corpse is removed"},
    .signal = SIGNAL_OF(NOTICE_CORPSE_REMOVED),
};

static const EventDef on_despawn = {
    .entry = {"on_despawn", TRINITY(86), .explain = "on leaving the world"},
    .signal = SIGNAL_OF(NOTICE_DESPAWNING),
};

static const EventDef just_summoned = {
    .entry = {"just_summoned", BOTH(54), .explain = "on being summoned"},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_WAS_SUMMONED),
};

#define SUMMON_PARAMS .params = {PARAM("entry", ENTRY, .zero_means = "any creature"), COOLDOWN}

static bool is_that_summon(EventCall *call)
{
    return call->invoker && unit_is_creature(call->invoker) &&
           is_any_or(call->params[0], call->invoker->entry);
}

static const EventDef summoned_unit = {
    .entry = {"summoned_unit", BOTH(17), SUMMON_PARAMS,
              .explain = "on summoning {entry}" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SUMMONED),
    .repeat = {2, 3},
    .test = is_that_summon,
};

/* AzerothCore does not tell a creature's rows which entry it was. */
static bool is_that_despawned_summon(EventCall *call)
{
    bool entry_is_lost = dialect_of(call->self) == DIALECT_AZEROTH && unit_is_creature(call->self);
    return entry_is_lost ? call->params[0] == 0 : is_that_summon(call);
}

static const EventDef summon_despawned = {
    .entry = {"summon_despawned", BOTH(35), SUMMON_PARAMS,
              .explain = "when {entry} that it summoned despawns" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SUMMON_DESPAWNED),
    .repeat = {2, 3},
    .test = is_that_despawned_summon,
};

static const EventDef summoned_unit_dies = {
    .entry = {"summoned_unit_dies", BOTH(82), SUMMON_PARAMS,
              .explain = "when {entry} that it summoned dies" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SUMMON_DIED),
    .repeat = {2, 3},
    .test = is_that_summon,
};

static const EventDef summoned_unit_evade = {
    .entry = {"summoned_unit_evade", AZEROTH(107), SUMMON_PARAMS,
              .explain = "when {entry} that it summoned evades" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SUMMON_EVADED),
    .repeat = {2, 3},
    .test = is_that_summon,
};

Family life_events = {&ai_init.entry,
                      &just_created.entry,
                      &respawn.entry,
                      &reset.entry,
                      &death.entry,
                      &corpse_removed.entry,
                      &on_despawn.entry,
                      &just_summoned.entry,
                      &summoned_unit.entry,
                      &summon_despawned.entry,
                      &summoned_unit_dies.entry,
                      &summoned_unit_evade.entry,
                      NULL};
