/* Game objects. One without a template is a plain thing that can be used. */
#pragma once

#include "ai/world/unit.h"

typedef enum { OBJECT_ACTIVE, OBJECT_READY, OBJECT_ALTERNATIVE } ObjectState;
typedef enum { LOOT_NOT_READY, LOOT_READY, LOOT_ACTIVATED, LOOT_DEACTIVATED } LootState;

/* A lifetime of 0 is endless. With `bound` it also goes with its summoner. NULL as for
   creature_summon(). */
Unit *object_summon(Unit *summoner, uint32_t entry, Position at, uint32_t lifetime_s, bool bound);

/* A click. `user` is any unit. */
void object_use(Unit *object, Unit *user);
/* Opens it as a door or button, if it is ready. `user` may be NULL. */
void object_activate(Unit *object, Unit *user, bool alternative);
void object_reset(Unit *object);
void object_set_state(Unit *object, ObjectState state);
void object_set_loot_state(Unit *object, LootState state, Unit *user);
ObjectState object_state(const Unit *object);
LootState object_loot_state(const Unit *object);

/* A spawn stays on the map unspawned until it respawns; a summoned one is removed. */
void object_despawn(Unit *object, uint32_t delay_ms, uint32_t respawn_s);
/* Brings an unspawned one back. One that waits to be called up stays for `duration_s`. */
void object_respawn(Unit *object, uint32_t duration_s);
