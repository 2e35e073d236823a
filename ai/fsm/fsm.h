/* StateMachineAI: nested states, transitions between them, and level of detail. */
#pragma once

#include "ai/decide/agent.h"

extern const BrainType fsm_brain;

enum { FARTHEST_BAND = 1000 }; /* Yards. */

typedef struct FsmCreatureRow {
    int32_t entryorguid;
    const char *machine;
} FsmCreatureRow;

/* Also a row of fsm_machine, whose other strings are NULL. */
typedef struct FsmStateRow {
    const char *machine, *name, *parent, *initial, *history;
    const char *on_enter, *on_execute, *on_exit;
    uint32_t pause_ms;
} FsmStateRow;

typedef struct FsmTransitionRow {
    const char *machine, *from, *to, *event, *guard, *actions;
    uint32_t id, event_param;
    int32_t priority;
} FsmTransitionRow;

typedef struct FsmDetailRow {
    const char *machine, *use_machine;
    uint32_t distance, update_ms;
} FsmDetailRow;

/* Each in the order of its key, and in the snapshot's arena. */
typedef struct FsmRows {
    SLICE(FsmCreatureRow) creatures;
    SLICE(FsmStateRow) machines;
    SLICE(FsmStateRow) states;
    SLICE(FsmTransitionRow) transitions;
    SLICE(FsmDetailRow) details;
} FsmRows;

/* Adds each creature's definition to the snapshot, or reports why not. */
void fsm_compile(Content *content, const FsmRows *rows);
