/* Walking as a function of time: nothing is computed until somebody asks where a unit is. */
#include "ai/world/internal.h"

#define SLOWEST_SPEED 0.01F
#define FASTEST_SPEED 28.0F /* Or four times its own running speed. */
#define SPEED_AFTER_FLEEING 0.66F

Position unit_position(const Unit *unit)
{
    const Leg *leg = &unit->leg;
    if (!leg->ends_at)
        return leg->from;
    Millis clock = unit_clock(unit);
    if (clock >= leg->ends_at)
        return leg->to;
    float share = (float)(clock - leg->starts_at) / (float)(leg->ends_at - leg->starts_at);
    return (Position){
        leg->from.x + (leg->to.x - leg->from.x) * share,
        leg->from.y + (leg->to.y - leg->from.y) * share,
        leg->from.z + (unit->leg_flies ? (leg->to.z - leg->from.z) * share : 0),
        leg->from.facing,
    };
}

static void stand_at(Unit *unit, Position at)
{
    bool moved = distance_squared(unit->leg.from, at) > 0;
    if (motion_is_moving(unit) && motion_kind(unit) == MOTION_PATH)
        unit->home = at;
    unit->leg = (Leg){.from = at};
    if (!moved || !unit->cell)
        return;
    grid_place(unit);
    sight_note_move(unit);
}

/* In its own update a unit is about to work out its deadlines, and need not be woken for them. */
static void announce_move(Unit *unit)
{
    if (unit_in_combat(unit) || unit->extras || !unit->in_motion_update)
        unit_changed(unit);
}

void motion_halt(Unit *unit)
{
    if (!motion_is_moving(unit))
        return;
    stand_at(unit, unit_position(unit));
    announce_move(unit);
}

Position leg_facing_ahead(const Unit *unit, Position to)
{
    Position from = unit_position(unit);
    to.facing = distance_2d_squared(from, to) > 0 ? angle_towards(from, to) : from.facing;
    return to;
}

static bool is_airborne(const Unit *unit)
{
    return motion_kind(unit) == MOTION_JUMP || unit->proto->flies ||
           (unit->extras && (unit_look(unit, LOOK_NO_GRAVITY) || unit_look(unit, LOOK_FLYING)));
}

/* The ground is flat, so a walker keeps its height and is timed in the plane. Real worlds have
   hills, though: on arrival it takes the height that its row gives, unless that is too steep to
   have walked. */
static float leg_length(Unit *unit, Position from, Position *to)
{
    unit->leg_flies = is_airborne(unit);
    if (unit->leg_flies)
        return distance_3d(from, *to);
    float length = distance_2d(from, *to);
    if (fabsf(to->z - from.z) > length && motion_kind(unit) != MOTION_HOME)
        to->z = from.z;
    return length;
}

static float allowed_speed(const Unit *unit, float speed)
{
    float fastest = fmaxf(FASTEST_SPEED, 4 * unit->run_speed);
    return speed > fastest ? fastest : speed > SLOWEST_SPEED ? speed : SLOWEST_SPEED;
}

void leg_start_at_speed(Unit *unit, Position to, float speed)
{
    if (motion_is_moving(unit))
        stand_at(unit, unit_position(unit));
    Leg *leg = &unit->leg;
    if (!position_is_valid(to))
        to = leg->from;
    if (motion_lost_control(unit))
        to.facing = leg->from.facing;
    else if (distance_2d_squared(leg->from, to) > 0)
        leg->from.facing = angle_towards(leg->from, to);
    float seconds = leg_length(unit, leg->from, &to) / allowed_speed(unit, speed);
    leg->to = to;
    leg->starts_at = unit_clock(unit);
    leg->ends_at = leg->starts_at + 1 + (Millis)(seconds * 1000);
    if (unit->cell && unit->cell->stirred_until < leg->ends_at)
        unit->cell->stirred_until = leg->ends_at;
    announce_move(unit);
}

void leg_start(Unit *unit, Position to, bool walks)
{
    float speed = walks ? unit->walk_speed : unit->run_speed;
    unit->leg_walks = walks;
    leg_start_at_speed(unit, to, unit->sought_assistance ? speed * SPEED_AFTER_FLEEING : speed);
}

void leg_turn_to(Unit *unit, const Unit *other)
{
    if (!motion_lost_control(unit))
        unit->leg.from.facing = angle_towards(unit_position(unit), unit_position(other));
}

void leg_change_speed(Unit *unit)
{
    if (motion_is_moving(unit) && motion_kind(unit) != MOTION_JUMP)
        leg_start(unit, unit->leg.to, unit->leg_walks);
}

void leg_update(Unit *unit)
{
    if (!motion_is_moving(unit))
        return;
    if (unit->leg.ends_at <= unit->map->now)
        stand_at(unit, unit->leg.to);
    else if (grid_crossing_time(unit) <= unit->map->now)
        grid_place(unit);
}

Millis leg_due(const Unit *unit)
{
    return motion_is_moving(unit) ? sooner(unit->leg.ends_at, grid_crossing_time(unit)) : NEVER;
}

void motion_face(Unit *unit, float angle)
{
    motion_halt(unit);
    if (isfinite(angle))
        unit->leg.from.facing = angle_normal(angle);
    unit_wake(unit);
}

void motion_turn(Unit *unit, float angle)
{
    enum { POINT_OF_TURN = 1006 };
    if (!rules_of(unit)->turns_and_flights_arrive) {
        motion_face(unit, angle);
    } else if (unit->motions[MOTION_URGENT].kind == MOTION_IDLE) {
        motion_face(unit, angle);
        motion_suspend(unit);
        motion_arrived(unit, ARRIVED_BY_TURN, POINT_OF_TURN);
    }
}

void motion_teleport(Unit *unit, Position to)
{
    if (!position_is_valid(to))
        return;
    motion_halt(unit);
    if (motion_kind(unit) == MOTION_JUMP)
        motion_finish(unit, &unit->motions[MOTION_URGENT]);
    motion_suspend(unit);
    stand_at(unit, to);
    sight_note_move(unit);
    unit_changed(unit);
}
