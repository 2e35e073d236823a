/* Sheets, and the links within them. */
#include "db/check/atlas.h"

#include "ai/base/alloc.h"
#include "ai/smart/explain.h"

enum { EXTRA_KEEPS_ENTRY_SCRIPT = 0x08000000 };

static uint64_t sheet_key(uint32_t source_type, int32_t entryorguid)
{
    return (uint64_t)source_type << 32 | (uint32_t)entryorguid;
}

Sheet *atlas_sheet(const Atlas *atlas, uint32_t source_type, int32_t entryorguid)
{
    uint64_t place = number_map_get(&atlas->sheet_numbers, sheet_key(source_type, entryorguid));
    return place ? atlas->sheets.items[place - 1] : NULL;
}

uint32_t entry_of_script(const Content *content, uint32_t source_type, int32_t entryorguid)
{
    if (source_type > SOURCE_OBJECT)
        return 0;
    if (entryorguid >= 0)
        return (uint32_t)entryorguid;
    uint32_t guid = (uint32_t)llabs(entryorguid);
    const Spawn *spawn =
        (source_type == SOURCE_OBJECT ? content_object_spawn : content_spawn)(content, guid);
    return spawn && spawn->entry <= INT32_MAX ? spawn->entry : 0;
}

Sheet *atlas_need_sheet(Atlas *atlas, uint32_t source_type, int32_t entryorguid)
{
    Sheet *sheet = atlas_sheet(atlas, source_type, entryorguid);
    if (sheet)
        return sheet;
    sheet = arena_alloc(&atlas->arena, 1, sizeof *sheet);
    *sheet = (Sheet){.entryorguid = entryorguid,
                     .source_type = source_type,
                     .number = atlas->sheets.count,
                     .entry = entry_of_script(atlas->content, source_type, entryorguid)};
    ARRAY_PUSH(atlas->sheets, sheet);
    number_map_set(&atlas->sheet_numbers, sheet_key(source_type, entryorguid), atlas->sheets.count);
    if (source_type == SOURCE_LIST)
        ARRAY_PUSH(atlas->lists, sheet);
    return sheet;
}

Line *atlas_line(const Atlas *atlas, const void *record)
{
    uintptr_t offset = (uintptr_t)record - (uintptr_t)atlas->content->smart_records.items;
    size_t index = offset / sizeof(SmartRecord);
    return index < atlas->content->smart_records.count ? &atlas->lines[index] : NULL;
}

static bool starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool problem_is_of_script(const Problem *problem)
{
    return starts_with(problem->message, "entryorguid ") ||
           starts_with(problem->message, "source_type ");
}

