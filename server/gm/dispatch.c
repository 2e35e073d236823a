#include "server/gm/match.h"

#include "ai/base/alloc.h"
#include "ai/world/speech.h"
#include "server/gm/record.h"
#include "server/text/file.h"

#include <strings.h>

/* A lone prefix, a doubled one, or one before a space is chat. */
static bool is_command(const char *line)
{
    return (line[0] == '.' || line[0] == '!') && !strchr(".!" GM_SPACES, line[1]);
}

void gm_strip(Text *out, const char *line)
{
    line = file_skip_bom(line);
    const char *start = line + strspn(line, GM_SPACES);
    bool is_sql = is_command(start) && strncasecmp(start + 1, "sq", 2) == 0;
    const char *end = start;
    for (; *end; end++) {
        bool starts_word = end == start || strchr(GM_SPACES, end[-1]);
        if (*end == '#' && starts_word)
            break;
        /* Outside SQL, a quote within a word is an apostrophe. */
        const char *closing = strchr("'\"", *end) ? strchr(end + 1, *end) : NULL;
        if (closing && (starts_word || is_sql))
            end = closing;
    }
    while (end > start && strchr(GM_SPACES "\r\n", end[-1]))
        end--;
    text_add_bytes(out, start, (size_t)(end - start));
}

static void free_call(GmCall *call)
{
    text_free(&call->reply);
    text_free(&call->line);
    arena_free(&call->arena);
    free(call);
}

static void finish(GmCall *call, GmResult result)
{
    if (result == GM_PENDING)
        return;
    gm_note_in_sitting(call, result == GM_OK);
    session_reply(call->session, text_string(&call->line), result == GM_OK,
                  text_string(&call->reply));
    free_call(call);
}

static GmResult refuse_selection(GmCall *call, const Unit *selected)
{
    if (selected)
        return gm_refuse(call, "%s is not a creature.", gm_name(call, selected));
    if (call->session->selection.set)
        return gm_refuse(call, "What you selected is not in the world, or is on another map.");
    return gm_refuse(call, "Select a creature first, with .go creature GUID or .select GUID.");
}

static Unit *find_target(GmCall *call, Unit *selected)
{
    bool is_unit = selected && !unit_is_object(selected);
    switch (call->command->on) {
    case GM_ON_SELECTION:
        return is_unit ? selected : NULL;
    case GM_ON_CREATURE:
        return selected && unit_is_creature(selected) ? selected : NULL;
    case GM_ON_UNIT:
        return is_unit ? selected : call->me;
    case GM_ON_PLAYER:
        if (call->args[0].session)
            return call->args[0].session->player->unit;
        return selected && unit_is_player(selected) ? selected : call->me;
    default:
        return selected;
    }
}

static GmResult chat(GmCall *call)
{
    const char *line = text_string(&call->line);
    GmMatch match = gm_match(line);
    size_t length = strcspn(line, GM_SPACES);
    bool forgot_dot = strcspn(match.path, " ") == length;
    if (forgot_dot)
        return gm_refuse(call, "Commands start with a dot: .%s", line);
    speech_chat(call->me, CHAT_SAY, line, NULL);
    return GM_OK;
}

static GmResult dispatch(GmCall *call)
{
    const char *line = text_string(&call->line);
    if (!is_command(line))
        return chat(call);
    GmMatch match = gm_match(line + 1);
    call->command = match.command;
    if (!match.command)
        return gm_refuse_match(call, &match);
    if (!gm_read_args(call, match.rest)) {
        if (!call->names_nothing)
            gm_add_help(call, match.path);
        return GM_REFUSED;
    }
    Unit *selected = session_selected(call->session);
    call->target = find_target(call, selected);
    if (!call->target && match.command->on != GM_ON_NOTHING)
        return refuse_selection(call, selected);
    return match.command->run(call);
}

/* Time passes and content is swapped while a command waits. */
static void look_around(GmCall *call)
{
    call->content = call->simulation->content;
    call->me = call->session->player->unit;
    call->target = selection_find(call->world, call->held_target);
}

void gm_execute(Session *session, const char *line)
{
    GmCall *call = NEW(GmCall);
    gm_strip(&call->line, line);
    if (call->line.length == 0) {
        free_call(call);
        return;
    }
    call->session = session;
    call->simulation = session->simulation;
    call->world = session->simulation->world;
    call->began_at = world_now(call->world);
    look_around(call);
    finish(call, dispatch(call));
}

bool gm_sets_dice(const char *line, DiceMode *dice)
{
    GmCall *call = NEW(GmCall);
    gm_strip(&call->line, line);
    const char *stripped = text_string(&call->line);
    GmMatch match = is_command(stripped) ? gm_match(stripped + 1) : (GmMatch){0};
    call->command = match.command;
    bool sets = match.command && strcmp(match.path, "dice") == 0 && gm_read_args(call, match.rest);
    if (sets)
        *dice = (DiceMode)call->args[0].number;
    free_call(call);
    return sets;
}

static GmResult go_on(GmCall *call, const Job *job)
{
    look_around(call);
    call->job = job;
    GmResult result = job && job->failed
                          ? gm_refuse(call, "Nothing was changed: %s", text_string(&job->error))
                          : call->then(call);
    if (job && job->report.length > 0 &&
        (job->kind != JOB_EDIT || job->new_findings.length > 0 || job->load_error.length > 0))
        gm_say(call, "%s", job->report.bytes);
    return result;
}

static void resume(void *command, bool abandoned)
{
    GmCall *call = command;
    if (abandoned)
        free_call(call);
    else
        finish(call, go_on(call, call->session->job));
}

static void hold(GmCall *call, GmHandler *then)
{
    call->then = then;
    call->held_target = call->target ? selection_of(call->target) : (Selection){0};
}

static GmResult suspend(GmCall *call)
{
    call->session->resume = resume;
    call->session->command = call;
    return GM_PENDING;
}

GmResult gm_wait(GmCall *call, Millis duration, GmHandler *then)
{
    Simulation *simulation = call->simulation;
    Session *session = call->session;
    hold(call, then);
    /* A wait ends on a tick. The next one makes up for the excess, so that many do not drift. */
    Millis now = world_now(call->world);
    Millis excess = now - session->wait_until;
    bool carries = excess > 0 && excess < simulation->options.tick_ms;
    session->wait_until = (carries ? session->wait_until : now) + duration;
    if (simulation_is_live(simulation) && now < session->wait_until)
        return suspend(call);
    while (world_now(call->world) < session->wait_until && !simulation->stopping)
        simulation_tick(simulation);
    return go_on(call, NULL);
}

GmResult gm_submit(GmCall *call, Job *job, GmHandler *then)
{
    Simulation *simulation = call->simulation;
    hold(call, then);
    job->origin = call->session;
    if (simulation_is_live(simulation)) {
        call->session->job = job;
        simulation->host.submit(simulation->host.context, job);
        return suspend(call);
    }
    job_work(simulation, job);
    job_finish(simulation, job);
    GmResult result = go_on(call, job);
    job_free(job);
    return result;
}

GmResult gm_save(GmCall *call, Edit edit, GmHandler *then)
{
    Job *job = job_create(JOB_EDIT);
    job->edit = edit;
    return gm_submit(call, job, then);
}
