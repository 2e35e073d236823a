/* Timed action lists. */
#include "ai/smart/engine/state.h"

enum { STEP_DELAY_LEAST, STEP_DELAY_MOST };

enum { MOST_STEPS_REMEMBERED = 256 };

static StepPast *find_step(const Mind *mind, const SmartRecord *record)
{
    if (!mind->extras)
        return NULL;
    ARRAY_EACH (step, mind->extras->steps) {
        if (step->list == record->entryorguid && step->id == record->id)
            return step;
    }
    return NULL;
}

const RowPast *list_step_past(const Mind *mind, const SmartRecord *step)
{
    static const RowPast nothing;
    const StepPast *found = find_step(mind, step);
    return found ? &found->past : &nothing;
}

static void remember_step(Mind *mind, const RowState *state)
{
    const SmartRecord *record = state->row->record;
    StepPast *step = find_step(mind, record);
    if (step) {
        step->past = state->past;
        return;
    }
    if (mind->extras->steps.count == MOST_STEPS_REMEMBERED)
        ARRAY_REMOVE(mind->extras->steps, 0);
    ARRAY_PUSH(mind->extras->steps, (StepPast){record->entryorguid, record->id, state->past});
}

static void judge_step(Mind *mind, const Row *row, Verdict verdict, uint32_t seen)
{
    RowState state = {.row = row, .past = *list_step_past(mind, row->record)};
    row_judge_seeing(mind, &state, verdict, 0, seen);
    remember_step(mind, &state);
}

static bool is_finished(const RunningList *list)
{
    return list->step >= list->script->count;
}

static void begin_step(Mind *mind, RunningList *list)
{
    if (is_finished(list))
        return;
    const Row *row = &list->script->items[list->step];
    const uint32_t *params = row->record->event_params;
    list->state = (RowState){.row = row, .past = *list_step_past(mind, row->record)};
    row_arm(mind, &list->state, params[STEP_DELAY_LEAST], params[STEP_DELAY_MOST]);
}

void mind_start_list(Mind *mind, uint32_t id, uint32_t timer_type, bool override, Unit *invoker)
{
    if (invoker && mind->rules->lists_take_invoker)
        mind->last_invoker = invoker->id;
    RunningList *list = &mind_extras(mind)->list;
    const Script *script =
        id <= INT32_MAX ? smart_script(unit_content(mind->unit), SOURCE_LIST, (int32_t)id) : NULL;
    if (list->ticking || (list->script && !override)) {
        if (script && list->script && script != list->script)
            judge_step(mind, script->items, VERDICT_LIST_IGNORED,
                       (uint32_t)list->script->entryorguid);
        return;
    }
    if (list->script && !is_finished(list))
        judge_step(mind, list->state.row, VERDICT_LIST_REPLACED, 0);
    mind_stir(mind);
    *list = (RunningList){
        .script = script,
        .runs = timer_type == 0   ? TIMER_AT_PEACE
                : timer_type == 1 ? TIMER_ENGAGED
                                  : TIMER_ALWAYS,
    };
    if (list->script)
        begin_step(mind, list);
}

void list_clear_if_finished(Mind *mind)
{
    RunningList *list = mind->extras ? &mind->extras->list : NULL;
    if (list && list->script && is_finished(list))
        *list = (RunningList){0};
}

static bool step_timer_runs(const Mind *mind, const RunningList *list)
{
    return list->script && !is_finished(list) && row_is_in_phase(mind, list->state.row) &&
           timer_runs_now(mind, list->runs);
}

/* A step is tried once, whatever comes of it. The next is ticked in the same pass. */
void list_update(Mind *mind)
{
    RunningList *list = &mind->extras->list;
    RowState *state = &list->state;
    uint32_t elapsed_ms = map_elapsed_ms(mind->unit->map);
    list_clear_if_finished(mind);
    list->ticking = true;
    while (step_timer_runs(mind, list) && countdown_tick(&state->timer, elapsed_ms)) {
        if (row_wait(mind, state->row) != VERDICT_NONE) {
            if (mind->rules->waiting_row_ms > 1)
                countdown_set(&state->timer, mind->rules->waiting_row_ms);
            break;
        }
        Verdict obstacle = row_obstacle(mind, state);
        if (obstacle != VERDICT_NONE)
            row_judge(mind, state, obstacle, mind->phase);
        else if (row_conditions_hold(mind, state, NULL))
            row_run(mind, state, NULL);
        remember_step(mind, state);
        list->step++;
        begin_step(mind, list);
    }
    list->ticking = false;
}

Millis list_sleep(Mind *mind, bool run, Bedtime bedtime)
{
    RunningList *list = &mind->extras->list;
    bool runs = run && step_timer_runs(mind, list);
    Millis due = countdown_sleep(&list->state.timer, runs, bedtime);
    if (list->script && is_finished(list))
        return bedtime.now;
    bool held = runs && mind->rules->waiting_row_ms == 1 && !list->state.timer.counting &&
                row_wait(mind, list->state.row) != VERDICT_NONE;
    return held ? NEVER : due;
}
