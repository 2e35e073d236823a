/* Everything observable, as typed records. Views format them; the world never does. */
#pragma once

#include "ai/world/unit.h"

/* Each comment gives: `other`; the values; `label`; `text`. trace_kind() has their JSON keys. */
typedef enum {
    TRACE_SPAWN,   /* -; -; the AI's name */
    TRACE_ROW,     /* invoker; entryorguid, source_type, id; the action's name; comment */
    TRACE_SAY,     /* addressee; group, chat type, TextRange; -; the line */
    TRACE_CHAT,    /* addressee; chat type; -; the text */
    TRACE_CAST,    /* target; spell, cast time; the spell's name */
    TRACE_AGGRO,   /* enemy */
    TRACE_EVADE,   /* - */
    TRACE_DIED,    /* killer */
    TRACE_SUMMON,  /* -; entry; its name */
    TRACE_DESPAWN, /* - */
    TRACE_HOME,    /* - */
    TRACE_VICTIM,  /* the new victim */
    TRACE_DAMAGE,  /* attacker; amount, health left, 1 for a swing. The subject is the one hurt. */
    TRACE_HEAL,    /* healer; amount, health */
    TRACE_AURA,    /* caster; spell, stacks (0: removed); the spell's name */
    TRACE_PHASE,   /* -; phase */
    TRACE_DATA,    /* sender; field, value */
    TRACE_EFFECT,  /* -; value; what changed or was played */
    TRACE_QUEST,   /* -; quest; the new status; the title */
    TRACE_STATE,   /* -; -; the state left; the state entered */
    TRACE_NODE,    /* -; -; the leaf's name; its status */
    TRACE_RULE,    /* -; -; the code */
    TRACE_PLAN,    /* -; cost, merged; status; reason. Its lists are the goals and the actions. */
    TRACE_WARNING, /* -; -; -; the message */
    TRACE_KIND_COUNT
} TraceKind;

enum { TRACE_VALUES = 3, TRACE_LISTS = 2 };

/* A value that this record does not have. */
#define TRACE_ABSENT INT64_MIN

typedef enum { TRACE_AS_INTEGER, TRACE_AS_BOOLEAN, TRACE_AS_THOUSANDTHS } TraceValueForm;

typedef struct TraceKindInfo {
    const char *name;
    const char *value_keys[TRACE_VALUES]; /* NULL where unused; so too the next three. */
    const char *other_key;
    const char *label_key;
    const char *text_key;
    const char *list_keys[TRACE_LISTS];
    TraceValueForm value_forms[TRACE_VALUES];
} TraceKindInfo;

const TraceKindInfo *trace_kind(TraceKind kind);

/* A unit as it was when the record was made. Views write `guid` and `entry` for creatures only, so
   that those keys always mean a creature. */
typedef struct TraceParty {
    const char *name; /* NULL for nobody. */
    UnitId id;
    UnitKind kind;
    uint32_t guid; /* A player's number. */
    uint32_t entry;
} TraceParty;

/* Its strings last only as long as the listener's call. `label` and `text` may be NULL. */
typedef struct TraceRecord {
    TraceKind kind;
    Millis time;
    uint32_t map;
    Position position;
    TraceParty subject;
    TraceParty other;
    int64_t values[TRACE_VALUES];
    const char *label;
    const char *text;
    const char *const *lists[TRACE_LISTS]; /* Each is NULL, or ends with NULL. */
} TraceRecord;

typedef struct TraceFacts {
    const Unit *other;
    int64_t values[TRACE_VALUES];
    const char *label; /* All strings and lists are copied. */
    const char *text;
    const char *const *lists[TRACE_LISTS];
} TraceFacts;

/* False if nobody listens to that kind; test it before costly formatting. */
bool trace_wanted(const Unit *subject, TraceKind kind);
void trace_add(const Unit *subject, TraceKind kind, const TraceFacts *facts);
#define TRACE(subject, kind, ...)                                 \
    do {                                                          \
        if (trace_wanted(subject, kind))                          \
            trace_add(subject, kind, &(TraceFacts){__VA_ARGS__}); \
    } while (0)

/* A change, or something that only a client would show, such as "faction" or "sound". */
void trace_effect(const Unit *subject, const char *what, int64_t value);
/* False if trace_warn_once() would say nothing; test it before costly formatting. */
bool trace_would_warn(const Unit *subject, uint64_t key);
/* A warning, the first time that `key` comes up on the subject's map since the last reload. */
void trace_warn_once(const Unit *subject, uint64_t key, const char *format, ...) PRINTF_LIKE(3, 4);
