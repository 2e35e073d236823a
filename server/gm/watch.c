/* The commands that explain, filter, stop and test what happens. */
#include "server/watch/watch.h"
#include "ai/smart/why.h"
#include "server/gm/gm.h"
#include "server/gm/record.h"
#include "server/text/parse.h"
#include "server/text/words.h"
#include "server/view/why.h"
#include "server/watch/expectation.h"

static bool narrow_to_arguments(GmCall *call, Why *why)
{
    uint32_t first = call->args[0].number;
    if (call->args[1].given)
        return why_narrow(
            why, call->content,
            (WhyTopic){.has_id = true, .id = call->args[1].number, .entryorguid = first});
    return why_narrow(why, call->content, (WhyTopic){.has_id = true, .id = first}) ||
           why_narrow(why, call->content, (WhyTopic){.entryorguid = first});
}

static void tell_all(GmCall *call, const Why *why)
{
    gm_say(call, "%s runs %s.", gm_name(call, call->target), call->target->brain->name);
    ARRAY_EACH (note, why->notes)
        gm_say(call, "%s", *note);
    why_add_table(&call->reply, why, false);
    if (why->answers.count == 0 && why->notes.count == 0)
        gm_say(call, "It has no rows or timers to explain. .npc info tells how its AI was chosen.");
}

static GmResult explain(GmCall *call)
{
    const char *name = gm_name(call, call->target);
    if (unit_is_player(call->target))
        return gm_refuse(call, "%s is a player. Select a creature or a game object.", name);
    Why why = {0};
    smart_why(call->target, &why);
    GmResult result = GM_OK;
    if (!call->args[0].given)
        tell_all(call, &why);
    else if (narrow_to_arguments(call, &why))
        why_add_in_full(&call->reply, &why);
    else
        result = gm_refuse(call, "%s has no such row or list; .why alone lists them.", name);
    why_free(&why);
    return result;
}

typedef struct {
    Expectation expectation;
    Millis deadline;
    bool has_waited;
} Awaiting;

static GmResult conclude(GmCall *call, const Expectation *expectation)
{
    const Journal *journal = &watch_of(call->session)->journal;
    bool looks_back = !expectation->has_within && !expectation->claim.kind;
    if (looks_back && journal->dropped > 0 && !expectation_is_settled(expectation))
        return gm_refuse(call,
                         "Cannot tell '%s': more than %u records have come, and the oldest "
                         "are forgotten. Use .mark before what you want to test.",
                         expectation->source, journal->limit);
    if (!expectation_is_met(expectation)) {
        expectation_add_failure(expectation, call->session, &call->reply);
        return GM_REFUSED;
    }
    gm_say(call, "As expected.");
    expectation_add_doubts(expectation, call->session, &call->reply);
    return GM_OK;
}

/* Looks after every tick. A live server calls back for each; on the virtual clock this loops. */
static GmResult await(GmCall *call)
{
    Awaiting *awaiting = call->memo;
    Simulation *simulation = call->simulation;
    Session *session = call->session;
    for (;; simulation_tick(simulation)) {
        Millis now = world_now(call->world);
        expectation_advance(&awaiting->expectation, session);
        if (expectation_is_settled(&awaiting->expectation) || now >= awaiting->deadline)
            return conclude(call, &awaiting->expectation);
        if (simulation->stopping ||
            (awaiting->has_waited && (now < session->wait_until || simulation->clock.at_break)))
            return gm_refuse(call, "Stopped waiting for '%s', with %s to go.",
                             awaiting->expectation.source,
                             gm_duration(call, awaiting->deadline - now));
        if (simulation_is_live(simulation))
            break;
    }
    awaiting->has_waited = true;
    GmResult result = gm_wait(call, simulation->options.tick_ms, await);
    session->steps = result == GM_PENDING && simulation->clock.paused;
    return result;
}

