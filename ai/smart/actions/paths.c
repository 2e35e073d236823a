/* Actions of escorts and paths. */
#include "ai/base/search.h"
#include "ai/smart/actions/actions.h"
#include "ai/world/motion.h"

#define ESCORT_QUEST PARAM("quest", QUEST, .zero_means = "none")

enum { GAIT, PATH, REPEAT, QUEST, DESPAWN, REACT_STATE };

static void start_escort(const ActionCall *call, const Path *path, bool keep_gait)
{
    if (!call->mind) {
        motion_path(call->self, path, call->params[REPEAT], keep_gait);
        return;
    }
    ARRAY_EACH (target, *call->targets) {
        if (unit_is_player(*target)) {
            mind_store_targets(call->mind, ESCORT_PLAYERS_LIST, call->targets, false);
            break;
        }
    }
    EscortOrder order = {.path = path,
                         .repeat = call->params[REPEAT],
                         .keep_gait = keep_gait,
                         .quest = call->params[QUEST],
                         .despawn_ms = call->params[DESPAWN],
                         .invoker = call->invoker};
    escort_start(call->mind, &order);
}

/* A path from `waypoints` means an older server's script. There the row gave the gait, and on the
   oldest also a react state. */
static void wp_start(ActionCall *call, Unit *self)
{
    const Path *path = content_escort_path(unit_content(self), call->params[PATH]);
    if (!path)
        return;
    bool is_old = path->table == PATHS_WAYPOINTS;
    uint32_t react = action_record(call)->action_params[REACT_STATE];
    if (is_old)
        action_set_run(self, call->params[GAIT]);
    if (is_old && (react == REACT_DEFENSIVE || react == REACT_AGGRESSIVE))
        unit_set_react(self, (ReactState)react);
    start_escort(call, path, is_old);
}

static const ActionDef wp_start_action = {
    .entry = {"wp_start", TRINITY(53),
              .params = {PARAM("run", BOOL), PARAM("path", PATH), PARAM("repeat", BOOL),
                         ESCORT_QUEST, PARAM("despawn", MS)},
              .explain = "start {path} as an escort{repeat?, repeating}{quest?, for {quest}}"},
    .reads_targets = true,
    .as_creature = wp_start,
};

static void wp_pause(ActionCall *call)
{
    escort_pause(call->mind, call->params[0]);
}

static const ActionDef wp_pause_action = {
    .entry = {"wp_pause", BOTH(54), .params = {PARAM("delay", MS)},
              .explain = "pause its path{delay? for {delay}}"},
    .needs_mind = true,
    .run = wp_pause,
};

static void wp_stop(ActionCall *call)
{
    escort_stop(call->mind, call->params[0], call->params[1], call->params[2]);
}

static const ActionDef wp_stop_action = {
    .entry = {"wp_stop", BOTH(55),
              .params = {PARAM("despawn", MS), ESCORT_QUEST, PARAM("fail", BOOL)},
              .explain = "stop its path{quest?, and {fail?fail|credit} {quest}}{despawn?, and "
                         "despawn after {despawn}}"},
    .needs_mind = true,
    .run = wp_stop,
};

static void wp_resume(ActionCall *call)
{
    escort_resume(call->mind);
}

static const ActionDef wp_resume_action = {
    .entry = {"wp_resume", BOTH(65), .explain = "resume its path"},
    .needs_mind = true,
    .run = wp_resume,
};

static void start_closest_waypoint(ActionCall *call, Unit *target)
{
    Mind *mind = smart_mind(target);
    EscortOrder order = {.repeat = true};
    Position at = unit_position(target);
    float nearest = INFINITY;
    for (uint32_t i = 0; i < SMART_PARAMS; i++) {
        const Path *path =
            call->params[i] ? content_escort_path(unit_content(target), call->params[i]) : NULL;
        for (uint32_t node = 0; path && node < path->count; node++) {
            float squared = distance_squared(at, path->items[node].position);
            if (squared < nearest) {
                nearest = squared;
                order.path = path;
                order.keep_gait = path->table == PATHS_WAYPOINTS;
            }
        }
    }
    if (mind && order.path)
        escort_start(mind, &order);
}

static const ActionDef start_closest_waypoint_action = {
    .entry = {"start_closest_waypoint", TRINITY(113),
              .params = {CHOICES_OF_SIX("path", PATH, .unchecked = true)},
              .explain = "have {target} start the nearest of {*}", .check = check_one_of_six_given},
    .each_creature = start_closest_waypoint,
};

#define GAIT_PARAM PARAM("gait", ENUM, .values = "as it is|walking|running", .most = 2)

static void take_gait(Unit *creature, uint32_t gait)
{
    enum { UNCHANGED, WALK };
    if (gait != UNCHANGED)
        action_set_run(creature, gait != WALK);
}

