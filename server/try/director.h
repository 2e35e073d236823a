/* Plays a subject as often as it takes to reach its rows. */
#pragma once

#include "server/try/take.h"

/* Adds the timeline, as whole lines that are safe for a terminal. False with the studio's error. */
bool director_play(Studio *studio, const Subject *subject, Text *out);
