#include "ai/world/faction.h"

enum { FACTION_HOSTILE_BY_DEFAULT = 0x2000 };

static bool lists(const uint32_t names[4], uint32_t faction)
{
    return faction && (names[0] == faction || names[1] == faction || names[2] == faction ||
                       names[3] == faction);
}

static bool hates(const Faction *a, const Faction *b)
{
    if (lists(a->enemies, b->faction))
        return true;
    return !lists(a->friends, b->faction) && (a->enemy_group & b->group);
}

static bool likes(const Faction *a, const Faction *b)
{
    if (lists(a->enemies, b->faction))
        return false;
    return lists(a->friends, b->faction) || (a->friend_group & b->group) ||
           (a->group & b->friend_group);
}

Reaction faction_reaction(const Faction *of, const Faction *towards)
{
    if (!of || !towards)
        return REACTION_NEUTRAL;
    if (hates(of, towards))
        return REACTION_HOSTILE;
    if (likes(of, towards) || likes(towards, of))
        return REACTION_FRIENDLY;
    return of->flags & FACTION_HOSTILE_BY_DEFAULT ? REACTION_HOSTILE : REACTION_NEUTRAL;
}

bool faction_is_neutral_to_all(const Faction *faction)
{
    if (!faction || faction->faction == 0)
        return true;
    const uint32_t *enemies = faction->enemies;
    return (enemies[0] | enemies[1] | enemies[2] | enemies[3] | faction->enemy_group |
            faction->friend_group) == 0;
}

static const Unit *master_or_self(const Unit *unit)
{
    if (!unit->extras)
        return unit;
    const Unit *master = unit_charmer(unit);
    master = master ? master : unit_owner(unit);
    return master ? master : unit;
}

Reaction unit_reaction(const Unit *of, const Unit *towards)
{
    if (master_or_self(of) == master_or_self(towards))
        return REACTION_FRIENDLY;
    return faction_reaction(of->faction, towards->faction);
}
