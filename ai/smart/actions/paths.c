/* Actions of escorts and paths. */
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

Family path_actions = {&wp_start_action.entry,
                       &wp_pause_action.entry,
                       &wp_stop_action.entry,
                       &wp_resume_action.entry,
                       &start_closest_waypoint_action.entry,
                       NULL};
