#include "server/sim/session.h"

#include "ai/base/alloc.h"
#include "ai/world/map.h"
#include "server/sim/job.h"
#include "server/watch/watch.h"

#include <strings.h>

Session *session_open(Simulation *simulation, Sink sink, Format format)
{
    Session *session = NEW(Session);
    session->simulation = simulation;
    session->sink = sink;
    session->observer = (Observer){.see = session_see, .context = session};
    ARRAY_PUSH(simulation->sessions, session);
    if (simulation->sessions.count > simulation->peak_sessions)
        simulation->peak_sessions = simulation->sessions.count;
    session_set_format(session, format);
    if (simulation_is_live(simulation))
        watch_keep_journal(session, CONSOLE_JOURNAL);
    if (simulation->started)
        session_enter_world(session);
    return session;
}

/* Commands name players, so no two may be called the same. */
static void make_name_unique(Session *session)
{
    char *name = session->player->name;
    int stem = (int)strnlen(name, PLAYER_NAME_SIZE - 8);
    for (unsigned n = 2; session_named(session->simulation, name) != session; n++)
        snprintf(name + stem, (size_t)(PLAYER_NAME_SIZE - stem), "%u", n);
}

void session_enter_world(Session *session)
{
    session->player = world_add_player(session->simulation->world);
    make_name_unique(session);
}

void session_close(Session *session)
{
    Simulation *simulation = session->simulation;
    if (session->job)
        session->job->origin = NULL;
    if (session_is_busy(session))
        session->resume(session->command, true);
    simulation_forget(simulation, &session->observer);
    watch_free(session->watch);
    ARRAY_DROP(simulation->sessions, session);
    if (session->player) {
        world_remove_player(simulation->world, session->player);
        world_flush(simulation->world);
    }
    text_free(&session->where);
    text_free(&session->last_reply);
    text_free(&session->scratch);
    free(session);
}

void session_set_format(Session *session, Format format)
{
    session->format = format;
    session->observer.kinds = format == FORMAT_NONE ? 0 : TRACE_ALL;
    simulation_observe(session->simulation, &session->observer);
}

void session_resume(Session *session)
{
    void (*resume)(void *, bool) = session->resume;
    session->resume = NULL;
    session->steps = false;
    resume(session->command, false);
    session->job = NULL;
}

Selection selection_of(const Unit *unit)
{
    return (Selection){.set = true,
                       .kind = (UnitKind)unit->kind,
                       .guid = unit_is_player(unit) ? unit->player->number : unit->guid,
                       .map = map_id(unit->map),
                       .id = unit->id};
}

bool selection_names(Selection selection, const TraceParty *party, uint32_t map)
{
    return selection.set && selection.kind == party->kind &&
           (selection.guid ? selection.guid == party->guid
                           : selection.map == map && same_id(selection.id, party->id));
}

static Unit *find_player(const World *world, uint32_t number)
{
    for (uint32_t i = 0; i < world_player_count(world); i++) {
        const Player *player = world_player_at(world, i);
        if (player->number == number)
            return player->unit;
    }
    return NULL;
}

Unit *selection_find(const World *world, Selection selection)
{
    if (!selection.set)
        return NULL;
    if (selection.kind == UNIT_PLAYER)
        return find_player(world, selection.guid);
    if (selection.guid)
        return world_find_spawn(world, selection.kind, selection.guid);
    const Map *map = world_find_map(world, selection.map);
    return map ? map_find(map, selection.id) : NULL;
}

Unit *session_selected(const Session *session)
{
    Unit *unit = selection_find(session->simulation->world, session->selection);
    return unit && !unit->leaving && unit->map == session->player->unit->map ? unit : NULL;
}

Session *session_named(const Simulation *simulation, const char *name)
{
    ARRAY_EACH (session, simulation->sessions) {
        if ((*session)->player && strcasecmp((*session)->player->name, name) == 0)
            return *session;
    }
    return NULL;
}
