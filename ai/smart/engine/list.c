/* Timed action lists. */
#include "ai/smart/engine/state.h"

enum { STEP_DELAY_LEAST, STEP_DELAY_MOST };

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
    list->state = (RowState){.row = row};
    row_arm(mind, &list->state, params[STEP_DELAY_LEAST], params[STEP_DELAY_MOST]);
}

void mind_start_list(Mind *mind, uint32_t id, uint32_t timer_type, bool override, Unit *invoker)
{
    (void)invoker; /* TrinityCore does not hand it over. */
    RunningList *list = &mind_extras(mind)->list;
    if (list->ticking || (list->script && !override))
        return;
    mind_stir(mind);
    *list = (RunningList){
        .script = id <= INT32_MAX ? smart_script(unit_content(mind->unit), SOURCE_LIST, (int32_t)id)
                                  : NULL,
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
    while (step_timer_runs(mind, list) && countdown_tick(&state->timer, elapsed_ms) &&
           row_wait(mind, state->row) == VERDICT_NONE) {
        if (row_obstacle(mind, state) == VERDICT_NONE && row_conditions_hold(mind, state, NULL))
            row_run(mind, state, NULL);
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
    bool held =
        runs && !list->state.timer.counting && row_wait(mind, list->state.row) != VERDICT_NONE;
    return held ? NEVER : due;
}
