/* What follows a death or a despawn: the corpse, and the way back into the world. */
#include "ai/world/internal.h"

enum { BOSS_CORPSE_SECONDS = 3600 };

Millis whole_seconds_from_now(const Map *map, uint32_t seconds)
{
    return (map->now / 1000 + seconds) * 1000;
}

/* Under the old scheme the same creature comes back, with the brain that it had. */
static bool returns_itself(const Unit *creature)
{
    if (!creature->spawn)
        return false;
    /* One that picks its entry anew needs a new brain. */
    if (rules_of(creature)->same_creature_respawns)
        return !creature->spawn->other_entries[0] && !creature->spawn->other_entries[1];
    const SpawnGroup *group = content_spawn_group(unit_content(creature), creature->spawn->group);
    return group && group->flags & SPAWN_GROUP_OLD_RESPAWN;
}

static uint32_t respawn_seconds(const Unit *creature)
{
    if (creature->extras && creature->extras->respawn_s)
        return creature->extras->respawn_s;
    return creature->spawn && creature->spawn->respawn_s > 0 ? (uint32_t)creature->spawn->respawn_s
                                                             : 0;
}

static uint32_t corpse_seconds(const Unit *creature)
{
    const UnitExtras *extras = creature->extras;
    uint32_t usual = creature->proto->rank == RANK_WORLD_BOSS ? BOSS_CORPSE_SECONDS
                                                              : rules_of(creature)->corpse_s;
    uint32_t seconds = extras->has_corpse_time ? extras->corpse_s : usual;
    bool holds_loot = creature->proto->has_loot && creature->tapper.generation;
    return holds_loot || extras->corpse_time_is_fixed ? seconds : seconds / 2;
}

void creature_set_corpse_time(Unit *creature, uint32_t seconds, bool halved_without_loot)
{
    UnitExtras *extras = unit_extras(creature);
    extras->has_corpse_time = true;
    extras->corpse_time_is_fixed = !halved_without_loot;
    extras->corpse_s = seconds;
}

void creature_set_respawn_time(Unit *creature, uint32_t seconds)
{
    unit_extras(creature)->respawn_s = seconds;
}

void creature_bar_respawn(Unit *creature, bool barred)
{
    unit_extras(creature)->respawn_is_barred = barred;
    unit_wake(creature);
}

static Millis return_time(const Unit *creature)
{
    return creature->extras->respawn_is_barred ? NEVER : creature->extras->returns_at;
}

void corpse_begin(Unit *creature)
{
    UnitExtras *extras = unit_extras(creature);
    motion_clear(creature);
    motion_idle(creature);
    motion_halt(creature);
    creature->npc_flags = 0;
    creature->evading = creature->sought_assistance = false;
    look_store(creature, LOOK_MOUNT, 0);
    extras->decays_at = whole_seconds_from_now(creature->map, corpse_seconds(creature));
    Millis after_decay = extras->decays_at + 1000 * (Millis)respawn_seconds(creature);
    if (returns_itself(creature))
        extras->returns_at = after_decay;
    else if (rules_of(creature)->same_creature_respawns)
        spawns_schedule_respawn(creature, after_decay);
    else
        spawns_schedule_respawn(creature,
                                whole_seconds_from_now(creature->map, respawn_seconds(creature)));
}

static void leave_sight(Unit *creature)
{
    if (!rules_of(creature)->same_creature_respawns) {
        grid_remove(creature);
        return;
    }
    creature->hidden = true;
    creature->leg = (Leg){.from = creature->spawn->position};
    grid_place(creature);
}

static void remove_corpse(Unit *creature)
{
    creature->extras->decays_at = NEVER;
    brain_notify(creature, (Notice){.kind = NOTICE_CORPSE_REMOVED});
    if (unit_is_summon(creature)) {
        summon_dismiss(creature);
    } else if (returns_itself(creature)) {
        TRACE(creature, TRACE_DESPAWN, 0);
        leave_sight(creature);
    } else {
        map_remove_unit(creature);
    }
}

