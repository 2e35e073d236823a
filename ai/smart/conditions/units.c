/* Conditions on a unit's own state. */
#include "ai/smart/conditions/conditions.h"
#include "ai/world/motion.h"
#include "ai/world/player.h"
#include "ai/world/spell.h"

static bool has_aura(const ConditionCall *call)
{
    return aura_stacks(call->subject, call->values[0]) > 0;
}

static const ConditionDef aura = {
    .entry = {"aura", BOTH(1), .params = {PARAM("spell", SPELL), PARAM("effect", INT, .most = 2)},
              .explain = "{target} has the aura of {spell}"},
    .subject = OF_UNITS,
    .test = has_aura,
    .gauge = GAUGE_STACKS,
};

static bool has_aura_of_type(const ConditionCall *call)
{
    AuraEffect effect = AURA_PLAIN;
    return aura_effect_of_type(call->values[0], &effect) && unit_has_effect(call->subject, effect);
}

static const ConditionDef has_aura_type = {
    .entry = {"has_aura_type", AZEROTH(102), .params = {PARAM("aura_type", INT, .least = 1)},
              .explain = "{target} has an aura of type {aura_type}"},
    .subject = OF_UNITS,
    .test = has_aura_of_type,
};

static bool is_of_class(const ConditionCall *call)
{
    const Unit *unit = call->subject;
    return has_bit(call->values[0],
                   (unit_is_player(unit) ? unit->player->unit_class : unit->proto->unit_class) -
                       1U);
}

static bool check_playable(Check *check, uint32_t playable)
{
    return (check->params[0] & playable) ||
           check_refuse_param(check, 0, "bad-value", "which has no bit of the playable ones, %u",
                              playable);
}

static bool check_classes(Check *check)
{
    return check_playable(check, 0x5FF);
}

static const ConditionDef class = {
    .entry =
        {"class", BOTH(15),
         .params = {PARAM(
             "classes", MASK,
             .bits =
                 "warrior|paladin|hunter|rogue|priest|death knight|shaman|mage|warlock||druid")},
         .explain = "the class of {target} is among {classes}", .check = check_classes},
    .subject = OF_UNITS,
    .test = is_of_class,
    .gauge = GAUGE_CLASS,
};

static bool is_of_race(const ConditionCall *call)
{
    return unit_is_player(call->subject) &&
           has_bit(call->values[0], call->subject->player->race - 1U);
}

static bool check_races(Check *check)
{
    return check_playable(check, 0x6FF);
}

static const ConditionDef race = {
    .entry = {"race", BOTH(16),
              .params = {PARAM(
                  "races", MASK,
                  .bits =
                      "human|orc|dwarf|night elf|undead|tauren|gnome|troll||blood elf|draenei")},
              .explain = "the race of {target} is among {races}", .check = check_races},
    .subject = OF_UNITS,
    .test = is_of_race,
    .gauge = GAUGE_RACE,
};

/* The bits on which the two servers agree. */
static bool is_in_state(const ConditionCall *call)
{
    enum {
        DIED = 0x1,
        SWINGING = 0x2,
        STUNNED = 0x8,
        ROAMING = 0x10,
        CHASING = 0x20,
        FLEEING = 0x80,
        FOLLOWING = 0x200,
        ROOTED = 0x400,
        CASTING = 0x8000,
        JUMPING = 0x40000,
        EVADING = 0x400000
    };
    static const uint32_t of_motion[MOTION_KIND_COUNT] = {
        [MOTION_WANDER] = ROAMING, [MOTION_PATH] = ROAMING, [MOTION_POINT] = ROAMING,
        [MOTION_CHASE] = CHASING,  [MOTION_FLEE] = FLEEING, [MOTION_FOLLOW] = FOLLOWING,
        [MOTION_JUMP] = JUMPING,
    };
    const Unit *unit = call->subject;
    uint32_t states = of_motion[motion_kind(unit)];
    states |= unit_has_effect(unit, AURA_FEIGN_DEATH) ? DIED : 0;
    states |= unit->victim && unit->swings ? SWINGING : 0;
    states |= unit_has_effect(unit, AURA_STUN) ? STUNNED : 0;
    states |= unit->rooted || unit_has_effect(unit, AURA_ROOT) ? ROOTED : 0;
    states |= unit_is_casting(unit) ? CASTING : 0;
    states |= unit->evading ? EVADING : 0;
    return (states & call->values[0]) != 0;
}

