/* Verdicts in words. */
#include "ai/smart/explain.h"
#include "ai/smart/why/why.h"
#include "ai/world/spell.h"

/* Starts a clause with the time of the verdict. */
static void say_then(Account *account, WhyReason reason, const char *words)
{
    account_say(account, reason, "at ");
    text_add_clock(&account->text, account_time(account->mind, account->past->verdict_at));
    text_printf(&account->text, " %s", words);
}

static void add_value(Account *account, ParamType type, uint32_t value)
{
    param_explain(&account->text, account->content, &(ParamDef){.type = type}, value);
}

void tell_phase(Account *account, const char *verb, uint32_t phase)
{
    uint32_t mask = account->row->record->phase_mask;
    text_printf(&account->text, "it %s in phase %u, and needs phase ", verb, phase);
    add_value(account, PARAM_PHASE_MASK, mask);
    text_printf(&account->text, " (event_phase_mask %u)", mask);
}

static void tell_wrong_phase(Account *account)
{
    tell_phase(account, "was", account->past->detail);
}

static void tell_cooldown(Account *account)
{
    account_add_seconds(account, account->past->seen);
    text_add(&account->text, " left");
}

static void tell_roll(Account *account)
{
    text_printf(&account->text, "%u%% chance", account->row->record->chance);
}

static void add_condition(Account *account, const Condition *condition)
{
    if (condition->def) {
        condition_explain(&account->text, account->content, condition->record, condition->def);
        return;
    }
    text_printf(&account->text, "reference %d", condition->record->type);
    const ConditionList *list = condition->reference;
    for (uint32_t i = 0; list && i < list->count; i++) {
        const Condition *part = &list->items[i];
        bool is_else = i > 0 && part->record->else_group != part[-1].record->else_group;
        text_add(&account->text, i == 0 ? ": " : is_else ? ", or " : " and ");
        if (part->def)
            add_condition(account, part);
        else
            text_printf(&account->text, "reference %d", part->record->type);
    }
}

static void add_finding(Account *account, const Condition *condition)
{
    static const char *const kinds[] = {[OF_ANYTHING] = "unit",
                                        [OF_UNITS] = "creature or player",
                                        [OF_CREATURES] = "creature",
                                        [OF_PLAYERS] = "player"};
    const RowPast *past = account->past;
    if (past->verdict == VERDICT_CONDITION_ON_NOBODY) {
        text_printf(&account->text, ": there was no %s",
                    condition->record->target == CONDITION_VICTIM ? "victim" : "invoker");
    } else if (past->verdict == VERDICT_CONDITION_ON_WRONG_KIND) {
        text_printf(&account->text, ": that was not a %s", kinds[condition->def->subject]);
    } else if (condition->def->gauge) {
        text_add(&account->text, ": ");
        gauge_explain(&account->text, account->content, condition->def->gauge, past->seen);
    }
}

static void tell_condition(Account *account)
{
    const ConditionList *list = account->row->conditions;
    if (!list || account->past->detail >= list->count) {
        text_add(&account->text, "a condition failed that has been edited since");
        return;
    }
    const Condition *condition = &list->items[account->past->detail];
    if (condition->def)
        text_printf(&account->text, "condition %d ", condition->record->type);
    text_add_char(&account->text, '"');
    add_condition(account, condition);
    text_add(&account->text, "\" failed");
    if (condition->def)
        add_finding(account, condition);
    if (list->items[0].record->else_group != condition->record->else_group)
        text_printf(&account->text, " (in ElseGroup %u; the earlier groups failed too)",
                    condition->record->else_group);
}

