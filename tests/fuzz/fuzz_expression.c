/* Any bytes are either refused with a reason, or compile to an expression whose value is finite or
   to actions that can be explained, started and halted. */
#include "ai/decide/language.h"
#include "tests/support/minds.h"

#include <math.h>

static void try_actions(Agent *agent, const char *text)
{
    Arena arena = {0};
    Text error = {0};
    Scope scope = {unit_content(agent->self), .error = &error, .arena = &arena, .entryorguid = 1};
    ARRAY_EACH (variable, agent->definition->variables)
        ARRAY_PUSH(scope.variables, *variable);
    const Effect *effect = effect_compile(&scope, (Source){0}, text);
    if (scope.failed != (error.length > 0) || (effect && scope.failed))
        abort();
    effect_explain(&error, scope.content, effect);
    /* A text that reads a new data field would need a larger blackboard. */
    if (scope.variables.count == agent->definition->variables.count) {
        Task task = {0};
        effect_run(effect, &task, agent);
        effect_halt(effect, &task, agent);
    }
    ARRAY_FREE(scope.variables);
    arena_free(&arena);
    text_free(&error);
}

/* The same creature serves for as long as it lives, since a new world takes milliseconds. */
static Agent *living_agent(void)
{
    static Stage *stage;
    if (stage)
        world_tick(stage->simulation->world);
    Unit *unit = stage ? world_find_spawn(stage->simulation->world, UNIT_CREATURE, 1) : NULL;
    if (!unit || !unit->alive || !agent_of(unit)) {
        if (stage)
            stage_close(stage);
        stage = minds_open(
            RULE_WORLD("(1, 'data(1)', 'a')",
                       "('a', '')") "INSERT INTO creature (guid, id, position_x) VALUES (2, 2, 3)");
        unit = stage_creature(stage, 1);
    }
    stage_clear(stage);
    return agent_of(unit);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Agent *agent = living_agent();
    Text text = {0}, error = {0};
    text_add_bytes(&text, (const char *)bytes, length);
    double value = 0;
    bool answered = expression_ask(agent, text_string(&text), &value, &error);
    if (answered == (error.length > 0) || !isfinite(value))
        abort();
    try_actions(agent, text_string(&text));
    text_free(&text);
    text_free(&error);
    return 0;
}
