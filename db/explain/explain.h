/* A creature's behaviour in English, or as a graph. The text may hold users' strings. */
#pragma once

#include "db/check/atlas.h"

/* A creature (SOURCE_CREATURE) may be named by its entry or its negated guid. */
typedef struct Subject {
    uint32_t source_type;
    int32_t entryorguid;
} Subject;

/* Whether the world has a template, a spawn or rows of that name. */
bool explain_knows(const Atlas *atlas, Subject subject);
/* Whether it has rows, spawns that have rows, or a table-driven brain. */
bool explain_is_scripted(const Atlas *atlas, Subject subject);

/* Each appends whole lines. The subject must be known. */
void explain_english(Text *out, const Atlas *atlas, Subject subject);
/* A Graphviz digraph: of a script's phases and messages, or of a table-driven brain. */
void explain_dot(Text *out, const Atlas *atlas, Subject subject);
