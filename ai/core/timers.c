#include "ai/core/timers.h"

#include "ai/world/map.h"

static void catch_up(Timers *timers, Millis time)
{
    if (time <= timers->read_at)
        return;
    if (timers->running)
        timers->clock += time - timers->read_at;
    timers->read_at = time;
}

void timers_set(Timers *timers, const Unit *owner, uint32_t id, uint32_t delay_ms)
{
    catch_up(timers, unit_clock(owner));
    timers_cancel(timers, id);
    Timer timer = {.due = timers->clock + delay_ms, .id = id, .fresh = true};
    ARRAY_PUSH(timers->pending, timer);
    Timer *items = timers->pending.items;
    uint32_t at = timers->pending.count - 1;
    for (; at > 0 && items[at - 1].due > timer.due; at--)
        items[at] = items[at - 1];
    items[at] = timer;
}

void timers_cancel(Timers *timers, uint32_t id)
{
    for (uint32_t at = 0; at < timers->pending.count; at++) {
        if (timers->pending.items[at].id == id) {
            ARRAY_REMOVE(timers->pending, at);
            return;
        }
    }
}

void timers_clear(Timers *timers)
{
    timers->pending.count = 0;
}

void timers_free(Timers *timers)
{
    ARRAY_FREE(timers->pending);
}

void timers_advance(Timers *timers, const Unit *owner, bool running)
{
    Millis now = map_now(owner->map);
    catch_up(timers, now - map_tick_ms(owner->map));
    timers->running = running;
    catch_up(timers, now);
    ARRAY_EACH (timer, timers->pending)
        timer->fresh = false;
}

bool timers_take(Timers *timers, uint32_t *id)
{
    const Timer *first = timers->pending.items;
    if (!timers->running || timers->pending.count == 0 || first->fresh ||
        first->due > timers->clock)
        return false;
    *id = first->id;
    ARRAY_REMOVE(timers->pending, 0);
    return true;
}

Millis timers_next(const Timers *timers)
{
    if (!timers->running || timers->pending.count == 0)
        return NEVER;
    return timers->read_at + timers->pending.items[0].due - timers->clock;
}
