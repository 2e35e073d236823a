#include "server/sim/job.h"

#include "ai/base/alloc.h"
#include "db/load/load.h"
#include "server/sim/session.h"
#include "server/text/words.h"
#include "server/view/findings.h"

Job *job_create(JobKind kind)
{
    Job *job = NEW(Job);
    job->kind = kind;
    return job;
}

void job_free(Job *job)
{
    if (!job)
        return;
    if (job->content)
        content_free(job->content);
    query_result_free(&job->result);
    text_free(&job->sql);
    text_free(&job->error);
    text_free(&job->load_error);
    text_free(&job->new_findings);
    text_free(&job->findings);
    text_free(&job->report);
    free(job);
}

static QueryStatus try_sql(Simulation *simulation, Job *job, bool writing)
{
    QueryRules rules = {QUERY_LIMIT_MS, writing, &simulation->stopping};
    Database *db = (writing ? store_writer : store_reader)(simulation->store, &job->error);
    query_result_free(&job->result);
    return db ? query_run(db, text_string(&job->sql), rules, &job->result, &job->error)
              : QUERY_FAILED;
}

/* Each of these two returns whether it wrote. */
static bool run_sql(Simulation *simulation, Job *job)
{
    /* A live world has no private copy to put off. */
    QueryStatus status = try_sql(simulation, job, simulation_is_live(simulation));
    if (status == QUERY_NEEDS_WRITING)
        status = try_sql(simulation, job, true);
    job->failed = status != QUERY_DONE;
    return !job->failed && job->result.wrote;
}

static bool run_edit(Simulation *simulation, Job *job)
{
    Database *db = store_writer(simulation->store, &job->error);
    job->failed = !db || !edit_apply(db, &job->edit, &job->error);
    return !job->failed;
}

static void add_new_findings(Job *job, const Content *before, Database *db)
{
    enum { MOST_SHOWN = 5 };
    Findings fresh = findings_of(job->content);
    if (fresh.count > 0) {
        Findings old = findings_of(before);
        findings_keep_new(&fresh, &old);
        findings_free(&old);
    }
    findings_locate(&fresh, db);
    findings_add_first(&job->new_findings, &fresh, MOST_SHOWN, false);
    findings_free(&fresh);
}

static void check_entry(const Content *content, Job *job)
{
    Findings findings = findings_of(content);
    findings_keep_about(&findings, content, &job->about, 1);
    ARRAY_EACH (finding, findings) {
        text_add(&job->findings, finding == findings.items ? "" : ",");
        findings_add_json(&job->findings, finding);
    }
    findings_free(&findings);
}

void job_work(Simulation *simulation, Job *job)
{
    if (job->kind == JOB_CHECK) {
        check_entry(simulation->content, job);
        return;
    }
    bool stale = job->kind == JOB_RELOAD || (job->kind == JOB_SQL && run_sql(simulation, job)) ||
                 (job->kind == JOB_EDIT && run_edit(simulation, job));
    if (!store_changed(simulation->store) && !stale)
        return;
    Database *db = store_reader(simulation->store, &job->load_error);
    job->content = db ? content_load(db, &simulation->scripts, &job->load_error) : NULL;
    if (job->content)
        add_new_findings(job, simulation->content, db);
}

static bool has_fingerprint(const Content *content, const TableFingerprint *wanted)
{
    ARRAY_EACH (print, content->fingerprints) {
        if (strcmp(print->table, wanted->table) == 0 && print->hash == wanted->hash)
            return true;
    }
    return false;
}

static void name_changed_tables(Text *out, const Content *before, const Content *after)
{
    enum { MOST_NAMED = 4 };
    uint32_t changed = 0;
    ARRAY_EACH (print, after->fingerprints) {
        if (!has_fingerprint(before, print) && ++changed <= MOST_NAMED)
            text_printf(out, "%s%s", changed == 1 ? "Reloaded " : ", ", print->table);
    }
    if (changed > MOST_NAMED)
        text_printf(out, " and %u more", changed - MOST_NAMED);
}

static void describe_effects(Text *out, ReloadSummary summary)
{
    const struct {
        uint32_t count;
        const char *what;
    } effects[] = {{summary.new_brains, "given a new brain"},
                   {summary.updated, "updated"},
                   {summary.spawned, "spawned"},
                   {summary.removed, "removed"}};
    const char *separator = out->length > 0 ? ": " : "Reloaded: ";
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        if (effects[i].count > 0) {
            text_printf(out, "%s%u %s", separator, effects[i].count, effects[i].what);
            separator = ", ";
        }
    }
    text_add(out, out->length > 0 ? ".\n" : "");
}

static void swap_content(Simulation *simulation, Job *job)
{
    Content *before = simulation->content;
    name_changed_tables(&job->report, before, job->content);
    simulation->content = job->content;
    simulation->acts++;
    simulation->reloads++;
    job->content = before;
    describe_effects(&job->report, world_reload(simulation->world, simulation->content));
    text_add(&job->report, text_string(&job->new_findings));
    if (simulation->database_trouble.length > 0)
        text_add(&job->report, "The database can be read again.\n");
    text_truncate(&simulation->database_trouble, 0);
}

static void note_trouble(Simulation *simulation, Job *job)
{
    const char *cause = text_string(&job->load_error);
    if (!job->origin && strcmp(cause, text_string(&simulation->database_trouble)) == 0)
        return;
    text_truncate(&simulation->database_trouble, 0);
    text_add(&simulation->database_trouble, cause);
    text_printf(&job->report, "Cannot reload: %s\nThe world runs on as it was last loaded.\n",
                cause);
}

void job_finish(Simulation *simulation, Job *job)
{
    bool troubled = job->load_error.length > 0;
    if (job->content)
        swap_content(simulation, job);
    else if (troubled)
        note_trouble(simulation, job);
    if (job->report.length > 0) {
        text_truncate(&job->report, job->report.length - 1);
        simulation_announce(simulation, (Announcement){troubled ? "error" : "reload",
                                                       troubled ? STYLE_DANGER : STYLE_GOOD,
                                                       job->report.bytes, job->origin});
    }
    if (job->origin && session_is_busy(job->origin))
        session_resume(job->origin);
    else if (!job->origin)
        world_flush(simulation->world);
    if (job->done)
        job->done(job->done_context, job);
}
