/* Movement, in straight lines over flat ground. Orders to a game object or a corpse do nothing,
   and so do orders to go off the map. */
#pragma once

#include "ai/world/unit.h"

/* Upstream's movement types, as NOTICE_ARRIVED gives them. */
typedef enum {
    ARRIVED_AT_NODE = 2,
    ARRIVED_BY_CHASE = 5,
    ARRIVED_AT_POINT = 8,
    ARRIVED_BY_FLIGHT = 13,
    ARRIVED_BY_FOLLOW = 14,
    ARRIVED_BY_JUMP = 16,
    ARRIVED_AS_ESCORT = 17, /* AzerothCore's. */
    ARRIVED_BY_TURN = 19,
} ArrivalType;

/* These replace the default movement. */
void motion_idle(Unit *unit);
void motion_wander(Unit *unit, float radius);
/* With `keep_gait` the nodes' move_type is ignored. */
void motion_path(Unit *unit, const Path *path, bool repeat, bool keep_gait);
/* The path of its addon; NULL without one. */
const Path *motion_own_path(const Unit *unit);
/* What its spawn or template gives it. */
void motion_restore_default(Unit *unit);

/* These suspend the default movement, and replace one another. */
void motion_point(Unit *unit, uint32_t point, Position to);
/* Distance 0 is melee. Angle 0 is any side, and 2 pi the target's front. */
void motion_chase(Unit *unit, Unit *target, float distance, float angle);
void motion_follow(Unit *unit, Unit *target, float distance, float angle);
void motion_home(Unit *unit);

/* These come before all the others. Duration 0 flees until the movement is cleared. */
void motion_jump(Unit *unit, uint32_t point, Position to, float speed);
void motion_flee(Unit *unit, Unit *from, uint32_t duration_ms);

/* Drops everything but the default movement. */
void motion_clear(Unit *unit);
/* Drops what is in MOTION_ACTIVE if it is of that kind. */
void motion_cancel(Unit *unit, MotionKind kind);
/* Drops what is in MOTION_ACTIVE. */
void motion_cancel_active(Unit *unit);
/* Ends the present leg where the unit is. Its movement may set off again. */
void motion_halt(Unit *unit);
/* Only wandering and paths can pause. Duration 0 is until resumed. */
void motion_pause(Unit *unit, MotionSlot slot, uint32_t duration_ms, bool halt);
void motion_resume(Unit *unit, MotionSlot slot, uint32_t delay_ms);

MotionKind motion_kind(const Unit *unit);
MotionKind motion_default_kind(const Unit *unit);
const char *motion_name(MotionKind kind);
static inline bool motion_is_moving(const Unit *unit)
{
    return unit->leg.ends_at != 0;
}

/* Rooted or stunned. */
bool motion_cannot_move(const Unit *unit);
/* Fleeing, jumping or stunned. */
bool motion_lost_control(const Unit *unit);

void motion_set_walk(Unit *unit, bool walks);
/* Yards a second. */
void motion_set_speed(Unit *unit, bool run, float speed);
void motion_set_rooted(Unit *unit, bool rooted);
/* Ends the present leg. */
void motion_face(Unit *unit, float angle);
/* A script's turn. In TrinityCore the movement then sets off again, the turn is announced as an
   arrival, and one that is fleeing or jumping does not turn. */
void motion_turn(Unit *unit, float angle);
/* Within its map, at once; its movement goes on from there. For players see player_teleport(). */
void motion_teleport(Unit *unit, Position to);
