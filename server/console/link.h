/* The console client's connection to a server. */
#pragma once

#include "ai/base/array.h"
#include "server/net/address.h"

typedef struct {
    int socket;
    Text unread;            /* Received, and not yet a whole line. */
    Text lines;             /* Whole lines to show. The caller empties it. */
    ARRAY(char *) commands; /* Every command's full name, without the dot. */
    uint32_t replies;
    uint32_t refusals;
    uint32_t sent;
    bool closed;
    bool said_bye;
} Link;

/* Connects and signs in; the greeting is left in `lines`. If the server wants a password and
   `password` is empty, asks at the terminal. Call link_close whatever the result. */
bool link_open(Link *link, const Address *address, const char *password, bool colour, Text *error);
void link_close(Link *link);

/* Sends a line, unless it is one that gets no reply. */
void link_send(Link *link, const char *line);
void link_interrupt(Link *link);
/* Blocks until something arrives or the connection ends. */
void link_receive(Link *link);
/* Writes `lines` to standard output and empties it. */
void link_show(Link *link);

static inline bool link_is_waiting(const Link *link)
{
    return !link->closed && link->replies < link->sent;
}
