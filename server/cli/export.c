#include "db/mysql/export.h"
#include "server/cli/cli.h"
#include "server/text/parse.h"

#include <stdio.h>

static ExitStatus print_patch(const char *path, ExportRequest request)
{
    Text patch = {0};
    Text error = {0};
    Database *db = database_open_reader(path, &error);
    bool ok = db && export_patch(db, request, &patch, &error);
    if (ok)
        fputs(text_string(&patch), stdout);
    else
        cli_error("%s", text_string(&error));
    database_close(db);
    text_free(&patch);
    text_free(&error);
    return ok ? STATUS_OK : STATUS_ERROR;
}

static ExitStatus run_export(const CliCall *call)
{
    ARRAY(uint32_t) entries = {0};
    ExitStatus status = STATUS_OK;
    for (uint32_t i = 1; i < call->args.count && status == STATUS_OK; i++) {
        uint64_t entry = 0;
        if (!parse_unsigned(call->args.items[i], UINT32_MAX, &entry))
            status = cli_usage_error(call, "\"%s\" is not a creature's entry", call->args.items[i]);
        ARRAY_PUSH(entries, (uint32_t)entry);
    }
    if (status == STATUS_OK)
        status = print_patch(call->args.items[0],
                             (ExportRequest){entries.items, entries.count, cli_flag(call, "full")});
    ARRAY_FREE(entries);
    return status;
}

const CliCommand cli_export = {
    .name = "export",
    .usage = "DB ENTRY...",
    .summary = "Print a MySQL patch for those creatures.",
    .details = "The patch sets AIName and ScriptName, and replaces the creature's scripts, lists,\n"
               "texts, conditions, summon groups and paths.",
    .example = "export world.db 9520 > grark.sql",
    .min_args = 2,
    .max_args = CLI_ANY_NUMBER,
    .options = {{"full", NULL, "also replace the template and its spawns"}},
    .run = run_export,
};
