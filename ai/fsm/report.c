/* A state machine, for people. */
#include "ai/fsm/chart.h"

enum { DEEPEST_INDENT = 20 };

static double seconds(Millis time)
{
    return (double)time / 1000;
}

static void add_band(Text *out, const Chart *chart, const Band *band)
{
    text_printf(out, "with no player within %u yards, it runs machine %s", band->distance,
                chart->states.items[band->machine].name);
    if (band->update_ms)
        text_printf(out, " and thinks every %.10g s", seconds(band->update_ms));
}

void fsm_describe(const Agent *agent, Text *out)
{
    const FsmMind *mind = (const FsmMind *)agent;
    const Chart *chart = chart_of(mind);
    for (int32_t at = 0; at < (int32_t)chart->states.count; at++) {
        const State *state = &chart->states.items[at];
        if (!state_is_active(mind, at))
            continue;
        text_printf(out, "%s: %s, for %.10g s", state->depth ? "State" : "Machine", state->name,
                    seconds(agent_now(agent) - mind->states[at].entered_at));
        if (state->on_execute) {
            text_add(out, "; it ");
            routine_describe(out, state->on_execute, &mind->states[at].routine, agent);
        }
        text_add_char(out, '\n');
    }
    if (!mind->running)
        text_printf(out, "Machine: %s, not yet started\n", chart->definition.name);
    if (mind->band) {
        text_add(out, "Detail: ");
        add_band(out, chart, &chart->bands.items[mind->band]);
        text_add_char(out, '\n');
    }
}

/* "on data 3, if gold > 0" */
static void add_occasion(Text *out, const Transition *transition)
{
    uint32_t param = transition->row->event_param;
    if (transition->trigger == TRIGGER_AFTER)
        text_printf(out, "after %.10g s", seconds(param));
    else if (transition->trigger != TRIGGER_NONE)
        text_printf(out, "%s %s", transition->trigger > TRIGGER_NONE ? "when" : "on",
                    trigger_name(transition->trigger));
    if (param && transition->trigger != TRIGGER_AFTER)
        text_printf(out, " %u", param);
    if (transition->guard)
        text_printf(out, "%sif %s", transition->trigger == TRIGGER_NONE ? "" : ", ",
                    expression_text(transition->guard));
    else if (transition->trigger == TRIGGER_NONE)
        text_add(out, "at once");
}

static WhyReason account_for_event(const FsmMind *mind, const Transition *transition, Text *out)
{
    Millis left = mind->states[transition->from].entered_at + transition->row->event_param -
                  agent_now(&mind->agent);
    if (transition->trigger == TRIGGER_AFTER && left > 0) {
        text_printf(out, "due in %.10g s", seconds(left));
        return WHY_NOT_DUE;
    }
    if (transition->trigger == TRIGGER_AFTER && transition_memory(mind, transition)->spent) {
        text_add(out, "it fires once in each stay");
        return WHY_SPENT;
    }
    bool needs_event = transition->trigger != TRIGGER_NONE && transition->trigger != TRIGGER_AFTER;
    if (needs_event)
        text_printf(out, "it waits for %s%s", trigger_name(transition->trigger),
                    transition->guard ? "; at present " : "");
    bool holds = !transition->guard || expression_why(out, transition->guard, &mind->agent);
    if (needs_event || !holds)
        return needs_event ? WHY_NO_EVENT : WHY_CONDITION;
    text_printf(out, "%sit is tested at the next thought", transition->guard ? "; " : "");
    return WHY_NOT_DUE;
}

static WhyReason account_for(const FsmMind *mind, const Transition *transition, Text *out)
{
    const State *states = chart_of(mind)->states.items;
    if (!state_is_active(mind, transition->from))
        text_printf(out, "it is not in %s", states[transition->from].name);
    else if (transition_is_moot(mind, transition))
        text_printf(out, "it is already in %s", states[transition->to].name);
    else
        return account_for_event(mind, transition, out);
    return WHY_WRONG_STATE;
}

static int compare_answers(const void *left, const void *right)
{
    const WhyAnswer *a = left, *b = right;
    return a->id != b->id ? (a->id < b->id ? -1 : 1) : strcmp(a->name, b->name);
}

void fsm_answer(const Agent *agent, Why *why)
{
    const FsmMind *mind = (const FsmMind *)agent;
    ARRAY_EACH (transition, chart_of(mind)->transitions) {
        const FsmTransitionRow *row = transition->row;
        const TransitionMemory *memory = transition_memory(mind, transition);
        Text name = {0}, summary = {0}, meaning = {0}, text = {0};
        if (strcmp(row->machine, agent->definition->name) != 0)
            text_printf(&name, "%s ", row->machine);
        text_printf(&name, "transition %u", row->id);
        text_printf(&summary, "%s -> %s", *row->from ? row->from : "any",
                    *row->to ? row->to : "stay");
        add_occasion(&meaning, transition);
        WhyReason reason = account_for(mind, transition, &text);
        why_answer(why, (WhyAnswer){.id = row->id,
                                    .name = name.bytes,
                                    .summary = summary.bytes,
                                    .meaning = meaning.bytes,
                                    .reason = reason,
                                    .fired_at = memory->has_fired ? memory->fired_at : NEVER,
                                    .text = text.bytes});
        text_free(&name);
        text_free(&summary);
        text_free(&meaning);
        text_free(&text);
    }
    ARRAY_SORT(why->answers, compare_answers);
}

