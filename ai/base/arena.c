#include "ai/base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "ai/base/alloc.h"

enum { FIRST_BLOCK_WORDS = 128, LARGEST_BLOCK_WORDS = 1 << 15 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t capacity;
    uint64_t words[];
} ArenaBlock;

static ArenaBlock *add_block(Arena *arena, size_t words)
{
    size_t capacity = arena->newest ? arena->newest->capacity * 2 : FIRST_BLOCK_WORDS;
    if (capacity > LARGEST_BLOCK_WORDS)
        capacity = LARGEST_BLOCK_WORDS;
    if (capacity < words)
        capacity = words;
    ArenaBlock *block = alloc_zeroed(1, sizeof(ArenaBlock) + capacity * sizeof(uint64_t));
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        abort();
    size_t words = (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < words)
        block = add_block(arena, words);
    void *memory = block->words + block->used;
    block->used += words;
    return memory;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_alloc(arena, count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}

const char *arena_string(Arena *arena, const char *string)
{
    return *string ? arena_copy(arena, string, strlen(string) + 1, 1) : "";
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
