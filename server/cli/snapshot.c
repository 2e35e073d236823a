#include "server/cli/snapshot.h"

bool snapshot_open(Snapshot *snapshot, const CliCall *call)
{
    Text error = {0};
    *snapshot = (Snapshot){.shelf = shelf_create()};
    bool ok = true;
    ARRAY_EACH (given, call->given)
        if (ok && strcmp(given->option->name, "scripts") == 0)
            ok = shelf_add(snapshot->shelf, given->value, &error);
    ScriptFinder scripts = shelf_finder(snapshot->shelf);
    snapshot->db = ok ? database_open_reader(call->args.items[0], &error) : NULL;
    snapshot->content = snapshot->db ? content_load(snapshot->db, &scripts, &error) : NULL;
    if (!snapshot->content)
        cli_error("%s", text_string(&error));
    text_free(&error);
    return snapshot->content != NULL;
}

void snapshot_close(Snapshot *snapshot)
{
    if (snapshot->content)
        content_free(snapshot->content);
    database_close(snapshot->db);
    shelf_free(snapshot->shelf);
}
