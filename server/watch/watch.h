/* What a session keeps for .expect, .trace, .break and .record. */
#pragma once

#include "server/watch/journal.h"
#include "server/watch/pattern.h"
#include "server/watch/sitting.h"

typedef struct {
    ARRAY(Pattern) patterns;
    Arena arena;
} PatternSet;

enum { MOST_PATTERNS = 64, CONSOLE_JOURNAL = 20000, SCENARIO_JOURNAL = 1000000 };

typedef struct Watch {
    Session *session;
    Journal journal;
    Observer journal_observer;
    uint32_t expectations;

    bool silent;
    PatternSet shown; /* If there are any, only these. */
    PatternSet hidden;

    PatternSet breaks;
    Observer break_observer;

    Sitting sitting;
} Watch;

/* Made at the first call. Until then the session pays nothing. */
Watch *watch_of(Session *session);
/* Accepts NULL. */
void watch_free(Watch *watch);

/* From now on, keeps what .expect needs: all that the session can see, whatever its filters. */
void watch_keep_journal(Session *session, uint32_t limit);
bool watch_shows(const Watch *watch, const TraceRecord *record);
/* Call it after changing `breaks`. */
void watch_arm_breaks(Watch *watch);

void pattern_set_clear(PatternSet *set);
