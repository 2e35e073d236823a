/* Why each part of a brain did or did not act. smart_why() in ai/smart/why.h asks any unit. */
#pragma once

#include "ai/base/arena.h"
#include "ai/base/array.h"
#include "ai/base/text.h"
#include "ai/world/types.h"

typedef enum {
    WHY_FIRED,       /* Nothing has stopped it since. */
    WHY_NO_TARGET,   /* It fired, and its target stood for nobody. */
    WHY_CAST_FAILED, /* It fired, and its spell could not be cast. */
    WHY_NO_EVENT,    /* Its event never came, or only with other values. */
    WHY_NOT_DUE,     /* Its first timer, or the delay of a list's step, is still running. */
    WHY_WRONG_STATE, /* Dead, evading, charmed, or in or out of combat. */
    WHY_WRONG_PHASE,
    WHY_LOST_ROLL,
    WHY_CONDITION,
    WHY_SPENT,
    WHY_COOLING_DOWN,
    WHY_BUSY,        /* Casting, or unable to move. */
    WHY_NOT_REACHED, /* What leads to it (a link, a list, a parent) has not got there. */
    WHY_RUNAWAY,
    WHY_REJECTED, /* At load. */
    WHY_NOT_USED, /* Another AI, its spawn's own rows, or the map's difficulty leaves it out. */
    WHY_REASON_COUNT
} WhyReason;

/* "wrong phase" */
const char *why_reason_name(WhyReason reason);

#define WHY_TIME_NOT_KEPT (-NEVER) /* For `fired_at`. */

typedef struct WhyAnswer {
    /* What `.why ID` picks. With the next two, a smart_scripts row's key; other brains leave
       those 0. */
    uint32_t id;
    int32_t entryorguid;
    uint32_t source_type;
    const struct SmartRecord *record; /* That row, until the next reload; may be NULL. */
    const char *name;                 /* "row 3", "list 952000 row 1", "transition 2" */
    const char *summary;              /* A few words: "aggro: talk" */
    const char *meaning;              /* What it is meant to do, in full; may be NULL. */
    WhyReason reason;
    bool awaits_phase; /* All that is wrong is phase 0, in which every creature starts. */
    Millis fired_at;   /* The last time; NEVER if it has not. */
    const char *text;  /* The reason with its values, on one line; may be empty. */
} WhyAnswer;

/* Zero it to start. It owns all of its strings. */
typedef struct Why {
    ARRAY(const char *) notes; /* Sentences about the whole unit. */
    ARRAY(WhyAnswer) answers;
    Arena arena;
} Why;

void why_note(Why *why, const char *format, ...) PRINTF_LIKE(2, 3);
/* Copies the answer's strings. */
void why_answer(Why *why, WhyAnswer answer);
void why_free(Why *why);