static void azeroth_escort_start(ActionCall *call, Unit *self)
{
    const Path *path = content_escort_path(unit_content(self), call->params[PATH]);
    if (call->params[REACT_STATE] <= REACT_AGGRESSIVE)
        unit_set_react(self, (ReactState)call->params[REACT_STATE]);
    if (!path)
        return;
    take_gait(self, call->params[GAIT]);
    start_escort(call, path, true);
}

static const ActionDef azeroth_escort_start_action = {
    .entry = {"wp_start", AZEROTH(53),
              .params = {GAIT_PARAM, PARAM("path", PATH), PARAM("repeat", BOOL), ESCORT_QUEST,
                         PARAM("despawn", MS),
                         PARAM("react_state", ENUM, .values = REACT_STATES, .most = 3)},
              .explain =
                  "start {path} as an escort, {react_state}{gait?, {gait}}{repeat?, "
                  "repeating}{quest?, for {quest}}{despawn?, and despawn {despawn} after its end}"},
    .reads_targets = true,
    .as_creature = azeroth_escort_start,
};

static void start_closest_in_range(ActionCall *call, Unit *target)
{
    enum { FIRST, LAST, REPEATS, AT_GAIT };
    const Content *content = unit_content(target);
    const Path *paths = content->paths[PATHS_WAYPOINTS].items;
    EscortOrder order = {.repeat = call->params[REPEATS], .keep_gait = true};
    Position at = unit_position(target);
    for (uint32_t i = SORTED_FIRST(content->paths[PATHS_WAYPOINTS], call->params[FIRST]);
         i < content->paths[PATHS_WAYPOINTS].count && paths[i].id <= call->params[LAST]; i++)
        if (!order.path || distance_squared(at, paths[i].items->position) <
                               distance_squared(at, order.path->items->position))
            order.path = &paths[i];
    if (!order.path || !smart_mind(target))
        return;
    take_gait(target, call->params[AT_GAIT]);
    escort_start(smart_mind(target), &order);
}

#define PATH_RANGE PARAM("first", PATH, .unchecked = true), PARAM("last", PATH, .unchecked = true)

static bool check_path_range(Check *check)
{
    if (check->params[0] == 0)
        return check_refuse_param(check, 0, "bad-value", "but a first path is needed");
    return check->params[1] >= check->params[0] ||
           check_refuse_param(check, 1, "min-above-max", "below the first path, %u",
                              check->params[0]);
}

static const ActionDef start_closest_in_range_action = {
    .entry = {"start_closest_waypoint", AZEROTH(113),
              .params = {PATH_RANGE, PARAM("repeat", BOOL), GAIT_PARAM},
              .explain =
                  "have {target} start the nearest of {first..} as an escort{repeat?, repeating}",
              .check = check_path_range},
    .each_creature = start_closest_in_range,
};

static void walk_path(const ActionCall *call, Unit *creature, PathTable table, uint32_t id,
                      bool repeat)
{
    const Path *path = content_path(unit_content(creature), table, id);
    if (path)
        motion_path(creature, path, repeat, false);
    else
        action_warn(call, table == PATHS_WAYPOINTS ? "names a path that is not in waypoints"
                                                   : "names a path that is not in waypoint_data");
}

static void waypoint_start(ActionCall *call, Unit *target)
{
    walk_path(call, target, call->params[2] ? PATHS_WAYPOINTS : PATHS_WAYPOINT_DATA,
              call->params[0], call->params[1]);
}

static const ActionDef waypoint_start_action = {
    .entry = {"waypoint_start", AZEROTH(232),
              .params = {PARAM("path", PATH, .unchecked = true),
                         PARAM("repeat", BOOL, .unchecked = true),
                         PARAM("source", ENUM, .values = "waypoint_data|waypoints")},
              .explain = "have {target} walk {path} of {source}{repeat?, repeating}"},
    .each_creature = waypoint_start,
};

static void waypoint_data_random(ActionCall *call, Unit *target)
{
    walk_path(call, target, PATHS_WAYPOINT_DATA,
              dice_range(call->self, call->params[0], call->params[1]), call->params[2]);
}

static const ActionDef waypoint_data_random_action = {
    .entry = {"waypoint_data_random", AZEROTH(233),
              .params = {PATH_RANGE, PARAM("repeat", BOOL, .unchecked = true)},
              .explain = "have {target} walk one of {first..} at random{repeat?, repeating}"},
    .each_creature = waypoint_data_random,
};

Family path_actions = {&wp_start_action.entry,
                       &wp_pause_action.entry,
                       &wp_stop_action.entry,
                       &wp_resume_action.entry,
                       &start_closest_waypoint_action.entry,
                       &azeroth_escort_start_action.entry,
                       &start_closest_in_range_action.entry,
                       &waypoint_start_action.entry,
                       &waypoint_data_random_action.entry,
                       NULL};