static GmResult expect_refusal(GmCall *call, Tokens *tokens)
{
    const Session *session = call->session;
    const char *reason = text_string(&session->last_reply);
    const char *wanted = tokens_next(tokens)->text;
    if (tokens->error || tokens_left(tokens))
        return gm_refuse(call, "'refused' takes one part of the reason, in quotes.");
    watch_of(call->session)->expectations++;
    call->is_unrecorded = true; /* As is the command that was refused. */
    if (!session->last_was_refused)
        return gm_refuse(call, "Expected '%s', but the command before it worked.",
                         call->args[0].text);
    if (!words_contain(reason, wanted))
        return gm_refuse(call, "Expected '%s', but the reason was: %s", call->args[0].text, reason);
    return gm_say(call, "As expected.");
}

static bool can_test_claim(GmCall *call, const Expectation *expectation)
{
    const Unit *unit = session_selected(call->session);
    Text error = {0};
    if (!unit)
        text_printf(&error, "it is about the selection, which %s",
                    call->session->selection.set ? "is not in the world" : "is empty");
    bool can = unit && claim_applies(&expectation->claim, unit, &error);
    if (!can)
        gm_refuse(call, "Cannot test '%s': %s.", expectation->source, text_string(&error));
    text_free(&error);
    return can;
}

static GmResult expect(GmCall *call)
{
    Session *session = call->session;
    Watch *watch = watch_of(session);
    Awaiting *awaiting = call->memo = arena_alloc(&call->arena, 1, sizeof *awaiting);
    Expectation *expectation = &awaiting->expectation;
    Tokens tokens = tokens_split(&call->arena, call->args[0].text);
    if (tokens_take(&tokens, "refused"))
        return expect_refusal(call, &tokens);
    if (!expectation_parse(&tokens, session->selection, expectation))
        return gm_refuse(call, "%s", tokens.error);
    if (expectation->claim.kind && !can_test_claim(call, expectation))
        return GM_REFUSED;
    if (!expectation->claim.kind && watch->journal.limit == 0)
        return gm_refuse(call, "This session keeps no records for .expect to look at.");
    watch->expectations++;
    Millis now = world_now(call->world);
    awaiting->deadline = now + expectation->within;
    if (expectation->has_within)
        expectation->next = journal_first_at(&watch->journal, now);
    return await(call);
}

static GmResult mark(GmCall *call)
{
    journal_clear(&watch_of(call->session)->journal);
    return gm_say(call, ".expect now looks only at what happens from here on.");
}

/* Adds all of the patterns, or none and the reason to the reply. */
static bool add_patterns(GmCall *call, PatternSet *set, const char *words, Selection subject)
{
    for (int is_real = 0; is_real < 2; is_real++) {
        Tokens tokens = tokens_split(is_real ? &set->arena : &call->arena, words);
        tokens.lists_patterns = true;
        uint32_t count = set->patterns.count;
        for (Pattern pattern; tokens_left(&tokens) && pattern_parse(&tokens, subject, &pattern);) {
            count++;
            if (is_real)
                ARRAY_PUSH(set->patterns, pattern);
        }
        if (count > MOST_PATTERNS)
            tokens_fail(&tokens, "There can be at most %d patterns.", MOST_PATTERNS);
        if (tokens.error) {
            gm_refuse(call, "%s", tokens.error);
            return false;
        }
    }
    return true;
}

static void list_patterns(GmCall *call, const char *title, const PatternSet *set)
{
    ARRAY_EACH (pattern, set->patterns) {
        const Unit *subject = selection_find(call->world, pattern->subject);
        gm_say(call, "%s %s%s%s", title, pattern->source, subject ? " of " : "",
               subject ? gm_name(call, subject) : "");
    }
}

static GmResult show_filters(GmCall *call)
{
    const Watch *watch = watch_of(call->session);
    if (watch->silent)
        return gm_say(call, "You see no records; '.trace all' brings them back.");
    if (watch->shown.patterns.count + watch->hidden.patterns.count == 0)
        return gm_say(call, "You see every record.");
    list_patterns(call, "Only:", &watch->shown);
    list_patterns(call, "Hidden:", &watch->hidden);
    return GM_OK;
}

