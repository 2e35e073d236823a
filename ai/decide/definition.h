/* What the table-driven brains have in a snapshot.

   A brain's loader reads its tables and, for each creature that they name, opens a Scope, compiles
   that creature's texts in it, and closes it on a struct that starts with a Definition. */
#pragma once

#include "ai/content/content.h"

typedef struct Decider Decider;

/* brain_variable */
typedef struct VariableRow {
    int32_t entryorguid;
    float value;
    const char *name;
} VariableRow;

/* brain_place */
typedef struct Place {
    const char *name;
    Position position;
    bool from_spawn; /* The position is an offset from where the creature spawned. */
} Place;

/* brain_tag */
typedef struct TagRow {
    const char *tag;
    uint32_t entry;
    uint8_t kind; /* UnitKind; players have entry 0. */
} TagRow;

/* brain_sensor */
typedef struct SensorRow {
    const char *name;
    const char *tag;
    float radius;
    uint32_t every_ms;
} SensorRow;

typedef SLICE(VariableRow) VariableRows;

/* The tables that all four brains share, as Content.vocabulary. */
typedef struct Vocabulary {
    VariableRows variables; /* By entryorguid. */
    SLICE(Place) places;    /* By name, as are the sensors. */
    SLICE(TagRow) tags;     /* By tag. */
    SLICE(SensorRow) sensors;
} Vocabulary;

VariableRows variable_rows_of(const Content *content, int64_t entryorguid);

/* One number on a blackboard. */
typedef struct Variable {
    const char *name; /* "data(3)" for the last value received in field 3. */
    double initial;
    bool is_data;
    uint32_t field;
} Variable;

/* The rows of brain_sensor that a definition names. */
typedef struct SensorUse {
    const SensorRow *row;
    const struct SensorUse *next;
} SensorUse;

/* All that one entry's or one spawn's brain is made of. Shared, and never changed. */
typedef struct Definition {
    const Decider *decider;
    int32_t entryorguid;
    const char *name; /* Of its machine, tree or the like. */
    uint64_t hash;    /* A reload keeps the minds of a definition whose hash is the same. */
    SLICE(Variable) variables;
    const SensorUse *sensors;
    bool watches;        /* Hears EVENT_SIGHT. */
    bool rejected;       /* It has a mistake, so definition_find() never gives it. */
    const char *mistake; /* The first, with its table and row; or NULL. */
} Definition;

/* The index of its variable of that name, or -1. */
int32_t definition_variable(const Definition *definition, const char *name);

/* Where a text or a mistake stands. The strings are copied, except `table`. */
typedef struct Source {
    const char *table;
    const char *row;    /* The key in words: "machine 'miner', name 'bank'". */
    const char *column; /* NULL for the row as a whole. */
} Source;

/* One definition while it is being compiled. */
typedef struct Scope {
    const Content *content;
    Content *reports; /* Takes the problems; if NULL, the first goes to `error`. */
    Text *error;
    Arena *arena;
    int32_t entryorguid;
    uint64_t hash; /* Has every text compiled so far. Add whatever else the definition rests on. */
    bool failed;
    const char *mistake; /* As in Definition. */
    bool watches;        /* Set it to hear EVENT_SIGHT. */
    ARRAY(Variable) variables;
    const SensorUse *sensors;
} Scope;

/* The creature's row in the decider's binding table. */
Source binding_source(Content *content, const Decider *decider, int32_t entryorguid);
/* `binding` is the row that gives the creature this brain. Reports a creature that does not exist,
   or whose AIName is not the decider's. The shared tables must be loaded. */
Scope scope_open(Content *content, const Decider *decider, int32_t entryorguid, Source binding);
/* Adds `definition`, which is in the snapshot's arena, to the snapshot and fills it in.
   Releases the scope. */
void scope_close(Scope *scope, const Decider *decider, const char *name, Definition *definition);

/* Reports a mistake that leaves the creature without its definition. */
void scope_reject(Scope *scope, Source source, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Reports something suspect that can run all the same. */
void scope_warn(Scope *scope, Source source, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* A Source whose row is formatted into the scope's arena. */
Source scope_source(Scope *scope, const char *table, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reports a machine, tree or the like that no creature uses, so that nothing has checked it. */
void report_unused(Content *content, const char *table, const char *column, const char *name);

static inline Source source_column(Source source, const char *column)
{
    source.column = column;
    return source;
}

void scope_hash(Scope *scope, uint64_t value);
void scope_hash_string(Scope *scope, const char *string);

/* Why a text could not use that name, to follow "name is X, "; NULL if it can. */
const char *name_objection(const char *name);

/* The index of the row whose first member is `name`, among rows sorted so by strcmp(); else -1. */
int32_t named_row(const void *rows, uint32_t count, size_t size, const char *name, uint32_t *run);
/* `run`, unless NULL, gets the number of rows of that name; the index is the first one's. */
#define NAMED_ROW(array, name, run) \
    named_row((array).items, (array).count, sizeof *(array).items, name, run)

/* Points `run`, a slice, at the rows of that name. False if there are none. */
#define NAMED_RUN(run, array, name)                                                          \
    ((run).items =                                                                           \
         named_run((array).items, (array).count, sizeof *(array).items, name, &(run).count), \
     any_rows((run).count))
const void *named_run(const void *rows, uint32_t count, size_t size, const char *name,
                      uint32_t *run);

static inline bool any_rows(uint32_t count)
{
    return count > 0;
}

/* True for the first row of each name. */
#define STARTS_RUN(array, row) \
    ((row) == (array).items || \
     strcmp(*(const char *const *)(row), *(const char *const *)((row)-1)) != 0)

/* The spawn's own definition, else its entry's, else NULL. `guid` may be 0. */
const Definition *definition_find(const Content *content, const Decider *decider, uint32_t entry,
                                  uint32_t guid);
/* What keeps that spawn or entry from having its definition: the first mistake in it, or NULL. */
const char *definition_mistake(const Content *content, uint32_t entry, uint32_t guid);
/* Reports each template whose AIName is the decider's and that no row gives a definition. Call it
   after the last scope_close(). */
void definitions_report_missing(Content *content, const Decider *decider);
