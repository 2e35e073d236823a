/* The conditions and effects that stand as text in the brains' tables. See docs/brains.md. */
#pragma once

#include "ai/decide/agent.h"

typedef struct Expression Expression; /* Gives a number; 0 is false. */
typedef struct Target Target;         /* Gives a unit or a place. */
typedef struct Effect Effect;         /* Statements, of which some may take time. */

/* Each gives NULL for a blank text, and after a mistake, which fails the scope. */
const Expression *expression_compile(Scope *scope, Source source, const char *text);
const Target *target_compile(Scope *scope, Source source, const char *text);
const Effect *effect_compile(Scope *scope, Source source, const char *text);
/* Refuses the verbs that take time. */
const Effect *effect_compile_instant(Scope *scope, Source source, const char *text);

/* Whether it is a plain number; false for NULL. */
bool expression_is_number(const Expression *expression);
/* As written; "" for NULL. */
const char *expression_text(const Expression *expression);
const char *target_text(const Target *target);
const char *effect_text(const Effect *effect);
/* Appends it in English. */
void effect_explain(Text *out, const Content *content, const Effect *effect);

/* Always finite. NULL gives 1. If it read something that changes without notice, such as a
   distance, the agent thinks again soon. */
double expression_value(const Expression *expression, Agent *agent);

static inline bool expression_holds(const Expression *expression, Agent *agent)
{
    return expression_value(expression, agent) != 0;
}

/* Appends "`thirst >= 20` is false (thirst is 12)" and gives its truth. Changes nothing. */
bool expression_why(Text *out, const Expression *expression, const Agent *agent);
/* The value of a text, for a user who asks. Changes nothing. False, with `error`, for a mistake. */
bool expression_ask(const Agent *agent, const char *text, double *value, Text *error);

typedef struct Found {
    bool exists;
    Unit *unit; /* NULL for a place. */
    Position position;
} Found;

/* Of several units, the first. Asks for another thought as expression_value() does. */
Found target_locate(const Target *target, Agent *agent);

typedef enum { STATUS_IDLE, STATUS_RUNNING, STATUS_SUCCESS, STATUS_FAILURE } Status;

/* "idle", "running", "success" or "failure". */
const char *status_name(Status status);

/* How far an effect has got. Zeroed, it is at the start, as it is again once it ends. */
typedef struct Task {
    uint16_t step;
    bool begun; /* That step's verb is under way. */
    float z;
    union {
        Millis until;
        UnitId unit;
        struct {
            float x, y;
        };
    };
} Task;

/* Runs statements until one takes time or fails. While it gives STATUS_RUNNING, call it in every
   thought. NULL succeeds. */
Status effect_run(const Effect *effect, Task *task, Agent *agent);
/* Stops the verb that is under way, if any, and zeroes the task. */
void effect_halt(const Effect *effect, Task *task, Agent *agent);
/* For an instant effect. False if a statement failed. */
bool effect_do(const Effect *effect, Agent *agent);
/* The statement that the task is at, as written. */
const char *effect_step_text(const Effect *effect, const Task *task);

/* True if it has a verb that can give STATUS_RUNNING. */
bool effect_takes_time(const Effect *effect);
/* True if it only looks: it has nothing but `pick`, `require` and `fail`. */
bool effect_only_looks(const Effect *effect);

/* An effect that is run over and over. Zeroed, it is due. */
typedef struct Routine {
    Task task;
    Millis next_run;
} Routine;

/* As effect_run(), but once the effect ends it gives STATUS_IDLE for `pause_ms`, or at least until
   the next tick. A NULL effect is always idle. */
Status routine_run(const Effect *effect, Routine *routine, uint32_t pause_ms, Agent *agent);
/* Appends what it is doing: "at `wait 2s`", "again in 1.5 s". */
void routine_describe(Text *out, const Effect *effect, const Routine *routine, const Agent *agent);

/* The verb `walk` without a text: `to` is read only while the task has not begun. It waits out an
   evade, and fails only for a place off the map. The task is zeroed when it ends. */
Status task_travel(Task *task, Agent *agent, Position to, bool runs);
void task_stop_travel(Task *task, Agent *agent);
