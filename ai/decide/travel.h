/* The verbs that move a creature. Each waits out an evade, and sets off again if something else has
   taken its movement away. */
#pragma once

#include "ai/decide/terms.h"

typedef Status VerbStep(const Statement *statement, Task *task, Agent *agent);
typedef void VerbHalt(const Statement *statement, Task *task, Agent *agent);

VerbStep walk_start, walk_resume, run_start, run_resume, flee_start;
VerbStep chase_start, chase_resume, follow_start_verb, follow_resume_verb;
VerbHalt travel_halt, chase_halt, follow_halt;
