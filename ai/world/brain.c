#include "ai/base/hash.h"
#include "ai/world/internal.h"

/* Creatures that answer one another at once, along a line or in a ring, nest on the C stack. */
enum { DEEPEST_NESTING = 150 };

const BrainType brain_none = {.name = ""};

bool brain_enter(Unit *unit)
{
    if (unit->map->notice_depth < DEEPEST_NESTING) {
        unit->map->notice_depth++;
        return true;
    }
    trace_warn_once(unit, hash_add_string(unit->entry, "nesting"),
                    "events set one another off %d deep across creatures; the deeper ones are "
                    "dropped",
                    DEEPEST_NESTING);
    return false;
}

void brain_leave(Unit *unit)
{
    unit->map->notice_depth--;
}

/* In a crowd's echo each row sends to every member, so the records would outnumber the rows many
   times over. So what others send to a creature that has once run away is not traced. */
static bool has_run_away(const Unit *unit)
{
    return unit->overran || unit->work_done > WORK_A_TICK;
}

void brain_notify(Unit *unit, Notice notice)
{
    if (notice.kind == NOTICE_DATA && !(notice.other && has_run_away(unit)))
        TRACE(unit, TRACE_DATA, .other = notice.other, {notice.a, notice.b});
    if (!unit->brain->notice || !brain_enter(unit))
        return;
    if (!unit->brain->wakes_itself)
        unit_wake(unit);
    unit->brain->notice(unit, &notice);
    brain_leave(unit);
}

const BrainType *brain_choose(Unit *unit)
{
    const BrainSource *source = &unit->map->world->options.brains;
    const CreatureTemplate *present = unit->proto;
    const CreatureTemplate *first = present && unit->first_entry != unit->entry
                                        ? content_template(unit_content(unit), unit->first_entry)
                                        : NULL;
    unit->proto = first ? first : present;
    const BrainType *brain = source->choose ? source->choose(source->context, unit) : NULL;
    unit->proto = present;
    return brain ? brain : &brain_none;
}

void brain_destroy(Unit *unit)
{
    if (unit->brain->destroy)
        unit->brain->destroy(unit);
    unit->brain = &brain_none;
    unit->mind = NULL;
}

void brain_install(Unit *unit, const BrainType *brain)
{
    brain_destroy(unit);
    summon_end_old_brain(unit);
    unit->brain = brain;
    unit->appeared = unit->evade_disabled = unit->escorted = unit->overran = false;
    unit->swings = unit->chases = true;
    unit->least_health = 0;
    if (unit->proto)
        stats_take_react(unit);
    if (unit->watches)
        sight_watch(unit, false);
    if (brain->create)
        brain->create(unit);
    unit_wake(unit);
}

void brain_start(Unit *unit)
{
    if (!unit->brain->start || !brain_enter(unit))
        return;
    unit->brain->start(unit);
    brain_leave(unit);
}

void brain_replace(Unit *unit)
{
    brain_install(unit, brain_choose(unit));
    brain_start(unit);
}

bool unit_spend_work(Unit *unit)
{
    profile_count_step(unit);
    if (unit->work_tick != unit->map->now) {
        unit->overran |= unit->work_done > WORK_A_TICK;
        unit->work_tick = unit->map->now;
        unit->work_done = 0;
    }
    uint32_t allowance = unit->overran ? WORK_A_TICK_AFTER_OVERRUN : WORK_A_TICK;
    unit->work_done += unit->work_done <= allowance;
    return unit->work_done <= allowance;
}
