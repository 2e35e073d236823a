#include "server/cli/import.h"

#include "ai/base/alloc.h"
#include "server/cli/cli.h"
#include "server/cli/paths.h"
#include "server/text/suggest.h"
#include "server/text/words.h"

#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>
#include <uv.h>

enum { SHOWN_SKIPPED_TABLES = 12 };
enum { PROGRESS_AFTER_MS = 1000, TERMINAL_PROGRESS_MS = 200, LOG_PROGRESS_MS = 2000 };

typedef struct {
    uint32_t file;
    uint32_t files;
    uint64_t next_ms;
    bool on_screen;
} Progress;

static uint64_t now_ms(void)
{
    return uv_hrtime() / 1000000;
}

static void clear_progress(Progress *progress)
{
    if (progress->on_screen)
        fputs("\r\x1b[K", stderr);
    progress->on_screen = false;
}

static void show_progress(void *context, uint64_t done, uint64_t size)
{
    Progress *progress = context;
    if (now_ms() < progress->next_ms)
        return;
    bool terminal = isatty(STDERR_FILENO);
    progress->next_ms = now_ms() + (terminal ? TERMINAL_PROGRESS_MS : LOG_PROGRESS_MS);
    clear_progress(progress);
    fprintf(stderr, "File %u of %u: %.0f MB", progress->file, progress->files, (double)done / 1e6);
    if (size)
        fprintf(stderr, " of %.0f MB (%u%%)", (double)size / 1e6, (unsigned)(done * 100 / size));
    fputs(terminal ? "" : "\n", stderr);
    progress->on_screen = terminal;
}

static void show_note(void *context, const char *note)
{
    clear_progress(context);
    cli_note("%s", note);
}

static int most_skipped_first(const void *left, const void *right)
{
    const ImportSkipped *a = left;
    const ImportSkipped *b = right;
    return a->statements == b->statements  ? strcmp(a->table, b->table)
           : a->statements > b->statements ? -1
                                           : 1;
}

/* A misspelt table would otherwise pass for one that is not kept. */
static void suggest_table(const char *name)
{
    static const char *const tables[] = {"smart_scripts", "creature_template", "creature_text",
                                         "conditions",    "creature",          "waypoint_data"};
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        suggestion_consider(&suggestion, tables[i]);
    if (suggestion.best && suggestion.distance <= 2)
        cli_note("There is no table %s. Did you mean %s?", name, suggestion.best);
}

static void show_skipped(const ImportReport *report)
{
    ARRAY(ImportSkipped) tables = {0};
    unsigned long long total = 0;
    ARRAY_EACH (skipped, report->skipped) {
        ARRAY_PUSH(tables, *skipped);
        total += skipped->statements;
        suggest_table(skipped->table);
    }
    ARRAY_SORT(tables, most_skipped_first);
    Text list = {0};
    for (uint32_t i = 0; i < tables.count && i < SHOWN_SKIPPED_TABLES; i++)
        text_printf(&list, "%s%s (%llu)", i ? ", " : "", tables.items[i].table,
                    (unsigned long long)tables.items[i].statements);
    if (tables.count > SHOWN_SKIPPED_TABLES)
        text_printf(&list, " and %u more", tables.count - SHOWN_SKIPPED_TABLES);
    if (total)
        cli_note("Skipped %llu statement%s on tables that npcsim does not keep: %s.", total,
                 plural(total), list.bytes);
    text_free(&list);
    ARRAY_FREE(tables);
}

void cli_import_summary(const ImportReport *report, uint32_t files)
{
    cli_note("Imported %u file%s: %llu row%s inserted, %llu updated, %llu deleted.", files,
             plural(files), (unsigned long long)report->inserted, plural(report->inserted),
             (unsigned long long)report->updated, (unsigned long long)report->deleted);
    show_skipped(report);
}

void cli_import_error(const char *error)
{
    int first_line = (int)strcspn(error, "\n");
    cli_error("%.*s", first_line, error);
    if (error[first_line])
        cli_note("%s", error + first_line + 1);
}

static bool import_files(Database *db, Paths paths, bool stand_ins)
{
    Progress progress = {.files = paths.count, .next_ms = now_ms() + PROGRESS_AFTER_MS};
    Importer *importer =
        importer_new(db, (ImportOptions){stand_ins, show_note, show_progress, &progress});
    Text error = {0};
    uint32_t done = 0;
    for (; done < paths.count; done++) {
        progress.file = done + 1;
        if (!importer_run(importer, (ImportInput){.name = paths.items[done]}, &error))
            break;
    }
    bool ok = done == paths.count;
    clear_progress(&progress);
    if (done)
        cli_import_summary(importer_report(importer), done);
    if (!ok) {
        cli_import_error(text_string(&error));
        cli_note("Nothing from that file was imported%s.",
                 done + 1 < paths.count ? ", nor from those after it" : "");
    }
    text_truncate(&error, 0);
    if (done && stand_ins && !importer_add_stand_ins(importer, &error)) {
        cli_error("%s", text_string(&error));
        ok = false;
    }
    importer_free(importer);
    text_free(&error);
    return ok;
}

static ExitStatus run_import(const CliCall *call)
{
    Text error = {0};
    Database *db = database_open(call->args.items[0], &error);
    if (!db)
        cli_error("%s", text_string(&error));
    else
        database_enlarge_cache(db);
    static const char *const suffixes[] = {".sql", ".sql.gz", NULL};
    Paths paths = {0};
    bool ok = db;
    for (uint32_t i = 1; ok && i < call->args.count; i++)
        ok = paths_add(&paths, call->args.items[i], suffixes);
    ok = ok && import_files(db, paths, cli_flag(call, "stand-ins"));
    paths_free(&paths);
    database_close(db);
    text_free(&error);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const CliCommand cli_import = {
    .name = "import",
    .usage = "DB FILE...",
    .summary = "Apply MySQL dumps and patches, in order.",
    .details = "A FILE may be gzipped, a folder of patches, or - for standard input.\n"
               "Each file is applied whole or not at all; the first failure stops the rest.",
    .example = "import world.db my_patch.sql --stand-ins",
    .min_args = 2,
    .max_args = CLI_ANY_NUMBER,
    .options = {{"stand-ins", NULL, "invent the templates and spawns that the patches lack"}},
    .run = run_import,
};
