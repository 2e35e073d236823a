/* Conditions on where something is, what is near it, and the state of its map. */
#include "ai/smart/define.h"
#include "ai/world/object.h"
#include "ai/world/player.h"

static bool is_in_zone(const ConditionCall *call)
{
    return unit_zone(call->subject) == call->values[0];
}

static const ConditionDef zoneid = {
    .entry = {"zoneid", BOTH(4), .params = {PARAM("zone", CLIENT_ID)},
              .explain = "{target} is in zone {zone}"},
    .test = is_in_zone,
    .gauge = GAUGE_ZONE,
};

static bool is_on_map(const ConditionCall *call)
{
    return map_id(call->subject->map) == call->values[0];
}

static const ConditionDef mapid = {
    .entry = {"mapid", BOTH(22), .params = {PARAM("map", CLIENT_ID)},
              .explain = "{target} is on map {map}"},
    .test = is_on_map,
    .gauge = GAUGE_MAP,
};

static bool is_in_area(const ConditionCall *call)
{
    return unit_area(call->subject) == call->values[0];
}

static const ConditionDef areaid = {
    .entry = {"areaid", BOTH(23), .params = {PARAM("area", CLIENT_ID)},
              .explain = "{target} is in area {area}"},
    .test = is_in_area,
    .gauge = GAUGE_AREA,
};

static bool is_in_phase(const ConditionCall *call)
{
    return (call->subject->phase_mask & call->values[0]) != 0;
}

static const ConditionDef phasemask = {
    .entry = {"phasemask", BOTH(26), .params = {PARAM("mask", MASK)},
              .explain = "the phase mask of {target} overlaps {mask}"},
    .test = is_in_phase,
    .gauge = GAUGE_PHASE_MASK,
};

static const ConditionDef in_water = {
    .entry = {"in_water", BOTH(40), .explain = "{target} is in water",
              .not_simulated = "there is no water here, so the test is false"},
    .subject = OF_UNITS,
};

static Unit *nearest(const ConditionCall *call, uint32_t kinds, bool alive)
{
    return map_nearest(call->subject,
                       (Search){kinds, call->values[0], .radius = search_radius(call->values[1])},
                       alive);
}

static bool is_near_creature(const ConditionCall *call)
{
    return nearest(call, FIND_CREATURES, !call->values[2]) != NULL;
}

static const ConditionDef near_creature = {
    .entry = {"near_creature", BOTH(29),
              .params = {PARAM("entry", ENTRY), PARAM("range", YARDS),
                         PARAM("dead", BOOL, .unchecked = true)},
              .explain = "a {dead?dead|living} {entry} is within {range} of {target}"},
    .test = is_near_creature,
};

static bool is_near_object(const ConditionCall *call)
{
    enum { ANY, READY };
    const Unit *object = nearest(call, FIND_OBJECTS, true);
    return object && (call->values[2] == ANY ||
                      (object_state(object) == OBJECT_READY) == (call->values[2] == READY));
}

static const ConditionDef near_gameobject = {
    .entry = {"near_gameobject", BOTH(30),
              .params = {PARAM("entry", OBJECT_ENTRY, .least = 1), PARAM("range", YARDS),
                         PARAM("state", ENUM, .values = "in any state|ready|not ready", .most = 2,
                               IN_AZEROTH)},
              .explain = "{entry} is within {range} of {target}{state?, and {state}}"},
    .test = is_near_object,
};

static bool world_state_is(const ConditionCall *call)
{
    return map_value(call->subject->map, MAP_WORLD_STATE, call->values[0]) == call->values[1];
}

static const ConditionDef world_state = {
    .entry = {"world_state", BOTH(11), .params = {PARAM("index", INT), PARAM("value", INT)},
              .explain = "world state {index} is {value}"},
    .test = world_state_is,
    .gauge = GAUGE_WORLD_STATE,
};

static bool event_is_running(const ConditionCall *call)
{
    return map_game_event_active(call->subject->map, call->values[0]);
}

