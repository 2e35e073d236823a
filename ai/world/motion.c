/* The three slots of movement. An order takes effect at the unit's next update, as upstream. */
#include "ai/world/internal.h"

static void idle_begin(Unit *unit, Motion *motion)
{
    if (!motion->suspended)
        motion_halt(unit);
}

static const MotionType motion_type_idle = {.name = "idle", .begin = idle_begin};

static const MotionType *const types[MOTION_KIND_COUNT] = {
    [MOTION_IDLE] = &motion_type_idle,           [MOTION_WANDER] = &motion_type_wander,
    [MOTION_PATH] = &motion_type_path,           [MOTION_FORMATION] = &motion_type_formation,
    [MOTION_POINT] = &motion_type_point,         [MOTION_JUMP] = &motion_type_jump,
    [MOTION_CHASE] = &motion_type_chase,         [MOTION_FOLLOW] = &motion_type_follow,
    [MOTION_HOME] = &motion_type_home,           [MOTION_FLEE] = &motion_type_flee,
    [MOTION_SEEK_HELP] = &motion_type_seek_help, [MOTION_AWAIT_HELP] = &motion_type_await_help,
};

static MotionSlot top_slot(const Unit *unit)
{
    if (unit->motions[MOTION_URGENT].kind != MOTION_IDLE)
        return MOTION_URGENT;
    return unit->motions[MOTION_ACTIVE].kind != MOTION_IDLE ? MOTION_ACTIVE : MOTION_DEFAULT;
}

MotionKind motion_kind(const Unit *unit)
{
    return (MotionKind)unit->motions[top_slot(unit)].kind;
}

MotionKind motion_default_kind(const Unit *unit)
{
    return (MotionKind)unit->motions[MOTION_DEFAULT].kind;
}

const char *motion_name(MotionKind kind)
{
    return types[kind]->name;
}

bool motion_lost_control(const Unit *unit)
{
    return unit->motions[MOTION_URGENT].kind != MOTION_IDLE || unit_has_effect(unit, AURA_STUN);
}

bool motion_cannot_move(const Unit *unit)
{
    return unit->rooted || unit_has_effect(unit, AURA_ROOT) || unit_has_effect(unit, AURA_STUN);
}

void motion_interrupt(Unit *unit)
{
    if (motion_is_moving(unit))
        unit->motions[top_slot(unit)].interrupted = true;
    motion_halt(unit);
}

/* NEVER unless it is standing after a cast. */
static Millis end_of_stillness(const Unit *unit)
{
    return unit->extras && unit->extras->still_until > unit->map->now ? unit->extras->still_until
                                                                      : NEVER;
}

bool motion_must_stand(const Unit *unit)
{
    return motion_cannot_move(unit) || unit_is_casting(unit) || end_of_stillness(unit) != NEVER;
}

bool motion_is_held(Unit *unit, Motion *motion)
{
    if (!motion_must_stand(unit))
        return false;
    motion->interrupted = true;
    motion_halt(unit);
    return true;
}

void motion_rest(const Unit *unit, Motion *motion, Millis duration)
{
    motion->resting = true;
    motion->timer = (motion->suspended ? 0 : unit_clock(unit)) + duration;
}

bool motion_still_rests(const Unit *unit, Motion *motion)
{
    if (motion->resting && motion->timer <= unit->map->now)
        motion->resting = false;
    return motion->resting;
}

/* Home follows a unit along its path; this keeps the last of that when the path loses the unit. */
static void leave_top(Unit *unit)
{
    unit->home = unit_home(unit);
}

void motion_finish(Unit *unit, Motion *motion)
{
    const MotionType *type = types[motion->kind];
    *motion = (Motion){0};
    unit_wake(unit);
    if (type->end)
        type->end(unit);
}

void motion_suspend(Unit *unit)
{
    Motion *motion = &unit->motions[top_slot(unit)];
    if (!motion->begun || motion->suspended)
        return;
    motion->suspended = true;
    motion->timer -= unit_clock(unit);
    unit_wake(unit);
}

void motion_put(Unit *unit, MotionSlot slot, Motion motion)
{
    if (!unit_is_creature(unit) || (!unit->alive && motion.kind != MOTION_IDLE))
        return;
    MotionSlot top = top_slot(unit);
    if (slot >= top)
        leave_top(unit);
    if (slot > top)
        motion_suspend(unit);
    motion_finish(unit, &unit->motions[slot]);
    unit->motions[slot] = motion;
}

