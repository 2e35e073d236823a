/* Places and distances, in yards and radians. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265F

/* Upstream's maps end here, and it refuses coordinates beyond. */
#define MAP_HALF_SIZE 17066.166F

typedef struct Position {
    float x, y, z;
    float facing;
} Position;

static inline bool position_is_valid(Position at)
{
    return fabsf(at.x) <= MAP_HALF_SIZE && fabsf(at.y) <= MAP_HALF_SIZE &&
           fabsf(at.z) <= MAP_HALF_SIZE && isfinite(at.facing);
}

static inline float distance_2d_squared(Position a, Position b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline float distance_squared(Position a, Position b)
{
    return distance_2d_squared(a, b) + (a.z - b.z) * (a.z - b.z);
}

static inline float distance_2d(Position a, Position b)
{
    return sqrtf(distance_2d_squared(a, b));
}

static inline float distance_3d(Position a, Position b)
{
    return sqrtf(distance_squared(a, b));
}

/* In 0..2 pi. */
static inline float angle_normal(float angle)
{
    float turn = fmodf(angle, 2 * PI);
    return turn < 0 ? turn + 2 * PI : turn;
}

static inline float angle_towards(Position from, Position to)
{
    float angle = atan2f(to.y - from.y, to.x - from.x);
    return angle < 0 ? angle + 2 * PI : angle;
}

/* `distance` from `from` along `angle`, which is in world axes. */
static inline Position position_step(Position from, float angle, float distance)
{
    from.x += distance * cosf(angle);
    from.y += distance * sinf(angle);
    return from;
}
