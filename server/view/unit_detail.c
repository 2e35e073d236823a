/* All that the viewer shows of one unit. */
#include "server/view/units.h"

#include "ai/decide/agent.h"
#include "ai/smart/mind.h"
#include "ai/smart/why.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"
#include "ai/world/threat.h"
#include "server/text/safe.h"
#include "server/view/json.h"

static void add_threat(Text *out, const Unit *unit)
{
    static const char *const states[] = {"none", "offline", "suppressed", "online"};
    UnitList ranked = {0};
    threat_by_rank(unit, &ranked);
    json_open_list(out, "threat");
    ARRAY_EACH (enemy, ranked) {
        const Foe *foe = threat_entry(unit, *enemy);
        json_open_item(out, "name", unit_name(*enemy));
        units_add_id(out, "id", *enemy);
        json_add_hundredths(out, "threat", foe->threat);
        json_add_string(out, "state", states[foe->state]);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
    unit_list_free(&ranked);
}

static void add_auras(Text *out, const Unit *unit)
{
    json_open_list(out, "auras");
    ARRAY_EACH (aura, unit->auras) {
        json_open_item(out, "name", spell_info(unit_content(unit), aura->spell).name);
        json_add_integer(out, "spell", aura->spell);
        json_add_integer(out, "stacks", aura->stacks);
        if (aura->ends_at != NEVER)
            json_add_integer(out, "ends_at", aura->ends_at);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

static void add_row(Text *out, const WhyAnswer *answer)
{
    json_open_item(out, "name", answer->name);
    text_printf(out, ",\"id\":%u,\"entryorguid\":%d,\"source_type\":%u", answer->id,
                answer->entryorguid, answer->source_type);
    json_add_string(out, "summary", answer->summary);
    json_add_string(out, "meaning", answer->meaning[0] ? answer->meaning : answer->summary);
    if (answer->record)
        json_add_string(out, "comment", answer->record->comment);
    json_add_string(out, "reason", why_reason_name(answer->reason));
    json_add_string(out, "why", answer->text);
    if (answer->fired_at >= 0 && answer->fired_at != NEVER)
        json_add_integer(out, "fired_at", answer->fired_at);
    text_add_char(out, '}');
}

static void add_why(Text *out, const Unit *unit)
{
    Why why = {0};
    smart_why(unit, &why);
    json_open_list(out, "notes");
    ARRAY_EACH (note, why.notes) {
        json_add_item(out);
        safe_add_json(out, *note);
    }
    text_add_char(out, ']');
    json_open_list(out, "rows");
    ARRAY_EACH (answer, why.answers)
        add_row(out, answer);
    text_add_char(out, ']');
    why_free(&why);
}

static void add_outline_nodes(Text *out, const Outline *outline)
{
    json_open_list(out, "nodes");
    ARRAY_EACH (node, outline->nodes) {
        json_open_item(out, "name", node->name);
        json_add_string(out, "kind", node->kind);
        json_add_string(out, "detail", node->detail);
        if (node->parent != NO_PARENT)
            json_add_integer(out, "parent", node->parent);
        json_add_bool(out, "active", node->active);
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

static void add_outline(Text *out, const Agent *agent)
{
    Outline outline = {0};
    agent->definition->decider->outline(agent->definition, agent, &outline);
    text_printf(out, ",\"outline\":{\"nests\":%s", outline.nests ? "true" : "false");
    json_add_string(out, "name", agent->definition->name);
    add_outline_nodes(out, &outline);
    json_open_list(out, "edges");
    ARRAY_EACH (edge, outline.edges) {
        json_open_item(out, "label", edge->label);
        text_printf(out, ",\"from\":%u,\"to\":%u}", edge->from, edge->to);
    }
    text_add_char(out, ']');
    json_open_list(out, "plan");
    ARRAY_EACH (step, outline.plan) {
        json_add_item(out);
        text_printf(out, "%u", *step);
    }
    text_add(out, "]}");
    outline_free(&outline);
}

static void add_brain(Text *out, const Unit *unit, const ScriptFinder *scripts)
{
    Text lines = {0};
    if (unit_is_creature(unit))
        brains_explain_choice(scripts, unit, &lines);
    json_add_string(out, "choice", text_string(&lines));
    text_truncate(&lines, 0);
    if (unit->brain->describe)
        unit->brain->describe(unit, &lines);
    json_add_string(out, "mind", text_string(&lines));
    text_free(&lines);
    if (smart_mind(unit))
        json_add_integer(out, "phase", mind_phase(smart_mind(unit)));
    add_why(out, unit);
    if (agent_of(unit))
        add_outline(out, agent_of(unit));
}

void units_add_in_full(Text *out, const Unit *unit, const Faction *towards,
                       const ScriptFinder *scripts)
{
    units_add_brief(out, unit, towards);
    text_truncate(out, out->length - strlen("}"));
    text_printf(out, ",\"level\":%u,\"mana\":%u,\"max_mana\":%u,\"phase_mask\":%u", unit->level,
                unit->mana, unit->max_mana, unit->phase_mask);
    json_add_string(out, "motion", motion_name(motion_kind(unit)));
    text_printf(out, ",\"home\":{\"map\":%u", map_id(unit->map));
    json_add_place(out, unit_home(unit));
    text_add_char(out, '}');
    add_threat(out, unit);
    add_auras(out, unit);
    if (!unit_is_player(unit))
        add_brain(out, unit, scripts);
    json_end(out);
}
