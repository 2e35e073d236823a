/* Mistakes with phases and their masks. */
#include "ai/smart/explain.h"
#include "db/check/lint.h"

enum { EVERY_MASK = (1 << LAST_PHASE) - 1, FIRST_PHASE_UNLIKE_ITS_MASK = 3 };

static void add_mask(Text *out, const Lint *lint, uint32_t mask)
{
    param_explain(out, lint->content, &(ParamDef){.type = PARAM_PHASE_MASK}, mask);
}

static bool has_mask_to_judge(const Line *line)
{
    uint32_t mask = line->record->phase_mask;
    return mask && mask <= EVERY_MASK && !line->sheet->has_unknown_runners &&
           line->sheet->runners.count;
}

void find_phase_unreachable(Lint *lint, const Line *line)
{
    uint32_t mask = line->record->phase_mask, reachable = 0;
    if (!has_mask_to_judge(line))
        return;
    ARRAY_EACH (runner, line->sheet->runners)
        reachable |= lint->facts.phases[(*runner)->number].reachable;
    if (reachable & phases_of_mask(mask))
        return;
    Text words = {0};
    add_mask(&words, lint, mask);
    text_printf(&words, ", but %s ", lint_name(lint, line->sheet->runners.items[0]));
    text_add(&words, reachable >> 1 ? "only ever enters phase " : "never leaves phase ");
    add_mask(&words, lint, reachable >> 1);
    report_row(lint, line, "event_phase_mask is %u, which means phase %s", mask, words.bytes);
    text_free(&words);
}

static bool takes_phase_for_mask(const Phases *phases, uint32_t mask)
{
    bool is_one_phase = (mask & (mask - 1)) == 0;
    return (phases->set_by_name >> mask & 1) && !(phases->in_masks >> mask & 1) &&
           !(is_one_phase && (phases->reachable & phases_of_mask(mask)));
}

void find_phase_as_mask(Lint *lint, const Line *line)
{
    uint32_t mask = line->record->phase_mask;
    if (!has_mask_to_judge(line) || mask < FIRST_PHASE_UNLIKE_ITS_MASK || mask > LAST_PHASE)
        return;
    ARRAY_EACH (runner, line->sheet->runners) {
        if (!takes_phase_for_mask(&lint->facts.phases[(*runner)->number], mask))
            continue;
        Text meant = {0};
        add_mask(&meant, lint, mask);
        report_row(lint, line,
                   "event_phase_mask is %u, which means phase %s; phase %u is set, and no row has "
                   "its mask",
                   mask, meant.bytes, mask);
        report_mend(lint, "If the row is for phase %u, write %u.", mask, 1U << (mask - 1));
        text_free(&meant);
        return;
    }
}

static bool leaves_phase_zero(const SmartRecord *record)
{
    return IS_ONE_OF(record->action_type, PHASE_ACTIONS) && phases_after(record, 0) > 1;
}

static bool has_head_on(const Line *line, IdSet events)
{
    ARRAY_EACH (head, line->heads)
        if (id_set_has(events, (*head)->record->event_type))
            return true;
    return false;
}

void find_phase_survives_evade(Lint *lint, const Sheet *sheet)
{
    const Line *setter = NULL;
    if (lint_is_azeroth(lint) || sheet->source_type != SOURCE_CREATURE)
        return;
    ARRAY_EACH (line, sheet->lines) {
        if (IS_ONE_OF(line->record->action_type, PHASE_ACTIONS, DO_RESET, LIST_ACTIONS) &&
            has_head_on(line, ID_SET(ON_AGGRO, ON_EVADE, ON_REACHED_HOME, ON_RESET)))
            return;
        if (!setter && leaves_phase_zero(line->record) &&
            has_head_on(line, ID_SET(COMBAT_EVENTS, ON_FRIEND_HEALTH)))
            setter = line;
    }
    if (setter && lint->facts.phases[sheet->number].in_masks)
        report_row(lint, setter,
                   "it changes the phase in combat, and nothing sets it back afterwards");
}
