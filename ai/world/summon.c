/* Summons: their making, their bounds and their lifetimes. */
#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/world/internal.h"

#define GUARDIAN_DISTANCE 1.0F
#define GUARDIAN_ANGLE (PI / 2)

bool summon_is_allowed(Unit *summoner, Position at)
{
    const Family *family = summoner->extras ? summoner->extras->family : NULL;
    if (!position_is_valid(at)) {
        trace_warn_once(summoner, hash_add_string(summoner->entry, "summon off the map"),
                        "a summon at (%g, %g, %g) would be off the map", (double)at.x, (double)at.y,
                        (double)at.z);
        return false;
    }
    if ((!family || family->summons < SUMMONS_A_FAMILY) && summoner->map->summons < SUMMONS_A_MAP)
        return true;
    trace_warn_once(summoner, hash_add_string(summoner->entry, "summons"),
                    "too many summons: one creature and its summons may have %d at a time, and a "
                    "map %d; further ones are refused",
                    SUMMONS_A_FAMILY, SUMMONS_A_MAP);
    return false;
}

/* Drawn from the summoner's stream, so it does not depend on what else the map has summoned. */
uint64_t summon_identity(Unit *summoner)
{
    summoner->random = hash_mix(summoner->random + 1);
    return summoner->random;
}

void summon_adopt(Unit *summoner, Unit *summon, Position at)
{
    UnitExtras *parent = unit_extras(summoner);
    UnitExtras *child = unit_extras(summon);
    if (!parent->family) {
        parent->family = NEW(Family);
        parent->family->holders = 1;
    }
    child->family = parent->family;
    child->family->holders++;
    child->family->summons++;
    summon->map->summons++;
    child->summon.is_one = true;
    child->summon.summoner = summoner->id;
    child->summon.origin = at;
    summon->phase_mask = summoner->phase_mask;
    for (uint32_t i = parent->summons.count; i-- > 0;) {
        if (!map_find(summoner->map, parent->summons.items[i]))
            ARRAY_REMOVE(parent->summons, i);
    }
    ARRAY_PUSH(parent->summons, summon->id);
}

void summon_release(Unit *unit)
{
    Family *family = unit->extras ? unit->extras->family : NULL;
    if (!family)
        return;
    if (unit_is_summon(unit)) {
        family->summons--;
        unit->map->summons--;
    }
    if (--family->holders == 0)
        free(family);
}

static void take_order(Unit *summon, const Unit *summoner, const SummonOrder *order)
{
    UnitExtras *extras = summon->extras;
    extras->summon.type = order->type;
    extras->summon.duration_ms = order->duration_ms;
    extras->summon.personal = order->personal;
    if (!order->guardian || unit_is_object(summoner))
        return;
    extras->summon.owned = extras->summon.bound = true;
    summon->faction_id = summoner->player ? summoner->player->faction : summoner->faction_id;
    summon->faction = content_faction(unit_content(summon), summon->faction_id);
    sight_note_faction(summon);
}

void summon_end_old_brain(Unit *summoner)
{
    if (unit_is_casting(summoner) &&
        spell_info(unit_content(summoner), summoner->cast.spell).summon_entry)
        spell_interrupt(summoner, 0);
    if (!summoner->extras)
        return;
    UnitList summons = {0};
    creature_summons_of(summoner, &summons);
    ARRAY_EACH (summon, summons)
        (*summon)->extras->summon.inherited = (*summon)->extras->summon.owned;
    unit_list_free(&summons);
}

/* A new brain summons its pet afresh, so each edit would add one. It is not told of those that go,
   as it never knew of them. */
static void remove_inherited_guardians(const Unit *summoner)
{
    UnitList summons = {0};
    creature_summons_of(summoner, &summons);
    ARRAY_EACH (summon, summons) {
        if ((*summon)->extras->summon.inherited)
            map_remove_unit(*summon);
    }
    unit_list_free(&summons);
}

