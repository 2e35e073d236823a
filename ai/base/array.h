/* Growable arrays of any element type. A zeroed array is empty and ready for use.
   The macros evaluate their array argument more than once. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY(type)        \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Returns storage for more than `*capacity` elements and updates `*capacity`. */
void *array_grow(void *items, uint32_t *capacity, size_t size) __attribute__((returns_nonnull));

/* Appends an element, which may be a compound literal. Pointers into the array go stale. */
#define ARRAY_PUSH(array, ...)                                                                   \
    do {                                                                                         \
        if ((array).count == (array).capacity)                                                   \
            (array).items = array_grow((array).items, &(array).capacity, sizeof *(array).items); \
        (array).items[(array).count] = (__VA_ARGS__);                                            \
        (array).count++;                                                                         \
    } while (0)

/* Makes room for that many elements in all. */
#define ARRAY_RESERVE(array, wanted)                                                             \
    do {                                                                                         \
        while ((array).capacity < (wanted))                                                      \
            (array).items = array_grow((array).items, &(array).capacity, sizeof *(array).items); \
    } while (0)

/* Keeps the order of the rest. */
#define ARRAY_REMOVE(array, at)                                         \
    do {                                                                \
        size_t removed_ = (size_t)(at);                                 \
        (array).count--;                                                \
        memmove((array).items + removed_, (array).items + removed_ + 1, \
                ((array).count - removed_) * sizeof *(array).items);    \
    } while (0)

/* Removes the first element that equals `value`, which must be there. */
#define ARRAY_DROP(array, value)                 \
    do {                                         \
        uint32_t found_ = 0;                     \
        while ((array).items[found_] != (value)) \
            found_++;                            \
        ARRAY_REMOVE(array, found_);             \
    } while (0)

#define ARRAY_SORT(array, compare)                                               \
    do {                                                                         \
        if ((array).count > 1)                                                   \
            qsort((array).items, (array).count, sizeof *(array).items, compare); \
    } while (0)

#define ARRAY_FREE(array)                     \
    do {                                      \
        free((array).items);                  \
        (array).items = NULL;                 \
        (array).count = (array).capacity = 0; \
    } while (0)

/* `item` points at each element in turn. The body must not add or remove elements.
   Works on anything that has `items` and `count`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is being declared. */
#define ARRAY_EACH(item, array)                            \
    for (__typeof__(&*(array).items) item = (array).items; \
         (item) && (item) != (array).items + (array).count; (item)++)
/* NOLINTEND(bugprone-macro-parentheses) */
