#include "server/net/connection.h"

#include "ai/base/alloc.h"
#include "server/gm/gm.h"
#include "server/net/allowance.h"
#include "server/net/lines.h"
#include "server/net/password.h"
#include "server/net/protocol.h"
#include "server/view/greeting.h"

enum { KEEPALIVE_S = 60, TURN_NS = 1000000 };

struct Connection {
    uv_tcp_t socket;
    Server *server;
    Session *session; /* NULL until it has signed in. */
    LineReader input;
    char inbox[4096];
    Text line;

    Text output;  /* Not yet handed to the socket. */
    Text sending; /* What `write` is busy with. */
    uv_write_t write;
    uint64_t skipped_lines;
    uint64_t caught_up_at; /* Stands still while it is behind, or has last words to read. */

    Allowance allowance;
    uint64_t deadline;   /* While it has no session. */
    uint64_t slow_since; /* When its last command began, if that overran a turn; else 0. */
    bool reading;
    bool input_ended;
    bool turned_away; /* Waits for its deadline, and is told that the password was wrong. */
    bool broken;
};

static uv_stream_t *stream_of(Connection *connection)
{
    return (uv_stream_t *)&connection->socket;
}

static size_t queued_bytes(const Connection *connection)
{
    return connection->output.length + connection->sending.length;
}

static bool is_behind(const Connection *connection)
{
    return queued_bytes(connection) >= LIMIT_QUEUED_BYTES;
}

static void queue_output(void *context, const char *bytes, size_t length, bool optional)
{
    Connection *connection = context;
    if (optional && is_behind(connection))
        connection->skipped_lines++;
    else
        text_add_bytes(&connection->output, bytes, length);
}

static void on_written(uv_write_t *request, int status)
{
    Connection *connection = request->handle->data;
    text_free(&connection->sending);
    connection->broken |= status < 0;
}

void connection_flush(Connection *connection)
{
    if (connection->output.length == 0 || connection->sending.length > 0 || connection->broken)
        return;
    connection->sending = connection->output;
    connection->output = (Text){0};
    uv_buf_t buffer = uv_buf_init(connection->sending.bytes, (unsigned)connection->sending.length);
    if (uv_write(&connection->write, stream_of(connection), &buffer, 1, on_written) != 0)
        connection->broken = true;
}

static void on_closed(uv_handle_t *handle)
{
    Connection *connection = handle->data;
    text_free(&connection->input.bytes);
    text_free(&connection->line);
    text_free(&connection->output);
    text_free(&connection->sending);
    free(connection);
}

/* Closing a socket with unread input resets it, which can destroy the last words. */
static void discard_input(Connection *connection)
{
    uv_os_fd_t descriptor = -1;
    uv_fileno((uv_handle_t *)&connection->socket, &descriptor);
    for (size_t total = 0; total < LIMIT_UNREAD_BYTES; total += sizeof connection->inbox) {
        if (recv(descriptor, connection->inbox, sizeof connection->inbox, MSG_DONTWAIT) <= 0)
            break;
    }
}

void connection_close(Connection *connection)
{
    Server *server = connection->server;
    if (connection->session) {
        server_log(server, "%s has left.", connection->session->player->name);
        session_mark(connection->session, PROTOCOL_BYE, "");
        session_close(connection->session);
    }
    uv_buf_t rest = uv_buf_init(connection->output.bytes, (unsigned)connection->output.length);
    if (rest.len > 0)
        uv_try_write(stream_of(connection), &rest, 1);
    discard_input(connection);
    ARRAY_DROP(server->connections, connection);
    uv_close((uv_handle_t *)&connection->socket, on_closed);
}

static void lend_inbox(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    Connection *connection = handle->data;
    *buffer = uv_buf_init(connection->inbox, sizeof connection->inbox);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    Connection *connection = stream->data;
    if (length > 0)
        lines_feed(&connection->input, buffer->base, (size_t)length);
    if (length == UV_EOF)
        lines_end(&connection->input);
    connection->input_ended |= length < 0;
    connection->broken |= length < 0 && length != UV_EOF;
    if (length < 0 || lines_unread(&connection->input) >= LIMIT_UNREAD_BYTES) {
        uv_read_stop(stream);
        connection->reading = false;
    }
}

static void admit(Connection *connection)
{
    Simulation *simulation = connection->server->simulation;
    connection->session = session_open(simulation, (Sink){connection, queue_output}, FORMAT_TEXT);
    greeting_add(&connection->output, connection->session);
    server_log(connection->server, "%s has connected.", connection->session->player->name);
}

/* Those that have hung up or not signed in give way to a newcomer, the oldest first. */
static bool make_room(Server *server)
{
    if (server->connections.count <= LIMIT_CONSOLES)
        return true;
    for (uint32_t i = 0; i < LIMIT_CONSOLES; i++) {
        Connection *old = server->connections.items[i];
        if (old->input_ended || !old->session) {
            connection_close(old);
            return true;
        }
    }
    return false;
}

