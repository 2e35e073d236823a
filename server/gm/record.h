/* .record, and the note that the dispatcher takes of each command for it. */
#pragma once

#include "server/gm/gm.h"

GmHandler gm_start_recording;
GmHandler gm_end_recording;

/* Adds a command that has ended to a live console's sitting. */
void gm_note_in_sitting(const GmCall *call, bool ok);
