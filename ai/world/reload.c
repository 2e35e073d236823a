/* Moving a running world to another snapshot.

   It goes in three passes, so that no script runs while any unit still points at the old snapshot
   without need: units whose rows are gone leave, with the old content in force; the rest are
   pointed at the new content; then changes take effect and new brains start. */
#include "ai/world/internal.h"

typedef struct Change {
    Unit *unit;
    const CreatureTemplate *old_proto;
    const Spawn *old_spawn;
    bool new_brain;
    bool new_rows; /* Its template or spawn row differs. */
} Change;

typedef struct Reload {
    const Content *old;
    const Content *content;
    bool stats_changed;
    ARRAY(Change) changes;
    ReloadSummary summary;
} Reload;

static const Spawn *spawn_in(const Content *content, const Unit *unit)
{
    return unit_is_object(unit) ? content_object_spawn(content, unit->guid)
                                : content_spawn(content, unit->guid);
}

/* A spawn that was moved, or made another creature, starts afresh. */
static bool survives(const Unit *unit, const Content *content)
{
    if (unit_is_creature(unit) && !content_template(content, unit->entry))
        return false;
    if (!unit->spawn)
        return true;
    const Spawn *old = unit->spawn;
    const Spawn *spawn = spawn_in(content, unit);
    return spawn && spawn->entry == old->entry && spawn->map == old->map &&
           distance_squared(spawn->position, old->position) == 0 &&
           spawn->position.facing == old->position.facing;
}

/* Repeats, because a leaving unit's script may summon one whose template is also gone. */
static void remove_obsolete(Map *map, Reload *reload)
{
    for (uint64_t made = UINT64_MAX; made != map->units_made;) {
        bool first_pass = made == UINT64_MAX;
        made = map->units_made;
        for (uint32_t slot = 0; slot < map->slot_count; slot++) {
            Unit *unit = map_slot(map, slot);
            if (!unit || unit->leaving || survives(unit, reload->content))
                continue;
            if (!first_pass)
                brain_destroy(unit);
            spawns_cancel_respawn(unit);
            map_remove_unit(unit);
            reload->summary.removed++;
        }
    }
}

static bool needs_new_brain(Unit *unit)
{
    const BrainType *brain = brain_choose(unit);
    if (brain == unit->brain && (!brain->rebind || brain->rebind(unit)))
        return false;
    brain_install(unit, brain);
    return true;
}

static void rebind(Unit *unit, Reload *reload)
{
    const Content *content = reload->content;
    Change change = {unit, unit->proto, unit->spawn, false, false};
    unit->faction = content_faction(content, unit->faction_id);
    if (!unit_is_object(unit))
        sight_note_faction(unit);
    if (unit_in_combat(unit) || unit->victim)
        unit_wake(unit);
    if (unit_is_player(unit))
        return;
    if (unit->spawn) {
        unit->spawn = spawn_in(content, unit);
        unit->in_formation = unit->proto && content_formation(content, unit->guid);
        change.new_rows = unit->spawn->hash != change.old_spawn->hash;
    }
    if (unit->proto) {
        unit->proto = content_template(content, unit->entry);
        change.new_rows |= unit->proto->hash != change.old_proto->hash;
    }
    change.new_brain = needs_new_brain(unit);
    if (change.new_brain || change.new_rows || (reload->stats_changed && unit->proto))
        ARRAY_PUSH(reload->changes, change);
}

static uint32_t path_of(const CreatureTemplate *proto, const Spawn *spawn)
{
    const Addon *addon = spawn && spawn->addon ? spawn->addon : proto->addon;
    return addon ? addon->path : 0;
}

static bool movement_differs(const Change *change)
{
    const Spawn *old = change->old_spawn;
    const Spawn *spawn = change->unit->spawn;
    return spawn && (spawn->movement_type != old->movement_type ||
                     spawn->wander_distance != old->wander_distance ||
                     path_of(change->unit->proto, spawn) != path_of(change->old_proto, old));
}

/* Only what the edit changed is taken, so that a script's own changes survive an unrelated edit. */
static void take_edits(const Change *change)
{
    Unit *unit = change->unit;
    const CreatureTemplate *old = change->old_proto;
    const CreatureTemplate *proto = unit->proto;
    if (proto->faction != old->faction)
        unit_set_faction(unit, proto->faction);
    if (stats_npc_flags(proto, unit->spawn) != stats_npc_flags(old, change->old_spawn))
        unit->npc_flags = stats_npc_flags(proto, unit->spawn);
    if (stats_unit_flags(proto, unit->spawn) != stats_unit_flags(old, change->old_spawn))
        unit_set_flags(unit, stats_unit_flags(proto, unit->spawn));
    if (proto->min_level != old->min_level || proto->max_level != old->max_level)
        unit_set_level(unit, dice_range(unit, proto->min_level, proto->max_level));
    if (unit->spawn && unit->spawn->phase_mask != change->old_spawn->phase_mask)
        unit_set_phase_mask(unit, unit->spawn->phase_mask);
    if (movement_differs(change))
        motion_restore_default(unit);
    if (unit->alive)
        stats_take_addon(unit);
}

static bool numbers_differ(const CreatureTemplate *a, const CreatureTemplate *b)
{
    return a->min_level != b->min_level || a->max_level != b->max_level ||
           a->expansion != b->expansion || a->unit_class != b->unit_class ||
           a->attack_ms != b->attack_ms || a->variance != b->variance ||
           a->health_modifier != b->health_modifier || a->mana_modifier != b->mana_modifier ||
           a->armor_modifier != b->armor_modifier || a->damage_modifier != b->damage_modifier ||
           a->speed_walk != b->speed_walk || a->speed_run != b->speed_run;
}

static void apply(const Change *change, Reload *reload)
{
    Unit *unit = change->unit;
    if (unit->proto && change->new_rows)
        take_edits(change);
    if (unit->proto && (reload->stats_changed || numbers_differ(unit->proto, change->old_proto)))
        stats_compute(unit);
    if (unit->proto)
        stats_take_reach(unit);
    unit_changed(unit);
    if (change->new_brain)
        brain_start(unit);
    reload->summary.updated += change->new_rows;
    reload->summary.new_brains += change->new_brain;
}

#define SAME_ROWS(a, b)        \
    ((a).count == (b).count && \
     ((a).count == 0 || memcmp((a).items, (b).items, (a).count * sizeof *(a).items) == 0))

ReloadSummary world_reload(World *world, const Content *content)
{
    Reload reload = {.old = world->content, .content = content};
    reload.stats_changed = !SAME_ROWS(reload.old->level_stats, content->level_stats) ||
                           !SAME_ROWS(reload.old->models, content->models);
    ARRAY_EACH (map, world->maps)
        remove_obsolete(*map, &reload);
    ARRAY_EACH (map, world->maps)
        map_sweep(*map);

    world->content = content;
    spawns_distribute(world);
    ARRAY_EACH (each, world->maps) {
        Map *map = *each;
        map_take_content(map, content);
        sight_forget_factions(map);
        for (uint32_t slot = 0; slot < map->slot_count; slot++) {
            Unit *unit = map_slot(map, slot);
            if (unit)
                rebind(unit, &reload);
        }
    }

    ARRAY_EACH (change, reload.changes)
        apply(change, &reload);
    ARRAY_EACH (map, world->maps)
        spawns_reconcile(*map, &reload.summary);
    ARRAY_FREE(reload.changes);
    world_flush(world);
    return reload.summary;
}
