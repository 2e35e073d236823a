/* Events of arrivals, paths and escorts. */
#include "ai/smart/events/events.h"

#include "ai/content/rules.h"
#include "ai/world/motion.h"

#define ANY_PATH(...) PARAM("path", PATH, .zero_means = "any path", .unchecked = true, __VA_ARGS__)
#define PATH_PARAMS .params = {PARAM("point", INT), ANY_PATH()}
#define AT_POINT "{point? at point {point}}"
#define MOVEMENT_TYPES "any||path node|||chase|||point|||||flight|follow||jump|escort||turn"

static bool check_movement_type(Check *check)
{
    enum { NOT_A_TYPE = 3 };
    uint32_t type = check->params[0];
    uint32_t last = ARRIVED_BY_TURN - !content_rules(check->content)->turns_and_flights_arrive;
    return (type != NOT_A_TYPE && type <= last) ||
           check_refuse_param(check, 0, "bad-value", "which is no movement type");
}

static bool is_that_arrival(EventCall *call)
{
    bool knows_paths = dialect_of(call->self) == DIALECT_AZEROTH;
    return event_both_are_any_or_exact(call) &&
           (!knows_paths || is_any_or(call->params[2], mind_path(call->mind)));
}

static const EventDef movementinform = {
    .entry = {"movementinform", BOTH(34),
              .params = {PARAM("movement_type", ENUM, .values = MOVEMENT_TYPES),
                         PARAM("point", INT), ANY_PATH(IN_AZEROTH)},
              .explain = "on arriving" AT_POINT
                         "{movement_type? by {movement_type} movement}{path? on {path}}",
              .check = check_movement_type},
    .signal = SIGNAL_OF(NOTICE_ARRIVED),
    .test = is_that_arrival,
};

/* AzerothCore compares the path parameter with the first point's id. */
static bool is_that_start(EventCall *call)
{
    enum { FIRST_POINT = 1 };
    uint32_t path = dialect_of(call->self) == DIALECT_AZEROTH ? FIRST_POINT : call->b;
    return is_any_or(call->params[0], call->a) && is_any_or(call->params[1], path);
}

static const EventDef waypoint_start = {
    .entry = {"waypoint_start", RETIRED(39), PATH_PARAMS,
              .explain = "on starting {path} as an escort",
              .replacement = "a link from the row that starts the path"},
    .signal = SIGNAL_ESCORT_STARTED,
    .test = is_that_start,
};

static const EventDef waypoint_reached = {
    .entry = {"waypoint_reached", IDS(40, 108), PATH_PARAMS,
              .explain = "on reaching {point?point {point}|any point} of {path}"},
    .signal = SIGNAL_OF(NOTICE_NODE_REACHED),
    .test = event_both_are_any_or_exact,
};

static const EventDef escort_reached = {
    .entry = {"escort_reached", AZEROTH(40), PATH_PARAMS,
              .explain = "on reaching {point?point {point}|any point} of {path} as an escort"},
    .signal = SIGNAL_ESCORT_REACHED,
    .test = event_both_are_any_or_exact,
};

static const EventDef waypoint_paused = {
    .entry = {"waypoint_paused", BOTH(55), PATH_PARAMS,
              .explain = "when {path} is paused" AT_POINT},
    .signal = SIGNAL_ESCORT_PAUSED,
    .test = event_both_are_any_or_exact,
};

static const EventDef waypoint_resumed = {
    .entry = {"waypoint_resumed", BOTH(56), PATH_PARAMS,
              .explain = "when {path} is resumed" AT_POINT},
    .signal = SIGNAL_ESCORT_RESUMED,
    .test = event_both_are_any_or_exact,
};

static const EventDef waypoint_stopped = {
    .entry = {"waypoint_stopped", BOTH(57), PATH_PARAMS,
              .explain = "when {path} is stopped" AT_POINT},
    .signal = SIGNAL_ESCORT_STOPPED,
    .test = event_both_are_any_or_exact,
};

static const EventDef waypoint_ended = {
    .entry = {"waypoint_ended", TRINITY(58), PATH_PARAMS, .explain = "when {path} ends" AT_POINT},
    .signal = SIGNAL_ESCORT_ENDED,
    .test = event_both_are_any_or_exact,
};

static const EventDef escort_ended = {
    .entry = {"escort_ended", AZEROTH(58), PATH_PARAMS,
              .explain = "when its escort on {path} ends" AT_POINT},
    .signal = SIGNAL_ESCORT_ENDED,
    .test = event_both_are_any_or_exact,
};

/* AzerothCore does not say at which point. */
static bool is_that_path_end(EventCall *call)
{
    return call->params[0] == 0 && is_any_or(call->params[1], call->b);
}

static const EventDef azeroth_waypoint_ended = {
    .entry = {"waypoint_ended", AZEROTH(109), PATH_PARAMS, .explain = "when {path} ends" AT_POINT},
    .signal = SIGNAL_OF(NOTICE_PATH_ENDED),
    .test = is_that_path_end,
};

static const EventDef follow_completed = {
    .entry = {"follow_completed", BOTH(65),
              .explain = "when its following ends at the creature it was to reach"},
    .has_invoker = true,
    .signal = SIGNAL_FOLLOW_COMPLETED,
};

Family movement_events = {
    &movementinform.entry,         &waypoint_start.entry,   &waypoint_reached.entry,
    &escort_reached.entry,         &waypoint_paused.entry,  &waypoint_resumed.entry,
    &waypoint_stopped.entry,       &waypoint_ended.entry,   &escort_ended.entry,
    &azeroth_waypoint_ended.entry, &follow_completed.entry, NULL};
