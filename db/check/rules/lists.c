/* Mistakes in starting timed lists. */
#include "db/check/lint.h"

static bool list_exists(const Lint *lint, uint32_t id)
{
    return atlas_sheet(lint->atlas, SOURCE_LIST, (int32_t)id) != NULL;
}

static void check_list_range(Lint *lint, const Line *line, uint32_t least, uint32_t most)
{
    uint64_t id = least;
    while (id <= most && list_exists(lint, (uint32_t)id))
        id++;
    if (id <= most)
        report_row(lint, line, "it picks from lists %u to %u, but list %u has no rows", least, most,
                   (uint32_t)id);
}

void find_list_missing(Lint *lint, const Line *line)
{
    uint32_t action = line->record->action_type;
    const uint32_t *params = line->record->action_params;
    if (action == DO_RANDOM_LIST_RANGE)
        check_list_range(lint, line, params[0], params[1]);
    uint32_t count = action == DO_RANDOM_LIST ? SMART_PARAMS : action == DO_LIST;
    for (uint32_t i = 0; i < count; i++) {
        if ((params[i] || action == DO_LIST) && !list_exists(lint, params[i])) {
            report_row(lint, line, "action_param%u is %u, but that list has no rows", i + 1,
                       params[i]);
            return;
        }
    }
}

void find_list_uncalled(Lint *lint, const Sheet *sheet)
{
    if (sheet->source_type == SOURCE_LIST && !sheet->callers.count && !sheet->is_called_by_brain)
        report_script(lint, sheet, "no action 80, 87 or 88 names list %d", sheet->entryorguid);
}

void find_list_cannot_start(Lint *lint, const Line *line)
{
    uint32_t target = line->record->target_type;
    if (!IS_ONE_OF(line->record->action_type, LIST_ACTIONS))
        return;
    if (target == AT_NOBODY) {
        report_row(lint, line, "target_type is 0, so the list is given to nobody");
        report_mend(lint, "Set target_type to 1, to run the list on the creature itself.");
    } else if (target == AT_SELF && line_is_step(line)) {
        report_row(lint, line, "a list cannot start another on the creature that is running it");
        report_mend(lint, "Join the two lists, or create a timed event (action 67) here and start "
                          "the second list from its event 59.");
    } else if (target == AT_SELF && line_heads_are(line, ID_SET(ON_DEATH))) {
        report_row(lint, line, "the list is started on death, and a corpse runs no lists");
        report_mend(lint,
                    "Link the actions to the death event, or start the list on another creature.");
    }
}

void find_list_paused_in_combat(Lint *lint, const Line *line)
{
    const SmartRecord *record = line->record;
    if (record->action_type == DO_LIST && record->target_type == AT_SELF &&
        record->action_params[1] == 0 && line_heads_are(line, ID_SET(COMBAT_EVENTS)) &&
        !line_chain_does(line, ID_SET(DO_SET_FACTION, DO_EVADE, DO_STOP_COMBAT)))
        report_row(lint, line,
                   "list %u is started in combat, but action_param2 is 0: out of combat only",
                   record->action_params[0]);
}
