/* What is suspect in a machine that can run. */
#include "ai/base/alloc.h"
#include "ai/fsm/chart.h"

Source fsm_state_source(Scope *scope, const char *machine, const char *name)
{
    return name ? scope_source(scope, "fsm_state", "machine '%s', name '%s'", machine, name)
                : scope_source(scope, "fsm_machine", "name '%s'", machine);
}

Source fsm_transition_source(Scope *scope, const FsmTransitionRow *row)
{
    return scope_source(scope, "fsm_transition", "machine '%s', id %u", row->machine, row->id);
}

typedef struct {
    const Chart *chart;
    bool *reached;
    ARRAY(int32_t) pending;
} Reach;

/* Entering a state enters its initial descendants and its ancestors, but not theirs. */
static void reach(Reach *search, int32_t state)
{
    const State *states = search->chart->states.items;
    while (states[state].initial != NO_STATE)
        state = states[state].initial;
    for (; state != NO_STATE && !search->reached[state]; state = states[state].parent) {
        search->reached[state] = true;
        ARRAY_PUSH(search->pending, state);
    }
}

static void report_unreachable(Scope *scope, const Chart *chart)
{
    Reach search = {chart, .reached = alloc_zeroed(chart->states.count, sizeof(bool))};
    ARRAY_EACH (band, chart->bands)
        reach(&search, band->machine);
    for (uint32_t next = 0; next < search.pending.count; next++) {
        const State *state = &chart->states.items[search.pending.items[next]];
        for (uint32_t i = 0; i < state->transition_count; i++) {
            int32_t to = chart->transitions.items[state->first_transition + i].to;
            if (to != NO_STATE)
                reach(&search, to);
        }
    }
    const char *machine = "";
    for (uint32_t at = 0; at < chart->states.count; at++) {
        const State *state = &chart->states.items[at];
        if (state->parent == NO_STATE)
            machine = state->name;
        else if (!search.reached[at] && search.reached[state->parent])
            scope_warn(scope, fsm_state_source(scope, machine, state->name), "state-unreachable",
                       "no transition from a reachable state leads to it, nor does it start there");
    }
    free(search.reached);
    ARRAY_FREE(search.pending);
}

static bool takes_parameter(uint32_t trigger)
{
    const uint32_t takers = 1U << EVENT_DATA | 1U << EVENT_SIGHT | 1U << EVENT_SPELL_HIT |
                            1U << EVENT_KILL | 1U << EVENT_EMOTE | 1U << EVENT_QUEST_ACCEPTED |
                            1U << EVENT_QUEST_REWARDED | 1U << TRIGGER_AFTER;
    return (takers >> trigger & 1) != 0;
}

void fsm_lint(Scope *scope, const Chart *chart)
{
    report_unreachable(scope, chart);
    ARRAY_EACH (transition, chart->transitions) {
        const FsmTransitionRow *row = transition->row;
        const State *from = &chart->states.items[transition->from];
        if (transition->trigger >= TRIGGER_DONE && !from->on_execute)
            scope_warn(scope, fsm_transition_source(scope, row), "transition-dead",
                       "event is '%s', but '%s' has no on_execute that could end", row->event,
                       from->name);
        if (row->event_param && !takes_parameter(transition->trigger))
            scope_reject(scope, fsm_transition_source(scope, row), "bad-value",
                         "event_param is %u, but event '%s' takes none", row->event_param,
                         row->event);
    }
}
