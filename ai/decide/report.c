#include "ai/decide/report.h"

#include "ai/decide/terms.h"

const Definition *definition_of(const Content *content, const Decider *decider, uint32_t entry)
{
    const Definition *definition = definition_find(content, decider, entry, 0);
    ARRAY_EACH (spawn, content->spawns) {
        if (!definition && spawn->entry == entry)
            definition = definition_find(content, decider, entry, spawn->guid);
    }
    return definition;
}

/* The initial values if `values` is NULL. */
static void add_blackboard(Text *out, const Definition *definition, const double *values)
{
    for (uint32_t i = 0; i < definition->variables.count; i++) {
        const Variable *variable = &definition->variables.items[i];
        text_printf(out, "%s%s = %.10g", i ? ", " : "Blackboard: ", variable->name,
                    values ? values[i] : variable->initial);
    }
    if (definition->variables.count)
        text_add_char(out, '\n');
}

void definition_explain(const Content *content, const Definition *definition, Text *out)
{
    add_blackboard(out, definition, NULL);
    for (const SensorUse *use = definition->sensors; use; use = use->next)
        text_printf(out, "Sensor %s is the nearest %s within %g yards.\n", use->row->name,
                    use->row->tag, use->row->radius);
    definition->decider->explain(content, definition, out);
}

void definition_dot(const Definition *definition, Text *out)
{
    Outline outline = {0};
    definition->decider->outline(definition, NULL, &outline);
    outline_dot(&outline, definition->name, out);
    outline_free(&outline);
}

/* False if there is no more to say. */
static bool add_standing(const Unit *self, Text *out)
{
    const Agent *agent = self->mind;
    const char *mistake =
        agent ? NULL : definition_mistake(unit_content(self), self->entry, self->guid);
    if (mistake)
        text_printf(out, "Its brain was rejected at load: %s\n", mistake);
    else if (!agent)
        text_printf(out, "It has no definition: %s has no row for it that could be loaded.\n",
                    decider_of(self->brain)->binding_table);
    else if (!self->alive)
        text_add(out, "Its brain has stopped, because it is dead.\n");
    return agent && self->alive;
}

static void add_next_thought(const Agent *agent, Text *out)
{
    Millis left = agent->thinks_at - agent_now(agent);
    if (agent->thinks_at == NEVER && !agent->events)
        text_add(out, "Next thought: when something happens to it\n");
    else if (left <= 0 || agent->events)
        text_add(out, "Next thought: on the next tick\n");
    else
        text_printf(out, "Next thought: in %.10g s\n", (double)left / 1000);
}

void agent_describe(const Unit *self, Text *out)
{
    const Agent *agent = self->mind;
    if (!add_standing(self, out))
        return;
    agent->definition->decider->describe(agent, out);
    add_blackboard(out, agent->definition, agent_values(agent));
    add_next_thought(agent, out);
}

void agent_why(const Unit *self, Why *why)
{
    const Agent *agent = self->mind;
    const Decider *decider = decider_of(self->brain);
    Text lines = {0};
    if (add_standing(self, &lines)) {
        (decider->why ? decider->why : decider->describe)(agent, &lines);
        add_next_thought(agent, &lines);
        if (decider->answer)
            decider->answer(agent, why);
    }
    for (const char *line = text_string(&lines); *line;) {
        size_t length = strcspn(line, "\n");
        why_note(why, "%.*s", (int)length, line);
        line += length + (line[length] != 0);
    }
    text_free(&lines);
}

bool agent_outline(const Unit *unit, Outline *out)
{
    const Agent *agent = agent_of(unit);
    if (agent)
        agent->definition->decider->outline(agent->definition, agent, out);
    return agent != NULL;
}
