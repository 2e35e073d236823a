/* What the loader's files share. */
#pragma once

#include "ai/smart/check.h"
#include "ai/smart/script.h"

/* What a list of conditions belongs to. A reference has only its (negative) source type. */
typedef struct ConditionKey {
    int32_t source_type, entry, id;
    uint32_t group;
} ConditionKey;

typedef struct KeyedConditions {
    ConditionKey key;
    const ConditionList *list; /* NULL if no row survived. */
    uint32_t first, count;     /* Its records. */
    bool started, finished;
} KeyedConditions;

typedef struct SmartContent {
    SLICE(Script) scripts;       /* By entryorguid, then source type. */
    KeyedConditions *conditions; /* By key. */
    uint32_t condition_count;
} SmartContent;

typedef struct Compiler {
    Content *content;
    SmartContent *smart;
    CatalogueIndex index;
    Check check;
} Compiler;

/* The entry with that id, or NULL after a refusal that names `column`. */
const Entry *compile_entry(Compiler *compiler, EntryKind kind, const char *column, uint32_t id);

/* Whether a script of this record's entry or spawn can exist at all. */
bool compile_owner(Compiler *compiler, const SmartRecord *record);
/* Fills in everything but the link and the conditions; false after a refusal. */
bool compile_row(Compiler *compiler, const SmartRecord *record, Row *row);
/* Resolves the links of `count` rows, at least 1, and makes them a script. */
Script compile_script(Row *rows, uint32_t count);

void compile_conditions(Compiler *compiler);
