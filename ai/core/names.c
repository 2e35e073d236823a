#include "ai/core/names.h"

#include "ai/core/brains.h"
#include "ai/fsm/fsm.h"
#include "ai/goap/role.h"
#include "ai/rules/rules.h"
#include "ai/smart/mind.h"
#include "ai/tree/tree.h"
#include "ai/world/faction.h"

static int weight_if(bool applies, int weight)
{
    return applies ? weight : NO_WEIGHT;
}

static bool has_extra(const Unit *creature, uint32_t flag)
{
    return (creature->proto->flags_extra & flag) != 0;
}

/* Weights go by the rows and not by what scripts have changed since, so that a reload chooses
   another AI exactly when the rows call for one. */
static bool is_peaceable(const Unit *creature)
{
    const Faction *faction =
        unit_owner(creature) ? creature->faction
                             : content_faction(unit_content(creature), creature->proto->faction);
    return has_extra(creature, EXTRA_CIVILIAN) || faction_is_neutral_to_all(faction);
}

/* As upstream, only a spell makes a totem: a spawn of that type is an ordinary creature. */
static bool is_totem(const Unit *creature)
{
    return creature->proto->type == CREATURE_TYPE_TOTEM && unit_owner(creature);
}

static int weigh_aggressor(const Unit *creature)
{
    return weight_if(!is_peaceable(creature), 100);
}

static int weigh_critter(const Unit *creature)
{
    return weight_if(creature->proto->type == CREATURE_TYPE_CRITTER && !unit_owner(creature), 200);
}

static int weigh_guard(const Unit *creature)
{
    return weight_if(has_extra(creature, EXTRA_GUARD), 200);
}

static int weigh_null(const Unit *creature)
{
    const Spawn *spawn = creature->spawn;
    uint32_t flags = spawn && spawn->npc_flags ? spawn->npc_flags : creature->proto->npc_flags;
    if (flags & NPC_FLAG_SPELL_CLICK)
        return 250;
    return has_extra(creature, EXTRA_TRIGGER) ? 200 : 1;
}

static int weigh_pet(const Unit *creature)
{
    const Unit *owner = unit_owner(creature);
    if (!owner || is_totem(creature))
        return NO_WEIGHT;
    return unit_is_player(owner) ? 200 : 100;
}

static int weigh_reactor(const Unit *creature)
{
    return weight_if(is_peaceable(creature), 100);
}

static int weigh_totem(const Unit *creature)
{
    return weight_if(is_totem(creature), 200);
}

static int weigh_trigger(const Unit *creature)
{
    return weight_if(has_extra(creature, EXTRA_TRIGGER) && creature->proto->spells[0], 800);
}

static int weigh_vehicle(const Unit *creature)
{
    return weight_if(creature->proto->vehicle != 0, 800);
}

const NamedBrain named_brains[] = {
    {.brain = &aggressor_brain, .weigh = weigh_aggressor},
    {.brain = &archer_brain},
    {.brain = &tree_brain},
    {.brain = &combat_brain},
    {.brain = &critter_brain, .weigh = weigh_critter},
    {.brain = &goap_brain},
    {.brain = &guard_brain, .weigh = weigh_guard},
    {.brain = &null_brain, .weigh = weigh_null},
    {.brain = &passive_brain},
    {.brain = &pet_brain, .weigh = weigh_pet, .weight_only = true},
    {.brain = &reactor_brain, .weigh = weigh_reactor},
    {.brain = &rules_brain},
    {.brain = &smart_brain},
    {.brain = &smart_object_brain, .for_objects = true},
    {.brain = &fsm_brain},
    {.brain = &totem_brain, .weigh = weigh_totem, .weight_only = true},
    {.brain = &trigger_brain, .weigh = weigh_trigger},
    {.brain = &turret_brain},
    {.brain = &vehicle_brain, .weigh = weigh_vehicle},
    {0},
};

const BrainType *brain_named(const char *name, UnitKind kind)
{
    for (const NamedBrain *named = named_brains; *name && named->brain; named++) {
        if (name[0] == named->brain->name[0] && strcmp(name, named->brain->name) == 0)
            return named->weight_only || named->for_objects != (kind == UNIT_OBJECT) ? NULL
                                                                                     : named->brain;
    }
    return NULL;
}
