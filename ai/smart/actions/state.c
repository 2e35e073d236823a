/* Actions on a unit's faction, flags, health and power. */
#include "ai/smart/actions/actions.h"
#include "ai/world/creature.h"

static void set_faction(ActionCall *call, Unit *target)
{
    unit_set_faction(target, call->params[0] ? call->params[0] : target->proto->faction);
}

static const ActionDef set_faction_action = {
    .entry = {"set_faction", BOTH(2),
              .params = {PARAM("faction", FACTION, .zero_means = "its own")},
              .explain = "set the faction of {target} to {faction}"},
    .each_creature = set_faction,
};

static void set_react_state(ActionCall *call, Unit *target)
{
    if (call->params[0] <= REACT_AGGRESSIVE)
        unit_set_react(target, (ReactState)call->params[0]);
}

static const ActionDef set_react_state_action = {
    .entry = {"set_react_state", BOTH(8),
              .params = {PARAM("state", ENUM, .values = REACT_STATES, .most = 2)},
              .explain = "make {target} {state}"},
    .each_creature = set_react_state,
};

static void change_unit_flags(Unit *unit, uint32_t bits, bool on)
{
    unit_set_flags(unit, on ? unit->unit_flags | bits : unit->unit_flags & ~bits);
}

#define FLAG_PARAMS                                             \
    .params = {PARAM("flags", MASK, .bits = UNIT_BITS),         \
               PARAM("second_field", BOOL, .unchecked = true)}, \
    .replacement = "actions 144 to 146"

static void change_either_flags(const ActionCall *call, Unit *unit, bool on)
{
    if (call->params[1])
        look_change_bits(unit, LOOK_UNIT_FLAGS2, call->params[0], on);
    else
        change_unit_flags(unit, call->params[0], on);
}

static void set_unit_flag(ActionCall *call, Unit *target)
{
    change_either_flags(call, target, true);
}

static const ActionDef set_unit_flag_action = {
    .entry = {"set_unit_flag", RETIRED(18), FLAG_PARAMS,
              .explain = "add {flags} to the unit_flags{second_field?2} of {target}"},
    .each_unit = set_unit_flag,
};

static void remove_unit_flag(ActionCall *call, Unit *target)
{
    change_either_flags(call, target, false);
}

static const ActionDef remove_unit_flag_action = {
    .entry = {"remove_unit_flag", RETIRED(19), FLAG_PARAMS,
              .explain = "remove {flags} from the unit_flags{second_field?2} of {target}"},
    .each_unit = remove_unit_flag,
};

static void set_immune_pc(ActionCall *call, Unit *target)
{
    change_unit_flags(target, UNIT_FLAG_IMMUNE_TO_PLAYERS, call->params[0]);
}

static const ActionDef set_immune_pc_action = {
    .entry = {"set_immune_pc", TRINITY(144), .params = {PARAM("on", BOOL)},
              .explain = "make {target} {on?immune|no longer immune} to players"},
    .each_unit = set_immune_pc,
};

static void set_immune_npc(ActionCall *call, Unit *target)
{
    change_unit_flags(target, UNIT_FLAG_IMMUNE_TO_CREATURES, call->params[0]);
}

static const ActionDef set_immune_npc_action = {
    .entry = {"set_immune_npc", TRINITY(145), .params = {PARAM("on", BOOL)},
              .explain = "make {target} {on?immune|no longer immune} to creatures"},
    .each_unit = set_immune_npc,
};

static void set_uninteractible(ActionCall *call, Unit *target)
{
    change_unit_flags(target, UNIT_FLAG_UNINTERACTIBLE, call->params[0]);
}

static const ActionDef set_uninteractible_action = {
    .entry = {"set_uninteractible", TRINITY(146), .params = {PARAM("on", BOOL)},
              .explain = "make {target} {on?unselectable|selectable}"},
    .each_unit = set_uninteractible,
};

static void write_npc_flags(Unit *creature, uint32_t flags)
{
    creature->npc_flags = flags;
    trace_effect(creature, "npc_flags", flags);
}

static void set_npc_flag(ActionCall *call, Unit *target)
{
    write_npc_flags(target, call->params[0]);
}

static const ActionDef set_npc_flag_action = {
    .entry = {"set_npc_flag", BOTH(81), .params = {PARAM("flags", MASK, .bits = NPC_BITS)},
              .explain = "set the npcflags of {target} to {flags}"},
    .each_creature = set_npc_flag,
};

static void add_npc_flag(ActionCall *call, Unit *target)
{
    write_npc_flags(target, target->npc_flags | call->params[0]);
}

static const ActionDef add_npc_flag_action = {
    .entry = {"add_npc_flag", BOTH(82), .params = {PARAM("flags", MASK, .bits = NPC_BITS)},
              .explain = "add npcflags {flags} to {target}"},
    .each_creature = add_npc_flag,
};

static void remove_npc_flag(ActionCall *call, Unit *target)
{
    write_npc_flags(target, target->npc_flags & ~call->params[0]);
}

static const ActionDef remove_npc_flag_action = {
    .entry = {"remove_npc_flag", BOTH(83), .params = {PARAM("flags", MASK, .bits = NPC_BITS)},
              .explain = "remove npcflags {flags} from {target}"},
    .each_creature = remove_npc_flag,
};

static void update_template(ActionCall *call, Unit *target)
{
    creature_set_entry(target, call->params[0], call->params[1]);
}

static const ActionDef update_template_action = {
    .entry = {"update_template", BOTH(36),
              .params = {PARAM("entry", ENTRY), PARAM("update_level", BOOL)},
              .explain = "turn {target} into {entry}{update_level?, with its level}"},
    .each_creature = update_template,
};

