/* What creatures say. */
#pragma once

#include "ai/world/unit.h"

/* Says a line of the speaker's creature_text group. `addressee` may be NULL. If there is no such
   group it reports that once and returns false. */
bool speech_talk(Unit *speaker, uint32_t group, const Unit *addressee);
/* As speech_talk(), with the lines of another entry: a player may speak a creature's. */
bool speech_talk_as(Unit *speaker, uint32_t entry, uint32_t group, const Unit *addressee);
/* Says a text that is in no group. It makes a `chat` record, not a `say`. */
void speech_chat(Unit *speaker, uint32_t chat_type, const char *text, const Unit *addressee);
/* Appends `text` with $n, $c, $r, $g, $b and %s filled in. */
void speech_fill(Text *out, const char *text, const Unit *speaker, const Unit *addressee);
