/* What a creature holds of its script: only what changes. Private to ai/smart. */
#pragma once

#include "ai/content/rules.h"
#include "ai/smart/engine/countdown.h"
#include "ai/smart/mind.h"
#include "ai/world/map.h"

/* What became of a row the last time that its event came. */
typedef enum {
    VERDICT_NONE,
    /* These four say least, so they replace only one another. */
    VERDICT_MISSED,       /* A polled test failed; `seen` is its gauge. It has no time. */
    VERDICT_OTHER_VALUES, /* `seen` and `detail` are the event's values. */
    VERDICT_OTHER_UNIT,   /* `seen` is the invoker's entry; `detail` is 1 for a GM. */
    VERDICT_RESET_EARLY,  /* `seen` is the time that was left. */
    VERDICT_FIRED,
    VERDICT_NO_TARGET,
    VERDICT_CAST_FAILED, /* `detail` is the CastResult. */
    VERDICT_WRONG_PHASE, /* `detail` is the phase. */
    VERDICT_SPENT,
    VERDICT_CHARMED,
    VERDICT_COOLING_DOWN,     /* `seen` is the time that was left. */
    VERDICT_CONDITION_FAILED, /* `detail` is the condition's index, and `seen` its gauge. */
    VERDICT_CONDITION_ON_NOBODY,
    VERDICT_CONDITION_ON_WRONG_KIND,
    VERDICT_LOST_ROLL,
    VERDICT_WAITS_FOR_CAST,
    VERDICT_WAITS_FOR_CONTROL,
    VERDICT_TOO_MUCH_WORK,
    VERDICT_LIST_IGNORED, /* `seen` is the list that was running. */
    VERDICT_LIST_REPLACED,
    VERDICT_COUNT
} Verdict;

typedef struct RowPast {
    uint32_t verdict_at; /* The low 32 bits of the time; so too the next. */
    uint32_t fired_at;
    uint32_t seen;
    uint16_t detail;
    uint8_t verdict; /* Verdict */
    bool has_fired;
} RowPast;

typedef struct RowState {
    const Row *row;
    Countdown timer;
    uint32_t priority; /* 0, or its place among the rows that were moved to the front. */
    bool ready : 1;
    bool spent : 1;       /* The once-mark. */
    bool skips_roll : 1;  /* It is retrying a cast. */
    bool missed : 1;      /* Its event's test failed on the latest tick. */
    bool has_counted : 1; /* Its timer has run since the last reset. */
    RowPast past;
} RowState;

typedef struct StepPast {
    int32_t list;
    uint32_t id;
    RowPast past;
} StepPast;

typedef struct Counter {
    uint32_t id;
    uint32_t value;
} Counter;

typedef ARRAY(Counter) Counters;

typedef struct StoredList {
    uint32_t id;
    ARRAY(UnitId) members;
} StoredList;

typedef struct StoredTimer {
    TimedEvent event;
    Countdown timer;
    bool spent;
} StoredTimer;

typedef struct RunningList {
    const Script *script; /* NULL for none. */
    uint32_t step;        /* At `count` it has finished, but is not yet cleared away. */
    TimerRuns runs;
    RowState state;
    bool ticking;
} RunningList;

typedef struct Escort {
    bool active;
    bool paused;
    bool returning;    /* From a fight. */
    bool has_returned; /* Still to be announced; so too the next. */
    bool at_last_node;
    bool repeats;
    bool keeps_gait;
    bool pause_is_timed;
    PathTable table;
    uint32_t path;
    uint32_t point;
    uint32_t quest;
    uint32_t npc_flags; /* To give back at the end. */
    Countdown pause;
    Countdown players_check;
} Escort;

typedef struct Following {
    UnitId leader;
    FollowOrder order; /* Its `leader` is not kept. */
    Countdown arrival_check;
} Following;

typedef enum { FADE_NONE, FADE_ARMED, FADE_WAITING, FADE_INVISIBLE } FadeStage;

/* What few scripts use. */
typedef struct MindExtras {
    Counters counters;
    Counters data; /* By field, where the rules keep it. */
    ARRAY(StoredList) stored_lists;
    ARRAY(StoredTimer) timers;
    ARRAY(uint32_t) timers_to_remove;
    RunningList list;
    ARRAY(StepPast) steps;
    struct {
        bool pending;
        uint32_t group;
        uint32_t speaker_entry;
        Countdown timer;
    } text;
    UnitId stand_in;
    struct {
        Row *rows; /* Copies, so that they outlast a reload. */
        SmartRecord *records;
        uint32_t count;
        bool pending;
    } installed;
    Escort escort;
    Following following;
    struct {
        FadeStage stage;
        Countdown timer;
    } fade;
    struct {
        uint32_t point, path;
    } last_node;
} MindExtras;

