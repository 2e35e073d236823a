/* The ways between sheets: whom a target stands for, and who runs a list. */
#include "db/check/atlas.h"

/* Of a slip such as 100 to 10000000, only the first lists count as called. */
enum { MOST_LISTS_IN_RANGE = 256 };

static void aim_at_entry(Atlas *atlas, Line *line, uint32_t source_type, uint32_t entry)
{
    if (entry == 0 || entry > INT32_MAX)
        return;
    Sheet *sheet = atlas_need_sheet(atlas, source_type, (int32_t)entry);
    ARRAY_PUSH(line->aimed_at, sheet);
    ARRAY_EACH (own, sheet->guid_sheets)
        ARRAY_PUSH(line->aimed_at, *own);
}

static void aim_at_spawn(Atlas *atlas, Line *line, uint32_t source_type)
{
    uint32_t guid = line->record->target_params[0];
    const Spawn *spawn =
        (source_type == SOURCE_OBJECT ? content_object_spawn : content_spawn)(atlas->content, guid);
    uint32_t entry = spawn ? spawn->entry : line->record->target_params[1];
    Sheet *sheet =
        guid && guid <= INT32_MAX ? atlas_sheet(atlas, source_type, -(int32_t)guid) : NULL;
    if (!sheet && entry && entry <= INT32_MAX)
        sheet = atlas_need_sheet(atlas, source_type, (int32_t)entry);
    if (sheet)
        ARRAY_PUSH(line->aimed_at, sheet);
}

static void aim(Atlas *atlas, Line *line)
{
    uint32_t target = line->record->target_type;
    uint32_t entry = line->record->target_params[0];
    if (IS_ONE_OF(target, AT_CREATURES_IN_RANGE, AT_CREATURES_WITHIN, AT_CLOSEST_CREATURE))
        aim_at_entry(atlas, line, SOURCE_CREATURE, entry);
    else if (IS_ONE_OF(target, AT_OBJECTS_IN_RANGE, AT_OBJECTS_WITHIN, AT_CLOSEST_OBJECT))
        aim_at_entry(atlas, line, SOURCE_OBJECT, entry);
    else if (IS_ONE_OF(target, AT_CREATURE_SPAWN, AT_OBJECT_SPAWN))
        aim_at_spawn(atlas, line, target == AT_OBJECT_SPAWN ? SOURCE_OBJECT : SOURCE_CREATURE);
}

static const Sheets *known_receivers(const Line *line)
{
    return line->record->target_type == AT_SELF ? &line->sheet->runners : &line->aimed_at;
}

const Sheets *line_receivers(const Line *line)
{
    bool unknown = line->record->target_type == AT_SELF ? line->sheet->has_unknown_runners
                                                        : line->aimed_at.count == 0;
    return unknown ? NULL : known_receivers(line);
}

static void note_incoming(Line *line)
{
    if (IS_ONE_OF(line->record->action_type, DO_SEND_DATA, LIST_ACTIONS, DO_SET_COUNTER,
                  DO_SEND_TARGETS))
        ARRAY_EACH (receiver, *known_receivers(line))
            ARRAY_PUSH((*receiver)->incoming, line);
}

const Sheets *line_speakers(const Line *line)
{
    const SmartRecord *record = line->record;
    if (!IS_ONE_OF(record->action_type, DO_TALK, DO_SIMPLE_TALK))
        return NULL;
    bool owner_speaks = (record->action_type == DO_TALK && record->action_params[2]) ||
                        IS_ONE_OF(record->target_type, AT_NOBODY, AT_PLAYERS_IN_RANGE,
                                  AT_PLAYERS_WITHIN, AT_CLOSEST_PLAYER);
    if (!owner_speaks)
        return line_receivers(line);
    return line->sheet->has_unknown_runners ? NULL : &line->sheet->runners;
}

static bool push_once(Sheets *sheets, Sheet *sheet)
{
    ARRAY_EACH (member, *sheets)
        if (*member == sheet)
            return false;
    ARRAY_PUSH(*sheets, sheet);
    return true;
}

static void lists_in_range(const Atlas *atlas, int64_t least, int64_t most, Sheets *lists)
{
    uint32_t low = 0;
    for (uint32_t high = atlas->lists.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (atlas->lists.items[middle]->entryorguid < least)
            low = middle + 1;
        else
            high = middle;
    }
    for (uint32_t i = low; i < atlas->lists.count && i - low < MOST_LISTS_IN_RANGE; i++)
        if (atlas->lists.items[i]->entryorguid <= most)
            ARRAY_PUSH(*lists, atlas->lists.items[i]);
}

void record_lists(const Atlas *atlas, const SmartRecord *record, Sheets *lists)
{
    const uint32_t *params = record->action_params;
    if (record->action_type == DO_RANDOM_LIST_RANGE) {
        bool in_order = params[0] <= params[1];
        lists_in_range(atlas, params[in_order ? 0 : 1], params[in_order ? 1 : 0], lists);
        return;
    }
    uint32_t count = record->action_type == DO_RANDOM_LIST ? SMART_PARAMS
                     : record->action_type == DO_LIST      ? 1
                                                           : 0;
    for (uint32_t i = 0; i < count; i++) {
        Sheet *list = params[i] ? atlas_sheet(atlas, SOURCE_LIST, (int32_t)params[i]) : NULL;
        if (list)
            push_once(lists, list);
    }
}

