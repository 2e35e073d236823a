/* The answers of .why, as text that is safe for a terminal. */
#pragma once

#include "ai/smart/catalogue.h"
#include "ai/world/why.h"

/* Which rows are in question: by key, or else by a parameter of their action. */
typedef struct {
    bool has_id;
    int64_t id;
    int64_t entryorguid; /* 0: one of the unit's own rows. */
    ParamType type;
    bool has_value;
    int64_t value;
} WhyTopic;

/* Keeps the answers on the topic, and for each that was not reached, the rows that lead to it. If
   there is none, keeps all and returns false. */
bool why_narrow(Why *why, const Content *content, WhyTopic topic);

/* "wrong phase: it is in phase 0, ...", not yet made safe. */
void why_add_reason(Text *out, const WhyAnswer *answer);
/* A line for each answer, in columns. */
void why_add_table(Text *out, const Why *why, bool indented);
/* A paragraph for each answer, with what the row means. */
void why_add_in_full(Text *out, const Why *why);
