/* What a player can do to bring about a row's event, or to meet its conditions. */
#pragma once

#include "server/try/take.h"

/* Whether cue_give() knows the row's event. */
bool cue_exists(const Row *row);
/* Whether giving one row's cue is also giving the other's. */
bool cue_is_same(const Row *a, const Row *b);
void cue_give(Take *take, const Row *row);

/* Meets those of the row's first group of conditions that a command can. */
void cue_meet_conditions(Take *take, const Row *row);
bool cue_can_meet_conditions(const Row *row);

/* Puts the player that far from the subject, and keeps it selected. */
void cue_stand_at(Take *take, float yards);