static int indent_of(const State *state)
{
    return 2 * (int)(state->depth < DEEPEST_INDENT ? state->depth : DEEPEST_INDENT);
}

static void explain_effect(Text *out, const Content *content, const State *state, const char *when,
                           const Effect *effect)
{
    if (!effect)
        return;
    text_printf(out, "%*s  %s: ", indent_of(state), "", when);
    effect_explain(out, content, effect);
    if (effect == state->on_execute && state->pause_ms)
        text_printf(out, "; pause %.10g s", seconds(state->pause_ms));
    text_add(out, ".\n");
}

static void explain_transition(Text *out, const Content *content, const State *state,
                               const Transition *transition)
{
    const FsmTransitionRow *row = transition->row;
    text_printf(out, "%*s  Transition %u, ", indent_of(state), "", row->id);
    if (row->priority)
        text_printf(out, "priority %d, ", row->priority);
    text_add(out, state->depth ? "" : "from any state, ");
    add_occasion(out, transition);
    text_add(out, ": ");
    if (transition->actions || !*row->to)
        effect_explain(out, content, transition->actions);
    if (*row->to)
        text_printf(out, "%sgo to %s", transition->actions ? "; " : "", row->to);
    text_add(out, ".\n");
}

void fsm_explain(const Content *content, const Definition *definition, Text *out)
{
    static const char *const histories[] = {"", ", or later in the child that it left",
                                            ", or later just where it left off"};
    const Chart *chart = (const Chart *)definition;
    ARRAY_EACH (state, chart->states) {
        text_printf(out, "%*s%s %s", indent_of(state), "", state->depth ? "State" : "Machine",
                    state->name);
        if (state->initial != NO_STATE)
            text_printf(out, " starts in %s%s", chart->states.items[state->initial].name,
                        histories[state->history]);
        text_add(out, ".\n");
        explain_effect(out, content, state, "On entering", state->on_enter);
        explain_effect(out, content, state, state->depth ? "Over and over" : "In every state",
                       state->on_execute);
        explain_effect(out, content, state, "On leaving", state->on_exit);
        for (uint32_t i = 0; i < state->transition_count; i++)
            explain_transition(out, content, state,
                               &chart->transitions.items[state->first_transition + i]);
    }
    for (uint32_t i = 1; i < chart->bands.count; i++) {
        text_add(out, "Level of detail: ");
        add_band(out, chart, &chart->bands.items[i]);
        text_add(out, ".\n");
    }
}

static void outline_state(Outline *out, const Chart *chart, const State *state, bool active)
{
    static const char *const histories[] = {"", "shallow", "deep"};
    Text detail = {0};
    if (state->initial != NO_STATE)
        outline_add_detail(&detail, "initial", chart->states.items[state->initial].name);
    outline_add_detail(&detail, "history", histories[state->history]);
    outline_add_detail(&detail, "enter", effect_text(state->on_enter));
    outline_add_detail(&detail, "execute", effect_text(state->on_execute));
    outline_add_detail(&detail, "exit", effect_text(state->on_exit));
    outline_add(out, (OutlineNode){state->name, state->depth ? "state" : "machine", detail.bytes,
                                   state->parent, active});
    text_free(&detail);
}

void fsm_outline(const Definition *definition, const Agent *agent, Outline *out)
{
    const Chart *chart = (const Chart *)definition;
    Text label = {0};
    out->nests = true;
    for (int32_t at = 0; at < (int32_t)chart->states.count; at++)
        outline_state(out, chart, &chart->states.items[at],
                      agent && state_is_active((const FsmMind *)agent, at));
    ARRAY_EACH (transition, chart->transitions) {
        text_truncate(&label, 0);
        add_occasion(&label, transition);
        if (transition->actions)
            text_printf(&label, " / %s", effect_text(transition->actions));
        outline_link(out, (uint32_t)transition->from,
                     (uint32_t)(transition->to == NO_STATE ? transition->from : transition->to),
                     label.bytes);
    }
    ARRAY_EACH (band, chart->bands) {
        text_truncate(&label, 0);
        text_printf(&label, "no player within %u yards", band->distance);
        if (band->machine)
            outline_link(out, 0, (uint32_t)band->machine, label.bytes);
    }
    text_free(&label);
}
