/* Raising an event, and running a row with the chain behind it. */
#include "ai/base/hash.h"
#include "ai/smart/engine/state.h"
#include "ai/world/dice.h"
#include "ai/world/trace.h"

enum { LONGEST_TRAIL = 12 };

void row_judge_seeing(const Mind *mind, RowState *state, Verdict verdict, uint32_t detail,
                      uint32_t seen)
{
    RowPast *past = &state->past;
    past->verdict = (uint8_t)verdict;
    past->detail = (uint16_t)(detail < UINT16_MAX ? detail : UINT16_MAX);
    past->seen = seen;
    past->verdict_at = (uint32_t)map_now(mind->unit->map);
}

void row_judge(const Mind *mind, RowState *state, Verdict verdict, uint32_t detail)
{
    row_judge_seeing(mind, state, verdict, detail, 0);
}

uint32_t row_read_gauge(const Mind *mind, const Row *row)
{
    ConditionCall call = {.subject = mind_owner(mind), .values = row->record->event_params};
    return gauge_read(row->event->gauge, &call);
}

void row_arm(Mind *mind, RowState *state, uint32_t least, uint32_t most)
{
    countdown_set(&state->timer, dice_range(mind->unit, least, most));
    state->ready = state->timer.left == 0;
    state->missed = false;
}

void row_arm_by(Mind *mind, RowState *state, ParamRange range)
{
    const uint32_t *params = state->row->record->event_params;
    if (range.least)
        row_arm(mind, state, params[range.least - 1], params[range.most - 1]);
}

void row_initialise(Mind *mind, RowState *state)
{
    state->ready = true;
    state->spent = state->missed = state->has_counted = false;
    row_arm_by(mind, state, state->row->event->first);
}

void row_move_to_front(Mind *mind, RowState *state)
{
    countdown_set(&state->timer, mind->rules->waiting_row_ms);
    if (state->priority)
        return;
    state->priority = ++mind->priorities_given;
    mind->needs_sorting = true;
}

Verdict row_obstacle(const Mind *mind, const RowState *state)
{
    const Row *row = state->row;
    if (!row_is_in_phase(mind, row))
        return VERDICT_WRONG_PHASE;
    if (row->flags & ROW_ONCE && state->spent)
        return VERDICT_SPENT;
    bool charmed = mind->unit->extras && unit_charmer(mind->unit);
    return charmed && !(row->flags & ROW_WHILE_CHARMED) ? VERDICT_CHARMED : VERDICT_NONE;
}

static bool is_free_to_run(const Mind *mind, RowState *state)
{
    Verdict obstacle = row_obstacle(mind, state);
    if (obstacle != VERDICT_NONE)
        row_judge(mind, state, obstacle, mind->phase);
    return obstacle == VERDICT_NONE;
}

bool row_conditions_hold(const Mind *mind, RowState *state, Unit *invoker)
{
    static const Verdict verdicts[] = {[FAILED_TEST] = VERDICT_CONDITION_FAILED,
                                       [FAILED_ON_NOBODY] = VERDICT_CONDITION_ON_NOBODY,
                                       [FAILED_ON_WRONG_KIND] = VERDICT_CONDITION_ON_WRONG_KIND};
    ConditionFailure failed = {0};
    const ConditionList *conditions = state->row->conditions;
    if (!conditions || state->row->event->skips_conditions ||
        conditions_test(conditions, mind_owner(mind), invoker, &failed))
        return true;
    row_judge_seeing(mind, state, verdicts[failed.how], failed.index, failed.seen);
    return false;
}