/* What a raised event carries, in the terms of the row's parameters. */
static const struct {
    const char *first;
    ParamType type;
    const char *second;
} carried[SIGNAL_COUNT] = {
#define ON(notice) [1 + NOTICE_##notice]
    ON(DATA) = {"field ", PARAM_INT, ", value "},
    ON(ARRIVED) = {"movement type ", PARAM_INT, ", point "},
    ON(NODE_REACHED) = {"point ", PARAM_INT, NULL},
    ON(GOSSIP_SELECT) = {"", PARAM_GOSSIP_MENU, ", option "},
    ON(SPELL_HIT) = {"", PARAM_SPELL, ", school "},
    ON(SPELL_HIT_TARGET) = {"", PARAM_SPELL, ", school "},
    ON(CAST_STARTED) = {"", PARAM_SPELL, NULL},
    ON(CAST_FINISHED) = {"", PARAM_SPELL, NULL},
    ON(CAST_FAILED) = {"", PARAM_SPELL, NULL},
    ON(AURA_APPLIED) = {"", PARAM_SPELL, NULL},
    ON(AURA_REMOVED) = {"", PARAM_SPELL, NULL},
    ON(QUEST_ACCEPTED) = {"", PARAM_QUEST, NULL},
    ON(QUEST_REWARDED) = {"", PARAM_QUEST, NULL},
    ON(DAMAGED) = {"amount ", PARAM_INT, NULL},
    ON(DEALT_DAMAGE) = {"amount ", PARAM_INT, NULL},
    ON(HEALED) = {"amount ", PARAM_INT, NULL},
    ON(EMOTE) = {"text emote ", PARAM_INT, NULL},
    ON(ACTION) = {"action ", PARAM_INT, NULL},
    ON(GAME_EVENT_START) = {"", PARAM_GAME_EVENT, NULL},
    ON(GAME_EVENT_END) = {"", PARAM_GAME_EVENT, NULL},
    ON(LOOT_STATE) = {"state ", PARAM_INT, NULL},
    ON(OBJECT_EVENT) = {"event ", PARAM_INT, NULL},
#undef ON
    [SIGNAL_TEXT_OVER] = {"", PARAM_TEXT_GROUP, ", speaker "},
    [SIGNAL_TIMED_EVENT] = {"", PARAM_TIMED_EVENT, NULL},
    [SIGNAL_COUNTER_SET] = {"", PARAM_COUNTER, " = "},
    [SIGNAL_PHASE_CHANGE] = {"phase ", PARAM_INT, NULL},
    [SIGNAL_ESCORT_STARTED] = {"point ", PARAM_INT, NULL},
    [SIGNAL_ESCORT_REACHED] = {"point ", PARAM_INT, NULL},
    [SIGNAL_ESCORT_PAUSED] = {"point ", PARAM_INT, NULL},
    [SIGNAL_ESCORT_RESUMED] = {"point ", PARAM_INT, NULL},
    [SIGNAL_ESCORT_STOPPED] = {"point ", PARAM_INT, NULL},
    [SIGNAL_ESCORT_ENDED] = {"point ", PARAM_INT, NULL},
};

static void add_wanted(Account *account)
{
    text_add(&account->text, ", and the row is for \"");
    entry_explain(
        &account->text, &account->row->event->entry,
        &(Explanation){.content = account->content, .params = account->row->record->event_params});
    text_add_char(&account->text, '"');
}

static void tell_other_values(Account *account)
{
    const RowPast *past = account->past;
    Signal signal = account->row->event->signal;
    if (carried[signal].first) {
        text_printf(&account->text, " with %s", carried[signal].first);
        add_value(account, carried[signal].type, past->seen);
    }
    if (carried[signal].second)
        text_printf(&account->text, "%s%u%s", carried[signal].second, past->detail,
                    past->detail == UINT16_MAX ? " or more" : "");
    add_wanted(account);
}

static void tell_other_unit(Account *account)
{
    if (account->past->seen)
        add_value(account, PARAM_ENTRY, account->past->seen);
    else
        text_add(&account->text, account->past->detail ? "a player in GM mode" : "a player");
    add_wanted(account);
}

