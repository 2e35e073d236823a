#include "server/watch/watch.h"

#include "ai/base/alloc.h"

Watch *watch_of(Session *session)
{
    if (!session->watch) {
        session->watch = NEW(Watch);
        session->watch->session = session;
    }
    return session->watch;
}

void pattern_set_clear(PatternSet *set)
{
    ARRAY_FREE(set->patterns);
    arena_free(&set->arena);
    set->arena = (Arena){0};
}

void watch_free(Watch *watch)
{
    if (!watch)
        return;
    Simulation *simulation = watch->session->simulation;
    simulation_forget(simulation, &watch->journal_observer);
    simulation_forget(simulation, &watch->break_observer);
    sitting_free(&watch->sitting, simulation);
    journal_clear(&watch->journal);
    pattern_set_clear(&watch->shown);
    pattern_set_clear(&watch->hidden);
    pattern_set_clear(&watch->breaks);
    free(watch);
}

static void keep_record(void *context, const TraceRecord *record)
{
    Watch *watch = context;
    if (session_notices(watch->session, record))
        journal_add(&watch->journal, record);
}

void watch_keep_journal(Session *session, uint32_t limit)
{
    Watch *watch = watch_of(session);
    watch->journal.limit = limit;
    watch->journal_observer = (Observer){TRACE_ALL, keep_record, watch};
    simulation_observe(session->simulation, &watch->journal_observer);
}

static const Pattern *first_match(const Watch *watch, const PatternSet *set,
                                  const TraceRecord *record)
{
    ARRAY_EACH (pattern, set->patterns) {
        if (pattern_matches(pattern, record, watch->session))
            return pattern;
    }
    return NULL;
}

bool watch_shows(const Watch *watch, const TraceRecord *record)
{
    return !watch->silent && !first_match(watch, &watch->hidden, record) &&
           (watch->shown.patterns.count == 0 || first_match(watch, &watch->shown, record));
}

static void break_if_matched(void *context, const TraceRecord *record)
{
    const Watch *watch = context;
    Simulation *simulation = watch->session->simulation;
    const Pattern *pattern = first_match(watch, &watch->breaks, record);
    if (!pattern || simulation->clock.at_break)
        return;
    simulation->clock.paused = simulation->clock.at_break = true;
    Text news = {0};
    text_printf(&news, "Break: '%s' by %s at ", pattern->source, record->subject.name);
    text_add_clock(&news, record->time);
    text_printf(&news, " (set by %s). The world is paused; .step or .resume goes on.",
                watch->session->player->name);
    simulation_announce(simulation, (Announcement){"clock", STYLE_DANGER, news.bytes, NULL});
    text_free(&news);
}

void watch_arm_breaks(Watch *watch)
{
    watch->break_observer = (Observer){0, break_if_matched, watch};
    ARRAY_EACH (pattern, watch->breaks.patterns)
        watch->break_observer.kinds |= pattern_kinds(pattern);
    simulation_observe(watch->session->simulation, &watch->break_observer);
}