static const ConditionDef active_event = {
    .entry = {"active_event", BOTH(12), .params = {PARAM("event", GAME_EVENT)},
              .explain = "{event} is running"},
    .test = event_is_running,
};

static bool instance_has_value(const ConditionCall *call)
{
    static const MapValueKind kinds[] = {MAP_INSTANCE_DATA, MAP_INSTANCE_UNIT, MAP_BOSS_STATE,
                                         MAP_INSTANCE_DATA};
    const Map *map = call->subject->map;
    return map_is_dungeon(map) && call->values[2] < 4 &&
           map_value(map, kinds[call->values[2]], call->values[0]) == call->values[1];
}

static const ConditionDef instance_info = {
    .entry = {"instance_info", BOTH(13),
              .params = {PARAM("field", INT), PARAM("value", INT),
                         PARAM("kind", ENUM, .values = "data|guid data|boss state|64-bit data")},
              .explain = "the instance's {kind} {field} is {value}"},
    .test = instance_has_value,
    .gauge = GAUGE_INSTANCE_VALUE,
};

static bool difficulty_is_among(const ConditionCall *call)
{
    return (call->values[0] >> map_difficulty(call->subject->map) & 1) != 0;
}

static const ConditionDef spawnmask = {
    .entry = {"spawnmask", BOTH(19), .params = {PARAM("modes", MASK, .most = 15)},
              .explain = "the map's difficulty is among {modes}"},
    .test = difficulty_is_among,
    .gauge = GAUGE_DIFFICULTY,
};

static bool difficulty_is(const ConditionCall *call)
{
    return map_difficulty(call->subject->map) == call->values[0];
}

static const ConditionDef difficulty_id = {
    .entry = {"difficulty_id", BOTH(49), .params = {PARAM("difficulty", INT, .most = 3)},
              .explain = "the map's difficulty is {difficulty}"},
    .test = difficulty_is,
    .gauge = GAUGE_DIFFICULTY,
};

/* Maps share nothing, so the realm is the players on this one. */
static bool someone_has_achievement(const ConditionCall *call)
{
    UnitList players = {0};
    players_on_map(call->subject->map, &players);
    bool earned = false;
    ARRAY_EACH (unit, players)
        earned = earned || player_trait((*unit)->player, TRAIT_ACHIEVEMENT, call->values[0]) > 0;
    unit_list_free(&players);
    return earned;
}

static const ConditionDef realm_achievement = {
    .entry = {"realm_achievement", BOTH(39), .params = {PARAM("achievement", CLIENT_ID)},
              .explain = "someone has earned realm achievement {achievement}"},
    .test = someone_has_achievement,
};

static const ConditionDef world_script = {
    .entry =
        {"world_script", AZEROTH(103), .params = {PARAM("condition", INT), PARAM("state", INT)},
         .explain = "the world-state script finds condition {condition} in state {state}",
         .not_simulated =
             "AzerothCore's world-state script is compiled into that server, so the test is false"},
};

static bool has_data(const ConditionCall *call)
{
    const Mind *mind = smart_mind(call->subject);
    return !unit_is_player(call->subject) &&
           (mind ? mind_data(mind, call->values[0]) : 0) == call->values[1];
}

static const ConditionDef ai_data = {
    .entry = {"ai_data", AZEROTH(104), .params = {PARAM("field", INT), PARAM("value", INT)},
              .explain = "{target} was last sent data {field} = {value}"},
    .test = has_data,
};

Family place_conditions = {&zoneid.entry,
                           &mapid.entry,
                           &areaid.entry,
                           &phasemask.entry,
                           &in_water.entry,
                           &near_creature.entry,
                           &near_gameobject.entry,
                           &world_state.entry,
                           &active_event.entry,
                           &instance_info.entry,
                           &spawnmask.entry,
                           &difficulty_id.entry,
                           &realm_achievement.entry,
                           &world_script.entry,
                           &ai_data.entry,
                           NULL};
