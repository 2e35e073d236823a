#include "db/explain/rows.h"

#include "db/explain/phrases.h"

#include <ctype.h>

enum { STEP_INDENT = 5, DEEPEST_INDENT = 60, MOST_SOURCES = 4, DEEPEST_REFERENCE = 2 };

void page_end_line(Page *page, uint32_t indent)
{
    text_printf(page->out, "%*s", (int)indent, "");
    for (const char *at = text_string(&page->line); *at; at++)
        text_add_bytes(page->out, *at == '\n' || *at == '\r' ? " " : at, 1);
    text_add_char(page->out, '\n');
    text_truncate(&page->line, 0);
}

void page_free(Page *page)
{
    number_map_free(&page->shown);
    text_free(&page->line);
}

static ConditionRecords reference_rows(const Content *content, int32_t reference)
{
    ConditionRecords rows = {0};
    ARRAY_EACH (record, content->condition_records) {
        if (record->source_type > reference)
            break;
        if (record->source_type == reference && rows.count++ == 0)
            rows.items = record;
    }
    return rows;
}

static void add_conditions(Page *page, ConditionRecords conditions, uint32_t indent, uint32_t depth)
{
    ARRAY_EACH (record, conditions) {
        text_add(&page->line, record == conditions.items                    ? "only if "
                              : record->else_group == record[-1].else_group ? "    and "
                                                                            : "  or if ");
        phrase_condition(&page->line, page->atlas, record);
        page_end_line(page, indent);
        if (record->type < 0 && depth < DEEPEST_REFERENCE)
            add_conditions(page, reference_rows(page->atlas->content, record->type),
                           indent + STEP_INDENT, depth + 1);
    }
}

static void add_speech_of(Page *page, const Line *line, const Sheet *speaker, uint32_t indent)
{
    TextLines lines = content_text_group(page->atlas->content, speaker->entry,
                                         (uint8_t)line->record->action_params[0]);
    ARRAY_EACH (speech, lines) {
        text_add(&page->line, speech == lines.items ? "" : "or ");
        phrase_speech(&page->line, speech);
        page_end_line(page, indent);
    }
    if (lines.count == 0) {
        text_add(&page->line, "! creature_text has no such group for ");
        sheet_add_name(&page->line, page->atlas, speaker);
        page_end_line(page, indent);
    }
}

static bool has_speech(const Page *page, const Line *line, const Sheet *speaker)
{
    uint8_t group = (uint8_t)line->record->action_params[0];
    return content_text_group(page->atlas->content, speaker->entry, group).count > 0;
}

/* Its own entry, unless only one that action 36 turns it into has the line. */
static const Sheet *entry_with_speech(const Page *page, const Line *line, const Sheet *speaker)
{
    ARRAY_EACH (after, speaker->becomes)
        if (!has_speech(page, line, speaker) && has_speech(page, line, *after))
            return *after;
    return speaker;
}

/* `runner` may be NULL. Where the speaker is unknown, the runner's line is the likeliest. */
static void add_speech(Page *page, const Line *line, const Sheet *runner, uint32_t indent)
{
    if (!IS_ONE_OF(line->record->action_type, DO_TALK, DO_SIMPLE_TALK))
        return;
    const Sheets *speakers = line_speakers(line);
    bool is_other = speakers == &line->aimed_at;
    const Sheet *speaker = is_other ? speakers->items[0] : runner;
    if (!speaker || speaker->source_type != SOURCE_CREATURE)
        return;
    speaker = entry_with_speech(page, line, speaker);
    if (speakers || has_speech(page, line, speaker))
        add_speech_of(page, line, speaker, indent);
}

static void add_steps(Page *page, const Sheet *list, const Sheet *runner, uint32_t indent);

static void add_called_lists(Page *page, const Line *line, const Sheet *runner, uint32_t indent)
{
    Sheets lists = {0};
    record_lists(page->atlas, line->record, &lists);
    if (line->record->target_type != AT_SELF)
        runner = line->aimed_at.count ? line->aimed_at.items[0] : NULL;
    bool is_one = line->record->action_type == DO_LIST;
    if (lists.count == 0 && IS_ONE_OF(line->record->action_type, LIST_ACTIONS)) {
        text_add(&page->line, "! no such list has rows");
        page_end_line(page, indent);
    }
    ARRAY_EACH (list, lists) {
        bool was_shown = number_map_get(&page->shown, (*list)->number) != 0;
        bool is_too_deep = indent > DEEPEST_INDENT;
        if (was_shown || is_too_deep || !is_one) {
            text_printf(&page->line, "list %d%s", (*list)->entryorguid,
                        was_shown     ? " is shown above"
                        : is_too_deep ? " is nested too deep to show"
                                      : ":");
            page_end_line(page, indent);
        }
        if (!was_shown && !is_too_deep)
            add_steps(page, *list, runner, indent);
    }
    ARRAY_FREE(lists);
}

