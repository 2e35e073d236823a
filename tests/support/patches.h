/* MySQL text in, for tests of db/mysql. */
#pragma once

#include "db/mysql/import.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"

/* Imports the text as "patch.sql", with stand-ins if asked. Returns the error, which is "" on
   success, and is valid until the next call. */
const char *patch_try(Database *db, const char *sql);
const char *patch_try_input(Database *db, ImportInput input, bool stand_ins);

/* The notes of the last import, one a line. */
const char *patch_notes(void);

#define patch_apply(db, sql) assert_string_equal(patch_try(db, sql), "")

/* A TrinityCore world with three templates, four spawns and three texts. */
Database *patch_seeded_world(void);

/* After `sql` on the seeded world, `query` gives `expected`. With no query, the import fails,
   and `expected` is a part of its error. */
typedef struct {
    const char *sql;
    const char *query;
    const char *expected;
} PatchCase;

/* A case with no `sql` ends them. */
void patch_check_cases(const PatchCase *cases);
