/* Conditions that do not guard the row that they were meant for. */
#include "db/check/lint.h"

void find_condition_row_missing(Lint *lint, ConditionRecords conditions, const Line *line)
{
    const ConditionRecord *first = conditions.items;
    if (line)
        return;
    const Sheet *sheet = atlas_sheet(lint->atlas, (uint32_t)first->source_id, first->source_entry);
    if (!sheet || !sheet->lines.count) {
        report_condition(lint, first,
                         "smart_scripts has no rows with entryorguid %d and source_type %d",
                         first->source_entry, first->source_id);
        report_mend(lint,
                    "Set SourceEntry and SourceId to the script's entryorguid and source_type, "
                    "or delete the condition.");
        return;
    }
    report_condition(lint, first, "SourceGroup is %u, which means id %lld, but %s has no such row",
                     first->source_group, (long long)first->source_group - 1,
                     lint_name(lint, sheet));
    if (sheet_line(sheet, first->source_group))
        report_mend(lint, "SourceGroup is the row's id plus 1: for row %u, write %u.",
                    first->source_group, first->source_group + 1);
}

void find_condition_on_link(Lint *lint, ConditionRecords conditions, const Line *line)
{
    if (!line || !line_is_on(line, ON_LINK))
        return;
    report_condition(lint, conditions.items, "it is on row %u of %s, a link row", line->record->id,
                     lint_name(lint, line->sheet));
    if (line->heads.count == 1)
        report_mend(lint,
                    "Set SourceGroup to %u to guard the whole chain, or give the row an event "
                    "of its own.",
                    line->heads.items[0]->record->id + 1);
}

void find_condition_no_invoker(Lint *lint, ConditionRecords conditions, const Line *line)
{
    if (!line || !line->event ||
        !IS_ONE_OF(line->record->event_type, ON_UPDATE_IN_COMBAT, ON_UPDATE_AT_PEACE, ON_HEALTH,
                   ON_MANA, ON_EVADE, ON_SPAWN, ON_REACHED_HOME, ON_HAS_AURA, ON_RESET,
                   ON_POINT_REACHED, ON_TEXT_OVER, ON_PATH_ENDED, ON_TIMED_EVENT, ON_UPDATE,
                   ON_AZEROTH_POINT_REACHED, ON_AZEROTH_PATH_ENDED))
        return;
    ARRAY_EACH (record, conditions) {
        if (record->target == CONDITION_INVOKER && record->type >= 0) {
            report_condition(lint, record,
                             "ConditionTarget is 0, the invoker, but row %u of %s is on event %u "
                             "(%s), which has none",
                             line->record->id, lint_name(lint, line->sheet),
                             line->record->event_type, line->event->entry.name);
            return;
        }
    }
}
