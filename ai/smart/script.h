/* SmartScript rows, checked and linked. They live in the snapshot's arena and never change. */
#pragma once

#include "ai/smart/catalogue.h"

enum { /* event_flags */
       ROW_ONCE = 0x1,
       ROW_DIFFICULTIES = 0x1E, /* Difficulty N is 0x2 << N. */
       ROW_DEBUG = 0x80,
       ROW_KEEP_ON_RESET = 0x100,
       ROW_WHILE_CHARMED = 0x200,
};

enum { LAST_PHASE = 12, NO_LINK = -1 };

typedef struct ConditionList ConditionList;

typedef struct Condition {
    const ConditionRecord *record;
    const ConditionDef *def;        /* NULL for a reference. */
    const ConditionList *reference; /* NULL if it has no rows, which passes. */
} Condition;

/* The conditions of one row that survived loading, by ElseGroup. */
struct ConditionList {
    const Condition *items;
    uint32_t count; /* At least 1. */
    uint32_t tests; /* With those of its references. */
};

struct Row {
    const SmartRecord *record;
    const EventDef *event; /* Not read for a list's step. */
    const ActionDef *action;
    const TargetDef *target;
    const ConditionList *conditions; /* NULL for none. */
    const struct Script *installs;   /* From the action's `prepare`. */
    uint32_t flags;                  /* event_flags, as mended. */
    int32_t link;                    /* The index of the row that it leads to, or NO_LINK. */
};

/* The rows of one entry, spawn, area trigger or list that survived loading, by id. */
typedef struct Script {
    int32_t entryorguid;
    SourceType source_type;
    uint32_t count; /* At least 1. */
    const Row *items;
    uint64_t signals; /* Bit 1 << Signal of each row's event. */
    uint64_t hash;    /* Of the rows, without comments and conditions. */
    /* What a creature runs instead, where its template lets the entry's rows follow these. */
    const struct Script *with_entry_rows;
} Script;

_Static_assert(SIGNAL_COUNT <= 64, "Script.signals has a bit for each signal");

/* Builds `content->smart` from the records, and reports the rows that it rejects. Everything else
   in the snapshot must be loaded. */
void smart_compile(Content *content);

/* NULL if it has no rows. */
const Script *smart_script(const Content *content, SourceType source_type, int32_t entryorguid);

/* The conditions of a gossip option (group: the menu; entry: the option) or of a quest (group 0);
   NULL for none. Test them with the player as invoker. */
const ConditionList *smart_conditions(const Content *content, int32_t source_type, uint32_t group,
                                      int32_t entry);

/* `conditions` and `invoker` may be NULL. If they fail, `failed` gets the index of a condition to
 * blame. */
bool conditions_hold(const ConditionList *conditions, Unit *owner, Unit *invoker, uint32_t *failed);

typedef struct ConditionFailure {
    uint32_t index; /* Of a condition to blame, in the last ElseGroup. */
    enum { FAILED_TEST, FAILED_ON_NOBODY, FAILED_ON_WRONG_KIND } how;
    uint32_t seen; /* The reading of its gauge. */
} ConditionFailure;

/* conditions_hold(), with more about the failure. */
bool conditions_test(const ConditionList *conditions, Unit *owner, Unit *invoker,
                     ConditionFailure *failed);