static void add_trail(Text *out, const Mind *mind)
{
    uint32_t now = (uint32_t)map_now(mind->unit->map);
    uint32_t listed = 0;
    for (uint32_t i = 0; i < mind->row_count && listed <= LONGEST_TRAIL; i++) {
        const RowState *state = &mind->rows[i];
        if (!state->past.has_fired || state->past.fired_at != now)
            continue;
        if (listed == 0)
            text_printf(out, "; the trail is entryorguid %d, id ", state->row->record->entryorguid);
        if (listed == LONGEST_TRAIL)
            text_add(out, ", ...");
        else
            text_printf(out, "%s%u", listed ? ", " : "", state->row->record->id);
        listed++;
    }
    const RunningList *list = mind->extras ? &mind->extras->list : NULL;
    if (list && list->script && list->ticking)
        text_printf(out, "; in list %d, id %u", list->script->entryorguid,
                    list->state.row->record->id);
}

static void report_runaway(const Mind *mind, const char *what, int limit)
{
    const Unit *unit = mind->unit;
    uint64_t key =
        hash_add_string(mind->script ? (uint64_t)mind->script->entryorguid : unit->entry, what);
    if (!trace_would_warn(unit, key))
        return;
    Text trail = {0};
    add_trail(&trail, mind);
    trace_warn_once(unit, key, "more than %d %s, so the rest are dropped%s", limit, what,
                    text_string(&trail));
    text_free(&trail);
}

bool mind_spend_work(Mind *mind)
{
    if (unit_spend_work(mind->unit))
        return true;
    report_runaway(mind, "rows ran in one tick", WORK_A_TICK);
    return false;
}

static RowState *linked_state(const Mind *mind, const Row *row)
{
    uint32_t id = row->record->link;
    if (id == 0 || !mind->script)
        return NULL;
    /* The loader's index is right unless the rows have been reordered or filtered. */
    if (row->link != NO_LINK && row->record->source_type != SOURCE_LIST &&
        !mind->rules->link_takes_first_id && (uint32_t)row->link < mind->row_count &&
        mind->rows[row->link].row == &mind->script->items[row->link])
        return &mind->rows[row->link];
    for (uint32_t i = 0; i < mind->row_count; i++) {
        const Row *candidate = mind->rows[i].row;
        if (candidate->record->id != id)
            continue;
        if (candidate->event->signal == SIGNAL_LINK)
            return &mind->rows[i];
        if (mind->rules->link_takes_first_id)
            break;
    }
    return NULL;
}

/* The action may raise events whose rows have mishaps of their own. */
static ActionOutcome perform(Mind *mind, RowState *state, Unit *invoker)
{
    ActionMishap outer = mind->mishap;
    mind->mishap = (ActionMishap){0};
    ActionOutcome outcome =
        action_perform(mind, mind_owner(mind), state->row, invoker, mind_last_invoker(mind));
    if (outcome == ACTION_CAST_FAILED || mind->mishap.cast_result)
        row_judge(mind, state, VERDICT_CAST_FAILED, mind->mishap.cast_result);
    else if (mind->mishap.no_target)
        row_judge(mind, state, VERDICT_NO_TARGET, 0);
    mind->mishap = outer;
    return outcome;
}

static bool wins_roll(const Mind *mind, uint32_t chance)
{
    return chance == 0 || chance >= 100 ||
           dice_chance(mind->unit, chance - mind->rules->chance_shortfall);
}

/* False if the chain ends here. */
static bool run_one(Mind *mind, RowState *state, Unit *invoker, bool rolls)
{
    const Row *row = state->row;
    const SmartRecord *record = row->record;
    if (!mind_spend_work(mind)) {
        row_judge(mind, state, VERDICT_TOO_MUCH_WORK, 0);
        return false;
    }
    state->spent = true;
    if (rolls && !state->skips_roll && !wins_roll(mind, record->chance)) {
        row_judge(mind, state, VERDICT_LOST_ROLL, 0);
        return false;
    }
    row_judge(mind, state, VERDICT_FIRED, 0);
    state->skips_roll = false;
    state->past.has_fired = true;
    state->past.fired_at = state->past.verdict_at;
    if (invoker)
        mind->last_invoker = invoker->id;
    TRACE(mind->unit, TRACE_ROW, .other = invoker,
          {record->entryorguid, record->source_type, record->id}, row->action->entry.name,
          record->comment);
    ActionOutcome outcome = perform(mind, state, invoker);
    if (outcome == ACTION_CAST_FAILED) {
        row_move_to_front(mind, state);
        state->spent = false;
        state->skips_roll = true;
    }
    return outcome == ACTION_DONE;
}

