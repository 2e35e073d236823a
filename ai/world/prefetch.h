/* Most of a large world's tick would go on waiting for memory, so the scheduler fetches units into
   the cache ahead of their turns. None of this changes what happens.

   A fetch holds the processor up until it has found the page, and several such searches can
   overlap. So new pages are asked for in batches, and the rest of each unit just before its turn.
 */
#pragma once

#include "ai/base/alloc.h"
#include "ai/world/state.h"

enum { PREFETCH_BATCH = 16, PREFETCH_AHEAD = 5 };

/* Always inlined: gcc takes a function that only prefetches for one without effect, and drops it.
 */
#define PREFETCHER __attribute__((always_inline)) static inline void

PREFETCHER prefetch_bytes(const void *memory, size_t bytes)
{
#pragma GCC unroll 16
    for (size_t offset = 0; offset < bytes; offset += CACHE_LINE)
        __builtin_prefetch((const char *)memory + offset);
}

static inline bool is_about_to_think(const Unit *unit)
{
    return unit->mind && (unit->engaged || unit->brain_due <= unit->map->now);
}

/* The lines that hold all that the next step reads. */
enum { UNIT_HEAD_BYTES = (offsetof(Unit, health) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE };

PREFETCHER prefetch_heads(const Turns *due, uint32_t from)
{
    for (uint32_t at = from; at < from + PREFETCH_BATCH && at < due->count; at++)
        prefetch_bytes(due->items[at].unit, UNIT_HEAD_BYTES);
}

PREFETCHER prefetch_parts(const Turns *due, uint32_t from)
{
    for (uint32_t at = from; at < from + PREFETCH_BATCH && at < due->count; at++) {
        const Unit *unit = due->items[at].unit;
        if (unit->cell)
            prefetch_bytes(unit->cell, 2 * (size_t)CACHE_LINE);
        __builtin_prefetch(unit->proto);
        if (unit->extras) /* Even NULL would cost a search for its page. */
            __builtin_prefetch(unit->extras);
        if (is_about_to_think(unit))
            __builtin_prefetch(unit->mind);
        if (unit->victim)
            __builtin_prefetch(unit->foes.items);
    }
}

PREFETCHER prefetch_rest(const Turns *due, uint32_t at)
{
    enum { MIND_BYTES = 5 * CACHE_LINE }; /* A script of a few rows. */
    if (at >= due->count)
        return;
    const Unit *unit = due->items[at].unit;
    prefetch_bytes((const char *)unit + UNIT_HEAD_BYTES, sizeof(Unit) - UNIT_HEAD_BYTES);
    if (is_about_to_think(unit))
        prefetch_bytes(unit->mind, MIND_BYTES);
}

PREFETCHER prefetch_first_turns(const Turns *due)
{
    prefetch_heads(due, 0);
    prefetch_heads(due, PREFETCH_BATCH);
    prefetch_parts(due, 0);
    for (uint32_t at = 0; at < PREFETCH_AHEAD; at++)
        prefetch_rest(due, at);
}

PREFETCHER prefetch_turns_after(const Turns *due, uint32_t at)
{
    if (at % PREFETCH_BATCH == 0) {
        prefetch_heads(due, at + 2 * PREFETCH_BATCH);
        prefetch_parts(due, at + PREFETCH_BATCH);
    }
    prefetch_rest(due, at + PREFETCH_AHEAD);
}
