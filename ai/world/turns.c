#include "ai/world/turns.h"

/* Up to this many, sorting by insertion beats counting the digits. */
enum { FEW_TURNS = 32, DIGIT_BITS = 6, DIGITS = 1 << DIGIT_BITS };

void turns_push(Turns *heap, Turn entry)
{
    ARRAY_PUSH(*heap, entry);
    Turn *items = heap->items;
    uint32_t at = heap->count - 1;
    for (; at > 0 && items[(at - 1) / 2].turn > entry.turn; at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = entry;
}

Turn turns_pop(Turns *heap)
{
    Turn *items = heap->items;
    Turn first = items[0];
    uint32_t count = --heap->count;
    Turn last = items[count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; at = child, child = at * 2 + 1) {
        child += child + 1 < count && items[child + 1].turn < items[child].turn;
        if (last.turn < items[child].turn)
            break;
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}

static void sort_by_insertion(Turn *items, uint32_t count)
{
    for (uint32_t sorted = 1; sorted < count; sorted++) {
        Turn next = items[sorted];
        uint32_t at = sorted;
        for (; at > 0 && items[at - 1].turn > next.turn; at--)
            items[at] = items[at - 1];
        items[at] = next;
    }
}

static void sort_by_digit(const Turn *from, Turn *to, uint32_t count, uint32_t shift)
{
    uint32_t places[DIGITS] = {0};
    for (uint32_t i = 0; i < count; i++)
        places[from[i].turn >> shift & (DIGITS - 1)]++;
    for (uint32_t digit = 0, before = 0; digit < DIGITS; digit++) {
        before += places[digit];
        places[digit] = before - places[digit];
    }
    for (uint32_t i = 0; i < count; i++)
        to[places[from[i].turn >> shift & (DIGITS - 1)]++] = from[i];
}

/* A radix sort, so that a tick's cost stays in step with its work. Turns lie close together, and
   the digits that they all share are passed over. */
void turns_sort(Turns *turns, Turns *spare)
{
    uint32_t count = turns->count;
    if (count <= FEW_TURNS) {
        sort_by_insertion(turns->items, count);
        return;
    }
    uint64_t differing = 0;
    for (uint32_t i = 1; i < count; i++)
        differing |= turns->items[i].turn ^ turns->items[0].turn;
    ARRAY_RESERVE(*spare, count);
    spare->count = count;
    for (uint32_t shift = 0; differing; shift += DIGIT_BITS, differing >>= DIGIT_BITS) {
        if (!(differing & (DIGITS - 1)))
            continue;
        sort_by_digit(turns->items, spare->items, count, shift);
        Turns sorted = *spare;
        *spare = *turns;
        *turns = sorted;
    }
}
