/* World databases: making, opening and copying them.
   A function that fails returns NULL or false, and appends one line, with no newline, to `error`.
 */
#pragma once

#include "ai/base/dialect.h"
#include "ai/base/text.h"

#include <stdbool.h>
#include <stdint.h>

/* Code in db/ uses it as the SQLite connection that it is. One thread at a time. */
typedef struct sqlite3 Database;

typedef struct {
    Dialect dialect;
    bool legacy;
    bool demo; /* The demo world is a legacy TrinityCore world. */
} DatabaseOptions;

/* Fails if anything exists at `path`. */
Database *database_create(const char *path, DatabaseOptions options, Text *error);

/* A new world that lives in memory. */
Database *database_create_scratch(DatabaseOptions options, Text *error);

/* Opens a world, and migrates it if an earlier release made it. A file that is not ours, or is
   from a later release, is refused untouched. The connection waits up to 5 s for another writer. */
Database *database_open(const char *path, Text *error);

/* The world at `path`, for reading only. The file is never migrated: one from an earlier release
   is read through a copy. */
Database *database_open_reader(const char *path, Text *error);

/* A private copy in memory of the world at `path`, which is neither changed nor migrated. */
Database *database_open_copy(const char *path, Text *error);

/* A private copy in memory of an open world. */
Database *database_copy(Database *db, Text *error);

/* For bulk writes: a dump whose rows are not in key order touches pages all over the file. */
void database_enlarge_cache(Database *db);

/* Accepts NULL. */
void database_close(Database *db);

/* Runs statements whose results are not wanted. */
bool database_execute(Database *db, const char *sql, Text *error);

/* The first value that `sql` yields, or `fallback` if it yields none or fails. */
int64_t database_query_integer(Database *db, const char *sql, int64_t fallback);

/* Appends the value of a sim_setting row to `value`. False if there is no such row. */
bool database_setting(Database *db, const char *name, Text *value);
bool database_set_setting(Database *db, const char *name, const char *value, Text *error);

Dialect database_dialect(Database *db);
bool database_is_legacy(Database *db);

/* "trinity" or "azeroth", as flags and settings spell them. */
const char *database_dialect_name(Dialect dialect);
bool database_parse_dialect(const char *name, Dialect *dialect);