void row_run(Mind *mind, RowState *state, Unit *invoker)
{
    for (bool rolls = true; run_one(mind, state, invoker, rolls);
         rolls = mind->rules->links_roll_chance) {
        state = linked_state(mind, state->row);
        if (!state || !is_free_to_run(mind, state))
            return;
    }
}

static void note_other_event(const Mind *mind, RowState *state, const EventCall *call)
{
    if (!row_was_never_tried(state))
        return;
    if (call->invoker && !call->a && !call->b &&
        state->row->event->signal != SIGNAL_OF(NOTICE_DATA))
        row_judge_seeing(mind, state, VERDICT_OTHER_UNIT, unit_is_gm(call->invoker),
                         call->invoker->entry);
    else
        row_judge_seeing(mind, state, VERDICT_OTHER_VALUES, call->b, call->a);
}

static void offer(Mind *mind, RowState *state, EventCall call)
{
    const Row *row = call.row = state->row;
    call.params = row->record->event_params;
    Unit *invoker = call.invoker;
    if (row->event->test && !row->event->test(&call)) {
        note_other_event(mind, state, &call);
        return;
    }
    if (!is_free_to_run(mind, state))
        return;
    if (!state->ready) {
        row_judge_seeing(mind, state, VERDICT_COOLING_DOWN, 0, mind_time_left(mind, state->timer));
        return;
    }
    if (!row_conditions_hold(mind, state, invoker))
        return;
    mind_stir(mind);
    row_arm_by(mind, state, row->event->repeat);
    row_run(mind, state, call.invoker);
}

void mind_raise(Mind *mind, Signal signal, Unit *invoker, uint32_t a, uint32_t b)
{
    if (!(mind->signals >> signal & 1))
        return;
    if (mind->depth >= mind->rules->deepest_raise) {
        report_runaway(mind, "events were raised inside one another", mind->rules->deepest_raise);
        return;
    }
    mind->depth++;
    for (uint32_t i = 0; i < mind->row_count; i++) {
        if (mind->rows[i].row->event->signal == signal)
            offer(mind, &mind->rows[i],
                  (EventCall){
                      .mind = mind, .self = mind_owner(mind), .invoker = invoker, .a = a, .b = b});
    }
    mind->depth--;
}

static void reset_row(Mind *mind, RowState *state)
{
    uint8_t verdict = state->past.verdict;
    if (state->has_counted && state->row->event->first.least &&
        (verdict == VERDICT_NONE || verdict == VERDICT_RESET_EARLY))
        row_judge_seeing(mind, state, VERDICT_RESET_EARLY, 0, mind_time_left(mind, state->timer));
    row_initialise(mind, state);
}

void mind_reset(Mind *mind)
{
    mind_stir(mind);
    if (mind->rules->reset_forgets && !mind->keeps_phase)
        mind_set_phase(mind, 0);
    if (mind->extras)
        mind->extras->stand_in = NOBODY;
    for (uint32_t i = 0; i < mind->row_count; i++) {
        RowState *state = &mind->rows[i];
        if (!(state->row->flags & ROW_KEEP_ON_RESET))
            reset_row(mind, state);
        mind->needs_sorting |= state->priority != 0;
        state->priority = 0;
    }
    mind_raise(mind, SIGNAL_RESET, NULL, 0, 0);
    mind->last_invoker = NOBODY;
    if (mind->rules->reset_forgets && mind->extras)
        mind->extras->counters.count = 0;
}
