/* One creature's running script: the mind of a script's brain, shared by brain.c and host.c. */
#pragma once

#include "ai/core/timers.h"
#include "ai/script/npcsim_script.h"

typedef struct TimerPast {
    uint32_t id;
    Millis fired_at;
} TimerPast;

struct NpcsimSelf {
    const NpcsimHost *host; /* First, since npcsim_host() reads it. */
    const NpcsimScript *script;
    Unit *unit;
    void *state;
    Timers timers;
    Timers fight_timers;
    ARRAY(TimerPast) fired; /* For `.why`. */
    float leash;
    bool knows_of_fight; /* `engaged` has been called. */
    bool has_died;
    bool is_evading; /* Inside npcsim_evade(). */
};

extern const NpcsimHost script_host;

static inline NpcsimUnit script_handle(const Unit *unit)
{
    return unit ? (uint64_t)unit->id.index << 32 | unit->id.generation : NPCSIM_NOBODY;
}

/* The brain that runs a script. It points into the script, which must outlive it. */
BrainType script_brain(const NpcsimScript *script);

/* why.c */
void script_note_timer(NpcsimSelf *self, uint32_t id);
void script_why(const Unit *unit, struct Why *why);
