/* What each script does anywhere in its reach, gathered once so that no rule has to search. */
#pragma once

#include "db/check/atlas.h"

typedef enum {
    FACT_HEARS_DATA,          /* field, value */
    FACT_IS_SENT_DATA,        /* field, value */
    FACT_IS_SENT_ANY_DATA,    /* A table-driven brain computes the pair. */
    FACT_DATA_IS_TESTED,      /* field, value: by AzerothCore's condition 104 */
    FACT_HANDLES_TIMED_EVENT, /* id */
    FACT_RAISES_TIMED_EVENT,  /* id */
    FACT_HAS_STORED_TARGETS,  /* id */
    FACT_MAY_HAVE_INVOKER,
    FACT_NEEDS_SMART_AI, /* Another script gives it a list, a counter or targets. */
    FACT_HAS_OWN_CODE,   /* A compiled script or a table-driven brain may run it. */
} Fact;

/* Sets of phases have bit P for phase P, so that phase 0 has one too. */
typedef struct Phases {
    uint32_t reachable;
    uint32_t set_by_name; /* By action 22. */
    uint32_t in_masks;
} Phases;

typedef ARRAY(const Spawn *) SpawnList;

typedef struct Facts {
    NumberMap known;
    Phases *phases;    /* By sheet number. */
    SpawnList *spawns; /* By sheet number: the creatures that run it. */
    SpawnList compiled_spawns;
    uint32_t sheet_count;
} Facts;

Facts facts_gather(const Atlas *atlas);
void facts_free(Facts *facts);

/* A NULL sheet asks about scripts that cannot be named: all of them for what is heard or tested,
   and unknown receivers for what is sent. */
bool fact_holds(const Facts *facts, const Sheet *sheet, Fact fact, uint32_t a, uint32_t b);
bool fact_holds_for_any(const Facts *facts, const Sheets *sheets, Fact fact, uint32_t a,
                        uint32_t b);

/* The phases in which a row with that mask may run. */
uint32_t phases_of_mask(uint32_t mask);
/* The phases to which a row's action may lead from `phase`; none if it leaves the phase alone. */
uint32_t phases_after(const SmartRecord *record, uint32_t phase);
uint32_t phases_reachable(const Sheet *runner);

/* The timed events that a row raises are `*least` to `*most`; false if it raises none. */
bool timed_events_raised(const SmartRecord *record, uint32_t *least, uint32_t *most);
