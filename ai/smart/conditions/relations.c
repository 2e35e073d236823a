/* Conditions on what something is, and on its relation to another. */
#include "ai/smart/conditions/conditions.h"
#include "ai/world/faction.h"

#define OTHER PARAM("other", ENUM, .values = "the invoker|the script's owner|its victim")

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
    .entry = {"type_mask", BOTH(32),
              .params = {PARAM("types", MASK, .bits = "|||unit|player|game object||corpse",
                               .least = 1)},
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
    .entry = {"reaction_to", BOTH(34),
              .params = {OTHER, PARAM("ranks", MASK, .bits = REPUTATION_BITS, .least = 1)},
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

Family relation_conditions = {&object_entry_guid.entry,
                              &type_mask.entry,
                              &object_entry_guid_master.entry,
                              &type_mask_master.entry,
                              &relation_to.entry,
                              &reaction_to.entry,
                              &distance_to.entry,
                              NULL};
