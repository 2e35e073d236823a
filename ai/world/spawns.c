/* The rows of `creature` and `gameobject`: which of them should be in the world, and when. */
#include "ai/base/hash.h"
#include "ai/base/search.h"
#include "ai/world/internal.h"

enum { GROUP_AS_LOADED, GROUP_ON, GROUP_OFF };

static const SpawnSlots *slots_of(const Map *map, UnitKind kind)
{
    return kind == UNIT_OBJECT ? &map->object_slots : &map->creature_slots;
}

SpawnSlot *spawns_slot(const Map *map, UnitKind kind, uint32_t guid)
{
    return SORTED_FIND(*slots_of(map, kind), guid);
}

uint64_t spawns_identity(UnitKind kind, SpawnSlot *slot)
{
    return hash_add((uint64_t)kind << 32 | slot->guid, slot->lives++);
}

static Unit *present_unit(const Map *map, const SpawnSlot *slot)
{
    Unit *unit = slot ? map_find(map, slot->unit) : NULL;
    return unit && !unit->leaving ? unit : NULL;
}

Unit *map_find_spawn(const Map *map, UnitKind kind, uint32_t guid)
{
    return present_unit(map, spawns_slot(map, kind, guid));
}

static bool group_is_active(const Map *map, uint32_t id)
{
    uint64_t state = map_value(map, MAP_SPAWN_GROUP, id);
    const SpawnGroup *group = content_spawn_group(map->content, id);
    if (state != GROUP_AS_LOADED)
        return state == GROUP_ON;
    return !group || !(group->flags & SPAWN_GROUP_MANUAL);
}

static bool belongs_in_world(const Map *map, const Spawn *spawn)
{
    if (!(spawn->spawn_mask >> map->difficulty & 1))
        return false;
    if (spawn->game_event &&
        map_game_event_active(map, (uint32_t)abs(spawn->game_event)) != (spawn->game_event > 0))
        return false;
    return spawn->group == 0 || group_is_active(map, spawn->group);
}

static void note_pending(Map *map, SpawnSlot *slot)
{
    ARRAY_PUSH(map->pending_respawns, slot);
    map->next_respawn = sooner(map->next_respawn, slot->respawn_at);
}

static void fill_slots(World *world, UnitKind kind, const Spawn *spawns, uint32_t count)
{
    ARRAY(SpawnSlots) fresh = {0};
    for (uint32_t i = 0; i < count; i++)
        world_map(world, spawns[i].map);
    for (uint32_t i = 0; i < world->maps.count; i++)
        ARRAY_PUSH(fresh, (SpawnSlots){0});
    for (uint32_t i = 0; i < count && fresh.items; i++) {
        uint32_t index = world_map_index(world, spawns[i].map);
        const SpawnSlot *old = spawns_slot(world->maps.items[index], kind, spawns[i].guid);
        SpawnSlot slot = old ? *old : (SpawnSlot){.guid = spawns[i].guid, .respawn_at = NEVER};
        slot.spawn = &spawns[i];
        ARRAY_PUSH(fresh.items[index], slot);
    }
    for (uint32_t i = 0; i < fresh.count; i++) {
        Map *map = world->maps.items[i];
        SpawnSlots *slots = kind == UNIT_OBJECT ? &map->object_slots : &map->creature_slots;
        ARRAY_FREE(*slots);
        *slots = fresh.items[i];
    }
    ARRAY_FREE(fresh);
}

void spawns_distribute(World *world)
{
    const Content *content = world->content;
    fill_slots(world, UNIT_CREATURE, content->spawns.items, content->spawns.count);
    fill_slots(world, UNIT_OBJECT, content->object_spawns.items, content->object_spawns.count);
    ARRAY_EACH (each, world->maps) {
        Map *map = *each;
        map->pending_respawns.count = 0;
        ARRAY_EACH (slot, map->creature_slots) {
            if (slot->respawn_at != NEVER)
                note_pending(map, slot);
        }
    }
}

static void reconcile_slot(Map *map, UnitKind kind, SpawnSlot *slot, ReloadSummary *summary)
{
    Unit *unit = present_unit(map, slot);
    bool belongs = belongs_in_world(map, slot->spawn);
    if (unit && !belongs) {
        map_remove_unit(unit);
        summary->removed++;
    } else if (!unit && belongs && slot->respawn_at == NEVER) {
        (kind == UNIT_OBJECT ? object_spawn : creature_spawn)(map, slot);
        summary->spawned++;
    }
}

