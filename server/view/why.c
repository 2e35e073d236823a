#include "server/view/why.h"

#include "ai/base/alloc.h"
#include "server/text/safe.h"
#include "server/text/table.h"

static bool action_has(const Content *content, const SmartRecord *record, WhyTopic topic)
{
    const Entry *action =
        catalogue_by_id(ENTRY_ACTION, content->settings.dialect, record->action_type);
    for (uint32_t i = 0; action && i < SMART_PARAMS; i++) {
        const uint32_t *value = &record->action_params[i];
        uint32_t least = i > 0 && action->params[i].ends_range ? value[-1] : *value;
        if (action->params[i].type == topic.type &&
            (!topic.has_value || (least <= topic.value && topic.value <= *value)))
            return true;
    }
    return false;
}

static bool is_on_topic(const WhyAnswer *answer, const Content *content, WhyTopic topic)
{
    if (topic.type != PARAM_UNUSED)
        return answer->record && action_has(content, answer->record, topic);
    if (topic.has_id && answer->id != topic.id)
        return false;
    return topic.entryorguid ? answer->entryorguid == topic.entryorguid
                             : topic.has_id && answer->source_type != SOURCE_LIST;
}

static bool leads_to(const WhyAnswer *from, const WhyAnswer *to, const Content *content)
{
    if (!from->record || to->reason != WHY_NOT_REACHED)
        return false;
    if (to->source_type != SOURCE_LIST)
        return to->id && from->record->link == to->id;
    bool holds_it_up = from->source_type == SOURCE_LIST && from->entryorguid == to->entryorguid &&
                       from->id < to->id && from->reason != WHY_FIRED &&
                       from->reason != WHY_NOT_REACHED;
    return holds_it_up ||
           action_has(content, from->record,
                      (WhyTopic){.type = PARAM_LIST, .has_value = true, .value = to->entryorguid});
}

bool why_narrow(Why *why, const Content *content, WhyTopic topic)
{
    WhyAnswer *answers = why->answers.items;
    uint32_t count = why->answers.count;
    bool *kept = alloc_zeroed(count + 1, sizeof *kept);
    ARRAY(uint32_t) queue = {0};
    for (uint32_t i = 0; i < count; i++) {
        kept[i] = is_on_topic(&answers[i], content, topic);
        if (kept[i])
            ARRAY_PUSH(queue, i);
    }
    for (uint32_t at = 0; at < queue.count; at++) {
        for (uint32_t i = 0; i < count; i++) {
            if (!kept[i] && leads_to(&answers[i], &answers[queue.items[at]], content)) {
                kept[i] = true;
                ARRAY_PUSH(queue, i);
            }
        }
    }
    bool found = queue.count > 0;
    why->answers.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (kept[i] || !found)
            answers[why->answers.count++] = answers[i];
    }
    ARRAY_FREE(queue);
    free(kept);
    return found;
}

void why_add_reason(Text *out, const WhyAnswer *answer)
{
    if (answer->reason != WHY_FIRED)
        text_printf(out, "%s%s", why_reason_name(answer->reason), answer->text[0] ? ": " : "");
    text_add(out, answer->text);
}

static void add_fired(Text *out, const WhyAnswer *answer)
{
    if (answer->fired_at == WHY_TIME_NOT_KEPT)
        return;
    text_add(out, answer->fired_at == NEVER ? "never fired" : "fired ");
    if (answer->fired_at != NEVER)
        text_add_clock(out, answer->fired_at);
}

static const char *take(Arena *arena, Text *text)
{
    const char *kept = arena_string(arena, text_string(text));
    text_truncate(text, 0);
    return kept;
}

void why_add_table(Text *out, const Why *why, bool indented)
{
    enum { COLUMNS = 4 };
    Arena arena = {0};
    Text cell = {0};
    ARRAY(const char *) cells = {0};
    ARRAY_EACH (answer, why->answers) {
        text_printf(&cell, "%s%s", indented ? "  " : "", answer->name);
        ARRAY_PUSH(cells, take(&arena, &cell));
        ARRAY_PUSH(cells, answer->summary);
        add_fired(&cell, answer);
        ARRAY_PUSH(cells, take(&arena, &cell));
        why_add_reason(&cell, answer);
        ARRAY_PUSH(cells, take(&arena, &cell));
    }
    table_add(out, cells.items, cells.count, COLUMNS);
    ARRAY_FREE(cells);
    text_free(&cell);
    arena_free(&arena);
}

void why_add_in_full(Text *out, const Why *why)
{
    Text line = {0};
    ARRAY_EACH (answer, why->answers) {
        text_truncate(&line, 0);
        text_printf(&line, "%s: %s", answer->name,
                    answer->meaning[0] ? answer->meaning : answer->summary);
        safe_add(out, line.bytes);
        text_add(out, "\n  ");
        text_truncate(&line, 0);
        add_fired(&line, answer);
        text_add(&line, answer->reason != WHY_FIRED || answer->text[0] ? "; " : "");
        why_add_reason(&line, answer);
        safe_add(out, line.bytes);
        text_add_char(out, '\n');
    }
    text_free(&line);
}
