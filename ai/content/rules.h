/* Where the two servers' loaders and engines differ. What an id means in each is in the catalogue.
 */
#pragma once

#include "ai/content/content.h"

typedef struct Rules {
    const char *server;

    /* The loader. */
    bool needs_ai_name;           /* Rows of a template with another AIName are rejected. */
    bool only_links_check_link;   /* Other events may link to their own id. */
    bool some_events_skip_checks; /* Of the action: kills and sightings. */

    /* Conditions. */
    bool conditions_know_victim; /* As ConditionTarget 2. */
    bool pets_count_as_players;
} Rules;

extern const Rules dialect_rules[DIALECT_COUNT];

static inline const Rules *content_rules(const Content *content)
{
    return &dialect_rules[content->settings.dialect];
}