Unit *creature_summon(Unit *summoner, const SummonOrder *order)
{
    const CreatureTemplate *proto = content_template(unit_content(summoner), order->entry);
    if (!proto) {
        trace_warn_once(summoner, hash_add_string(order->entry, "summon"),
                        "cannot summon entry %u: creature_template has no such row", order->entry);
        return NULL;
    }
    if (!summon_is_allowed(summoner, order->position) || !brain_enter(summoner))
        return NULL;
    if (order->guardian)
        remove_inherited_guardians(summoner);
    TRACE(summoner, TRACE_SUMMON, .values = {order->entry}, .label = proto->name);
    Position at = order->position;
    at.facing = angle_normal(at.facing);
    Unit *summon = creature_create(summoner->map, summon_identity(summoner), proto, NULL, at);
    summon_adopt(summoner, summon, at);
    take_order(summon, summoner, order);
    creature_enter_world(summon);
    brain_notify(summoner, (Notice){.kind = NOTICE_SUMMONED, .other = summon});
    brain_notify(summon, (Notice){.kind = NOTICE_WAS_SUMMONED, .other = summoner});
    sight_check_now(summon);
    brain_leave(summoner);
    return summon;
}

void creature_summons_of(const Unit *summoner, UnitList *out)
{
    if (!summoner->extras)
        return;
    ARRAY_EACH (id, summoner->extras->summons) {
        Unit *summon = map_find(summoner->map, *id);
        if (summon && !summon->leaving)
            unit_list_add(out, summon);
    }
}

void summon_dismiss(Unit *summon)
{
    Unit *summoner = unit_summoner(summon);
    if (summon->leaving || summon->extras->summon.dismissed)
        return;
    summon->extras->summon.dismissed = true;
    if (summoner && !summoner->leaving && unit_is_creature(summon))
        brain_notify(summoner, (Notice){.kind = NOTICE_SUMMON_DESPAWNED, .other = summon});
    map_remove_unit(summon);
}

void summon_dismiss_bound(Unit *summoner)
{
    UnitList summons = {0};
    creature_summons_of(summoner, &summons);
    ARRAY_EACH (each, summons) {
        Unit *summon = *each;
        if (summon->extras->summon.bound && (summoner->leaving || !unit_is_object(summon)))
            summon_dismiss(summon);
    }
    unit_list_free(&summons);
}

void summon_follow_owner(Unit *guardian)
{
    Unit *owner = unit_owner(guardian);
    if (owner)
        motion_follow(guardian, owner, GUARDIAN_DISTANCE, GUARDIAN_ANGLE);
}

void summon_alert_guardians(Unit *owner, Unit *enemy)
{
    if (!owner->extras || owner->extras->summons.count == 0 || owner == enemy)
        return;
    UnitList summons = {0};
    creature_summons_of(owner, &summons);
    ARRAY_EACH (summon, summons) {
        if ((*summon)->extras->summon.owned && (*summon)->alive)
            brain_notify(*summon, (Notice){.kind = NOTICE_OWNER_FIGHTS, .other = enemy});
    }
    unit_list_free(&summons);
}

static bool lifetime_runs(const Unit *summon, SummonType type)
{
    switch (type) {
    case SUMMON_TIMED:
        return true;
    case SUMMON_TIMED_OR_DEAD:
        return summon->alive && !unit_in_combat(summon);
    case SUMMON_TIMED_OR_CORPSE:
    case SUMMON_TIMED_OUT_OF_COMBAT:
        return !unit_in_combat(summon);
    case SUMMON_TIMED_CORPSE:
        return !summon->alive;
    default:
        return false;
    }
}

void summon_update(Unit *summon)
{
    if (!unit_is_summon(summon))
        return;
    UnitExtras *extras = summon->extras;
    SummonType type = extras->summon.type;
    if (!lifetime_runs(summon, type))
        extras->summon.ends_at = NEVER;
    else if (extras->summon.ends_at == NEVER)
        extras->summon.ends_at = summon->map->before + extras->summon.duration_ms;
    bool goes_at_death = type == SUMMON_TIMED_OR_CORPSE || type == SUMMON_UNTIL_DEATH;
    if (extras->summon.ends_at <= summon->map->now || (goes_at_death && !summon->alive))
        summon_dismiss(summon);
}
