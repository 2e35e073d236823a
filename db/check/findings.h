/* The linter: what is wrong with a snapshot, what will happen in game, and how to mend it. */
#pragma once

#include "ai/content/content.h"
#include "db/database.h"

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_COUNT } Severity;

/* No string is NULL. All but `code` may hold users' text. */
typedef struct Finding {
    const char *code;
    Severity severity;
    const char *table;
    int64_t entry;       /* entryorguid, entry, guid, CreatureID or SourceEntry. */
    const char *row;     /* The row's key in words: "entryorguid 9520, source_type 0, id 5". */
    const char *message; /* What is wrong. */
    const char *effect;  /* What will happen in game. */
    const char *mend;
    const char *place;         /* "FILE:LINE" after findings_locate(), if it is known; else "". */
    const SmartRecord *record; /* For smart_scripts; it lives in the snapshot. May be NULL. */
    const char *origin_key;    /* For origin_find(). */
    uint64_t identity;         /* The same for the same fault in another snapshot. */
} Finding;

/* By table, entry and row. Zeroed, it is empty. ARRAY_EACH walks it. */
typedef struct Findings {
    Finding *items;
    uint32_t count;
    uint32_t capacity;
    Arena arena;
} Findings;

/* Every finding, the loader's problems among them. Only reads, so it may run on any thread. */
Findings findings_of(const Content *content);
void findings_free(Findings *findings);

/* Fills in `place` from the database that the snapshot was loaded from. */
void findings_locate(Findings *findings, Database *db);

/* Drops those that fail the test. */
void findings_keep(Findings *findings, bool (*test)(const void *context, const Finding *finding),
                   const void *context);
/* Drops those that `old` has too. Its snapshot need not be alive. */
void findings_keep_new(Findings *findings, const Findings *old);
/* Keeps those about the entries (a negative one is a guid): their own rows, and those of their
   spawns and of the lists that they call or run. */
void findings_keep_about(Findings *findings, const Content *content, const int32_t *entries,
                         uint32_t count);

uint32_t findings_count(const Findings *findings, Severity severity);
/* "note", "warning" or "error". */
const char *severity_name(Severity severity);
