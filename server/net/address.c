#include "server/net/address.h"

#include "server/text/parse.h"

#include <netdb.h>
#include <netinet/in.h>
#include <string.h>

static bool resolve(const char *host, const char *port, Address *address, Text *error)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    int code = getaddrinfo(host, port, &hints, &found);
    if (code != 0 || !found) {
        text_printf(error, "cannot find %s:%s: %s", host, port, gai_strerror(code));
        return false;
    }
    const struct addrinfo *chosen = found;
    while (chosen && chosen->ai_family != AF_INET)
        chosen = chosen->ai_next;
    chosen = chosen ? chosen : found;
    *address = (Address){.length = chosen->ai_addrlen};
    memcpy(&address->storage, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

bool address_parse(const char *written, Address *address, Text *error)
{
    const char *colon = strrchr(written, ':');
    const char *port = colon ? colon + 1 : written;
    uint64_t number = 0;
    if (!parse_unsigned(port, UINT16_MAX, &number)) {
        text_printf(error, "'%s' is not HOST:PORT, such as " DEFAULT_CONSOLE_ADDRESS, written);
        return false;
    }
    size_t length = colon ? (size_t)(colon - written) : 0;
    size_t bracket = length >= 2 && written[0] == '[' && written[length - 1] == ']' ? 1 : 0;
    Text host = {0};
    text_add_bytes(&host, written + bracket, length - 2 * bracket);
    bool ok = resolve(host.length ? text_string(&host) : "127.0.0.1", port, address, error);
    text_free(&host);
    return ok;
}

bool address_is_loopback(const Address *address)
{
    const void *storage = &address->storage;
    if (address->storage.ss_family == AF_INET6)
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)storage)->sin6_addr);
    return ntohl(((const struct sockaddr_in *)storage)->sin_addr.s_addr) >> 24 == IN_LOOPBACKNET;
}

void address_describe(const Address *address, Text *out)
{
    char host[NI_MAXHOST] = "?";
    char port[NI_MAXSERV] = "?";
    getnameinfo((const struct sockaddr *)&address->storage, address->length, host, sizeof host,
                port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
    text_printf(out, strchr(host, ':') ? "[%s]:%s" : "%s:%s", host, port);
}

void address_make_local(Address *address)
{
    struct sockaddr_in *four = (struct sockaddr_in *)&address->storage;
    struct sockaddr_in6 *six = (struct sockaddr_in6 *)&address->storage;
    if (address->storage.ss_family == AF_INET6 && IN6_IS_ADDR_UNSPECIFIED(&six->sin6_addr))
        six->sin6_addr = in6addr_loopback;
    if (address->storage.ss_family == AF_INET && four->sin_addr.s_addr == htonl(INADDR_ANY))
        four->sin_addr.s_addr = htonl(INADDR_LOOPBACK);
}
