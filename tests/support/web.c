#include "tests/support/web.h"

#include "tests/support/test.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

static char project[PATH_MAX];

__attribute__((constructor)) static void find_project(void)
{
    if (!realpath(".", project))
        abort();
}

LiveServer web_serve_demo(void)
{
    unlink("w.db");
    unlink("w.db-wal");
    unlink("w.db-shm");
    assert_int_equal(NPCSIM("", "init", "w.db", "--demo").status, 0);
    return live_serve_http("w.db");
}

Peer web_send(const LiveServer *server, const char *request, const char *headers, const char *body)
{
    Peer peer = live_connect(&(LiveServer){.port = server->http_port});
    Text whole = {0};
    text_printf(&whole, "%s HTTP/1.1\r\nConnection: close\r\nContent-Length: %zu\r\n%s%s\r\n%s",
                request, strlen(body), strstr(headers, "Host:") ? "" : "Host: localhost:80\r\n",
                headers, body);
    peer_send(&peer, whole.bytes);
    text_free(&whole);
    return peer;
}

const char *web_ask(const LiveServer *server, const char *request, const char *headers,
                    const char *body)
{
    static Text answer;
    Peer peer = web_send(server, request, headers, body);
    text_truncate(&answer, 0);
    text_add(&answer, peer_await_end(&peer));
    peer_close(&peer);
    return text_string(&answer);
}

const char *web_project_file(const char *path)
{
    static char whole[2 * PATH_MAX];
    snprintf(whole, sizeof whole, "%s/%s", project, path);
    return whole;
}

const char *web_run_node(const char *script, const char *first, const char *second)
{
    Outcome outcome =
        program_run("", (const char *const[]){"/usr/bin/env", "node", script, first, second, NULL});
    if (outcome.status != 0)
        fail_msg("status %d:\n%.2000s%.2000s", outcome.status, outcome.out, outcome.err);
    return outcome.out;
}