static void return_to_life(Unit *creature)
{
    const CreatureTemplate *own = content_template(unit_content(creature), creature->spawn->entry);
    creature->extras->decays_at = creature->extras->returns_at = NEVER;
    creature->extras->looks.count = 0;
    creature->proto = own ? own : creature->proto;
    creature->alive = true;
    creature->appeared = false;
    creature->hidden &= !rules_of(creature)->same_creature_respawns;
    creature->extras->calm_until = creature->map->now + rules_of(creature)->calm_after_respawn_ms;
    damage_forget_tap(creature);
    creature->home = creature->spawn->position;
    creature->leg = (Leg){.from = creature->home};
    creature->health = creature->max_health;
    stats_take_template(creature, true);
    stats_take_spawn_health(creature);
    grid_place(creature);
    motion_restore_default(creature);
    TRACE(creature, TRACE_SPAWN, .label = creature->brain->name);
    stats_take_addon(creature);
    sight_check_now(creature);
}

void corpse_update(Unit *creature)
{
    Millis now = creature->map->now;
    creature->engaged = false;
    if (creature->leaving)
        return;
    if (creature->extras->decays_at <= now)
        remove_corpse(creature);
    else if (return_time(creature) <= now && creature->spawn)
        return_to_life(creature);
}

Millis corpse_due(const Unit *creature)
{
    return sooner(creature->extras->decays_at, return_time(creature));
}

void creature_respawn(Unit *creature, uint32_t delay_s)
{
    if (!unit_is_creature(creature) || creature->alive || creature->leaving || !creature->spawn)
        return;
    Millis time = whole_seconds_from_now(creature->map, delay_s);
    if (!returns_itself(creature))
        spawns_schedule_respawn(creature, time);
    else if (delay_s)
        creature->extras->returns_at = time;
    else
        return_to_life(creature);
    unit_wake(creature);
}

static void vanish_until_return(Unit *creature, uint32_t respawn_s)
{
    UnitExtras *extras = unit_extras(creature);
    if (creature->alive) {
        creature->alive = false;
        creature->health = 0;
        combat_stop(creature);
        spell_interrupt(creature, 0);
        summon_dismiss_bound(creature);
        aura_remove(creature, 0, NULL, 0);
        corpse_begin(creature);
    }
    extras->returns_at = whole_seconds_from_now(creature->map, respawn_s);
    unit_changed(creature);
    if (extras->decays_at != NEVER)
        remove_corpse(creature);
}

void despawn_later(Unit *unit, uint32_t delay_ms, uint32_t respawn_s)
{
    UnitExtras *extras = unit_extras(unit);
    Millis time = unit_clock(unit) + delay_ms;
    if (time >= extras->despawn_at)
        return;
    extras->despawn_at = time;
    extras->despawn_respawn_s = respawn_s;
    schedule_wake_at(unit, time);
}

void creature_despawn(Unit *creature, uint32_t delay_ms, uint32_t respawn_s)
{
    if (!unit_is_creature(creature) || creature->leaving)
        return;
    uint32_t seconds = respawn_s ? respawn_s : respawn_seconds(creature);
    if (delay_ms) {
        despawn_later(creature, delay_ms, respawn_s);
    } else if (unit_is_summon(creature)) {
        summon_dismiss(creature);
    } else if (returns_itself(creature)) {
        vanish_until_return(creature, seconds);
    } else {
        spawns_schedule_respawn(creature, whole_seconds_from_now(creature->map, seconds));
        map_remove_unit(creature);
    }
}

void despawn_update(Unit *unit)
{
    UnitExtras *extras = unit->extras;
    if (extras->despawn_at > unit->map->now)
        return;
    extras->despawn_at = NEVER;
    if (unit_is_object(unit))
        object_despawn(unit, 0, extras->despawn_respawn_s);
    else
        creature_despawn(unit, 0, extras->despawn_respawn_s);
}
