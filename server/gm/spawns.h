/* What the commands that find, place and change spawns share. */
#pragma once

#include "server/gm/gm.h"

typedef SLICE(Spawn) SpawnRows;

SpawnRows gm_spawns(const Content *content, UnitKind kind);
const char *gm_spawn_name(const Content *content, UnitKind kind, const Spawn *spawn);

/* An edit that puts something where the player stands. */
Edit gm_edit_here(const GmCall *call, EditKind kind, uint32_t id);

/* The guid in the first argument, or else the selected creature's. If there is none, adds the
   refusal to the reply and returns 0. */
uint32_t gm_spawn_meant(GmCall *call);

/* Follows an edit that adds a spawn, of the UnitKind that is the command's variant. */
GmResult gm_select_added(GmCall *call);
