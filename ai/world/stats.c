/* What a creature takes from its template, and how it heals. */
#include "ai/world/internal.h"

#define BASE_WALK_SPEED 2.5F
#define BASE_RUN_SPEED 7.0F
#define USUAL_REACH 1.5F
#define LONGEST_REACH 200.0F
enum { CLASS_PALADIN = 2, CLASS_MAGE = 8 };
enum { REGENERATION_MS = 2000, MANA_REGAINED_IN_COMBAT = 17 };

static const LevelStats stand_in_stats = {
    .health = {10000, 10000, 10000}, .mana = 1000, .damage = {1, 1, 1}};

static uint32_t to_amount(double value)
{
    return value >= UINT32_MAX ? UINT32_MAX : value > 0 ? (uint32_t)value : 0;
}

static uint32_t same_share(uint32_t value, uint32_t old_most, uint32_t new_most)
{
    return value >= old_most ? new_most : (uint32_t)((uint64_t)value * new_most / old_most);
}

void stats_compute(Unit *unit)
{
    const CreatureTemplate *proto = unit->proto;
    const LevelStats *base =
        content_level_stats(unit_content(unit), unit->level, proto->unit_class);
    base = base ? base : &stand_in_stats;
    bool has_mana = proto->unit_class == CLASS_PALADIN || proto->unit_class == CLASS_MAGE;
    uint32_t health =
        to_amount((float)base->health[proto->expansion] * proto->health_modifier + 0.5);
    uint32_t mana = has_mana ? to_amount(ceilf((float)base->mana * proto->mana_modifier)) : 0;
    health = health ? health : 1;

    uint32_t kept = same_share(unit->health, unit->max_health, health);
    unit->health = !unit->alive ? 0 : kept ? kept : 1;
    unit->mana = same_share(unit->mana, unit->max_mana, mana);
    unit->max_health = health;
    unit->max_mana = mana;
    unit->armor = to_amount(ceilf((float)base->armor * proto->armor_modifier));

    float damage = base->damage[proto->expansion];
    float from_power = (float)base->attack_power / 14 * proto->variance;
    float scale = proto->damage_modifier * (float)proto->attack_ms / 1000;
    unit->least_damage = (damage + from_power) * scale;
    unit->most_damage = (damage * 1.5F + from_power) * scale;
    unit->walk_speed = BASE_WALK_SPEED * proto->speed_walk;
    unit->run_speed = BASE_RUN_SPEED * proto->speed_run;
}

void stats_take_reach(Unit *unit)
{
    const Model *model = content_model(unit_content(unit), unit_look(unit, LOOK_MODEL));
    unit->reach = model && model->reach > 0 ? fminf(model->reach, LONGEST_REACH) : USUAL_REACH;
    if (unit->reach > unit->map->longest_reach)
        unit->map->longest_reach = unit->reach;
}

uint32_t stats_npc_flags(const CreatureTemplate *proto, const Spawn *spawn)
{
    return spawn && spawn->npc_flags ? spawn->npc_flags : proto->npc_flags;
}

uint32_t stats_unit_flags(const CreatureTemplate *proto, const Spawn *spawn)
{
    uint32_t flags = spawn && spawn->unit_flags ? spawn->unit_flags : proto->unit_flags;
    return flags | (proto->flags_extra & EXTRA_TRIGGER ? UNIT_FLAG_UNINTERACTIBLE : 0);
}

static bool starts_passive(const Unit *unit)
{
    const CreatureTemplate *proto = unit->proto;
    return proto->type == CREATURE_TYPE_TOTEM || proto->type == CREATURE_TYPE_CRITTER ||
           proto->flags_extra & EXTRA_TRIGGER || unit->npc_flags & NPC_FLAG_SPIRIT_SERVICE;
}

void stats_take_react(Unit *unit)
{
    unit->react = starts_passive(unit) ? REACT_PASSIVE : REACT_AGGRESSIVE;
}

void stats_take_template(Unit *unit, bool new_level)
{
    const CreatureTemplate *proto = unit->proto;
    unit->entry = proto->entry;
    unit->faction_id = proto->faction;
    unit->faction = content_faction(unit_content(unit), proto->faction);
    sight_note_faction(unit);
    unit->npc_flags = stats_npc_flags(proto, unit->spawn);
    unit->unit_flags = stats_unit_flags(proto, unit->spawn);
    stats_take_react(unit);
    unit->rooted |= proto->rooted || (unit->spawn && unit->spawn->rooted);
    if (new_level)
        unit->level = (uint8_t)dice_range(unit, proto->min_level, proto->max_level);
    stats_compute(unit);
    stats_take_reach(unit);
}

void stats_take_spawn_health(Unit *unit)
{
    if (!unit->regenerates)
        return;
    bool as_saved = unit->spawn && !unit->proto->regenerates;
    unit_set_health(unit, as_saved ? unit->spawn->health : unit->max_health);
    unit_set_mana(unit, as_saved ? unit->spawn->mana : unit->max_mana);
}

const Addon *stats_addon(const Unit *unit)
{
    return unit->spawn && unit->spawn->addon ? unit->spawn->addon : unit->proto->addon;
}

void stats_take_addon(Unit *unit)
{
    const Addon *addon = stats_addon(unit);
    if (!addon)
        return;
    if (addon->mount)
        look_store(unit, LOOK_MOUNT, addon->mount);
    if (addon->emote)
        look_store(unit, LOOK_EMOTE_STATE, addon->emote);
    look_store(unit, LOOK_STAND_STATE, addon->stand_state);
    look_store(unit, LOOK_SHEATH, addon->sheath);
    for (uint32_t i = 0; i < addon->aura_count; i++) {
        if (!aura_stacks(unit, addon->auras[i]))
            aura_apply(unit, unit, addon->auras[i]);
    }
}

static bool regains_health(const Unit *unit)
{
    return unit->health < unit->max_health && !unit->engaged && !unit->evading &&
           unit->regenerates && unit->proto->regenerates;
}

/* The beat runs from the creature's birth, so it needs no timer while there is nothing to heal. */
static Millis next_beat(const Unit *unit, Millis after)
{
    Millis period = schedule_round_up(unit->map, REGENERATION_MS);
    Millis age = after > unit->born_at ? after - unit->born_at : 0;
    return unit->born_at + (age / period + 1) * period;
}

Millis stats_regeneration_due(const Unit *unit)
{
    bool needed = regains_health(unit) || unit->mana < unit->max_mana;
    return needed ? next_beat(unit, unit->map->now) : NEVER;
}

static uint32_t topped_up(uint32_t value, uint32_t gain, uint32_t most)
{
    return gain < most - value ? value + gain : most;
}

void stats_regenerate(Unit *unit)
{
    bool health = regains_health(unit);
    bool mana = unit->mana < unit->max_mana;
    if (!(health || mana) || next_beat(unit, unit->map->now - 1) != unit->map->now)
        return;
    if (health)
        unit_set_health(unit, topped_up(unit->health, unit->max_health / 3, unit->max_health));
    if (mana) {
        uint32_t gain = unit_in_combat(unit) ? MANA_REGAINED_IN_COMBAT : unit->max_mana / 3;
        unit_set_mana(unit, topped_up(unit->mana, gain, unit->max_mana));
    }
}
