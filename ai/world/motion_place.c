/* Movement towards a fixed place: a point, home, a helper, the end of a jump. */
#include "ai/world/internal.h"

enum { AWAIT_HELP_MS = 1500 };

static void go_to(Unit *unit, MotionSlot slot, Motion motion, Position to)
{
    if (!position_is_valid(to))
        return;
    motion.place.x = to.x;
    motion.place.y = to.y;
    motion.place.z = to.z;
    motion_put(unit, slot, motion);
}

static Position destination(const Unit *unit, const Motion *motion)
{
    return leg_facing_ahead(unit, (Position){motion->place.x, motion->place.y, motion->place.z, 0});
}

static void set_off_when_able(Unit *unit, Motion *motion)
{
    (void)unit;
    motion->interrupted = true;
}

/* True on arrival. */
static bool advance(Unit *unit, Motion *motion)
{
    if (motion_is_held(unit, motion))
        return false;
    if (motion->interrupted) {
        motion->interrupted = false;
        leg_start(unit, destination(unit, motion), unit->walks);
        formation_lead(unit);
    }
    return !motion_is_moving(unit);
}

void motion_point(Unit *unit, uint32_t point, Position to)
{
    go_to(unit, MOTION_ACTIVE, (Motion){.kind = MOTION_POINT, .id = point}, to);
}

static void point_update(Unit *unit, Motion *motion)
{
    uint32_t point = motion->id;
    if (!advance(unit, motion))
        return;
    motion_finish(unit, motion);
    motion_arrived(unit, ARRIVED_AT_POINT, point);
}

const MotionType motion_type_point = {
    .name = "point", .begin = set_off_when_able, .update = point_update};

void motion_jump(Unit *unit, uint32_t point, Position to, float speed)
{
    if (speed > 0)
        go_to(unit, MOTION_URGENT, (Motion){.kind = MOTION_JUMP, .id = point, .place.speed = speed},
              to);
}

static void jump_begin(Unit *unit, Motion *motion)
{
    leg_start_at_speed(unit, destination(unit, motion), motion->place.speed);
}

static void jump_update(Unit *unit, Motion *motion)
{
    uint32_t point = motion->id;
    if (motion_is_moving(unit))
        return;
    motion_finish(unit, motion);
    motion_arrived(unit, ARRIVED_BY_JUMP, point);
}

const MotionType motion_type_jump = {.name = "jump", .begin = jump_begin, .update = jump_update};

void motion_home(Unit *unit)
{
    /* Upstream's order of clearing ends an earlier way home, and with it the evade state; a caller
       that has just turned that state on means it for this way home. */
    bool evading = unit->evading;
    motion_clear(unit);
    motion_put(unit, MOTION_ACTIVE, (Motion){.kind = MOTION_HOME});
    unit->evading = evading;
}

static void home_begin(Unit *unit, Motion *motion)
{
    unit->sought_assistance = false;
    motion->interrupted = motion_cannot_move(unit);
    if (!motion->interrupted)
        leg_start(unit, unit->home, false);
}

/* One that cannot move counts as home at once. */
static void home_update(Unit *unit, Motion *motion)
{
    if (motion_is_moving(unit) && !motion->interrupted)
        return;
    motion_finish(unit, motion);
    evade_reach_home(unit);
}

static void home_end(Unit *unit)
{
    evade_set(unit, false);
}

const MotionType motion_type_home = {
    .name = "home", .begin = home_begin, .update = home_update, .end = home_end};

void motion_seek_help(Unit *unit, Position helper)
{
    go_to(unit, MOTION_ACTIVE, (Motion){.kind = MOTION_SEEK_HELP}, helper);
}

static void seek_help_update(Unit *unit, Motion *motion)
{
    if (!advance(unit, motion))
        return;
    unit->called_assistance = false;
    motion_put(unit, MOTION_ACTIVE, (Motion){.kind = MOTION_AWAIT_HELP});
}

const MotionType motion_type_seek_help = {
    .name = "seeking help", .begin = set_off_when_able, .update = seek_help_update};

static void await_help_begin(Unit *unit, Motion *motion)
{
    if (!motion->suspended)
        motion_rest(unit, motion, AWAIT_HELP_MS);
}

/* As upstream, one whose wait is cut short stays passive. */
static void await_help_update(Unit *unit, Motion *motion)
{
    if (motion_still_rests(unit, motion))
        return;
    motion_finish(unit, motion);
    unit_set_react(unit, REACT_AGGRESSIVE);
}

const MotionType motion_type_await_help = {
    .name = "awaiting help", .begin = await_help_begin, .update = await_help_update};

static void formation_update(Unit *unit, Motion *motion)
{
    if (motion->reports && !motion_is_held(unit, motion)) {
        motion->reports = false;
        leg_start_at_speed(unit, destination(unit, motion), motion->place.speed);
    }
}

const MotionType motion_type_formation = {.name = "formation", .update = formation_update};
