#include "ai/base/hash.h"
#include "db/check/findings.h"
#include "db/origin.h"
#include "server/cli/import.h"
#include "server/cli/world.h"
#include "server/sim/scenario.h"
#include "server/text/file.h"
#include "server/text/parse.h"
#include "server/text/words.h"
#include "server/try/director.h"
#include "server/view/findings.h"

#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

enum { SHOWN_STAND_INS = 10, SHOWN_FINDINGS = 20, WATCH_MS = 150 };

typedef struct {
    const CliCall *call;
    ImportInput patch;
    Text piped;
    Scenario scenario;
    Studio studio;
    Importer *importer;
    uint32_t stand_ins;
    ImportEntries entries;
    Simulation *reference; /* Holds the snapshot that findings and subjects point into. */
    Subjects subjects;
    bool failed; /* A finding that is an error, or a refused command of the scenario. */
} Trial;

static void show_note(void *context, const char *note)
{
    Trial *trial = context;
    if (strncmp(note, "Stand-in:", strlen("Stand-in:")) != 0 ||
        ++trial->stand_ins <= SHOWN_STAND_INS)
        cli_note("%s", note);
}

static void print(Text *lines)
{
    fputs(text_string(lines), stdout);
    fflush(stdout);
    text_free(lines);
}

static bool read_inputs(Trial *trial)
{
    const CliCall *call = trial->call;
    trial->patch.name = call->args.items[0];
    struct stat status;
    bool is_pipe = stat(trial->patch.name, &status) == 0 && S_ISFIFO(status.st_mode);
    if (is_pipe || strcmp(trial->patch.name, "-") == 0) { /* It is read more than once. */
        if (!file_read_text(trial->patch.name, &trial->piped, &trial->studio.error))
            return false;
        trial->patch.text = text_string(&trial->piped);
        trial->patch.length = trial->piped.length;
    }
    return call->args.count < 2 ||
           scenario_read(&trial->scenario, call->args.items[1], &trial->studio.error);
}

static bool make_world(Trial *trial)
{
    Studio *studio = &trial->studio;
    const char *path = cli_value(trial->call, "db", NULL);
    DatabaseOptions options = {.legacy = cli_flag(trial->call, "legacy")};
    if (!path && !database_parse_dialect(cli_value(trial->call, "dialect", ""), &options.dialect))
        options.dialect = import_detect_dialect(trial->patch);
    studio->db = path ? database_open_copy(path, &studio->error)
                      : database_create_scratch(options, &studio->error);
    if (!studio->db ||
        (options.legacy && !database_set_setting(studio->db, "legacy", "1", &studio->error)))
        return false;
    cli_note("Trying %s in %s%s (%s%s).", file_name(trial->patch.name), path ? "a copy of " : "",
             path ? path : "an empty world", database_dialect_name(database_dialect(studio->db)),
             database_is_legacy(studio->db) ? ", legacy" : "");
    return true;
}

static bool import_patch(Trial *trial)
{
    Text *error = &trial->studio.error;
    trial->importer =
        importer_new(trial->studio.db,
                     (ImportOptions){.stand_ins = true, .on_note = show_note, .context = trial});
    if (!importer_run(trial->importer, trial->patch, error))
        return false;
    cli_import_summary(importer_report(trial->importer), 1);
    if (!importer_add_stand_ins(trial->importer, error))
        return false;
    if (trial->stand_ins > SHOWN_STAND_INS)
        cli_note("Stand-in: %u more, which `npcsim import --stand-ins` lists",
                 trial->stand_ins - SHOWN_STAND_INS);
    return trial->entries.count || importer_touched(trial->importer, &trial->entries, error);
}

static bool load(Trial *trial)
{
    Studio *studio = &trial->studio;
    Database *copy = database_copy(studio->db, &studio->error);
    trial->reference =
        simulation_open(copy ? store_adopt(copy) : NULL, studio->options, &studio->error);
    if (!trial->reference)
        return false;
    bool chosen = cli_flag(trial->call, "entry");
    ARRAY_EACH (entry, trial->entries) {
        if (chosen && !content_template(trial->reference->content, *entry)) {
            text_printf(&studio->error, "there is no creature of entry %u", *entry);
            return false;
        }
    }
    trial->subjects = subjects_find(trial->reference->content, trial->entries,
                                    importer_report(trial->importer), chosen);
    return true;
}

