#include "ai/rules/book.h"
#include "ai/world/trace.h"

static size_t mind_size(const Definition *definition)
{
    return sizeof(RuleMind) + ((const RuleBook *)definition)->rules.count * sizeof(Millis);
}

static const RuleCode *code_of(const RuleBook *book, uint32_t rule)
{
    return rule ? &book->codes.items[book->rules.items[rule - 1].code] : NULL;
}

const RuleCode *rules_present_code(const RuleMind *mind)
{
    return code_of(book_of(&mind->agent), mind->rule);
}

static uint32_t judge(Agent *agent)
{
    const RuleBook *book = book_of(agent);
    for (uint32_t i = 0; i < book->rules.count; i++) {
        if (expression_holds(book->rules.items[i].guard, agent))
            return i + 1;
    }
    return 0;
}

static void stop(Agent *agent)
{
    RuleMind *mind = (RuleMind *)agent;
    const RuleCode *code = rules_present_code(mind);
    if (code)
        effect_halt(code->actions, &mind->routine.task, agent);
    mind->routine = (Routine){0};
    mind->rule = 0;
}

static void think(Agent *agent)
{
    RuleMind *mind = (RuleMind *)agent;
    uint32_t rule = judge(agent);
    const RuleCode *code = code_of(book_of(agent), rule);
    if (rule && rule != mind->rule)
        mind->held_at[rule - 1] = agent_now(agent) + 1;
    if (code != rules_present_code(mind)) {
        stop(agent);
        TRACE(agent->self, TRACE_RULE, .label = code ? code->name : "");
    }
    mind->rule = rule;
    if (code)
        routine_run(code->actions, &mind->routine, code->pause_ms, agent);
}

const Decider rules_decider = {
    .brain = &rules_brain,
    .binding_table = "rule_creature",
    .mind_size = mind_size,
    .think = think,
    .stop = stop,
    .describe = rules_describe,
    .answer = rules_answer,
    .explain = rules_explain,
    .outline = rules_outline,
};

const BrainType rules_brain = AGENT_BRAIN("RuleAI", &rules_decider);
