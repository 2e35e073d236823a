/* Edits that ready a private copy of a world for playing one creature. */
#pragma once

#include "ai/base/geometry.h"
#include "db/database.h"

/* Makes the map a dungeon or raid of that difficulty, 0 to 3, in which all its spawns appear. */
bool stage_set_difficulty(Database *db, uint32_t map, uint32_t difficulty, Text *error);

bool stage_remove_spawn(Database *db, uint32_t guid, Text *error);

/* Creatures outside that square stay in the table, so that rows may name them, but never appear. */
bool stage_keep_near(Database *db, uint32_t map, Position centre, float yards, Text *error);
