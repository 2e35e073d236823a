/* The records that .expect looks back on. A zeroed journal keeps none. */
#pragma once

#include "ai/world/trace.h"

typedef struct {
    TraceRecord record;
    void *strings;
    bool claimed; /* An `.expect ... within` has counted it. */
} JournalEntry;

typedef struct {
    ARRAY(JournalEntry) entries;
    uint32_t limit;   /* When it is full, the older half goes. */
    uint64_t dropped; /* So entry i is the one that came as number dropped + i. */
} Journal;

void journal_add(Journal *journal, const TraceRecord *record);
/* Forgets everything, and keeps the limit. */
void journal_clear(Journal *journal);
/* The number of the first record of that time or later. */
uint64_t journal_first_at(const Journal *journal, Millis time);
/* NULL for one that has been dropped or has not come. */
JournalEntry *journal_entry(const Journal *journal, uint64_t number);
