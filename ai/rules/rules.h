/* RuleAI: a judge turns the situation into a code, and a runner turns the code into actions. */
#pragma once

#include "ai/decide/agent.h"

extern const BrainType rules_brain;

typedef struct RuleCreatureRow {
    int32_t entryorguid;
    const char *judge, *runner;
} RuleCreatureRow;

typedef struct JudgeRow {
    const char *judge;
    uint32_t id;
    const char *guard, *code;
} JudgeRow;

typedef struct RunnerRow {
    const char *runner, *code, *actions;
    uint32_t pause_ms;
} RunnerRow;

/* Each in the order of its key, and in the snapshot's arena. */
typedef struct RuleRows {
    SLICE(RuleCreatureRow) creatures;
    SLICE(JudgeRow) judges;
    SLICE(RunnerRow) runners;
} RuleRows;

/* Adds each creature's definition to the snapshot, or reports why not. */
void rules_compile(Content *content, const RuleRows *rows);
