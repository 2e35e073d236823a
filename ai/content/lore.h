/* What the database says of speech, spells, quests and places. No string is ever NULL. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/base/geometry.h"

enum { /* creature_text.Type */
       CHAT_SAY = 12,
       CHAT_PARTY = 13,
       CHAT_YELL = 14,
       CHAT_WHISPER = 15,
       CHAT_EMOTE = 16,
       CHAT_BOSS_EMOTE = 41,
       CHAT_BOSS_WHISPER = 42,
};

/* creature_text, with the broadcast text in place of `Text` where there is one. */
typedef struct TextLine {
    uint32_t entry;
    uint8_t group;
    uint8_t id;
    uint8_t type;
    uint8_t range;
    float weight;
    uint32_t emote;
    uint32_t sound;
    const char *text;
} TextLine;

typedef enum {
    AURA_PLAIN,
    AURA_IMMUNE,
    AURA_FEIGN_DEATH,
    AURA_STUN,
    AURA_ROOT,
    AURA_TAUNT,
} AuraEffect;

/* sim_spell */
typedef struct Spell {
    uint32_t id;
    uint32_t cast_ms;
    const char *name;
    int32_t aura_ms; /* 0 leaves no aura; negative, an endless one. */
    uint32_t damage;
    uint32_t heal;
    uint32_t school; /* A mask. */
    uint32_t mana_cost;
    uint32_t cooldown_ms;
    uint32_t max_stacks;
    uint32_t summon_entry;
    uint32_t summon_ms; /* 0 lasts as long as the caster. */
    float min_range;
    float max_range; /* 0 is any. */
    AuraEffect aura_effect;
    bool self_only;
    bool harmful;
} Spell;

enum { QUEST_OBJECTIVES = 4, QUEST_ITEMS = 6 };
enum { QUEST_REPEATABLE = 0x1, QUEST_NEEDS_EVENT = 0x2 }; /* SpecialFlags */
enum { QUEST_FLAG_DAILY = 0x1000 };

typedef struct Quest {
    uint32_t id;
    uint32_t flags;
    const char *title;
    uint32_t special_flags;
    uint32_t races;   /* A mask; 0 is any. */
    uint32_t classes; /* Likewise. */
    int32_t previous;
    int32_t exclusive_group;
    uint32_t start_item;
    uint8_t min_level;
    uint8_t max_level;                 /* 0 is any. */
    int32_t targets[QUEST_OBJECTIVES]; /* A creature's entry, or a game object's, negated. */
    uint32_t target_counts[QUEST_OBJECTIVES];
    uint32_t items[QUEST_ITEMS];
    uint32_t item_counts[QUEST_ITEMS];
} Quest;

/* The queststarter and questender tables. */
typedef struct QuestGiver {
    uint32_t entry;
    uint32_t quest;
    bool is_object;
    bool ends;
} QuestGiver;

typedef struct GossipOption {
    uint32_t menu;
    uint32_t id;
    uint32_t type;
    uint32_t npc_flags;
    uint32_t next_menu;
    const char *text;
} GossipOption;

typedef struct Item {
    uint32_t id;
    uint32_t starts_quest;
    const char *name;
} Item;

typedef struct GameEvent {
    uint32_t id;
    const char *name;
} GameEvent;

typedef enum { MAP_CONTINENT, MAP_DUNGEON, MAP_RAID, MAP_BATTLEGROUND } MapKind;

/* sim_map */
typedef struct MapInfo {
    uint32_t id;
    MapKind kind;
    const char *name;
    uint8_t difficulty; /* 0 to 3. */
} MapInfo;

/* sim_area_trigger, areatrigger_scripts and areatrigger_involvedrelation, joined. */
typedef struct AreaTrigger {
    uint32_t id;
    uint32_t quest;
    const char *script_name;
    Position position;
    float radius; /* 0 if it has no place in the world. */
    uint16_t map;
} AreaTrigger;