Line *sheet_line(const Sheet *sheet, uint32_t id)
{
    uint32_t low = 0;
    for (uint32_t high = sheet->lines.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (sheet->lines.items[middle].record->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < sheet->lines.count && sheet->lines.items[low].record->id == id;
    return found ? &sheet->lines.items[low] : NULL;
}

const CreatureTemplate *sheet_template(const Atlas *atlas, const Sheet *sheet)
{
    return sheet->source_type == SOURCE_CREATURE ? content_template(atlas->content, sheet->entry)
                                                 : NULL;
}

bool sheet_adds_to_parent(const Atlas *atlas, const Sheet *sheet)
{
    if (!sheet->parent || atlas->content->settings.dialect != DIALECT_AZEROTH)
        return false;
    const CreatureTemplate *proto = sheet_template(atlas, sheet);
    return proto && (proto->flags_extra & EXTRA_KEEPS_ENTRY_SCRIPT);
}

void sheet_add_name(Text *out, const Atlas *atlas, const Sheet *sheet)
{
    bool is_object = sheet->source_type == SOURCE_OBJECT;
    if (sheet->source_type > SOURCE_OBJECT) {
        const char *kind = sheet->source_type == SOURCE_LIST           ? "list"
                           : sheet->source_type == SOURCE_AREA_TRIGGER ? "area trigger"
                                                                       : "script";
        text_printf(out, "%s %d", kind, sheet->entryorguid);
        return;
    }
    if (sheet->entryorguid < 0)
        text_printf(out, "%sspawn %lld%s", is_object ? "game object " : "",
                    llabs(sheet->entryorguid), sheet->entry ? " of " : "");
    if (sheet->entry || sheet->entryorguid >= 0)
        param_explain(out, atlas->content,
                      &(ParamDef){.type = is_object ? PARAM_OBJECT_ENTRY : PARAM_ENTRY},
                      sheet->entry);
}

static void add_line(Atlas *atlas, Line *line, const SmartRecord *record)
{
    const CatalogueIndex *index = &atlas->catalogue;
    line->record = record;
    line->sheet = atlas_need_sheet(atlas, record->source_type, record->entryorguid);
    if (line->sheet->lines.count++ == 0)
        line->sheet->lines.items = line;
    if (!line_is_step(line))
        line->event = (const EventDef *)catalogue_find(index, ENTRY_EVENT, record->event_type);
    line->action = (const ActionDef *)catalogue_find(index, ENTRY_ACTION, record->action_type);
    line->target = (const TargetDef *)catalogue_find(index, ENTRY_TARGET, record->target_type);
}

static void adopt_guid_sheets(Atlas *atlas)
{
    for (uint32_t i = 0, count = atlas->sheets.count; i < count; i++) {
        Sheet *sheet = atlas->sheets.items[i];
        if (sheet->entryorguid < 0 && sheet->entry) {
            sheet->parent = atlas_need_sheet(atlas, sheet->source_type, (int32_t)sheet->entry);
            ARRAY_PUSH(sheet->parent->guid_sheets, sheet);
        }
    }
}

/* Marks every row with that id, and gives the first of them that is a link row. */
static Line *link_into(const Sheet *sheet, uint32_t id)
{
    Line *next = NULL;
    Line *line = sheet_line(sheet, id);
    for (; line && line < sheet->lines.items + sheet->lines.count && line->record->id == id;
         line++) {
        line->is_linked_to = true;
        if (!next && line_is_on(line, ON_LINK))
            next = line;
    }
    return next;
}

static void resolve_link(const Atlas *atlas, Line *line)
{
    if (!line->record->link || line_is_step(line))
        return;
    line->next = link_into(line->sheet, line->record->link);
    if (!line->next && sheet_adds_to_parent(atlas, line->sheet))
        line->next = link_into(line->sheet->parent, line->record->link);
}

void line_chain(Line *head, Lines *chain)
{
    uint32_t first = chain->count;
    for (Line *line = head; line && chain->count - first < LONGEST_CHAIN; line = line->next) {
        for (uint32_t i = first; i < chain->count; i++)
            if (chain->items[i] == line)
                return;
        ARRAY_PUSH(*chain, line);
    }
}

static void spread_head(Line *head)
{
    if (line_is_step(head) || line_is_on(head, ON_LINK))
        return;
    Line *line = head;
    for (uint32_t length = 0; line && length < LONGEST_CHAIN; length++, line = line->next) {
        if (line->heads.count && line->heads.items[line->heads.count - 1] == head)
            return;
        ARRAY_PUSH(line->heads, head);
    }
}

bool line_is_periodic(const Line *line)
{
    const EventDef *event = line->event;
    return event && event->polling != NOT_POLLED && !event->repeats_at_zero && event->repeat.least;
}

bool line_has_repeat(const Line *line)
{
    const uint32_t *params = line->record->event_params;
    return params[line->event->repeat.least - 1] || params[line->event->repeat.most - 1];
}

bool line_answers(const Line *head, const Line *sender)
{
    const uint32_t *sent = sender->record->action_params, *awaited = head->record->event_params;
    return line_is_on(head, ON_DATA) && sender->record->action_type == DO_SEND_DATA &&
           sent[0] == awaited[0] && sent[1] == awaited[1];
}

bool line_heads_are(const Line *line, IdSet events)
{
    ARRAY_EACH (head, line->heads)
        if (!id_set_has(events, (*head)->record->event_type))
            return false;
    return line->heads.count > 0;
}

bool line_chain_does(const Line *line, IdSet actions)
{
    ARRAY_EACH (head, line->heads) {
        const Line *member = *head;
        for (uint32_t length = 0; member && length < LONGEST_CHAIN; length++, member = member->next)
            if (id_set_has(actions, member->record->action_type))
                return true;
    }
    return false;
}

static void attach_condition(const Atlas *atlas, const ConditionRecord *record)
{
    if (record->source_type != CONDITION_SOURCE_SMART)
        return;
    const Sheet *sheet = atlas_sheet(atlas, (uint32_t)record->source_id, record->source_entry);
    Line *line = sheet ? sheet_line(sheet, record->source_group - 1) : NULL;
    if (line && line->conditions.count++ == 0)
        line->conditions.items = record;
}

Atlas *atlas_create(const Content *content)
{
    Atlas *atlas = NEW(Atlas);
    uint32_t count = content->smart_records.count;
    atlas->content = content;
    catalogue_index(&atlas->catalogue, content->settings.dialect);
    atlas->lines = alloc_zeroed(count + 1, sizeof(Line));
    for (uint32_t i = 0; i < count; i++)
        add_line(atlas, &atlas->lines[i], &content->smart_records.items[i]);
    adopt_guid_sheets(atlas);
    for (uint32_t i = 0; i < count; i++)
        resolve_link(atlas, &atlas->lines[i]);
    for (uint32_t i = 0; i < count; i++)
        spread_head(&atlas->lines[i]);
    ARRAY_EACH (record, content->condition_records)
        attach_condition(atlas, record);
    ARRAY_EACH (problem, content->problems) {
        Line *line = atlas_line(atlas, problem->record);
        if (line && problem->kind == PROBLEM_REJECTED)
            line->rejection = problem;
    }
    atlas_find_routes(atlas);
    return atlas;
}

static void free_sheet(Sheet *sheet)
{
    ARRAY_EACH (line, sheet->lines) {
        free(line->heads.items);
        free(line->aimed_at.items);
    }
    free(sheet->guid_sheets.items);
    free(sheet->formers.items);
    free(sheet->becomes.items);
    free(sheet->callers.items);
    free(sheet->incoming.items);
    free(sheet->runners.items);
    free(sheet->reach.items);
}

void atlas_free(Atlas *atlas)
{
    ARRAY_EACH (sheet, atlas->sheets)
        free_sheet(*sheet);
    ARRAY_FREE(atlas->sheets);
    ARRAY_FREE(atlas->lists);
    number_map_free(&atlas->sheet_numbers);
    number_map_free(&atlas->pairs);
    arena_free(&atlas->arena);
    free(atlas->lines);
    free(atlas);
}
