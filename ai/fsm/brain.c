/* One thought of a state machine: its level of detail, its events, then its states' actions. */
#include "ai/base/hash.h"
#include "ai/fsm/chart.h"
#include "ai/world/map.h"
#include "ai/world/trace.h"

enum { LOOK_FOR_PLAYERS_MS = 1000, LONGEST_INBOX = 256 };

const char *trigger_name(uint32_t trigger)
{
    static const char *const own[] = {"", "after", "done", "failed"};
    return trigger < TRIGGER_NONE ? event_names[trigger] : own[trigger - TRIGGER_NONE];
}

static size_t mind_size(const Definition *definition)
{
    const Chart *chart = (const Chart *)definition;
    return sizeof(FsmMind) + chart->states.count * sizeof(StateMemory) +
           chart->transitions.count * sizeof(TransitionMemory);
}

/* A game master counts: level of detail is for whoever watches. */
static uint32_t band_now(const FsmMind *mind)
{
    const Chart *chart = chart_of(mind);
    const Unit *self = mind->agent.self;
    uint32_t band = chart->bands.count - 1;
    UnitList players = {0};
    map_search(
        self,
        (Search){FIND_PLAYERS, .radius = (float)chart->bands.items[band].distance, .centres = true},
        &players);
    ARRAY_EACH (player, players) {
        float distance = distance_3d(unit_position(self), unit_position(*player));
        while (band > 0 && distance <= (float)chart->bands.items[band].distance)
            band--;
    }
    unit_list_free(&players);
    return band;
}

static const Band *choose_band(FsmMind *mind)
{
    const Chart *chart = chart_of(mind);
    if (chart->bands.count == 1)
        mind->band_due = NEVER;
    if (mind->band_due <= agent_now(&mind->agent)) {
        uint32_t band = band_now(mind), interval = chart->bands.items[band].update_ms;
        mind->step_due = band == mind->band ? mind->step_due : 0;
        mind->band = band;
        mind->band_due = agent_next_beat(
            &mind->agent, interval > LOOK_FOR_PLAYERS_MS ? interval : LOOK_FOR_PLAYERS_MS);
    }
    return &chart->bands.items[mind->band];
}

static void hear(Agent *agent, const Event *event)
{
    FsmMind *mind = (FsmMind *)agent;
    if (!(chart_of(mind)->heard >> event->kind & 1))
        return;
    if (mind->inbox.count < LONGEST_INBOX || event->kind == EVENT_DEATH)
        ARRAY_PUSH(mind->inbox, *event);
    else
        trace_warn_once(agent->self, hash_add_string(agent->definition->hash, "inbox"),
                        "machine '%s' has %d events waiting; further ones are dropped",
                        agent->definition->name, LONGEST_INBOX);
}

/* Events that its own actions raise wait for the next tick. */
static bool read_inbox(FsmMind *mind)
{
    bool has_work = true;
    for (uint32_t left = mind->inbox.count; left > 0 && has_work; left--) {
        Event event = mind->inbox.items[0];
        ARRAY_REMOVE(mind->inbox, 0);
        agent_recall(&mind->agent, &event);
        has_work = fsm_react(mind, event.kind, event.id, NO_STATE);
    }
    return has_work;
}

/* From the machine inwards. A transition cuts it short, and the rest waits for the next tick. */
static void execute(FsmMind *mind)
{
    uint32_t moves = mind->trail_count;
    for (int32_t at = mind->machine; mind->agent.self->alive; at = mind->states[at].child) {
        const State *state = &chart_of(mind)->states.items[at];
        Status status = routine_run(state->on_execute, &mind->states[at].routine, state->pause_ms,
                                    &mind->agent);
        if (status == STATUS_SUCCESS || status == STATUS_FAILURE)
            fsm_react(mind, status == STATUS_SUCCESS ? TRIGGER_DONE : TRIGGER_FAILED, 0, at);
        if (moves != mind->trail_count)
            agent_think_at(&mind->agent, 0);
        if (moves != mind->trail_count || at == mind->leaf)
            return;
    }
}

static void step(FsmMind *mind, const Band *band)
{
    if (!mind->running || mind->machine != band->machine)
        fsm_switch_machine(mind, band->machine);
    if (fsm_settle(mind) && read_inbox(mind))
        execute(mind);
    mind->step_due = band->update_ms ? agent_next_beat(&mind->agent, band->update_ms) : 0;
}

/* At a low level of detail, only an event is handled between two beats. */
static void think(Agent *agent)
{
    FsmMind *mind = (FsmMind *)agent;
    const Band *band = choose_band(mind);
    if (mind->step_due <= agent_now(agent) || mind->inbox.count)
        step(mind, band);
    else
        agent->thinks_at = 0;
    if (agent->thinks_at < mind->step_due)
        agent->thinks_at = mind->step_due;
    agent_think_at(agent, mind->band_due);
}

static void stop(Agent *agent)
{
    FsmMind *mind = (FsmMind *)agent;
    if (!mind->running)
        return;
    read_inbox(mind);
    fsm_switch_machine(mind, NO_STATE);
}

static void release(Agent *agent)
{
    ARRAY_FREE(((FsmMind *)agent)->inbox);
}

const Decider fsm_decider = {
    .brain = &fsm_brain,
    .binding_table = "fsm_creature",
    .mind_size = mind_size,
    .think = think,
    .hear = hear,
    .stop = stop,
    .release = release,
    .describe = fsm_describe,
    .answer = fsm_answer,
    .explain = fsm_explain,
    .outline = fsm_outline,
};

const BrainType fsm_brain = AGENT_BRAIN("StateMachineAI", &fsm_decider);
