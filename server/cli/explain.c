#include "db/explain/explain.h"
#include "ai/base/alloc.h"
#include "server/cli/snapshot.h"
#include "server/text/parse.h"
#include "server/text/safe.h"

#include <stdio.h>

typedef ARRAY(Subject) Subjects;

static const struct {
    const char *name;
    SourceType source_type;
} kinds[] = {{"creature", SOURCE_CREATURE},
             {"object", SOURCE_OBJECT},
             {"trigger", SOURCE_AREA_TRIGGER},
             {"list", SOURCE_LIST}};

/* Without --type, a number is the first kind of thing that has it. */
static bool find_subject(const Atlas *atlas, const char *type, Subject *subject)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        subject->source_type = kinds[i].source_type;
        if ((!type || strcmp(type, kinds[i].name) == 0) && explain_knows(atlas, *subject))
            return true;
    }
    return false;
}

static bool read_subjects(const CliCall *call, const Atlas *atlas, Subjects *subjects)
{
    const char *type = cli_value(call, "type", NULL);
    for (uint32_t i = 1; i < call->args.count; i++) {
        const char *word = call->args.items[i];
        Subject subject = {0};
        if (!parse_signed(word, &subject.entryorguid)) {
            cli_usage_error(call, "ENTRY is a number, or -GUID for one spawn, not '%s'", word);
            return false;
        }
        if (!find_subject(atlas, type, &subject)) {
            cli_error("%s has no %s %s", call->args.items[0], type ? type : "creature or script",
                      word);
            return false;
        }
        ARRAY_PUSH(*subjects, subject);
    }
    return true;
}

static void add_every_subject(const Atlas *atlas, Subjects *subjects)
{
    ARRAY_EACH (proto, atlas->content->templates) {
        Subject subject = {SOURCE_CREATURE, (int32_t)proto->entry};
        if (explain_is_scripted(atlas, subject))
            ARRAY_PUSH(*subjects, subject);
    }
    ARRAY_EACH (each, atlas->sheets) {
        const Sheet *sheet = *each;
        bool has_own_page =
            sheet->source_type != SOURCE_LIST && !sheet->parent && !sheet_template(atlas, sheet);
        if (has_own_page && (sheet->lines.count || sheet->guid_sheets.count))
            ARRAY_PUSH(*subjects, (Subject){sheet->source_type, sheet->entryorguid});
    }
}

static void print(const CliCall *call, const Atlas *atlas, const Subjects *subjects)
{
    ARRAY_EACH (subject, *subjects) {
        Text raw = {0}, safe = {0};
        text_add(&raw, subject == subjects->items ? "" : "\n\n");
        (cli_flag(call, "dot") ? explain_dot : explain_english)(&raw, atlas, *subject);
        safe_add_lines(&safe, text_string(&raw));
        fputs(text_string(&safe), stdout);
        text_free(&raw);
        text_free(&safe);
    }
}

static bool is_kind(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(name, kinds[i].name) == 0)
            return true;
    return false;
}

static ExitStatus run(const CliCall *call)
{
    if (cli_flag(call, "all") == (call->args.count > 1))
        return cli_usage_error(call, "give either an ENTRY or --all");
    if (!is_kind(cli_value(call, "type", "creature")))
        return cli_usage_error(call, "--type takes creature, object, trigger or list");
    Snapshot snapshot;
    bool ok = snapshot_open(&snapshot, call);
    if (ok) {
        Atlas *atlas = atlas_create(snapshot.content);
        Subjects subjects = {0};
        if (cli_flag(call, "all"))
            add_every_subject(atlas, &subjects);
        ok = read_subjects(call, atlas, &subjects);
        if (ok)
            print(call, atlas, &subjects);
        ARRAY_FREE(subjects);
        atlas_free(atlas);
    }
    snapshot_close(&snapshot);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const CliCommand cli_explain = {
    .name = "explain",
    .usage = "DB ENTRY...",
    .summary = "Describe a creature's behaviour in plain English.",
    .details = "ENTRY may be -GUID, for one spawn. The numbers down the left are the rows' ids.",
    .example = "explain world.db 9520",
    .min_args = 1,
    .max_args = CLI_ANY_NUMBER,
    .options = {{"dot", NULL, "draw its phases and messages, or its brain, for Graphviz"},
                {"type", "KIND", "what ENTRY is: creature, object, trigger or list"},
                {"all", NULL, "everything that has a script, in place of ENTRY"}},
    .run = run,
};
