#include "db/load/load.h"

#include "ai/smart/script.h"
#include "db/budget.h"
#include "db/load/tables.h"

#include <sqlite3.h>

static void (*const steps[])(Loader *) = {
    load_settings, load_stand_ins, load_templates, load_objects, load_spawns,  load_addons,
    load_groups,   load_paths,     load_texts,     load_quests,  load_records, load_vocabulary,
    load_machines, load_trees,     load_rules,     load_goap,
};

Content *content_load(Database *db, const ScriptFinder *scripts, Text *error)
{
    bool own_transaction = sqlite3_get_autocommit(db);
    if (own_transaction && !database_execute(db, "BEGIN", error))
        return NULL;
    Loader loader = {.db = db, .content = content_create(), .error = error};
    Budget budget;
    budget_begin(db, &budget);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        steps[i](&loader);
    budget_end(db);
    if (own_transaction)
        sqlite3_exec(db, "COMMIT", NULL, NULL, NULL);
    if (loader.failed) {
        content_free(loader.content);
        return NULL;
    }
    smart_compile(loader.content);
    brains_report_unknown_names(scripts ? scripts : &(ScriptFinder){0}, loader.content);
    return loader.content;
}