void connection_accept(Server *server)
{
    Connection *connection = NEW(Connection);
    uv_tcp_init(&server->loop, &connection->socket);
    connection->socket.data = connection;
    connection->server = server;
    connection->caught_up_at = uv_now(&server->loop);
    connection->allowance = allowance_full(connection->caught_up_at);
    connection->deadline = connection->caught_up_at + server->patience.sign_in_ms;
    ARRAY_PUSH(server->connections, connection);
    if (uv_accept((uv_stream_t *)&server->listener, stream_of(connection)) != 0 ||
        !make_room(server)) {
        text_printf(&connection->output, "The server is full, with %d consoles.\n", LIMIT_CONSOLES);
        connection_close(connection);
        return;
    }
    uv_tcp_nodelay(&connection->socket, 1);
    uv_tcp_keepalive(&connection->socket, 1, KEEPALIVE_S);
    if (server->password[0])
        text_add(&connection->output, PROTOCOL_PASSWORD_PROMPT "\n");
    else
        admit(connection);
}

static void check_password(Connection *connection, uint64_t now)
{
    Server *server = connection->server;
    if (password_matches(server->password, text_string(&connection->line))) {
        admit(connection);
        return;
    }
    server_log(server, "A console gave a wrong password.");
    connection->turned_away = true;
    connection->deadline = server->next_password_at = now + server->patience.password_delay_ms;
}

static void take_line(Connection *connection, uint64_t now)
{
    LineStatus status = lines_take(&connection->input, &connection->line);
    const char *line = text_string(&connection->line);
    if (line_is_http(line)) {
        /* A web page can make a browser post to this port, with commands as the body. */
        server_log(connection->server, "Closed a connection that sent HTTP to the console port.");
        connection->broken = true;
    } else if (!connection->session) {
        check_password(connection, now);
    } else if (status == LINE_TOO_LONG) {
        char reason[64];
        snprintf(reason, sizeof reason, "A line may have at most %d bytes.", LIMIT_LINE_BYTES);
        session_reply(connection->session, "", false, reason);
    } else {
        gm_execute(connection->session, line);
    }
}

static bool is_ready(const Connection *connection, uint64_t now)
{
    const Server *server = connection->server;
    const Session *session = connection->session;
    bool able = session ? !session_is_busy(session) && !session->leaving
                        : !connection->turned_away && now >= server->next_password_at;
    return able && !connection->broken && !is_behind(connection) &&
           connection->allowance.commands >= 1 && !server->simulation->stopping &&
           lines_waiting(&connection->input);
}

static void take_turn(Connection *connection, uint64_t now)
{
    if (connection->slow_since && connection != connection->server->slow_turn)
        return;
    uint64_t spent = 0;
    while (spent < TURN_NS && is_ready(connection, now)) {
        uint64_t began = uv_hrtime();
        take_line(connection, now);
        uint64_t took = uv_hrtime() - began;
        allowance_spend(&connection->allowance, took);
        connection->slow_since = took >= TURN_NS ? began : 0;
        spent += took;
    }
}

Connection *connection_next_slow(const Server *server)
{
    Connection *next = NULL;
    ARRAY_EACH (each, server->connections) {
        Connection *connection = *each;
        if (connection->slow_since && is_ready(connection, uv_now(&server->loop)) &&
            (!next || connection->slow_since < next->slow_since))
            next = connection;
    }
    return next;
}

static void keep_accounts(Connection *connection, uint64_t now)
{
    allowance_earn(&connection->allowance, now);
    if (is_behind(connection) || (connection->session && connection->session->leaving))
        return;
    connection->caught_up_at = now;
    if (connection->skipped_lines > 0 && connection->session) {
        char news[96];
        snprintf(news, sizeof news, "%llu lines were skipped, as this console read too slowly.",
                 (unsigned long long)connection->skipped_lines);
        connection->skipped_lines = 0;
        session_announce(connection->session, (Announcement){"skipped", STYLE_DANGER, news, NULL});
    }
}

static bool is_finished(const Connection *connection, uint64_t now)
{
    const Session *session = connection->session;
    if (connection->broken ||
        now - connection->caught_up_at > connection->server->patience.stalled_ms)
        return true;
    bool exhausted = connection->input_ended && !lines_waiting(&connection->input);
    if (!session)
        return now >= connection->deadline || (exhausted && !connection->turned_away);
    return (session->leaving || (exhausted && !session_is_busy(session))) &&
           uv_stream_get_write_queue_size((const uv_stream_t *)&connection->socket) == 0 &&
           connection->output.length == 0;
}

bool connection_serve(Connection *connection)
{
    uint64_t now = uv_now(&connection->server->loop);
    keep_accounts(connection, now);
    if (connection->input.interrupted && connection->session &&
        session_is_waiting(connection->session))
        session_resume(connection->session);
    connection->input.interrupted = false;
    take_turn(connection, now);
    connection_flush(connection);
    if (is_finished(connection, now)) {
        text_add(&connection->output, connection->turned_away ? "Wrong password.\n" : "");
        connection_close(connection);
        return false;
    }
    if (!connection->reading && !connection->input_ended &&
        lines_unread(&connection->input) < LIMIT_UNREAD_BYTES)
        connection->reading = uv_read_start(stream_of(connection), lend_inbox, on_read) == 0;
    return is_ready(connection, now);
}
