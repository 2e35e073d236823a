/* `npcsim serve` on a free loopback port, and plain TCP consoles to it. A wait that runs out fails
   the test; the limit is long, so a busy machine does not. */
#pragma once

#include "tests/support/program.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int descriptor;
    Text unread;
    Text passed; /* What the last wait read, up to the end of what it waited for. */
} Peer;

typedef struct {
    pid_t pid;
    uint16_t port;
    char address[32];
    uint16_t http_port;
    char url[32];
    Peer log;
} LiveServer;

/* Makes a world at `path` from SQLite statements, in place of any that is there. */
void live_make_world(const char *path, const char *sql);
/* Edits it as another program would. */
void live_edit(const char *path, const char *sql);

/* `options` ends with NULL, and may be NULL. */
LiveServer live_serve(const char *path, const char *const *options);
/* The same with --http, whose port and URL go into the server. */
LiveServer live_serve_http(const char *path);
/* Sends the signal, unless it is 0, and returns the exit status. */
int live_stop(LiveServer *server, int signal_number);

Peer live_connect(const LiveServer *server);
/* The same, with the greeting read and JSON on. */
Peer live_console(const LiveServer *server);

void peer_send(Peer *peer, const char *text);
/* Each returns `passed`. */
const char *peer_await(Peer *peer, const char *text);
const char *peer_await_end(Peer *peer);
/* For a JSON console: sends the command and returns everything up to the end of its reply. */
const char *peer_ask(Peer *peer, const char *command);
void peer_close(Peer *peer);
