/* A mind's life, and the values that it remembers. */
#include "ai/base/alloc.h"
#include "ai/smart/engine/state.h"
#include "ai/world/trace.h"

enum { FIRST_DIFFICULTY_FLAG = 0x2, MOST_STORED_TARGETS = 1000 };

static bool exists_on(const Row *row, const Map *map)
{
    if (row->flags & ROW_DEBUG)
        return false;
    uint32_t flags = row->flags & ROW_DIFFICULTIES;
    return !flags ||
           (map_is_dungeon(map) && flags & (uint32_t)FIRST_DIFFICULTY_FLAG << map_difficulty(map));
}

static void add_rows(Mind *mind, const Row *rows, uint32_t count)
{
    for (const Row *row = rows; row < rows + count; row++) {
        if (!exists_on(row, mind->unit->map))
            continue;
        RowState *state = &mind->rows[mind->row_count++];
        *state = (RowState){.row = row};
        mind->signals |= UINT64_C(1) << row->event->signal;
        row_initialise(mind, state);
    }
}

Mind *mind_create(Unit *unit, const Script *script)
{
    Mind *mind =
        alloc_resize(NULL, 1, sizeof(Mind) + (script ? script->count : 0) * sizeof(RowState));
    *mind = (Mind){.unit = unit,
                   .rules = content_rules(unit_content(unit)),
                   .script = script,
                   .rows = mind->own_rows,
                   .counted_to = unit_clock(unit),
                   .runs = true};
    mind->created_at = (uint32_t)map_now(unit->map);
    if (script)
        add_rows(mind, script->items, script->count);
    return mind;
}

void mind_free(Mind *mind)
{
    MindExtras *extras = mind->extras;
    if (extras) {
        ARRAY_EACH (list, extras->stored_lists)
            ARRAY_FREE(list->members);
        ARRAY_FREE(extras->stored_lists);
        ARRAY_FREE(extras->counters);
        ARRAY_FREE(extras->steps);
        ARRAY_FREE(extras->data);
        ARRAY_FREE(extras->timers);
        ARRAY_FREE(extras->timers_to_remove);
        free(extras->installed.rows);
        free(extras->installed.records);
    }
    free(extras);
    if (mind->rows != mind->own_rows)
        free(mind->rows);
    free(mind);
}

static bool is_installed(const Mind *mind, const Row *row)
{
    for (uint32_t i = 0; mind->extras && i < mind->extras->installed.count; i++) {
        if (row == &mind->extras->installed.rows[i])
            return true;
    }
    return false;
}

void mind_move_to(Mind *mind, const Script *script)
{
    for (RowState *state = mind->rows; state < mind->rows + mind->row_count; state++) {
        if (!is_installed(mind, state->row))
            state->row = script->items + (state->row - mind->script->items);
    }
    mind->script = script;
}

void mind_install_rows(Mind *mind, const Script *rows)
{
    MindExtras *extras = mind_extras(mind);
    if (extras->installed.count || !rows)
        return;
    mind_stir(mind);
    extras->installed.rows = alloc_zeroed(rows->count, sizeof(Row));
    extras->installed.records = alloc_zeroed(rows->count, sizeof(SmartRecord));
    extras->installed.count = rows->count;
    extras->installed.pending = true;
    for (uint32_t i = 0; i < rows->count; i++) {
        SmartRecord *record = &extras->installed.records[i];
        Row *row = &extras->installed.rows[i];
        *record = *rows->items[i].record;
        record->comment = "";
        *row = rows->items[i];
        row->record = record;
        row->conditions = NULL;
        row->link = NO_LINK;
    }
    unit_wake(mind->unit);
}

void mind_take_installed_rows(Mind *mind)
{
    MindExtras *extras = mind->extras;
    if (!extras->installed.pending)
        return;
    extras->installed.pending = false;
    /* Rows are installed once, so they are still its own. */
    mind->rows = alloc_zeroed(mind->row_count + extras->installed.count, sizeof(RowState));
    memcpy(mind->rows, mind->own_rows, mind->row_count * sizeof(RowState));
    add_rows(mind, extras->installed.rows, extras->installed.count);
}

MindExtras *mind_extras(Mind *mind)
{
    if (!mind->extras)
        mind->extras = NEW(MindExtras);
    return mind->extras;
}

/* The time of the latest turn that is over. */
static Millis time_passed(const Unit *unit)
{
    return unit_clock(unit) - (unit_has_turn(unit) ? map_elapsed_ms(unit->map) : 0);
}

uint32_t mind_time_left(const Mind *mind, Countdown timer)
{
    Millis missed = time_passed(mind->unit) - mind->counted_to;
    countdown_make_up(&timer, missed > 0 ? missed : 0);
    uint32_t tick_ms = map_tick_ms(mind->unit->map);
    return (uint32_t)sooner((Millis)(timer.left / tick_ms + 1) * tick_ms, UINT32_MAX);
}

