#pragma once

#include "server/try/take.h"

/* Aggro, its timers, ranges and thresholds; then an evade; then its death and respawn.
   Does nothing to a friendly creature that has no row for a fight. */
void fight_play(Take *take);
