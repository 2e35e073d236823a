/* The ids that the linter's rules and `explain` speak of. Each means the same in both dialects,
   unless its name says otherwise. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ON_UPDATE_IN_COMBAT = 0,
    ON_UPDATE_AT_PEACE = 1,
    ON_HEALTH = 2,
    ON_MANA = 3,
    ON_AGGRO = 4,
    ON_KILL = 5,
    ON_DEATH = 6,
    ON_EVADE = 7,
    ON_RANGE = 9,
    ON_SIGHT_AT_PEACE = 10,
    ON_SPAWN = 11,
    ON_VICTIM_CASTING = 13,
    ON_REACHED_HOME = 21,
    ON_HAS_AURA = 23,
    ON_RESET = 25,
    ON_SIGHT_IN_COMBAT = 26,
    ON_DATA = 38,
    ON_POINT_REACHED = 40,
    ON_TEXT_OVER = 52,
    ON_PATH_PAUSED = 55,
    ON_PATH_RESUMED = 56,
    ON_PATH_STOPPED = 57,
    ON_PATH_ENDED = 58,
    ON_TIMED_EVENT = 59,
    ON_UPDATE = 60,
    ON_LINK = 61,
    ON_GOSSIP_SELECT = 62,
    ON_FRIEND_HEALTH = 74,
    ON_AZEROTH_POINT_REACHED = 108,
    ON_AZEROTH_PATH_ENDED = 109,
};

#define COMBAT_EVENTS ON_UPDATE_IN_COMBAT, ON_HEALTH, ON_MANA, ON_AGGRO, ON_RANGE, ON_VICTIM_CASTING

enum {
    DO_TALK = 1,
    DO_SET_FACTION = 2,
    DO_CAST = 11,
    DO_SUMMON = 12,
    DO_SET_EMOTE_STATE = 17,
    DO_ADD_UNIT_FLAGS = 18,
    DO_REMOVE_UNIT_FLAGS = 19,
    DO_SET_PHASE = 22,
    DO_SHIFT_PHASE = 23,
    DO_EVADE = 24,
    DO_STOP_COMBAT = 27,
    DO_RANDOM_PHASE = 30,
    DO_RANDOM_PHASE_RANGE = 31,
    DO_UPDATE_TEMPLATE = 36,
    DO_ENGAGE_ZONE = 38,
    DO_SEND_DATA = 45,
    DO_ATTACK = 49,
    DO_START_ESCORT = 53,
    DO_INSTALL_TEMPLATE = 58,
    DO_SET_COUNTER = 63,
    DO_STORE_TARGETS = 64,
    DO_FACE = 66,
    DO_CREATE_TIMED_EVENT = 67,
    DO_TRIGGER_TIMED_EVENT = 73,
    DO_RESET = 78,
    DO_LIST = 80,
    DO_SIMPLE_TALK = 84,
    DO_RANDOM_LIST = 87,
    DO_RANDOM_LIST_RANGE = 88,
    DO_SET_POSE = 90,
    DO_CLEAR_POSE = 91,
    DO_SEND_TARGETS = 100,
    DO_START_CLOSEST_PATH = 113,
    DO_TRIGGER_RANDOM_TIMED_EVENT = 125,
    DO_ADD_STORED_TARGETS = 148,
    DO_AZEROTH_START_PATH = 232,
    DO_AZEROTH_RANDOM_PATH = 233,
};

#define LIST_ACTIONS DO_LIST, DO_RANDOM_LIST, DO_RANDOM_LIST_RANGE
#define PHASE_ACTIONS DO_SET_PHASE, DO_SHIFT_PHASE, DO_RANDOM_PHASE, DO_RANDOM_PHASE_RANGE

enum {
    AT_NOBODY = 0,
    AT_SELF = 1,
    AT_VICTIM = 2,
    AT_SECOND_THREAT = 3,
    AT_LAST_THREAT = 4,
    AT_RANDOM_ENEMY = 5,
    AT_RANDOM_OTHER_ENEMY = 6,
    AT_INVOKER = 7,
    AT_POSITION = 8,
    AT_CREATURES_IN_RANGE = 9,
    AT_CREATURE_SPAWN = 10,
    AT_CREATURES_WITHIN = 11,
    AT_STORED = 12,
    AT_OBJECTS_IN_RANGE = 13,
    AT_OBJECT_SPAWN = 14,
    AT_OBJECTS_WITHIN = 15,
    AT_PLAYERS_IN_RANGE = 17,
    AT_PLAYERS_WITHIN = 18,
    AT_CLOSEST_CREATURE = 19,
    AT_CLOSEST_OBJECT = 20,
    AT_CLOSEST_PLAYER = 21,
    AT_OWNER = 23,
    AT_THREAT_LIST = 24,
    AT_FARTHEST_ENEMY = 28,
};

typedef struct IdSet {
    const uint32_t *items;
    size_t count;
} IdSet;

#define ID_SET(...)                           \
    ((IdSet){(const uint32_t[]){__VA_ARGS__}, \
             sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)})
#define IS_ONE_OF(id, ...) id_set_has(ID_SET(__VA_ARGS__), id)

static inline bool id_set_has(IdSet set, uint32_t id)
{
    for (size_t i = 0; i < set.count; i++)
        if (set.items[i] == id)
            return true;
    return false;
}
