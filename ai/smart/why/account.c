/* Putting one row's answer together. */
#include "ai/smart/explain.h"
#include "ai/smart/why/why.h"

void account_say(Account *account, WhyReason reason, const char *format, ...)
{
    account->reason = reason;
    if (account->text.length > 0)
        text_add(&account->text, "; ");
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&account->text, format, arguments);
    va_end(arguments);
}

void account_add_seconds(Account *account, Millis duration)
{
    text_printf(&account->text, "%.10g s", (double)duration / 1000);
}

Millis account_time(const Mind *mind, uint32_t low_bits)
{
    Millis now = map_now(mind->unit->map);
    return now - (uint32_t)((uint32_t)now - low_bits);
}

SmartRecords records_of(const Content *content, SourceType source_type, int32_t entryorguid)
{
    const SmartRecord *records = content->smart_records.items;
    uint32_t low = 0;
    for (uint32_t high = content->smart_records.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (records[middle].entryorguid < entryorguid ||
            (records[middle].entryorguid == entryorguid &&
             records[middle].source_type < source_type))
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t end = low;
    while (end < content->smart_records.count && records[end].entryorguid == entryorguid &&
           records[end].source_type == source_type)
        end++;
    return (SmartRecords){end > low ? records + low : NULL, end - low};
}

const Row *row_of(const Script *script, const SmartRecord *record)
{
    for (uint32_t i = 0; script && i < script->count; i++) {
        if (script->items[i].record == record)
            return &script->items[i];
    }
    return NULL;
}

static void add_type(Text *out, const Content *content, EntryKind kind, uint32_t id)
{
    const Entry *entry = catalogue_by_id(kind, content->settings.dialect, id);
    if (entry)
        text_add(out, entry->name);
    else
        text_printf(out, "%s %u", entry_kind_name(kind), id);
}

static void add_answer(Why *why, const Content *content, const SmartRecord *record,
                       WhyAnswer answer)
{
    Text name = {0};
    Text summary = {0};
    if (record->source_type == SOURCE_LIST) {
        text_printf(&name, "list %d ", record->entryorguid);
    } else {
        add_type(&summary, content, ENTRY_EVENT, record->event_type);
        text_add(&summary, ": ");
    }
    text_printf(&name, "row %u", record->id);
    add_type(&summary, content, ENTRY_ACTION, record->action_type);
    answer.record = record;
    answer.id = record->id;
    answer.entryorguid = record->entryorguid;
    answer.source_type = record->source_type;
    answer.name = name.bytes;
    answer.summary = summary.bytes;
    why_answer(why, answer);
    text_free(&name);
    text_free(&summary);
}

static void add_meaning(Text *out, const Content *content, const Row *row)
{
    const SmartRecord *record = row->record;
    if (record->source_type != SOURCE_LIST) {
        entry_explain(out, &row->event->entry,
                      &(Explanation){.content = content, .params = record->event_params});
        text_add(out, ": ");
    }
    action_explain(out, content, record, row->action, row->target);
}

static void tell_limits(Account *account)
{
    const Row *row = account->row;
    const Entry *entries[] = {&row->event->entry, &row->action->entry, &row->target->entry};
    for (size_t i = row->record->source_type == SOURCE_LIST; i < 3; i++) {
        if (entries[i]->not_simulated)
            account_say(account, account->reason, "%s is not simulated: %s", entries[i]->name,
                        entries[i]->not_simulated);
    }
}

void account_close(Account *account, Why *why)
{
    const RowPast *past = account->past;
    Text meaning = {0};
    add_meaning(&meaning, account->content, account->row);
    tell_limits(account);
    add_answer(why, account->content, account->row->record,
               (WhyAnswer){.meaning = meaning.bytes,
                           .reason = account->reason,
                           .awaits_phase = account->reason == WHY_WRONG_PHASE &&
                                           past->verdict == VERDICT_NONE &&
                                           account->mind->phase == 0,
                           .fired_at = past->has_fired ? account_time(account->mind, past->fired_at)
                                                       : NEVER,
                           .text = account->text.bytes});
    text_free(&meaning);
    text_free(&account->text);
}

void answer_unused(Why *why, const Content *content, const SmartRecord *record, const char *text)
{
    WhyAnswer answer = {
        .meaning = record->comment, .reason = WHY_NOT_USED, .fired_at = NEVER, .text = text};
    ARRAY_EACH (problem, content->problems) {
        if (problem->record == record && problem->kind == PROBLEM_REJECTED) {
            answer.reason = WHY_REJECTED;
            answer.text = problem->message;
        }
    }
    add_answer(why, content, record, answer);
}
