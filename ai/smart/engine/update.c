/* The script's part of a creature's update, and how long it may sleep afterwards. */
#include "ai/smart/engine/state.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"

enum { CAST_FLAGS = 1, CAST_INTERRUPTS_PREVIOUS = 0x1, LONGEST_WAIT_FOR_CONDITIONS_MS = 5000 };

static int compare_rows(const void *a, const void *b)
{
    const RowState *first = a;
    const RowState *second = b;
    /* Priority 0 wraps round to the end. */
    uint64_t keys[2][3] = {
        {first->priority - 1U, first->row->record->id, first->row->record->link},
        {second->priority - 1U, second->row->record->id, second->row->record->link},
    };
    for (int i = 0; i < 3; i++) {
        if (keys[0][i] != keys[1][i])
            return keys[0][i] < keys[1][i] ? -1 : 1;
    }
    return 0;
}

bool timer_runs_now(const Mind *mind, TimerRuns runs)
{
    return runs == TIMER_ALWAYS || (runs == TIMER_ENGAGED) == mind_owner(mind)->engaged;
}

static bool row_timer_runs(const Mind *mind, const Row *row)
{
    return row->event->signal != SIGNAL_LINK && row_is_in_phase(mind, row) &&
           timer_runs_now(mind, row->event->timer_runs);
}

Verdict row_wait(const Mind *mind, const Row *row)
{
    if (row->action->waits == WAITS_NEVER)
        return VERDICT_NONE;
    const Unit *owner = mind_owner(mind);
    if (row->action->waits == WAITS_FOR_CONTROL && mind->rules->flight_waits_for_cast)
        return unit_is_casting(owner) ? VERDICT_WAITS_FOR_CAST : VERDICT_NONE;
    if (row->action->waits == WAITS_FOR_CONTROL)
        return motion_cannot_move(owner) || motion_lost_control(owner) ? VERDICT_WAITS_FOR_CONTROL
                                                                       : VERDICT_NONE;
    bool interrupts = row->record->action_params[CAST_FLAGS] & CAST_INTERRUPTS_PREVIOUS;
    return unit_is_casting(owner) && !interrupts ? VERDICT_WAITS_FOR_CAST : VERDICT_NONE;
}

static bool is_polled_now(const Mind *mind, const RowState *state)
{
    const EventDef *event = state->row->event;
    return event->polling != NOT_POLLED && (!event->needs_fight || mind_owner(mind)->engaged) &&
           row_obstacle(mind, state) == VERDICT_NONE;
}

static void poll(Mind *mind, RowState *state)
{
    const Row *row = state->row;
    const uint32_t *params = row->record->event_params;
    EventCall call = {.mind = mind, .self = mind_owner(mind), .row = row, .params = params};
    ParamRange repeat = row->event->repeat;
    state->missed = row->event->test && !row->event->test(&call);
    if (state->missed) {
        if (row_was_never_tried(state))
            state->past = (RowPast){.verdict = VERDICT_MISSED, .seen = row_read_gauge(mind, row)};
        if (call.retry_ms)
            row_arm(mind, state, call.retry_ms, call.retry_ms);
    } else if (row_conditions_hold(mind, state, call.invoker)) {
        if (!mind->rules->arms_after_action)
            row_arm_by(mind, state, repeat);
        row_run(mind, state, call.invoker);
        if (mind->rules->arms_after_action)
            row_arm_by(mind, state, repeat);
    } else {
        uint32_t wait = repeat.least ? params[repeat.least - 1] : 0;
        if (wait < mind->rules->failed_conditions_least_ms)
            wait = mind->rules->failed_conditions_least_ms;
        wait = wait < LONGEST_WAIT_FOR_CONDITIONS_MS ? wait : LONGEST_WAIT_FOR_CONDITIONS_MS;
        row_arm(mind, state, wait, wait);
    }
}

