/* One running GoapAI: what its parts share. */
#pragma once

#include "ai/goap/role.h"
#include "ai/goap/search.h"

/* How often it looks at what sends no notice: a unit that it is heading for, or its leader. */
enum { GOAP_WATCH_MS = 500 };

typedef enum {
    PHASE_STARTING, /* The step has not been checked yet. */
    PHASE_MOVING,
    PHASE_WORKING, /* For the action's duration. */
    PHASE_EFFECT,
} Phase;

typedef enum { HINDRANCE_NONE, HINDRANCE_NO_TARGET, HINDRANCE_UNUSABLE } Hindrance;

typedef struct GoalMemory {
    Millis retry_at;
    Millis adopted_at;  /* Its last plan; NEVER before the first. */
    uint64_t situation; /* In which its last search failed. */
    uint8_t failures;   /* Since a plan for it last finished. */
    uint8_t result;     /* GoapResult of its last search. */
} GoalMemory;

typedef struct GoapMind {
    Agent agent;
    GoalSet wanted;                    /* By its own condition, or by its leader's order. */
    GoalSet open;                      /* Wanted, and not met. */
    GoalSet weighed;                   /* Open ever since it last planned. */
    GoalSet orders;                    /* The group's goals that it wants as a leader. */
    struct Deliberation *deliberation; /* NULL unless it is planning. */

    GoalSet pursued; /* Empty while it has no plan. */
    GoapPlan plan;
    uint32_t step;
    Phase phase;
    Position aim; /* Where the step's target is, or was when it last set off. */
    bool target_was_alive;
    Millis works_until;
    Task task;

    /* These lie behind the struct, and are NULL until its first thought. */
    GoalMemory *goals;
    Millis *true_until; /* For each remembered fact. */
    Millis *done_at;    /* For each action; NEVER before the first time. */
    bool *facts;
    uint8_t *hindrances; /* For each action, when it last planned. */
    bool *fell_short;    /* For each action: when it last ended, not all that it gives was so. */
} GoapMind;

static inline const GoapRole *role_of(const GoapMind *mind)
{
    return (const GoapRole *)mind->agent.definition;
}

static inline const GoapAction *present_action(const GoapMind *mind)
{
    return &role_of(mind)->actions.items[mind->plan.steps.items[mind->step]];
}

/* sense.c */
/* Brings `facts`, `wanted`, `open` and `orders` up to date. */
void goap_sense(GoapMind *mind);
void goap_remember(GoapMind *mind, GoapLiterals effects);
/* The guid of its formation's leader; 0 if it has none, or leads. */
uint32_t goap_leader_guid(const Unit *self);

/* deliberate.c */
/* Plans for this tick's allowance, if there is a better goal than those it pursues, or one to merge
   with them. Gives the goals of a new plan, which is then in `plan`; otherwise none. */
GoalSet goap_deliberate(GoapMind *mind, GoapPlan *plan);
void goap_stop_deliberating(GoapMind *mind);
/* Counts a failure, and rests the goal: twice as long each time, after `free_tries` with no rest.
 */
void goap_back_off(GoapMind *mind, uint32_t goal, uint32_t free_tries);

/* perform.c */
/* Also makes it what `target` names. An action that takes no target always has one. */
Found goap_pick_target(GoapMind *mind, const GoapAction *action);
/* Takes over the plan. */
void goap_adopt(GoapMind *mind, GoalSet goals, GoapPlan plan);
/* Carries the plan on, if it has one, as far as it can go now. */
void goap_perform(GoapMind *mind);
/* Does nothing without a plan. */
void goap_abort(GoapMind *mind, const char *reason);
/* `plan` and `reason` may be NULL. */
void goap_trace(const GoapMind *mind, const char *status, GoalSet goals, const GoapPlan *plan,
                const char *reason);

/* tell.c and explain.c: the Decider's hooks. */
void goap_describe(const Agent *agent, Text *out);
void goap_why(const Agent *agent, Text *out);
void goap_answer(const Agent *agent, Why *why);
void goap_explain(const Content *content, const Definition *definition, Text *out);
void goap_outline(const Definition *definition, const Agent *agent, Outline *out);
/* "has_key and not door_locked". */
void goap_add_literals(Text *out, const GoapRole *role, GoapLiterals literals);
