#include "db/database.h"
#include "server/cli/cli.h"

static ExitStatus run_init(const CliCall *call)
{
    DatabaseOptions options = {.legacy = cli_flag(call, "legacy"), .demo = cli_flag(call, "demo")};
    const char *dialect = cli_value(call, "dialect", "trinity");
    if (!database_parse_dialect(dialect, &options.dialect))
        return cli_usage_error(call, "--dialect is trinity or azeroth, not \"%s\"", dialect);

    Text error = {0};
    Database *db = database_create(call->args.items[0], options, &error);
    ExitStatus status = db ? STATUS_OK : cli_error("%s", text_string(&error));
    if (db)
        cli_note("Made %s: %s%s world%s.", call->args.items[0],
                 options.demo ? "the demo" : "an empty ",
                 options.demo ? "" : database_dialect_name(options.dialect),
                 database_is_legacy(db) ? " (legacy)" : "");
    database_close(db);
    text_free(&error);
    return status;
}

const CliCommand cli_init = {
    .name = "init",
    .usage = "DB",
    .summary = "Make a world database. Never overwrites a file.",
    .example = "init world.db --demo",
    .min_args = 1,
    .max_args = 1,
    .options =
        {
            {"dialect", "NAME", "whose tables and behaviour: trinity (default) or azeroth"},
            {"legacy", NULL, "run retired ids, and escorts from `waypoints`, as older servers do"},
            {"demo", NULL, "fill it with the demo world"},
        },
    .run = run_init,
};
