/* The trace as server-sent events. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"
#include "server/view/json.h"
#include "server/view/units.h"
#include "server/watch/watch.h"

/* Only a write shows that a reader has gone, so a quiet stream sends a comment now and then. */
enum { HEARTBEAT_MS = 2000, BLOCK_BYTES = 32 * 1024 };

struct Stream {
    Http *http;
    struct MHD_Connection *connection;
    const Client *client; /* May be NULL. */
    View view;
    Observer observer;
    Text queue;
    size_t sent; /* Of `queue`. */
    uint64_t skipped;
    uint64_t sent_at;
    bool asleep;
    bool ended;
};

static bool view_holds(const View *view, const TraceRecord *record)
{
    Position at = record->position;
    return view->set && record->map == view->map && at.x >= view->least.x && at.x <= view->most.x &&
           at.y >= view->least.y && at.y <= view->most.y;
}

static bool follows(const Stream *stream, const TraceRecord *record)
{
    if (!stream->client)
        return !stream->view.set || view_holds(&stream->view, record);
    const Session *session = stream->client->session;
    return (view_holds(&stream->view, record) || view_holds(&stream->client->view, record) ||
            session_notices(session, record)) &&
           (!session->watch || watch_shows(session->watch, record));
}

/* Starts an event, unless the reader is too far behind. */
static bool begin_event(Stream *stream)
{
    bool behind = stream->queue.length - stream->sent >= LIMIT_QUEUED_BYTES;
    stream->skipped += behind;
    text_add(&stream->queue, behind ? "" : "data: ");
    return !behind;
}

static void see(void *context, const TraceRecord *record)
{
    Stream *stream = context;
    if (!follows(stream, record) || !begin_event(stream))
        return;
    units_add_event(&stream->queue, record,
                    (Reader){.world = stream->http->server->simulation->world,
                             .player = stream->client ? stream->client->session->player : NULL});
    text_add_char(&stream->queue, '\n');
}

void streams_tell(const Client *client, const char *line, size_t length)
{
    ARRAY_EACH (each, client->http->streams) {
        if ((*each)->client == client && begin_event(*each)) {
            text_add_bytes(&(*each)->queue, line, length);
            text_add_char(&(*each)->queue, '\n');
        }
    }
}

void streams_end(Http *http, const Client *client)
{
    ARRAY_EACH (each, http->streams) {
        if (!client || (*each)->client == client) {
            simulation_forget(http->server->simulation, &(*each)->observer);
            (*each)->client = NULL;
            (*each)->ended = true;
        }
    }
}

bool streams_follow(const Client *client)
{
    ARRAY_EACH (each, client->http->streams) {
        if ((*each)->client == client)
            return true;
    }
    return false;
}

static void tell_skipped(Stream *stream)
{
    char news[96];
    snprintf(news, sizeof news, "%llu events were skipped, as this stream was read too slowly.",
             (unsigned long long)stream->skipped);
    stream->skipped = 0;
    begin_event(stream);
    json_begin(&stream->queue, world_now(stream->http->server->simulation->world), "skipped");
    json_add_string(&stream->queue, "text", news);
    text_add(&stream->queue, "}\n\n");
}

void streams_flush(Http *http)
{
    uint64_t now = uv_now(&http->server->loop);
    ARRAY_EACH (each, http->streams) {
        Stream *stream = *each;
        if (stream->asleep && now - stream->sent_at >= HEARTBEAT_MS)
            text_add(&stream->queue, ":\n\n");
        if (stream->asleep && (stream->queue.length > 0 || stream->ended)) {
            stream->asleep = false;
            http->resumed = true;
            MHD_resume_connection(stream->connection);
        }
    }
}

static void drop_what_is_sent(Stream *stream)
{
    size_t left = stream->queue.length - stream->sent;
    if (left > stream->sent)
        return;
    memmove(stream->queue.bytes, stream->queue.bytes + stream->sent, left);
    text_truncate(&stream->queue, left);
    stream->sent = 0;
    if (stream->skipped > 0)
        tell_skipped(stream);
}

static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room)
{
    (void)position;
    Stream *stream = context;
    size_t length = stream->queue.length - stream->sent;
    if (length == 0 && stream->ended)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (length == 0) {
        stream->asleep = true;
        MHD_suspend_connection(stream->connection);
        return 0;
    }
    length = length < room ? length : room;
    memcpy(buffer, stream->queue.bytes + stream->sent, length);
    stream->sent += length;
    stream->sent_at = uv_now(&stream->http->server->loop);
    drop_what_is_sent(stream);
    return (ssize_t)length;
}

static void free_stream(void *context)
{
    Stream *stream = context;
    simulation_forget(stream->http->server->simulation, &stream->observer);
    ARRAY_DROP(stream->http->streams, stream);
    text_free(&stream->queue);
    free(stream);
}

static bool read_kinds(Exchange *exchange, uint64_t *kinds)
{
    const char *names = exchange_query(exchange, "kinds");
    *kinds = names ? 0 : TRACE_ALL;
    while (names && *names) {
        size_t length = strcspn(names, ",");
        TraceKind kind = 0;
        while (kind < TRACE_KIND_COUNT && (strncmp(trace_kind(kind)->name, names, length) != 0 ||
                                           trace_kind(kind)->name[length]))
            kind++;
        if (kind == TRACE_KIND_COUNT)
            return exchange_fail(exchange, MHD_HTTP_BAD_REQUEST, "No record is of the kind '%.*s'.",
                                 (int)length, names);
        *kinds |= UINT64_C(1) << kind;
        names += length + (names[length] == ',');
    }
    return true;
}

void route_events(Exchange *exchange)
{
    Http *http = exchange->http;
    View view;
    uint64_t kinds = 0;
    if (!exchange_view(exchange, &view) || !read_kinds(exchange, &kinds))
        return;
    if (http->streams.count >= LIMIT_CONSOLES) {
        exchange_fail(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                      "The server is full, with %d streams.", LIMIT_CONSOLES);
        return;
    }
    Stream *stream = NEW(Stream);
    *stream = (Stream){http, exchange->connection, exchange->client, view,
                       .observer = {kinds, see, stream}};
    text_add(&stream->queue, ": following\n\n");
    ARRAY_PUSH(http->streams, stream);
    simulation_observe(exchange->simulation, &stream->observer);
    exchange->type = "text/event-stream";
    exchange->response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                           read_stream, stream, free_stream);
}
