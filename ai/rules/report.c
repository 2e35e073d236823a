/* A judge and its runner, for people. */
#include "ai/rules/book.h"

void rules_describe(const Agent *agent, Text *out)
{
    const RuleMind *mind = (const RuleMind *)agent;
    const RuleCode *code = rules_present_code(mind);
    text_printf(out, "Judge: %s, with runner %s\n", agent->definition->name,
                book_of(agent)->runner);
    text_printf(out, "Code: %s", code ? code->name : "none, as no rule holds");
    if (code) {
        text_add(out, ", which ");
        routine_describe(out, code->actions, &mind->routine, agent);
    }
    text_add_char(out, '\n');
}

void rules_answer(const Agent *agent, Why *why)
{
    const RuleMind *mind = (const RuleMind *)agent;
    const RuleBook *book = book_of(agent);
    for (uint32_t i = 0; i < book->rules.count; i++) {
        const Rule *rule = &book->rules.items[i];
        Text name = {0}, text = {0};
        text_printf(&name, "rule %u", rule->id);
        bool is_hidden = mind->rule && i >= mind->rule;
        if (is_hidden)
            text_printf(&text, "rule %u holds first; ", book->rules.items[mind->rule - 1].id);
        if (expression_why(&text, rule->guard, agent) != (i + 1 == mind->rule) && !is_hidden)
            text_add(&text, ", as it will find at its next thought");
        why_answer(why, (WhyAnswer){.id = rule->id,
                                    .name = name.bytes,
                                    .summary = book->codes.items[rule->code].name,
                                    .reason = is_hidden             ? WHY_NOT_REACHED
                                              : i + 1 == mind->rule ? WHY_FIRED
                                                                    : WHY_CONDITION,
                                    .fired_at = mind->held_at[i] ? mind->held_at[i] - 1 : NEVER,
                                    .text = text.bytes});
        text_free(&name);
        text_free(&text);
    }
}

void rules_explain(const Content *content, const Definition *definition, Text *out)
{
    const RuleBook *book = (const RuleBook *)definition;
    text_printf(out, "Judge %s gives the code of the first rule that holds:\n", definition->name);
    ARRAY_EACH (rule, book->rules)
        text_printf(out, "  %u. %s%s: %s.\n", rule->id, rule->guard ? "If " : "Otherwise",
                    expression_text(rule->guard), book->codes.items[rule->code].name);
    text_printf(out, "Runner %s repeats the code's actions until the code changes:\n",
                book->runner);
    ARRAY_EACH (code, book->codes) {
        text_printf(out, "  %s: ", code->name);
        effect_explain(out, content, code->actions);
        if (code->pause_ms)
            text_printf(out, "; pause %.10g s", code->pause_ms / 1000.0);
        text_add(out, ".\n");
    }
}

void rules_outline(const Definition *definition, const Agent *agent, Outline *out)
{
    const RuleBook *book = (const RuleBook *)definition;
    const RuleMind *mind = (const RuleMind *)agent;
    const RuleCode *present = mind ? rules_present_code(mind) : NULL;
    out->nests = true;
    uint32_t runner =
        outline_add(out, (OutlineNode){book->runner, "runner", NULL, NO_PARENT, present != NULL});
    ARRAY_EACH (code, book->codes)
        outline_add(out, (OutlineNode){code->name, "code", effect_text(code->actions),
                                       (int32_t)runner, code == present});
    uint32_t judge =
        outline_add(out, (OutlineNode){definition->name, "judge", NULL, NO_PARENT, mind != NULL});
    for (uint32_t i = 0; i < book->rules.count; i++) {
        const Rule *rule = &book->rules.items[i];
        Text name = {0};
        text_printf(&name, "%u", rule->id);
        uint32_t node =
            outline_add(out, (OutlineNode){name.bytes, "rule",
                                           rule->guard ? expression_text(rule->guard) : "otherwise",
                                           (int32_t)judge, mind && mind->rule == i + 1});
        outline_link(out, node, runner + 1 + (uint32_t)rule->code, "");
        text_free(&name);
    }
}
