#include "ai/core/select.h"

#include "ai/core/brains.h"
#include "ai/core/names.h"
#include "ai/smart/mind.h"

/* A spawn's own name hides the template's even if nothing provides it. AzerothCore binds it to the
   spawn's first entry only. */
static bool spawn_names_script(const Unit *creature)
{
    const Spawn *spawn = creature->spawn;
    return spawn && *spawn->script_name &&
           (creature->entry == spawn->entry ||
            !(spawn->other_entries[0] | spawn->other_entries[1]));
}

static const char *script_name_of(const Unit *creature)
{
    return spawn_names_script(creature) ? creature->spawn->script_name
                                        : creature->proto->script_name;
}

const BrainType *scripts_find(const ScriptFinder *scripts, const char *name)
{
    return *name && scripts && scripts->find ? scripts->find(scripts->context, name) : NULL;
}

static const BrainType *heaviest(const Unit *creature)
{
    const BrainType *best = &null_brain;
    int most = NO_WEIGHT;
    for (const NamedBrain *named = named_brains; named->brain; named++) {
        int weight = named->weigh ? named->weigh(creature) : NO_WEIGHT;
        if (weight > most) {
            most = weight;
            best = named->brain;
        }
    }
    return best;
}

BrainChoice brains_choose(const ScriptFinder *scripts, const Unit *unit)
{
    if (unit_is_object(unit)) {
        const ObjectTemplate *proto = content_object_template(unit_content(unit), unit->entry);
        return (BrainChoice){proto ? brain_named(proto->ai_name, UNIT_OBJECT) : NULL,
                             CHOSEN_BY_AI_NAME};
    }
    const BrainType *brain = scripts_find(scripts, script_name_of(unit));
    if (brain)
        return (BrainChoice){brain, spawn_names_script(unit) ? CHOSEN_BY_SPAWN_SCRIPT
                                                             : CHOSEN_BY_TEMPLATE_SCRIPT};
    brain = brain_named(unit->proto->ai_name, UNIT_CREATURE);
    if (brain)
        return (BrainChoice){brain, CHOSEN_BY_AI_NAME};
    return (BrainChoice){heaviest(unit), CHOSEN_BY_WEIGHT};
}

static void explain_weights(const Unit *creature, Text *out)
{
    const char *separator = "Weights: ";
    for (const NamedBrain *named = named_brains; named->brain; named++) {
        if (!named->weigh)
            continue;
        text_printf(out, "%s%s %d", separator, named->brain->name, named->weigh(creature));
        separator = ", ";
    }
    text_add_char(out, '\n');
}

void brains_explain_choice(const ScriptFinder *scripts, const Unit *creature, Text *out)
{
    static const char *const reasons[] = {
        [CHOSEN_BY_SPAWN_SCRIPT] = "the spawn's ScriptName",
        [CHOSEN_BY_TEMPLATE_SCRIPT] = "the template's ScriptName",
        [CHOSEN_BY_AI_NAME] = "AIName",
        [CHOSEN_BY_WEIGHT] = "the highest weight",
    };
    if (!unit_is_creature(creature))
        return;
    BrainChoice choice = brains_choose(scripts, creature);
    if (choice.brain == creature->brain)
        text_printf(out, "AI: %s, chosen by %s\n", choice.brain->name, reasons[choice.rule]);
    else /* Its entry or its owner has changed since. */
        text_printf(out, "AI: %s, chosen when it spawned; now it would get %s, by %s\n",
                    creature->brain->name, choice.brain->name, reasons[choice.rule]);
    if (choice.rule >= CHOSEN_BY_AI_NAME && *script_name_of(creature))
        text_printf(out, "Passed over: ScriptName '%s', which no compiled script has\n",
                    script_name_of(creature));
    if (choice.rule == CHOSEN_BY_WEIGHT && *creature->proto->ai_name)
        text_printf(out, "Passed over: AIName '%s', which is not one that a creature can have\n",
                    creature->proto->ai_name);
    explain_weights(creature, out);
}

static const BrainType *choose(void *scripts, Unit *unit)
{
    return brains_choose(scripts, unit).brain;
}

static bool conditions_allow(int32_t source, uint32_t group, uint32_t entry, Unit *player,
                             Unit *owner)
{
    const ConditionList *conditions =
        smart_conditions(unit_content(player), source, group, (int32_t)(entry & INT32_MAX));
    return conditions_hold(conditions, owner, player, NULL);
}

BrainSource brains_source(ScriptFinder *scripts)
{
    return (BrainSource){scripts, choose, smart_enter_area_trigger, conditions_allow};
}
