/* Columns of one row that do not go together. */
#include "db/check/lint.h"

void find_repeat_zero(Lint *lint, const Line *line)
{
    if (!line_is_periodic(line) || line_has_repeat(line) || (line->record->flags & ROW_ONCE))
        return;
    report_row(lint, line,
               "the repeat time (event_param%u and event_param%u) is 0, without the once flag",
               line->event->repeat.least, line->event->repeat.most);
    report_mend(lint, "Give it a repeat time, or set event_flags to %u if once is meant.",
                line->record->flags | ROW_ONCE);
}

void find_once_with_repeat(Lint *lint, const Line *line)
{
    if (line_is_periodic(line) && line_has_repeat(line) && (line->record->flags & ROW_ONCE))
        report_row(lint, line, "it has a repeat time, but event_flags is %u, with the once flag",
                   line->record->flags);
}

static bool report_unused(Lint *lint, const Line *line, EntryKind kind, const Entry *entry,
                          const uint32_t *params)
{
    uint32_t count = kind == ENTRY_TARGET ? TARGET_PARAMS : SMART_PARAMS;
    for (uint32_t i = 0; entry && i < count; i++) {
        if (params[i] && !param_is_read(&entry->params[i], lint->content->settings.dialect)) {
            bool is_delay = kind == ENTRY_EVENT && line_is_step(line);
            report_row(lint, line, "%s_param%u is %u, but %s does not read it",
                       entry_kind_name(kind), i + 1, params[i],
                       is_delay ? "a list's step" : entry->name);
            return true;
        }
    }
    return false;
}

void find_unused_param(Lint *lint, const Line *line)
{
    const SmartRecord *record = line->record;
    const Entry *event = line_is_step(line)
                             ? catalogue_find(&lint->atlas->catalogue, ENTRY_EVENT, ON_UPDATE)
                             : (const Entry *)line->event;
    /* Outside dungeons, AzerothCore's action takes its radius from the target's columns. */
    bool borrows_target = record->action_type == DO_ENGAGE_ZONE && lint_is_azeroth(lint);
    if (!report_unused(lint, line, ENTRY_EVENT, event, record->event_params) &&
        !report_unused(lint, line, ENTRY_ACTION, (const Entry *)line->action,
                       record->action_params) &&
        !borrows_target)
        report_unused(lint, line, ENTRY_TARGET, (const Entry *)line->target, record->target_params);
}

static bool invoker_may_be_creature(const Line *head)
{
    const uint32_t *params = head->record->event_params;
    uint32_t event = head->record->event_type;
    if (head->conditions.count)
        return false;
    if (event == ON_KILL)
        return !params[2] && !params[3];
    if (IS_ONE_OF(event, ON_SIGHT_AT_PEACE, ON_SIGHT_IN_COMBAT))
        return !params[4];
    return IS_ONE_OF(event, ON_AGGRO, ON_DEATH);
}

void find_talk_wrong_speaker(Lint *lint, const Line *line)
{
    const SmartRecord *record = line->record;
    if (record->action_type != DO_TALK || record->target_type != AT_INVOKER ||
        record->action_params[2])
        return;
    ARRAY_EACH (head, line->heads) {
        if (invoker_may_be_creature(*head)) {
            report_row(lint, line,
                       "the line is aimed at the invoker of event %u (%s), which may be a creature",
                       (*head)->record->event_type, (*head)->event->entry.name);
            return;
        }
    }
}

void find_invoker_missing(Lint *lint, const Line *line)
{
    const Sheet *sheet = line->sheet;
    if (!(line_is_step(line) || (line_is_on(line, ON_LINK) && line->heads.count)) ||
        !line->action || !line->target || sheet->has_unknown_runners || !sheet->runners.count)
        return;
    /* These two do their work whether or not they have a target. */
    bool needs_target = line_reads_targets(line) &&
                        !IS_ONE_OF(line->record->action_type, DO_START_ESCORT, DO_SET_COUNTER);
    bool by_action = line->action->entry.uses_invoker;
    if (!(by_action || (line->target->entry.uses_invoker && needs_target)) ||
        fact_holds_for_any(&lint->facts, &sheet->runners, FACT_MAY_HAVE_INVOKER, 0, 0))
        return;
    report_row(lint, line, "%s needs an invoker, but no event of %s has one",
               by_action ? line->action->entry.name : line->target->entry.name,
               lint_name(lint, sheet->runners.items[0]));
}

static bool casts_at_enemy_in_peace(const Line *line)
{
    return line->record->action_type == DO_CAST &&
           IS_ONE_OF(line->record->target_type, AT_VICTIM, AT_SECOND_THREAT, AT_LAST_THREAT,
                     AT_RANDOM_ENEMY, AT_RANDOM_OTHER_ENEMY, AT_THREAT_LIST, AT_FARTHEST_ENEMY) &&
           line_heads_are(line, ID_SET(ON_UPDATE_AT_PEACE, ON_DEATH, ON_SIGHT_AT_PEACE, ON_SPAWN,
                                       ON_REACHED_HOME)) &&
           !line_chain_does(line, ID_SET(DO_ENGAGE_ZONE, DO_ATTACK));
}

void find_target_empty(Lint *lint, const Line *line)
{
    const SmartRecord *record = line->record;
    uint32_t target = record->target_type;
    uint32_t distance_at = target == AT_CREATURES_IN_RANGE ? 2 : 1;
    if (target == AT_NOBODY && IS_ONE_OF(record->action_type, DO_CAST, DO_SEND_DATA, DO_ATTACK)) {
        report_row(lint, line, "target_type is 0, but %s needs a target", line->action->entry.name);
    } else if (casts_at_enemy_in_peace(line)) {
        report_row(lint, line, "target_type is %u (%s), but on event %u (%s) it has no enemies",
                   target, line->target->entry.name, line->heads.items[0]->record->event_type,
                   line->heads.items[0]->event->entry.name);
    } else if (IS_ONE_OF(target, AT_CREATURES_IN_RANGE, AT_CREATURES_WITHIN, AT_PLAYERS_IN_RANGE) &&
               record->target_params[distance_at] == 0 && line_reads_targets(line)) {
        report_row(lint, line, "target_param%u, the greatest distance of %s, is 0", distance_at + 1,
                   line->target->entry.name);
        report_mend(lint, "Put a distance in target_param%u.", distance_at + 1);
    }
}
