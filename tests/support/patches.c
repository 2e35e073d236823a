#include "tests/support/patches.h"

#include "tests/support/test.h"

#include <string.h>

static Text notes;

static void add_note(void *context, const char *note)
{
    text_printf(context, "%s\n", note);
}

const char *patch_try_input(Database *db, ImportInput input, bool stand_ins)
{
    static Text error;
    text_truncate(&error, 0);
    text_truncate(&notes, 0);
    Importer *importer = importer_new(
        db, (ImportOptions){.stand_ins = stand_ins, .on_note = add_note, .context = &notes});
    bool ok = importer_run(importer, input, &error) &&
              (!stand_ins || importer_add_stand_ins(importer, &error));
    assert_int_equal(ok, error.length == 0);
    importer_free(importer);
    return text_string(&error);
}

const char *patch_try(Database *db, const char *sql)
{
    return patch_try_input(db, (ImportInput){"patch.sql", sql, strlen(sql)}, false);
}

const char *patch_notes(void)
{
    return text_string(&notes);
}

Database *patch_seeded_world(void)
{
    Database *db = tables_scratch(DIALECT_TRINITY);
    assert_rows(db,
                "INSERT INTO creature_template (entry, name, npcflag, scale) VALUES "
                "(1, 'Wolf', 3, 1.1), (2, 'Élan', 0, 2), (3, '100% b_ar', 130, 0.5);"
                "INSERT INTO creature (guid, id, position_x) VALUES "
                "(10, 1, 123.456), (11, 1, 0.5), (12, 2, -7), (13, 9, 0);"
                "INSERT INTO creature_text (CreatureID, ID, Text) VALUES "
                "(1, 0, 'a'), (1, 1, 'B'), (2, 0, NULL)",
                "");
    return db;
}

void patch_check_cases(const PatchCase *cases)
{
    Database *seed = patch_seeded_world();
    for (; cases->sql; cases++) {
        Text unused = {0};
        Database *db = database_copy(seed, &unused);
        const char *error = patch_try(db, cases->sql);
        const char *got = cases->query && !*error ? tables_query(db, cases->query) : error;
        if (cases->query ? strcmp(got, cases->expected) != 0 : !strstr(got, cases->expected))
            fail_msg("%s\n  expected: %s\n  got: %s", cases->sql, cases->expected, got);
        database_close(db);
    }
    database_close(seed);
}
