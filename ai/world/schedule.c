/* Who is updated when.

   A sleeper leaves a note in the spoke of a timing wheel. Notes are never taken back: one whose
   unit has since been woken or removed is passed over when its tick comes. The notes of a tick are
   sorted by turn, and units woken during it wait in a heap, so the order is the same whether they
   slept or were polled. */
#include "ai/world/internal.h"

/* How many turns ahead a unit is fetched into the cache. Most of a large world's tick would
   otherwise go on waiting for memory. */
enum { FETCH_AHEAD = 4, CACHE_LINE = 64 };
/* Everyone is woken at the start; that much room is not worth keeping. */
enum { WOKEN_ROOM_KEPT = 1024 };

static void heap_push(Turns *turns, Turn entry)
{
    ARRAY_PUSH(*turns, entry);
    Turn *heap = turns->items;
    uint32_t at = turns->count - 1;
    for (; at > 0 && heap[(at - 1) / 2].turn > entry.turn; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static Turn heap_pop(Turns *turns)
{
    Turn *heap = turns->items;
    Turn first = heap[0];
    uint32_t count = --turns->count;
    Turn last = heap[count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; at = child, child = at * 2 + 1) {
        child += child + 1 < count && heap[child + 1].turn < heap[child].turn;
        if (last.turn < heap[child].turn)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* A heapsort in place. It leaves the last turn first, so the result is then reversed. */
static void sort_turns(Turns *turns)
{
    uint32_t count = turns->count;
    Turn *items = turns->items;
    for (turns->count = 0; turns->count < count;)
        heap_push(turns, items[turns->count]);
    while (turns->count > 0) {
        Turn first = heap_pop(turns);
        items[turns->count] = first;
    }
    for (uint32_t i = 0; i < count / 2; i++) {
        Turn swapped = items[i];
        items[i] = items[count - 1 - i];
        items[count - 1 - i] = swapped;
    }
    turns->count = count;
}

static Turns *spoke(Map *map, Millis time)
{
    return &map->wheel[(uint64_t)time / map->tick_ms % WHEEL_TICKS];
}

Millis schedule_round_up(const Map *map, Millis time)
{
    return time == NEVER ? NEVER : (time + map->tick_ms - 1) / map->tick_ms * map->tick_ms;
}

void schedule_wake_at(Unit *unit, Millis time)
{
    Map *map = unit->map;
    if (time >= unit->wakes_at || unit->wakes_at <= map->now)
        return;
    if (time <= map->now && unit->turn > map->cursor) {
        unit->wakes_at = map->now;
        heap_push(&map->woken, (Turn){unit->turn, unit});
        return;
    }
    if (map->world->options.poll_all) /* Each tick wakes everyone, and notes would only pile up. */
        return;
    /* A longer sleep than the wheel's lap is broken by one idle update. */
    Millis latest = map->now + (Millis)(WHEEL_TICKS - 1) * map->tick_ms;
    time = schedule_round_up(map, time <= map->now ? map->now + 1 : sooner(time, latest));
    if (time >= unit->wakes_at)
        return;
    unit->wakes_at = time;
    Turns *notes = spoke(map, time);
    ARRAY_PUSH(*notes, (Turn){unit->turn, unit});
}

void unit_wake(Unit *unit)
{
    unit->brain_due = 0;
    schedule_wake_at(unit, unit->map->now);
}

Millis unit_clock(const Unit *unit)
{
    const Map *map = unit->map;
    return unit->turn <= map->cursor ? map->now : map->before;
}

bool unit_has_turn(const Unit *unit)
{
    return unit->turn == unit->map->cursor;
}

/* Always inlined: gcc takes a function that only prefetches for one without effect, and drops it.
 */
__attribute__((always_inline)) static inline void fetch_unit(const Turns *due, uint32_t at)
{
    for (size_t offset = 0; at < due->count && offset < sizeof(Unit); offset += CACHE_LINE)
        __builtin_prefetch((const char *)due->items[at].unit + offset);
}

void schedule_begin_tick(Map *map)
{
    Turns *notes = spoke(map, map->now);
    ARRAY_FREE(map->due);
    map->due = *notes;
    map->next_due = 0;
    *notes = (Turns){0};
    sort_turns(&map->due);
    if (map->woken.capacity > WOKEN_ROOM_KEPT && map->woken.count == 0)
        ARRAY_FREE(map->woken);
    for (uint32_t at = 0; at < FETCH_AHEAD; at++)
        fetch_unit(&map->due, at);
    if (!map->world->options.poll_all)
        return;
    for (uint32_t slot = map->slot_count; slot-- > 0;) {
        Unit *unit = map_slot(map, slot);
        if (unit)
            unit_wake(unit);
    }
}

static Turn take_next(Map *map)
{
    const Turns *due = &map->due;
    if (map->next_due == due->count ||
        (map->woken.count > 0 && map->woken.items[0].turn < due->items[map->next_due].turn))
        return heap_pop(&map->woken);
    fetch_unit(due, map->next_due + FETCH_AHEAD);
    if (map->next_due + 1 < due->count) {
        const Unit *soon = due->items[map->next_due + 1].unit;
        __builtin_prefetch(soon->cell);
        __builtin_prefetch(soon->proto);
        __builtin_prefetch(soon->mind);
        __builtin_prefetch(soon->extras);
    }
    return due->items[map->next_due++];
}

Unit *schedule_next(Map *map)
{
    while (map->next_due < map->due.count || map->woken.count > 0) {
        Turn next = take_next(map);
        Unit *unit = next.unit;
        if (unit->in_use && unit->turn == next.turn && unit->wakes_at == map->now) {
            unit->wakes_at = NEVER;
            map->cursor = unit->turn;
            return unit;
        }
    }
    map->cursor = AFTER_ALL_TURNS;
    return NULL;
}

void schedule_free(Map *map)
{
    for (int i = 0; i < WHEEL_TICKS; i++)
        ARRAY_FREE(map->wheel[i]);
    ARRAY_FREE(map->due);
    ARRAY_FREE(map->woken);
}
