/* One console over TCP, held to the limits of limits.h. */
#pragma once

#include "server/net/server.h"

void connection_accept(Server *server);

/* Of the consoles whose last command was slow, the one that has waited longest; NULL if none is
   ready. Only it has a turn in this round of the loop, so that many cannot crowd the others out. */
Connection *connection_next_slow(const Server *server);
/* Runs a few of its commands, and may close it. True if more are ready to run at once. */
bool connection_serve(Connection *connection);
/* Hands its output to the socket. */
void connection_flush(Connection *connection);
/* At once, with whatever output the socket will still take. */
void connection_close(Connection *connection);