struct Mind {
    Unit *unit;
    const Rules *rules;
    const Script *script; /* NULL without rows. */
    RowState *rows;       /* In the order in which they are tried. */
    MindExtras *extras;
    uint64_t signals;
    Millis counted_to; /* The countdowns are right as of the turn at this time. */
    UnitId last_invoker;
    uint32_t row_count;
    uint32_t priorities_given;
    uint32_t created_at; /* The low 32 bits of the time. */
    ActionMishap mishap; /* Of the action that is running. */
    uint8_t phase;
    uint8_t depth;
    bool needs_sorting;
    bool is_updating;
    bool is_looking;
    bool runs;
    bool keeps_phase; /* Through resets that would forget it. */
    bool appeared_early;
    RowState own_rows[]; /* Where `rows` points until rows are installed: near, for the cache. */
};

/* mind.c */
Mind *mind_create(Unit *unit, const Script *script);
void mind_free(Mind *mind);
MindExtras *mind_extras(Mind *mind);
/* Whom the rows take for their owner. */
static inline Unit *mind_owner(const Mind *mind)
{
    Unit *stand_in = mind->extras ? map_find(mind->unit->map, mind->extras->stand_in) : NULL;
    return stand_in ? stand_in : mind->unit;
}

/* Call before changing a countdown or what it depends on: makes up for sleep, and wakes. */
void mind_stir(Mind *mind);
void mind_catch_up(Mind *mind);
/* Until the tick on which the countdown will have run out, if it runs. */
uint32_t mind_time_left(const Mind *mind, Countdown timer);
/* Points the mind at the same rows in another snapshot. */
void mind_move_to(Mind *mind, const Script *script);
void mind_take_installed_rows(Mind *mind);
void mind_note_data(Mind *mind, uint32_t field, uint32_t value);

/* rows.c */
void row_judge(const Mind *mind, RowState *state, Verdict verdict, uint32_t detail);
/* The same, with the value that the verdict turned on. */
void row_judge_seeing(const Mind *mind, RowState *state, Verdict verdict, uint32_t detail,
                      uint32_t seen);
static inline bool row_was_never_tried(const RowState *state)
{
    return state->past.verdict < VERDICT_FIRED;
}
uint32_t row_read_gauge(const Mind *mind, const Row *row);
void row_arm(Mind *mind, RowState *state, uint32_t least, uint32_t most);
void row_arm_by(Mind *mind, RowState *state, ParamRange range);
void row_initialise(Mind *mind, RowState *state);
void row_move_to_front(Mind *mind, RowState *state);
static inline bool row_is_in_phase(const Mind *mind, const Row *row)
{
    uint32_t mask = row->record->phase_mask;
    return mask == 0 || (mind->phase > 0 && mask >> (mind->phase - 1) & 1);
}

/* By phase, once-mark and charm; VERDICT_NONE if nothing does. */
Verdict row_obstacle(const Mind *mind, const RowState *state);
bool row_conditions_hold(const Mind *mind, RowState *state, Unit *invoker);
/* Runs the row and the chain behind it. */
void row_run(Mind *mind, RowState *state, Unit *invoker);
/* False, and reported, once the creature has done too much in this tick. */
bool mind_spend_work(Mind *mind);

/* update.c */
bool timer_runs_now(const Mind *mind, TimerRuns runs);
/* Why an expired row must wait; VERDICT_NONE if it need not. */
Verdict row_wait(const Mind *mind, const Row *row);
void script_update(Mind *mind);
Millis script_sleep(Mind *mind, Bedtime bedtime);

/* timers.c */
void timers_update(Mind *mind);
void timers_update_after_list(Mind *mind);
Millis timers_sleep(Mind *mind, bool run, Bedtime bedtime);

/* list.c */
/* Zeroed if nothing has become of that step. */
const RowPast *list_step_past(const Mind *mind, const SmartRecord *step);
void list_update(Mind *mind);
void list_clear_if_finished(Mind *mind);
Millis list_sleep(Mind *mind, bool run, Bedtime bedtime);

/* escort.c */
bool escort_is_active(const Mind *mind);
void escort_reach_node(Mind *mind, uint32_t point, uint32_t path);
void escort_note_arrival(Mind *mind, uint32_t type, uint32_t id);
void escort_return_from_fight(Mind *mind);
void escort_fail(Mind *mind);
/* Drops an escort, a follow and a fade, without an event. */
void escort_forget(Mind *mind);
void escort_update(Mind *mind);
Millis escort_sleep(Mind *mind, Bedtime bedtime);

/* follow.c */
/* False if it follows nobody. */
bool follow_resume(Mind *mind);
void follow_update(Mind *mind);
Millis follow_sleep(Mind *mind, Bedtime bedtime);
/* The slow despawn after an escort or a follow. A delay of 0 cancels it. */
void fade_arm(Mind *mind, uint32_t delay_ms);
void fade_start(Mind *mind);

/* brain.c */
void mind_update_watch(Mind *mind);

/* ../why/why.c */
void mind_why(const Unit *self, struct Why *why);
