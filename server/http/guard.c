/* Who may ask. Any web page can make a browser send requests to this port, and by pointing its own
   name at this machine it could read the answers too. */
#include "server/http/internal.h"

#include "server/net/password.h"

#include <arpa/inet.h>
#include <strings.h>

static bool is_our_name(const Http *http, const char *name)
{
    struct in6_addr parsed;
    if (strcasecmp(name, "localhost") == 0 || inet_pton(AF_INET, name, &parsed) == 1 ||
        inet_pton(AF_INET6, name, &parsed) == 1)
        return true;
    ARRAY_EACH (host, http->hosts) {
        if (name[0] && strcasecmp(*host, name) == 0)
            return true;
    }
    return false;
}

/* The port is not compared, as a tunnel or a proxy may have changed it. */
bool guard_host(Exchange *exchange)
{
    const char *host = exchange_header(exchange, "Host");
    if (!host)
        return exchange_fail(exchange, MHD_HTTP_BAD_REQUEST, "The request has no Host.");
    bool bracketed = host[0] == '[';
    Text name = {0};
    text_add_bytes(&name, host + bracketed, strcspn(host + bracketed, bracketed ? "]" : ":"));
    bool known = is_our_name(exchange->http, text_string(&name));
    text_free(&name);
    return known || exchange_fail(exchange, MHD_HTTP_FORBIDDEN,
                                  "This server does not answer to '%s'. Use its address, or start "
                                  "it with --http-host.",
                                  host);
}

static bool is_origin_of(const char *origin, const char *scheme, const char *host)
{
    size_t length = strlen(scheme);
    return strncmp(origin, scheme, length) == 0 && strcasecmp(origin + length, host) == 0;
}

/* Browsers name the origin of every request that can change something, and the kind of site of
   nearly all. Other programs send neither header. */
bool guard_origin(Exchange *exchange)
{
    const char *host = exchange_header(exchange, "Host");
    const char *origin = exchange_header(exchange, "Origin");
    const char *site = exchange_header(exchange, "Sec-Fetch-Site");
    bool own_origin =
        !origin || is_origin_of(origin, "http://", host) || is_origin_of(origin, "https://", host);
    bool own_site = !site || strcmp(site, "same-origin") == 0 || strcmp(site, "none") == 0;
    return (own_origin && own_site) || exchange_fail(exchange, MHD_HTTP_FORBIDDEN,
                                                     "Requests from other web pages are refused.");
}

static bool check_password(Exchange *exchange)
{
    static const char scheme[] = "Bearer ";
    Server *server = exchange->http->server;
    const char *given = exchange_header(exchange, "Authorization");
    uint64_t now = uv_now(&server->loop);
    if (!given || strncasecmp(given, scheme, strlen(scheme)) != 0)
        return exchange_fail(exchange, MHD_HTTP_UNAUTHORIZED,
                             "This server needs 'Authorization: Bearer PASSWORD'.");
    if (now < server->next_password_at)
        return exchange_fail(exchange, MHD_HTTP_TOO_MANY_REQUESTS,
                             "A wrong password was just given. Try again in a second.");
    if (password_matches(server->password, given + strlen(scheme)))
        return true;
    server_log(server, "An HTTP client gave a wrong password.");
    server->next_password_at = now + server->patience.password_delay_ms;
    return exchange_fail(exchange, MHD_HTTP_UNAUTHORIZED, "Wrong password.");
}

bool guard_credentials(Exchange *exchange)
{
    Server *server = exchange->http->server;
    const char *token = exchange_query(exchange, "session");
    if (!token)
        return !server->password[0] || check_password(exchange);
    exchange->client = client_find(exchange->http, token);
    if (!exchange->client)
        return exchange_fail(exchange, MHD_HTTP_GONE, "That session has ended.");
    exchange->client->heard_at = uv_now(&server->loop);
    return true;
}
