/* The verbs that SmartAI's catalogue lacks, most of which take time. */
#include "ai/decide/travel.h"
#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"
#include "ai/world/object.h"
#include "ai/world/spell.h"

static Status outcome(bool succeeded)
{
    return succeeded ? STATUS_SUCCESS : STATUS_FAILURE;
}

static Status wait_resume(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    if (task->until <= agent_now(agent))
        return STATUS_SUCCESS;
    agent_think_at(agent, task->until);
    return STATUS_RUNNING;
}

static Status wait_start(const Statement *statement, Task *task, Agent *agent)
{
    task->until = agent_now(agent) + whole_number(term_value(statement->numbers[0], agent));
    return wait_resume(statement, task, agent);
}

static Status idle(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement, (void)task, (void)agent;
    return STATUS_RUNNING;
}

static Status fail(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement, (void)task, (void)agent;
    return STATUS_FAILURE;
}

static Status require(const Statement *statement, Task *task, Agent *agent)
{
    (void)task;
    return outcome(term_value(statement->numbers[0], agent) != 0);
}

static Status until(const Statement *statement, Task *task, Agent *agent)
{
    return require(statement, task, agent) == STATUS_SUCCESS ? STATUS_SUCCESS : STATUS_RUNNING;
}

static Status cast_start(const Statement *statement, Task *task, Agent *agent)
{
    Unit *self = agent->self, *target = target_locate(statement->target, agent).unit;
    uint32_t spell = whole_number(term_value(statement->numbers[0], agent));
    if (!target || spell == 0 || spell_cast(self, target, spell, false) != CAST_OK)
        return STATUS_FAILURE;
    if (self->cast.spell != spell)
        return STATUS_SUCCESS;
    task->until = self->cast.ends_at;
    agent_think_at(agent, task->until);
    return STATUS_RUNNING;
}

static bool still_casts(const Task *task, const Agent *agent)
{
    return unit_is_casting(agent->self) && agent->self->cast.ends_at == task->until;
}

static Status cast_resume(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    if (!still_casts(task, agent))
        return outcome(task->until <= agent_now(agent));
    agent_think_at(agent, task->until);
    return STATUS_RUNNING;
}

static void cast_halt(const Statement *statement, Task *task, Agent *agent)
{
    (void)statement;
    if (still_casts(task, agent))
        spell_interrupt(agent->self, 0);
}

static Status attack(const Statement *statement, Task *task, Agent *agent)
{
    (void)task;
    Unit *self = agent->self, *target = target_locate(statement->target, agent).unit;
    if (!target || self->evading || !combat_may_attack(self, target))
        return STATUS_FAILURE;
    combat_set_victim(self, target);
    return outcome(self->victim == target);
}

/* The swing is the world's, and comes just after the thought; it shows as a new swing time. */
static Status melee_resume(const Statement *statement, Task *task, Agent *agent)
{
    const Unit *self = agent->self;
    if (self->swing_at != task->until)
        return STATUS_SUCCESS;
    if (!self->victim || !self->swings || !unit_in_melee_range(self, self->victim))
        return STATUS_FAILURE;
    (void)statement;
    agent_think_at(agent, sooner(self->swing_at, agent_next_beat(agent, SENSE_MS)));
    return STATUS_RUNNING;
}

static Status melee_start(const Statement *statement, Task *task, Agent *agent)
{
    task->until = agent->self->swing_at;
    return melee_resume(statement, task, agent);
}

static Status pick(const Statement *statement, Task *task, Agent *agent)
{
    (void)task;
    UnitId picked = unit_id(target_locate(statement->target, agent).unit);
    if (!same_id(picked, agent->target))
        agent_think_at(agent, 0);
    agent->target = picked;
    return outcome(!same_id(picked, NOBODY));
}

static Status face(const Statement *statement, Task *task, Agent *agent)
{
    (void)task;
    Found found = target_locate(statement->target, agent);
    if (found.exists)
        motion_face(agent->self, angle_towards(unit_position(agent->self), found.position));
    return outcome(found.exists);
}

static Status remove_unit(const Statement *statement, Task *task, Agent *agent)
{
    (void)task;
    Unit *unit = target_locate(statement->target, agent).unit;
    if (!unit || unit_is_player(unit) || unit->leaving)
        return STATUS_FAILURE;
    (unit_is_object(unit) ? object_despawn : creature_despawn)(unit, 0, 0);
    return STATUS_SUCCESS;
}

const Verb verbs[] = {
    {"wait", "n", "wait $d", wait_start, .resume = wait_resume, .is_free = true},
    {"until", "n", "wait until $n", until, .resume = until, .is_free = true},
    {"idle", "", "stand by", idle, .resume = idle, .is_free = true},
    {"require", "n", "fail unless $n", require, .is_free = true, .only_looks = true},
    {"fail", "", "fail", fail, .is_free = true, .only_looks = true},
    {"walk", "t?n", "walk to $t[, stopping $n yards short]", walk_start, walk_resume,
     .halt = travel_halt},
    {"run", "t?n", "run to $t[, stopping $n yards short]", run_start, run_resume,
     .halt = travel_halt},
    {"flee", "t?n", "run away from $t[, for $n yards]", flee_start, run_resume,
     .halt = travel_halt},
    {"chase", "t?n", "chase $t[ to within $n yards]", chase_start, chase_resume,
     .halt = chase_halt},
    {"follow", "t?n", "follow $t[ at $n yards]", follow_start_verb, follow_resume_verb,
     .halt = follow_halt},
    {"cast", "n", "cast $s on $t", cast_start, cast_resume, cast_halt, .takes_on = true,
     .need_not_wait = true},
    {"attack", "t", "attack $t", .start = attack},
    {"melee", "", "swing at its victim", melee_start, .resume = melee_resume},
    {"pick", "t", "take $t as its target", .start = pick, .only_looks = true},
    {"face", "t", "face $t", .start = face},
    {"remove", "t", "remove $t from the world", .start = remove_unit},
    {0},
};
