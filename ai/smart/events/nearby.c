/* Polled events that search the creature's surroundings. */
#include "ai/smart/events/events.h"
#include "ai/world/faction.h"
#include "ai/world/spell.h"

static bool is_fighting_friend(const void *self, const Unit *unit)
{
    return unit->alive && unit_in_combat(unit) && !unit_is_hostile(self, unit);
}

/* The creature itself is among them. */
static void find_fighting_friends(const Unit *self, uint32_t yards, UnitList *out)
{
    if (!map_has_combat(self->map))
        return;
    map_search(self, (Search){.kinds = FIND_CREATURES, .radius = search_radius(yards)}, out);
    unit_list_keep(out, is_fighting_friend, self);
}

static bool pick_fighting_friend(EventCall *call, uint32_t yards, UnitTest *test)
{
    UnitList friends = {0};
    find_fighting_friends(call->self, yards, &friends);
    unit_list_keep(&friends, test, call);
    call->invoker = friends.count ? dice_pick_unit(call->self, &friends) : NULL;
    unit_list_free(&friends);
    return call->invoker != NULL;
}

static bool or_rest_a_while(EventCall *call, bool found)
{
    if (!found)
        call->retry_ms = dice_range(call->self, 1000, 3000);
    return found;
}

static bool friend_lacks_health(EventCall *call)
{
    UnitList friends = {0};
    find_fighting_friends(call->self, call->params[1], &friends);
    uint32_t worst = call->params[0];
    call->invoker = NULL;
    ARRAY_EACH (friend, friends) {
        if ((*friend)->max_health - (*friend)->health > worst) {
            worst = (*friend)->max_health - (*friend)->health;
            call->invoker = *friend;
        }
    }
    unit_list_free(&friends);
    return or_rest_a_while(call, call->invoker != NULL);
}

static const EventDef friendly_health = {
    .entry = {"friendly_health", RETIRED(14),
              .params = {PARAM("deficit", INT), PARAM("radius", YARDS, .least = 1), REPEAT},
              .explain = "in combat, when a friend within {radius} lacks more than {deficit} "
                         "health" THEN_REPEAT,
              .replacement = "event 74"},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = friend_lacks_health,
};

static bool is_controlled(const void *context, const Unit *unit)
{
    (void)context;
    return unit->rooted || unit_has_effect(unit, AURA_ROOT) || unit_has_effect(unit, AURA_STUN) ||
           unit_charmer(unit);
}

static bool friend_is_controlled(EventCall *call)
{
    return or_rest_a_while(call, pick_fighting_friend(call, call->params[0], is_controlled));
}

