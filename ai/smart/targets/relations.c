/* Targets named by their relation to the owner or the invoker. */
#include "ai/smart/define.h"
#include "ai/world/creature.h"

void target_find(const TargetDef *target, TargetCall call, UnitList *out)
{
    if (!target->find)
        return;
    uint32_t params[TARGET_PARAMS];
    params_of_dialect(&target->entry, dialect_of(call.self), call.params, params, TARGET_PARAMS);
    call.params = params;
    target->find(&call, out);
}

static const TargetDef none = {
    .entry = {"none", BOTH(0), .explain = "nobody"},
};

static const TargetDef position = {
    .entry = {"position", BOTH(8), .explain = "{position}"},
    .is_place = true,
};

static void find_self(const TargetCall *call, UnitList *out)
{
    unit_list_add(out, call->self);
}

static const TargetDef self = {
    .entry = {"self", BOTH(1), .explain = "itself"},
    .find = find_self,
};

static void find_victim(const TargetCall *call, UnitList *out)
{
    if (unit_is_creature(call->self))
        unit_list_add(out, call->self->victim);
}

static const TargetDef victim = {
    .entry = {"victim", BOTH(2), .explain = "its victim"},
    .find = find_victim,
};

static void find_invoker(const TargetCall *call, UnitList *out)
{
    unit_list_add(out, call->invoker);
}

static const TargetDef action_invoker = {
    .entry = {"action_invoker", BOTH(7), .explain = "the invoker", .uses_invoker = true},
    .find = find_invoker,
};

/* Players form no groups here, so a party is one player. */
static void find_invoker_party(const TargetCall *call, UnitList *out)
{
    if (!call->invoker || !unit_is_player(call->invoker))
        return;
    unit_list_add(out, call->invoker);
    if (!call->params[0])
        return;
    UnitList summons = {0};
    creature_summons_of(call->invoker, &summons);
    ARRAY_EACH (summon, summons)
        if (unit_is_creature(*summon) && unit_owner(*summon) == call->invoker)
            unit_list_add(out, *summon);
    unit_list_free(&summons);
}

static const TargetDef invoker_party = {
    .entry = {"invoker_party", BOTH(16), .params = {PARAM("with_pets", BOOL, IN_AZEROTH)},
              .explain = "the invoker's party{with_pets? and their pets}", .uses_invoker = true},
    .find = find_invoker_party,
};

static void find_stored(const TargetCall *call, UnitList *out)
{
    if (call->mind)
        mind_stored_targets(call->mind, call->params[0], out);
}

static const TargetDef stored = {
    .entry = {"stored", BOTH(12), .params = {PARAM("list", STORED_LIST)}, .explain = "{list}"},
    .find = find_stored,
};

static Unit *master_of(const Unit *unit)
{
    Unit *charmer = unit_charmer(unit);
    return charmer ? charmer : unit_owner(unit);
}

static void find_owner_or_summoner(const TargetCall *call, UnitList *out)
{
    Unit *master = master_of(call->self);
    if (!master)
        master = unit_summoner(call->self);
    unit_list_add(out, master && call->params[0] ? master_of(master) : master);
}

static const TargetDef owner_or_summoner = {
    .entry = {"owner_or_summoner", BOTH(23), .params = {PARAM("owners_owner", BOOL)},
              .explain = "{owners_owner?the owner of }its owner or summoner"},
    .find = find_owner_or_summoner,
};

static void find_tapper(const TargetCall *call, UnitList *out)
{
    unit_list_add(out, map_find(call->self->map, call->self->tapper));
}

static const TargetDef loot_recipients = {
    .entry = {"loot_recipients", TRINITY(27), .explain = "the player who tapped it"},
    .find = find_tapper,
};

static bool is_creature_of_entry(const void *entry, const Unit *unit)
{
    uint32_t wanted = *(const uint32_t *)entry;
    return unit_is_creature(unit) && (wanted == 0 || unit->entry == wanted);
}

static void find_summons(const TargetCall *call, UnitList *out)
{
    creature_summons_of(call->self, out);
    unit_list_keep(out, is_creature_of_entry, call->params);
}

static const TargetDef summoned_creatures = {
    .entry = {"summoned_creatures", AZEROTH(204),
              .params = {PARAM("entry", ENTRY, .zero_means = "creature", .unchecked = true)},
              .explain = "every {entry} that it summoned"},
    .find = find_summons,
};

static void find_in_instance(const TargetCall *call, UnitList *out)
{
    enum { CREATURE = 1, OBJECT };
    uint64_t id = map_value(call->self->map, MAP_INSTANCE_UNIT, call->params[0]);
    Unit *unit = map_find(call->self->map, (UnitId){(uint32_t)(id >> 32), (uint32_t)id});
    if (unit && (call->params[1] == CREATURE ? unit_is_creature(unit)
                                             : call->params[1] == OBJECT && unit_is_object(unit)))
        unit_list_add(out, unit);
}

static const TargetDef instance_storage = {
    .entry = {"instance_storage", AZEROTH(205),
              .params = {PARAM("index", INT),
                         PARAM("kind", ENUM, .values = "|creature|game object")},
              .explain = "the {kind} that the instance keeps under {index}"},
    .find = find_in_instance,
};

static const TargetDef action_invoker_vehicle = {
    .entry = {"action_invoker_vehicle", BOTH(22), .explain = "the invoker's vehicle",
              .not_simulated = NO_VEHICLES, .uses_invoker = true},
};

static const TargetDef vehicle_passenger = {
    .entry = {"vehicle_passenger", TRINITY(29), .params = {PARAM("seats", MASK)},
              .explain = "its passengers{seats? in seats {seats}}", .not_simulated = NO_VEHICLES},
};

static const TargetDef azeroth_vehicle_passenger = {
    .entry = {"vehicle_passenger", AZEROTH(29), .params = {PARAM("seat", INT)},
              .explain = "its passenger in seat {seat}", .not_simulated = NO_VEHICLES},
};

static const TargetDef random_point = {
    .entry = {"random_point", AZEROTH(202),
              .params = {PARAM("radius", YARDS), PARAM("count", INT),
                         PARAM("around_self", BOOL, .unchecked = true)},
              .explain = "a random point within {radius} of {around_self?itself|{position}}"},
    .is_place = true,
};

Family relation_targets = {&none.entry,
                           &position.entry,
                           &self.entry,
                           &victim.entry,
                           &action_invoker.entry,
                           &invoker_party.entry,
                           &stored.entry,
                           &owner_or_summoner.entry,
                           &loot_recipients.entry,
                           &summoned_creatures.entry,
                           &instance_storage.entry,
                           &action_invoker_vehicle.entry,
                           &vehicle_passenger.entry,
                           &azeroth_vehicle_passenger.entry,
                           &random_point.entry,
                           NULL};