/* An invented creature with no script is named by its number, and answers nothing. */
static bool blames_bystander(const Trial *trial, const char *message)
{
    for (const char *at = message; (at = strstr(at, "Stand-in ")); at++) {
        unsigned long entry = strtoul(at + strlen("Stand-in "), NULL, 10);
        bool is_played = false;
        ARRAY_EACH (subject, trial->subjects)
            is_played |= subject->entry == entry && subject->rows.count;
        if (entry && !is_played)
            return true;
    }
    return false;
}

/* A real world has findings of its own. So has an invented creature, for all that it lacks. */
static bool is_of_patch(const void *context, const Finding *finding)
{
    const Trial *trial = context;
    if (blames_bystander(trial, finding->message) ||
        (!*finding->place && origin_is_stand_in(trial->studio.db, finding->table, finding->entry)))
        return false;
    if (!cli_flag(trial->call, "db") && strstr(finding->message, "has no effect, since"))
        return false;
    size_t length = strlen(trial->patch.name);
    if (strncmp(finding->place, trial->patch.name, length) == 0 && finding->place[length] == ':')
        return true;
    ARRAY_EACH (subject, trial->subjects) {
        ARRAY_EACH (row, subject->rows) {
            if (finding->entry == (*row)->record->entryorguid)
                return true;
        }
        if (finding->entry == subject->entry)
            return true;
    }
    return !cli_flag(trial->call, "db");
}

static void check(Trial *trial)
{
    Findings findings = findings_of(trial->reference->content);
    findings_locate(&findings, trial->studio.db);
    findings_keep(&findings, is_of_patch, trial);
    Text out = {0};
    findings_add_first(&out, &findings, SHOWN_FINDINGS, trial->studio.colour);
    text_add(&out, "Check: ");
    findings_add_totals(&out, &findings);
    text_add(&out, ".\n");
    if (findings.count && !cli_flag(trial->call, "db"))
        text_add(
            &out,
            "What is missing here may be on your server: --db WORLD tries the patch on that.\n");
    trial->failed |= findings_count(&findings, SEVERITY_ERROR) > 0;
    print(&out);
    findings_free(&findings);
}

static bool play_fights(Trial *trial)
{
    if (trial->subjects.count == 0)
        puts("The patch touches no creature, so there is nothing to play.");
    ARRAY_EACH (subject, trial->subjects) {
        Text out = {0};
        text_add(&out, "\n");
        bool ok = director_play(&trial->studio, subject, &out);
        print(&out);
        if (!ok)
            return false;
    }
    return true;
}

static void play_scenario(Trial *trial)
{
    Simulation *simulation = trial->reference;
    Coverage *coverage = &trial->studio.coverage;
    ARRAY_EACH (subject, trial->subjects) {
        if (subject->spawn && subject->type == SOURCE_CREATURE)
            ARRAY_PUSH(
                coverage->selections,
                (Selection){.set = true, .kind = UNIT_CREATURE, .guid = subject->spawn->guid});
    }
    coverage_attach(coverage, simulation);
    Session *session = session_open(simulation, cli_stream_sink(stdout), FORMAT_TEXT);
    session->sees_all = !cli_flag(trial->call, "db");
    session->colour = trial->studio.colour;
    putchar('\n');
    scenario_begin(&trial->scenario, session);
    for (uint32_t i = 0; scenario_play_line(&trial->scenario, i, session, NULL, NULL); i++)
        coverage_note_selection(coverage, session);
    coverage_detach(coverage, simulation);
    trial->failed |= session->refusals > 0;
}

static void report_rows(const Trial *trial)
{
    const Coverage *coverage = &trial->studio.coverage;
    if (coverage->listed.count == 0)
        return;
    Text units = {0};
    Text out = {0};
    uint32_t fired = coverage_add_units(&units, coverage);
    uint32_t missed = coverage->listed.count - fired;
    text_add(&out, "\n");
    if (missed) {
        style_add_lines(&out, trial->studio.colour, STYLE_NAME, "== Rows that never fired");
        text_add(&out, text_string(&units));
    }
    text_printf(&out, "%u of %u row%s fired.\n", fired, coverage->listed.count,
                plural(coverage->listed.count));
    text_free(&units);
    print(&out);
}

static void free_trial(Trial *trial)
{
    subjects_free(&trial->subjects);
    simulation_close(trial->reference);
    if (trial->importer)
        importer_free(trial->importer);
    database_close(trial->studio.db);
    coverage_free(&trial->studio.coverage);
    scenario_free(&trial->scenario);
    ARRAY_FREE(trial->entries);
    text_free(&trial->piped);
    text_free(&trial->studio.error);
}

