/* What a GoapAI creature knows, wants and can do: its rows, and what they compile to. */
#pragma once

#include "ai/decide/language.h"
#include "ai/goap/problem.h"

extern const BrainType goap_brain;
extern const Decider goap_decider;

enum { GOAP_MOST_FACTS = 1024, GOAP_MOST_ACTIONS = 256, GOAP_MOST_GOALS = 64 };

/* A bit for each of a role's goals. */
typedef uint64_t GoalSet;
#define GOAL_BIT(index) (UINT64_C(1) << (index))

/* Every row ends with a hash of its values. */
typedef struct GoapCreatureRow {
    int32_t entryorguid;
    const char *role;
    uint8_t max_goals;
    uint32_t budget;
    uint32_t retry_ms;
    uint64_t hash;
} GoapCreatureRow;

typedef struct GoapFactRow {
    const char *role, *name;
    const char *true_if;
    uint32_t forget_ms;
    uint64_t hash;
} GoapFactRow;

typedef struct GoapGoalRow {
    const char *role, *name;
    const char *wants, *wanted_if;
    int32_t priority;
    bool for_group;
    uint64_t hash;
} GoapGoalRow;

typedef struct GoapActionRow {
    const char *role, *name;
    const char *needs, *gives, *usable_if, *target, *effect, *merge_group;
    float cost;
    float within; /* NaN for anywhere. */
    uint32_t duration_ms;
    bool plus_distance;
    bool runs;
    uint64_t hash;
} GoapActionRow;

typedef struct GoapExclusionRow {
    const char *role, *goal, *other_goal;
    uint64_t hash;
} GoapExclusionRow;

/* The rows of one role, whose strings are in the snapshot's arena. */
typedef struct GoapRows {
    SLICE(GoapFactRow) facts;
    SLICE(GoapGoalRow) goals; /* Highest priority first. */
    SLICE(GoapActionRow) actions;
    SLICE(GoapExclusionRow) exclusions;
    uint64_t hash; /* Of all their values. */
} GoapRows;

typedef struct GoapFact {
    GoapFactRow row;
    const Expression *true_if; /* NULL for a remembered fact. */
} GoapFact;

typedef struct GoapGoal {
    GoapGoalRow row;
    GoapLiterals wants;
    const Expression *wanted_if;
    GoalSet excludes; /* Declared so, or wanting the opposite. */
} GoapGoal;

typedef struct GoapAction {
    GoapActionRow row;
    const Expression *usable_if;
    const Target *target;
    const Effect *effect;
} GoapAction;

typedef struct GoapRole {
    Definition definition;
    uint32_t max_goals;
    uint32_t budget;
    uint32_t retry_ms;
    SLICE(GoapFact) facts;
    SLICE(GoapGoal) goals; /* Highest priority first. */
    SLICE(GoapAction) actions;
    const GoapOperator *operators; /* One for each action, without a place. */
} GoapRole;

/* Adds the creature's definition to the snapshot, or reports why not. */
void goap_compile(Content *content, const GoapCreatureRow *creature, const GoapRows *rows);

/* Reads a list such as "has_key, not door_locked". A mistake fails the scope. */
GoapLiterals goap_literals_compile(Scope *scope, Source source, const char *text,
                                   const GoapRole *role);
/* Warns of goals that no action reaches and of actions that can never be taken. */
void goap_lint(Scope *scope, const GoapRole *role);

Source goap_source(Scope *scope, const char *table, const char *role, const char *name);
