/* A hash map from numbers to numbers, in which an absent key reads as 0. Zeroed, it is empty. */
#pragma once

#include <stdint.h>

typedef struct NumberMap {
    struct NumberPair *pairs;
    uint32_t count;
    uint32_t capacity; /* 0 or a power of two. */
} NumberMap;

uint64_t number_map_get(const NumberMap *map, uint64_t key);
void number_map_set(NumberMap *map, uint64_t key, uint64_t value);
void number_map_free(NumberMap *map);