static GmResult trace_only(GmCall *call)
{
    Watch *watch = watch_of(call->session);
    PatternSet shown = {0};
    bool ok = add_patterns(call, &shown, call->args[0].text, (Selection){0});
    pattern_set_clear(ok ? &watch->shown : &shown);
    if (!ok)
        return GM_REFUSED;
    watch->shown = shown;
    watch->silent = false;
    return show_filters(call);
}

static GmResult trace_hide(GmCall *call)
{
    PatternSet *hidden = &watch_of(call->session)->hidden;
    return add_patterns(call, hidden, call->args[0].text, (Selection){0}) ? show_filters(call)
                                                                          : GM_REFUSED;
}

static GmResult trace_all_or_none(GmCall *call)
{
    Watch *watch = watch_of(call->session);
    pattern_set_clear(&watch->shown);
    pattern_set_clear(&watch->hidden);
    watch->silent = call->command->variant;
    return show_filters(call);
}

static GmResult set_break(GmCall *call)
{
    Watch *watch = watch_of(call->session);
    const char *words = call->args[0].text;
    if (!simulation_is_live(call->simulation))
        return gm_say(call, "A scenario is never paused; '.expect ... within' waits for a record.");
    if (words && parse_is_digit(words[0]))
        words = gm_format(call, "row %s", words);
    if (words && !add_patterns(call, &watch->breaks, words, call->session->selection))
        return GM_REFUSED;
    watch_arm_breaks(watch);
    list_patterns(call, "The world pauses at:", &watch->breaks);
    return watch->breaks.patterns.count ? GM_OK : gm_say(call, "You have no breaks.");
}

static GmResult clear_breaks(GmCall *call)
{
    Watch *watch = watch_of(call->session);
    pattern_set_clear(&watch->breaks);
    watch_arm_breaks(watch);
    return gm_say(call, "You have no breaks.");
}

const GmCommand gm_watch_commands[] = {
    {.name = "why",
     .args = {{"ID", ARG_NUMBER, .optional = true}, {"STEP", ARG_NUMBER, .optional = true}},
     .on = GM_ON_ANYTHING,
     .help = "Say when each row of the selection last fired, or what stopped it. ID picks a row or "
             "a list, and STEP a row of that list.",
     .run = explain},
    {.name = "expect",
     .args = {{"WHAT", .type = ARG_REST}},
     .help = "Fail unless it is so, as in 'say 0', 'no evade', 'cast 133 2 times', 'aggro then row "
             "3 within 5s' or 'health < 50%'. It is about the selection.",
     .run = expect},
    {.name = "mark",
     .help = "Make .expect forget what has happened so far.",
     .run = mark,
     .exact = true},
    {.name = "trace", .help = "Show this console's filters.", .run = show_filters},
    {.name = "trace only",
     .args = {{"PATTERNS", .type = ARG_REST}},
     .help = "See only such records, as in 'row, say' or 'any who=selected'.",
     .run = trace_only},
    {.name = "trace hide",
     .args = {{"PATTERNS", .type = ARG_REST}},
     .help = "Stop seeing such records, as in 'damage' or 'say entry=299'.",
     .run = trace_hide},
    {.name = "trace all", .help = "Drop the filters.", .run = trace_all_or_none},
    {.name = "trace off", .help = "See no records.", .run = trace_all_or_none, .variant = true},
    {.name = "break",
     .args = {{"ID|PATTERNS", ARG_REST, .optional = true}},
     .help = "Pause a live world when that row of the selection fires, or at any record such as "
             "'cast 133'. Alone, list your breaks.",
     .run = set_break},
    {.name = "break off", .help = "Remove your breaks.", .run = clear_breaks, .exact = true},
    {.name = "record",
     .args = {{"FILE", .type = ARG_WORD}},
     .help = "Save this console's sitting, from when it connected until '.record off', as a "
             "scenario in the server's --record-dir.",
     .run = gm_start_recording,
     .exact = true},
    {.name = "record off", .help = "End the recording.", .run = gm_end_recording, .exact = true},
    {0},
};
