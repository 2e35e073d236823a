/* Movement after another unit: chasing and following. */
#include "ai/world/internal.h"

#define CONTACT_DISTANCE 0.5F
#define FOLLOW_TOLERANCE 1.0F
#define ANGLE_TOLERANCE (PI / 4)
enum { RANGE_CHECK_MS = 100 };
enum { STANDING, UNDER_WAY };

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
    if (kind != MOTION_CHASE || !link_find(unit, target)) /* A link does as much, while it lasts. */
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

static bool is_chased_by(const Unit *unit, const Unit *other)
{
    return motion_kind(other) == MOTION_CHASE &&
           same_id(other->motions[MOTION_ACTIVE].target.unit, unit->id);
}

static Station station_of(const Unit *unit, const Unit *target, const Motion *motion)
{
    float touching = unit->reach + target->reach;
    float wanted = touching + motion->target.distance;
    if (motion->kind == MOTION_FOLLOW)
        return (Station){0, wanted + FOLLOW_TOLERANCE, wanted, wanted, true};
    bool has_angle = motion->target.angle != 0 && !is_chased_by(unit, target);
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

static bool is_on_station(const Unit *unit, const Unit *target, const Motion *motion,
                          Station station)
{
    Position here = unit_position(unit);
    Position there = unit_position(target);
    float distance = distance_3d(here, there);
    return distance >= station.nearest && distance <= station.farthest &&
           (!station.has_angle || fabsf(angle_error(here, there, motion)) <= ANGLE_TOLERANCE);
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
    motion->reports = true;
    motion->stage = UNDER_WAY;
    leg_start(unit, to, motion->kind == MOTION_FOLLOW && target->walks);
}

/* It may meet its target before its leg ends, or be there already. The rest is the time until it
   next looks; one that stands need not look again until its target moves. */
static bool has_arrived(const Unit *unit, const Unit *target, Motion *motion, Station station)
{
    if (motion->stage == UNDER_WAY && !motion_is_moving(unit))
        return true;
    if (!motion->resting || motion_still_rests(unit, motion))
        return false;
    if (motion->stage == UNDER_WAY)
        motion_rest(unit, motion, RANGE_CHECK_MS);
    station.nearest = 0;
    station.farthest = station.aim_closing;
    return is_on_station(unit, target, motion, station);
}

static void stand(Unit *unit, Motion *motion)
{
    motion_halt(unit);
    motion->stage = STANDING;
    motion->resting = false;
}

static void begin(Unit *unit, Motion *motion)
{
    (void)unit;
    motion->interrupted = motion->reports = true;
    motion->stage = STANDING;
    motion->resting = false;
}

static void plan(Unit *unit, const Unit *target, Motion *motion, Station station)
{
    Position there = unit_position(target);
    motion->interrupted = false;
    motion->target.seen_x = there.x;
    motion->target.seen_y = there.y;
    Station enough = station;
    enough.has_angle &= motion->kind == MOTION_CHASE || rules_of(unit)->followers_keep_angle;
    if (motion->stage == UNDER_WAY || !is_on_station(unit, target, motion, enough))
        set_off(unit, target, motion, station);
    if (motion->reports && !motion->resting)
        motion_rest(unit, motion, RANGE_CHECK_MS);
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
        stand(unit, motion);
        motion->interrupted = true;
        return;
    }
    Position there = unit_position(target);
    bool replan =
        motion->interrupted || there.x != motion->target.seen_x || there.y != motion->target.seen_y;
    if (!replan && !motion->resting)
        return;
    Station station = station_of(unit, target, motion);
    if (has_arrived(unit, target, motion, station)) {
        motion->reports = false;
        stand(unit, motion);
        unit_wake(unit);
        motion_arrived(unit, motion->kind == MOTION_CHASE ? ARRIVED_BY_CHASE : ARRIVED_BY_FOLLOW,
                       target->player ? target->player->number : target->guid);
    } else if (replan) {
        plan(unit, target, motion, station);
    }
}

static Millis due(const Unit *unit, const Motion *motion)
{
    const Unit *target = map_find(unit->map, motion->target.unit);
    if (!target || motion_is_moving(target))
        return unit->map->now;
    return motion->resting ? motion->timer : NEVER;
}

const MotionType motion_type_chase = {
    .name = "chase", .begin = begin, .update = update, .due = due};
const MotionType motion_type_follow = {
    .name = "follow", .begin = begin, .update = update, .due = due};
