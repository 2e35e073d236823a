/* The steps of a load, in the order in which they run: each may look up what earlier ones read. */
#pragma once

#include "ai/base/hash.h"
#include "ai/base/search.h"
#include "db/load/reader.h"

void load_settings(Loader *loader);
void load_stand_ins(Loader *loader);
void load_templates(Loader *loader);
void load_objects(Loader *loader);
void load_spawns(Loader *loader);
void load_addons(Loader *loader);
void load_groups(Loader *loader);
void load_paths(Loader *loader);
void load_texts(Loader *loader);
void load_quests(Loader *loader);
void load_records(Loader *loader);
void load_vocabulary(Loader *loader);
void load_machines(Loader *loader);
void load_trees(Loader *loader);
void load_rules(Loader *loader);
void load_goap(Loader *loader);

/* May report and mend the row; false leaves it out. */
typedef bool RowFilter(const Reader *reader, void *row);
/* Reads a table into the snapshot's arena. `accept` may be NULL. */
const void *read_slice(Loader *loader, const Table *table, RowFilter *accept, uint32_t *count);
#define READ_SLICE(loader, table, accept, slice) \
    ((slice).items = read_slice(loader, table, accept, &(slice).count))

/* Mendings that a template and a spawn share. Each reports what it changes. */
void mend_unit_flags(const Reader *reader, uint32_t *unit_flags);
void mend_movement_type(const Reader *reader, uint8_t *movement_type);

/* The template or spawn that the present row adds to, with that row folded into its hash. NULL, and
   reported, if there is none. */
CreatureTemplate *extended_template(const Reader *reader, uint32_t entry);
Spawn *extended_spawn(const Reader *reader, bool is_object, uint32_t guid);
