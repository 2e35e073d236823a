/* Actions on what a whole map shares: instance data, game events, spawn groups and weather. */
#include "ai/base/hash.h"
#include "ai/smart/actions/actions.h"
#include "ai/world/job.h"

static bool is_in_instance(const ActionCall *call)
{
    if (!map_is_dungeon(call->self->map))
        action_warn(call, "works only in a dungeon");
    return map_is_dungeon(call->self->map);
}

static void set_inst_data(ActionCall *call)
{
    enum { FIELD, VALUE, IS_BOSS_STATE };
    const uint32_t *params = call->params;
    if (!is_in_instance(call))
        return;
    map_set_value(call->self->map, params[IS_BOSS_STATE] ? MAP_BOSS_STATE : MAP_INSTANCE_DATA,
                  params[FIELD], params[VALUE]);
    trace_effect(call->self, params[IS_BOSS_STATE] ? "boss_state" : "instance_data", params[VALUE]);
}

static bool check_boss_state(Check *check)
{
    enum { LAST_BOSS_STATE = 5 };
    return !check->params[2] || check->params[1] <= LAST_BOSS_STATE ||
           check_refuse_param(check, 1, "bad-value", "but a boss state must be at most %d",
                              LAST_BOSS_STATE);
}

static const ActionDef set_inst_data_action = {
    .entry = {"set_inst_data", BOTH(34),
              .params = {PARAM("field", INT), PARAM("value", INT), PARAM("is_boss_state", BOOL)},
              .explain = "set the instance's {is_boss_state?boss state|data} {field} to {value}",
              .check = check_boss_state},
    .run = set_inst_data,
};

static void set_inst_unit(ActionCall *call)
{
    if (!is_in_instance(call) || call->targets->count == 0)
        return;
    UnitId id = call->targets->items[0]->id;
    map_set_value(call->self->map, MAP_INSTANCE_UNIT, call->params[0],
                  (uint64_t)id.index << 32 | id.generation);
}

static const ActionDef set_inst_unit_action = {
    .entry = {"set_inst_data64", BOTH(35), .params = {PARAM("field", INT)},
              .explain = "have the instance keep {target} under {field}"},
    .reads_targets = true,
    .run = set_inst_unit,
};

static void switch_game_event(const ActionCall *call, bool active)
{
    Map *map = call->self->map;
    if (map_game_event_active(map, call->params[0]) == active)
        return;
    trace_effect(call->self, active ? "game_event_start" : "game_event_stop", call->params[0]);
    map_set_game_event(map, call->params[0], active);
}

static void game_event_stop(ActionCall *call)
{
    switch_game_event(call, false);
}

static const ActionDef game_event_stop_action = {
    .entry = {"game_event_stop", BOTH(111), .params = {PARAM("event", GAME_EVENT, .least = 1)},
              .explain = "stop {event}"},
    .run = game_event_stop,
};

static void game_event_start(ActionCall *call)
{
    switch_game_event(call, true);
}

static const ActionDef game_event_start_action = {
    .entry = {"game_event_start", BOTH(112), .params = {PARAM("event", GAME_EVENT, .least = 1)},
              .explain = "start {event}"},
    .run = game_event_start,
};

#define GROUP_PARAMS                                                                \
    .params = {PARAM("group", INT), PARAM("delay_min", MS), PARAM("delay_max", MS), \
               PARAM("flags", MASK)}

/* As upstream, the delay is one of the script's timed events, under the row's id. So it stands
 * still in death and in an evade, and whatever removes that id ends it. */
static void after_delay(const ActionCall *call, void (*run)(Unit *, const Job *))
{
    enum { GROUP, LEAST, MOST, FLAGS };
    const uint32_t *params = call->params;
    Job job = {run, params[GROUP], .b = params[FLAGS]};
    if (call->mind && (params[LEAST] || params[MOST]))
        mind_add_timed_event(call->mind, (TimedEvent){.id = call->row->record->id,
                                                      .first_least = params[LEAST],
                                                      .first_most = params[MOST],
                                                      .job = job});
    else
        unit_defer(call->self, dice_range(call->self, params[LEAST], params[MOST]), job);
}

static void switch_group(Unit *self, uint32_t group, bool active, bool forget_respawns)
{
    if (!map_set_spawn_group(self->map, group, active, forget_respawns))
        trace_warn_once(self, hash_add_string(group, "spawn group"),
                        "spawn groups were switched more than %d times in one tick, so group %u is "
                        "left as it is",
                        GROUP_CHANGES_A_TICK, group);
}

static void spawn_group_now(Unit *self, const Job *job)
{
    enum { IGNORE_RESPAWN_TIMES = 0x1, FORCE = 0x2 };
    switch_group(self, job->a, true, job->b & (IGNORE_RESPAWN_TIMES | FORCE));
}

static void spawn_group(ActionCall *call)
{
    after_delay(call, spawn_group_now);
}

static const ActionDef spawn_group_action = {
    .entry = {"spawn_spawngroup", TRINITY(131), GROUP_PARAMS,
              .explain = "spawn group {group}{delay_max? after {delay_min..}}"},
    .run = spawn_group,
};

static void despawn_group_now(Unit *self, const Job *job)
{
    enum { DELETE_RESPAWN_TIMES = 0x4 };
    switch_group(self, job->a, false, job->b & DELETE_RESPAWN_TIMES);
}

static void despawn_group(ActionCall *call)
{
    after_delay(call, despawn_group_now);
}

static const ActionDef despawn_group_action = {
    .entry = {"despawn_spawngroup", TRINITY(132), GROUP_PARAMS,
              .explain = "despawn group {group}{delay_max? after {delay_min..}}"},
    .run = despawn_group,
};

static void override_light(ActionCall *call)
{
    map_set_value(call->self->map, MAP_ZONE_LIGHT, call->params[0], call->params[2]);
    trace_effect(call->self, "zone_light", call->params[2]);
}

static const ActionDef override_light_action = {
    .entry = {"override_light", TRINITY(138),
              .params = {PARAM("zone", CLIENT_ID), PARAM("light", CLIENT_ID),
                         PARAM("new_light", CLIENT_ID), PARAM("fade", MS)},
              .explain = "{new_light?replace light {light} with {new_light}|restore light {light}} "
                         "in zone {zone}"},
    .run = override_light,
};

static void override_weather(ActionCall *call)
{
    map_set_value(call->self->map, MAP_ZONE_WEATHER, call->params[0], call->params[1]);
    trace_effect(call->self, "zone_weather", call->params[1]);
}

static const ActionDef override_weather_action = {
    .entry = {"override_weather", TRINITY(139),
              .params = {PARAM("zone", CLIENT_ID), PARAM("weather", CLIENT_ID),
                         PARAM("intensity", INT)},
              .explain = "set the weather of zone {zone} to {weather}"},
    .run = override_weather,
};

Family map_actions = {
    &set_inst_data_action.entry,    &set_inst_unit_action.entry,    &game_event_stop_action.entry,
    &game_event_start_action.entry, &spawn_group_action.entry,      &despawn_group_action.entry,
    &override_light_action.entry,   &override_weather_action.entry, NULL};
