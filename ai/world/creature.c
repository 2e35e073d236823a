/* Making a creature, and its turn. */
#include "ai/world/internal.h"

Unit *creature_create(Map *map, uint64_t identity, const CreatureTemplate *proto,
                      const Spawn *spawn, Position at)
{
    Unit *unit = map_new_unit(map, UNIT_CREATURE, identity);
    unit->proto = proto;
    unit->spawn = spawn;
    unit->home = unit->leg.from = at;
    if (spawn) {
        unit->guid = spawn->guid;
        unit->phase_mask = spawn->phase_mask;
        unit->in_formation = content_formation(map->content, spawn->guid) != NULL;
    }
    stats_take_template(unit, true);
    stats_take_spawn_health(unit);
    return unit;
}

void creature_enter_world(Unit *creature)
{
    creature->first_entry = creature->entry;
    grid_place(creature);
    motion_restore_default(creature);
    const BrainType *brain = brain_choose(creature);
    TRACE(creature, TRACE_SPAWN, .label = brain->name);
    stats_take_addon(creature);
    brain_install(creature, brain);
    brain_start(creature);
}

/* An AzerothCore spawn may name up to three entries. */
static const CreatureTemplate *pick_template(Unit *unit)
{
    const Spawn *spawn = unit->spawn;
    uint32_t entries[] = {spawn->entry, spawn->other_entries[0], spawn->other_entries[1]};
    const CreatureTemplate *proto =
        content_template(unit_content(unit), dice_pick_nonzero(unit, entries, 3));
    return proto ? proto : unit->proto;
}

void creature_spawn(Map *map, SpawnSlot *slot)
{
    const Spawn *spawn = slot->spawn;
    const CreatureTemplate *proto = content_template(map->content, spawn->entry);
    if (!proto)
        return;
    Unit *unit =
        creature_create(map, spawns_identity(UNIT_CREATURE, slot), proto, spawn, spawn->position);
    if (spawn->other_entries[0] || spawn->other_entries[1]) {
        unit->proto = pick_template(unit);
        stats_take_template(unit, true);
    }
    slot->unit = unit->id;
    creature_enter_world(unit);
    /* Those that the world starts with first appear and reset, and only then see one another. */
    if (map->last_sight_check < 0)
        sight_note_move(unit);
    else
        sight_check_now(unit);
}

bool creature_set_entry(Unit *creature, uint32_t entry, bool new_level)
{
    const CreatureTemplate *proto = content_template(unit_content(creature), entry);
    if (!proto || !unit_is_creature(creature))
        return false;
    uint32_t health = creature->health;
    trace_effect(creature, "entry", entry);
    creature->proto = proto;
    look_store(creature, LOOK_MODEL, proto->models[0]);
    stats_take_template(creature, new_level);
    unit_set_health(creature, health);
    stats_take_addon(creature);
    if (creature->extras)
        creature->extras->lines_said.count = 0;
    unit_changed(creature);
    return true;
}

static void appear(Unit *unit)
{
    unit->appeared = true;
    if (unit->alive && !unit->victim)
        summon_follow_owner(unit);
    brain_notify(unit, (Notice){.kind = NOTICE_APPEARED});
}

/* A creature at peace that woke only to take its next step has nothing new for its brain. */
static Millis think(Unit *unit)
{
    if (!unit->brain->update)
        return NEVER;
    if (unit->brain->wakes_itself && unit->brain_due > unit->map->now && !unit->engaged)
        return unit->brain_due;
    unit->brain_due = NEVER;
    Millis due = unit->brain->update(unit);
    unit->brain_due = sooner(unit->brain_due, due);
    return due;
}

static Millis live(Unit *unit)
{
    threat_update(unit);
    unit->picked_victim = false;
    Millis brain_due = think(unit);
    if (!unit->alive)
        return NEVER;
    stats_regenerate(unit);
    return sooner(brain_due, sooner(combat_due(unit), stats_regeneration_due(unit)));
}

static Millis extras_due(const Unit *unit)
{
    const UnitExtras *extras = unit->extras;
    return sooner(sooner(extras->despawn_at, extras->summon.ends_at),
                  sooner(sooner(assist_due(unit), jobs_due(unit)), corpse_due(unit)));
}

/* One that despawns in its first steps still takes the rest of its turn, as upstream: that is why
   a creature despawned in mid-fight evades. */
Millis creature_update(Unit *unit)
{
    if (!unit->appeared)
        appear(unit);
    if (unit->extras) {
        despawn_update(unit);
        assist_update(unit);
        jobs_update(unit);
    }
    spell_update(unit);
    aura_update(unit);
    if (!unit->leaving)
        motion_update(unit);
    Millis due = NEVER;
    if (unit->alive)
        due = live(unit);
    else
        corpse_update(unit);
    if (unit->extras) {
        summon_update(unit);
        due = sooner(due, extras_due(unit));
    }
    return sooner(due, sooner(motion_due(unit), aura_due(unit)));
}