static bool add_to_reach(Atlas *atlas, Sheet *runner, Sheet *sheet)
{
    uint64_t pair = (uint64_t)runner->number << 32 | sheet->number;
    if (number_map_get(&atlas->pairs, pair))
        return false;
    number_map_set(&atlas->pairs, pair, 1);
    ARRAY_PUSH(runner->reach, sheet);
    return true;
}

static bool add_runner(Atlas *atlas, Sheet *sheet, Sheet *runner)
{
    if (!add_to_reach(atlas, runner, sheet))
        return false;
    ARRAY_PUSH(sheet->runners, runner);
    return true;
}

/* Whether the list learnt anything. */
static bool hand_over_runners(Atlas *atlas, const Line *caller, Sheet *list)
{
    bool changed = !list->has_unknown_runners && !line_receivers(caller);
    list->has_unknown_runners |= changed;
    const Sheets *receivers = known_receivers(caller);
    for (uint32_t i = 0; i < receivers->count; i++)
        changed |= add_runner(atlas, list, receivers->items[i]);
    return changed;
}

static void note_callers(Atlas *atlas)
{
    Sheets lists = {0};
    for (uint32_t i = 0; i < atlas->content->smart_records.count; i++) {
        lists.count = 0;
        record_lists(atlas, atlas->lines[i].record, &lists);
        ARRAY_EACH (list, lists)
            ARRAY_PUSH((*list)->callers, &atlas->lines[i]);
    }
    lists.count = 0;
    ARRAY_EACH (action, atlas->content->brain_actions)
        record_lists(atlas, action->record, &lists);
    ARRAY_EACH (list, lists)
        (*list)->is_called_by_brain = true;
    ARRAY_FREE(lists);
    ARRAY_EACH (list, atlas->lists)
        (*list)->has_unknown_runners = (*list)->callers.count == 0 || (*list)->is_called_by_brain;
}

static void spread_runners(Atlas *atlas)
{
    Sheets pending = {0};
    Sheets lists = {0};
    ARRAY_EACH (sheet, atlas->sheets)
        ARRAY_PUSH(pending, *sheet);
    for (uint32_t i = 0; i < pending.count; i++) {
        const Sheet *sheet = pending.items[i];
        ARRAY_EACH (line, sheet->lines) {
            lists.count = 0;
            record_lists(atlas, line->record, &lists);
            ARRAY_EACH (list, lists)
                if (hand_over_runners(atlas, line, *list))
                    ARRAY_PUSH(pending, *list);
        }
    }
    ARRAY_FREE(pending);
    ARRAY_FREE(lists);
}

/* By convention, list 44801 is one of entry 448's. */
static void guess_runners(Atlas *atlas, Sheet *list)
{
    for (uint32_t source = SOURCE_CREATURE; source <= SOURCE_OBJECT; source++) {
        Sheet *owner = atlas_sheet(atlas, source, list->entryorguid / 100);
        if (!owner)
            continue;
        add_to_reach(atlas, owner, list);
        ARRAY_EACH (own, owner->guid_sheets)
            add_to_reach(atlas, *own, list);
    }
}

static void note_change_of_entry(Atlas *atlas, const Line *line)
{
    uint32_t entry = line->record->action_params[0];
    if (line->record->action_type != DO_UPDATE_TEMPLATE || entry == 0 || entry > INT32_MAX)
        return;
    Sheet *after = atlas_need_sheet(atlas, SOURCE_CREATURE, (int32_t)entry);
    ARRAY_EACH (before, *known_receivers(line))
        if ((*before)->entry != entry && push_once(&(*before)->becomes, after))
            ARRAY_PUSH(after->formers, *before);
}

/* A creature that has changed its entry is found under the new one, and runs its old rows. */
static void aim_at_formers(Line *line)
{
    if (line->aimed_at.count == 0 || line->record->target_type == AT_CREATURE_SPAWN)
        return;
    const Sheet *named = line->aimed_at.items[0];
    ARRAY_EACH (former, named->formers)
        ARRAY_PUSH(line->aimed_at, *former);
}

static void let_scripts_run_themselves(Atlas *atlas)
{
    ARRAY_EACH (each, atlas->sheets) {
        Sheet *sheet = *each;
        if (sheet->source_type != SOURCE_LIST)
            add_runner(atlas, sheet, sheet);
        if (sheet_adds_to_parent(atlas, sheet))
            add_runner(atlas, sheet->parent, sheet);
    }
}

void atlas_find_routes(Atlas *atlas)
{
    uint32_t count = atlas->content->smart_records.count;
    for (uint32_t i = 0; i < count; i++)
        aim(atlas, &atlas->lines[i]);
    note_callers(atlas);
    let_scripts_run_themselves(atlas);
    spread_runners(atlas);
    /* Lists change entries, and changed entries are sent lists, so there is a second round. */
    for (uint32_t i = 0; i < count; i++)
        note_change_of_entry(atlas, &atlas->lines[i]);
    for (uint32_t i = 0; i < count; i++)
        aim_at_formers(&atlas->lines[i]);
    let_scripts_run_themselves(atlas);
    spread_runners(atlas);
    for (uint32_t i = 0; i < count; i++)
        note_incoming(&atlas->lines[i]);
    ARRAY_EACH (list, atlas->lists)
        if ((*list)->has_unknown_runners && (*list)->entryorguid > 0)
            guess_runners(atlas, *list);
}
