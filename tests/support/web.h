/* HTTP requests to a live server, and Node.js programs that drive one. */
#pragma once

#include "tests/support/live.h"

/* A fresh demo world, as w.db, served with --http. */
LiveServer web_serve_demo(void);

/* Sends "METHOD PATH", and leaves the answer to be read. `headers` are whole lines; without a Host
   among them, one is added. */
Peer web_send(const LiveServer *server, const char *request, const char *headers, const char *body);
/* The same, and returns the whole answer, which lasts until the next call. */
const char *web_ask(const LiveServer *server, const char *request, const char *headers,
                    const char *body);
#define assert_status(answer, status) assert_contains(answer, "HTTP/1.1 " #status " ")

/* The path of a file of the project, whatever the working directory. Lasts until the next call. */
const char *web_project_file(const char *path);
/* Runs a script, which must succeed, and returns its output. `second` may be NULL. */
const char *web_run_node(const char *script, const char *first, const char *second);