static ExitStatus try_once(const CliCall *call, SimulationOptions options)
{
    Trial trial = {.call = call, .studio = {.options = options, .colour = style_suits(stdout)}};
    ARRAY_EACH (given, call->given) {
        uint64_t entry = 0;
        if (strcmp(given->option->name, "entry") == 0 &&
            parse_unsigned(given->value, UINT32_MAX, &entry))
            ARRAY_PUSH(trial.entries, (uint32_t)entry);
    }
    bool ok = read_inputs(&trial);
    trial.studio.options.dice = scenario_dice(&trial.scenario);
    ok = ok && make_world(&trial) && import_patch(&trial) && load(&trial);
    if (ok)
        check(&trial);
    if (ok && call->args.count > 1)
        play_scenario(&trial);
    else
        ok = ok && play_fights(&trial);
    if (ok)
        report_rows(&trial);
    else
        cli_import_error(text_string(&trial.studio.error));
    ExitStatus status = !ok ? STATUS_ERROR : trial.failed ? STATUS_FAILED : STATUS_OK;
    free_trial(&trial);
    return status;
}

/* Editors save by writing in place or by renaming, so this looks at the names and not at files. */
static uint64_t stamp_of(const CliCall *call)
{
    uint64_t stamp = 0;
    ARRAY_EACH (path, call->args) {
        uv_fs_t request;
        if (uv_fs_stat(NULL, &request, *path, NULL) == 0) {
            const uv_stat_t *status = &request.statbuf;
            stamp = hash_add(hash_add(stamp, status->st_ino), status->st_size);
            stamp = hash_add(hash_add(stamp, (uint64_t)status->st_mtim.tv_sec),
                             (uint64_t)status->st_mtim.tv_nsec);
        }
        uv_fs_req_cleanup(&request);
    }
    return stamp;
}

static _Noreturn void watch(const CliCall *call, SimulationOptions options)
{
    for (;;) {
        uint64_t tried = stamp_of(call);
        if (isatty(STDOUT_FILENO))
            fputs("\x1b[H\x1b[2J", stdout);
        fflush(stdout);
        try_once(call, options);
        fflush(stdout);
        cli_note("Waiting for the next save; Ctrl-C stops.");
        /* Until it has changed, and then stopped changing. */
        for (uint64_t last = tried, now = tried; now == tried || now != last;) {
            uv_sleep(WATCH_MS);
            last = now;
            now = stamp_of(call);
        }
    }
}

static ExitStatus run_try(const CliCall *call)
{
    SimulationOptions options;
    uint64_t entry = 0;
    if (!cli_simulation_options(call, &options) ||
        !cli_number(call, "entry", 1, UINT32_MAX, &entry))
        return STATUS_ERROR;
    Dialect dialect;
    if (!database_parse_dialect(cli_value(call, "dialect", "trinity"), &dialect))
        return cli_usage_error(call, "--dialect is trinity or azeroth");
    if (cli_flag(call, "dialect") && cli_flag(call, "db"))
        return cli_usage_error(call, "the world of --db already has its dialect");
    uint32_t piped = 0;
    ARRAY_EACH (path, call->args)
        piped += strcmp(*path, "-") == 0;
    if (piped > (cli_flag(call, "watch") ? 0U : 1U))
        return cli_usage_error(call, "standard input can be read only once");
    if (cli_flag(call, "watch"))
        watch(call, options);
    return try_once(call, options);
}

const CliCommand cli_try = {
    .name = "try",
    .usage = "PATCH.sql [SCENARIO]",
    .summary = "Check a MySQL patch, and show its creatures fighting.",
    .details =
        "The patch goes into a scratch world, with stand-ins for what it lacks. Each creature\n"
        "that it touches is put through a fight made to reach its rows, or else SCENARIO is\n"
        "played. Last come the rows that never fired, and why. No file is changed.",
    .example = "try my_patch.sql --watch",
    .min_args = 1,
    .max_args = 2,
    .options = {{"db", "DB", "start from a copy of this world, not an empty one"},
                {"dialect", "NAME", "trinity or azeroth; by default it is told from the patch"},
                {"legacy", NULL,
                 "run retired ids, and escorts from `waypoints`, as older servers do"},
                {"entry", "ENTRY", "play only this creature; may be repeated"},
                {"watch", NULL, "run again whenever the patch or scenario is saved"}},
    .simulates = true,
    .run = run_try,
};
