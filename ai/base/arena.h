/* Many small allocations that are released together. A zeroed arena is ready for use. */
#pragma once

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for pointers and 64-bit numbers. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));
const char *arena_string(Arena *arena, const char *string) __attribute__((returns_nonnull));
void arena_free(Arena *arena);
