/* A map's tick, and the slots that its units live in. */
#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/world/internal.h"

/* Players go first. Then the newest unit, as in one of upstream's grid cells; so a summon has its
   first update in the tick after its summoner made it. */
#define FIRST_CREATURE_TURN (UINT64_C(1) << 62)

Map *map_create(World *world, uint32_t id)
{
    Map *map = NEW(Map);
    map->world = world;
    map->id = id;
    map->now = map->before = map->last_sight_check = world->now;
    map->cursor = AFTER_ALL_TURNS;
    map->tick_ms = world->options.tick_ms;
    map->dice = world->options.dice;
    map->wanted_kinds = world->wanted_kinds;
    map->next_respawn = NEVER;
    map_take_content(map, world->content);
    ARRAY_EACH (event, world->game_events)
        map_set_value(map, MAP_GAME_EVENT, *event, 1);
    return map;
}

void map_take_content(Map *map, const Content *content)
{
    const MapInfo *info = content_map(content, map->id);
    map->content = content;
    map->kind = info ? info->kind : MAP_CONTINENT;
    map->difficulty = info ? info->difficulty : 0;
    number_map_free(&map->reported);
}

static void free_extras(UnitExtras *extras)
{
    if (!extras)
        return;
    ARRAY_FREE(extras->dependents);
    ARRAY_FREE(extras->summons);
    ARRAY_FREE(extras->assistance);
    ARRAY_FREE(extras->cooldowns);
    ARRAY_FREE(extras->jobs);
    ARRAY_FREE(extras->looks);
    ARRAY_FREE(extras->lines_said);
    free(extras);
}

static void free_unit(Unit *unit)
{
    brain_destroy(unit);
    summon_release(unit);
    free_extras(unit->extras);
    unit->extras = NULL;
    ARRAY_FREE(unit->foes);
    ARRAY_FREE(unit->auras);
    unit->in_use = false;
}

void map_free(Map *map)
{
    for (uint32_t slot = 0; slot < map->slot_count; slot++) {
        Unit *unit = map_slot(map, slot);
        if (unit)
            free_unit(unit);
    }
    ARRAY_EACH (memory, map->page_memory)
        free(*memory);
    ARRAY_FREE(map->page_memory);
    ARRAY_FREE(map->pages);
    ARRAY_FREE(map->free_slots);
    ARRAY_FREE(map->leaving);
    ARRAY_FREE(map->awaiting_combat);
    schedule_free(map);
    ARRAY_FREE(map->factions_met);
    ARRAY_FREE(map->creature_slots);
    ARRAY_FREE(map->object_slots);
    ARRAY_FREE(map->pending_respawns);
    ARRAY_FREE(map->game_event_changes);
    ARRAY_FREE(map->records);
    arena_free(&map->record_strings);
    number_map_free(&map->values);
    number_map_free(&map->reported);
    grid_free(map);
    profile_free(map);
    free(map);
}

static Unit *slot_memory(const Map *map, uint32_t slot)
{
    return &map->pages.items[slot / UNITS_A_PAGE][slot % UNITS_A_PAGE];
}

static Unit *new_slab(const WorldOptions *options)
{
    void *slab = alloc_aligned(SLAB_BYTES, SLAB_BYTES);
    if (options->advise_huge_page)
        options->advise_huge_page(slab, SLAB_BYTES);
    return memset(slab, 0, SLAB_BYTES);
}

/* A map that has filled a slab's worth of single pages grows by slabs. */
static void add_pages(Map *map)
{
    enum { PAGE_BYTES = UNITS_A_PAGE * sizeof(Unit), PAGES_A_SLAB = SLAB_BYTES / PAGE_BYTES };
    bool large = map->pages.count >= PAGES_A_SLAB;
    Unit *units = large ? new_slab(&map->world->options)
                        : memset(alloc_aligned(CACHE_LINE, PAGE_BYTES), 0, PAGE_BYTES);
    ARRAY_PUSH(map->page_memory, units);
    for (size_t page = 0; page < (large ? PAGES_A_SLAB : 1); page++)
        ARRAY_PUSH(map->pages, units + page * UNITS_A_PAGE);
}

