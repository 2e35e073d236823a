/* BehaviorTreeAI: a tree of controls and decorators over conditions and actions. */
#pragma once

#include "ai/decide/agent.h"

extern const BrainType tree_brain;

typedef struct TreeCreatureRow {
    int32_t entryorguid;
    const char *tree;
} TreeCreatureRow;

typedef struct TreeNodeRow {
    const char *tree;
    uint32_t id, parent;
    const char *type, *name, *argument;
    uint16_t weight;
} TreeNodeRow;

/* Each in the order of its key, and in the snapshot's arena. */
typedef struct TreeRows {
    SLICE(TreeCreatureRow) creatures;
    SLICE(TreeNodeRow) nodes;
} TreeRows;

/* Adds each creature's definition to the snapshot, or reports why not. */
void tree_compile(Content *content, const TreeRows *rows);
