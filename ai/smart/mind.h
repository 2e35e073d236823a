/* One unit's running SmartScript: what its actions, targets and events can ask of the engine. */
#pragma once

#include "ai/smart/script.h"
#include "ai/world/job.h"

extern const BrainType smart_brain;        /* SmartAI */
extern const BrainType smart_object_brain; /* SmartGameObjectAI */

/* Runs an area trigger's rows once, with the player as owner and invoker. */
void smart_enter_area_trigger(Unit *player, uint32_t trigger);

/* NULL unless the unit's brain is one of the two above. */
Mind *smart_mind(const Unit *unit);

/* Runs the rows that listen to the signal, links and all, before it returns. */
void mind_raise(Mind *mind, Signal signal, Unit *invoker, uint32_t a, uint32_t b);
/* Timers and once-marks start afresh, and the reset event is raised. */
void mind_reset(Mind *mind);

/* What went wrong in the action that is running, for `.why`. */
typedef struct ActionMishap {
    bool no_target;
    uint8_t cast_result; /* The CastResult of its latest cast that failed. */
} ActionMishap;
ActionMishap *mind_mishap(Mind *mind);

uint32_t mind_phase(const Mind *mind);
void mind_set_phase(Mind *mind, uint32_t phase); /* Clamped to LAST_PHASE. */
Unit *mind_last_invoker(const Mind *mind);

uint32_t mind_counter(const Mind *mind, uint32_t id);
/* Raises the counter event. */
void mind_set_counter(Mind *mind, uint32_t id, uint32_t value);

/* What was last sent to that field, where the dialect keeps it; else 0. */
uint32_t mind_data(const Mind *mind, uint32_t field);
/* Exempts the phase from resets, in a dialect whose resets clear it. */
void mind_keep_phase(Mind *mind, bool keeps);
/* The path of the last node reached; 0 for none. */
uint32_t mind_path(const Mind *mind);

enum { ESCORT_PLAYERS_LIST = 0xFFFFFF };
void mind_store_targets(Mind *mind, uint32_t id, const UnitList *targets, bool append);
/* Appends the members that are still on the map. False if the list was never stored. */
bool mind_stored_targets(const Mind *mind, uint32_t id, UnitList *out);

typedef struct TimedEvent {
    uint32_t id;
    uint32_t first_least, first_most;
    uint32_t repeat_least, repeat_most; /* Both 0: fires once. */
    uint32_t chance;                    /* 0 is 100. */
    bool while_charmed;
    Job job; /* If it has a `run`, that is done in place of raising the event. */
} TimedEvent;

void mind_add_timed_event(Mind *mind, TimedEvent event);
/* The oldest of that id, at the end of the script's update. */
void mind_remove_timed_event(Mind *mind, uint32_t id);

/* `timer_type` is 0 at peace, 1 engaged, above that always. A list that does not exist still ends
   the one that it overrides. */
void mind_start_list(Mind *mind, uint32_t id, uint32_t timer_type, bool override, Unit *invoker);
/* Replaces the pending text-over event. */
void mind_start_text_timer(Mind *mind, uint32_t group, uint32_t speaker_entry, uint32_t delay_ms);

/* Another unit stands in as the owner of the rows until a reset; NULL ends that. */
void mind_set_stand_in(Mind *mind, Unit *stand_in);
/* Appends rows, once in the mind's life. They must live in the snapshot. */
void mind_install_rows(Mind *mind, const Script *rows);

/* The rest is for creatures, and does nothing for other minds. */

/* Also remembered for the end of fights and escorts' pauses. */
void mind_set_run(Mind *mind, bool runs);

typedef struct EscortOrder {
    const Path *path;
    bool repeat;
    bool keep_gait; /* Walks or runs as mind_set_run() said, not as the path says. */
    uint32_t quest;
    uint32_t despawn_ms;
    Unit *invoker;
} EscortOrder;

/* Store the escort's players under ESCORT_PLAYERS_LIST first. */
void escort_start(Mind *mind, const EscortOrder *order);
void escort_pause(Mind *mind, uint32_t delay_ms);
void escort_resume(Mind *mind);
void escort_stop(Mind *mind, uint32_t despawn_ms, uint32_t quest, bool fail);

typedef struct FollowOrder {
    Unit *leader; /* NULL stops following. */
    float distance;
    float angle; /* Radians. */
    uint32_t end_entry;
    uint32_t credit;
    bool credit_is_quest;
    bool end_is_dead;
} FollowOrder;

void follow_start(Mind *mind, const FollowOrder *order);
