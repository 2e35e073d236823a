/* Passes an alarm on: on data 1 it rings three times, then sends every creature near by data 2,
   with the same value. */
#include "ai/script/npcsim_script.h"

enum { FIELD_ALARM = 1, FIELD_BELL = 2, TEXT_RING = 0, TIMER_RING = 0 };
enum { RINGS = 3, RING_MS = 1000, EARSHOT_YARDS = 40, MOST_HEARERS = 64 };

typedef struct {
    uint32_t rings_left;
    uint32_t alarm;
} Ringer;

static void hear_alarm(NpcsimSelf *self, NpcsimUnit sender, uint32_t field, uint32_t value)
{
    (void)sender;
    Ringer *ringer = npcsim_state(self);
    if (field != FIELD_ALARM || ringer->rings_left > 0)
        return;
    *ringer = (Ringer){RINGS, value};
    npcsim_set_timer(self, TIMER_RING, RING_MS, RING_MS);
}

static void ring(NpcsimSelf *self, uint32_t timer)
{
    Ringer *ringer = npcsim_state(self);
    npcsim_talk(self, TEXT_RING, (NpcsimUnit){0});
    if (--ringer->rings_left > 0) {
        npcsim_set_timer(self, timer, RING_MS, RING_MS);
        return;
    }
    NpcsimUnit hearers[MOST_HEARERS];
    uint32_t count =
        npcsim_find(self, NPCSIM_FIND_CREATURES, 0, EARSHOT_YARDS, hearers, MOST_HEARERS);
    for (uint32_t i = 0; i < count && i < MOST_HEARERS; i++)
        npcsim_send_data(self, hearers[i], FIELD_BELL, ringer->alarm);
}

static void forget(NpcsimSelf *self)
{
    *(Ringer *)npcsim_state(self) = (Ringer){0};
    npcsim_cancel_timer(self, TIMER_RING);
}

const NpcsimScript npc_bell_ringer = {.name = "npc_bell_ringer",
                                      .state_size = sizeof(Ringer),
                                      .reset = forget,
                                      .timer = ring,
                                      .data = hear_alarm};
