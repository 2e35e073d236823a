/* A compiled tree, and a creature's place in it.

   Nodes lie in one array, each before its descendants, with subtrees copied in. A creature has a
   byte for each node, a Task for each action that can run at once, and a number for each node that
   counts or times. */
#pragma once

#include "ai/decide/language.h"
#include "ai/tree/tree.h"

enum { MOST_NODES = 2000, DEEPEST_NODE = 100 };

typedef struct Node Node;
typedef struct Pass Pass;
typedef Status NodeTick(const Node *node, Pass *pass);

typedef enum { NO_CHILDREN, ONE_CHILD, SOME_CHILDREN } Children;
typedef enum { TAKES_NOTHING, TAKES_VALUE, MAY_TAKE_VALUE, TAKES_ACTIONS, TAKES_TREE } Takes;

typedef struct NodeType {
    const char *name;
    NodeTick *tick;
    Children children;
    Takes takes;
    const char *english;      /* $ is its argument. */
    const char *english_bare; /* Without an argument, if it may lack one. */
    bool keeps_number;
    bool forks; /* Its children run at the same time. */
} NodeType;

extern const NodeType node_types[]; /* Ends with one that has no name. */

/* Whether starting an action halts the branch that a reactive node above it is running. */
typedef enum { HALTS_NOTHING, HALTS_IN_SELECTORS, HALTS_ALWAYS } Halts;

struct Node {
    NodeTick *tick;
    const Node *end; /* Past its last descendant. Its first child is the next node. */
    const Expression *value;
    const Effect *actions;
    uint16_t index;
    uint16_t slot; /* Of its Task or its number. */
    uint8_t halts; /* Halts */
    uint8_t depth;
    const NodeType *type;
    const TreeNodeRow *row;
    const char *name;
};

typedef struct Tree {
    Definition definition;
    SLICE(Node) nodes;
    uint32_t task_count, number_count;
} Tree;

enum { /* A node's byte. */
       MARK_STATUS = 0x3,
       MARK_DONE = 0x4,  /* Its parent, a parallel or a random selector, is through with it. */
       MARK_SPENT = 0x8, /* A `once` that has ended. */
};

/* A running branch that a reactive node would leave for the one that it is trying. */
typedef struct Rival {
    const Node *branch;
    Halts yields_to;
    const struct Rival *outer;
} Rival;

/* One visit to the tree. */
struct Pass {
    Agent *agent;
    Task *tasks;
    Millis *numbers;
    uint8_t *marks;
    const Rival *rivals;
    bool acted;
};

/* The parts of the mind that follow the agent. */
Pass tree_pass(const Agent *agent);

static inline Status node_status(const Node *node, const Pass *pass)
{
    return (Status)(pass->marks[node->index] & MARK_STATUS);
}

static inline void node_set_status(const Node *node, Pass *pass, Status status)
{
    uint8_t *mark = &pass->marks[node->index];
    *mark = (uint8_t)((*mark & ~(unsigned)MARK_STATUS) | status);
}

/* During a node's tick, its status is still that of the tick before. */
static inline Status node_tick(const Node *node, Pass *pass)
{
    Status status = node->tick(node, pass);
    node_set_status(node, pass, status);
    return status;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is being declared. */
#define EACH_CHILD(child, node) \
    for (const Node *child = (node) + 1; (child) != (node)->end; (child) = (child)->end)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Halts whatever runs in that branch. */
void node_halt(const Node *node, Pass *pass);

NodeTick tick_condition, tick_action;
NodeTick tick_sequence, tick_selector, tick_reactive_sequence, tick_reactive_selector,
    tick_parallel, tick_random_selector;
NodeTick tick_subtree, tick_invert, tick_force_success, tick_force_failure, tick_repeat, tick_retry,
    tick_guard, tick_timeout, tick_delay, tick_cooldown, tick_once;

extern const Decider tree_decider;

void tree_describe(const Agent *agent, Text *out);
void tree_answer(const Agent *agent, Why *why);
void tree_explain(const Content *content, const Definition *definition, Text *out);
void tree_outline(const Definition *definition, const Agent *agent, Outline *out);