void mind_catch_up(Mind *mind)
{
    Millis passed = time_passed(mind->unit);
    Millis missed = passed - mind->counted_to;
    if (missed <= 0)
        return;
    mind->counted_to = passed;
    for (uint32_t i = 0; i < mind->row_count; i++)
        countdown_make_up(&mind->rows[i].timer, missed);
    MindExtras *extras = mind->extras;
    if (!extras)
        return;
    ARRAY_EACH (stored, extras->timers)
        countdown_make_up(&stored->timer, missed);
    Countdown *others[] = {
        &extras->list.state.timer,
        &extras->text.timer,
        &extras->escort.pause,
        &extras->escort.players_check,
        &extras->following.arrival_check,
        &extras->fade.timer,
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        countdown_make_up(others[i], missed);
}

void mind_stir(Mind *mind)
{
    if (mind->is_updating)
        return;
    mind_catch_up(mind);
    unit_wake(mind->unit);
}

void mind_set_stand_in(Mind *mind, Unit *stand_in)
{
    mind_extras(mind)->stand_in = unit_id(stand_in);
    unit_wake(mind->unit);
}

Unit *mind_last_invoker(const Mind *mind)
{
    Unit *invoker = map_find(mind->unit->map, mind->last_invoker);
    return invoker && !invoker->leaving ? invoker : NULL;
}

ActionMishap *mind_mishap(Mind *mind)
{
    return &mind->mishap;
}

uint32_t mind_phase(const Mind *mind)
{
    return mind->phase;
}

void mind_set_phase(Mind *mind, uint32_t phase)
{
    phase = phase < LAST_PHASE ? phase : LAST_PHASE;
    if (phase == mind->phase)
        return;
    mind->phase = (uint8_t)phase;
    unit_wake(mind->unit);
    TRACE(mind->unit, TRACE_PHASE, .values = {phase});
    mind_raise(mind, SIGNAL_PHASE_CHANGE, mind_last_invoker(mind), phase, 0);
}

static uint32_t value_of(const Counters *counters, uint32_t id)
{
    ARRAY_EACH (counter, *counters) {
        if (counter->id == id)
            return counter->value;
    }
    return 0;
}

static void set_value(Counters *counters, uint32_t id, uint32_t value)
{
    ARRAY_EACH (counter, *counters) {
        if (counter->id == id) {
            counter->value = value;
            return;
        }
    }
    ARRAY_PUSH(*counters, (Counter){id, value});
}

uint32_t mind_counter(const Mind *mind, uint32_t id)
{
    return mind->extras ? value_of(&mind->extras->counters, id) : 0;
}

void mind_set_counter(Mind *mind, uint32_t id, uint32_t value)
{
    set_value(&mind_extras(mind)->counters, id, value);
    mind_raise(mind, SIGNAL_COUNTER_SET, NULL, id, value);
}

void mind_note_data(Mind *mind, uint32_t field, uint32_t value)
{
    set_value(&mind_extras(mind)->data, field, value);
}

uint32_t mind_data(const Mind *mind, uint32_t field)
{
    return mind->extras ? value_of(&mind->extras->data, field) : 0;
}

void mind_keep_phase(Mind *mind, bool keeps)
{
    mind->keeps_phase = keeps;
}

uint32_t mind_path(const Mind *mind)
{
    return mind->extras ? mind->extras->last_node.path : 0;
}

static StoredList *find_stored(const Mind *mind, uint32_t id)
{
    if (!mind->extras)
        return NULL;
    ARRAY_EACH (list, mind->extras->stored_lists) {
        if (list->id == id)
            return list;
    }
    return NULL;
}

void mind_store_targets(Mind *mind, uint32_t id, const UnitList *targets, bool append)
{
    MindExtras *extras = mind_extras(mind);
    StoredList *list = find_stored(mind, id);
    if (!list) {
        ARRAY_PUSH(extras->stored_lists, (StoredList){.id = id});
        list = &extras->stored_lists.items[extras->stored_lists.count - 1];
    }
    if (!append)
        list->members.count = 0;
    for (uint32_t i = 0; i < targets->count && list->members.count < MOST_STORED_TARGETS; i++)
        ARRAY_PUSH(list->members, targets->items[i]->id);
}

bool mind_stored_targets(const Mind *mind, uint32_t id, UnitList *out)
{
    const StoredList *list = find_stored(mind, id);
    if (!list)
        return false;
    ARRAY_EACH (member, list->members) {
        Unit *unit = map_find(mind->unit->map, *member);
        if (unit && !unit->leaving)
            unit_list_add(out, unit);
    }
    return true;
}
