/* Which rows a unit is asked about. */
#include "ai/smart/why/why.h"

static SourceType source_of(const Unit *unit)
{
    return unit_is_object(unit) ? SOURCE_OBJECT : SOURCE_CREATURE;
}

static void answer_row(const Mind *mind, const RowState *state, Why *why)
{
    Account account = {mind, unit_content(mind->unit), state->row, .past = &state->past};
    tell_row(&account, state);
    account_close(&account, why);
}

static void answer_record(const Mind *mind, const SmartRecord *record, Why *why)
{
    for (uint32_t i = 0; i < mind->row_count; i++) {
        if (mind->rows[i].row->record == record) {
            answer_row(mind, &mind->rows[i], why);
            return;
        }
    }
    answer_unused(why, unit_content(mind->unit), record,
                  record->flags & ROW_DEBUG
                      ? "event_flags 0x80 keeps it for debug builds"
                      : "its event_flags keep it for dungeons of other difficulties");
}

static void note_rejected_conditions(const Script *script, const Content *content, Why *why)
{
    ARRAY_EACH (problem, content->problems) {
        if (problem->kind == PROBLEM_REJECTED && problem->entry == script->entryorguid &&
            strcmp(problem->table, "conditions") == 0)
            why_note(why, "A condition was rejected at load, so it is not tested: %s: %s",
                     problem->row, problem->message);
    }
}

void mind_why(const Unit *self, Why *why)
{
    const Mind *mind = self->mind;
    const Script *script = mind->script;
    Text since = {0};
    text_add_clock(&since, account_time(mind, mind->created_at));
    why_note(why, "It is in phase %u, and has had this brain since %s.", mind->phase, since.bytes);
    text_free(&since);
    if (script) {
        const Content *content = unit_content(self);
        note_rejected_conditions(script, content, why);
        SmartRecords records = records_of(content, script->source_type, script->entryorguid);
        ARRAY_EACH (record, records)
            answer_record(mind, record, why);
    }
    for (uint32_t i = 0; i < mind->row_count; i++) {
        if (!row_of(script, mind->rows[i].row->record))
            answer_row(mind, &mind->rows[i], why); /* An AI template's. */
    }
    answer_lists(mind, why);
}

static void answer_unused_script(const Unit *unit, int32_t entryorguid, Why *why)
{
    const Mind *mind = smart_mind(unit);
    const Script *used = mind ? mind->script : NULL;
    if (used && used->entryorguid == entryorguid)
        return;
    Text text = {0};
    if (used)
        text_printf(&text, "it is of entryorguid %d, and this spawn has rows of its own, under %d",
                    entryorguid, used->entryorguid);
    else
        text_printf(&text, "its AI is %s, which does not run smart_scripts", unit->brain->name);
    SmartRecords records = records_of(unit_content(unit), source_of(unit), entryorguid);
    ARRAY_EACH (record, records)
        answer_unused(why, unit_content(unit), record, text.bytes);
    text_free(&text);
}

static void note_description(const Unit *unit, Why *why)
{
    Text lines = {0};
    unit->brain->describe(unit, &lines);
    for (const char *line = text_string(&lines); *line;) {
        size_t length = strcspn(line, "\n");
        why_note(why, "%.*s", (int)length, line);
        line += length + (line[length] != '\0');
    }
    text_free(&lines);
}

void smart_why(const Unit *unit, Why *why)
{
    if (unit->brain->why)
        unit->brain->why(unit, why);
    else if (unit->brain->describe)
        note_description(unit, why);
    if (unit_is_player(unit))
        return;
    if (unit->guid)
        answer_unused_script(unit, -(int32_t)(unit->guid & INT32_MAX), why);
    answer_unused_script(unit, (int32_t)(unit->first_entry & INT32_MAX), why);
}
