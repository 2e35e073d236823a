/* What texts compile to. Only ai/decide looks inside. */
#pragma once

#include "ai/decide/language.h"
#include "ai/smart/script.h"

enum { SENSE_MS = 250 }; /* How often what changes without notice is looked at again. */
enum { MOST_ARGUMENTS = SMART_PARAMS };
#define FAR_AWAY 1e6 /* The distance to what does not exist. */

typedef double Evaluator(const Expression *term, Agent *agent);

struct Expression {
    Evaluator *value;
    uint32_t slot; /* A variable's index, or an EventKind. */
    double number;
    const Expression *left, *right; /* Operands or arguments. */
    const Target *target;
    const char *text; /* Of a whole expression or argument; otherwise NULL. */
    const char *name; /* Of a variable, sensor or target, with its arguments; otherwise NULL. */
};

Evaluator constant_value, variable_value, existence_value;

static inline double term_value(const Expression *term, Agent *agent)
{
    return term->value(term, agent);
}

/* Rounded towards 0, and clamped. */
uint32_t whole_number(double value);
/* The same, but a negative number wraps round, as it does in smart_scripts. */
uint32_t parameter_value(double number);
/* What is not a number is 0, and nothing is infinite. */
double finite_number(double value);

typedef struct Operator {
    const char *symbol;
    uint8_t precedence; /* Higher binds tighter. */
    Evaluator *value;
} Operator;

enum { PRECEDENCE_NOT = 3, PRECEDENCE_COMPARISON = 4, PRECEDENCE_SIGN = 7 };

extern const Operator operators[];                  /* Ends with one that has no symbol. */
const Operator *operator_named(const char *symbol); /* NULL for none. */
Evaluator not_value, negative_value;

/* The letters of `arguments` say what stands between the brackets: n a number, t a target, e an
   event, and g a tag and a radius. A capital T is a target that may be left out for `self`. */
typedef struct Sensor {
    const char *name;
    const char *arguments;
    Evaluator *value;
} Sensor;

extern const Sensor sensors[]; /* Ends with one that has no name. */

typedef bool TagTest(const Unit *self, const Unit *unit);

struct Target {
    Found (*locate)(const Target *target, Agent *agent);
    const char *text;
    uint32_t every_ms; /* How often it is looked at. */
    const Place *place;
    const char *english; /* Its finder's. */
    const char *tag;
    SLICE(TagRow) tagged;
    TagTest *tag_test; /* For a built-in tag. */
    const Target *centre;
    const Expression *first, *second; /* Its numbers: a radius, or a path and an index. */
    const TargetDef *def;             /* For the catalogue's. */
    uint32_t params[SMART_PARAMS];
};

/* As Sensor. */
typedef struct Finder {
    const char *name;
    const char *arguments;
    Found (*locate)(const Target *target, Agent *agent);
    const char *english; /* $1 and $2 are its numbers, $g its tag and $t its target. */
} Finder;

extern const Finder finders[];
extern const Target self_target;
Found locate_place(const Target *target, Agent *agent);
Found locate_nearest(const Target *target, Agent *agent);
Found locate_by_catalogue(const Target *target, Agent *agent);
/* NULL unless the tag is built in. */
TagTest *tag_test_named(const char *name);
/* Appends the living units with the target's tag in its radius, but not the agent's own. */
void find_tagged(const Target *target, Agent *agent, UnitList *out);
/* Asks for a thought when the target is next looked at. */
void target_watch(const Target *target, Agent *agent);

typedef struct Statement Statement;

/* `arguments` is as Sensor's; what follows a `?` may be left out. */
typedef struct Verb {
    const char *name;
    const char *arguments;
    /* $t is the target, and $n, $d or $s the number: plain, a duration or a spell. [ ] needs it. */
    const char *english;
    Status (*start)(const Statement *statement, Task *task, Agent *agent);
    /* NULL if it takes no time. */
    Status (*resume)(const Statement *statement, Task *task, Agent *agent);
    void (*halt)(const Statement *statement, Task *task, Agent *agent); /* May be NULL. */
    bool is_free; /* It does nothing to the world, so is not counted as work. */
    bool only_looks;
    bool takes_on;      /* `on TARGET` may follow. */
    bool need_not_wait; /* An instant effect may start it and go on. */
} Verb;

extern const Verb verbs[]; /* Ends with one that has no name. */
extern const Verb catalogue_verb;

struct Statement {
    const Verb *verb; /* NULL for an assignment: its numbers are the new value, then the amount. */
    uint32_t slot;
    uint32_t number_count;
    const Expression *condition;
    const Expression *numbers[MOST_ARGUMENTS];
    const Target *target;
    const Row *row; /* For the catalogue's actions. */
    const char *text;
};

struct Effect {
    const Statement *items;
    uint32_t count;
    const char *text;
};

/* Whether the catalogue accepts the row's parameters; if not, `check` says why. Free its message.
 */
bool row_is_acceptable(const Content *content, const Row *row, Check *check);
bool statement_is_constant(const Statement *statement);
/* Points a row at a target of the catalogue. */
void row_aim(Row *row, SmartRecord *record, const TargetDef *def, Dialect dialect);
