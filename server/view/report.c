#include "server/view/report.h"

#include "server/text/safe.h"
#include "server/version.h"
#include "server/view/prose.h"
#include "server/view/web_files.h"
#include "server/watch/watch.h"

#include <sodium.h>

/* Browsers labour beyond this. A large world's chatter must not crowd out the scene itself. */
enum { MOST_NEAR = 30000, MOST_FAR = 10000 };

typedef struct {
    const Session *session;
    Text items;
    Text effects; /* Of the command that is running. They follow its reply. */
    uint32_t near, far;
    uint64_t left_out;
} Report;

static void open_item(Text *out, const char *kind, const char *attributes, Millis time)
{
    text_printf(out, "<li data-kind=\"%s\"%s><time>", kind, attributes);
    text_add_clock(out, time);
    text_add(out, "</time><span>");
}

static void see(void *context, const TraceRecord *record)
{
    Report *report = context;
    const Session *session = report->session;
    if ((!session->simulation->started && record->kind == TRACE_SPAWN) ||
        (session->watch && !watch_shows(session->watch, record)))
        return;
    Text words = {0};
    prose_add_words(&words, record,
                    (Reader){.world = session->simulation->world, .player = session->player});
    bool near = session_is_near(session, record);
    bool has_room = near ? report->near < MOST_NEAR : report->far < MOST_FAR;
    report->left_out += words.length > 0 && !has_room;
    if (words.length > 0 && has_room) {
        *(near ? &report->near : &report->far) += 1;
        open_item(&report->effects, trace_kind(record->kind)->name,
                  near ? " data-near" : " data-far", record->time);
        safe_add_html(&report->effects, words.bytes);
        text_add(&report->effects, "</span></li>\n");
    }
    text_free(&words);
}

static void add_effects(Report *report)
{
    text_add(&report->items, text_string(&report->effects));
    text_truncate(&report->effects, 0);
}

static void add_command(Report *report, const char *command, Millis time, bool refused)
{
    Text *out = &report->items;
    open_item(out, refused ? "refused" : "command", "", time);
    text_add(out, "<kbd>");
    safe_add_html(out, command);
    text_add(out, "</kbd><samp>");
    safe_add_html(out, text_string(&report->session->last_reply));
    text_add(out, "</samp></span></li>\n");
}

static void add_hash(Text *out, const char *directive, const char *source)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char encoded[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    crypto_hash_sha256(hash, (const unsigned char *)source, strlen(source));
    sodium_bin2base64(encoded, sizeof encoded, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
    text_printf(out, "; %s 'sha256-%s'", directive, encoded);
}

static void add_head(Text *out, const char *title, const char *script)
{
    Text style = {0};
    text_printf(&style, "%s%s%s", web_file("theme.css")->text, web_file("timeline.css")->text,
                web_file("report.css")->text);
    text_add(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'");
    add_hash(out, "style-src", style.bytes);
    add_hash(out, "script-src", script);
    text_add(out, "\">\n<title>");
    safe_add_html(out, title);
    text_printf(out, " - npcsim</title>\n<style>%s</style>\n", style.bytes);
    text_free(&style);
}

static void add_heading(Text *out, const Report *report, const char *title, const char *world_name)
{
    const Simulation *simulation = report->session->simulation;
    text_add(out, "<header><h1>");
    safe_add_html(out, title);
    text_add(out, "</h1>\n<p>");
    safe_add_html(out, world_name);
    text_printf(out, ", npcsim " NPCSIM_VERSION ", seed %llu, tick %u ms. Ended at ",
                (unsigned long long)simulation->options.seed, simulation->options.tick_ms);
    text_add_clock(out, world_now(simulation->world));
    text_printf(out, " with %u refused.", report->session->refusals);
    if (report->left_out > 0)
        text_printf(
            out, " It keeps the first %d records near the player and %d others; %llu are left out.",
            MOST_NEAR, MOST_FAR, (unsigned long long)report->left_out);
    text_add(out, "</p>\n<div class=\"filters\"></div></header>\n");
}

void report_play(const Scenario *scenario, Session *session, RefusalHandler *refused,
                 const char *world_name, Text *page)
{
    Report report = {.session = session};
    Observer observer = {TRACE_ALL, see, &report};
    simulation_observe(session->simulation, &observer);
    scenario_begin(scenario, session);
    for (uint32_t index = 0;; index++) {
        add_effects(&report);
        Millis began = world_now(session->simulation->world);
        uint32_t refusals = session->refusals;
        if (!scenario_play_line(scenario, index, session, refused, NULL))
            break;
        add_command(&report, scenario->lines.items[index].command, began,
                    session->refusals > refusals);
    }
    simulation_forget(session->simulation, &observer);

    Text script = {0};
    text_printf(&script, "%saddFilters(...document.querySelectorAll(\".filters, .timeline\"));\n",
                web_file("filter.js")->text);
    add_head(page, scenario->name, script.bytes);
    add_heading(page, &report, scenario->name, world_name);
    text_printf(page, "<ol class=\"timeline\">\n%s</ol>\n", text_string(&report.items));
    text_printf(page, "<script type=\"module\">%s</script>\n</html>\n", script.bytes);
    text_free(&script);
    text_free(&report.items);
    text_free(&report.effects);
}
