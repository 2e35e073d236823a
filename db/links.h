/* What scripts refer to, as temporary tables, so that SQL can follow the catalogue's parameters.

   sim_link(entryorguid, source_type, part, name, type, first, last, creature)
       A row for each reference. `part` is 'event', 'action', 'target' or 'condition', and `name`
       that catalogue entry's. `type` is 'entry', 'guid', 'object', 'object_guid', 'quest', 'item',
       'text', 'path', 'list' or 'game_event'; every event also has a row of type 'event'. A range
   has `last` above `first`. `creature` is the entry that the row's target names, or 0. A condition
   that is not a script's has its SourceEntry, and 1000 plus its source type. sim_owned(entry,
   entryorguid, source_type) A creature's scripts: its own, its spawns', and every list that those
   reach. sim_spawn(guid, entry, map, x, y, z) `creature`, under the same names in both dialects. */
#pragma once

#include "db/database.h"

/* Makes the tables afresh from the world as it is now. */
bool links_build(Database *db, Text *error);
void links_drop(Database *db);

/* The column of `creature` that holds a spawn's entry. */
const char *links_entry_column(Dialect dialect);
