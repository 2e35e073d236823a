/* What the files of server/http share. */
#pragma once

#include "server/http/http.h"
#include "server/net/allowance.h"
#include "server/sim/job.h"

#include <microhttpd.h>

#define JSON_TYPE "application/json"

enum { TOKEN_BYTES = 16, MOST_ROUTE_WORDS = 2 };

typedef struct Exchange Exchange;
typedef struct Stream Stream;

/* A rectangle of one map. */
typedef struct {
    bool set;
    uint32_t map;
    Position least, most;
} View;

/* A session that is driven over HTTP. */
typedef struct {
    Http *http;
    Session *session;
    char token[2 * TOKEN_BYTES + 1]; /* Empty if it lasts for one command. */
    View view;
    ARRAY(Exchange *) commands; /* Waiting for their replies, oldest first. */
    bool running;               /* The first of them has begun. */
    uint32_t refusals;          /* The session's count when it began. */
    Allowance allowance;
    uint64_t heard_at;
} Client;

struct Http {
    Server *server;
    struct MHD_Daemon *daemon;
    uv_poll_t poll;
    uv_timer_t timer;
    bool polls;
    ARRAY(char *) hosts;
    ARRAY(Client *) clients;
    ARRAY(Stream *) streams;
    ARRAY(Exchange *) held;
    Allowance passing; /* Shared by the commands that come without a session. */
    bool resumed;      /* A connection has something to send since the daemon last ran. */
    uint64_t requests;
    uint64_t commands;
};

/* One request and its answer. A route fills in the answer, or holds the exchange and does so later.
 */
struct Exchange {
    Http *http;
    Simulation *simulation;
    struct MHD_Connection *connection;
    Text input;
    bool too_long;
    bool routed;
    Text words[MOST_ROUTE_WORDS]; /* What stood for each * of the route. */
    Client *client;               /* The session that it named. Not valid once it is released. */
    Job *job;                     /* That it is held for. */
    bool held;

    unsigned status;
    const char *type;
    const char *allow;
    Text output;
    struct MHD_Response *response; /* In place of `output`. */
};

typedef void Route(Exchange *exchange);

/* exchange.c */

/* Both give NULL if the request has none. */
const char *exchange_header(const Exchange *exchange, const char *name);
const char *exchange_query(const Exchange *exchange, const char *name);
/* Answers with that status and {"error": ...}. Returns false. */
bool exchange_fail(Exchange *exchange, unsigned status, const char *format, ...) PRINTF_LIKE(3, 4);
/* These two fail the exchange on a bad value. An absent number is left alone. */
bool exchange_number(Exchange *exchange, const char *name, uint32_t most, uint32_t *number);
bool exchange_view(Exchange *exchange, View *view);
void exchange_hold(Exchange *exchange);
void exchange_release(Exchange *exchange);
enum MHD_Result exchange_send(Exchange *exchange);
void exchange_free(Exchange *exchange);

/* guard.c. Each fails the exchange if it returns false. */

bool guard_host(Exchange *exchange);
bool guard_origin(Exchange *exchange);
/* Wants a session or the password, if the server has one. Sets `client`. */
bool guard_credentials(Exchange *exchange);

/* routes.c */

void route_request(Exchange *exchange, const char *method, const char *path);

/* client.c */

Client *client_find(const Http *http, const char *token);
/* Runs a few of its commands, and may close it. True if more are ready to run at once. */
bool client_serve(Client *client);
void client_close(Client *client);
Route route_open_session, route_close_session, route_command, route_interrupt, route_set_view;

/* stream.c */

/* Adds a JSON line to each stream of the client. */
void streams_tell(const Client *client, const char *line, size_t length);
/* Ends the client's streams, or with NULL all. */
void streams_end(Http *http, const Client *client);
bool streams_follow(const Client *client);
/* Wakes those that have something to send. */
void streams_flush(Http *http);
Route route_events;

/* state.c, search.c, metrics.c and page.c */

Route route_world, route_session, route_units, route_unit, route_findings, route_path;
Route route_search, route_commands;
Route route_health, route_metrics;
Route route_page, route_asset;

/* The faction that attitudes are given towards: the session's player's, else a new player's. */
const Faction *exchange_faction(const Exchange *exchange);