void motion_cancel(Unit *unit, MotionKind kind)
{
    if (unit->motions[MOTION_ACTIVE].kind == kind)
        motion_finish(unit, &unit->motions[MOTION_ACTIVE]);
}

void motion_cancel_active(Unit *unit)
{
    motion_finish(unit, &unit->motions[MOTION_ACTIVE]);
}

void motion_clear(Unit *unit)
{
    for (int slot = MOTION_URGENT; slot > MOTION_DEFAULT; slot--) {
        if (unit->motions[slot].kind != MOTION_IDLE)
            motion_finish(unit, &unit->motions[slot]);
    }
}

void motion_idle(Unit *unit)
{
    motion_put(unit, MOTION_DEFAULT, (Motion){0});
}

const Path *motion_own_path(const Unit *unit)
{
    const Addon *addon = unit->proto ? stats_addon(unit) : NULL;
    return addon && addon->path ? content_path(unit_content(unit), PATHS_WAYPOINT_DATA, addon->path)
                                : NULL;
}

void motion_restore_default(Unit *unit)
{
    if (!unit_is_creature(unit))
        return;
    const Spawn *spawn = unit->spawn;
    uint32_t type = spawn ? spawn->movement_type : unit->proto->movement_type;
    const Path *path = type == MOVEMENT_PATH ? motion_own_path(unit) : NULL;
    if (path)
        motion_path(unit, path, true, false);
    else if (type == MOVEMENT_WANDER && spawn && spawn->wander_distance > 0)
        motion_wander(unit, spawn->wander_distance);
    else
        motion_idle(unit);
}

static bool can_pause(const Motion *motion)
{
    return motion->kind == MOTION_PATH || motion->kind == MOTION_WANDER;
}

void motion_pause(Unit *unit, MotionSlot slot, uint32_t duration_ms, bool halt)
{
    if (slot >= MOTION_SLOT_COUNT)
        return;
    Motion *motion = &unit->motions[slot];
    if (can_pause(motion) && !(motion->paused && duration_ms)) {
        motion->paused = duration_ms == 0;
        motion_rest(unit, motion, duration_ms);
        unit_wake(unit);
    }
    if (halt && (top_slot(unit) == MOTION_DEFAULT) == (slot == MOTION_DEFAULT))
        motion_halt(unit);
}

void motion_resume(Unit *unit, MotionSlot slot, uint32_t delay_ms)
{
    if (slot >= MOTION_SLOT_COUNT || !can_pause(&unit->motions[slot]))
        return;
    Motion *motion = &unit->motions[slot];
    if (delay_ms || motion->paused)
        motion_rest(unit, motion, delay_ms);
    motion->paused = false;
    unit_wake(unit);
}

void motion_set_walk(Unit *unit, bool walks)
{
    unit->walks = walks;
}

void motion_end_default(Unit *unit)
{
    if (top_slot(unit) == MOTION_DEFAULT)
        unit->walks = false;
}

void motion_set_speed(Unit *unit, bool run, float speed)
{
    *(run ? &unit->run_speed : &unit->walk_speed) = speed;
    leg_change_speed(unit);
}

void motion_set_rooted(Unit *unit, bool rooted)
{
    if (unit->rooted != rooted)
        trace_effect(unit, "rooted", rooted);
    unit->rooted = rooted;
    if (rooted)
        motion_interrupt(unit);
    unit_wake(unit);
}

void motion_arrived(Unit *unit, ArrivalType type, uint32_t id)
{
    brain_notify(unit, (Notice){.kind = NOTICE_ARRIVED, .a = type, .b = id});
}

void motion_update(Unit *unit)
{
    leg_update(unit);
    Motion *motion = &unit->motions[top_slot(unit)];
    const MotionType *type = types[motion->kind];
    unit->in_motion_update = true;
    if (!motion->begun || motion->suspended) {
        if (motion->suspended)
            motion->timer += unit->map->before;
        if (type->begin)
            type->begin(unit, motion);
        motion->begun = true;
        motion->suspended = false;
    }
    if (type->update)
        type->update(unit, motion);
    unit->in_motion_update = false;
}

Millis motion_due(const Unit *unit)
{
    const Motion *motion = &unit->motions[top_slot(unit)];
    const MotionType *type = types[motion->kind];
    Millis now = unit->map->now;
    if (!motion->begun || motion->suspended)
        return now;
    Millis due = sooner(leg_due(unit), end_of_stillness(unit));
    if (type->due)
        return sooner(due, type->due(unit, motion));
    bool waits = motion->resting && !motion->paused && motion->timer > now;
    return sooner(due, waits ? motion->timer : NEVER);
}
