/* Conditions on a unit's own state, and on its relation to another. */
#include "ai/smart/define.h"
#include "ai/world/faction.h"
#include "ai/world/motion.h"
#include "ai/world/player.h"
#include "ai/world/spell.h"

#define COMPARISON \
    PARAM("op", ENUM, .values = "exactly|more than|less than|at least|at most", .most = 4)
#define OTHER PARAM("other", ENUM, .values = "the invoker|the script's owner|its victim")

static bool compare(double value, uint32_t with, uint32_t op)
{
    enum { EQUAL, GREATER, LESS, AT_LEAST, AT_MOST };
    if (value == with)
        return op == EQUAL || op == AT_LEAST || op == AT_MOST;
    return value > with ? op == GREATER || op == AT_LEAST : op == LESS || op == AT_MOST;
}

static bool has_bit(uint32_t mask, uint32_t bit)
{
    return bit < 32 && (mask >> bit & 1) != 0;
}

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
    .entry = {"class", BOTH(15), .params = {PARAM("classes", MASK)},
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
    .entry = {"race", BOTH(16), .params = {PARAM("races", MASK)},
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

enum { TYPE_CREATURE = 3, TYPE_PLAYER = 4, TYPE_OBJECT = 5, TYPE_CORPSE = 7 };
static const uint32_t type_of_kind[] = {
    [UNIT_CREATURE] = TYPE_CREATURE, [UNIT_PLAYER] = TYPE_PLAYER, [UNIT_OBJECT] = TYPE_OBJECT};

/* In AzerothCore a "guid" of 1 asks whether the creature can be attacked. */
static bool asks_if_attackable(Dialect dialect, const uint32_t *values)
{
    return dialect == DIALECT_AZEROTH && values[2] == 1;
}

static bool is_that_object(const ConditionCall *call)
{
    enum { TYPE, ENTRY, GUID };
    const Unit *unit = call->subject;
    const uint32_t *values = call->values;
    if (type_of_kind[unit->kind] != values[TYPE] || (values[ENTRY] && unit->entry != values[ENTRY]))
        return false;
    if (asks_if_attackable(dialect_of(unit), values))
        return !(unit->unit_flags & (UNIT_FLAG_NON_ATTACKABLE | UNIT_FLAG_UNINTERACTIBLE));
    return !values[GUID] || unit_is_player(unit) || unit->guid == values[GUID];
}

static bool check_object(Check *check)
{
    enum { TYPE, ENTRY, GUID };
    const uint32_t *values = check->params;
    if (values[TYPE] == TYPE_PLAYER || values[TYPE] == TYPE_CORPSE)
        return true;
    bool is_creature = values[TYPE] == TYPE_CREATURE;
    if (!is_creature && values[TYPE] != TYPE_OBJECT)
        return check_refuse_param(check, TYPE, "bad-value", "but type must be 3, 4, 5 or 7");
    if (values[ENTRY] &&
        !check_reference(check, ENTRY, is_creature ? PARAM_ENTRY : PARAM_OBJECT_ENTRY))
        return false;
    if (!values[GUID] || asks_if_attackable(check->content->settings.dialect, values))
        return true;
    const Spawn *spawn =
        (is_creature ? content_spawn : content_object_spawn)(check->content, values[GUID]);
    if (spawn && values[ENTRY] && spawn->entry != values[ENTRY])
        return check_refuse_param(check, GUID, "bad-value", "a spawn of entry %u, not of %u",
                                  spawn->entry, values[ENTRY]);
    return check_reference(check, GUID, is_creature ? PARAM_GUID : PARAM_OBJECT_GUID);
}

static const ConditionDef object_entry_guid = {
    .entry = {"object_entry_guid", BOTH(31),
              .params = {PARAM("type", ENUM, .values = "|||creature|player|game object||corpse"),
                         PARAM("entry", INT), PARAM("guid", INT)},
              .explain = "{target} is a {type}{entry? of entry {entry}}{guid? with guid {guid}}",
              .check = check_object},
    .test = is_that_object,
    .gauge = GAUGE_ENTRY,
};

enum {
    MASK_UNIT = 1 << TYPE_CREATURE,
    MASK_KINDS = MASK_UNIT | 1 << TYPE_PLAYER | 1 << TYPE_OBJECT | 1 << TYPE_CORPSE
};

static bool is_of_kind(const ConditionCall *call)
{
    uint32_t kinds =
        1U << type_of_kind[call->subject->kind] | (unit_is_player(call->subject) ? MASK_UNIT : 0);
    return (kinds & call->values[0]) != 0;
}

static bool check_kinds(Check *check)
{
    return (check->params[0] & ~(uint32_t)MASK_KINDS) == 0 ||
           check_refuse_param(check, 0, "bad-value",
                              "but types may have only the bits 8, 16, 32 and 128");
}

static const ConditionDef type_mask = {
    .entry = {"type_mask", BOTH(32), .params = {PARAM("types", MASK, .least = 1)},
              .explain = "{target} is of a kind among {types}", .check = check_kinds},
    .test = is_of_kind,
};

/* TrinityCore's loader lets these two through, though only later expansions can pass them. */
static const ConditionDef object_entry_guid_master = {
    .entry = {"object_entry_guid_master", TRINITY(51),
              .explain = "never: later expansions' form of condition 31"},
};

static const ConditionDef type_mask_master = {
    .entry = {"type_mask_master", TRINITY(52),
              .explain = "never: later expansions' form of condition 32"},
};

static bool check_other(Check *check)
{
    if (check->params[0] > last_condition_target(check))
        return check_refuse_param(check, 0, "bad-value", "but other must be at most %u here",
                                  last_condition_target(check));
    return check->params[0] != check->condition->target ||
           check_refuse_param(check, 0, "bad-value", "the same as ConditionTarget");
}

static const Unit *other_unit(const ConditionCall *call)
{
    const Unit *other = call->units[call->values[0]];
    return other && !unit_is_object(other) ? other : NULL;
}

/* Players form no groups here, so a party is a unit with what it controls. */
static const Unit *party_leader(const Unit *unit)
{
    const Unit *master = unit_charmer(unit) ? unit_charmer(unit) : unit_owner(unit);
    return master ? master : unit;
}

static bool is_related(const ConditionCall *call)
{
    enum { SAME, IN_PARTY, IN_RAID, OWNED_BY, PASSENGER_OF, CREATED_BY };
    const Unit *unit = call->subject, *other = other_unit(call);
    uint32_t relation = call->values[1];
    if (!other || relation == PASSENGER_OF)
        return false;
    if (relation == OWNED_BY || relation == CREATED_BY)
        return unit_owner(unit) == other;
    if (relation == SAME)
        return unit == other;
    unit = party_leader(unit);
    other = party_leader(other);
    return unit == other || (unit_is_creature(unit) && unit_is_creature(other) &&
                             unit->faction_id == other->faction_id);
}

static const ConditionDef relation_to = {
    .entry = {"relation_to", BOTH(33),
              .params = {OTHER, PARAM("relation", ENUM,
                                      .values = "the same as|in the party of|in the raid of|owned "
                                                "by|a passenger of|created by",
                                      .most = 5)},
              .explain = "{target} is {relation} {other}", .check = check_other},
    .subject = OF_UNITS,
    .test = is_related,
};

static bool has_reaction(const ConditionCall *call)
{
    return other_unit(call) &&
           has_bit(call->values[1], unit_reaction(call->subject, other_unit(call)));
}

static const ConditionDef reaction_to = {
    .entry = {"reaction_to", BOTH(34), .params = {OTHER, PARAM("ranks", MASK, .least = 1)},
              .explain = "the reaction of {target} to {other} is among {ranks}",
              .check = check_other},
    .subject = OF_UNITS,
    .test = has_reaction,
};

static bool is_at_distance(const ConditionCall *call)
{
    const Unit *other = call->units[call->values[0]];
    return other && compare(unit_distance(call->subject, other), call->values[1], call->values[2]);
}

static const ConditionDef distance_to = {
    .entry = {"distance_to", BOTH(35), .params = {OTHER, PARAM("distance", YARDS), COMPARISON},
              .explain = "{target} is {op} {distance} from {other}", .check = check_other},
    .test = is_at_distance,
    .gauge = GAUGE_DISTANCE,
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

Family unit_conditions = {&aura.entry,
                          &has_aura_type.entry,
                          &class.entry,
                          &race.entry,
                          &unit_state.entry,
                          &creature_type.entry,
                          &level.entry,
                          &object_entry_guid.entry,
                          &type_mask.entry,
                          &object_entry_guid_master.entry,
                          &type_mask_master.entry,
                          &relation_to.entry,
                          &reaction_to.entry,
                          &distance_to.entry,
                          &alive.entry,
                          &hp_val.entry,
                          &hp_pct.entry,
                          &stand_state.entry,
                          &charmed.entry,
                          &string_id.entry,
                          NULL};
