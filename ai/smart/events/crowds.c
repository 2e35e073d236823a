/* AzerothCore's polled events on how many are near, and on its threat list. None of them consults
   its conditions. */
#include "ai/smart/events/events.h"
#include "ai/world/threat.h"

static uint32_t count_near(const Unit *self, uint32_t kinds, uint32_t entry, uint32_t yards)
{
    UnitList near = {0};
    map_search(self, (Search){kinds, entry, search_radius(yards), .flat = true}, &near);
    uint32_t count = 0;
    ARRAY_EACH (unit, near)
        count += !unit_is_gm(*unit);
    unit_list_free(&near);
    return count;
}

/* These events wait their repeat time after a miss too. */
static bool or_wait_for_repeat(EventCall *call, bool found)
{
    ParamRange repeat = call->row->event->repeat;
    if (!found)
        call->retry_ms =
            dice_range(call->self, call->params[repeat.least - 1], call->params[repeat.most - 1]);
    return found;
}

#define PLAYER_COUNT_PARAMS \
    .params = {PARAM("count", INT), PARAM("radius", YARDS), PARAM("first", MS), REPEAT}
#define COUNTING                                                                                \
    .owners = FOR_CREATURES_AND_OBJECTS, .polling = POLLED_EVERY_TICK, .repeats_at_zero = true, \
    .skips_conditions = true

static bool has_enough_players(const EventCall *call)
{
    return count_near(call->self, FIND_PLAYERS, 0, call->params[1]) >= call->params[0];
}

static bool many_players_are_near(EventCall *call)
{
    return or_wait_for_repeat(call, has_enough_players(call));
}

static const EventDef near_players = {
    .entry = {"near_players", AZEROTH(101), PLAYER_COUNT_PARAMS,
              .explain = "while {count} or more players are within {radius}" THEN_REPEAT},
    COUNTING,
    .has_invoker = true,
    .first = {3, 3},
    .repeat = {4, 5},
    .test = many_players_are_near,
};

static bool few_players_are_near(EventCall *call)
{
    return or_wait_for_repeat(call, !has_enough_players(call));
}

static const EventDef near_players_negation = {
    .entry = {"near_players_negation", AZEROTH(102), PLAYER_COUNT_PARAMS,
              .explain = "while fewer than {count} players are within {radius}" THEN_REPEAT},
    COUNTING,
    .first = {3, 3},
    .repeat = {4, 5},
    .test = few_players_are_near,
};

#define UNIT_COUNT_PARAMS                                                            \
    .params = {PARAM("is_gameobject", BOOL, .unchecked = true), PARAM("entry", INT), \
               PARAM("count", INT), PARAM("range", YARDS), PARAM("period", MS)}
#define OF_THAT_ENTRY \
    " {is_gameobject?game objects|creatures} of entry {entry} are within {range}, every {period}"

static bool has_enough_units(const EventCall *call)
{
    enum { IS_OBJECT, ENTRY, COUNT, YARDS };
    const uint32_t *params = call->params;
    uint32_t kinds = params[IS_OBJECT] ? FIND_OBJECTS : FIND_CREATURES;
    return (params[ENTRY] ? count_near(call->self, kinds, params[ENTRY], params[YARDS]) : 0) >=
           params[COUNT];
}

static bool many_units_are_near(EventCall *call)
{
    return or_wait_for_repeat(call, has_enough_units(call));
}

static const EventDef near_unit = {
    .entry = {"near_unit", AZEROTH(103), UNIT_COUNT_PARAMS,
              .explain = "while {count} or more" OF_THAT_ENTRY},
    COUNTING,
    .first = {5, 5},
    .repeat = {5, 5},
    .test = many_units_are_near,
};

static bool few_units_are_near(EventCall *call)
{
    return or_wait_for_repeat(call, !has_enough_units(call));
}

static const EventDef near_unit_negation = {
    .entry = {"near_unit_negation", AZEROTH(104), UNIT_COUNT_PARAMS,
              .explain = "while fewer than {count}" OF_THAT_ENTRY},
    COUNTING,
    .first = {5, 5},
    .repeat = {5, 5},
    .test = few_units_are_near,
};

#define AREA_PARAMS \
    .params = {FIRST, REPEAT, PARAM("min", YARDS), PARAM("max", YARDS, .ends_range = true)}
#define AREA_POLLING                                                        \
    .has_invoker = true, .polling = POLLED_EVERY_TICK, .needs_fight = true, \
    .skips_conditions = true, .first = {1, 2}, .repeat = {3, 4}

static bool find_enemy_in_range(EventCall *call, bool only_casting_players)
{
    enum { LEAST = 4, MOST };
    UnitList enemies = {0};
    threat_by_rank(call->self, &enemies);
    call->invoker = NULL;
    for (uint32_t i = 0; i < enemies.count && !call->invoker; i++) {
        Unit *enemy = enemies.items[i];
        if ((!only_casting_players || (unit_is_player(enemy) && unit_is_casting(enemy))) &&
            unit_in_range(call->self, enemy, call->params[LEAST], call->params[MOST]))
            call->invoker = enemy;
    }
    unit_list_free(&enemies);
    if (!call->invoker)
        call->retry_ms = AZEROTH_RETRY_MS;
    return call->invoker != NULL;
}

static bool a_player_in_range_casts(EventCall *call)
{
    return find_enemy_in_range(call, true);
}

static const EventDef area_casting = {
    .entry = {"area_casting", AZEROTH(105), AREA_PARAMS,
              .explain = "while a player on its threat list is casting {min..} away" THEN_FIRST
                  THEN_REPEAT},
    AREA_POLLING,
    .test = a_player_in_range_casts,
};

static bool an_enemy_is_in_range(EventCall *call)
{
    return find_enemy_in_range(call, false);
}

static const EventDef area_range = {
    .entry = {"area_range", AZEROTH(106), AREA_PARAMS,
              .explain = "while someone on its threat list is {min..} away" THEN_FIRST THEN_REPEAT},
    AREA_POLLING,
    .test = an_enemy_is_in_range,
};

Family crowd_events = {&near_players.entry,
                       &near_players_negation.entry,
                       &near_unit.entry,
                       &near_unit_negation.entry,
                       &area_casting.entry,
                       &area_range.entry,
                       NULL};