static uint32_t take_slot(Map *map)
{
    if (map->free_slots.count > 0)
        return map->free_slots.items[--map->free_slots.count];
    if (map->slot_count == map->pages.count * UNITS_A_PAGE)
        add_pages(map);
    return map->slot_count++;
}

Unit *map_new_unit(Map *map, UnitKind kind, uint64_t identity)
{
    uint32_t slot = take_slot(map);
    Unit *unit = slot_memory(map, slot);
    uint32_t generation = unit->id.generation == UINT32_MAX ? 1 : unit->id.generation + 1;
    map->units_made++;
    map->population[kind]++;
    *unit = (Unit){
        .map = map,
        .id = {slot, generation},
        .turn = kind == UNIT_PLAYER ? map->units_made : FIRST_CREATURE_TURN - map->units_made,
        .random = hash_add(hash_mix(map->world->options.seed), identity),
        .wakes_at = NEVER,
        .brain = &brain_none,
        .kind = (uint8_t)kind,
        .react = REACT_AGGRESSIVE,
        .in_use = true,
        .alive = true,
        .regenerates = true,
        .swings = true,
        .chases = true,
        .phase_mask = 1,
        .moved_at = -1,
        .damaged_at = -NEVER,
    };
    unit->born_at = unit_clock(unit);
    unit_wake(unit);
    return unit;
}

void map_remove_unit(Unit *unit)
{
    if (unit->leaving)
        return;
    unit->leaving = true;
    ARRAY_PUSH(unit->map->leaving, unit);
    TRACE(unit, TRACE_DESPAWN, 0);
    spell_interrupt(unit, 0);
    brain_notify(unit, (Notice){.kind = NOTICE_DESPAWNING});
    summon_dismiss_bound(unit);
    aura_remove(unit, 0, NULL, 0);
    combat_stop(unit);
    unit_changed(unit);
}

void map_sweep(Map *map)
{
    ARRAY_EACH (gone, map->leaving) {
        Unit *unit = *gone;
        combat_stop(unit);
        unit_changed(unit);
    }
    ARRAY_EACH (gone, map->leaving) {
        Unit *unit = *gone;
        grid_remove(unit);
        links_forget_waiting(unit);
        free_unit(unit);
        map->population[unit->kind]--;
        ARRAY_PUSH(map->free_slots, unit->id.index);
    }
    map->leaving.count = 0;
}

static Millis update_unit(Unit *unit)
{
    if (unit_is_creature(unit))
        return creature_update(unit);
    return unit_is_player(unit) ? player_update(unit) : object_update(unit);
}

void map_tick(Map *map, Millis now)
{
    map->before = map->now;
    map->now = now;
    map->cursor = BEFORE_ALL_TURNS;
    map->awake = map->group_changes = 0;
    if (map->next_respawn <= now)
        spawns_respawn_due(map);
    schedule_begin_turns(map);
    for (Unit *unit; (unit = schedule_next(map));) {
        if (unit->leaving)
            continue;
        map->awake++;
        profile_count_step(unit);
        schedule_wake_at(unit, update_unit(unit));
    }
    map->updates += map->awake;
    if (now / 1000 != map->before / 1000 || map->last_sight_check < 0)
        sight_check_moved(map);
    map_sweep(map);
}

Unit *map_slot(const Map *map, uint32_t slot)
{
    Unit *unit = slot < map->slot_count ? slot_memory(map, slot) : NULL;
    return unit && unit->in_use ? unit : NULL;
}

Unit *map_find(const Map *map, UnitId id)
{
    Unit *unit = id.generation ? map_slot(map, id.index) : NULL;
    return unit && unit->id.generation == id.generation ? unit : NULL;
}

uint32_t map_slot_count(const Map *map)
{
    return map->slot_count;
}
