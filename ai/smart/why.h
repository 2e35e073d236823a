#pragma once

#include "ai/world/why.h"

/* Adds the answers of the unit's brain, then those for the smart_scripts rows that were written
   for it and that it does not run. Changes nothing in the world. Only between ticks. */
void smart_why(const Unit *unit, Why *why);
