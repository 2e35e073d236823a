/* Units as the JSON of docs/protocol.md. */
#pragma once

#include "server/sim/session.h"
#include "server/view/prose.h"

/* By PathTable. */
#define PATH_TABLE_NAMES             \
    {                                \
        "waypoint_data", "waypoints" \
    }

/* Reads "creature-10", "object-4", "player-1" or "summon-MAP-SLOT-GENERATION". The selection is not
   set if it is none of them. */
Selection units_parse_id(const char *id);
/* Adds `,"KEY":"ID"`. */
void units_add_id(Text *out, const char *key, const Unit *unit);

/* An object with what a map needs. Its attitude is that to the faction `towards`, or NULL. */
void units_add_brief(Text *out, const Unit *unit, const Faction *towards);
/* In unit_detail.c. A whole line: the same, and what it is thinking. */
void units_add_in_full(Text *out, const Unit *unit, const Faction *towards,
                       const ScriptFinder *scripts);

/* A whole line: the record, with whom and where it is about, and its words. */
void units_add_event(Text *out, const TraceRecord *record, Reader reader);
