/* One judge paired with one runner, and a creature's place in them. */
#pragma once

#include "ai/decide/language.h"
#include "ai/rules/rules.h"

enum { MOST_RULES = 2000 };

typedef struct Rule {
    uint32_t id;
    const Expression *guard;
    int32_t code; /* An index into the book's codes. */
} Rule;

typedef struct RuleCode {
    const char *name;
    const Effect *actions;
    uint32_t pause_ms;
} RuleCode;

typedef struct RuleBook {
    Definition definition; /* Named after the judge. */
    const char *runner;
    SLICE(Rule) rules;
    SLICE(RuleCode) codes; /* Those that the judge can give. */
} RuleBook;

typedef struct RuleMind {
    Agent agent;
    Routine routine;
    uint32_t rule;    /* The one that holds, counted from 1; 0 for none. */
    Millis held_at[]; /* When each rule last took over, plus 1; 0 if it never has. */
} RuleMind;

extern const Decider rules_decider;

static inline const RuleBook *book_of(const Agent *agent)
{
    return (const RuleBook *)agent->definition;
}

/* NULL while no rule holds. */
const RuleCode *rules_present_code(const RuleMind *mind);

void rules_describe(const Agent *agent, Text *out);
void rules_answer(const Agent *agent, Why *why);
void rules_explain(const Content *content, const Definition *definition, Text *out);
void rules_outline(const Definition *definition, const Agent *agent, Outline *out);
