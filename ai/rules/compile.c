#include "ai/rules/book.h"

typedef struct {
    Scope scope;
    const RuleCreatureRow *creature;
    SLICE(JudgeRow) judge;
    SLICE(RunnerRow) runner;
    RuleCode *codes;
    uint32_t code_count;
} Pairing;

static Source judge_source(Pairing *pairing, const JudgeRow *row)
{
    return scope_source(&pairing->scope, "rule_judge", "judge '%s', id %u", row->judge, row->id);
}

static RuleCode compile_code(Pairing *pairing, const JudgeRow *rule)
{
    Scope *scope = &pairing->scope;
    ARRAY_EACH (row, pairing->runner) {
        if (strcmp(row->code, rule->code) != 0)
            continue;
        Source source =
            scope_source(scope, "rule_runner", "runner '%s', code '%s'", row->runner, row->code);
        scope_hash(scope, row->pause_ms);
        return (RuleCode){row->code,
                          effect_compile(scope, source_column(source, "actions"), row->actions),
                          row->pause_ms};
    }
    scope_warn(scope, judge_source(pairing, rule), "code-unhandled",
               "code is '%s', but runner '%s' has no row for it, so the creature does nothing",
               rule->code, pairing->creature->runner);
    return (RuleCode){.name = rule->code};
}

static int32_t code_index(Pairing *pairing, const JudgeRow *rule)
{
    uint32_t at = 0;
    while (at < pairing->code_count && strcmp(pairing->codes[at].name, rule->code) != 0)
        at++;
    if (at == pairing->code_count)
        pairing->codes[pairing->code_count++] = compile_code(pairing, rule);
    return (int32_t)at;
}

static void compile_book(Pairing *pairing, RuleBook *book)
{
    Scope *scope = &pairing->scope;
    Rule *rules = arena_alloc(scope->arena, pairing->judge.count, sizeof *rules);
    pairing->codes = arena_alloc(scope->arena, pairing->judge.count, sizeof *pairing->codes);
    const JudgeRow *always = NULL;
    ARRAY_EACH (row, pairing->judge) {
        Source source = judge_source(pairing, row);
        if (always)
            scope_warn(scope, source, "rule-unreachable",
                       "it is never tested, because rule %u before it has no guard", always->id);
        const Expression *guard =
            expression_compile(scope, source_column(source, "guard"), row->guard);
        always = !always && !guard && !scope->failed ? row : always;
        scope_hash_string(scope, row->code);
        rules[book->rules.count++] = (Rule){row->id, guard, code_index(pairing, row)};
    }
    book->rules.items = rules;
    book->codes.items = pairing->codes;
    book->codes.count = pairing->code_count;
}

static void compile_creature(Content *content, const RuleRows *rows, const RuleCreatureRow *row)
{
    Source binding = binding_source(content, &rules_decider, row->entryorguid);
    Pairing pairing = {scope_open(content, &rules_decider, row->entryorguid, binding),
                       .creature = row};
    Scope *scope = &pairing.scope;
    RuleBook *book = arena_alloc(scope->arena, 1, sizeof *book);
    book->runner = row->runner;
    if (!NAMED_RUN(pairing.judge, rows->judges, row->judge))
        scope_reject(scope, binding, "name-unknown", "judge is '%s', which rule_judge lacks",
                     row->judge);
    else if (!NAMED_RUN(pairing.runner, rows->runners, row->runner))
        scope_reject(scope, binding, "name-unknown", "runner is '%s', which rule_runner lacks",
                     row->runner);
    else if (pairing.judge.count > MOST_RULES)
        scope_reject(scope, binding, "bad-value", "judge '%s' has more than %d rules", row->judge,
                     MOST_RULES);
    else
        compile_book(&pairing, book);
    scope_close(scope, &rules_decider, row->judge, &book->definition);
}

static bool is_used(const RuleRows *rows, const char *name, bool as_judge)
{
    ARRAY_EACH (row, rows->creatures) {
        if (strcmp(as_judge ? row->judge : row->runner, name) == 0)
            return true;
    }
    return false;
}

void rules_compile(Content *content, const RuleRows *rows)
{
    ARRAY_EACH (row, rows->creatures)
        compile_creature(content, rows, row);
    ARRAY_EACH (row, rows->judges) {
        if (STARTS_RUN(rows->judges, row) && !is_used(rows, row->judge, true))
            report_unused(content, "rule_judge", "judge", row->judge);
    }
    ARRAY_EACH (row, rows->runners) {
        if (STARTS_RUN(rows->runners, row) && !is_used(rows, row->runner, false))
            report_unused(content, "rule_runner", "runner", row->runner);
    }
    definitions_report_missing(content, &rules_decider);
}
