/* libmicrohttpd in the libuv loop. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { BLIND_POLL_MS = 10, LONGEST_NAP_MS = 500, LAST_RUNS = 4 };

static void take_input(Exchange *exchange, const char *bytes, size_t length)
{
    exchange->too_long |= exchange->input.length + length > LIMIT_LINE_BYTES;
    if (!exchange->too_long)
        text_add_bytes(&exchange->input, bytes, length);
}

/* Called once for the headers, once for each piece of the body, and then until it is answered. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *bytes, size_t *length, void **memo)
{
    (void)version;
    Http *http = context;
    Exchange *exchange = *memo;
    if (!exchange) {
        *memo = exchange = NEW(Exchange);
        *exchange = (Exchange){http, http->server->simulation, connection, .status = MHD_HTTP_OK,
                               .type = JSON_TYPE};
        return MHD_YES;
    }
    if (*length > 0) {
        take_input(exchange, bytes, *length);
        *length = 0;
        return MHD_YES;
    }
    if (!exchange->routed) {
        exchange->routed = true;
        http->requests++;
        route_request(exchange, method, path);
    }
    return exchange->held ? MHD_YES : exchange_send(exchange);
}

static void on_completed(void *context, struct MHD_Connection *connection, void **memo,
                         enum MHD_RequestTerminationCode reason)
{
    (void)context, (void)connection, (void)reason;
    if (*memo)
        exchange_free(*memo);
    *memo = NULL;
}

/* These two only end the loop's sleep; http_serve() follows. */
static void on_ready(uv_poll_t *poll, int status, int events)
{
    (void)poll, (void)status, (void)events;
}

static void on_time(uv_timer_t *timer)
{
    (void)timer;
}

/* The socket is ours, and not the library's, for the sake of the reason that it fails for. */
static int open_socket(Address *address, Text *error)
{
    struct sockaddr *place = (struct sockaddr *)&address->storage;
    int descriptor = socket(place->sa_family, SOCK_STREAM, 0);
    if (descriptor >= 0 && fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(descriptor, place, address->length) == 0 &&
        listen(descriptor, LIMIT_HTTP_CONNECTIONS) == 0 &&
        getsockname(descriptor, place, &address->length) == 0)
        return descriptor;
    const char *reason = strerror(errno);
    text_add(error, "cannot serve HTTP on ");
    address_describe(address, error);
    text_printf(error, ": %s. '--http auto' finds a free port.", reason);
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

static void join_loop(Http *http)
{
    uv_loop_t *loop = &http->server->loop;
    uv_timer_init(loop, &http->timer);
    if (!http->polls)
        return;
    uv_poll_init(loop, &http->poll,
                 MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
    uv_poll_start(&http->poll, UV_READABLE, on_ready);
}

bool http_listen(Server *server, Address *address, Text *error)
{
    int descriptor = open_socket(address, error);
    if (descriptor < 0)
        return false;
    Http *http = NEW(Http);
    http->server = server;
    http->passing = allowance_full(uv_now(&server->loop));
    http->polls = MHD_is_feature_supported(MHD_FEATURE_EPOLL) == MHD_YES;
    http->daemon = MHD_start_daemon(
        MHD_ALLOW_SUSPEND_RESUME | (http->polls ? MHD_USE_EPOLL : 0), 0, NULL, NULL, on_request,
        http, MHD_OPTION_LISTEN_SOCKET, descriptor, MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)LIMIT_HTTP_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)LIMIT_STALLED_MS / 1000, MHD_OPTION_END);
    if (!http->daemon) {
        text_add(error, "cannot start the HTTP server");
        free(http);
        return false;
    }
    join_loop(http);
    server->http = http;
    return true;
}

void http_allow_host(Http *http, const char *name)
{
    char *copy = alloc_string(name);
    copy[strcspn(copy, ":")] = '\0';
    ARRAY_PUSH(http->hosts, copy);
}

static uint64_t nap_ms(const Http *http)
{
    MHD_UNSIGNED_LONG_LONG wanted = LONGEST_NAP_MS;
    uint64_t longest = http->polls ? LONGEST_NAP_MS : BLIND_POLL_MS;
    MHD_get_timeout(http->daemon, &wanted);
    return wanted > longest ? longest : wanted + (wanted == 0);
}

static void send_what_is_ready(Http *http)
{
    streams_flush(http);
    if (http->resumed) {
        http->resumed = false;
        MHD_run(http->daemon);
    }
}

bool http_serve(Http *http)
{
    MHD_run(http->daemon);
    bool more = false;
    for (uint32_t i = http->clients.count; i-- > 0;)
        more |= client_serve(http->clients.items[i]);
    send_what_is_ready(http);
    /* What that last run took in is served in the next turn. */
    ARRAY_EACH (client, http->clients)
        more |= (*client)->commands.count > 0 && !(*client)->running;
    uv_timer_start(&http->timer, on_time, nap_ms(http), 0);
    return more;
}

void http_close(Http *http)
{
    if (!http)
        return;
    while (http->clients.count > 0)
        client_close(http->clients.items[0]);
    while (http->held.count > 0) {
        exchange_fail(http->held.items[0], MHD_HTTP_SERVICE_UNAVAILABLE, "The server has stopped.");
        exchange_release(http->held.items[0]);
    }
    streams_end(http, NULL);
    streams_flush(http);
    /* Last words take a run to be fetched, and another to be written. */
    for (int run = 0; run < LAST_RUNS; run++)
        MHD_run(http->daemon);
    if (http->polls)
        uv_close((uv_handle_t *)&http->poll, NULL);
    MHD_stop_daemon(http->daemon);
}

void http_free(Http *http)
{
    if (!http)
        return;
    ARRAY_EACH (host, http->hosts)
        free(*host);
    ARRAY_FREE(http->hosts);
    ARRAY_FREE(http->clients);
    ARRAY_FREE(http->streams);
    ARRAY_FREE(http->held);
    free(http);
}
