/* The parts of one row in English. Each function appends, and ends no line. */
#pragma once

#include "db/check/atlas.h"

void phrase_event(Text *out, const Atlas *atlas, const Line *line);
/* " (in phase 2, 30% chance, once)", or nothing. */
void phrase_limits(Text *out, const Atlas *atlas, const Line *line);
void phrase_action(Text *out, const Atlas *atlas, const Line *line);
void phrase_target(Text *out, const Atlas *atlas, const Line *line);
void phrase_condition(Text *out, const Atlas *atlas, const ConditionRecord *record);
/* yells "For the Horde!" */
void phrase_speech(Text *out, const TextLine *speech);
