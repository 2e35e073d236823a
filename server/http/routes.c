/* The routes. docs/protocol.md describes them, and none may change its meaning. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"

typedef enum {
    FOR_ANY_PAGE, /* May be linked to from elsewhere. */
    FOR_ANYONE,
    FOR_SIGNED_IN,
    FOR_SESSION,
} Access;

typedef struct {
    const char *method;
    const char *path; /* A * stands for one word. */
    Access access;
    Route *run;
} RouteDef;

static const RouteDef routes[] = {
    {"GET", "/", FOR_ANY_PAGE, route_page},
    {"GET", "/page/*", FOR_ANYONE, route_asset},
    {"GET", "/healthz", FOR_ANYONE, route_health},
    {"GET", "/metrics", FOR_SIGNED_IN, route_metrics},
    {"POST", "/api/v1/command", FOR_SIGNED_IN, route_command},
    {"GET", "/api/v1/commands", FOR_SIGNED_IN, route_commands},
    {"GET", "/api/v1/events", FOR_SIGNED_IN, route_events},
    {"GET", "/api/v1/world", FOR_SIGNED_IN, route_world},
    {"GET", "/api/v1/search", FOR_SIGNED_IN, route_search},
    {"GET", "/api/v1/units", FOR_SIGNED_IN, route_units},
    {"GET", "/api/v1/units/*", FOR_SIGNED_IN, route_unit},
    {"GET", "/api/v1/units/*/findings", FOR_SIGNED_IN, route_findings},
    {"GET", "/api/v1/paths/*/*", FOR_SIGNED_IN, route_path},
    {"POST", "/api/v1/sessions", FOR_SIGNED_IN, route_open_session},
    {"GET", "/api/v1/session", FOR_SESSION, route_session},
    {"POST", "/api/v1/session/view", FOR_SESSION, route_set_view},
    {"POST", "/api/v1/session/interrupt", FOR_SESSION, route_interrupt},
    {"POST", "/api/v1/session/close", FOR_SESSION, route_close_session},
};

static bool matches(const char *pattern, const char *path, Text *words)
{
    for (; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : *pattern == *path;
        if (length == 0)
            return false;
        if (*pattern == '*') {
            text_truncate(words, 0);
            text_add_bytes(words++, path, length);
        }
        path += length;
    }
    return !*path;
}

static bool admits(Exchange *exchange, Access access)
{
    if (access >= FOR_ANYONE && !guard_origin(exchange))
        return false;
    if (access >= FOR_SIGNED_IN && !guard_credentials(exchange))
        return false;
    if (access == FOR_SESSION && !exchange->client)
        return exchange_fail(exchange, MHD_HTTP_BAD_REQUEST, "This route needs ?session=TOKEN.");
    if (exchange->too_long)
        return exchange_fail(exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                             "A body may have at most %d bytes.", LIMIT_LINE_BYTES);
    /* A server that closes because its world would not load has no simulation. */
    if (exchange->http->server->closing || exchange->simulation->stopping)
        return exchange_fail(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "The server is stopping.");
    return true;
}

void route_request(Exchange *exchange, const char *method, const char *path)
{
    if (!guard_host(exchange))
        return;
    const RouteDef *route = routes;
    while (route < routes + COUNT_OF(routes) && !matches(route->path, path, exchange->words))
        route++;
    if (route == routes + COUNT_OF(routes)) {
        exchange_fail(exchange, MHD_HTTP_NOT_FOUND, "There is no route %s.", path);
    } else if (strcmp(route->method, strcmp(method, "HEAD") == 0 ? "GET" : method) != 0) {
        exchange->allow = route->method;
        exchange_fail(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, "%s takes %s.", path, route->method);
    } else if (admits(exchange, route->access)) {
        route->run(exchange);
    }
}
