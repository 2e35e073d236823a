#include "ai/world/internal.h"

#define TO_OVERTAKE_IN_MELEE 1.1F
#define TO_OVERTAKE_AT_RANGE 1.3F
#define MOST_THREAT 1e30F
enum { PICK_INTERVAL_MS = 1000 };

bool threat_has_list(const Unit *owner)
{
    const CreatureTemplate *proto = owner->proto;
    if (!proto || proto->type == CREATURE_TYPE_TOTEM || proto->flags_extra & EXTRA_TRIGGER)
        return false;
    const Unit *master = unit_owner(owner);
    return !master || !unit_is_player(master);
}

static Foe *entry_of(const Unit *owner, const Unit *enemy)
{
    Foe *foe = enemy ? link_find(owner, enemy) : NULL;
    return foe && foe->state != THREAT_NONE ? foe : NULL;
}

const Foe *threat_entry(const Unit *owner, const Unit *enemy)
{
    return entry_of(owner, enemy);
}

static uint32_t entry_count(const Unit *owner)
{
    uint32_t count = 0;
    ARRAY_EACH (foe, owner->foes)
        count += foe->state != THREAT_NONE;
    return count;
}

static bool should_be_offline(const Unit *owner, const Unit *enemy)
{
    return !combat_is_acceptable(owner, enemy) || !combat_may_pursue(owner, enemy);
}

static bool should_be_suppressed(const Foe *foe)
{
    return !foe->taunt && unit_has_effect(foe->unit, AURA_IMMUNE);
}

/* Suppression ends only at the entry's next gain of threat. */
static ThreatState proper_state(const Unit *owner, const Foe *foe)
{
    if (should_be_offline(owner, foe->unit))
        return THREAT_OFFLINE;
    return foe->state == THREAT_SUPPRESSED || should_be_suppressed(foe) ? THREAT_SUPPRESSED
                                                                        : THREAT_ONLINE;
}

/* Compares as if `a` had its threat times `weight`. */
static bool ranks_below(const Foe *a, const Foe *b, float weight)
{
    if (a->state != b->state)
        return a->state < b->state;
    if (a->taunt != b->taunt)
        return a->taunt < b->taunt;
    return a->threat * weight < b->threat;
}

static const Foe *best_entry(const Unit *owner, bool in_melee_range)
{
    const Foe *best = NULL;
    ARRAY_EACH (foe, owner->foes) {
        if (foe->state > THREAT_OFFLINE && (!best || ranks_below(best, foe, 1)) &&
            (!in_melee_range || unit_in_melee_range(owner, foe->unit)))
            best = foe;
    }
    return best;
}

static const Foe *choose(const Unit *owner)
{
    const Foe *present = entry_of(owner, owner->threat_choice);
    const Foe *top = best_entry(owner, false);
    if (!top || !present || present == top || present->state == THREAT_OFFLINE ||
        ranks_below(present, top, TO_OVERTAKE_AT_RANGE))
        return top;
    const Foe *near = best_entry(owner, true);
    return near && ranks_below(present, near, TO_OVERTAKE_IN_MELEE) ? near : present;
}

void threat_choose_again(Unit *owner)
{
    Unit *newcomer = NULL;
    ARRAY_EACH (foe, owner->foes) {
        if (foe->state == THREAT_NONE)
            continue;
        bool was_offline = foe->state == THREAT_OFFLINE;
        foe->state = (uint8_t)proper_state(owner, foe);
        if (was_offline && foe->state != THREAT_OFFLINE && !newcomer)
            newcomer = foe->unit;
    }
    const Foe *choice = choose(owner);
    Unit *chosen = choice ? choice->unit : NULL;
    if (chosen != owner->threat_choice)
        unit_wake(owner);
    owner->threat_choice = chosen;
    if (newcomer)
        combat_become_engaged(owner, newcomer);
}

Unit *threat_pick(Unit *owner)
{
    if (!owner->threat_choice || should_be_offline(owner, owner->threat_choice))
        threat_choose_again(owner);
    return owner->threat_choice;
}

/* While the list has entries `pick_victim_at` is a deadline. The timer stands still while it is
   empty, and the field then holds the time already counted. */
static Millis pick_period(const Unit *owner)
{
    return schedule_round_up(owner->map, PICK_INTERVAL_MS);
}

/* Passes over the picks that a sleeper had no need of. */
static Millis next_pick_from(const Unit *owner, Millis earliest)
{
    Millis late = earliest - owner->pick_victim_at;
    if (late <= 0)
        return owner->pick_victim_at;
    Millis period = pick_period(owner);
    return owner->pick_victim_at + (late + period - 1) / period * period;
}

