/* Any bytes are either refused with a reason, or give a world that can be exported and run. */
#include "db/mysql/export.h"
#include "db/mysql/import.h"
#include "tests/support/fuzzing.h"

static void export_touched(Importer *importer, Database *db)
{
    ImportEntries entries = {0};
    Text patch = {0};
    Text error = {0};
    if (importer_touched(importer, &entries, &error) && entries.count > 0)
        export_patch(db, (ExportRequest){entries.items, 1, true}, &patch, &error);
    ARRAY_FREE(entries);
    text_free(&patch);
    text_free(&error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    ImportInput input = {"fuzz.sql", length ? (const char *)bytes : "", length};
    /* Telling the dialect makes whole worlds, so only inputs that start with a comment ask for it.
     */
    Database *db =
        fuzz_world(input.text[0] == '#' ? import_detect_dialect(input) : DIALECT_TRINITY);
    Importer *importer = importer_new(db, (ImportOptions){.stand_ins = true});
    Text error = {0};
    bool imported = importer_run(importer, input, &error);
    FUZZ_REQUIRE(imported == (error.length == 0));
    const ImportReport *report = importer_report(importer);
    bool changed = report->inserted + report->updated + report->deleted > 0;
    FUZZ_REQUIRE(imported || !changed);
    if (changed && importer_add_stand_ins(importer, &error))
        export_touched(importer, db);
    importer_free(importer);
    text_free(&error);
    if (changed)
        fuzz_play(db, ".problems all\n.go creature 10\n.gm off\n.step 2s\n.npc info\n.why\n");
    else
        database_close(db);
    return 0;
}
