#include "ai/smart/define.h"

typedef const Entry *const *const Families[];

static Families events = {timer_events,  vital_events, nearby_events, life_events,
                          combat_events, spell_events, player_events, movement_events,
                          script_events, crowd_events, NULL};
static Families actions = {speech_actions,   look_actions,         state_actions,
                           combat_actions,   cast_actions,         summon_actions,
                           movement_actions, path_actions,         script_actions,
                           player_actions,   object_actions,       map_actions,
                           template_actions, azeroth_cast_actions, azeroth_movement_actions,
                           pattern_actions,  inert_actions,        NULL};
static Families targets = {relation_targets, threat_targets, search_targets, NULL};
static Families conditions = {unit_conditions, relation_conditions, player_conditions,
                              place_conditions, NULL};

static const struct {
    const char *name;
    const Entry *const *const *families;
} kinds[ENTRY_KINDS] = {
    [ENTRY_EVENT] = {"event", events},
    [ENTRY_ACTION] = {"action", actions},
    [ENTRY_TARGET] = {"target", targets},
    [ENTRY_CONDITION] = {"condition", conditions},
};

const char *entry_kind_name(EntryKind kind)
{
    return kinds[kind].name;
}

const Entry *catalogue_next(CatalogueWalk *walk)
{
    for (const Entry *const *family; (family = kinds[walk->kind].families[walk->family]);) {
        if (family[walk->member])
            return family[walk->member++];
        walk->family++;
        walk->member = 0;
    }
    return NULL;
}

const Entry *catalogue_by_id(EntryKind kind, Dialect dialect, uint32_t id)
{
    CatalogueWalk walk = {.kind = kind};
    for (const Entry *entry; (entry = catalogue_next(&walk));)
        if (entry->id[dialect].status != ID_ABSENT && entry->id[dialect].id == id)
            return entry;
    return NULL;
}

const Entry *catalogue_by_name(EntryKind kind, Dialect dialect, const char *name)
{
    const Entry *foreign = NULL;
    CatalogueWalk walk = {.kind = kind};
    for (const Entry *entry; (entry = catalogue_next(&walk));) {
        if (strcmp(entry->name, name) != 0)
            continue;
        if (entry->id[dialect].status != ID_ABSENT)
            return entry;
        foreign = entry;
    }
    return foreign;
}

void catalogue_index(CatalogueIndex *index, Dialect dialect)
{
    memset(index, 0, sizeof *index);
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++) {
        CatalogueWalk walk = {.kind = kind};
        for (const Entry *entry; (entry = catalogue_next(&walk));)
            if (entry->id[dialect].status != ID_ABSENT)
                index->entries[kind][entry->id[dialect].id] = entry;
    }
}

bool event_suits(const EventDef *event, uint32_t source_type)
{
    enum {
        CREATURES = 1 << SOURCE_CREATURE,
        OBJECTS = 1 << SOURCE_OBJECT,
        TRIGGERS = 1 << SOURCE_AREA_TRIGGER,
    };
    static const uint32_t sources[] = {
        [FOR_CREATURES] = CREATURES,
        [FOR_CREATURES_AND_OBJECTS] = CREATURES | OBJECTS,
        [FOR_OBJECTS] = OBJECTS,
        [FOR_AREA_TRIGGERS] = TRIGGERS,
        [FOR_ANY_SCRIPT] = CREATURES | OBJECTS | TRIGGERS,
        [FOR_NO_SCRIPT] = 0,
    };
    return source_type <= SOURCE_AREA_TRIGGER && (sources[event->owners] >> source_type & 1) != 0;
}
