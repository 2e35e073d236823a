/* Rows of smart_scripts and conditions exactly as written, before any check. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/base/geometry.h"

enum { SMART_PARAMS = 6, TARGET_PARAMS = 4, CONDITION_VALUES = 3 };

typedef enum {
    SOURCE_CREATURE = 0,
    SOURCE_OBJECT = 1,
    SOURCE_AREA_TRIGGER = 2,
    SOURCE_LIST = 9,
} SourceType;

typedef struct SmartRecord {
    int32_t entryorguid;
    uint32_t source_type;
    uint32_t id;
    uint32_t link;
    uint32_t event_type;
    uint32_t phase_mask;
    uint32_t chance;
    uint32_t flags;
    uint32_t event_params[SMART_PARAMS];
    uint32_t action_type;
    uint32_t action_params[SMART_PARAMS];
    uint32_t target_type;
    uint32_t target_params[TARGET_PARAMS];
    Position position;
    const char *comment;
} SmartRecord;

enum {
    CONDITION_SOURCE_GOSSIP_OPTION = 15,
    CONDITION_SOURCE_QUEST = 19,
    CONDITION_SOURCE_SMART = 22,
};

typedef struct ConditionRecord {
    int32_t source_type; /* Negative: a reference. */
    int32_t source_entry;
    int32_t source_id;
    uint32_t source_group;
    uint32_t else_group;
    int32_t type; /* Negative: refers to a reference. */
    uint32_t target;
    uint32_t values[CONDITION_VALUES];
    const char *string_value;
    bool negated;
} ConditionRecord;