/* Ends the line that has the row's action, and adds what belongs under it. */
static void end_action(Page *page, const Line *line, const Sheet *runner, uint32_t indent)
{
    page_end_line(page, indent);
    indent += STEP_INDENT + 2;
    if (line_is_step(line))
        add_conditions(page, line->conditions, indent, 0);
    if (line_is_on(line, ON_LINK) && line->conditions.count) {
        text_add(&page->line, "! its conditions are ignored, as it is a link row");
        page_end_line(page, indent);
    }
    if (line->rejection && !problem_is_of_script(line->rejection)) {
        text_printf(&page->line, "! dropped at load: %s", line->rejection->message);
        page_end_line(page, indent);
    }
    add_speech(page, line, runner, indent);
    add_called_lists(page, line, runner, indent - 2);
}

static void add_steps(Page *page, const Sheet *list, const Sheet *runner, uint32_t indent)
{
    double soonest = 0, latest = 0;
    number_map_set(&page->shown, list->number, 1);
    ARRAY_EACH (line, list->lines) {
        soonest += line->record->event_params[0];
        latest += line->record->event_params[1];
        text_printf(&page->line, "%3u  at %.10g", line->record->id, soonest / 1000);
        if (latest != soonest)
            text_printf(&page->line, " to %.10g", latest / 1000);
        text_add(&page->line, " s");
        phrase_limits(&page->line, page->atlas, line);
        text_add(&page->line, ": ");
        phrase_action(&page->line, page->atlas, line);
        end_action(page, line, runner, indent);
    }
}

static void add_chain(Page *page, Line *head)
{
    Lines chain = {0};
    line_chain(head, &chain);
    ARRAY_EACH (member, chain) {
        const Line *line = *member;
        text_printf(&page->line, "%3u  ", line->record->id);
        phrase_action(&page->line, page->atlas, line);
        if (line != head)
            phrase_limits(&page->line, page->atlas, line);
        end_action(page, line, head->sheet, 0);
    }
    const Line *last = chain.count ? chain.items[chain.count - 1] : head;
    if (last->record->link) {
        text_printf(&page->line,
                    last->next ? "! and on to row %u, without end"
                               : "! its link, %u, leads to no link row",
                    last->record->link);
        page_end_line(page, STEP_INDENT);
    }
    ARRAY_FREE(chain);
}

static void add_sources(Page *page, const char *verb, const Lines *sources)
{
    for (uint32_t i = 0; i < sources->count && i < MOST_SOURCES; i++) {
        text_printf(&page->line, "%s row %u of ", i ? "," : verb, sources->items[i]->record->id);
        sheet_add_name(&page->line, page->atlas, sources->items[i]->sheet);
    }
    if (sources->count > MOST_SOURCES)
        text_printf(&page->line, " and %u more", sources->count - MOST_SOURCES);
}

static void add_senders(Page *page, const Line *head)
{
    Lines senders = {0};
    ARRAY_EACH (sender, head->sheet->incoming)
        if (line_answers(head, *sender))
            ARRAY_PUSH(senders, *sender);
    add_sources(page, "sent by", &senders);
    if (senders.count)
        page_end_line(page, STEP_INDENT);
    ARRAY_FREE(senders);
}

static void add_heading(Page *page, const Line *head)
{
    if (line_is_on(head, ON_LINK))
        text_add(&page->line, "never, since no event leads to it");
    else
        phrase_event(&page->line, page->atlas, head);
    phrase_limits(&page->line, page->atlas, head);
    text_add_char(&page->line, ':');
    page->line.bytes[0] = (char)toupper((unsigned char)page->line.bytes[0]);
    text_add_char(page->out, '\n');
    page_end_line(page, 0);
}

void page_add_script(Page *page, const Sheet *sheet)
{
    ARRAY_EACH (line, sheet->lines) {
        /* A ring of link rows has no head, and is shown from the row that its last one goes back
         * to. */
        bool is_in_chain =
            line->heads.count || (line->is_linked_to && !(line->next && line->next <= line));
        if (line_is_on(line, ON_LINK) && is_in_chain)
            continue;
        add_heading(page, line);
        add_senders(page, line);
        if (!line_is_on(line, ON_LINK))
            add_conditions(page, line->conditions, STEP_INDENT, 0);
        add_chain(page, line);
    }
}

void page_add_list(Page *page, const Sheet *list)
{
    text_add_char(page->out, '\n');
    text_printf(&page->line, "List %d, ", list->entryorguid);
    add_sources(page, "started by", &list->callers);
    text_add(&page->line, list->callers.count        ? ":"
                          : list->is_called_by_brain ? "started by a table-driven brain:"
                                                     : "which nothing starts:");
    page_end_line(page, 0);
    add_steps(page, list,
              list->runners.count
                  ? list->runners.items[0]
                  : atlas_sheet(page->atlas, SOURCE_CREATURE, list->entryorguid / 100),
              0);
}
