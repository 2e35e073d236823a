/* Things sent that nobody takes, and things awaited that never come. */
#include "ai/smart/mind.h"
#include "db/check/lint.h"

#define COMPILED_SCRIPT_REACH 100.0F

/* A world may hold too little of a receiver to tell what it does with data. */
static bool is_out_of_sight(const Lint *lint, const Sheet *receiver)
{
    if (receiver->source_type == SOURCE_OBJECT)
        return !receiver->lines.count && !content_object_template(lint->content, receiver->entry);
    return receiver->source_type == SOURCE_CREATURE && !sheet_template(lint->atlas, receiver);
}

/* A target that finds nobody has another code. Sending oneself 0 is a habit from servers that kept
   the value, and awaits no answer. */
static bool awaits_answer(const Lint *lint, const SmartRecord *record)
{
    if (record->action_type != DO_SEND_DATA || record->target_type == AT_NOBODY)
        return false;
    if (record->target_type == AT_CREATURE_SPAWN)
        return content_spawn(lint->content, record->target_params[0]) != NULL;
    return record->target_type != AT_SELF || record->action_params[1] != 0;
}

void find_data_unheard(Lint *lint, const Line *line)
{
    const Facts *facts = &lint->facts;
    uint32_t field = line->record->action_params[0], value = line->record->action_params[1];
    if (!awaits_answer(lint, line->record) ||
        fact_holds(facts, NULL, FACT_DATA_IS_TESTED, field, value))
        return;
    const Sheets *receivers = line_receivers(line);
    if (!receivers || !receivers->count) {
        if (!fact_holds(facts, NULL, FACT_HEARS_DATA, field, value))
            report_row(lint, line, "it sends data %u %u, but no script has event 38 with that pair",
                       field, value);
        return;
    }
    if (!fact_holds_for_any(facts, receivers, FACT_HEARS_DATA, field, value) &&
        !fact_holds_for_any(facts, receivers, FACT_HAS_OWN_CODE, 0, 0) &&
        !is_out_of_sight(lint, receivers->items[0]))
        report_row(lint, line, "it sends data %u %u to %s, which has no event 38 with that pair",
                   field, value, lint_name(lint, receivers->items[0]));
}

static bool stands_near_compiled_script(const Facts *facts, const Sheet *sheet)
{
    ARRAY_EACH (own, facts->spawns[sheet->number])
        ARRAY_EACH (other, facts->compiled_spawns)
            if ((*own)->map == (*other)->map &&
                distance_3d((*own)->position, (*other)->position) <= COMPILED_SCRIPT_REACH)
                return true;
    return false;
}

void find_data_never_sent(Lint *lint, const Line *line)
{
    const Facts *facts = &lint->facts;
    uint32_t field = line->record->event_params[0], value = line->record->event_params[1];
    if (line_is_on(line, ON_DATA) && !fact_holds(facts, NULL, FACT_IS_SENT_DATA, field, value) &&
        !fact_holds_for_any(facts, &line->sheet->runners, FACT_IS_SENT_DATA, field, value) &&
        !fact_holds(facts, NULL, FACT_IS_SENT_ANY_DATA, 0, 0) &&
        (line->sheet->entry || line->sheet->entryorguid > 0) &&
        !stands_near_compiled_script(facts, line->sheet))
        report_row(lint, line, "it waits for data %u %u, but no action 45 sends that pair to %s",
                   field, value, lint_name(lint, line->sheet));
}

void find_timer_unmatched(Lint *lint, const Line *line)
{
    const Sheets *runners = &line->sheet->runners;
    uint32_t awaited = line->record->event_params[0], least, most;
    if (line_is_on(line, ON_TIMED_EVENT) &&
        !fact_holds_for_any(&lint->facts, runners, FACT_RAISES_TIMED_EVENT, awaited, 0)) {
        report_row(lint, line, "it waits for timed event %u, which no action 67, 73 or 125 raises",
                   awaited);
        report_effect(lint, "The row never runs.");
    }
    if (line->sheet->has_unknown_runners || !runners->count ||
        !timed_events_raised(line->record, &least, &most))
        return;
    for (uint64_t id = least; id <= most; id++) {
        if (!fact_holds_for_any(&lint->facts, runners, FACT_HANDLES_TIMED_EVENT, (uint32_t)id, 0)) {
            report_row(lint, line, "it raises timed event %u, but %s has no event 59 with that id",
                       (uint32_t)id, lint_name(lint, runners->items[0]));
            return;
        }
    }
}

void find_stored_target_missing(Lint *lint, const Line *line)
{
    const Sheet *sheet = line->sheet;
    uint32_t id = line->record->target_params[0];
    if (line->record->target_type != AT_STORED || id == ESCORT_PLAYERS_LIST ||
        sheet->has_unknown_runners || !sheet->runners.count || !line_reads_targets(line))
        return;
    if (!fact_holds(&lint->facts, NULL, FACT_HAS_STORED_TARGETS, id, 0) &&
        !fact_holds_for_any(&lint->facts, &sheet->runners, FACT_HAS_STORED_TARGETS, id, 0))
        report_row(lint, line, "the target is stored list %u, but %s never stores or is sent one",
                   id, lint_name(lint, sheet->runners.items[0]));
}
