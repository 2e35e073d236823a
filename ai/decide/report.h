/* What users are told of a table-driven brain, whichever it is. */
#pragma once

#include "ai/decide/agent.h"

/* The definition that a template's AIName, or a spawn of it, would run; NULL for none. */
const Definition *definition_of(const Content *content, const Decider *decider, uint32_t entry);

/* Lines of English: the blackboard, then the Decider's own. */
void definition_explain(const Content *content, const Definition *definition, Text *out);
void definition_dot(const Definition *definition, Text *out);

/* False, with nothing added, unless the unit runs a definition. */
bool agent_outline(const Unit *unit, Outline *out);
