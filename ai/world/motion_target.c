/* Movement after another unit: chasing and following. */
#include "ai/world/internal.h"

#define CONTACT_DISTANCE 0.5F
#define FOLLOW_TOLERANCE 1.0F
#define ANGLE_TOLERANCE (PI / 4)
enum { RANGE_CHECK_MS = 100 };

/* Distances between centres. */
typedef struct Station {
    float nearest, farthest;        /* Outside these it sets off. */
    float aim_backing, aim_closing; /* Where it then stops. */
    bool has_angle;
} Station;

static void track(Unit *unit, MotionKind kind, Unit *target, float distance, float angle)
{
    if (target == unit || unit_is_object(target))
        return;
    Motion motion = {.kind = (uint8_t)kind,
                     .target = {.unit = target->id, .distance = distance, .angle = angle}};
    motion_put(unit, MOTION_ACTIVE, motion);
    unit_depend_on(unit, target);
}

void motion_chase(Unit *unit, Unit *target, float distance, float angle)
{
    track(unit, MOTION_CHASE, target, distance, angle);
}

void motion_follow(Unit *unit, Unit *target, float distance, float angle)
{
    track(unit, MOTION_FOLLOW, target, distance, angle);
}

static Station station_of(const Unit *unit, const Unit *target, const Motion *motion)
{
    float touching = unit->reach + target->reach;
    float wanted = touching + motion->target.distance;
    if (motion->kind == MOTION_FOLLOW)
        return (Station){0, wanted + FOLLOW_TOLERANCE, wanted, wanted, true};
    bool has_angle = motion->target.angle != 0 && target->victim != unit;
    if (motion->target.distance <= 0)
        return (Station){CONTACT_DISTANCE, unit_melee_range(unit, target), touching,
                         touching + CONTACT_DISTANCE, has_angle};
    /* One that keeps its distance closes in to it, but never backs away. */
    return (Station){0, wanted + CONTACT_DISTANCE, wanted, wanted, has_angle};
}

/* How far the unit is round its target from the angle that it should keep, in -pi..pi. */
static float angle_error(Position here, Position there, const Motion *motion)
{
    float error = angle_normal(angle_towards(there, here) - there.facing - motion->target.angle);
    return error > PI ? error - 2 * PI : error;
}

static bool is_on_station(const Unit *unit, const Unit *target, const Motion *motion, float nearest,
                          float farthest)
{
    Position here = unit_position(unit);
    Position there = unit_position(target);
    float distance = distance_3d(here, there);
    return distance >= nearest && distance <= farthest &&
           (!station_of(unit, target, motion).has_angle ||
            fabsf(angle_error(here, there, motion)) <= ANGLE_TOLERANCE);
}

static Position place_on_station(const Unit *unit, const Unit *target, const Motion *motion,
                                 Station station)
{
    Position here = unit_position(unit);
    Position there = unit_position(target);
    float distance = distance_3d(here, there);
    bool closing = distance > station.farthest;
    float angle = angle_towards(there, here);
    if (closing && !station.has_angle) {
        float share = station.aim_closing / distance;
        return (Position){there.x + (here.x - there.x) * share,
                          there.y + (here.y - there.y) * share,
                          there.z + (here.z - there.z) * share, 0};
    }
    if (station.has_angle) {
        float error = angle_error(here, there, motion);
        float allowed = motion->kind == MOTION_FOLLOW ? ANGLE_TOLERANCE : 0;
        angle -= error - fmaxf(-allowed, fminf(allowed, error));
    }
    return position_step(there, angle, closing ? station.aim_closing : station.aim_backing);
}

static void set_off(Unit *unit, const Unit *target, Motion *motion, Station station)
{
    Position to = place_on_station(unit, target, motion, station);
    Position there = unit_position(target);
    to.facing = motion->kind == MOTION_FOLLOW ? there.facing : angle_towards(to, there);
    if (!motion->reports)
        motion->timer = unit->map->now + RANGE_CHECK_MS;
    motion->reports = true;
    motion->stage = distance_3d(unit_position(unit), there) > station.farthest;
    leg_start(unit, to, motion->kind == MOTION_FOLLOW && target->walks);
}

/* It may meet a moving target before its leg ends. */
static bool has_arrived(const Unit *unit, const Unit *target, Motion *motion, Station station)
{
    if (!motion_is_moving(unit))
        return true;
    if (motion->timer > unit->map->now)
        return false;
    motion->timer = unit->map->now + RANGE_CHECK_MS;
    bool closing = motion->stage || motion->kind == MOTION_FOLLOW;
    return is_on_station(unit, target, motion, closing ? 0 : station.aim_backing,
                         closing ? station.aim_closing : INFINITY);
}

static void begin(Unit *unit, Motion *motion)
{
    (void)unit;
    motion->interrupted = true;
    motion->reports = false;
}

static void update(Unit *unit, Motion *motion)
{
    const Unit *target = map_find(unit->map, motion->target.unit);
    if (!target || target->leaving) {
        motion_finish(unit, motion);
        return;
    }
    bool lost = motion->kind == MOTION_CHASE && unit->victim != target;
    if (lost || motion_is_held(unit, motion)) {
        motion_halt(unit);
        begin(unit, motion);
        return;
    }
    Position there = unit_position(target);
    bool replan =
        motion->interrupted || there.x != motion->target.seen_x || there.y != motion->target.seen_y;
    if (!replan && !motion->reports)
        return;
    Station station = station_of(unit, target, motion);
    if (motion->reports && has_arrived(unit, target, motion, station)) {
        motion->reports = false;
        motion_halt(unit);
        unit_wake(unit);
        motion_arrived(unit, motion->kind == MOTION_CHASE ? ARRIVED_BY_CHASE : ARRIVED_BY_FOLLOW,
                       target->player ? target->player->number : target->guid);
        return;
    }
    motion->interrupted = false;
    motion->target.seen_x = there.x;
    motion->target.seen_y = there.y;
    if (replan && (motion->reports ||
                   !is_on_station(unit, target, motion, station.nearest, station.farthest)))
        set_off(unit, target, motion, station);
}

static Millis due(const Unit *unit, const Motion *motion)
{
    const Unit *target = map_find(unit->map, motion->target.unit);
    if (!target || motion_is_moving(target))
        return unit->map->now;
    return motion->reports ? motion->timer : NEVER;
}

const MotionType motion_type_chase = {
    .name = "chase", .begin = begin, .update = update, .due = due};
const MotionType motion_type_follow = {
    .name = "follow", .begin = begin, .update = update, .due = due};
