/* Where in a patch a row came from. Imports keep this in sim_origin. */
#pragma once

#include "db/database.h"

/* A file that writes more rows than this is a dump, whose lines are not worth keeping. */
enum { ORIGIN_MAX_ROWS = 10000 };

/* Appends "FILE:LINE" of the INSERT row or the UPDATE that last wrote the row; false if unknown.
   `key` is the row's primary key joined by commas, such as "299,0,3,0" in smart_scripts. Given only
   the key's first columns, it finds the earliest line among the rows that have them. */
bool origin_find(Database *db, const char *table, const char *key, Text *place);

/* Whether `import --stand-ins` invented the row whose key starts with `id`. */
bool origin_is_stand_in(Database *db, const char *table, int64_t id);
