/* What the linter's rules share. */
#pragma once

#include "db/check/codes.h"
#include "db/check/facts.h"

struct Lint {
    const Content *content;
    const Atlas *atlas;
    Facts facts;
    Findings findings;
    const FindingCode *code; /* Whose rule is running. */
    bool last_was_dropped;
    Text scratch;
};

/* Each adds a finding under the running rule's code, unless the loader has given the row that code.
   A script's finding stands at its first row. */
void report_row(Lint *lint, const Line *line, const char *format, ...) PRINTF_LIKE(3, 4);
void report_script(Lint *lint, const Sheet *sheet, const char *format, ...) PRINTF_LIKE(3, 4);
void report_template(Lint *lint, const CreatureTemplate *proto, const char *format, ...)
    PRINTF_LIKE(3, 4);
void report_condition(Lint *lint, const ConditionRecord *record, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* These replace the code's words in the finding just reported. */
void report_effect(Lint *lint, const char *format, ...) PRINTF_LIKE(2, 3);
void report_mend(Lint *lint, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds the loader's problems. */
void report_problems(Lint *lint);

/* sheet_add_name(), as a string that lasts as long as the findings. */
const char *lint_name(Lint *lint, const Sheet *sheet);

static inline bool lint_is_azeroth(const Lint *lint)
{
    return lint->content->settings.dialect == DIALECT_AZEROTH;
}

static inline bool line_reads_targets(const Line *line)
{
    return line->action && action_reads_targets(line->action);
}

/* links.c */
RowRule find_link_missing, find_link_orphan, find_link_not_link_event, find_chance_ignored;
ScriptRule find_link_cycle, find_event_loop;
/* lists.c */
RowRule find_list_missing, find_list_cannot_start, find_list_paused_in_combat;
ScriptRule find_list_uncalled;
/* owners.c */
ScriptRule find_ainame_missing, find_scriptname_shadows, find_guid_shadows_entry;
TemplateRule find_ainame_without_rows;
RowRule find_target_not_smart;
/* messages.c */
RowRule find_data_unheard, find_data_never_sent, find_timer_unmatched, find_stored_target_missing;
/* phases.c */
RowRule find_phase_unreachable, find_phase_as_mask;
ScriptRule find_phase_survives_evade;
/* references.c */
RowRule find_text_missing, find_creature_missing, find_path_missing, find_gossip_option_missing;
/* columns.c */
RowRule find_repeat_zero, find_once_with_repeat, find_unused_param, find_talk_wrong_speaker,
    find_invoker_missing, find_target_empty;
/* conditions.c */
ConditionRule find_condition_row_missing, find_condition_on_link, find_condition_no_invoker;
