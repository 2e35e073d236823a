#pragma once

#include "server/console/link.h"

/* Reads commands at a terminal, with history and completion, until the user or the server ends it.
   What arrives meanwhile is printed above the line that is being typed. */
void editor_run(Link *link);
