/* Creatures bringing others into their fight. */
#include "ai/world/internal.h"

#define ASSISTANCE_RADIUS 10.0F
#define SEEK_HELP_RADIUS 30.0F
enum { FLEE_MS = 7000 };
enum {
    UNHELPFUL_FLAGS =
        UNIT_FLAG_NON_ATTACKABLE | UNIT_FLAG_IMMUNE_TO_CREATURES | UNIT_FLAG_UNINTERACTIBLE,
};

static bool can_assist(const Unit *helper, const Unit *caller, const Unit *enemy, bool same_faction)
{
    if (helper == caller || helper->engaged || !helper->alive || helper->evading ||
        helper->react != REACT_AGGRESSIVE || enemy->evading ||
        helper->proto->flags_extra & EXTRA_CIVILIAN || helper->unit_flags & UNHELPFUL_FLAGS ||
        unit_owner(helper) || unit_charmer(helper))
        return false;
    bool ally =
        same_faction ? helper->faction_id == caller->faction_id : unit_is_friendly(helper, caller);
    return ally && unit_is_hostile(helper, enemy);
}

static void find_near(const Unit *unit, float radius, bool centres, UnitList *out)
{
    map_search(unit, (Search){FIND_CREATURES, .radius = radius, .centres = centres}, out);
}

void assist_on_first_attack(Unit *unit)
{
    if (unit->called_assistance || !unit->victim)
        return;
    unit->called_assistance = true;
    if (rules_of(unit)->assistance_repeat_ms)
        unit_extras(unit)->calls_again_at = unit_clock(unit) + rules_of(unit)->assistance_repeat_ms;
    UnitList near = {0};
    find_near(unit, ASSISTANCE_RADIUS, true, &near);
    Millis due_at = unit_clock(unit) + rules_of(unit)->assistance_delay_ms;
    ARRAY_EACH (helper, near) {
        if (can_assist(*helper, unit, unit->victim, true)) {
            UnitExtras *extras = unit_extras(unit);
            ARRAY_PUSH(extras->assistance, (Assistance){(*helper)->id, unit->victim->id, due_at});
        }
    }
    unit_list_free(&near);
}

static Millis help_due(const Unit *unit)
{
    const UnitExtras *extras = unit->extras;
    return extras && extras->assistance.count ? extras->assistance.items[0].due_at : NEVER;
}

static Millis call_due(const Unit *unit)
{
    return unit->extras && unit->extras->calls_again_at ? unit->extras->calls_again_at : NEVER;
}

Millis assist_due(const Unit *unit)
{
    return sooner(help_due(unit), call_due(unit));
}

void assist_update(Unit *unit)
{
    if (call_due(unit) <= unit->map->now) {
        unit->extras->calls_again_at = 0;
        unit->called_assistance = false;
        assist_on_first_attack(unit);
    }
    while (help_due(unit) <= unit->map->now) {
        Assistance call = unit->extras->assistance.items[0];
        ARRAY_REMOVE(unit->extras->assistance, 0);
        Unit *helper = map_find(unit->map, call.helper);
        Unit *enemy = map_find(unit->map, call.enemy);
        if (helper && enemy && can_assist(helper, unit, enemy, true)) {
            helper->called_assistance = true;
            combat_engage(helper, enemy);
        }
    }
}

static Unit *enemy_of(const Unit *unit)
{
    if (unit->threat_choice)
        return unit->threat_choice;
    return unit_in_combat(unit) ? unit->foes.items[0].unit : NULL;
}

void assist_call_for_help(Unit *unit, float radius)
{
    Unit *enemy = enemy_of(unit);
    if (radius <= 0 || !unit->engaged || !unit->alive || !enemy || unit_charmer(unit))
        return;
    UnitList near = {0};
    find_near(unit, radius, true, &near);
    ARRAY_EACH (helper, near) {
        if (can_assist(*helper, unit, enemy, false))
            combat_engage(*helper, enemy);
    }
    unit_list_free(&near);
}

static const Unit *nearest_helper(const Unit *unit)
{
    UnitList near = {0};
    find_near(unit, SEEK_HELP_RADIUS, false, &near);
    const Unit *nearest = NULL;
    ARRAY_EACH (helper, near) {
        if (can_assist(*helper, unit, unit->victim, true) &&
            (!nearest || unit_distance(unit, *helper) < unit_distance(unit, nearest)))
            nearest = *helper;
    }
    unit_list_free(&near);
    return nearest;
}

void assist_flee_for_help(Unit *unit)
{
    if (!unit->victim || !unit_is_creature(unit))
        return;
    const Unit *helper = nearest_helper(unit);
    Unit *enemy = unit->victim;
    unit->sought_assistance = true;
    spell_interrupt(unit, 0);
    if (helper) {
        spell_forget_stillness(unit);
        combat_stop_attacking(unit);
        unit_set_react(unit, REACT_PASSIVE);
        motion_seek_help(unit, unit_position(helper));
    } else if (unit->motions[MOTION_URGENT].kind != MOTION_FLEE) {
        motion_flee(unit, enemy, FLEE_MS);
    }
}
