/* Game events. Each map keeps its own copy of which are running, so that maps share nothing. */
#include "ai/world/internal.h"

bool map_game_event_active(const Map *map, uint32_t event)
{
    return map_value(map, MAP_GAME_EVENT, event) != 0;
}

void game_event_apply(Map *map, uint32_t event, bool active)
{
    if (map_game_event_active(map, event) == active)
        return;
    map_set_value(map, MAP_GAME_EVENT, event, active);
    spawns_reconcile(map, &(ReloadSummary){0});
    UnitList units = {0};
    for (uint32_t slot = 0; slot < map->slot_count; slot++)
        unit_list_add(&units, map_slot(map, slot));
    sort_by_turn(&units, 0);
    NoticeKind kind = active ? NOTICE_GAME_EVENT_START : NOTICE_GAME_EVENT_END;
    ARRAY_EACH (unit, units) {
        if (!(*unit)->leaving)
            brain_notify(*unit, (Notice){.kind = kind, .a = event});
    }
    unit_list_free(&units);
}

/* Scripts that answer an event's start by ending it would otherwise walk the map without end. */
enum { CHANGES_A_TICK = 16 };

void map_set_game_event(Map *map, uint32_t event, bool active)
{
    if (map_game_event_active(map, event) == active ||
        map->game_event_changes.count >= CHANGES_A_TICK)
        return;
    ARRAY_PUSH(map->game_event_changes, (GameEventChange){event, active});
    game_event_apply(map, event, active);
}

bool world_game_event_active(const World *world, uint32_t event)
{
    ARRAY_EACH (running, world->game_events) {
        if (*running == event)
            return true;
    }
    return false;
}

static void announce(World *world, GameEventChange change, const Map *origin)
{
    for (uint32_t i = world->game_events.count; i-- > 0;) {
        if (world->game_events.items[i] == change.event)
            ARRAY_REMOVE(world->game_events, i);
    }
    if (change.active)
        ARRAY_PUSH(world->game_events, change.event);
    ARRAY_EACH (map, world->maps) {
        if (*map != origin)
            game_event_apply(*map, change.event, change.active);
    }
}

void world_set_game_event(World *world, uint32_t event, bool active)
{
    announce(world, (GameEventChange){event, active}, NULL);
}

void game_events_spread(World *world)
{
    ARRAY_EACH (each, world->maps) {
        Map *map = *each;
        for (uint32_t i = 0; i < map->game_event_changes.count; i++)
            announce(world, map->game_event_changes.items[i], map);
        map->game_event_changes.count = 0;
    }
}
