/* One snapshot of a world database. db/load fills it; from then on it never changes, and every
   map and thread reads it without a lock. */
#pragma once

#include "ai/base/arena.h"
#include "ai/base/array.h"
#include "ai/base/dialect.h"
#include "ai/base/text.h"
#include "ai/content/creatures.h"
#include "ai/content/lore.h"
#include "ai/content/records.h"

typedef struct Settings {
    Dialect dialect;
    bool legacy;
    const char *locale;
    const char *player_name;
    uint32_t player_health;
    uint8_t player_level;
    uint8_t player_race;
    uint8_t player_class;
    uint8_t player_gender;
} Settings;

typedef enum {
    PROBLEM_REJECTED,      /* Left out, as upstream would. */
    PROBLEM_NOT_SIMULATED, /* Loaded, but npcsim cannot give it its effect. */
    PROBLEM_NOTICE,        /* Loaded, perhaps mended. */
} ProblemKind;

/* Something wrong with one row. */
typedef struct Problem {
    ProblemKind kind;
    const char *code; /* A code of `npcsim check`, or "". */
    const char *table;
    int64_t entry;       /* entryorguid, entry, guid, CreatureID or SourceEntry. */
    const char *row;     /* The row's key in words: "entryorguid 9520, source_type 0, id 5". */
    const char *message; /* Names the column and its value. */
    const void *record;  /* Its SmartRecord or ConditionRecord, if it is one. */
} Problem;

typedef struct BrainAction {
    const SmartRecord *record;
    bool is_constant; /* Else its parameters are computed as it runs. */
} BrainAction;

typedef struct TableFingerprint {
    const char *table;
    uint64_t hash;
    uint32_t rows;
} TableFingerprint;

/* Every array is sorted by its first member, or as its comment says. */
typedef struct Content {
    Settings settings;
    ARRAY(CreatureTemplate) templates;
    ARRAY(LocalName) local_names;
    ARRAY(Spawn) spawns; /* Each has a template. */
    ARRAY(SpawnGroup) spawn_groups;
    ARRAY(FormationMember) formations;
    ARRAY(LevelStats) level_stats;
    ARRAY(Model) models;
    ARRAY(Faction) factions;
    ARRAY(GroupSummon) group_summons; /* By summoner, then as written. */
    ARRAY(ObjectTemplate) object_templates;
    ARRAY(Spawn) object_spawns;
    ARRAY(Path) paths[PATH_TABLE_COUNT];
    ARRAY(TextLine) texts; /* By entry, group, id. */
    ARRAY(Spell) spells;
    ARRAY(Quest) quests;
    ARRAY(QuestGiver) quest_givers;
    ARRAY(GossipOption) gossip_options; /* By menu, id. */
    ARRAY(Item) items;
    ARRAY(GameEvent) game_events;
    ARRAY(MapInfo) maps;
    ARRAY(AreaTrigger) area_triggers;
    ARRAY(SmartRecord) smart_records; /* By entryorguid, source_type, id, link. */
    /* By source type, entry, id, group, ElseGroup. Only references and the sources in records.h. */
    ARRAY(ConditionRecord) condition_records;
    bool has_quest_flags; /* quest_template_addon has rows. */

    const struct SmartContent *smart; /* Built by smart_compile(), in the arena. */
    /* The table-driven brains: see ai/decide/definition.h. The definitions are by entryorguid. */
    const struct Vocabulary *vocabulary;
    ARRAY(const struct Definition *) definitions;

    /* The catalogue's actions in the texts of table-driven brains, for the linter. Unsorted. */
    ARRAY(BrainAction) brain_actions;

    ARRAY(TableFingerprint) fingerprints; /* Unsorted. A reload names the tables that differ. */
    ARRAY(Problem) problems;              /* Unsorted. */
    Arena arena;
} Content;

/* Empty, with the default settings. */
Content *content_create(void);
void content_free(Content *content);

/* Records a problem. `problem.row` and the message are copied; `code` and `table` are not. */
void content_report(Content *content, Problem problem, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each gives NULL if there is no such row. */
const CreatureTemplate *content_template(const Content *content, uint32_t entry);
const ObjectTemplate *content_object_template(const Content *content, uint32_t entry);
const Spawn *content_spawn(const Content *content, uint32_t guid);
const Spawn *content_object_spawn(const Content *content, uint32_t guid);
const SpawnGroup *content_spawn_group(const Content *content, uint32_t id);
const FormationMember *content_formation(const Content *content, uint32_t guid);
const LevelStats *content_level_stats(const Content *content, uint32_t level, uint32_t unit_class);
const Model *content_model(const Content *content, uint32_t id);
const Faction *content_faction(const Content *content, uint32_t id);
const Path *content_path(const Content *content, PathTable table, uint32_t id);
const Spell *content_spell(const Content *content, uint32_t id);
const Quest *content_quest(const Content *content, uint32_t id);
const Item *content_item(const Content *content, uint32_t id);
const GameEvent *content_game_event(const Content *content, uint32_t id);
const MapInfo *content_map(const Content *content, uint32_t id);
const AreaTrigger *content_area_trigger(const Content *content, uint32_t id);

/* The path that an escort of this world walks: `waypoints` in AzerothCore, `waypoint_data` in
   TrinityCore, and in a legacy world the first of the two that has it. */
const Path *content_escort_path(const Content *content, uint32_t id);

/* Runs of rows; ARRAY_EACH walks them. */
#define SLICE(type)        \
    struct {               \
        const type *items; \
        uint32_t count;    \
    }
typedef SLICE(TextLine) TextLines;
typedef SLICE(GroupSummon) GroupSummons;
typedef SLICE(QuestGiver) QuestGivers;
typedef SLICE(GossipOption) GossipOptions;
typedef SLICE(LocalName) LocalNames;

TextLines content_texts(const Content *content, uint32_t entry);
TextLines content_text_group(const Content *content, uint32_t entry, uint32_t group);
GroupSummons content_group_summons(const Content *content, uint32_t summoner);
QuestGivers content_quest_givers(const Content *content, uint32_t entry);
GossipOptions content_gossip_options(const Content *content, uint32_t menu);
LocalNames content_local_names(const Content *content, uint32_t entry);