void spawns_reconcile(Map *map, ReloadSummary *summary)
{
    ARRAY_EACH (slot, map->object_slots)
        reconcile_slot(map, UNIT_OBJECT, slot, summary);
    ARRAY_EACH (slot, map->creature_slots)
        reconcile_slot(map, UNIT_CREATURE, slot, summary);
}

/* As upstream, of two times the earlier holds. */
static void set_respawn_time(Map *map, SpawnSlot *slot, Millis time)
{
    bool listed = slot->respawn_at != NEVER;
    slot->respawn_at = sooner(slot->respawn_at, time);
    if (listed)
        map->next_respawn = sooner(map->next_respawn, time);
    else
        note_pending(map, slot);
}

void spawns_schedule_respawn(const Unit *unit, Millis time)
{
    SpawnSlot *slot = unit->spawn ? spawns_slot(unit->map, UNIT_CREATURE, unit->guid) : NULL;
    if (slot && same_id(slot->unit, unit->id))
        set_respawn_time(unit->map, slot, time);
}

void spawns_cancel_respawn(const Unit *unit)
{
    SpawnSlot *slot = unit->spawn ? spawns_slot(unit->map, (UnitKind)unit->kind, unit->guid) : NULL;
    if (slot)
        slot->respawn_at = NEVER;
}

static int compare_guids(const void *a, const void *b)
{
    uint32_t first = (*(SpawnSlot *const *)a)->guid;
    uint32_t second = (*(SpawnSlot *const *)b)->guid;
    return (first > second) - (first < second);
}

void spawns_respawn_due(Map *map)
{
    /* A creature that appears may despawn another at once, which adds to the list. */
    __typeof__(map->pending_respawns) pending = map->pending_respawns;
    memset(&map->pending_respawns, 0, sizeof map->pending_respawns);
    map->next_respawn = NEVER;
    ARRAY_SORT(pending, compare_guids); /* A reload rebuilds the list in that order. */
    ARRAY_EACH (each, pending) {
        SpawnSlot *slot = *each;
        if (slot->respawn_at > map->now) {
            if (slot->respawn_at != NEVER)
                note_pending(map, slot);
            continue;
        }
        slot->respawn_at = NEVER;
        const Unit *earlier = present_unit(map, slot);
        if (!(earlier && earlier->alive) && belongs_in_world(map, slot->spawn))
            creature_spawn(map, slot);
    }
    ARRAY_FREE(pending);
}

Millis map_respawn_time(const Map *map, UnitKind kind, uint32_t guid)
{
    const SpawnSlot *slot = spawns_slot(map, kind, guid);
    const Unit *unit = present_unit(map, slot);
    Millis own = unit && unit->extras ? unit->extras->returns_at : NEVER;
    return slot ? sooner(slot->respawn_at, own) : NEVER;
}

bool map_respawn(Map *map, UnitKind kind, uint32_t guid)
{
    if (map_respawn_time(map, kind, guid) == NEVER)
        return false;
    SpawnSlot *slot = spawns_slot(map, kind, guid);
    Unit *unit = present_unit(map, slot);
    if (slot->respawn_at != NEVER) {
        set_respawn_time(map, slot, map->now);
    } else {
        unit->extras->returns_at = map->now;
        unit_wake(unit);
    }
    return true;
}

uint32_t map_respawn_near(Map *map, Position centre, float radius)
{
    uint32_t count = 0;
    for (int pass = 0; pass < 2; pass++) {
        UnitKind kind = pass ? UNIT_OBJECT : UNIT_CREATURE;
        ARRAY_EACH (slot, *slots_of(map, kind)) {
            if (distance_2d(centre, slot->spawn->position) <= radius)
                count += map_respawn(map, kind, slot->guid);
        }
    }
    return count;
}

bool map_set_spawn_group(Map *map, uint32_t group, bool active, bool forget_respawns)
{
    if (group == 0)
        return true;
    if (map->group_changes >= GROUP_CHANGES_A_TICK)
        return false;
    map->group_changes++;
    map_set_value(map, MAP_SPAWN_GROUP, group, active ? GROUP_ON : GROUP_OFF);
    ARRAY_EACH (slot, map->creature_slots) {
        if (forget_respawns && slot->spawn->group == group && slot->respawn_at != NEVER)
            set_respawn_time(map, slot, map->now);
    }
    spawns_reconcile(map, &(ReloadSummary){0});
    return true;
}
