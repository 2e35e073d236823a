#include "server/watch/expectation.h"

#include "server/text/parse.h"
#include "server/watch/watch.h"

#define ANY_NUMBER UINT64_MAX

/* phase, aura and victim name both a state and a kind of record. */
static bool is_claim(const Tokens *tokens)
{
    bool is_record_too = token_says(tokens_peek(tokens, 0), "phase") ||
                         token_says(tokens_peek(tokens, 0), "aura") ||
                         token_says(tokens_peek(tokens, 0), "victim");
    if (!is_record_too)
        return claim_is_next(tokens);
    for (uint32_t ahead = 1; tokens->at + ahead < tokens->count; ahead++) {
        const Token *token = tokens_peek(tokens, ahead);
        if ((ahead > 1 && token->op) || token_says(token, "then") || token_says(token, "times") ||
            token_says(token, "once"))
            return false;
    }
    return tokens->at + 1 < tokens->count && !token_says(tokens_peek(tokens, 1), "within");
}

static bool read_steps(Tokens *tokens, Selection selection, Expectation *expectation)
{
    do {
        if (expectation->step_count == MOST_STEPS)
            return tokens_fail(tokens, "An order takes at most %d patterns.", MOST_STEPS);
        if (!pattern_parse(tokens, selection, &expectation->steps[expectation->step_count++]))
            return false;
    } while (tokens_take(tokens, "then"));
    return true;
}

static bool read_count(Tokens *tokens, Expectation *expectation)
{
    bool bounded = tokens_take(tokens, "at");
    bool at_least = bounded && tokens_take(tokens, "least");
    if (bounded && !at_least && !tokens_take(tokens, "most"))
        return tokens_want(tokens, "'least' or 'most'");
    uint64_t count = 1;
    if (token_says(tokens_peek(tokens, 1), "times")) {
        if (!parse_unsigned(tokens_peek(tokens, 0)->text, UINT32_MAX, &count))
            return tokens_want(tokens, "a whole number");
        tokens->at += 2;
    } else if (!tokens_take(tokens, "once")) {
        return !bounded || tokens_want(tokens, "'once' or 'N times'");
    }
    if (at_least && count == 0)
        return tokens_fail(tokens, "'at least 0 times' cannot fail.");
    expectation->least = bounded && !at_least ? 0 : count;
    expectation->most = at_least ? ANY_NUMBER : count;
    return true;
}

static bool read_within(Tokens *tokens, Expectation *expectation)
{
    uint64_t ms = 0;
    expectation->has_within = tokens_take(tokens, "within");
    if (!expectation->has_within)
        return true;
    if (!parse_duration(tokens_peek(tokens, 0)->text, 1, &ms))
        return tokens_want(tokens, "a time such as 500ms or 5s");
    tokens_next(tokens);
    expectation->within = (Millis)ms;
    return true;
}

static void suggest_state(Tokens *tokens)
{
    const char *typed = tokens_peek(tokens, 0)->text;
    const char *state = tokens_left(tokens) ? claim_suggest(typed) : NULL;
    if (!state)
        return;
    tokens->error = NULL;
    tokens_fail(tokens, "There is no state or kind of record '%s'. Did you mean '%s'?", typed,
                state);
}

bool expectation_parse(Tokens *tokens, Selection selection, Expectation *expectation)
{
    bool negated = tokens_take(tokens, "no") || tokens_take(tokens, "not");
    *expectation = (Expectation){.least = !negated, .most = negated ? 0 : ANY_NUMBER};
    uint32_t first = tokens->at;
    bool ok = is_claim(tokens) ? claim_parse(tokens, &expectation->claim)
                               : read_steps(tokens, selection, expectation) &&
                                     (negated || read_count(tokens, expectation));
    if (!ok && tokens->at == first)
        suggest_state(tokens);
    if (ok && read_within(tokens, expectation) && tokens_left(tokens))
        tokens_fail(tokens,
                    "'%s' is too much. Keys are written KEY=VALUE, and a text of several "
                    "words needs quotes.",
                    tokens_peek(tokens, 0)->source);
    expectation->source = tokens_since(tokens, 0);
    return !tokens->error;
}

bool expectation_is_met(const Expectation *expectation)
{
    return expectation->count >= expectation->least && expectation->count <= expectation->most;
}

bool expectation_is_settled(const Expectation *expectation)
{
    return expectation->count > expectation->most ||
           (expectation->most == ANY_NUMBER && expectation_is_met(expectation));
}

static void consider(Expectation *expectation, JournalEntry *entry, const Session *session)
{
    if ((expectation->has_within && entry->claimed) ||
        !pattern_matches(&expectation->steps[expectation->step], &entry->record, session))
        return;
    entry->claimed |= expectation->has_within;
    expectation->step_matched_at = expectation->next;
    if (++expectation->step < expectation->step_count)
        return;
    if (expectation->count < MATCHES_KEPT)
        expectation->matches[expectation->count] = expectation->next;
    expectation->count++;
    expectation->step = 0;
}

void expectation_advance(Expectation *expectation, Session *session)
{
    if (expectation->claim.kind) {
        const Unit *unit = session_selected(session);
        Text actual = {0};
        expectation->count += unit && claim_holds(&expectation->claim, unit, session, &actual);
        text_free(&actual);
        return;
    }
    const Journal *journal = &watch_of(session)->journal;
    if (expectation->next < journal->dropped)
        expectation->next = journal->dropped;
    /* It leaves to a later `within` the records that it does not need. */
    for (JournalEntry *entry; (entry = journal_entry(journal, expectation->next)) &&
                              !(expectation->has_within && expectation_is_settled(expectation));
         expectation->next++)
        consider(expectation, entry, session);
}
