/* Every event, action, target and condition is one table entry. The loader, the engine, the linter,
   `explain` and the reference page all read these entries and nothing else. */
#pragma once

#include "ai/world/unit.h"

typedef struct Mind Mind;
typedef struct Row Row;

/* What a parameter holds. */
typedef enum {
    PARAM_UNUSED,
    PARAM_INT,
    PARAM_BOOL,
    PARAM_ENUM,
    PARAM_MASK,
    PARAM_MS,
    PARAM_SECONDS,
    PARAM_YARDS,
    PARAM_PERCENT,
    PARAM_DEGREES,
    PARAM_PHASE,
    PARAM_PHASE_MASK,
    PARAM_SPELL,
    PARAM_ENTRY,
    PARAM_GUID,
    PARAM_OBJECT_ENTRY,
    PARAM_OBJECT_GUID,
    PARAM_QUEST,
    PARAM_ITEM,
    PARAM_FACTION,
    PARAM_TEXT_GROUP,
    PARAM_PATH,
    PARAM_LIST,
    PARAM_SUMMON_GROUP,
    PARAM_GAME_EVENT,
    PARAM_CLIENT_ID, /* A sound, emote, model, map or area: any value is accepted. */
} ParamType;

typedef struct ParamDef {
    const char *name;
    ParamType type;
    const char *zero_means; /* For a reference: 0 is allowed, and means this. */
} ParamDef;

typedef enum { ID_ABSENT, ID_LIVE, ID_RETIRED } IdStatus;

typedef struct DialectId {
    IdStatus status;
    uint32_t id;
} DialectId;

/* What the four kinds of entry share. */
typedef struct Entry {
    const char *name;
    DialectId id[DIALECT_COUNT];
    ParamDef params[SMART_PARAMS];
    const char *explain;       /* "set the faction of {target} to {faction}" */
    const char *not_simulated; /* Why npcsim cannot give it its effect; NULL if it can. */
} Entry;

/* What the engine raises. A row listens to one of these, or is polled. */
typedef enum {
    SIGNAL_NONE, /* Polled, or never raised. Values below SIGNAL_LINK are 1 + a NoticeKind. */
    SIGNAL_LINK = 1 + NOTICE_COUNT,
    SIGNAL_AI_INIT,
    SIGNAL_JUST_CREATED,
    SIGNAL_RESET,
    SIGNAL_EVADE,
    SIGNAL_SEEN_AT_PEACE,  /* the unit seen */
    SIGNAL_SEEN_IN_COMBAT, /* the unit seen */
    SIGNAL_TEXT_OVER,      /* -; group, the speaker's entry */
    SIGNAL_TIMED_EVENT,    /* -; id */
    SIGNAL_COUNTER_SET,    /* -; counter, its value */
    SIGNAL_PHASE_CHANGE,   /* the last invoker; the new phase */
    SIGNAL_FOLLOW_COMPLETED,
    SIGNAL_AREA_TRIGGER,   /* player; trigger */
    SIGNAL_ESCORT_STARTED, /* -; point, path. So too the rest. */
    SIGNAL_ESCORT_REACHED, /* Only for an escort's nodes, after SIGNAL_OF(NOTICE_NODE_REACHED). */
    SIGNAL_ESCORT_PAUSED,
    SIGNAL_ESCORT_RESUMED,
    SIGNAL_ESCORT_STOPPED,
    SIGNAL_ESCORT_ENDED, /* In TrinityCore, also the end of any other path. */
    SIGNAL_COUNT
} Signal;

#define SIGNAL_OF(notice) ((Signal)(1 + (notice)))

typedef struct EventCall {
    Mind *mind;
    Unit *self;
    const Row *row;
    const uint32_t *params;
    Unit *invoker; /* A polled event's test sets it. */
    uint32_t a, b; /* As raised. */
    /* A polled event's test that fails may set this, to wait that long before the next try. */
    uint32_t retry_ms;
} EventCall;

typedef enum { TIMER_ALWAYS, TIMER_ENGAGED, TIMER_AT_PEACE } TimerRuns;

typedef enum {
    NOT_POLLED,
    /* The test reads only the unit's own state (engagement, health, mana, auras, whether it has a
       victim), so after a miss the unit sleeps until that changes. */
    POLLED_ON_CHANGE,
    /* The test reads other units, so a miss is tried again on every tick, if `needs_fight` allows.
     */
    POLLED_EVERY_TICK,
} Polling;

/* Two parameters that bound a random time, counted from 1; zeroed for none. */
typedef struct ParamRange {
    uint8_t least, most;
} ParamRange;

typedef struct EventDef {
    Entry entry;
    Signal signal;
    Polling polling;
    TimerRuns timer_runs;
    bool needs_fight;  /* Polled: fails without a test unless the unit is engaged. */
    ParamRange first;  /* The timer at creation and reset. */
    ParamRange repeat; /* The repeat, or the cooldown. */
    /* The event's own test; NULL always passes. It changes nothing, and rolls dice only if it
       passes or sets `retry_ms`. */
    bool (*test)(EventCall *call);
} EventDef;

typedef struct TargetCall {
    Mind *mind; /* NULL when another kind of brain asks. */
    Unit *self;
    Unit *invoker; /* The event's, or else the last one; may be NULL. */
    const uint32_t *params;
    Position position;
} TargetCall;

typedef struct TargetDef {
    Entry entry;
    void (*find)(const TargetCall *call, UnitList *out); /* NULL finds nobody. */
} TargetDef;

typedef enum {
    ACTION_DONE,
    ACTION_ENDS_CHAIN,  /* The link is not followed. */
    ACTION_CAST_FAILED, /* The same, and the row is tried again. */
} ActionOutcome;

typedef struct ActionCall {
    Mind *mind;    /* NULL when another kind of brain acts. */
    Unit *self;    /* The script's owner: a creature, a game object, or an area trigger's player. */
    Unit *invoker; /* The event's own; may be NULL. */
    Unit *last_invoker; /* May be NULL. */
    const Row *row;
    const uint32_t *params;
    UnitList *targets;
    ActionOutcome outcome;
} ActionCall;

typedef enum {
    WAITS_NEVER,
    WAITS_FOR_CAST, /* A polled row waits while casting, unless its second parameter has bit 1. */
    WAITS_FOR_CONTROL, /* A polled row waits while rooted or out of control. */
} ActionWait;

typedef struct ActionDef {
    Entry entry;
    ActionWait waits;
    void (*run)(ActionCall *call);
} ActionDef;

/* Finds a row's targets and does its action. */
ActionOutcome action_perform(Mind *mind, Unit *self, const Row *row, Unit *invoker,
                             Unit *last_invoker);
