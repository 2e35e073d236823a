/* Every event, action, target and condition is one table entry. The loader, the engine, the linter,
   `explain` and the reference page all read these entries and nothing else. */
#pragma once

#include "ai/smart/gauge.h"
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
    PARAM_AREA_TRIGGER,
    PARAM_GOSSIP_MENU,
    PARAM_COUNTER,
    PARAM_STORED_LIST,
    PARAM_TIMED_EVENT,
    PARAM_TARGET_TYPE,
    PARAM_CLIENT_ID, /* A sound, emote, model, map or area: any value is accepted. */
} ParamType;

typedef struct ParamDef {
    const char *name;
    ParamType type;
    const char *zero_means; /* For a reference: 0 is allowed, and means this. */
    const char *values;     /* The names of 0, 1, 2 and so on, between bars; one may be empty. */
    const char *bits;       /* For a mask: the names of 0x1, 0x2, 0x4 and so on, likewise. */
    uint32_t least, most;   /* The loader's limits; a `most` of 0 is none. */
    uint8_t not_in;         /* Bit 1 << Dialect of those that lack it; handlers get 0 there. */
    uint8_t lax_in;         /* Likewise, of those whose loader accepts any value. */
    bool ends_range;        /* The loader wants at least the parameter before it. */
    bool unchecked;         /* The loader accepts any value, whatever the type. */
} ParamDef;

static inline bool param_is_read(const ParamDef *param, Dialect dialect)
{
    return param->type != PARAM_UNUSED && (param->not_in >> dialect & 1) == 0;
}

/* One entry's columns under the loader's eye. */
typedef struct Check {
    const Content *content;
    const SmartRecord *record;        /* NULL for a condition. */
    const ConditionRecord *condition; /* NULL for a script's row. */
    const uint32_t *params;
    const char *column; /* The parameters' column without its number: "action_param". */
    const char *code;   /* After a refusal: a code of `npcsim check`, and why. */
    Text message;       /* Free it with text_free(). */
} Check;

typedef enum { ID_ABSENT, ID_LIVE, ID_RETIRED } IdStatus;

typedef struct DialectId {
    IdStatus status;
    uint32_t id;
} DialectId;

/* What the four kinds of entry share; each starts with one. Where the dialects disagree on more
   than a trailing parameter, each has an entry of its own, under the same name. */
