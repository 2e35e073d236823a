/* What scripts may ask of a map, and the numbers that they keep on it. */
#include "ai/base/hash.h"
#include "ai/world/internal.h"

uint32_t map_id(const Map *map)
{
    return map->id;
}

Millis map_now(const Map *map)
{
    return map->now;
}

uint32_t map_tick_ms(const Map *map)
{
    return map->tick_ms;
}

const Content *map_content(const Map *map)
{
    return map->content;
}

MapKind map_kind(const Map *map)
{
    return map->kind;
}

uint32_t map_difficulty(const Map *map)
{
    return map->difficulty;
}

bool map_is_dungeon(const Map *map)
{
    return map->kind == MAP_DUNGEON || map->kind == MAP_RAID;
}

bool map_has_combat(const Map *map)
{
    return map->combat_links > 0;
}

uint32_t map_elapsed_ms(const Map *map)
{
    return (uint32_t)(map->now - map->before);
}

uint64_t map_value(const Map *map, MapValueKind kind, uint64_t key)
{
    return number_map_get(&map->values, hash_add(hash_mix(kind), key));
}

void map_set_value(Map *map, MapValueKind kind, uint64_t key, uint64_t value)
{
    number_map_set(&map->values, hash_add(hash_mix(kind), key), value);
}
