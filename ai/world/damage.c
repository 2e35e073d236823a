/* Hurting, healing and killing. */
#include "ai/world/internal.h"
#include "ai/world/quest.h"

#define MOST_ARMOR_SHARE 0.75F

uint32_t combat_after_armor(const Unit *attacker, const Unit *victim, uint32_t amount)
{
    if (victim->armor == 0)
        return amount;
    float level = attacker ? attacker->level : victim->level;
    if (level > 59)
        level += 4.5F * (level - 59);
    float weight = (float)victim->armor / (85 * level + 400);
    double share = fminf(weight / (1 + weight), MOST_ARMOR_SHARE);
    return (uint32_t)ceil(amount * (1 - share));
}

/* As upstream, a creature that is already below its level is not protected. */
static uint32_t after_invincibility(const Unit *victim, uint32_t amount)
{
    if (victim->least_health == 0 || victim->health < victim->least_health)
        return amount;
    uint32_t spare = victim->health - victim->least_health;
    return amount < spare ? amount : spare;
}

static bool fights_for_players(const Unit *attacker)
{
    const Unit *summoner = unit_summoner(attacker);
    return unit_controlling_player(attacker) || (summoner && unit_is_player(summoner));
}

static void note_tap(const Unit *attacker, Unit *victim, uint32_t health_lost)
{
    if (!attacker || !unit_is_creature(victim))
        return;
    if (!victim->tapper.generation)
        victim->tapper = unit_id(unit_controlling_player(attacker));
    if (!fights_for_players(attacker))
        return;
    uint32_t *sum = &unit_extras(victim)->damage_by_players;
    *sum = health_lost < UINT32_MAX - *sum ? *sum + health_lost : UINT32_MAX;
}

void damage_forget_tap(Unit *creature)
{
    creature->tapper = NOBODY;
    if (creature->extras)
        creature->extras->damage_by_players = 0;
}

/* A tap counts only if players have taken half of the creature's health. */
static bool rewards_tapper(const Unit *victim)
{
    uint32_t damage = victim->extras ? victim->extras->damage_by_players : 0;
    return victim->proto && (victim->proto->flags_extra & EXTRA_ANY_KILL_REWARDS ||
                             damage >= victim->max_health / 2);
}

void damage_deal(Unit *attacker, Unit *victim, uint32_t amount, bool melee)
{
    if (!victim->alive || unit_is_object(victim))
        return;
    brain_notify(victim, (Notice){NOTICE_DAMAGED, attacker, amount, 0});
    amount = after_invincibility(victim, amount);
    if (attacker) {
        brain_notify(attacker, (Notice){NOTICE_DEALT_DAMAGE, victim, amount, 0});
        summon_alert_guardians(victim, attacker);
    }
    if (amount == 0 || !victim->alive || (victim->player && victim->player->god))
        return;
    uint32_t left = amount < victim->health ? victim->health - amount : 0;
    note_tap(attacker, victim, victim->health - left);
    TRACE(victim, TRACE_DAMAGE, .other = attacker, {amount, left, melee});
    if (left == 0) {
        combat_kill(attacker, victim);
        return;
    }
    victim->health = left;
    victim->damaged_at = victim->map->now;
    unit_wake(victim);
    if (attacker && unit_is_creature(victim))
        threat_add(victim, attacker, (float)amount);
}

void combat_damage(Unit *attacker, Unit *victim, uint32_t amount)
{
    damage_deal(attacker, victim, amount, false);
}

static void threaten_for_healing(Unit *healer, const Unit *target, uint32_t gained)
{
    UnitList enemies = {0};
    ARRAY_EACH (foe, target->foes) {
        if (threat_entry(foe->unit, target))
            unit_list_add(&enemies, foe->unit);
    }
    ARRAY_EACH (enemy, enemies)
        threat_add(*enemy, healer, (float)gained / 2 / (float)enemies.count);
    unit_list_free(&enemies);
}

void combat_heal(Unit *healer, Unit *target, uint32_t amount)
{
    if (!target->alive || unit_is_object(target))
        return;
    brain_notify(target, (Notice){NOTICE_HEALED, healer, amount, 0});
    uint32_t lacking = target->max_health - target->health;
    uint32_t gained = amount < lacking ? amount : lacking;
    unit_set_health(target, target->health + gained);
    TRACE(target, TRACE_HEAL, .other = healer, {gained, target->health});
    if (healer)
        threaten_for_healing(healer, target, gained);
}

static void credit_kill(const Unit *victim)
{
    const Unit *tapper = map_find(victim->map, victim->tapper);
    if (!tapper || !victim->proto)
        return;
    quest_credit(tapper->player, (int32_t)victim->entry);
    for (int i = 0; i < 2; i++) {
        if (victim->proto->kill_credit[i])
            quest_credit(tapper->player, (int32_t)victim->proto->kill_credit[i]);
    }
}

void combat_kill(Unit *killer, Unit *victim)
{
    if (!victim->alive || unit_is_object(victim))
        return;
    if (!rewards_tapper(victim))
        damage_forget_tap(victim);
    credit_kill(victim);
    victim->alive = false;
    victim->health = victim->mana = 0;
    unit_changed(victim);
    combat_stop(victim);
    spell_interrupt(victim, 0);
    summon_dismiss_bound(victim);
    aura_remove(victim, 0, NULL, 0);
    if (unit_is_creature(victim))
        corpse_begin(victim);
    TRACE(victim, TRACE_DIED, .other = killer);
    if (killer)
        brain_notify(killer, (Notice){.kind = NOTICE_KILLED, .other = victim});
    brain_notify(victim, (Notice){.kind = NOTICE_DIED, .other = killer});
    Unit *summoner = unit_summoner(victim);
    if (summoner)
        brain_notify(summoner, (Notice){.kind = NOTICE_SUMMON_DIED, .other = victim});
}
