#include "ai/base/alloc.h"
#include "ai/world/internal.h"

World *world_create(const Content *content, const WorldOptions *options)
{
    World *world = NEW(World);
    world->content = content;
    world->options = *options;
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    ARRAY_EACH (map, world->maps)
        map_free(*map);
    ARRAY_EACH (player, world->players)
        player_free(*player);
    ARRAY_FREE(world->maps);
    ARRAY_FREE(world->players);
    ARRAY_FREE(world->game_events);
    free(world);
}

uint32_t world_map_index(const World *world, uint32_t id)
{
    uint32_t low = 0;
    for (uint32_t high = world->maps.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (world->maps.items[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Map *world_find_map(const World *world, uint32_t id)
{
    Map *map = world_map_at(world, world_map_index(world, id));
    return map && map->id == id ? map : NULL;
}

Map *world_map(World *world, uint32_t id)
{
    Map *map = world_find_map(world, id);
    if (map)
        return map;
    uint32_t index = world_map_index(world, id);
    map = map_create(world, id);
    ARRAY_PUSH(world->maps, map);
    Map **maps = world->maps.items;
    memmove(maps + index + 1, maps + index, (world->maps.count - 1 - index) * sizeof(Map *));
    return maps[index] = map;
}

static void deliver_records(const World *world, Map *map)
{
    ARRAY_EACH (record, map->records)
        world->listener(world->listener_context, record);
    map->records.count = 0;
    arena_free(&map->record_strings);
}

void world_flush(World *world)
{
    for (uint32_t i = 0; i < world->players.count; i++) {
        Player *player = world->players.items[i];
        if (player->teleport.pending && !player->unit->leaving)
            player_finish_teleport(player);
    }
    game_events_spread(world);
    ARRAY_EACH (map, world->maps) {
        if ((*map)->leaving.count)
            map_sweep(*map);
        if ((*map)->records.count)
            deliver_records(world, *map);
    }
}

static void tick_map(void *jobs, uint32_t index)
{
    const World *world = jobs;
    map_tick(world->maps.items[index], world->now);
}

static void start_map(void *jobs, uint32_t index)
{
    const World *world = jobs;
    Map *map = world->maps.items[index];
    map->cursor = BEFORE_ALL_TURNS;
    map->last_sight_check = -1;
    spawns_reconcile(map, &(ReloadSummary){0});
    map_tick(map, world->now);
}

static void run_maps(World *world, void (*job)(void *jobs, uint32_t index))
{
    const JobRunner *runner = &world->options.runner;
    world->ticking = true;
    if (runner->run && world->maps.count > 1) {
        runner->run(runner->context, job, world, world->maps.count);
    } else {
        for (uint32_t i = 0; i < world->maps.count; i++)
            job(world, i);
    }
    world->ticking = false;
    world_flush(world);
}

void world_start(World *world)
{
    spawns_distribute(world);
    run_maps(world, start_map);
}

void world_tick(World *world)
{
    world->now += world->options.tick_ms;
    run_maps(world, tick_map);
}

void world_set_dice(World *world, DiceMode dice)
{
    world->options.dice = dice;
    ARRAY_EACH (map, world->maps)
        (*map)->dice = dice;
}

void world_listen(World *world, uint64_t kinds, TraceListener *listener, void *context)
{
    ARRAY_EACH (map, world->maps) {
        if (!listener)
            (*map)->records.count = 0;
        (*map)->wanted_kinds = listener ? kinds : 0;
    }
    world->wanted_kinds = listener ? kinds : 0;
    world->listener = listener;
    world->listener_context = context;
}

Millis world_now(const World *world)
{
    return world->now;
}

const Content *world_content(const World *world)
{
    return world->content;
}

uint32_t world_player_count(const World *world)
{
    return world->players.count;
}

Player *world_player_at(const World *world, uint32_t index)
{
    return index < world->players.count ? world->players.items[index] : NULL;
}

uint32_t world_map_count(const World *world)
{
    return world->maps.count;
}

Map *world_map_at(const World *world, uint32_t index)
{
    return index < world->maps.count ? world->maps.items[index] : NULL;
}

Unit *world_find_spawn(const World *world, UnitKind kind, uint32_t guid)
{
    const Spawn *spawn = kind == UNIT_OBJECT ? content_object_spawn(world->content, guid)
                                             : content_spawn(world->content, guid);
    const Map *map = spawn ? world_find_map(world, spawn->map) : NULL;
    return map ? map_find_spawn(map, kind, guid) : NULL;
}

WorldCensus world_census(const World *world)
{
    WorldCensus census = {0};
    ARRAY_EACH (each, world->maps) {
        const Map *map = *each;
        census.creatures += map->population[UNIT_CREATURE];
        census.objects += map->population[UNIT_OBJECT];
        census.summons += map->summons;
        census.awake += map->awake;
        census.updates += map->updates;
    }
    return census;
}
