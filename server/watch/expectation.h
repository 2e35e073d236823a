/* One .expect line, and how far it has come true. docs/testing.md has the grammar. */
#pragma once

#include "server/watch/claim.h"
#include "server/watch/journal.h"

enum { MOST_STEPS = 16, MATCHES_KEPT = 5 };

typedef struct {
    const char *source;
    Claim claim; /* If it has a kind, there are no steps. */
    Pattern steps[MOST_STEPS];
    uint32_t step_count;
    uint64_t least, most; /* How often the steps must come round, or the claim hold. */
    bool has_within;
    Millis within;

    uint64_t next;  /* In the journal. */
    uint64_t count; /* Whole rounds. */
    uint32_t step;
    uint64_t step_matched_at; /* In the journal, if `step` is not 0. */
    uint64_t matches[MATCHES_KEPT];
} Expectation;

/* Patterns that name no subject are about `selection`, if that is set. */
bool expectation_parse(Tokens *tokens, Selection selection, Expectation *expectation);
/* Counts the records that have come since the last call, or tests the claim once more. */
void expectation_advance(Expectation *expectation, Session *session);
bool expectation_is_met(const Expectation *expectation);
/* Whether nothing that may still happen can change the outcome. */
bool expectation_is_settled(const Expectation *expectation);

/* In failure.c: warns of each row that it names and the unit lacks, as that can never fire. */
void expectation_add_doubts(const Expectation *expectation, const Session *session, Text *out);
/* In failure.c: what went wrong, what happened in its place, and .why for the rows in question. */
void expectation_add_failure(const Expectation *expectation, Session *session, Text *out);
