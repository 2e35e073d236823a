/* Events that are nothing but a timer. */
#include "ai/smart/events/events.h"

static const EventDef update_ic = {
    .entry = {"update_ic", BOTH(0), .params = {FIRST, REPEAT},
              .explain = "in combat, after {first_min..}" THEN_REPEAT},
    .polling = POLLED_ON_CHANGE,
    .timer_runs = TIMER_ENGAGED,
    .needs_fight = true,
    .first = {1, 2},
    .repeat = {3, 4},
};

static const EventDef update_ooc = {
    .entry = {"update_ooc", BOTH(1), .params = {FIRST, REPEAT},
              .explain = "out of combat, after {first_min..}" THEN_REPEAT},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .polling = POLLED_ON_CHANGE,
    .timer_runs = TIMER_AT_PEACE,
    .first = {1, 2},
    .repeat = {3, 4},
};

static const EventDef update = {
    .entry = {"update", BOTH(60), .params = {FIRST, REPEAT},
              .explain = "after {first_min..}" THEN_REPEAT},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .polling = POLLED_ON_CHANGE,
    .first = {1, 2},
    .repeat = {3, 4},
};

Family timer_events = {&update_ic.entry, &update_ooc.entry, &update.entry, NULL};
