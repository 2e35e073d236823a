/* AzerothCore's actions on machinery that npcsim does without. Each is traced under its own name,
   so that a scenario can still expect it. */
#include "ai/smart/actions/actions.h"

static void trace_on(ActionCall *call, Unit *unit)
{
    trace_effect(unit, call->row->action->entry.name, call->params[0]);
}

static void trace_on_owner(ActionCall *call)
{
    trace_on(call, call->self);
}

#define COMPILED_IN "AzerothCore's compiled scripts are not here to receive it"
#define IMMUNITY_PARAMS                                                     \
    .params = {PARAM("type", ENUM), PARAM("id", INT), PARAM("value", INT)}, \
    .not_simulated = "spells have no effects or mechanics here to be immune to"

static const ActionDef exit_vehicle = {
    .entry = {"exit_vehicle", AZEROTH(203), .explain = "have {target} leave its vehicle",
              .not_simulated = NO_VEHICLES},
    .each_unit = trace_on,
};

static const ActionDef set_combat_distance = {
    .entry = {"set_combat_distance", AZEROTH(205), .params = {PARAM("distance", YARDS)},
              .explain = "set the combat distance of {target} to {distance}",
              .not_simulated =
                  "a creature's aggro radius does not grow with its combat distance here"},
    .each_creature = trace_on,
};

static const ActionDef add_immunity = {
    .entry = {"add_immunity", AZEROTH(208), IMMUNITY_PARAMS,
              .explain = "give {target} immunity {value} of type {type}"},
    .each_unit = trace_on,
};

static const ActionDef remove_immunity = {
    .entry = {"remove_immunity", AZEROTH(209), IMMUNITY_PARAMS,
              .explain = "take immunity {value} of type {type} from {target}"},
    .each_unit = trace_on,
};

/* Nobody checks ground or water here in the first place. */
static const ActionDef no_environment_update = {
    .entry = {"no_environment_update", AZEROTH(213),
              .explain = "have {target} stop checking ground and water"},
    .each_unit = trace_on,
};

static const ActionDef zone_under_attack = {
    .entry = {"zone_under_attack", AZEROTH(214),
              .explain = "announce that the zone is under attack by {target}"},
    .each_player = trace_on,
};

/* Every spawn is always loaded. */
static const ActionDef load_grid = {
    .entry = {"load_grid", AZEROTH(215), .explain = "load the map's grid at {position}"},
    .run = trace_on_owner,
};

static const ActionDef set_guid = {
    .entry =
        {"set_guid", AZEROTH(225),
         .params = {PARAM("use_invoker", BOOL, .unchecked = true), PARAM("index", INT)},
         .explain =
             "hand {use_invoker?the invoker's|its} identity to the compiled script of {target}",
         .not_simulated = COMPILED_IN},
    .each_target = trace_on,
};

static const ActionDef world_script = {
    .entry = {"world_script", AZEROTH(237), .params = {PARAM("event", INT), PARAM("param", INT)},
              .explain = "signal event {event} to the world-state script",
              .not_simulated = COMPILED_IN},
    .run = trace_on_owner,
};

/* A kill gives neither here. */
static const ActionDef disable_reward = {
    .entry = {"disable_reward", AZEROTH(238),
              .params = {PARAM("no_reputation", BOOL), PARAM("no_loot", BOOL)},
              .explain = "have {target} give {no_reputation?no }reputation and {no_loot?no }loot"},
    .each_creature = trace_on,
};

Family inert_actions = {&exit_vehicle.entry,
                        &set_combat_distance.entry,
                        &add_immunity.entry,
                        &remove_immunity.entry,
                        &no_environment_update.entry,
                        &zone_under_attack.entry,
                        &load_grid.entry,
                        &set_guid.entry,
                        &world_script.entry,
                        &disable_reward.entry,
                        NULL};
