/* Giving up a fight. */
#include "ai/world/internal.h"

void evade_set(Unit *unit, bool evading)
{
    unit->evading = evading;
    unit_changed(unit);
}

bool evade_begin(Unit *unit)
{
    if (unit->evading || !unit_is_creature(unit))
        return false;
    if (!unit->alive) {
        unit->engaged = false;
        return false;
    }
    aura_remove(unit, 0, NULL, 0);
    spell_interrupt(unit, 0);
    spell_forget_stillness(unit);
    combat_stop(unit);
    stats_take_addon(unit);
    damage_forget_tap(unit);
    unit->damaged_at = -NEVER;
    if (unit->extras)
        unit->extras->cooldowns.count = 0;
    unit->engaged = false;
    unit_changed(unit);
    TRACE(unit, TRACE_EVADE, 0);
    Unit *summoner = unit_summoner(unit);
    if (summoner)
        brain_notify(summoner, (Notice){.kind = NOTICE_SUMMON_EVADED, .other = unit});
    return true;
}

bool evade_and_go_home(Unit *unit)
{
    if (!evade_begin(unit))
        return false;
    if (unit_owner(unit)) {
        motion_clear(unit);
        summon_follow_owner(unit);
    } else {
        motion_home(unit);
        evade_set(unit, true);
    }
    return true;
}

void combat_evade(Unit *unit)
{
    if (!brain_enter(unit))
        return;
    if (unit->brain->evade)
        unit->brain->evade(unit);
    else
        evade_and_go_home(unit);
    brain_leave(unit);
}

void evade_reach_home(Unit *unit)
{
    stats_take_spawn_health(unit);
    stats_take_addon(unit);
    TRACE(unit, TRACE_HOME, 0);
    brain_notify(unit, (Notice){.kind = NOTICE_REACHED_HOME});
}
