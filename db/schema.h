/* Building a world's tables from schema/, and keeping old worlds up to date.

   schema/common and the dialect's folder always describe the current format. Each file in
   schema/migrations takes a world from one format to the next, in name order, so the current
   format is their number plus one. */
#pragma once

#include "db/database.h"
#include "db/embedded.h"

#define SCHEMA_APPLICATION_ID 0x4E504353 /* "NPCS" */

/* `files` is schema_files, except in tests. */
int64_t schema_format(const EmbeddedFile *files);

/* Fills an empty database, in one transaction. */
bool schema_build(Database *db, const EmbeddedFile *files, DatabaseOptions options, Text *error);

/* Runs the migrations that `db` lacks: all of them or, on failure, none. */
bool schema_migrate(Database *db, const EmbeddedFile *files, Text *error);
