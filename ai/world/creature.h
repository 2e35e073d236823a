/* A creature's coming and going. */
#pragma once

#include "ai/world/unit.h"

typedef enum {
    SUMMON_TIMED_OR_DEAD = 1,
    SUMMON_TIMED_OR_CORPSE,
    SUMMON_TIMED,
    SUMMON_TIMED_OUT_OF_COMBAT,
    SUMMON_UNTIL_DEATH,
    SUMMON_TIMED_CORPSE,
    SUMMON_UNTIL_DECAY,
    SUMMON_MANUAL,
} SummonType;

/* The descendants of one spawn or player, and all summons of a map, game objects included. */
enum { SUMMONS_A_FAMILY = 500, SUMMONS_A_MAP = 50000 };

typedef struct SummonOrder {
    uint32_t entry;
    Position position;
    SummonType type;
    uint32_t duration_ms;
    bool guardian; /* Owned: takes the summoner's faction, follows it and goes when it dies. */
    bool personal; /* Only the summoner sees it. */
} SummonOrder;

/* NULL, and reported once, for an unknown entry, a place off the map or one summon too many. */
Unit *creature_summon(Unit *summoner, const SummonOrder *order);
/* Appends the summoner's summons that are still on the map. */
void creature_summons_of(const Unit *summoner, UnitList *out);

/* Does nothing to a creature without an owner. */
void summon_follow_owner(Unit *guardian);

/* Without a death. Delay 0 is now. A `respawn_s` of 0 keeps the spawn's time. */
void creature_despawn(Unit *creature, uint32_t delay_ms, uint32_t respawn_s);
/* Takes another template; the brain stays. False for an unknown entry. */
bool creature_set_entry(Unit *creature, uint32_t entry, bool new_level);
void creature_set_corpse_time(Unit *creature, uint32_t seconds, bool halved_without_loot);
/* Brings a dead spawn back after that many seconds, or now, even if its respawn is barred. */
void creature_respawn(Unit *creature, uint32_t delay_s);
/* These two hold for as long as the same creature comes back. */
void creature_set_respawn_time(Unit *creature, uint32_t seconds);
void creature_bar_respawn(Unit *creature, bool barred);
