#pragma once

#include "ai/base/text.h"

#include <stdbool.h>
#include <sys/socket.h>

#define DEFAULT_CONSOLE_ADDRESS "127.0.0.1:3443"

typedef struct {
    struct sockaddr_storage storage;
    socklen_t length;
} Address;

/* "HOST:PORT", "[IPV6]:PORT", or ":PORT" and "PORT" for loopback. A name's IPv4 address wins. */
bool address_parse(const char *written, Address *address, Text *error);
bool address_is_loopback(const Address *address);
/* In the form that address_parse reads. */
void address_describe(const Address *address, Text *out);
/* Turns "every interface" into loopback, to connect to a server of this machine. */
void address_make_local(Address *address);
