/* One player at the controls: a console, or a scenario that is being played. */
#pragma once

#include "ai/world/player.h"
#include "server/sim/simulation.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_NONE } Format;

typedef struct {
    void *context;
    /* Whole lines. A reader that has fallen behind may lose those that are `optional`. */
    void (*write)(void *context, const char *bytes, size_t length, bool optional);
} Sink;

/* Names a unit for as long as a user would: a spawn through its respawns, a player across maps. */
typedef struct {
    bool set;
    UnitKind kind;
    uint32_t guid; /* A player's number; 0 for a summon, which `map` and `id` name. */
    uint32_t map;
    UnitId id;
} Selection;

enum { SESSION_SIGHT_YARDS = 60, SESSION_EARSHOT_YARDS = 300 };

struct Session {
    Simulation *simulation;
    Player *player; /* NULL until the simulation has started. */
    Selection selection;
    Observer observer;
    Sink sink;
    Format format; /* Change it with session_set_format(). */
    bool colour;
    bool marks; /* Replies end with a line of net/protocol.h. */
    bool sees_all;
    bool leaving; /* Its owner should close it. */
    Text where;   /* "FILE:LINE" of the command, in a scenario. */
    Text last_reply;
    bool last_was_refused;
    uint32_t refusals;

    /* A command that goes on after the line was read: it waits for `job`, or else for the clock. */
    void (*resume)(void *command, bool abandoned);
    void *command;
    Job *job;
    Millis wait_until;
    bool steps;

    struct Watch *watch; /* NULL until it needs one. */
    Text scratch;
};

Session *session_open(Simulation *simulation, Sink sink, Format format);
void session_enter_world(Session *session);
void session_close(Session *session);
void session_set_format(Session *session, Format format);

/* While it is busy it takes no command. */
static inline bool session_is_busy(const Session *session)
{
    return session->resume != NULL;
}

static inline bool session_is_waiting(const Session *session)
{
    return session_is_busy(session) && !session->job;
}

/* Lets the command that it is busy with go on. */
void session_resume(Session *session);

Selection selection_of(const Unit *unit);
/* Whether it names a party to a record that was made on that map. */
bool selection_names(Selection selection, const TraceParty *party, uint32_t map);
/* NULL if it is not in the world. */
Unit *selection_find(const World *world, Selection selection);
/* NULL also if it is on another map than the player. */
Unit *session_selected(const Session *session);
/* Ignores case. NULL if nobody has that name. */
Session *session_named(const Simulation *simulation, const char *name);

/* These are in session_output.c. */

bool session_is_near(const Session *session, const TraceRecord *record);
/* Whether it is near enough to see the record, or sees all. */
bool session_notices(const Session *session, const TraceRecord *record);
void session_see(void *context, const TraceRecord *record);
void session_announce(Session *session, Announcement announcement);
/* Shows a scenario's command before it runs. Only text has this. */
void session_echo(Session *session, const char *command);
/* Ends a command: delivers the records that it caused, and the reply. */
void session_reply(Session *session, const char *command, bool ok, const char *text);
/* Sends a line of net/protocol.h, if the session asked for them. */
void session_mark(Session *session, const char *mark, const char *detail);
