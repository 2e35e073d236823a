#include "ai/decide/travel.h"

#include "ai/world/dice.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"

#define ARRIVAL_YARDS 0.1F
#define FARTHEST_STEP 1000.0
enum { FLIGHT_YARDS = 15, FOLLOW_YARDS = 2 };

static Position destination(const Task *task)
{
    return (Position){task->x, task->y, task->z, 0};
}

static bool is_bound_for(const Unit *self, const Task *task)
{
    const Motion *motion = &self->motions[MOTION_ACTIVE];
    return motion->kind == MOTION_POINT && motion->place.x == task->x && motion->place.y == task->y;
}

/* Another task's walk is left to finish, or two of them would turn the creature on every tick. */
static Status go_on(Task *task, Agent *agent, bool runs)
{
    Unit *self = agent->self;
    if (self->evading || self->motions[MOTION_ACTIVE].kind == MOTION_POINT)
        return STATUS_RUNNING;
    if (distance_3d(unit_position(self), destination(task)) <= ARRIVAL_YARDS)
        return STATUS_SUCCESS;
    motion_set_walk(self, !runs);
    motion_point(self, 0, destination(task));
    /* The walk may be over before its state is next compared. */
    agent_think_at(agent, 0);
    return STATUS_RUNNING;
}

static Status set_off(Task *task, Agent *agent, Position to, bool runs)
{
    if (!position_is_valid(to))
        return STATUS_FAILURE;
    task->x = to.x;
    task->y = to.y;
    task->z = to.z;
    motion_cancel(agent->self, MOTION_POINT);
    return go_on(task, agent, runs);
}

Status task_travel(Task *task, Agent *agent, Position to, bool runs)
{
    Status status = task->begun ? go_on(task, agent, runs) : set_off(task, agent, to, runs);
    task->begun = true;
    if (status != STATUS_RUNNING)
        *task = (Task){0};
    return status;
}

static void stand(Unit *self, MotionKind kind)
{
    if (self->motions[MOTION_ACTIVE].kind != kind)
        return;
    if (motion_kind(self) == kind)
        motion_halt(self);
    motion_cancel(self, kind);
}

void task_stop_travel(Task *task, Agent *agent)
{
    if (task->begun && is_bound_for(agent->self, task))
        stand(agent->self, MOTION_POINT);
    *task = (Task){0};
}

void travel_halt(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    task_stop_travel(task, agent);
}

static float yards(const Statement *statement, Agent *agent, float otherwise)
{
    const Expression *number = statement->numbers[0];
    return number ? (float)fmin(fmax(term_value(number, agent), 0), FARTHEST_STEP) : otherwise;
}

static Status head_for(const Statement *statement, Task *task, Agent *agent, bool runs)
{
    Found found = target_locate(statement->target, agent);
    if (!found.exists)
        return STATUS_FAILURE;
    Position here = unit_position(agent->self), to = found.position;
    float short_by = yards(statement, agent, 0);
    if (short_by > 0 && distance_2d(here, to) <= short_by)
        return STATUS_SUCCESS;
    return set_off(task, agent, position_step(to, angle_towards(to, here), short_by), runs);
}

Status walk_start(const Statement *statement, Task *task, Agent *agent)
{
    return head_for(statement, task, agent, false);
}

Status run_start(const Statement *statement, Task *task, Agent *agent)
{
    return head_for(statement, task, agent, true);
}

Status walk_resume(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    return go_on(task, agent, false);
}

Status run_resume(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    return go_on(task, agent, true);
}

Status flee_start(const Statement *statement, Task *task, Agent *agent)
{
    Found found = target_locate(statement->target, agent);
    if (!found.exists)
        return STATUS_FAILURE;
    Position here = unit_position(agent->self);
    float angle = distance_2d(here, found.position) > ARRIVAL_YARDS
                      ? angle_towards(found.position, here)
                      : dice_real(agent->self, 0, 2 * PI);
    return set_off(task, agent, position_step(here, angle, yards(statement, agent, FLIGHT_YARDS)),
                   true);
}

static Status take_quarry(const Statement *statement, Task *task, Agent *agent, VerbStep *resume)
{
    const Unit *unit = target_locate(statement->target, agent).unit;
    if (!unit || unit == agent->self || unit_is_object(unit))
        return STATUS_FAILURE;
    task->unit = unit->id;
    task->z = yards(statement, agent, resume == follow_resume_verb ? FOLLOW_YARDS : 0);
    return resume(statement, task, agent);
}

static Unit *quarry(const Task *task, const Agent *agent)
{
    Unit *unit = map_find(agent->self->map, task->unit);
    return unit && unit->alive && !unit->leaving && unit_can_see(agent->self, unit) ? unit : NULL;
}

static bool is_after(const Unit *self, MotionKind kind, const Task *task)
{
    const Motion *motion = &self->motions[MOTION_ACTIVE];
    return motion->kind == kind && same_id(motion->target.unit, task->unit);
}

Status chase_start(const Statement *statement, Task *task, Agent *agent)
{
    return take_quarry(statement, task, agent, chase_resume);
}

/* The world chases only a victim, so anyone else is followed at a run. */
Status chase_resume(const Statement *statement, Task *task, Agent *agent)
{
    Unit *self = agent->self, *unit = quarry(task, agent);
    bool caught =
        unit && (unit_in_melee_range(self, unit) ||
                 (task->z > 0 && distance_3d(unit_position(self), unit_position(unit)) <= task->z));
    if (!unit || caught || self->evading) {
        chase_halt(statement, task, agent);
        return caught ? STATUS_SUCCESS : STATUS_FAILURE;
    }
    MotionKind kind = unit == self->victim ? MOTION_CHASE : MOTION_FOLLOW;
    if (!is_after(self, kind, task)) {
        motion_set_walk(self, false);
        (kind == MOTION_CHASE ? motion_chase : motion_follow)(self, unit, 0, 0);
    }
    agent_think_at(agent, 0);
    return STATUS_RUNNING;
}

void chase_halt(const Statement *statement, Task *task, Agent *agent)
{
    if (is_after(agent->self, MOTION_CHASE, task))
        stand(agent->self, MOTION_CHASE);
    follow_halt(statement, task, agent);
}

Status follow_start_verb(const Statement *statement, Task *task, Agent *agent)
{
    return take_quarry(statement, task, agent, follow_resume_verb);
}

Status follow_resume_verb(const Statement *statement, Task *task, Agent *agent)
{
    Unit *self = agent->self, *unit = quarry(task, agent);
    if (!unit) {
        follow_halt(statement, task, agent);
        return STATUS_FAILURE;
    }
    if (!self->evading && !is_after(self, MOTION_FOLLOW, task))
        motion_follow(self, unit, task->z, PI);
    target_watch(statement->target, agent);
    return STATUS_RUNNING;
}

void follow_halt(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    if (is_after(agent->self, MOTION_FOLLOW, task))
        stand(agent->self, MOTION_FOLLOW);
}
