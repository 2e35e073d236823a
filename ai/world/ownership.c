/* Who summoned, owns or has charmed a unit. */
#include "ai/world/internal.h"

bool unit_is_summon(const Unit *unit)
{
    return unit->extras && unit->extras->summon.is_one;
}

Unit *unit_summoner(const Unit *unit)
{
    return unit->extras ? map_find(unit->map, unit->extras->summon.summoner) : NULL;
}

Unit *unit_owner(const Unit *unit)
{
    return unit->extras && unit->extras->summon.owned ? unit_summoner(unit) : NULL;
}

Unit *unit_charmer(const Unit *unit)
{
    return unit->extras ? map_find(unit->map, unit->extras->charmer) : NULL;
}

Unit *unit_controlling_player(const Unit *unit)
{
    if (unit_is_player(unit))
        return map_find(unit->map, unit->id);
    if (!unit->extras)
        return NULL;
    Unit *master = unit_charmer(unit);
    master = master ? master : unit_owner(unit);
    return master && unit_is_player(master) ? master : NULL;
}

void unit_set_charmer(Unit *unit, Unit *charmer)
{
    if (!unit_is_creature(unit) || unit == charmer)
        return;
    UnitExtras *extras = unit_extras(unit);
    bool was_charmed = extras->charmer.generation != 0;
    if (!was_charmed && !charmer)
        return;
    if (!was_charmed)
        extras->faction_before_charm = unit->faction_id;
    extras->charmer = unit_id(charmer);
    combat_stop(unit);
    unit_set_faction(unit, charmer ? charmer->faction_id : extras->faction_before_charm);
    brain_notify(unit, (Notice){NOTICE_CHARMED, charmer, charmer == NULL, 0});
}