static void tell_miss(Account *account)
{
    Gauge gauge = account->row->event->gauge;
    account_say(account, WHY_NO_EVENT, "its test has never passed");
    if (gauge) {
        text_add(&account->text, ": at the last try ");
        gauge_explain(&account->text, account->content, gauge, account->past->seen);
    }
    add_wanted(account);
}

static void tell_no_target(Account *account)
{
    const SmartRecord *record = account->row->record;
    account_say(account, WHY_NO_TARGET, "target_type %u (", record->target_type);
    entry_explain(&account->text, &account->row->target->entry,
                  &(Explanation){account->content, record->target_params, NULL, record->position});
    text_add(&account->text, ") stood for nobody");
}

static void tell_cast_failure(Account *account)
{
    CastResult result = (CastResult)account->past->detail;
    account_say(account, WHY_CAST_FAILED, "%s",
                result == CAST_OK ? "the spell could not be cast" : cast_result_text(result));
}

static void tell_list_ignored(Account *account)
{
    text_printf(&account->text, "%u was running, and the call does not override it",
                account->past->seen);
}

static const struct {
    WhyReason reason;
    const char *words; /* They follow the time; NULL leaves all to `tell`. */
    void (*tell)(Account *account);
} tellers[VERDICT_COUNT] = {
    [VERDICT_FIRED] = {WHY_FIRED, NULL, NULL},
    [VERDICT_NO_TARGET] = {WHY_NO_TARGET, NULL, tell_no_target},
    [VERDICT_CAST_FAILED] = {WHY_CAST_FAILED, NULL, tell_cast_failure},
    [VERDICT_MISSED] = {WHY_NO_EVENT, NULL, tell_miss},
    [VERDICT_OTHER_VALUES] = {WHY_NO_EVENT, "the event came", tell_other_values},
    [VERDICT_OTHER_UNIT] = {WHY_NO_EVENT, "the event came for ", tell_other_unit},
    [VERDICT_RESET_EARLY] = {WHY_NOT_DUE, "a reset restarted its timer, which had ", tell_cooldown},
    [VERDICT_WRONG_PHASE] = {WHY_WRONG_PHASE, "", tell_wrong_phase},
    [VERDICT_SPENT] = {WHY_SPENT, "it had already had its one turn since the last reset", NULL},
    [VERDICT_CHARMED] = {WHY_WRONG_STATE, "it was charmed, and lacks event_flags 0x200", NULL},
    [VERDICT_COOLING_DOWN] = {WHY_COOLING_DOWN, "its cooldown had ", tell_cooldown},
    [VERDICT_CONDITION_FAILED] = {WHY_CONDITION, "", tell_condition},
    [VERDICT_CONDITION_ON_NOBODY] = {WHY_CONDITION, "", tell_condition},
    [VERDICT_CONDITION_ON_WRONG_KIND] = {WHY_CONDITION, "", tell_condition},
    [VERDICT_LOST_ROLL] = {WHY_LOST_ROLL, "it lost its ", tell_roll},
    [VERDICT_WAITS_FOR_CAST] = {WHY_BUSY, "it was due, and had to wait for a cast", NULL},
    [VERDICT_WAITS_FOR_CONTROL] = {WHY_BUSY, "it was due, and could not move", NULL},
    [VERDICT_TOO_MUCH_WORK] = {WHY_RUNAWAY, "too many rows had run in that tick", NULL},
    [VERDICT_LIST_IGNORED] = {WHY_NOT_REACHED, "it was called, but list ", tell_list_ignored},
    [VERDICT_LIST_REPLACED] = {WHY_NOT_REACHED, "another list took its list's place", NULL},
};

bool tell_past(Account *account)
{
    uint8_t verdict = account->past->verdict;
    if (verdict == VERDICT_NONE)
        return false;
    account->reason = tellers[verdict].reason;
    if (tellers[verdict].words)
        say_then(account, tellers[verdict].reason, tellers[verdict].words);
    if (tellers[verdict].tell)
        tellers[verdict].tell(account);
    return true;
}
