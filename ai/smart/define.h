/* What the files that define catalogue entries share. */
#pragma once

#include "ai/smart/check.h"
#include "ai/smart/mind.h"
#include "ai/world/dice.h"
#include "ai/world/map.h"
#include "ai/world/trace.h"

/* clang-format off */
#define IDS(trinity, azeroth) .id = {{ID_LIVE, trinity}, {ID_LIVE, azeroth}}
#define BOTH(number) IDS(number, number)
#define TRINITY(number) .id = {[DIALECT_TRINITY] = {ID_LIVE, number}}
#define AZEROTH(number) .id = {[DIALECT_AZEROTH] = {ID_LIVE, number}}
/* Retired in TrinityCore, and live in AzerothCore. */
#define RETIRED(number) .id = {{ID_RETIRED, number}, {ID_LIVE, number}}
/* Retired in TrinityCore, and absent from AzerothCore or different there. */
#define GONE(number) .id = {[DIALECT_TRINITY] = {ID_RETIRED, number}}

/* PARAM("radius", YARDS, .least = 1): a name, a ParamType without its prefix, further fields. */
#define PARAM(label, ...) {.name = (label), .type = PARAM_##__VA_ARGS__}
/* Two parameters, NAME_min and NAME_max, that the loader wants in order. */
#define RANGE(label, kind) PARAM(label "_min", kind), PARAM(label "_max", kind, .ends_range = true)
#define IN_TRINITY .not_in = (1 << DIALECT_AZEROTH)
#define IN_AZEROTH .not_in = (1 << DIALECT_TRINITY)
#define LAX_IN_AZEROTH .lax_in = (1 << DIALECT_AZEROTH)
/* clang-format on */

#define LOOT_STATES "not ready|ready|activated|deactivated"
#define REACT_STATES "passive|defensive|aggressive"
#define CAST_BITS                                                                                \
    "interrupting its own cast|triggered||||only if the aura is missing|keeping at range while " \
    "it can cast"
#define NPC_BITS                                                                                   \
    "gossip|quest giver|||trainer|class trainer|profession trainer|vendor|ammunition vendor|food " \
    "vendor|poison vendor|reagent vendor|repairs|flight master|spirit healer|spirit "              \
    "guide|innkeeper|banker|petitioner|tabard designer|battlemaster|auctioneer|stable "            \
    "master|guild banker|spell click|vehicle|mailbox"
#define UNIT_BITS                                        \
    "|not attackable|||||||immune to players|immune to " \
    "creatures|||||||untargetable|pacified|stunned|||||||unselectable"
#define REPUTATION_BITS "hated|hostile|unfriendly|neutral|friendly|honored|revered|exalted"
#define NO_VEHICLES "vehicles have no seats here, so nobody rides one"

/* Upstream's searches reach no farther than one grid of the map. */
#define SEARCH_LIMIT 533.333F

static inline float search_radius(uint32_t yards)
{
    return fminf((float)yards, SEARCH_LIMIT);
}

static inline Dialect dialect_of(const Unit *unit)
{
    return unit_content(unit)->settings.dialect;
}

/* The targets that change what an event or an action does. */
enum {
    TARGET_NONE = 0,
    TARGET_SELF = 1,
    TARGET_INVOKER = 7,
    TARGET_POSITION = 8,
    TARGET_RANDOM_POINT = 202
};

static inline float unit_exact_health_percent(const Unit *unit)
{
    return unit->max_health ? 100.0F * (float)unit->health / (float)unit->max_health : 0;
}

/* Between the edges; a `least` of 0 is no limit, however the two overlap. */
bool unit_in_range(const Unit *a, const Unit *b, uint32_t least, uint32_t most);
/* Appends every player on the map, wherever it stands. */
void players_on_map(const Map *map, UnitList *out);
/* The effect that stands for one of upstream's aura types; false if sim_spell has none. */
bool aura_effect_of_type(uint32_t aura_type, AuraEffect *effect);
/* Copies `count` parameters, with 0 for those that the dialect lacks. */
void params_of_dialect(const Entry *entry, Dialect dialect, const uint32_t *written,
                       uint32_t *params, uint32_t count);

typedef bool UnitTest(const void *context, const Unit *unit);
/* Drops the members that fail the test. */
void unit_list_keep(UnitList *list, UnitTest *test, const void *context);

typedef enum { NEAREST, FARTHEST } Extreme;
/* Between centres; the first of equals; NULL from an empty list. */
Unit *unit_list_by_distance(const UnitList *list, const Unit *from, Extreme extreme);

/* The families, each ended by NULL. */
typedef const Entry *const Family[];
extern Family timer_events, vital_events, nearby_events, life_events, combat_events, spell_events,
    player_events, movement_events, script_events, crowd_events;
extern Family speech_actions, look_actions, state_actions, combat_actions, cast_actions,
    summon_actions, movement_actions, path_actions, script_actions, player_actions, object_actions,
    map_actions, template_actions, azeroth_cast_actions, azeroth_movement_actions, pattern_actions,
    inert_actions;
extern Family relation_targets, threat_targets, search_targets;
extern Family unit_conditions, relation_conditions, player_conditions, place_conditions;
