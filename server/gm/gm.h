/* GM commands. A command is one entry in its family's table. The dispatcher finds it, reads its
   arguments, finds whom it acts on and prints its help, so a handler only does its job. It refuses
   before it changes anything. */
#pragma once

#include "server/sim/job.h"
#include "server/sim/session.h"

typedef enum {
    ARG_NUMBER,   /* -> number, within `least` and `most` */
    ARG_SIGNED,   /* -> integer */
    ARG_REAL,     /* -> real */
    ARG_YARDS,    /* -> real, not negative */
    ARG_SWITCH,   /* -> number, 0 or 1 */
    ARG_CHOICE,   /* -> number: which of the name's "a|b|c", by any clear prefix */
    ARG_DURATION, /* -> ms; a bare number is milliseconds */
    ARG_DELAY,    /* -> ms; a bare number is seconds */
    ARG_ENTRY,    /* -> number: a creature_template */
    ARG_SPAWN,    /* -> number: a guid in `creature` */
    ARG_OBJECT,   /* -> number: a guid in `gameobject` */
    ARG_QUEST,    /* -> number: a quest_template */
    ARG_PLAYER,   /* -> session. A command on GM_ON_PLAYER then acts on it. */
    ARG_WORD,     /* -> text */
    ARG_REST,     /* -> text: the rest of the line */
} ArgType;

typedef struct {
    const char *name;
    ArgType type;
    bool optional; /* Skipped if the word does not suit it. */
    uint32_t least;
    uint32_t most; /* 0 is no limit. */
} ArgDef;

/* All zero if it was not given. */
typedef struct {
    bool given;
    uint32_t number;
    int32_t integer;
    float real;
    Millis ms;
    const char *text;
    Session *session;
} Arg;

typedef enum {
    GM_ON_NOTHING,
    GM_ON_SELECTION, /* The selected creature or player. */
    GM_ON_ANYTHING,  /* The same, or the selected game object. */
    GM_ON_CREATURE,  /* The selected creature. */
    GM_ON_UNIT,      /* The selected creature or player, else yourself. */
    GM_ON_PLAYER,    /* The selected player, else yourself. */
} GmTarget;

typedef enum { GM_OK, GM_REFUSED, GM_PENDING } GmResult;

enum { GM_MAX_ARGS = 5, GM_MOST_ROWS = 1000 };

typedef struct GmCall GmCall;
typedef GmResult GmHandler(GmCall *call);

typedef struct {
    const char *name; /* All its words: "npc set data". */
    ArgDef args[GM_MAX_ARGS];
    GmTarget on;
    const char *help;
    GmHandler *run;
    uint32_t variant; /* For a handler that serves several commands. */
    bool exact;       /* No prefix finds it, so it makes none of upstream's ambiguous. */
    bool hidden;
} GmCommand;

typedef struct {
    const char *title;
    const GmCommand *commands; /* Ends with an empty one. */
} GmFamily;

extern const GmFamily gm_families[]; /* Ends with an empty one. */

struct GmCall {
    const GmCommand *command;
    Session *session;
    Simulation *simulation;
    World *world;
    const Content *content;
    Unit *me;
    Unit *target; /* After gm_submit() it is found anew, and may be NULL. */
    Arg args[GM_MAX_ARGS];
    const Job *job; /* For the handler that follows gm_submit(). */
    Text reply;
    void *memo; /* For a handler that goes on later; keep it in `arena`. */

    Text line;
    Millis began_at;
    bool is_unrecorded; /* .record leaves it out. */
    Arena arena;
    Selection held_target;
    GmHandler *then;
    bool names_nothing; /* An argument is well formed, but no row has that id. */
};

/* Runs one line, and replies unless it is blank or a comment. The session must not be busy; on a
   live server it may be afterwards. */
void gm_execute(Session *session, const char *line);
/* Whether the line is a .dice command, which as a scenario's first applies before the world is. */
bool gm_sets_dice(const char *line, DiceMode *dice);
/* Appends the line without its comment and outer spaces. */
void gm_strip(Text *out, const char *line);

/* Each adds a line to the reply, and returns GM_OK or GM_REFUSED. */
GmResult gm_say(GmCall *call, const char *format, ...) PRINTF_LIKE(2, 3);
GmResult gm_refuse(GmCall *call, const char *format, ...) PRINTF_LIKE(2, 3);
/* Refuses with one of the world's reasons, or if that is NULL says the rest. */
GmResult gm_unless(GmCall *call, const char *refusal, const char *format, ...) PRINTF_LIKE(3, 4);
/* A string that lasts as long as the call. */
const char *gm_format(GmCall *call, const char *format, ...) PRINTF_LIKE(2, 3);
const char *gm_duration(GmCall *call, Millis ms);
/* "Grark Lorkrub [10]" */
const char *gm_name(GmCall *call, const Unit *unit);

/* A handler ends with `return` and one of these. `then` runs once the time has passed, or once the
   job is done and its edit reloaded. If the job fails, the command is refused instead. */
GmResult gm_wait(GmCall *call, Millis duration, GmHandler *then);
GmResult gm_submit(GmCall *call, Job *job, GmHandler *then);
GmResult gm_save(GmCall *call, Edit edit, GmHandler *then);

/* Rows of a reply in aligned columns. */
typedef struct {
    uint32_t columns;
    ARRAY(const char *) cells;
} GmTable;

#define GM_ROW(table, ...)                                  \
    gm_table_row(table, (const char *const[]){__VA_ARGS__}, \
                 sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))
void gm_table_row(GmTable *table, const char *const *cells, uint32_t count);
/* Adds the table to the reply and frees it. */
void gm_table_end(GmCall *call, GmTable *table);
