#include "server/gm/match.h"

#include "server/text/parse.h"
#include "server/text/table.h"
#include "server/text/words.h"
#include "server/view/problems.h"

#include <inttypes.h>
#include <strings.h>

static GmResult show_result(GmCall *call)
{
    const QueryResult *result = &call->job->result;
    if (result->column_count > 0) {
        uint32_t shown = result->cells.count / result->column_count - 1;
        table_add(&call->reply, result->cells.items, result->cells.count, result->column_count);
        gm_say(call, "%" PRIu64 " row%s%s.", result->row_count, plural(result->row_count),
               shown < result->row_count ? gm_format(call, "; the first %u are shown", shown) : "");
    }
    if (result->wrote)
        gm_say(call, "%" PRId64 " row%s changed.", result->changed_rows,
               plural((uint64_t)result->changed_rows));
    return GM_OK;
}

static GmResult sql(GmCall *call)
{
    Job *job = job_create(JOB_SQL);
    text_add(&job->sql, call->args[0].text);
    return gm_submit(call, job, show_result);
}

static GmResult reloaded(GmCall *call)
{
    if (call->job->load_error.length > 0)
        return GM_REFUSED;
    const char *entries = call->args[1].given ? call->args[1].text : "";
    while (*entries) {
        size_t length = strcspn(entries, GM_SPACES);
        const char *word = gm_format(call, "%.*s", (int)length, entries);
        uint64_t entry = 0;
        if (parse_unsigned(word, UINT32_MAX, &entry) &&
            !content_template(call->content, (uint32_t)entry))
            gm_say(call, "No creature has entry %s.", word);
        entries += length + strspn(entries + length, GM_SPACES);
    }
    return call->job->report.length > 0 ? GM_OK : gm_say(call, "Reloaded; nothing had changed.");
}

static bool names_a_table(const Content *content, const char *word)
{
    bool found = strcasecmp(word, "all") == 0 || strcasecmp(word, "creature_text_locale") == 0;
    ARRAY_EACH (print, content->fingerprints)
        found |= strncasecmp(print->table, word, strlen(word)) == 0;
    return found;
}

static GmResult reload(GmCall *call)
{
    const char *table = call->args[0].text;
    if (table && !names_a_table(call->content, table))
        return gm_refuse(call, "npcsim loads no table '%s'.", table);
    return gm_submit(call, job_create(JOB_RELOAD), reloaded);
}

static bool concerns(const Problem *problem, const Arg *entry, const Arg *text)
{
    if (entry->given && problem->entry != entry->integer)
        return false;
    return !text->given || words_contain(problem->table, text->text) ||
           words_contain(problem->code, text->text) || words_contain(problem->message, text->text);
}

static GmResult list_problems(GmCall *call)
{
    enum { MOST_LISTED = 40 };
    bool all = call->command->variant;
    bool filtered = call->args[0].given || call->args[1].given;
    if (!all && !filtered && call->content->problems.count > MOST_LISTED) {
        problems_add_by_table(&call->reply, call->content);
        return gm_say(call, "To list them: .problems TABLE, .problems ENTRY or .problems all");
    }
    uint32_t count = 0;
    ARRAY_EACH (problem, call->content->problems) {
        if (concerns(problem, &call->args[0], &call->args[1]) && (++count <= MOST_LISTED || all))
            problems_add_one(&call->reply, problem);
    }
    if (count > MOST_LISTED && !all)
        gm_say(call, "...and %u more. Add an entry or a word to narrow them, or use .problems all.",
               count - MOST_LISTED);
    if (filtered)
        text_printf(&call->reply, "%u of ", count);
    problems_add_totals(&call->reply, call->content);
    return gm_say(call, ".");
}

#define FILTER \
    .args = {{"ENTRY", ARG_SIGNED, .optional = true}, {"TEXT", ARG_REST, .optional = true}}

const GmCommand gm_database_commands[] = {
    {.name = "sql",
     .args = {{"STATEMENT", .type = ARG_REST}},
     .help = "Query or edit the world database. An edit is reloaded before the next command.",
     .run = sql},
    {.name = "reload",
     .args = {{"TABLE", ARG_WORD, .optional = true}, {"ENTRY...", ARG_REST, .optional = true}},
     .help = "Reload the database now. A server does so by itself after any edit. Every table is "
             "read, whichever is named.",
     .run = reload},
    {.name = "problems",
     FILTER,
     .help = "List rows that were rejected or are not simulated. It shows the first 40 with that "
             "entry, and that text in their table, code or message.",
     .run = list_problems},
    {.name = "problems all",
     FILTER,
     .help = "List them all.",
     .run = list_problems,
     .variant = true,
     .exact = true},
    {0},
};
