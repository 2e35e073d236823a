/* What holds a row back now, which is read from the mind and so costs nothing until asked. */
#include "ai/smart/explain.h"
#include "ai/smart/why/why.h"

static const char *wrong_state(const Account *account, TimerRuns runs)
{
    const Unit *owner = mind_owner(account->mind);
    const Row *row = account->row;
    bool needs_fight = runs == TIMER_ENGAGED ||
                       (row->record->source_type != SOURCE_LIST && row->event->needs_fight);
    if (!account->mind->unit->alive)
        return "it is dead";
    if (account->mind->unit->evading)
        return "it is evading";
    if (needs_fight && !owner->engaged)
        return "it is not in combat";
    return runs == TIMER_AT_PEACE && owner->engaged ? "it is in combat" : NULL;
}

/* Once something has stopped a row, that stays its reason; the present is only added. */
static WhyReason unless_stopped(const Account *account, WhyReason reason)
{
    uint8_t verdict = account->past->verdict;
    return verdict == VERDICT_NONE || verdict == VERDICT_FIRED ? reason : account->reason;
}

static const char *now(const Account *account)
{
    return account->past->verdict == VERDICT_NONE ? "" : "now ";
}

bool tell_obstacle(Account *account, const RowState *state, TimerRuns runs)
{
    const Mind *mind = account->mind;
    Verdict obstacle = row_obstacle(mind, state);
    const char *wrong = wrong_state(account, runs);
    if (obstacle == VERDICT_WRONG_PHASE) {
        account_say(account, unless_stopped(account, WHY_WRONG_PHASE), "%s", now(account));
        tell_phase(account, "is", mind->phase);
    } else if (obstacle == VERDICT_SPENT) {
        account_say(account, unless_stopped(account, WHY_SPENT), "it has had its one turn%s",
                    state->row->flags & ROW_KEEP_ON_RESET ? "" : ", until the next reset");
    } else if (wrong || obstacle == VERDICT_CHARMED) {
        account_say(account,
                    account->past->verdict == VERDICT_NONE ? WHY_WRONG_STATE : account->reason,
                    "%s%s", now(account),
                    wrong ? wrong : "it is charmed, and the row lacks event_flags 0x200");
    }
    return obstacle != VERDICT_NONE || wrong;
}

static void tell_test(Account *account)
{
    const Row *row = account->row;
    account_say(account, unless_stopped(account, WHY_NO_EVENT), "its test has failed since");
    if (row->event->gauge) {
        text_add(&account->text, ": at the last try ");
        gauge_explain(&account->text, account->content, row->event->gauge,
                      row_read_gauge(account->mind, row));
    }
}

static void tell_polled(Account *account, const RowState *state)
{
    const Mind *mind = account->mind;
    const RowPast *past = account->past;
    Millis left = mind_time_left(mind, state->timer);
    if (tell_obstacle(account, state, state->row->event->timer_runs)) {
        if (!mind->unit->alive && past->verdict == VERDICT_NONE && state->has_counted) {
            account_say(account, WHY_NOT_DUE, "its timer had ");
            account_add_seconds(account, left);
            text_add(&account->text, " left");
        }
    } else if (state->missed || past->verdict == VERDICT_MISSED) {
        if (past->verdict != VERDICT_MISSED)
            tell_test(account);
    } else if (left == map_tick_ms(mind->unit->map) && row_wait(mind, state->row) != VERDICT_NONE) {
        if (account->reason != WHY_BUSY)
            account_say(account, WHY_BUSY, "it is due, and waits for its cast or control");
    } else {
        account_say(account,
                    unless_stopped(account, past->has_fired ? WHY_COOLING_DOWN : WHY_NOT_DUE),
                    "%s %sin ", state->row->event->test ? "tested" : "due",
                    past->verdict == VERDICT_NONE ? "" : "again ");
        account_add_seconds(account, left);
    }
}

static void tell_linkers(Account *account)
{
    const Mind *mind = account->mind;
    uint32_t id = account->row->record->id;
    uint32_t linkers = 0;
    for (uint32_t i = 0; id && mind->script && i < mind->script->count; i++) {
        const SmartRecord *record = mind->script->items[i].record;
        if (record->link != id || record->id == id)
            continue;
        if (linkers++ == 0)
            account_say(account, WHY_NOT_REACHED, "it follows row %u", record->id);
        else
            text_printf(&account->text, " or %u", record->id);
    }
    if (linkers == 0)
        account_say(account, WHY_NOT_REACHED, "none of its loaded rows has link %u", id);
}

static void tell_raised(Account *account, const RowState *state)
{
    const Row *row = state->row;
    if (account->past->verdict == VERDICT_NONE && row->event->signal == SIGNAL_LINK) {
        tell_linkers(account);
    } else if (account->past->verdict == VERDICT_NONE) {
        account_say(account, WHY_NO_EVENT, "it waits for \"");
        entry_explain(
            &account->text, &row->event->entry,
            &(Explanation){.content = account->content, .params = row->record->event_params});
        text_add_char(&account->text, '"');
    }
    if (row_was_never_tried(state) && !row_is_in_phase(account->mind, row)) {
        account_say(account, account->reason, "also, ");
        tell_phase(account, "is", account->mind->phase);
    }
    if (account->past->verdict != VERDICT_FIRED)
        return;
    if (row_obstacle(account->mind, state) == VERDICT_SPENT) {
        tell_obstacle(account, state, TIMER_ALWAYS);
    } else if (!state->ready) {
        account_say(account, WHY_COOLING_DOWN, "ready again in ");
        account_add_seconds(account, mind_time_left(account->mind, state->timer));
    }
}

void tell_row(Account *account, const RowState *state)
{
    const Row *row = state->row;
    tell_past(account);
    if (row->event->polling == NOT_POLLED)
        tell_raised(account, state);
    else
        tell_polled(account, state);
    if (row->record->link && row->link == NO_LINK && row_of(account->mind->script, row->record))
        account_say(account, account->reason, "its link %u leads to no loaded row with event 61",
                    row->record->link);
}
