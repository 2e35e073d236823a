#include "ai/smart/define.h"
#include "ai/smart/explain.h"
#include "ai/world/quest.h"
#include "ai/world/spell.h"

#define NO_READING UINT32_MAX

/* Defines a gauge's reader, in which `unit` is the subject. */
#define READER(name, value)                         \
    static uint32_t name(const ConditionCall *call) \
    {                                               \
        const Unit *unit = call->subject;           \
        return (uint32_t)(value);                   \
    }

static uint32_t yards_to(const Unit *unit, const Unit *other)
{
    return other ? (uint32_t)lroundf(unit_distance(unit, other)) : NO_READING;
}

static uint32_t instance_value(const ConditionCall *call)
{
    enum { BOSS_STATE = 2 };
    const Map *map = call->subject->map;
    MapValueKind kind = call->values[2] == BOSS_STATE ? MAP_BOSS_STATE : MAP_INSTANCE_DATA;
    return map_is_dungeon(map) ? (uint32_t)map_value(map, kind, call->values[0]) : NO_READING;
}

static uint32_t objective(const ConditionCall *call)
{
    const QuestProgress *progress = quest_progress(call->subject->player, call->values[0]);
    return progress ? progress->counts[call->values[1]] : NO_READING;
}

READER(zone, unit_zone(unit))
READER(area, unit_area(unit))
READER(map, map_id(unit->map))
READER(phase_mask, unit->phase_mask &INT32_MAX)
READER(difficulty, map_difficulty(unit->map))
READER(world_state, map_value(unit->map, MAP_WORLD_STATE, call->values[0]))
READER(items, player_trait(unit->player, TRAIT_ITEM, call->values[0]))
READER(rank, player_reputation_rank(unit->player, call->values[0]))
READER(team, player_team(unit->player))
READER(skill, player_trait(unit->player, TRAIT_SKILL, call->values[0]))
READER(quest, quest_status(unit->player, call->values[0]))
READER(stacks, aura_stacks(unit, call->values[0]))
READER(class_of, unit->player ? unit->player->unit_class : unit->proto->unit_class)
READER(race, unit->player ? unit->player->race : NO_READING)
READER(level, unit->level)
READER(entry, unit->player ? NO_READING : unit->entry)
READER(distance, yards_to(unit, call->units[call->values[0]]))
READER(health, unit->health)
READER(health_percent, unit_health_percent(unit))
READER(mana_percent, unit->max_mana ? (uint64_t)unit->mana * 100 / unit->max_mana : NO_READING)
READER(victim_distance, yards_to(unit, unit->victim))

static const struct {
    uint32_t (*read)(const ConditionCall *call);
    const char *words;
    ParamDef value;
    const char *without_reading;
} gauges[GAUGE_COUNT] = {
    [GAUGE_ZONE] = {zone, .words = "the zone was"},
    [GAUGE_AREA] = {area, .words = "the area was"},
    [GAUGE_MAP] = {map, .words = "the map was"},
    [GAUGE_PHASE_MASK] = {phase_mask, "the phase mask was", .value.type = PARAM_MASK},
    [GAUGE_DIFFICULTY] = {difficulty, .words = "the difficulty was"},
    [GAUGE_WORLD_STATE] = {world_state, .words = "the value was"},
    [GAUGE_INSTANCE_VALUE] = {instance_value, "the value was",
                              .without_reading = "the map is not a dungeon"},
    [GAUGE_ITEMS] = {items, .words = "the count was"},
    [GAUGE_RANK] = {rank, "the rank was",
                    .value.values =
                        "hated|hostile|unfriendly|neutral|friendly|honored|revered|exalted"},
    [GAUGE_TEAM] = {team, .words = "the team was"},
    [GAUGE_SKILL] = {skill, .words = "the skill was"},
    [GAUGE_QUEST] = {quest, "the quest was",
                     .value.values = "not taken|complete||incomplete||failed|rewarded"},
    [GAUGE_OBJECTIVE] = {objective, "the count was",
                         .without_reading = "the quest was not in the log"},
    [GAUGE_STACKS] = {stacks, .words = "the aura's stacks were"},
    [GAUGE_CLASS] = {class_of, .words = "the class was"},
    [GAUGE_RACE] = {race, "the race was", .without_reading = "that was not a player"},
    [GAUGE_LEVEL] = {level, .words = "the level was"},
    [GAUGE_ENTRY] = {entry, "the entry was", .without_reading = "that was a player"},
    [GAUGE_DISTANCE] = {distance, "the distance was", {.type = PARAM_YARDS}, "there was no other"},
    [GAUGE_HEALTH] = {health, .words = "health was"},
    [GAUGE_HEALTH_PERCENT] = {health_percent, "health was", .value.type = PARAM_PERCENT},
    [GAUGE_MANA_PERCENT] = {mana_percent,
                            "mana was",
                            {.type = PARAM_PERCENT},
                            "it had no mana bar"},
    [GAUGE_VICTIM_DISTANCE] = {victim_distance,
                               "the distance was",
                               {.type = PARAM_YARDS},
                               "it had no victim"},
};

uint32_t gauge_read(Gauge gauge, const ConditionCall *call)
{
    return gauge == GAUGE_NONE ? 0 : gauges[gauge].read(call);
}

void gauge_explain(Text *out, const Content *content, Gauge gauge, uint32_t value)
{
    if (value == NO_READING && gauges[gauge].without_reading) {
        text_add(out, gauges[gauge].without_reading);
        return;
    }
    text_printf(out, "%s ", gauges[gauge].words);
    param_explain(out, content, &gauges[gauge].value, value);
}