/* Most rows only wait for an event, and no tick can change them. */
static bool is_dormant(const RowState *state)
{
    return state->timer.left == 0 && state->ready && !state->timer.counting &&
           state->row->event->polling == NOT_POLLED && state->row->action->waits == WAITS_NEVER;
}

static void tick_row(Mind *mind, RowState *state, uint32_t elapsed_ms)
{
    if (is_dormant(state) || !row_timer_runs(mind, state->row) ||
        !countdown_tick(&state->timer, elapsed_ms))
        return;
    Verdict wait = row_wait(mind, state->row);
    if (wait != VERDICT_NONE) {
        if (state->row->event->polling != NOT_POLLED && state->past.verdict != wait &&
            !state->missed && is_polled_now(mind, state))
            row_judge(mind, state, wait, 0);
        if (wait == VERDICT_WAITS_FOR_CAST)
            row_move_to_front(mind, state);
        countdown_set(&state->timer, mind->rules->waiting_row_ms);
        return;
    }
    state->ready = true;
    if (is_polled_now(mind, state))
        poll(mind, state);
    if (state->priority && state->timer.left > 1) {
        state->priority = 0;
        mind->needs_sorting = true;
    }
}

static bool is_frozen(const Mind *mind)
{
    return mind->unit->evading && !mind->rules->timers_run_while_evading;
}

void script_update(Mind *mind)
{
    if (is_frozen(mind)) {
        list_clear_if_finished(mind);
        return;
    }
    if (mind->extras)
        mind_take_installed_rows(mind);
    if (mind->needs_sorting && mind->row_count > 1)
        qsort(mind->rows, mind->row_count, sizeof(RowState), compare_rows);
    mind->needs_sorting = false;
    uint32_t elapsed_ms = map_elapsed_ms(mind->unit->map);
    for (uint32_t i = 0; i < mind->row_count; i++)
        tick_row(mind, &mind->rows[i], elapsed_ms);
    if (!mind->extras)
        return;
    timers_update(mind);
    list_update(mind);
    timers_update_after_list(mind);
}

/* If only a fight somewhere on the map could make the row's test pass, has the first one wake it.
 */
static bool sleeps_until_any_fight(const Mind *mind, const RowState *state)
{
    if (!state->row->event->needs_any_fight || map_has_combat(mind->unit->map))
        return false;
    map_await_combat(mind->unit);
    return true;
}

/* Whether the next tick would leave a row whose timer has run out just as it is. */
static bool expired_row_is_idle(const Mind *mind, const RowState *state)
{
    Verdict wait = row_wait(mind, state->row);
    if (wait != VERDICT_NONE)
        return mind->rules->waiting_row_ms == 1 && state->timer.left == 1 &&
               (state->priority || wait != VERDICT_WAITS_FOR_CAST);
    if (!state->ready || (state->priority && state->timer.left > 1))
        return false;
    if (!is_polled_now(mind, state))
        return true;
    return state->missed &&
           (state->row->event->polling == POLLED_ON_CHANGE || sleeps_until_any_fight(mind, state));
}

Millis script_sleep(Mind *mind, Bedtime bedtime)
{
    bool run = !is_frozen(mind) && (mind->unit->alive || unit_is_object(mind->unit));
    Millis due = NEVER;
    for (uint32_t i = 0; i < mind->row_count; i++) {
        RowState *state = &mind->rows[i];
        if (is_dormant(state))
            continue;
        Millis expiry =
            countdown_sleep(&state->timer, run && row_timer_runs(mind, state->row), bedtime);
        state->has_counted |= state->timer.counting;
        if (expiry < due && (state->timer.counting || !expired_row_is_idle(mind, state)))
            due = expiry;
    }
    if (run && mind->needs_sorting)
        due = bedtime.now;
    if (!mind->extras)
        return due;
    /* Nothing tells this creature when its stand-in changes. */
    if (mind->extras->stand_in.generation)
        due = bedtime.now;
    return sooner(due, sooner(timers_sleep(mind, run, bedtime), list_sleep(mind, run, bedtime)));
}
