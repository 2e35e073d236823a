#include "ai/base/number_map.h"

#include <stdbool.h>
#include <stdlib.h>

#include "ai/base/alloc.h"

typedef struct NumberPair {
    uint64_t key;
    uint64_t value;
    bool used;
} NumberPair;

static NumberPair *pair_for(const NumberMap *map, uint64_t key)
{
    uint32_t at = (uint32_t)((key * 0x9E3779B97F4A7C15U) >> 32);
    for (;; at++) {
        NumberPair *pair = &map->pairs[at & (map->capacity - 1)];
        if (!pair->used || pair->key == key)
            return pair;
    }
}

static void grow(NumberMap *map)
{
    NumberMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->pairs = alloc_zeroed(map->capacity, sizeof(NumberPair));
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.pairs[i].used)
            *pair_for(map, old.pairs[i].key) = old.pairs[i];
    }
    free(old.pairs);
}

uint64_t number_map_get(const NumberMap *map, uint64_t key)
{
    return map->capacity ? pair_for(map, key)->value : 0;
}

void number_map_set(NumberMap *map, uint64_t key, uint64_t value)
{
    if (map->count >= map->capacity / 2)
        grow(map);
    NumberPair *pair = pair_for(map, key);
    map->count += !pair->used;
    *pair = (NumberPair){key, value, true};
}

void number_map_free(NumberMap *map)
{
    free(map->pairs);
    *map = (NumberMap){0};
}
