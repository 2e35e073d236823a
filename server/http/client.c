/* Sessions over HTTP, and their commands. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"
#include "server/gm/gm.h"
#include "server/view/greeting.h"
#include "server/view/json.h"

#include <sodium.h>

static uint64_t now_of(const Client *client)
{
    return uv_now(&client->http->server->loop);
}

/* Records go to the streams by their own observers, and replies to their requests. That leaves
   announcements. */
static void take_output(void *context, const char *bytes, size_t length, bool optional)
{
    const Client *client = context;
    if (optional && client->session && client->session->format == FORMAT_JSON)
        streams_tell(client, bytes, length);
}

static void keep_format(Client *client)
{
    session_set_format(client->session, FORMAT_JSON);
    simulation_forget(client->session->simulation, &client->session->observer);
}

static Client *client_open(Exchange *exchange)
{
    if (exchange->simulation->sessions.count >= LIMIT_CONSOLES) {
        exchange_fail(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                      "The server is full, with %d consoles.", LIMIT_CONSOLES);
        return NULL;
    }
    Client *client = NEW(Client);
    client->http = exchange->http;
    client->heard_at = now_of(client);
    client->allowance = allowance_full(client->heard_at);
    client->session = session_open(exchange->simulation, (Sink){client, take_output}, FORMAT_NONE);
    keep_format(client);
    ARRAY_PUSH(exchange->http->clients, client);
    return client;
}

Client *client_find(const Http *http, const char *token)
{
    const size_t length = 2 * TOKEN_BYTES;
    if (strlen(token) != length)
        return NULL;
    ARRAY_EACH (client, http->clients) {
        if (sodium_memcmp((*client)->token, token, length) == 0)
            return *client;
    }
    return NULL;
}

static void drop_commands(Client *client, uint32_t kept, unsigned status, const char *reason)
{
    while (client->commands.count > kept) {
        Exchange *exchange = client->commands.items[--client->commands.count];
        exchange_fail(exchange, status, "%s", reason);
        exchange_release(exchange);
    }
}

void client_close(Client *client)
{
    Http *http = client->http;
    if (client->token[0])
        server_log(http->server, "%s has left.", client->session->player->name);
    drop_commands(client, 0, MHD_HTTP_GONE, "That session has ended.");
    streams_end(http, client);
    session_close(client->session);
    ARRAY_DROP(http->clients, client);
    ARRAY_FREE(client->commands);
    free(client);
}

static void answer_first(Client *client)
{
    const Session *session = client->session;
    Exchange *exchange = client->commands.items[0];
    Text command = {0};
    gm_strip(&command, text_string(&exchange->input));
    json_add_reply(&exchange->output, world_now(session->simulation->world), text_string(&command),
                   session->refusals == client->refusals, text_string(&session->last_reply));
    text_free(&command);
    ARRAY_REMOVE(client->commands, 0);
    client->running = false;
    client->heard_at = now_of(client);
    keep_format(client);
    exchange_release(exchange);
}

static bool run_first(Client *client)
{
    Session *session = client->session;
    Allowance *allowance = client->token[0] ? &client->allowance : &client->http->passing;
    allowance_earn(allowance, now_of(client));
    if (client->commands.count == 0 || client->running || session->leaving ||
        session->simulation->stopping || allowance->commands < 1)
        return false;
    client->http->commands++;
    client->running = true;
    client->refusals = session->refusals;
    text_truncate(&session->last_reply, 0);
    uint64_t began = uv_hrtime();
    gm_execute(session, text_string(&client->commands.items[0]->input));
    allowance_spend(allowance, uv_hrtime() - began);
    return true;
}

static bool is_finished(Client *client)
{
    if (streams_follow(client) || client->commands.count > 0)
        client->heard_at = now_of(client);
    return client->session->leaving || (!client->token[0] && client->commands.count == 0) ||
           now_of(client) - client->heard_at > LIMIT_STALLED_MS;
}

bool client_serve(Client *client)
{
    bool ran = run_first(client);
    if (client->running && !session_is_busy(client->session))
        answer_first(client);
    if (is_finished(client))
        client_close(client);
    return ran;
}

void route_open_session(Exchange *exchange)
{
    Client *client = sodium_init() >= 0 ? client_open(exchange) : NULL;
    if (!client)
        return;
    unsigned char secret[TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(client->token, sizeof client->token, secret, sizeof secret);
    server_log(client->http->server, "%s has connected over HTTP.", client->session->player->name);
    Text greeting = {0};
    greeting_add(&greeting, client->session);
    exchange->status = MHD_HTTP_CREATED;
    text_printf(&exchange->output, "{\"session\":\"%s\"", client->token);
    json_add_string(&exchange->output, "greeting", greeting.bytes);
    json_end(&exchange->output);
    text_free(&greeting);
}

void route_close_session(Exchange *exchange)
{
    client_close(exchange->client);
    exchange->status = MHD_HTTP_NO_CONTENT;
}

void route_command(Exchange *exchange)
{
    const char *line = text_string(&exchange->input);
    size_t length = strcspn(line, "\r\n");
    if (length + strspn(line + length, "\r\n") != exchange->input.length || length == 0) {
        exchange_fail(exchange, MHD_HTTP_BAD_REQUEST, "The body should be one line: a command.");
        return;
    }
    Client *client = exchange->client ? exchange->client : client_open(exchange);
    if (!client)
        return;
    ARRAY_PUSH(client->commands, exchange);
    exchange_hold(exchange);
}

void route_interrupt(Exchange *exchange)
{
    Client *client = exchange->client;
    drop_commands(client, client->running, MHD_HTTP_CONFLICT, "Interrupted before it ran.");
    if (session_is_waiting(client->session))
        session_resume(client->session);
    exchange->status = MHD_HTTP_NO_CONTENT;
}

void route_set_view(Exchange *exchange)
{
    View view;
    if (!exchange_view(exchange, &view))
        return;
    exchange->client->view = view;
    exchange->status = MHD_HTTP_NO_CONTENT;
}
