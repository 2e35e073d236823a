#include "server/sim/session.h"

#include "ai/world/map.h"
#include "server/net/protocol.h"
#include "server/view/json.h"
#include "server/view/prose.h"
#include "server/watch/watch.h"

static void send_scratch(Session *session, bool optional)
{
    Text *lines = &session->scratch;
    if (lines->length > 0)
        session->sink.write(session->sink.context, lines->bytes, lines->length, optional);
    text_truncate(lines, 0);
}

static bool carries_far(const TraceRecord *record)
{
    int64_t type = record->values[record->kind == TRACE_SAY ? 1 : 0];
    return (record->kind == TRACE_SAY || record->kind == TRACE_CHAT) &&
           (type == CHAT_YELL || type == CHAT_BOSS_EMOTE);
}

bool session_is_near(const Session *session, const TraceRecord *record)
{
    const Unit *me = session->player ? session->player->unit : NULL;
    if (!me || record->map != map_id(me->map))
        return false;
    if (selection_names(session->selection, &record->subject, record->map) ||
        (record->other.name && same_id(record->other.id, me->id)))
        return true;
    float reach = carries_far(record) ? SESSION_EARSHOT_YARDS : SESSION_SIGHT_YARDS;
    return distance_squared(record->position, unit_position(me)) <= reach * reach;
}

bool session_notices(const Session *session, const TraceRecord *record)
{
    return session->sees_all || session_is_near(session, record);
}

void session_see(void *context, const TraceRecord *record)
{
    Session *session = context;
    if (!session_notices(session, record) ||
        (session->watch && !watch_shows(session->watch, record)))
        return;
    const Simulation *simulation = session->simulation;
    if (session->format == FORMAT_JSON)
        json_add_record(&session->scratch, record);
    else if (simulation->started || record->kind != TRACE_SPAWN)
        prose_add_record(&session->scratch, record,
                         (Reader){simulation->world, session->player, .colour = session->colour});
    send_scratch(session, true);
}

void session_announce(Session *session, Announcement announcement)
{
    Text *out = &session->scratch;
    if (session->format == FORMAT_JSON) {
        json_begin(out, world_now(session->simulation->world), announcement.kind);
        json_add_string(out, "text", announcement.text);
        json_end(out);
    } else if (session->format == FORMAT_TEXT) {
        style_add_lines(out, session->colour, announcement.style, announcement.text);
    }
    send_scratch(session, true);
}

void session_echo(Session *session, const char *command)
{
    if (session->format != FORMAT_TEXT)
        return;
    text_add(&session->scratch, "> ");
    style_add_lines(&session->scratch, session->colour, STYLE_NAME, command);
    send_scratch(session, false);
}

static void reply_in_json(Session *session, const char *command, bool ok)
{
    json_add_reply(&session->scratch, world_now(session->simulation->world), command, ok,
                   text_string(&session->last_reply));
    send_scratch(session, false);
}

static void reply_in_text(Session *session, bool ok)
{
    Text *out = &session->scratch;
    const char *text = text_string(&session->last_reply);
    size_t reason_length = ok ? 0 : strcspn(text, "\n");
    Text reason = {0};
    if (!ok && session->where.length > 0)
        text_printf(&reason, "%s: ", session->where.bytes);
    text_add_bytes(&reason, text, reason_length);
    style_add_lines(out, session->colour, STYLE_DANGER, text_string(&reason));
    text += reason_length;
    style_add_lines(out, session->colour, STYLE_PLAIN, text[0] == '\n' ? text + 1 : text);
    text_free(&reason);
    send_scratch(session, false);
}

void session_reply(Session *session, const char *command, bool ok, const char *text)
{
    size_t length = strlen(text);
    text_truncate(&session->last_reply, 0);
    text_add_bytes(&session->last_reply, text, length - (length && text[length - 1] == '\n'));
    session->last_was_refused = !ok;
    session->refusals += ok ? 0 : 1;
    /* People read the cause before its effects; for programs the reply ends the command. */
    if (session->format == FORMAT_TEXT)
        reply_in_text(session, ok);
    world_flush(session->simulation->world);
    if (session->format == FORMAT_JSON)
        reply_in_json(session, command, ok);
    session_mark(session, ok ? PROTOCOL_OK : PROTOCOL_REFUSED, "");
}

void session_mark(Session *session, const char *mark, const char *detail)
{
    if (!session->marks)
        return;
    text_printf(&session->scratch, "%s%s\n", mark, detail);
    send_scratch(session, false);
}
