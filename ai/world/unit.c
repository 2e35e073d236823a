/* A unit's plain state, and who is woken when it changes. */
#include "ai/base/alloc.h"
#include "ai/world/internal.h"

#define LEAST_MELEE_RANGE 5.0F

UnitExtras *unit_extras(Unit *unit)
{
    if (!unit->extras) {
        UnitExtras *extras = unit->extras = NEW(UnitExtras);
        extras->despawn_at = extras->decays_at = extras->returns_at = NEVER;
        extras->summon.ends_at = extras->object.resets_at = NEVER;
    }
    return unit->extras;
}

static bool still_depends(const Unit *dependent, const Unit *unit)
{
    const Motion *motion = &dependent->motions[MOTION_ACTIVE];
    bool tracks = motion->kind == MOTION_CHASE || motion->kind == MOTION_FOLLOW;
    return dependent->victim == unit || (tracks && same_id(motion->target.unit, unit->id));
}

void unit_changed(Unit *unit)
{
    unit_wake(unit);
    ARRAY_EACH (foe, unit->foes)
        unit_wake(foe->unit);
    if (!unit->extras)
        return;
    uint32_t kept = 0;
    ARRAY_EACH (id, unit->extras->dependents) {
        Unit *dependent = map_find(unit->map, *id);
        if (dependent && still_depends(dependent, unit)) {
            unit_wake(dependent);
            unit->extras->dependents.items[kept++] = *id;
        }
    }
    unit->extras->dependents.count = kept;
}

void unit_depend_on(Unit *unit, Unit *other)
{
    UnitExtras *extras = unit_extras(other);
    ARRAY_EACH (id, extras->dependents) {
        if (same_id(*id, unit->id))
            return;
    }
    ARRAY_PUSH(extras->dependents, unit->id);
}

const Content *unit_content(const Unit *unit)
{
    return unit->map->content;
}

const char *unit_name(const Unit *unit)
{
    if (!unit_is_object(unit))
        return unit->player ? unit->player->name : unit->proto->name;
    const ObjectTemplate *proto = content_object_template(unit_content(unit), unit->entry);
    return proto ? proto->name : "Game object";
}

bool unit_is_gm(const Unit *unit)
{
    return unit->player && unit->player->gm;
}

bool unit_has_string_id(const Unit *unit, const char *string_id)
{
    const ObjectTemplate *object =
        unit_is_object(unit) ? content_object_template(unit_content(unit), unit->entry) : NULL;
    const char *own = object ? object->string_id : unit->proto ? unit->proto->string_id : "";
    return *string_id && (strcmp(own, string_id) == 0 ||
                          (unit->spawn && strcmp(unit->spawn->string_id, string_id) == 0));
}

/* Without the client's maps, a place is known only from a spawn's row. A summon is taken to be
   where its summoner is. */
static const Unit *unit_with_a_place(const Unit *unit)
{
    const Unit *summoner = unit_summoner(unit);
    return summoner ? summoner : unit;
}

uint32_t unit_zone(const Unit *unit)
{
    unit = unit_with_a_place(unit);
    return unit->player ? unit->player->zone : unit->spawn ? unit->spawn->zone : 0;
}

uint32_t unit_area(const Unit *unit)
{
    unit = unit_with_a_place(unit);
    return unit->player ? unit->player->area : unit->spawn ? unit->spawn->area : 0;
}

Position unit_home(const Unit *unit)
{
    bool on_path = motion_is_moving(unit) && motion_kind(unit) == MOTION_PATH;
    return on_path ? unit_position(unit) : unit->home;
}

void unit_set_home(Unit *unit, Position home)
{
    if (position_is_valid(home))
        unit->home = home;
    unit_wake(unit);
}

Position unit_origin(const Unit *unit)
{
    if (unit->spawn)
        return unit->spawn->position;
    return unit_is_summon(unit) ? unit->extras->summon.origin : unit->home;
}

