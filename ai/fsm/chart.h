/* A creature's machines, compiled, and its place in them.

   A machine is a state with no parent, so its own actions and the transitions from any state need
   no cases of their own. Nothing here recurses: states may nest as deep as there are states. */
#pragma once

#include "ai/decide/language.h"
#include "ai/fsm/fsm.h"

enum { MOST_STATES = 4000, MOST_TRANSITIONS = 10000, NO_STATE = -1 };

typedef enum { HISTORY_NONE, HISTORY_SHALLOW, HISTORY_DEEP } History;

typedef struct State {
    const char *name;
    int32_t parent, initial;
    int32_t end; /* Past its last descendant; each state comes before its own. */
    uint32_t depth;
    History history;
    const Effect *on_enter, *on_execute, *on_exit;
    uint32_t pause_ms;
    uint32_t first_transition, transition_count;
} State;

/* An EventKind, or one of these. */
enum { TRIGGER_NONE = EVENT_KINDS, TRIGGER_AFTER, TRIGGER_DONE, TRIGGER_FAILED, TRIGGER_COUNT };

const char *trigger_name(uint32_t trigger);

typedef struct Transition {
    const FsmTransitionRow *row;
    int32_t from, to; /* `to` may be NO_STATE. */
    uint32_t trigger;
    const Expression *guard;
    const Effect *actions;
} Transition;

typedef struct Band {
    uint32_t distance, update_ms;
    int32_t machine;
} Band;

typedef struct Chart {
    Definition definition;
    SLICE(State) states;           /* The creature's own machine is the first. */
    SLICE(Transition) transitions; /* By source, then falling priority, then id. */
    SLICE(Band) bands;             /* By distance. The first is for near players. */
    uint32_t heard;                /* Bit 1 << trigger of each transition. */
} Chart;

static inline bool state_contains(const Chart *chart, int32_t outer, int32_t inner)
{
    return outer <= inner && inner < chart->states.items[outer].end;
}

typedef struct StateMemory {
    Routine routine;
    Millis entered_at;
    int32_t child; /* The active one, or the one that last was; 0 if none ever was. */
} StateMemory;

typedef struct TransitionMemory {
    Millis fired_at;
    bool has_fired;
    bool spent; /* An `after` that has fired since its state was entered. */
} TransitionMemory;

enum { TRAIL_LENGTH = 8 };

typedef struct FsmMind {
    Agent agent;
    bool running;
    int32_t machine, leaf;
    uint32_t band;
    Millis band_due, step_due;
    ARRAY(Event) inbox;
    uint16_t trail[TRAIL_LENGTH]; /* The latest states, as a ring. */
    uint32_t trail_count;
    StateMemory states[]; /* Then a TransitionMemory for each transition. */
} FsmMind;

static inline const Chart *chart_of(const FsmMind *mind)
{
    return (const Chart *)mind->agent.definition;
}

static inline TransitionMemory *transition_memory(const FsmMind *mind, const Transition *transition)
{
    const Chart *chart = chart_of(mind);
    FsmMind *own = mind->agent.self->mind;
    return (TransitionMemory *)(own->states + chart->states.count) +
           (transition - chart->transitions.items);
}

static inline bool state_is_active(const FsmMind *mind, int32_t state)
{
    return mind->running && state_contains(chart_of(mind), state, mind->leaf);
}

/* transitions.c */
/* Leaves the present machine, if any, and enters that one, unless it is NO_STATE. */
void fsm_switch_machine(FsmMind *mind, int32_t machine);
/* Takes transitions that need no event until none is left. These give false once the creature is
   out of work for this tick. */
bool fsm_settle(FsmMind *mind);
/* `state` is the one whose actions ended, for TRIGGER_DONE and TRIGGER_FAILED. */
bool fsm_react(FsmMind *mind, uint32_t trigger, uint32_t id, int32_t state);
/* True for a transition that would lead to where the creature already is, on every thought. */
bool transition_is_moot(const FsmMind *mind, const Transition *transition);

/* lint.c */
void fsm_lint(Scope *scope, const Chart *chart);
Source fsm_state_source(Scope *scope, const char *machine, const char *name);
Source fsm_transition_source(Scope *scope, const FsmTransitionRow *row);

extern const Decider fsm_decider;

/* report.c */
void fsm_describe(const Agent *agent, Text *out);
void fsm_answer(const Agent *agent, Why *why);
void fsm_explain(const Content *content, const Definition *definition, Text *out);
void fsm_outline(const Definition *definition, const Agent *agent, Outline *out);