static const ConditionDef unit_state = {
    .entry = {"unit_state", BOTH(21), .params = {PARAM("states", MASK, .least = 1)},
              .explain = "{target} is in one of the unit states {states}"},
    .subject = OF_UNITS,
    .test = is_in_state,
};

static bool is_of_type(const ConditionCall *call)
{
    return call->subject->proto->type == call->values[0];
}

static const ConditionDef creature_type = {
    .entry = {"creature_type", BOTH(24), .params = {PARAM("type", ENUM, .least = 1, .most = 13)},
              .explain = "{target} is a creature of type {type}"},
    .subject = OF_CREATURES,
    .test = is_of_type,
};

static bool has_level(const ConditionCall *call)
{
    return compare(call->subject->level, call->values[0], call->values[1]);
}

static const ConditionDef level = {
    .entry = {"level", BOTH(27), .params = {PARAM("level", INT), COMPARISON},
              .explain = "the level of {target} is {op} {level}"},
    .subject = OF_UNITS,
    .test = has_level,
    .gauge = GAUGE_LEVEL,
};

static bool is_alive(const ConditionCall *call)
{
    return call->subject->alive;
}

static const ConditionDef alive = {
    .entry = {"alive", BOTH(36), .explain = "{target} is alive"},
    .subject = OF_UNITS,
    .test = is_alive,
};

static bool has_health(const ConditionCall *call)
{
    return compare(call->subject->health, call->values[0], call->values[1]);
}

static const ConditionDef hp_val = {
    .entry = {"hp_val", BOTH(37), .params = {PARAM("health", INT), COMPARISON},
              .explain = "{target} has {op} {health} health"},
    .subject = OF_UNITS,
    .test = has_health,
    .gauge = GAUGE_HEALTH,
};

static bool has_health_percent(const ConditionCall *call)
{
    return compare(unit_exact_health_percent(call->subject), call->values[0], call->values[1]);
}

static const ConditionDef hp_pct = {
    .entry = {"hp_pct", BOTH(38), .params = {PARAM("health", PERCENT, .most = 100), COMPARISON},
              .explain = "{target} has {op} {health} health"},
    .subject = OF_UNITS,
    .test = has_health_percent,
    .gauge = GAUGE_HEALTH_PERCENT,
};

static bool stands_so(const ConditionCall *call)
{
    enum {
        SITTING = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 5 | 1 << 6,
        SLEEPING_OR_KNEELING = 1 << 3 | 1 << 8
    };
    uint32_t state = unit_look(call->subject, LOOK_STAND_STATE);
    if (!call->values[0])
        return state == call->values[1];
    return call->values[1] ? has_bit(SITTING, state)
                           : !has_bit(SITTING | SLEEPING_OR_KNEELING, state);
}

static bool check_stand_state(Check *check)
{
    return !check->params[0] || check->params[1] <= 1 ||
           check_refuse_param(check, 1, "bad-value", "but a loose state must be 0 or 1");
}

static const ConditionDef stand_state = {
    .entry = {"stand_state", BOTH(42),
              .params = {PARAM("loose", BOOL), PARAM("state", ENUM, .most = 9)},
              .explain = "{target} is {loose?{state?sitting|standing}|in stand state {state}}",
              .check = check_stand_state},
    .subject = OF_UNITS,
    .test = stands_so,
};

static bool is_charmed(const ConditionCall *call)
{
    return unit_charmer(call->subject) != NULL;
}

static const ConditionDef charmed = {
    .entry = {"charmed", BOTH(44), .explain = "{target} is charmed"},
    .subject = OF_UNITS,
    .test = is_charmed,
};

static bool has_string_id(const ConditionCall *call)
{
    return !unit_is_player(call->subject) && unit_has_string_id(call->subject, call->string_value);
}

static const ConditionDef string_id = {
    .entry = {"string_id", TRINITY(58), .explain = "{target} has the StringId"},
    .test = has_string_id,
};

Family unit_conditions = {
    &aura.entry,          &has_aura_type.entry, &class.entry,     &race.entry,   &unit_state.entry,
    &creature_type.entry, &level.entry,         &alive.entry,     &hp_val.entry, &hp_pct.entry,
    &stand_state.entry,   &charmed.entry,       &string_id.entry, NULL};
