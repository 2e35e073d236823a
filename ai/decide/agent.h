/* One creature's running table-driven brain: all of it but the way in which it chooses.

   An agent thinks only when something has happened to it, its own state has changed, or a time
   that it asked for has come. Expressions and verbs ask by themselves, so a Decider's `think`
   needs no care for sleep or for --poll-all beyond calling agent_think_at() for its own timers.

   It picks victims, swings and evades like any creature, but moves only as its verbs say. */
#pragma once

#include "ai/decide/definition.h"
#include "ai/decide/outline.h"
#include "ai/world/unit.h"
#include "ai/world/why.h"

typedef enum {
    EVENT_AGGRO,
    EVENT_DAMAGED,
    EVENT_DATA,
    EVENT_ARRIVED,
    EVENT_SIGHT,
    EVENT_SPELL_HIT,
    EVENT_KILL,
    EVENT_EVADE,
    EVENT_HOME,
    EVENT_DEATH,
    EVENT_GOSSIP,
    EVENT_EMOTE,
    EVENT_QUEST_ACCEPTED,
    EVENT_QUEST_REWARDED,
    EVENT_KINDS
} EventKind;

/* By EventKind, then NULL. */
extern const char *const event_names[];

typedef struct Event {
    EventKind kind;
    UnitId other;
    uint32_t id;    /* The data field, spell, emote or quest; the entry seen or killed. */
    uint32_t value; /* The data value. */
} Event;

/* A mind is a zeroed struct that starts with an Agent. */
typedef struct Agent {
    Unit *self;
    const Definition *definition; /* A reload may swap it for an equal one: keep indexes into it. */
    Millis thinks_at;
    UnitId invoker;      /* Of the latest event that had one. */
    UnitId target;       /* What `target` names in a text. May be written. */
    uint32_t seen_state; /* A digest of its own state when it last thought. */
    uint32_t own_values; /* A digest of its spawn's rows in brain_variable. */
    uint16_t events;     /* Bit 1 << EventKind of those since it last began to think. */
    uint16_t considered; /* The same, of those that the present thought is about. */
    uint16_t values_at;  /* The blackboard's offset from the agent, in doubles. */
    bool thinking;
    bool stopped; /* By death. */
} Agent;

/* One way of choosing. Hooks that say so may be NULL. */
struct Decider {
    const BrainType *brain;
    const char *binding_table;                         /* Gives creatures their definitions. */
    size_t (*mind_size)(const Definition *definition); /* Under 500 kB. */
    void (*think)(Agent *agent);
    /* May be NULL. Comes at once, perhaps in the middle of `think`, so it should only take note. */
    void (*hear)(Agent *agent, const Event *event);
    /* The creature has died: halts whatever runs. Never called in the middle of `think`. */
    void (*stop)(Agent *agent);
    void (*release)(Agent *agent); /* May be NULL. Frees what the mind has allocated. */

    void (*describe)(const Agent *agent, Text *out); /* Lines for `.npc info`. */
    /* For `.why`: lines about the whole, and an answer for each part. Either may be NULL. */
    void (*why)(const Agent *agent, Text *out);
    void (*answer)(const Agent *agent, Why *why);
    void (*explain)(const Content *content, const Definition *definition, Text *out);
    /* `agent` may be NULL; then nothing is active. */
    void (*outline)(const Definition *definition, const Agent *agent, Outline *out);
};

/* const BrainType tree_brain = AGENT_BRAIN("BehaviorTreeAI", &tree_decider); */
#define AGENT_BRAIN(ai_name, decider)                                                           \
    {                                                                                           \
        .name = (ai_name), .data = (decider), .create = agent_create, .start = agent_start,     \
        .destroy = agent_destroy, .update = agent_update, .notice = agent_notice,               \
        .see = agent_see, .evade = agent_evade, .attack = agent_attack, .rebind = agent_rebind, \
        .describe = agent_describe, .why = agent_why                                            \
    }

void agent_create(Unit *self);
void agent_start(Unit *self);
void agent_destroy(Unit *self);
Millis agent_update(Unit *self);
void agent_notice(Unit *self, const Notice *notice);
void agent_see(Unit *self, Unit *other);
void agent_evade(Unit *self);
void agent_attack(Unit *self, Unit *victim);
bool agent_rebind(Unit *self);
void agent_describe(const Unit *self, Text *out);
void agent_why(const Unit *self, Why *why);

/* NULL for any other kind of brain. */
const Decider *decider_of(const BrainType *brain);
/* NULL unless the unit has a table-driven brain and a definition for it. */
Agent *agent_of(const Unit *unit);

/* By the index of each of the definition's variables. */
static inline double *agent_values(const Agent *agent)
{
    return (double *)agent + agent->values_at;
}

/* Asks for a thought no later than `time`; the present means the next tick. A thought forgets
   what was asked before it. */
static inline void agent_think_at(Agent *agent, Millis time)
{
    agent->thinks_at = sooner(agent->thinks_at, time);
}

/* Bytes of one mind, blackboard included. */
size_t agent_size(const Definition *definition);
/* One thought, whether or not it is due. */
void agent_think(Agent *agent);

Millis agent_now(const Agent *agent);
/* The next of this creature's beats of that period. Creatures' beats are staggered. */
Millis agent_next_beat(const Agent *agent, uint32_t period_ms);
/* Makes the event's unit the invoker and stores its data, as happens when it is first heard. */
void agent_recall(Agent *agent, const Event *event);

/* Reports, once, that the tick's allowance of work is spent. `trail` is what it was doing. */
void agent_overrun(const Agent *agent, const char *trail);
