/* What a Unit stores of its movement. Only ai/world reads it; motion.h has the functions. */
#pragma once

#include "ai/base/geometry.h"
#include "ai/world/types.h"

/* A straight walk, as a function of time. A unit that stands is at `from`. */
typedef struct Leg {
    Position from; /* Its facing holds for the whole leg. */
    Position to;   /* Its facing is taken on arrival. */
    Millis starts_at;
    Millis ends_at; /* 0 while standing. */
} Leg;

typedef enum {
    MOTION_IDLE,
    MOTION_WANDER,
    MOTION_PATH,
    MOTION_FORMATION,
    MOTION_POINT,
    MOTION_JUMP,
    MOTION_CHASE,
    MOTION_FOLLOW,
    MOTION_HOME,
    MOTION_FLEE,
    MOTION_SEEK_HELP,
    MOTION_AWAIT_HELP,
    MOTION_KIND_COUNT
} MotionKind;

/* The highest slot in use moves the unit, and the others wait. */
typedef enum { MOTION_DEFAULT, MOTION_ACTIVE, MOTION_URGENT, MOTION_SLOT_COUNT } MotionSlot;

typedef struct Motion {
    uint8_t kind; /* MotionKind */
    bool begun : 1;
    bool suspended : 1;   /* Another slot took over. */
    bool interrupted : 1; /* Must set off again once it can. */
    bool paused : 1;      /* Until it is resumed. */
    bool resting : 1;     /* Until `timer`. */
    bool reports : 1;     /* An arrival is still to be announced. */
    bool repeats : 1;
    bool keeps_gait : 1; /* Walks or runs as the unit does, not as the path says. */
    uint8_t path_table;
    uint8_t stage; /* A path's progress; the legs that a wanderer has left before its rest. */
    uint32_t id;   /* Of the point or the path. */
    Millis timer;  /* A deadline; while suspended, what was left of it. */
    union {
        struct {
            float x, y, z;
            float radius;
            float speed;
        } place;
        struct {
            UnitId unit;
            float distance;
            float angle;
            float seen_x, seen_y; /* Where it was when the present leg was planned. */
        } target;
        struct {
            UnitId from;
            Millis until;
        } flight;
        uint32_t node;
    };
} Motion;
