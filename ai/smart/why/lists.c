/* The steps of the timed action lists that a creature runs or could call on itself. */
#include "ai/smart/define.h"
#include "ai/smart/why/why.h"

enum { MOST_LISTS = 100 };

typedef ARRAY(int32_t) ListIds;

static void add_id(ListIds *ids, const Content *content, uint32_t id)
{
    ARRAY_EACH (known, *ids) {
        if ((uint32_t)*known == id)
            return;
    }
    if (id <= INT32_MAX && ids->count < MOST_LISTS &&
        records_of(content, SOURCE_LIST, (int32_t)id).count > 0)
        ARRAY_PUSH(*ids, (int32_t)id);
}

static void add_called(ListIds *ids, const Content *content, const Row *row)
{
    const uint32_t *values = row->record->action_params;
    for (uint32_t i = 0; row->record->target_type == TARGET_SELF && i < SMART_PARAMS; i++) {
        const ParamDef *param = &row->action->entry.params[i];
        if (param->type != PARAM_LIST)
            continue;
        uint32_t first = param->ends_range ? values[i - 1] : values[i];
        for (uint32_t n = 0; n <= values[i] - first && n < MOST_LISTS; n++)
            add_id(ids, content, first + n);
    }
}

static ListIds lists_of(const Mind *mind)
{
    const Content *content = unit_content(mind->unit);
    ListIds ids = {0};
    for (uint32_t i = 0; mind->script && i < mind->script->count; i++)
        add_called(&ids, content, &mind->script->items[i]);
    if (!mind->extras)
        return ids;
    ARRAY_EACH (step, mind->extras->steps)
        add_id(&ids, content, (uint32_t)step->list);
    if (mind->extras->list.script)
        add_id(&ids, content, (uint32_t)mind->extras->list.script->entryorguid);
    return ids;
}

static void tell_current_step(Account *account, const RunningList *list)
{
    const Mind *mind = account->mind;
    if (tell_obstacle(account, &list->state, list->runs)) {
        account_say(account, account->reason, "the list is held up here");
        return;
    }
    Millis left = mind_time_left(mind, list->state.timer);
    if (left == map_tick_ms(mind->unit->map) && row_wait(mind, account->row) != VERDICT_NONE) {
        account_say(account, WHY_BUSY, "it is due, and holds the list up for its cast or control");
    } else {
        account_say(account, WHY_NOT_DUE, "it is next, in ");
        account_add_seconds(account, left);
    }
}

static bool has_started(const Mind *mind, const Script *script)
{
    uint8_t verdict = list_step_past(mind, script->items->record)->verdict;
    return verdict != VERDICT_NONE && verdict != VERDICT_LIST_IGNORED;
}

static void tell_step(Account *account, const Script *script)
{
    const Mind *mind = account->mind;
    const RunningList *list = mind->extras ? &mind->extras->list : NULL;
    bool was_tried = tell_past(account);
    bool is_running = list && list->script == script && list->step < script->count;
    if (is_running && account->row == list->state.row)
        tell_current_step(account, list);
    else if (is_running && !was_tried)
        account_say(account, WHY_NOT_REACHED, "the list is at its row %u",
                    list->state.row->record->id);
    else if (!was_tried)
        account_say(account, WHY_NOT_REACHED, "the list %s",
                    has_started(mind, script) ? "ended before it" : "has not been started");
}

static void answer_list(const Mind *mind, int32_t id, Why *why)
{
    const Content *content = unit_content(mind->unit);
    const Script *script = smart_script(content, SOURCE_LIST, id);
    SmartRecords records = records_of(content, SOURCE_LIST, id);
    ARRAY_EACH (record, records) {
        Account account = {mind, content, row_of(script, record),
                           .past = list_step_past(mind, record)};
        if (account.row) {
            tell_step(&account, script);
            account_close(&account, why);
        } else {
            answer_unused(why, content, record, "");
        }
    }
}

void answer_lists(const Mind *mind, Why *why)
{
    ListIds ids = lists_of(mind);
    ARRAY_EACH (id, ids)
        answer_list(mind, *id, why);
    ARRAY_FREE(ids);
}
