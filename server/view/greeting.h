#pragma once

#include "server/sim/session.h"

/* What a new console reads first: who it is, and what to try in this world. */
void greeting_add(Text *out, const Session *session);
