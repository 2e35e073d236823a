#include "server/suite/coverage.h"

#include "ai/smart/why.h"
#include "server/text/safe.h"
#include "server/view/why.h"
#include "server/watch/pattern.h"

static uint64_t row_key(int64_t entryorguid, int64_t source_type, int64_t id)
{
    return (uint64_t)(uint32_t)entryorguid << 32 | (uint64_t)(source_type & 0xF) << 28 |
           (uint64_t)(id & 0xFFFFFFF);
}

static uint64_t answer_key(const WhyAnswer *answer)
{
    return row_key(answer->entryorguid, answer->source_type, answer->id);
}

static void note_row(void *context, const TraceRecord *record)
{
    Coverage *coverage = context;
    const int64_t *values = record->values;
    number_map_set(&coverage->fired,
                   row_key(values[ROW_ENTRYORGUID], values[ROW_SOURCE_TYPE], values[ROW_ID]), 1);
}

void coverage_attach(Coverage *coverage, Simulation *simulation)
{
    coverage->observer = (Observer){UINT64_C(1) << TRACE_ROW, note_row, coverage};
    coverage->world_rows = simulation->content->smart_records.count;
    simulation_observe(simulation, &coverage->observer);
}

static CoveredUnit *add_unit(Coverage *coverage, const Unit *unit)
{
    CoveredUnit covered = {0};
    Text name = {0};
    text_printf(&name, "%s (entry %u)", unit_name(unit), unit->entry);
    covered.name = arena_string(&covered.rows.arena, name.bytes);
    text_free(&name);
    ARRAY_PUSH(coverage->units, covered);
    return &coverage->units.items[coverage->units.count - 1];
}

/* These say only that nothing has come near the row. */
static bool says_little(WhyReason reason)
{
    return reason == WHY_NO_EVENT || reason == WHY_NOT_DUE || reason == WHY_WRONG_STATE ||
           reason == WHY_NOT_REACHED;
}

static bool says_more(const WhyAnswer *answer, const WhyAnswer *known)
{
    if (answer->awaits_phase || known->awaits_phase)
        return !answer->awaits_phase;
    return says_little(known->reason) &&
           (answer->reason != WHY_WRONG_STATE || known->reason == WHY_WRONG_STATE);
}

static void update_answer(Coverage *coverage, uint64_t place, const WhyAnswer *answer)
{
    Why *rows = &coverage->units.items[(place >> 32) - 1].rows;
    WhyAnswer *known = &rows->answers.items[(uint32_t)place];
    if (says_more(answer, known) && strcmp(known->text, answer->text) != 0) {
        known->awaits_phase = false;
        known->reason = answer->reason;
        known->text = arena_string(&rows->arena, answer->text);
    }
}

static void ask(Coverage *coverage, const Unit *unit)
{
    if (!unit)
        return;
    Why why = {0};
    smart_why(unit, &why);
    CoveredUnit *covered = NULL;
    ARRAY_EACH (answer, why.answers) {
        uint64_t place = number_map_get(&coverage->listed, answer_key(answer));
        if (place) {
            if (unit->alive || answer->reason != WHY_WRONG_STATE) /* Death hides the real cause. */
                update_answer(coverage, place, answer);
        } else if (answer->record) {
            covered = covered ? covered : add_unit(coverage, unit);
            number_map_set(&coverage->listed, answer_key(answer),
                           (uint64_t)coverage->units.count << 32 | covered->rows.answers.count);
            why_answer(&covered->rows, *answer);
        }
    }
    why_free(&why);
}

void coverage_note_selection(Coverage *coverage, const Session *session)
{
    const Unit *unit = session_selected(session);
    ask(coverage, unit);
    ARRAY_EACH (known, coverage->selections) {
        if (selection_find(session->simulation->world, *known) == unit)
            return;
    }
    if (unit)
        ARRAY_PUSH(coverage->selections, selection_of(unit));
}

void coverage_detach(Coverage *coverage, Simulation *simulation)
{
    ARRAY_EACH (selection, coverage->selections)
        ask(coverage, selection_find(simulation->world, *selection));
    coverage->selections.count = 0;
    simulation_forget(simulation, &coverage->observer);
}

/* Returns how many of its rows fired. */
static uint32_t report_unit(Text *out, const Coverage *coverage, const CoveredUnit *unit)
{
    Why missed = {0};
    ARRAY_EACH (answer, unit->rows.answers) {
        if (!number_map_get(&coverage->fired, answer_key(answer)))
            ARRAY_PUSH(missed.answers, *answer);
    }
    uint32_t fired = unit->rows.answers.count - missed.answers.count;
    safe_add(out, unit->name);
    text_printf(out, ": %u of %u rows fired\n", fired, unit->rows.answers.count);
    why_add_table(out, &missed, true);
    why_free(&missed);
    return fired;
}

uint32_t coverage_add_units(Text *out, const Coverage *coverage)
{
    uint32_t fired = 0;
    ARRAY_EACH (unit, coverage->units)
        fired += report_unit(out, coverage, unit);
    return fired;
}

void coverage_add_report(Text *out, const Coverage *coverage)
{
    uint32_t fired = coverage_add_units(out, coverage);
    text_printf(out, "Coverage: %u of the %u rows of what was selected; %u of the world's %u.\n",
                fired, coverage->listed.count, coverage->fired.count, coverage->world_rows);
}

void coverage_free(Coverage *coverage)
{
    ARRAY_EACH (unit, coverage->units)
        why_free(&unit->rows);
    ARRAY_FREE(coverage->units);
    ARRAY_FREE(coverage->selections);
    number_map_free(&coverage->fired);
    number_map_free(&coverage->listed);
}
