/* Patterns of trace records, such as `cast 133 target=me`. The kinds and keys are those of
   trace_kind(). docs/testing.md has the grammar. */
#pragma once

#include "server/sim/session.h"
#include "server/watch/tokens.h"

typedef enum {
    FIELD_TIME,
    FIELD_VALUE,
    FIELD_LABEL,
    FIELD_TEXT,
    FIELD_LIST,      /* Its items, joined by commas. */
    FIELD_ANY_WORDS, /* A bare word: the label or the text. */
    FIELD_PARTY,     /* This and the next two are of the subject, or of the other party. */
    FIELD_GUID,
    FIELD_ENTRY,
} Field;

typedef struct {
    Field field;
    uint32_t index; /* Of a value or a list. */
    bool of_other;
    UnitKind of_kind; /* For a guid or an entry. */
    Operator op;
    int64_t number;
    Token value;
    TraceValueForm form;
} Clause;

enum { PATTERN_CLAUSES = 12, ANY_KIND = TRACE_KIND_COUNT };

typedef struct {
    uint32_t kind; /* A TraceKind, or ANY_KIND. */
    Clause clauses[PATTERN_CLAUSES];
    uint32_t count;
    Selection subject; /* If set, only its records match. */
    const char *source;
} Pattern;

/* Reads up to the first word that cannot belong to it. `subject` applies unless the pattern names
   one. Its strings live in the tokens' arena. */
bool pattern_parse(Tokens *tokens, Selection subject, Pattern *pattern);
/* The session says who `me` and `selected` are. */
bool pattern_matches(const Pattern *pattern, const TraceRecord *record, const Session *session);
/* Only by what the pattern says of the subject. */
bool pattern_is_about(const Pattern *pattern, const TraceRecord *record, const Session *session);
/* Bit 1 << TraceKind of each kind that it can match. */
uint64_t pattern_kinds(const Pattern *pattern);
/* The number that the pattern demands of a field of the subject or the record; false if none. */
bool pattern_demands(const Pattern *pattern, Field field, uint32_t index, int64_t *number);

/* Whether `me`, `selected`, `none`, `*`, a guid or a name stands for the party. */
bool party_is(const TraceParty *party, uint32_t map, const Token *word, const Session *session);

enum { ROW_ENTRYORGUID, ROW_SOURCE_TYPE, ROW_ID }; /* The values of a row's record. */
