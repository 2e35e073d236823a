#include "db/check/codes.h"
#include "server/cli/baseline.h"
#include "server/cli/snapshot.h"
#include "server/text/parse.h"
#include "server/text/style.h"
#include "server/text/suggest.h"
#include "server/text/words.h"
#include "server/view/findings.h"

typedef ARRAY(const char *) Words;

typedef struct {
    ARRAY(int32_t) entries;
    Words only;
    Words ignored;
    Arena arena;
} Filter;

/* An option may be repeated, and its value may be a list with commas. */
static Words option_words(const CliCall *call, const char *name, Arena *arena)
{
    Words words = {0};
    ARRAY_EACH (given, call->given) {
        if (strcmp(given->option->name, name) != 0)
            continue;
        char *rest = arena_copy(arena, given->value, strlen(given->value) + 1, 1);
        while (rest)
            ARRAY_PUSH(words, strsep(&rest, ","));
    }
    return words;
}

static bool check_code(const CliCall *call, const char *word)
{
    for (int severity = 0; severity < SEVERITY_COUNT; severity++)
        if (strcmp(word, severity_name((Severity)severity)) == 0)
            return true;
    if (finding_code(word))
        return true;
    Suggestion suggestion = {.typed = word};
    for (const FindingCode *code = finding_codes; code->name; code++)
        suggestion_consider(&suggestion, code->name);
    if (suggestion.best)
        cli_usage_error(call, "there is no code '%s'. Did you mean %s?", word, suggestion.best);
    else
        cli_usage_error(call, "there is no code '%s'; --codes lists them", word);
    return false;
}

static bool read_filter(const CliCall *call, Filter *filter)
{
    filter->only = option_words(call, "only", &filter->arena);
    filter->ignored = option_words(call, "ignore", &filter->arena);
    bool ok = true;
    ARRAY_EACH (word, filter->only)
        ok = ok && check_code(call, *word);
    ARRAY_EACH (word, filter->ignored)
        ok = ok && check_code(call, *word);
    Words entries = option_words(call, "entry", &filter->arena);
    for (uint32_t i = 0; ok && i < entries.count; i++) {
        int32_t entry = 0;
        ok = parse_signed(entries.items[i], &entry);
        if (!ok)
            cli_usage_error(call, "--entry takes a number, not '%s'", entries.items[i]);
        ARRAY_PUSH(filter->entries, entry);
    }
    ARRAY_FREE(entries);
    return ok;
}

static bool is_named(const Words *words, const Finding *finding)
{
    ARRAY_EACH (word, *words)
        if (strcmp(*word, finding->code) == 0 ||
            strcmp(*word, severity_name(finding->severity)) == 0)
            return true;
    return false;
}

static bool passes(const void *context, const Finding *finding)
{
    const Filter *filter = context;
    return (!filter->only.count || is_named(&filter->only, finding)) &&
           !is_named(&filter->ignored, finding);
}

/* A mistyped entry has no findings, which must not pass for a clean one. */
static bool entry_exists(const Content *content, int32_t entry)
{
    uint32_t id = (uint32_t)llabs(entry);
    if (entry < 0 ? content_spawn(content, id) != NULL
                  : content_template(content, id) || content_object_template(content, id))
        return true;
    ARRAY_EACH (record, content->smart_records)
        if (record->entryorguid == entry)
            return true;
    return false;
}

static bool narrow(Findings *findings, const Filter *filter, const Content *content, Text *error)
{
    ARRAY_EACH (entry, filter->entries) {
        if (!entry_exists(content, *entry)) {
            text_printf(error, "--entry %d: the world has no such creature, game object or script",
                        *entry);
            return false;
        }
    }
    if (filter->entries.count)
        findings_keep_about(findings, content, filter->entries.items, filter->entries.count);
    findings_keep(findings, passes, filter);
    return true;
}

static ExitStatus print(const CliCall *call, const Findings *findings, uint32_t hidden)
{
    Text out = {0};
    bool json = cli_flag(call, "json"), colour = style_suits(stdout);
    ARRAY_EACH (finding, *findings) {
        if (json)
            findings_add_json(&out, finding);
        else
            findings_add_one(&out, finding, colour);
    }
    if (!json) {
        findings_add_totals(&out, findings);
        if (hidden)
            text_printf(&out, "; %u more in the baseline", hidden);
        text_add_char(&out, '\n');
    }
    fputs(text_string(&out), stdout);
    text_free(&out);
    return findings_count(findings, SEVERITY_ERROR) ? STATUS_FAILED : STATUS_OK;
}

static ExitStatus check(const CliCall *call, const Filter *filter, const Snapshot *snapshot)
{
    const char *baseline = cli_value(call, "baseline", NULL);
    const char *new_baseline = cli_value(call, "write-baseline", NULL);
    Text error = {0};
    Findings findings = findings_of(snapshot->content);
    bool ok = narrow(&findings, filter, snapshot->content, &error);
    uint32_t count = findings.count;
    ok = ok && (new_baseline ? baseline_write(new_baseline, &findings, &error)
                             : !baseline || baseline_apply(baseline, &findings, &error));
    ExitStatus status = STATUS_OK;
    if (!ok) {
        status = cli_error("%s", text_string(&error));
    } else if (new_baseline) {
        cli_note("Wrote %u finding%s to %s.", count, plural(count), new_baseline);
    } else {
        findings_locate(&findings, snapshot->db);
        status = print(call, &findings, count - findings.count);
    }
    findings_free(&findings);
    text_free(&error);
    return status;
}

static ExitStatus print_codes(void)
{
    Text page = {0};
    finding_codes_reference(&page);
    fputs(page.bytes, stdout);
    text_free(&page);
    return STATUS_OK;
}

static ExitStatus run(const CliCall *call)
{
    if (cli_flag(call, "codes"))
        return print_codes();
    if (call->args.count == 0)
        return cli_usage_error(call, "a world database is needed");
    Filter filter = {0};
    Snapshot snapshot = {0};
    bool ready = read_filter(call, &filter) && snapshot_open(&snapshot, call);
    ExitStatus status = ready ? check(call, &filter, &snapshot) : STATUS_ERROR;
    snapshot_close(&snapshot);
    ARRAY_FREE(filter.entries);
    ARRAY_FREE(filter.only);
    ARRAY_FREE(filter.ignored);
    arena_free(&filter.arena);
    return status;
}

const CliCommand cli_check = {
    .name = "check",
    .usage = "DB",
    .summary = "Find mistakes in a world's rows, and say how to mend them.",
    .details = "--entry, --only and --ignore may be repeated, or take a list with commas. A CODE\n"
               "may also be error, warning or note. The exit status is 1 if any finding that is\n"
               "shown is an error.",
    .example = "check world.db --entry 9520 --ignore note",
    .max_args = 1,
    .options = {{"json", NULL, "print one JSON object a line"},
                {"entry", "N", "only this entry (or -GUID), its spawns and its lists"},
                {"only", "CODE", "only findings of this code"},
                {"ignore", "CODE", "leave out findings of this code"},
                {"baseline", "FILE", "leave out the findings that FILE lists"},
                {"write-baseline", "FILE", "write the findings to FILE instead of showing them"},
                {"scripts", "FILE", "load a library of compiled scripts; may be repeated"},
                {"codes", NULL, "describe every code, in Markdown"}},
    .run = run,
};
