/* Who is updated when. Sleepers hang in a timing wheel; those due in this tick wait in a heap, by
   turn, so that the order is the same whether they slept or were polled. */
#include "ai/world/internal.h"

static void push_due(Map *map, Unit *unit)
{
    Turn entry = {unit->turn, unit};
    ARRAY_PUSH(map->due, entry);
    Turn *heap = map->due.items;
    uint32_t at = map->due.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].turn > entry.turn; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
    unit->wakes_at = map->now;
}

static Unit *pop_due(Map *map)
{
    Turn *heap = map->due.items;
    Unit *first = heap[0].unit;
    uint32_t count = --map->due.count;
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

static Unit **spoke(Map *map, Millis time)
{
    return &map->wheel[(uint64_t)time / map->tick_ms % WHEEL_TICKS];
}

void schedule_cancel(Unit *unit)
{
    if (!unit->link_asleep)
        return;
    *unit->link_asleep = unit->next_asleep;
    if (unit->next_asleep)
        unit->next_asleep->link_asleep = unit->link_asleep;
    unit->link_asleep = NULL;
    unit->wakes_at = NEVER;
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
    bool in_this_tick = time <= map->now && unit->turn > map->cursor;
    time = time <= map->now ? map->now + map->tick_ms : schedule_round_up(map, time);
    if (!in_this_tick && time >= unit->wakes_at)
        return;
    schedule_cancel(unit);
    if (in_this_tick) {
        push_due(map, unit);
        return;
    }
    unit->wakes_at = time;
    unit->link_asleep = spoke(map, time);
    unit->next_asleep = *unit->link_asleep;
    if (unit->next_asleep)
        unit->next_asleep->link_asleep = &unit->next_asleep;
    *unit->link_asleep = unit;
}

void unit_wake(Unit *unit)
{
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

void schedule_begin_tick(Map *map)
{
    Unit *next = *spoke(map, map->now);
    while (next) {
        Unit *unit = next;
        next = unit->next_asleep;
        if (unit->wakes_at <= map->now) {
            schedule_cancel(unit);
            push_due(map, unit);
        }
    }
    if (!map->world->options.poll_all)
        return;
    for (uint32_t slot = 0; slot < map->slot_count; slot++) {
        Unit *unit = map_slot(map, slot);
        if (unit)
            unit_wake(unit);
    }
}

Unit *schedule_next(Map *map)
{
    if (map->due.count == 0) {
        map->cursor = AFTER_ALL_TURNS;
        return NULL;
    }
    Unit *unit = pop_due(map);
    unit->wakes_at = NEVER;
    map->cursor = unit->turn;
    return unit;
}
