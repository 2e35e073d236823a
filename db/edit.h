/* The edits that GM commands save. */
#pragma once

#include "db/database.h"

typedef enum {
    EDIT_ADD_CREATURE, /* `id` is the entry. */
    EDIT_ADD_OBJECT,
    EDIT_DELETE_CREATURE, /* From here on, `id` is the guid. */
    EDIT_DELETE_OBJECT,
    EDIT_MOVE_CREATURE,
    EDIT_SPAWN_TIME,
    EDIT_WANDER_DISTANCE,
    EDIT_MOVEMENT_TYPE,
    EDIT_SPAWN_HEALTH,
    EDIT_SPAWN_PHASE,
    EDIT_SPAWN_MODEL,
    EDIT_TEMPLATE_FACTION, /* From here on, `id` is the entry. */
    EDIT_TEMPLATE_NPC_FLAGS,
    EDIT_KIND_COUNT,
} EditKind;

typedef struct {
    EditKind kind;
    uint32_t id;
    double value; /* The new value; for a new spawn, its respawn time in seconds. */
    uint32_t map;
    float x, y, z, facing;
    uint32_t new_guid; /* Set by the edits that add a spawn. */
} Edit;

/* All or nothing. On failure appends the cause to `error`. */
bool edit_apply(Database *db, Edit *edit, Text *error);
