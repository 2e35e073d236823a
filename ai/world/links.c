/* Combat links. Each is stored at both of its ends. */
#include "ai/base/alloc.h"
#include "ai/world/internal.h"

Foe *link_find(const Unit *unit, const Unit *other)
{
    ARRAY_EACH (foe, unit->foes) {
        if (foe->unit == other)
            return foe;
    }
    return NULL;
}

static bool can_be_in_combat(const Unit *unit)
{
    return unit->alive && !unit->leaving && !unit->evading && !unit_is_object(unit) &&
           !unit_is_gm(unit) && !(unit->proto && unit->proto->flags_extra & EXTRA_NO_COMBAT);
}

static void add_end(Unit *unit, Unit *other)
{
    if (unit->foes.capacity == 0) { /* Most fights have one enemy. */
        unit->foes.items = alloc_zeroed(1, sizeof(Foe));
        unit->foes.capacity = 1;
    }
    ARRAY_PUSH(unit->foes, (Foe){.unit = other});
    unit_wake(unit);
}

static void engage_without_threat(Unit *unit, Unit *enemy)
{
    if (unit_is_creature(unit) && !threat_has_list(unit))
        combat_become_engaged(unit, enemy);
}

void map_await_combat(Unit *unit)
{
    if (!unit->awaits_combat)
        ARRAY_PUSH(unit->map->awaiting_combat, unit->id);
    unit->awaits_combat = true;
}

void links_forget_waiting(Unit *unit)
{
    Map *map = unit->map;
    for (uint32_t i = map->awaiting_combat.count; unit->awaits_combat && i-- > 0;) {
        if (same_id(map->awaiting_combat.items[i], unit->id)) {
            ARRAY_REMOVE(map->awaiting_combat, i);
            unit->awaits_combat = false;
        }
    }
}

static void wake_those_awaiting_combat(Map *map)
{
    ARRAY_EACH (id, map->awaiting_combat) {
        Unit *unit = map_find(map, *id);
        unit->awaits_combat = false;
        unit_wake(unit);
    }
    map->awaiting_combat.count = 0;
}

bool link_begin(Unit *a, Unit *b)
{
    if (a->foes.count <= b->foes.count ? link_find(a, b) : link_find(b, a))
        return true;
    if (a == b || !can_be_in_combat(a) || !can_be_in_combat(b) || !unit_shares_phase(a, b) ||
        unit_is_friendly(a, b) || unit_is_friendly(b, a))
        return false;
    add_end(a, b);
    add_end(b, a);
    a->map->combat_links++;
    wake_those_awaiting_combat(a->map);
    engage_without_threat(a, b);
    engage_without_threat(b, a);
    return link_find(a, b) != NULL; /* A script may have ended it already. */
}

static void remove_end(Unit *unit, Unit *other)
{
    Foe *foe = link_find(unit, other);
    threat_forget(unit, foe);
    ARRAY_REMOVE(unit->foes, foe - unit->foes.items);
    if (unit->victim == other || unit->motions[MOTION_ACTIVE].kind == MOTION_CHASE)
        unit_depend_on(unit, other);
    unit_wake(unit);
}

void link_end(Unit *a, Unit *b)
{
    if (!link_find(a, b))
        return;
    remove_end(a, b);
    remove_end(b, a);
    a->map->combat_links--;
}

static bool is_immune_to(const Unit *unit, const Unit *other)
{
    uint32_t flags =
        unit->unit_flags & (UNIT_FLAG_IMMUNE_TO_PLAYERS | UNIT_FLAG_IMMUNE_TO_CREATURES);
    return flags && flags & (unit_controlling_player(other) ? UNIT_FLAG_IMMUNE_TO_PLAYERS
                                                            : UNIT_FLAG_IMMUNE_TO_CREATURES);
}

bool flags_allow_fight(const Unit *a, const Unit *b)
{
    return !is_immune_to(a, b) && !is_immune_to(b, a);
}

void combat_stop(Unit *unit)
{
    combat_stop_attacking(unit);
    while (unit->foes.count > 0) {
        Unit *other = unit->foes.items[unit->foes.count - 1].unit;
        if (other->victim == unit)
            combat_stop_attacking(other);
        link_end(unit, other);
    }
    if (!unit->extras)
        return;
    ARRAY_EACH (id, unit->extras->dependents) {
        Unit *other = map_find(unit->map, *id);
        if (other && other->victim == unit)
            combat_stop_attacking(other);
    }
}
