/* A hunter of players, whatever its faction thinks of them. */
#include "ai/script/npcsim_script.h"

enum { TIMER_HUNT, HUNT_EVERY_MS = 5000, HUNT_YARDS = 10, MOST_PREY = 64 };

static void reset(NpcsimSelf *self)
{
    npcsim_set_timer(self, TIMER_HUNT, HUNT_EVERY_MS, HUNT_EVERY_MS);
}

static void hunt(NpcsimSelf *self, uint32_t timer)
{
    npcsim_set_timer(self, timer, HUNT_EVERY_MS, HUNT_EVERY_MS);
    if (npcsim_find_first(self, NPCSIM_FIND_THREAT_LIST, 0, 0))
        return;
    NpcsimUnit players[MOST_PREY];
    uint32_t count = npcsim_find(self, NPCSIM_FIND_PLAYERS, 0, HUNT_YARDS, players, MOST_PREY);
    for (uint32_t i = 0; i < count && i < MOST_PREY; i++) {
        if (!npcsim_get(self, players[i], NPCSIM_IS_GM)) {
            npcsim_attack(self, players[i]);
            return;
        }
    }
}

const NpcsimScript npc_prowler = {.name = "npc_prowler", .reset = reset, .timer = hunt};