static void set_phase_mask(ActionCall *call, Unit *target)
{
    unit_set_phase_mask(target, call->params[0]);
}

static const ActionDef set_phase_mask_action = {
    .entry = {"set_ingame_phase_mask", BOTH(44), .params = {PARAM("mask", MASK)},
              .explain = "set the visibility phase mask of {target} to {mask}"},
    .each_target = set_phase_mask,
};

static void set_visibility(ActionCall *call, Unit *target)
{
    unit_set_hidden(target, !call->params[0]);
}

static const ActionDef set_visibility_action = {
    .entry = {"set_visibility", BOTH(47), .params = {PARAM("visible", BOOL)},
              .explain = "{visible?show|hide} {target}"},
    .each_unit = set_visibility,
};

static void set_sight_dist(ActionCall *call, Unit *target)
{
    unit_set_sight_distance(target, search_radius(call->params[0]));
}

static const ActionDef set_sight_dist_action = {
    .entry = {"set_sight_dist", RETIRED(121), .params = {PARAM("distance", YARDS)},
              .explain = "let {target} see {distance} far"},
    .each_creature = set_sight_dist,
};

static uint32_t share_of_health(const Unit *unit, uint32_t percent)
{
    uint64_t share = (uint64_t)unit->max_health * percent / 100;
    return share < UINT32_MAX ? (uint32_t)share : UINT32_MAX;
}

static void set_invincibility(ActionCall *call, Unit *target)
{
    if (target != call->self && !smart_mind(target))
        return;
    target->least_health =
        call->params[1] ? share_of_health(target, call->params[1]) : call->params[0];
    trace_effect(target, "invincible_at", target->least_health);
}

static const ActionDef set_invincibility_action = {
    .entry = {"set_invincibility_hp_level", BOTH(42),
              .params = {PARAM("health", INT), PARAM("percent", PERCENT)},
              .explain =
                  "{percent?keep {target} from falling below {percent} health|{health?keep "
                  "{target} from falling below {health} health|let {target} be killed again}}"},
    .each_creature = set_invincibility,
};

static void set_health_pct(ActionCall *call, Unit *target)
{
    if (!target->alive)
        return;
    unit_set_health(target, share_of_health(target, call->params[0]));
    trace_effect(target, "health", target->health);
}

static const ActionDef set_health_pct_action = {
    .entry = {"set_health_pct", BOTH(142),
              .params = {PARAM("health", PERCENT, .least = 1, .most = 100)},
              .explain = "set {target} to {health} health"},
    .each_unit = set_health_pct,
};

static void set_health_regen(ActionCall *call, Unit *target)
{
    unit_set_regenerates(target, call->params[0]);
}

static const ActionDef set_health_regen_action = {
    .entry = {"set_health_regen", BOTH(102), .params = {PARAM("on", BOOL)},
              .explain = "turn the regeneration of {target} {on?on|off}"},
    .each_creature = set_health_regen,
};

#define POWER_PARAMS                                                                             \
    .params = {PARAM("power", ENUM,                                                              \
                     .values = "mana|rage|focus|energy|happiness|runes|runic power", .most = 7), \
               PARAM("amount", INT)}

/* Mana is the only power that a unit keeps; the others only show on a client's bar. */
static void write_power(const ActionCall *call, Unit *unit, int64_t mana)
{
    if (call->params[0] != 0) {
        trace_effect(unit, call->row->action->entry.name, call->params[1]);
        return;
    }
    /* Upstream's subtraction wraps round, so taking too much fills the bar. */
    unit_set_mana(unit, mana < 0 || mana > unit->max_mana ? unit->max_mana : (uint32_t)mana);
    trace_effect(unit, "mana", unit->mana);
}

static void set_power(ActionCall *call, Unit *target)
{
    write_power(call, target, call->params[1]);
}

static const ActionDef set_power_action = {
    .entry = {"set_power", BOTH(108), POWER_PARAMS,
              .explain = "set the {power} of {target} to {amount}"},
    .each_unit = set_power,
};

static void add_power(ActionCall *call, Unit *target)
{
    write_power(call, target, (int64_t)target->mana + call->params[1]);
}

static const ActionDef add_power_action = {
    .entry = {"add_power", BOTH(109), POWER_PARAMS, .explain = "give {amount} {power} to {target}"},
    .each_unit = add_power,
};

static void remove_power(ActionCall *call, Unit *target)
{
    write_power(call, target, (int64_t)target->mana - call->params[1]);
}

static const ActionDef remove_power_action = {
    .entry = {"remove_power", BOTH(110), POWER_PARAMS,
              .explain = "take {amount} {power} from {target}"},
    .each_unit = remove_power,
};

Family state_actions = {&set_faction_action.entry,
                        &set_react_state_action.entry,
                        &set_unit_flag_action.entry,
                        &remove_unit_flag_action.entry,
                        &set_immune_pc_action.entry,
                        &set_immune_npc_action.entry,
                        &set_uninteractible_action.entry,
                        &set_npc_flag_action.entry,
                        &add_npc_flag_action.entry,
                        &remove_npc_flag_action.entry,
                        &update_template_action.entry,
                        &set_phase_mask_action.entry,
                        &set_visibility_action.entry,
                        &set_sight_dist_action.entry,
                        &set_invincibility_action.entry,
                        &set_health_pct_action.entry,
                        &set_health_regen_action.entry,
                        &set_power_action.entry,
                        &add_power_action.entry,
                        &remove_power_action.entry,
                        NULL};
