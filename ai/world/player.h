/* Players. A player never acts unasked. */
#pragma once

#include "ai/world/unit.h"

enum { TEAM_ALLIANCE = 469, TEAM_HORDE = 67, PLAYER_NAME_SIZE = 48 };

typedef struct Race {
    const char *name;
    uint8_t id;
    uint16_t team;
    uint16_t faction;
} Race;

const Race *race_by_id(uint32_t id);        /* NULL if unknown. */
const Race *race_by_name(const char *name); /* Ignores case and spaces. */
const char *class_name(uint32_t id);        /* NULL if unknown. */

/* Facts that only conditions read, each a number under an id; 0 until set. */
typedef enum {
    TRAIT_ITEM, /* Use player_change_items(), which also updates quests. */
    TRAIT_EQUIPPED,
    TRAIT_SPELL,
    TRAIT_SKILL,
    TRAIT_REPUTATION, /* Points; 0 is neutral. */
    TRAIT_ACHIEVEMENT,
    TRAIT_TITLE,
    TRAIT_DRUNKENNESS, /* Under id 0. */
    TRAIT_QUEST_REWARDED,
} TraitKind;

typedef struct Trait {
    TraitKind kind;
    uint32_t id;
    int32_t value;
} Trait;

/* The values are upstream's, and the bits of condition 47. */
typedef enum {
    QUEST_NONE = 0,
    QUEST_COMPLETE = 1,
    QUEST_INCOMPLETE = 3,
    QUEST_FAILED = 5,
    QUEST_REWARDED = 6,
} QuestStatus;

typedef struct QuestProgress {
    uint32_t quest;
    QuestStatus status;
    uint32_t counts[QUEST_OBJECTIVES];
    bool event_happened;
} QuestProgress;

struct Player {
    Unit *unit; /* Never NULL. Another one after a change of map. */
    uint32_t number;
    char name[PLAYER_NAME_SIZE]; /* This, race, class, gender, god, zone and area may be written. */
    uint8_t race;
    uint8_t unit_class;
    uint8_t gender;
    bool god;
    bool gm;
    uint32_t zone, area;
    uint32_t faction; /* Outside GM mode. */
    ARRAY(Trait) traits;
    ARRAY(QuestProgress) quests;
    ARRAY(uint32_t) inside_triggers;
    struct {
        bool open;
        bool answered; /* A script has shown or closed a menu during this click. */
        uint32_t menu;
        UnitId with;
    } gossip;
    struct {
        bool pending;
        uint32_t map;
        Position to;
    } teleport;
};

uint32_t player_team(const Player *player);
void player_set_gm(Player *player, bool gm);
void player_revive(Player *player);
/* At once between ticks; by the end of the tick within one. False for a place off the map. */
bool player_teleport(Player *player, uint32_t map, Position to);
/* As if it had walked in. */
void player_enter_area_trigger(Player *player, uint32_t id);

int32_t player_trait(const Player *player, TraitKind kind, uint32_t id);
void player_set_trait(Player *player, TraitKind kind, uint32_t id, int32_t value);
/* Gives items, or takes them if `count` is negative. */
void player_change_items(Player *player, uint32_t item, int64_t count);
/* 0 hated to 7 exalted. */
uint32_t player_reputation_rank(const Player *player, uint32_t faction);
