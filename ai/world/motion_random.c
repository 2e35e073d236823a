/* Movement by the dice: wandering and fleeing. */
#include "ai/world/internal.h"

/* A fleeing creature tries to stay between these distances from what it fears. */
#define SAFE_DISTANCE 28.0F
#define FARTHEST_FLIGHT 43.0F

void motion_wander(Unit *unit, float radius)
{
    motion_put(unit, MOTION_DEFAULT, (Motion){.kind = MOTION_WANDER, .place.radius = radius});
}

static uint8_t draw_legs(Unit *unit)
{
    return (uint8_t)dice_range(unit, 2, 10);
}

static void wander_begin(Unit *unit, Motion *motion)
{
    if (!motion->suspended)
        motion_halt(unit);
    Position centre = unit_position(unit);
    motion->place.x = centre.x;
    motion->place.y = centre.y;
    motion->place.z = centre.z;
    motion->stage = draw_legs(unit);
    motion->resting = false;
}

static void wander_update(Unit *unit, Motion *motion)
{
    if (motion->paused || motion_is_held(unit, motion) || motion_is_moving(unit) ||
        motion_still_rests(unit, motion))
        return;
    Position centre = {motion->place.x, motion->place.y, motion->place.z, 0};
    float distance = dice_real(unit, 0, motion->place.radius);
    float angle = unit_position(unit).facing + dice_real(unit, 0, 2 * PI);
    leg_start(unit, position_step(centre, angle, distance), true);
    unit->leg.to.facing = unit->leg.from.facing;
    formation_lead(unit);
    if (--motion->stage > 0)
        return;
    Millis walk = unit->leg.ends_at - unit->leg.starts_at;
    motion_rest(unit, motion, walk + 1000 * (Millis)dice_range(unit, 4, 10));
    motion->stage = draw_legs(unit);
}

const MotionType motion_type_wander = {
    .name = "wander", .begin = wander_begin, .update = wander_update, .end = motion_end_default};

void motion_flee(Unit *unit, Unit *from, uint32_t duration_ms)
{
    Millis until = duration_ms ? unit_clock(unit) + duration_ms : NEVER;
    motion_put(unit, MOTION_URGENT,
               (Motion){.kind = MOTION_FLEE, .flight = {unit_id(from), until}});
}

static Position refuge(Unit *unit, const Unit *feared)
{
    Position here = unit_position(unit);
    float gap = feared ? unit_distance(unit, feared) : 0;
    float away =
        gap > 0.2F ? angle_towards(unit_position(feared), here) : dice_real(unit, 0, 2 * PI);
    float band = FARTHEST_FLIGHT - SAFE_DISTANCE;
    float distance = 0;
    float angle = 0;
    if (gap < SAFE_DISTANCE) {
        distance = dice_real(unit, 0.4F, 1.3F) * (SAFE_DISTANCE - gap);
        angle = away + dice_real(unit, -PI / 8, PI / 8);
    } else if (gap > FARTHEST_FLIGHT) {
        distance = dice_real(unit, 0.4F, 1) * band;
        angle = dice_real(unit, -PI / 4, PI / 4) - away;
    } else {
        distance = dice_real(unit, 0.6F, 1.2F) * band;
        angle = dice_real(unit, 0, 2 * PI);
    }
    /* Upstream adds the creature's facing to an angle that is already in world axes. That facing
       stays as it was when the flight began. */
    return position_step(here, angle + here.facing, distance);
}

static void flee_begin(Unit *unit, Motion *motion)
{
    motion_halt(unit);
    motion->resting = false;
}

static void flee_update(Unit *unit, Motion *motion)
{
    if (motion->flight.until <= unit->map->now) {
        motion_finish(unit, motion);
        if (rules_of(unit)->turns_and_flights_arrive)
            motion_arrived(unit, ARRIVED_BY_FLIGHT, 0);
        return;
    }
    if (motion_is_held(unit, motion) || motion_is_moving(unit) || motion_still_rests(unit, motion))
        return;
    leg_start(unit, refuge(unit, map_find(unit->map, motion->flight.from)), false);
    Millis run = unit->leg.ends_at - unit->leg.starts_at;
    motion_rest(unit, motion, run + dice_range(unit, 800, 1500));
}

static Millis flee_due(const Unit *unit, const Motion *motion)
{
    bool rests = motion->resting && motion->timer > unit->map->now;
    return sooner(motion->flight.until, rests ? motion->timer : NEVER);
}

const MotionType motion_type_flee = {.name = "fleeing",
                                     .begin = flee_begin,
                                     .update = flee_update,
                                     .due = flee_due,
                                     .end = motion_halt};
