/* Who is updated when.

   A sleeper leaves a note in the timing wheel. Notes are never taken back: one whose unit has since
   been woken or removed is passed over when its tick comes. The notes of a tick are sorted by turn,
   and units woken during it wait in a heap, so the order is the same whether they slept or were
   polled. */
#include "ai/world/internal.h"
#include "ai/world/prefetch.h"

/* Everyone is due at the start; that much room is not worth keeping. */
enum { ROOM_KEPT = 8192 };

static uint64_t tick_at(const Map *map, Millis time)
{
    return (uint64_t)time / map->tick_ms;
}

Millis schedule_round_up(const Map *map, Millis time)
{
    return time == NEVER ? NEVER : (time + map->tick_ms - 1) / map->tick_ms * map->tick_ms;
}

static void wake_in_this_tick(Unit *unit)
{
    Map *map = unit->map;
    unit->wakes_at = map->now;
    if (map->cursor == BEFORE_ALL_TURNS)
        ARRAY_PUSH(map->due, (Turn){unit->turn, unit});
    else
        turns_push(&map->woken, (Turn){unit->turn, unit});
}

void schedule_wake_at(Unit *unit, Millis time)
{
    Map *map = unit->map;
    if (time >= unit->wakes_at || unit->wakes_at <= map->now)
        return;
    if (time <= map->now && unit->turn > map->cursor) {
        wake_in_this_tick(unit);
        return;
    }
    if (map->world->options.poll_all) /* Each tick wakes everyone, and notes would only pile up. */
        return;
    /* A longer sleep than the wheel's lap is broken by one idle update. */
    Millis latest = map->now + (Millis)(WHEEL_TICKS - 1) * map->tick_ms;
    time = time <= map->now ? map->now + 1 : sooner(time, latest);
    uint64_t tick = tick_at(map, time + map->tick_ms - 1);
    time = (Millis)tick * map->tick_ms;
    if (time >= unit->wakes_at)
        return;
    unit->wakes_at = time;
    wheel_add(&map->wheel, tick, (Turn){unit->turn, unit});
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

static void wake_everyone(const Map *map)
{
    for (uint32_t slot = map->slot_count; slot-- > 0;) {
        Unit *unit = map_slot(map, slot);
        if (unit)
            unit_wake(unit);
    }
}

static void empty(Turns *turns)
{
    turns->count = 0;
    if (turns->capacity > ROOM_KEPT)
        ARRAY_FREE(*turns);
}

void schedule_begin_turns(Map *map)
{
    if (map->world->options.poll_all)
        wake_everyone(map);
    wheel_take(&map->wheel, tick_at(map, map->now), &map->due);
    turns_sort(&map->due, &map->woken);
    empty(&map->woken);
    map->next_due = 0;
    prefetch_first_turns(&map->due);
}

static Turn take_next(Map *map)
{
    const Turns *due = &map->due;
    if (map->next_due == due->count ||
        (map->woken.count > 0 && map->woken.items[0].turn < due->items[map->next_due].turn))
        return turns_pop(&map->woken);
    prefetch_turns_after(due, map->next_due);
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
    empty(&map->due);
    map->cursor = AFTER_ALL_TURNS;
    return NULL;
}

void schedule_free(Map *map)
{
    wheel_free(&map->wheel);
    ARRAY_FREE(map->due);
    ARRAY_FREE(map->woken);
}