float unit_distance(const Unit *a, const Unit *b)
{
    float gap = distance_3d(unit_position(a), unit_position(b)) - a->reach - b->reach;
    return gap > 0 ? gap : 0;
}

bool unit_within(const Unit *a, const Unit *b, float distance)
{
    float limit = distance + a->reach + b->reach;
    return distance_squared(unit_position(a), unit_position(b)) < limit * limit;
}

float unit_melee_range(const Unit *a, const Unit *b)
{
    float range = a->reach + b->reach + 4.0F / 3;
    return range > LEAST_MELEE_RANGE ? range : LEAST_MELEE_RANGE;
}

bool unit_in_melee_range(const Unit *a, const Unit *b)
{
    float range = unit_melee_range(a, b);
    return distance_squared(unit_position(a), unit_position(b)) <= range * range;
}

bool unit_shares_phase(const Unit *a, const Unit *b)
{
    return (a->phase_mask & b->phase_mask) || unit_is_gm(a) || unit_is_gm(b);
}

bool unit_can_see(const Unit *viewer, const Unit *target)
{
    if (viewer == target)
        return true;
    if (target->leaving || !unit_shares_phase(viewer, target))
        return false;
    bool private =
        target->extras && target->extras->summon.personal && unit_summoner(target) != viewer;
    return !(target->hidden || private) || unit_is_gm(viewer);
}

uint32_t unit_health_percent(const Unit *unit)
{
    return unit->max_health ? (uint32_t)((uint64_t)unit->health * 100 / unit->max_health) : 0;
}

void unit_set_health(Unit *unit, uint32_t health)
{
    if (!unit->alive || unit_is_object(unit))
        return;
    unit->health = health > unit->max_health ? unit->max_health : health ? health : 1;
    unit_wake(unit);
}

void unit_set_max_health(Unit *unit, uint32_t health)
{
    unit->max_health = health ? health : 1;
    unit_set_health(unit, unit->health);
}

void unit_set_mana(Unit *unit, uint32_t mana)
{
    unit->mana = mana < unit->max_mana ? mana : unit->max_mana;
    unit_wake(unit);
}

void unit_set_level(Unit *unit, uint32_t level)
{
    unit->level = (uint8_t)(level > UINT8_MAX ? UINT8_MAX : level ? level : 1);
    unit_wake(unit);
}

void unit_set_faction(Unit *unit, uint32_t faction)
{
    if (unit->faction_id != faction)
        trace_effect(unit, "faction", faction);
    unit->faction_id = faction;
    unit->faction = content_faction(unit_content(unit), faction);
    sight_note_faction(unit);
    unit_changed(unit);
}

void unit_set_react(Unit *unit, ReactState react)
{
    if (unit->react != react && unit->appeared)
        trace_effect(unit, "react state", react);
    unit->react = (uint8_t)react;
    unit_wake(unit);
}

void unit_set_flags(Unit *unit, uint32_t unit_flags)
{
    if (unit->unit_flags != unit_flags)
        trace_effect(unit, "unit flags", unit_flags);
    unit->unit_flags = unit_flags;
    unit_changed(unit);
}

void unit_set_phase_mask(Unit *unit, uint32_t mask)
{
    if (unit->phase_mask != mask)
        trace_effect(unit, "phase mask", mask);
    unit->phase_mask = mask;
    unit_changed(unit);
    for (uint32_t i = unit->foes.count; i-- > 0;) {
        if (!unit_shares_phase(unit, unit->foes.items[i].unit))
            link_end(unit, unit->foes.items[i].unit);
    }
    sight_check_now(unit);
}

void unit_set_hidden(Unit *unit, bool hidden)
{
    if (unit->hidden != hidden)
        trace_effect(unit, "visible", !hidden);
    unit->hidden = hidden;
    unit_changed(unit);
    sight_check_now(unit);
}

void unit_set_regenerates(Unit *unit, bool regenerates)
{
    unit->regenerates = regenerates;
    unit_wake(unit);
}

void unit_set_sight_distance(Unit *unit, float yards)
{
    unit_extras(unit)->sight_distance = yards;
}
