/* Binary search in arrays that are sorted by their first member, a uint32_t. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint32_t sorted_key_at(const void *items, size_t size, uint32_t at)
{
    uint32_t key;
    memcpy(&key, (const char *)items + at * size, sizeof key);
    return key;
}

/* The index of the first element whose key is at least `key`. */
static inline uint32_t sorted_first(const void *items, uint32_t count, size_t size, uint32_t key)
{
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = low + (count - low) / 2;
        if (sorted_key_at(items, size, middle) < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static inline void *sorted_find(void *items, uint32_t count, size_t size, uint32_t key)
{
    uint32_t at = sorted_first(items, count, size, key);
    return at < count && sorted_key_at(items, size, at) == key ? (char *)items + at * size : NULL;
}

#define SORTED_FIRST(array, key) \
    sorted_first((array).items, (array).count, sizeof *(array).items, key)
#define SORTED_FIND(array, key) \
    sorted_find((array).items, (array).count, sizeof *(array).items, key)