static void open_entry(Unit *owner, Foe *foe, float amount)
{
    if (entry_count(owner) == 0)
        owner->pick_victim_at = unit_clock(owner) + pick_period(owner) - owner->pick_victim_at;
    Unit *enemy = foe->unit;
    foe->state = (uint8_t)proper_state(owner, foe);
    foe->threat = foe->state == THREAT_ONLINE ? fmaxf(amount, 0) : 0;
    bool counts = foe->state != THREAT_OFFLINE;
    unit_wake(owner);
    if (!owner->threat_choice)
        threat_choose_again(owner);
    if (counts && entry_of(owner, enemy))
        combat_become_engaged(owner, enemy);
}

void threat_forget(Unit *owner, const Foe *foe)
{
    if (owner->threat_choice == foe->unit)
        owner->threat_choice = NULL;
    if (foe->state != THREAT_NONE && entry_count(owner) == 1) {
        Millis clock = unit_clock(owner);
        owner->pick_victim_at = pick_period(owner) - (next_pick_from(owner, clock + 1) - clock);
    }
}

void threat_add(Unit *owner, Unit *enemy, float amount)
{
    if (!link_begin(owner, enemy) || !threat_has_list(owner))
        return;
    Foe *foe = link_find(owner, enemy);
    if (foe->state == THREAT_NONE) {
        open_entry(owner, foe, amount);
        return;
    }
    if (foe->state == THREAT_SUPPRESSED && !should_be_suppressed(foe)) {
        foe->state = THREAT_ONLINE;
        unit_wake(owner);
    }
    float sum = foe->threat + amount;
    if (foe->state == THREAT_ONLINE)
        foe->threat = sum < 0 ? 0 : sum > MOST_THREAT ? MOST_THREAT : sum;
}

void threat_change_percent(Unit *owner, Unit *enemy, int32_t percent)
{
    Foe *foe = entry_of(owner, enemy);
    if (foe)
        foe->threat = fminf(foe->threat * fmaxf(100 + (float)percent, 0) / 100, MOST_THREAT);
}

void threat_taunt(Unit *owner, Unit *taunter)
{
    if (!owner->proto || owner->proto->flags_extra & EXTRA_NO_TAUNT)
        return;
    threat_add(owner, taunter, 0);
    Foe *own = entry_of(owner, taunter);
    if (!own)
        return;
    ARRAY_EACH (foe, owner->foes) {
        if (foe != own && foe->taunt >= own->taunt && foe->taunt < UINT8_MAX)
            own->taunt = (uint8_t)(foe->taunt + 1);
    }
    own->taunt = own->taunt ? own->taunt : 1;
    if (own->state == THREAT_SUPPRESSED)
        own->state = THREAT_ONLINE;
    threat_choose_again(owner);
}

void threat_end_taunt(Unit *owner, const Unit *taunter)
{
    Foe *foe = entry_of(owner, taunter);
    if (foe)
        foe->taunt = 0;
}

static int compare_ranks(const void *a, const void *b)
{
    const Foe *first = *(const Foe *const *)a;
    const Foe *second = *(const Foe *const *)b;
    if (ranks_below(first, second, 1))
        return 1;
    return ranks_below(second, first, 1) ? -1 : (first > second) - (first < second);
}

static void list_by_rank(const Unit *owner, ThreatState least, const Unit *except, UnitList *out)
{
    ARRAY(const Foe *) entries = {0};
    ARRAY_EACH (foe, owner->foes) {
        if (foe->state >= least && foe->unit != except)
            ARRAY_PUSH(entries, foe);
    }
    ARRAY_SORT(entries, compare_ranks);
    ARRAY_EACH (entry, entries)
        unit_list_add(out, (*entry)->unit);
    ARRAY_FREE(entries);
}

void threat_by_rank(const Unit *owner, UnitList *out)
{
    list_by_rank(owner, THREAT_OFFLINE, NULL, out);
}

void threat_victim_first(Unit *owner, UnitList *out)
{
    Unit *choice = threat_pick(owner);
    unit_list_add(out, choice);
    list_by_rank(owner, THREAT_SUPPRESSED, choice, out);
}

void threat_update(Unit *unit)
{
    Millis now = unit->map->now;
    if (!unit_in_combat(unit) || unit->pick_victim_at > now || entry_count(unit) == 0)
        return;
    unit->pick_victim_at = next_pick_from(unit, now);
    if (unit->pick_victim_at == now) {
        unit->pick_victim_at += pick_period(unit);
        threat_choose_again(unit);
    }
}

/* With one enemy, whom it is attacking, there is nothing to pick; combat_due() covers the rest. */
Millis threat_due(const Unit *unit)
{
    uint32_t entries = entry_count(unit);
    if (entries == 0)
        return NEVER;
    const Foe *attacked = entries == 1 ? entry_of(unit, unit->victim) : NULL;
    bool settled = attacked && unit->engaged && attacked->unit == unit->threat_choice &&
                   attacked->state == THREAT_ONLINE && !should_be_suppressed(attacked) &&
                   unit->picked_victim;
    return settled ? NEVER : next_pick_from(unit, unit->map->now + 1);
}
