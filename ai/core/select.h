/* Which AI a creature gets: by ScriptName, then AIName, then the weights of the core AIs. */
#pragma once

#include "ai/world/unit.h"

/* The compiled scripts that ScriptName can name. Zeroed, there are none. */
typedef struct ScriptFinder {
    void *context;
    const BrainType *(*find)(void *context, const char *name); /* NULL if it has no such name. */
} ScriptFinder;

/* NULL for an empty or unknown name. `scripts` may be NULL. */
const BrainType *scripts_find(const ScriptFinder *scripts, const char *name);

typedef enum {
    CHOSEN_BY_SPAWN_SCRIPT,
    CHOSEN_BY_TEMPLATE_SCRIPT,
    CHOSEN_BY_AI_NAME,
    CHOSEN_BY_WEIGHT,
} ChoiceRule;

typedef struct BrainChoice {
    const BrainType *brain; /* NULL for a game object without a script. */
    ChoiceRule rule;
} BrainChoice;

BrainChoice brains_choose(const ScriptFinder *scripts, const Unit *unit);
/* Lines for `.npc info`: the rule that chose, names that fell through, and every core AI's weight.
 */
void brains_explain_choice(const ScriptFinder *scripts, const Unit *creature, Text *out);
/* Adds to the snapshot's problems each AIName and ScriptName that nothing provides, once a name. */
void brains_report_unknown_names(const ScriptFinder *scripts, Content *content);

/* For WorldOptions. `scripts` must outlive the world. */
BrainSource brains_source(ScriptFinder *scripts);
