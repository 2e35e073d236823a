/* Mistakes in chains of rows. */
#include "ai/base/alloc.h"
#include "db/check/lint.h"

static bool is_chancy(const SmartRecord *record)
{
    return record->chance > 0 && record->chance < 100;
}

void find_link_missing(Lint *lint, const Line *line)
{
    uint32_t link = line->record->link;
    if (link && line_is_step(line)) {
        report_row(lint, line, "link is %u, but the steps of a list cannot be linked", link);
        report_effect(lint, "The steps run in the order of their ids anyway, and the link is "
                            "looked for among the runner's own rows.");
        report_mend(lint, "Set link to 0.");
    } else if (link && !line->next && !sheet_line(line->sheet, link)) {
        report_row(lint, line, "link is %u, but the script has no row with that id", link);
        report_mend(lint, "Add row %u with event 61, or set link to 0.", link);
    }
}

void find_link_orphan(Lint *lint, const Line *line)
{
    if (!line_is_on(line, ON_LINK) || line->is_linked_to)
        return;
    if (line->record->id == 0) {
        report_row(lint, line, "event_type is 61 (link), but no row can link to id 0");
        report_mend(lint,
                    "Give the row another id and link to that, or give it an event of its own.");
        return;
    }
    report_row(lint, line, "event_type is 61 (link), but no row has link %u", line->record->id);
    if (line > line->sheet->lines.items && line[-1].record->link == 0)
        report_mend(lint, "If it follows row %u, set that row's link to %u.", line[-1].record->id,
                    line->record->id);
}

void find_link_not_link_event(Lint *lint, const Line *line)
{
    uint32_t link = line->record->link;
    if (!link || link == line->record->id || line->next || line_is_step(line))
        return;
    const Line *named = sheet_line(line->sheet, link);
    if (!named)
        return;
    report_row(lint, line, "link is %u, but that row's event_type is %u (%s), not 61 (link)", link,
               named->record->event_type, named->event ? named->event->entry.name : "unknown");
    report_mend(lint, "Give row %u event 61, or set link to 0.", link);
}

void find_chance_ignored(Lint *lint, const Line *line)
{
    const SmartRecord *record = line->record;
    if (!line_is_on(line, ON_LINK) && record->chance == 0) {
        report_row(lint, line, "event_chance is 0, which counts as 100");
        report_mend(lint, "Write 100. To switch a row off, delete it.");
    } else if (line_is_on(line, ON_LINK) && is_chancy(record) && !lint_is_azeroth(lint)) {
        report_row(lint, line, "event_chance is %u, but a link row's chance is never rolled",
                   record->chance);
    }
}

static void report_cycle(Lint *lint, const Line *first)
{
    const Line *last = first;
    while (last->next != first)
        last = last->next;
    report_row(lint, last, "link is %u, which leads back to this row", last->record->link);
}

void find_link_cycle(Lint *lint, const Sheet *sheet)
{
    const Line *lines = sheet->lines.items;
    uint32_t *walk_of = alloc_zeroed(sheet->lines.count, sizeof *walk_of);
    for (uint32_t walk = 1; walk <= sheet->lines.count; walk++) {
        const Line *line = &lines[walk - 1];
        if (line->record->link && line->record->link == line->record->id && line->next != line) {
            report_row(lint, line, "link is %u, the row's own id", line->record->link);
            report_effect(lint, "The chain ends here.");
        }
        for (; line && line->sheet == sheet && !walk_of[line - lines]; line = line->next)
            walk_of[line - lines] = walk;
        if (line && line->sheet == sheet && walk_of[line - lines] == walk)
            report_cycle(lint, line);
    }
    free(walk_of);
}

/* Whether something may keep the row from running a second time in one instant. */
static bool has_brake(const Line *line)
{
    const SmartRecord *record = line->record;
    bool cools_down = record->event_type == ON_DATA && record->event_params[3];
    return record->phase_mask || is_chancy(record) || line->conditions.count || cools_down ||
           (record->flags & ROW_ONCE);
}

static bool raises(const SmartRecord *record, const SmartRecord *head)
{
    const uint32_t *sent = record->action_params, *awaited = head->event_params;
    if (record->action_type == DO_RESET)
        return head->event_type == ON_RESET;
    if (record->action_type == DO_TRIGGER_TIMED_EVENT)
        return head->event_type == ON_TIMED_EVENT && sent[0] == awaited[0];
    return record->action_type == DO_SEND_DATA && record->target_type == AT_SELF &&
           head->event_type == ON_DATA && sent[0] == awaited[0] && sent[1] == awaited[1];
}

enum { MOST_LOOP_HEADS = 64 };

/* The heads of one script that could be part of a loop, and which of them each one raises. */
typedef struct Loops {
    const Line *heads[MOST_LOOP_HEADS];
    uint64_t raised[MOST_LOOP_HEADS];
    uint32_t count;
} Loops;

static bool may_loop(const Line *line)
{
    return !line_is_step(line) &&
           IS_ONE_OF(line->record->event_type, ON_RESET, ON_TIMED_EVENT, ON_DATA) &&
           line_chain_does(line, ID_SET(DO_RESET, DO_TRIGGER_TIMED_EVENT, DO_SEND_DATA));
}

static uint64_t heads_raised_by(const Loops *loops, const Line *line)
{
    uint64_t raised = 0;
    for (uint32_t length = 0; line && !has_brake(line) && length < LONGEST_CHAIN; length++) {
        for (uint32_t i = 0; i < loops->count; i++)
            raised |= (uint64_t)raises(line->record, loops->heads[i]->record) << i;
        line = line->next;
    }
    return raised;
}

void find_event_loop(Lint *lint, const Sheet *sheet)
{
    Loops loops = {0};
    ARRAY_EACH (line, sheet->lines)
        if (loops.count < MOST_LOOP_HEADS && may_loop(line))
            loops.heads[loops.count++] = line;
    for (uint32_t i = 0; i < loops.count; i++)
        loops.raised[i] = heads_raised_by(&loops, loops.heads[i]);
    for (uint32_t via = 0; via < loops.count; via++)
        for (uint32_t i = 0; i < loops.count; i++)
            loops.raised[i] |= (loops.raised[i] >> via & 1) ? loops.raised[via] : 0;
    uint64_t told = 0;
    for (uint32_t i = 0; i < loops.count; i++) {
        if (!((loops.raised[i] & ~told) >> i & 1))
            continue;
        told |= loops.raised[i];
        const Line *head = loops.heads[i];
        report_row(lint, head, "event %u (%s) leads to itself being raised again, with no delay",
                   head->record->event_type, head->event->entry.name);
    }
}
