/* Something that `try` plays against, and the rows that it hopes to reach. */
#pragma once

#include "ai/base/number_map.h"
#include "ai/smart/script.h"
#include "db/mysql/import.h"

/* Its pointers are into the snapshot that it was found in. */
typedef struct {
    SourceType type; /* A creature, a game object or an area trigger. */
    uint32_t entry;
    const char *name;
    const Spawn *spawn;      /* May be NULL. */
    ARRAY(const Row *) rows; /* Its own, then those of the lists that it calls. */
    float reach;             /* Yards around its spawn within which other spawns may matter. */
} Subject;

typedef ARRAY(Subject) Subjects;

/* Each creature gives one for its entry's script and one for each different script of a spawn that
   the patch wrote. The patch's game objects and area triggers follow, unless `creatures_only`. */
Subjects subjects_find(const Content *content, ImportEntries creatures, const ImportReport *report,
                       bool creatures_only);
void subjects_free(Subjects *subjects);

uint64_t subject_row_key(int64_t entryorguid, int64_t source_type, int64_t id);

static inline bool row_is_step(const Row *row)
{
    return row->record->source_type == SOURCE_LIST;
}

/* `events` are the catalogue's names, with a space before and after each. False for a step. */
bool row_waits_for(const Row *row, const char *events);
/* The value of the event's nth parameter of that type, counted from 0, or else `fallback`. */
uint32_t row_event_param(const Row *row, ParamType type, uint32_t nth, uint32_t fallback);
