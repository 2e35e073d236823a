/* The HTTP side of a live server: the viewer's page and the routes of docs/protocol.md. It runs in
   the server's loop, with no thread of its own. */
#pragma once

#include "server/net/server.h"

#define DEFAULT_HTTP_ADDRESS "127.0.0.1:3480"

typedef struct Http Http;

/* Takes the port, and sets `server->http`, which server_free() closes. `address` gets the port that
   it really got. */
bool http_listen(Server *server, Address *address, Text *error);
/* Lets requests name this host. Addresses and "localhost" always may. Ignores a port after it. */
void http_allow_host(Http *http, const char *name);

/* Answers what has arrived. Call it before each sleep of the loop. True if more is ready at once.
 */
bool http_serve(Http *http);

/* Ends every request and session. Free it once the loop has closed its handles. Both accept NULL.
 */
void http_close(Http *http);
void http_free(Http *http);