typedef struct Entry {
    const char *name;
    DialectId id[DIALECT_COUNT];
    ParamDef params[SMART_PARAMS];
    const char *explain;       /* A template: see explain.h. */
    const char *not_simulated; /* Why npcsim cannot give it its effect; NULL if it can. */
    const char *replacement;   /* For a retired id: what took its place, if anything did. */
    bool uses_invoker; /* An action or target that an event without an invoker cannot have. */
    bool (*check)(Check *check); /* The loader's rules beyond those in `params`; may be NULL. */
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

typedef enum {
    FOR_CREATURES,
    FOR_CREATURES_AND_OBJECTS,
    FOR_OBJECTS,
    FOR_AREA_TRIGGERS,
    FOR_ANY_SCRIPT,
    FOR_NO_SCRIPT, /* Only for source types that upstream never loads. */
} EventOwners;

typedef struct EventDef {
    Entry entry;
    EventOwners owners;
    bool has_invoker;
    bool needs_any_fight;  /* Polled: fails unless map_has_combat(). */
    bool repeats_at_zero;  /* Polled: the loader does not make it once-only for want of a repeat. */
    bool skips_conditions; /* Polled: its conditions are never consulted. */
    Signal signal;
    Polling polling;
    TimerRuns timer_runs;
    bool needs_fight;            /* Polled: fails without a test unless the unit is engaged. */
    ParamRange first;            /* The timer at creation and reset. */
    ParamRange repeat;           /* The repeat, or the cooldown. */
    ParamRange once_without;     /* Where the loader looks for the repeat, if not in `repeat`. */
    bool may_skip_action_checks; /* If the dialect's rules say so. */
    /* The event's own test; NULL always passes. It changes nothing, and rolls dice only if it
       passes or sets `retry_ms`. */
    bool (*test)(EventCall *call);
    Gauge gauge; /* Polled: what the test reads of its own unit. */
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
    bool is_place; /* Stands for the row's coordinates, not for units. */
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

typedef void ActionOn(ActionCall *call, Unit *unit);

/* Any handler may be NULL. Those that apply to a target run in the order in which they stand here.
 */
typedef struct ActionDef {
    Entry entry;
    ActionWait waits;
    bool needs_mind;    /* Works on its owner's SmartScript, so does nothing for other brains. */
    bool reads_targets; /* `run` or `as_creature` looks at `call->targets`. */
    Look look;          /* For the handlers that serve several looks. */
    void (*run)(ActionCall *call);
    ActionOn *as_creature; /* On the owner, if that is a creature. */
    ActionOn *each_target;
    ActionOn *each_unit; /* Creatures and players. */
    ActionOn *each_creature;
    ActionOn *each_player;
    ActionOn *each_object;
    /* The loader's last word on a row that has passed its checks. */
    void (*prepare)(Content *content, Row *row);
} ActionDef;

enum { CONDITION_INVOKER, CONDITION_OWNER, CONDITION_VICTIM, CONDITION_TARGETS };

typedef struct ConditionCall {
    Unit *subject;      /* Of a kind that the condition applies to. */
    Unit *const *units; /* By ConditionTarget; any may be NULL. */
    const uint32_t *values;
    const char *string_value;
} ConditionCall;

typedef enum { OF_ANYTHING, OF_UNITS, OF_CREATURES, OF_PLAYERS } ConditionSubject;

typedef struct ConditionDef {
    Entry entry;
    ConditionSubject subject;                /* For any other kind the test is false. */
    bool (*test)(const ConditionCall *call); /* NULL is always false. */
    Gauge gauge;
} ConditionDef;

typedef enum { ENTRY_EVENT, ENTRY_ACTION, ENTRY_TARGET, ENTRY_CONDITION, ENTRY_KINDS } EntryKind;

/* "event", "action", "target" or "condition". */
const char *entry_kind_name(EntryKind kind);

/* Start with only `kind` set. */
typedef struct CatalogueWalk {
    EntryKind kind;
    uint32_t family, member;
} CatalogueWalk;

/* Each entry of the kind in turn, of whatever dialect, then NULL. */
const Entry *catalogue_next(CatalogueWalk *walk);
/* A live or retired entry; NULL if the dialect lacks that id. Cast it to its kind's type. */
const Entry *catalogue_by_id(EntryKind kind, Dialect dialect, uint32_t id);
/* The dialect's entry of that name, else the other dialect's, else NULL. */
const Entry *catalogue_by_name(EntryKind kind, Dialect dialect, const char *name);

enum { CATALOGUE_IDS = 256 }; /* Every id is below this. */

/* catalogue_by_id() as a table, for those who look up many rows. */
typedef struct CatalogueIndex {
    const Entry *entries[ENTRY_KINDS][CATALOGUE_IDS];
} CatalogueIndex;

void catalogue_index(CatalogueIndex *index, Dialect dialect);

static inline const Entry *catalogue_find(const CatalogueIndex *index, EntryKind kind, uint32_t id)
{
    return id < CATALOGUE_IDS ? index->entries[kind][id] : NULL;
}

bool event_suits(const EventDef *event, uint32_t source_type);
bool action_reads_targets(const ActionDef *action);

/* Fills an empty list with the units that a target stands for. Only TARGET_PARAMS parameters are
 * read. */
void target_find(const TargetDef *target, TargetCall call, UnitList *out);

/* Finds a row's targets and does its action. Another kind of brain may make a Row of its own, with
   only `record`, `action` and `target` set. */
ActionOutcome action_perform(Mind *mind, Unit *self, const Row *row, Unit *invoker,
                             Unit *last_invoker);
