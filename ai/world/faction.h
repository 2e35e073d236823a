/* Who is friend and who is foe. */
#pragma once

#include "ai/world/unit.h"

/* The values are upstream's reputation ranks. */
typedef enum { REACTION_HOSTILE = 1, REACTION_NEUTRAL = 3, REACTION_FRIENDLY = 4 } Reaction;

/* Either may be NULL. */
Reaction faction_reaction(const Faction *of, const Faction *towards);
bool faction_is_neutral_to_all(const Faction *faction);

Reaction unit_reaction(const Unit *of, const Unit *towards);

static inline bool unit_is_hostile(const Unit *of, const Unit *towards)
{
    return unit_reaction(of, towards) == REACTION_HOSTILE;
}

static inline bool unit_is_friendly(const Unit *of, const Unit *towards)
{
    return unit_reaction(of, towards) == REACTION_FRIENDLY;
}