static const EventDef friendly_is_cc = {
    .entry =
        {"friendly_is_cc", BOTH(15), .params = {PARAM("radius", YARDS), REPEAT},
         .explain =
             "in combat, when a friend within {radius} is rooted, stunned or charmed" THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {2, 3},
    .test = friend_is_controlled,
};

static bool lacks_aura(const void *context, const Unit *unit)
{
    const EventCall *call = context;
    return aura_stacks(unit, call->params[0]) == 0;
}

static bool friend_lacks_aura(EventCall *call)
{
    enum { RADIUS = 1, ONLY_ENGAGED = 4 };
    if (call->params[ONLY_ENGAGED] && !call->self->engaged &&
        dialect_of(call->self) == DIALECT_AZEROTH)
        return false;
    return pick_fighting_friend(call, call->params[RADIUS], lacks_aura);
}

static const EventDef friendly_missing_buff = {
    .entry = {"friendly_missing_buff", BOTH(16),
              .params = {PARAM("spell", SPELL), PARAM("radius", YARDS, .least = 1), REPEAT,
                         PARAM("only_engaged", BOOL, IN_AZEROTH)},
              .explain = "{only_engaged?in combat, }when a fighting friend within {radius} lacks "
                         "the aura of {spell}" THEN_REPEAT},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_any_fight = true,
    .repeat = {3, 4},
    .test = friend_lacks_aura,
};

static Unit *weakest_friend(const Unit *self, uint32_t yards, const uint32_t *percent)
{
    UnitList friends = {0};
    find_fighting_friends(self, yards, &friends);
    Unit *weakest = NULL;
    float lowest = INFINITY;
    ARRAY_EACH (friend, friends) {
        float health = unit_exact_health_percent(*friend);
        if (health >= (float)percent[0] && health <= (float)percent[1] && health < lowest) {
            lowest = health;
            weakest = *friend;
        }
    }
    unit_list_free(&friends);
    return weakest;
}

static Unit *first_hurt_target(const EventCall *call, const uint32_t *percent)
{
    const SmartRecord *record = call->row->record;
    UnitList targets = {0};
    target_find(call->row->target,
                (TargetCall){call->mind, call->self, NULL, record->target_params, record->position},
                &targets);
    Unit *found = NULL;
    for (uint32_t i = 0; i < targets.count && !found; i++) {
        Unit *unit = targets.items[i];
        if (unit->alive && unit_in_combat(unit) && unit_is_friendly(call->self, unit) &&
            is_between(unit_health_percent(unit), percent))
            found = unit;
    }
    unit_list_free(&targets);
    return found;
}

static bool searches_by_radius(const SmartRecord *record)
{
    return record->target_type == TARGET_INVOKER || record->target_type == TARGET_SELF;
}

static bool find_hurt_friend(EventCall *call, uint32_t yards, const uint32_t *percent)
{
    call->invoker = searches_by_radius(call->row->record)
                        ? weakest_friend(call->self, yards, percent)
                        : first_hurt_target(call, percent);
    return call->invoker != NULL;
}

static bool check_friend_search(Check *check, uint32_t radius_at)
{
    static const uint32_t searches =
        1 << 9 | 1 << 10 | 1 << 11 | 1 << 17 | 1 << 18 | 1 << 19 | 1 << 21;
    uint32_t target = check->record->target_type;
    bool self_will_do = check->content->settings.dialect == DIALECT_AZEROTH;
    if (target == TARGET_INVOKER || (target == TARGET_SELF && self_will_do))
        return check->params[radius_at] ||
               check_refuse_param(check, radius_at, "bad-value", "but target %u needs a radius",
                                  target);
    return (target < 32 && (searches >> target & 1)) ||
           check_refuse(
               check, "bad-value",
               "target_type is %u, but event 74 takes only %s7, 9, 10, 11, 17, 18, 19 or 21",
               target, self_will_do ? "1, " : "");
}

static bool friend_is_hurt(EventCall *call)
{
    return find_hurt_friend(call, call->params[4], call->params);
}

static bool check_friendly_health_pct(Check *check)
{
    return check_friend_search(check, 4);
}

static const EventDef friendly_health_pct = {
    .entry =
        {"friendly_health_pct", TRINITY(74),
         .params = {PARAM("min", PERCENT, .most = 100), PARAM("max", PERCENT, .most = 100), REPEAT,
                    PARAM("radius", YARDS)},
         .explain =
             "in combat, when a friend{radius? within {radius}} is at {min..} health" THEN_REPEAT,
         .check = check_friendly_health_pct},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .repeat = {3, 4},
    .test = friend_is_hurt,
};

static bool azeroth_friend_is_hurt(EventCall *call)
{
    return find_hurt_friend(call, call->params[5], (uint32_t[]){0, call->params[4]});
}

static bool check_azeroth_friendly_health_pct(Check *check)
{
    return check_friend_search(check, 5);
}

static const EventDef azeroth_friendly_health_pct = {
    .entry = {"friendly_health_pct", AZEROTH(74),
              .params = {FIRST, REPEAT, PARAM("max", PERCENT, .most = 100), PARAM("radius", YARDS)},
              .explain = "in combat, when a friend{radius? within {radius}} is at {max} health or "
                         "less" THEN_FIRST THEN_REPEAT,
              .check = check_azeroth_friendly_health_pct},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .needs_fight = true,
    .first = {1, 2},
    .repeat = {3, 4},
    .test = azeroth_friend_is_hurt,
};

static Unit *find_near(const EventCall *call, UnitKind kind)
{
    enum { GUID, ENTRY, YARDS };
    if (call->params[GUID]) {
        Unit *spawn = map_find_spawn(call->self->map, kind, call->params[GUID]);
        return spawn && unit_in_range(call->self, spawn, 0, call->params[YARDS]) ? spawn : NULL;
    }
    UnitList near = {0};
    map_search(
        call->self,
        (Search){1U << kind, call->params[ENTRY], search_radius(call->params[YARDS]), .flat = true},
        &near);
    Unit *found = near.count ? near.items[0] : NULL;
    unit_list_free(&near);
    return found;
}

static bool check_guid_or_entry(Check *check)
{
    if (check->params[0] && check->params[1])
        return check_refuse_param(check, 1, "bad-value",
                                  "but a guid is given too; give one or the other");
    return check_any_given(check, 2);
}

static bool creature_is_near(EventCall *call)
{
    Unit *found = find_near(call, UNIT_CREATURE);
    call->invoker = dialect_of(call->self) == DIALECT_TRINITY ? found : NULL;
    return found != NULL;
}

static const EventDef distance_creature = {
    .entry = {"distance_creature", BOTH(75),
              .params = {PARAM("guid", GUID, .zero_means = "by entry"),
                         PARAM("entry", ENTRY, .zero_means = "by guid"), PARAM("range", YARDS),
                         PARAM("repeat", MS)},
              .explain = "while {guid?{guid}|{entry}} is within {range}, every {repeat}",
              .check = check_guid_or_entry},
    .has_invoker = true,
    .polling = POLLED_EVERY_TICK,
    .repeats_at_zero = true,
    .first = {4, 4},
    .repeat = {4, 4},
    .test = creature_is_near,
};

static bool object_is_near(EventCall *call)
{
    return find_near(call, UNIT_OBJECT) != NULL;
}

static const EventDef distance_gameobject = {
    .entry = {"distance_gameobject", BOTH(76),
              .params = {PARAM("guid", OBJECT_GUID, .zero_means = "by entry"),
                         PARAM("entry", OBJECT_ENTRY, .zero_means = "by guid"),
                         PARAM("range", YARDS), PARAM("repeat", MS)},
              .explain = "while {guid?{guid}|{entry}} is within {range}, every {repeat}",
              .check = check_guid_or_entry},
    .polling = POLLED_EVERY_TICK,
    .repeats_at_zero = true,
    .first = {4, 4},
    .repeat = {4, 4},
    .test = object_is_near,
};

Family nearby_events = {&friendly_health.entry,
                        &friendly_is_cc.entry,
                        &friendly_missing_buff.entry,
                        &friendly_health_pct.entry,
                        &azeroth_friendly_health_pct.entry,
                        &distance_creature.entry,
                        &distance_gameobject.entry,
                        NULL};
