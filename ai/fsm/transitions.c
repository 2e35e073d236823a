/* Choosing a transition and taking it, in SCXML's order. */
#include "ai/fsm/chart.h"
#include "ai/world/trace.h"

static const State *state_at(const FsmMind *mind, int32_t index)
{
    return &chart_of(mind)->states.items[index];
}

static const char *leaf_name(const FsmMind *mind, int32_t leaf)
{
    return leaf == NO_STATE ? "" : state_at(mind, leaf)->name;
}

/* The innermost state that entering `state` leads to. */
static int32_t leaf_below(const FsmMind *mind, int32_t state)
{
    for (bool deep = false; state_at(mind, state)->initial != NO_STATE;) {
        History history = state_at(mind, state)->history;
        int32_t remembered = mind->states[state].child;
        deep |= history == HISTORY_DEEP;
        state = remembered && (deep || history) ? remembered : state_at(mind, state)->initial;
    }
    return state;
}

static void exit_up_to(FsmMind *mind, int32_t domain)
{
    for (int32_t at = mind->leaf; at != domain; at = state_at(mind, at)->parent) {
        const State *state = state_at(mind, at);
        effect_halt(state->on_execute, &mind->states[at].routine.task, &mind->agent);
        effect_do(state->on_exit, &mind->agent);
    }
}

static void enter(FsmMind *mind, int32_t at)
{
    const State *state = state_at(mind, at);
    const Transition *transitions = chart_of(mind)->transitions.items + state->first_transition;
    mind->states[at].routine = (Routine){0};
    mind->states[at].entered_at = agent_now(&mind->agent);
    for (uint32_t i = 0; i < state->transition_count; i++)
        transition_memory(mind, &transitions[i])->spent = false;
    effect_do(state->on_enter, &mind->agent);
}

static void enter_down_to(FsmMind *mind, int32_t domain, int32_t leaf)
{
    int32_t at = leaf;
    for (; state_at(mind, at)->parent != domain; at = state_at(mind, at)->parent)
        mind->states[state_at(mind, at)->parent].child = at;
    if (domain != NO_STATE)
        mind->states[domain].child = at;
    mind->leaf = leaf;
    mind->trail[mind->trail_count++ % TRAIL_LENGTH] = (uint16_t)leaf;
    for (; at != leaf; at = mind->states[at].child)
        enter(mind, at);
    enter(mind, leaf);
}

static void trace_move(const FsmMind *mind, int32_t leaf)
{
    TRACE(mind->agent.self, TRACE_STATE,
          .label = leaf_name(mind, mind->running ? mind->leaf : NO_STATE),
          .text = leaf_name(mind, leaf));
}

void fsm_switch_machine(FsmMind *mind, int32_t machine)
{
    int32_t leaf = machine == NO_STATE ? NO_STATE : leaf_below(mind, machine);
    trace_move(mind, leaf);
    if (mind->running)
        exit_up_to(mind, NO_STATE);
    mind->running = machine != NO_STATE;
    mind->machine = machine;
    if (mind->running)
        enter_down_to(mind, NO_STATE, leaf);
}

/* The innermost state that holds both ends and is neither; a machine itself is never left. */
static int32_t domain_of(const FsmMind *mind, const Transition *transition)
{
    int32_t domain = state_at(mind, transition->to)->parent;
    while (domain != mind->machine && (domain == transition->from ||
                                       !state_contains(chart_of(mind), domain, transition->from)))
        domain = state_at(mind, domain)->parent;
    return domain;
}

static void take(FsmMind *mind, const Transition *transition)
{
    *transition_memory(mind, transition) = (TransitionMemory){agent_now(&mind->agent), true, true};
    if (transition->to == NO_STATE) {
        effect_do(transition->actions, &mind->agent);
        return;
    }
    int32_t domain = domain_of(mind, transition), leaf = leaf_below(mind, transition->to);
    trace_move(mind, leaf);
    exit_up_to(mind, domain);
    effect_do(transition->actions, &mind->agent);
    enter_down_to(mind, domain, leaf);
}

bool transition_is_moot(const FsmMind *mind, const Transition *transition)
{
    return transition->trigger == TRIGGER_NONE && transition->to != transition->from &&
           state_contains(chart_of(mind), transition->from, transition->to) &&
           state_is_active(mind, transition->to);
}

typedef struct {
    uint32_t trigger, id;
    int32_t state;
} Occasion;

static bool time_has_come(FsmMind *mind, const Transition *transition)
{
    Millis due = mind->states[transition->from].entered_at + transition->row->event_param;
    if (due > agent_now(&mind->agent)) {
        agent_think_at(&mind->agent, due);
        return false;
    }
    return !transition_memory(mind, transition)->spent;
}

static bool is_triggered(FsmMind *mind, const Transition *transition, Occasion occasion)
{
    if (transition->trigger == TRIGGER_AFTER)
        return occasion.trigger == TRIGGER_NONE && time_has_come(mind, transition);
    if (transition->trigger != occasion.trigger)
        return false;
    if (transition->trigger == TRIGGER_NONE)
        return !transition_is_moot(mind, transition);
    if (transition->trigger > TRIGGER_NONE)
        return transition->from == occasion.state;
    return !transition->row->event_param || transition->row->event_param == occasion.id;
}

/* The highest priority wins, then the innermost source, then the lowest id. */
static const Transition *choose(FsmMind *mind, Occasion occasion)
{
    const Transition *best = NULL;
    for (int32_t at = mind->leaf; at != NO_STATE; at = state_at(mind, at)->parent) {
        const State *state = state_at(mind, at);
        for (uint32_t i = 0; i < state->transition_count; i++) {
            const Transition *each =
                &chart_of(mind)->transitions.items[state->first_transition + i];
            if (best && each->row->priority <= best->row->priority)
                break;
            if (is_triggered(mind, each, occasion) && expression_holds(each->guard, &mind->agent))
                best = each;
        }
    }
    return best;
}

static bool take_if_allowed(FsmMind *mind, const Transition *transition)
{
    if (unit_spend_work(mind->agent.self)) {
        take(mind, transition);
        return true;
    }
    Text trail = {0};
    uint32_t count = mind->trail_count;
    for (uint32_t i = count > TRAIL_LENGTH ? count - TRAIL_LENGTH : 0; i < count; i++)
        text_printf(&trail, "%s -> ", leaf_name(mind, mind->trail[i % TRAIL_LENGTH]));
    text_printf(&trail, "transition %u", transition->row->id);
    agent_overrun(&mind->agent, trail.bytes);
    text_free(&trail);
    agent_think_at(&mind->agent, 0);
    return false;
}

bool fsm_settle(FsmMind *mind)
{
    while (mind->agent.self->alive) {
        const Transition *transition = choose(mind, (Occasion){.trigger = TRIGGER_NONE});
        if (!transition)
            break;
        if (!take_if_allowed(mind, transition))
            return false;
    }
    return true;
}

bool fsm_react(FsmMind *mind, uint32_t trigger, uint32_t id, int32_t state)
{
    const Transition *transition = choose(mind, (Occasion){trigger, id, state});
    return !transition || (take_if_allowed(mind, transition) && fsm_settle(mind));
}
