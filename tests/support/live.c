#include "tests/support/live.h"

#include "db/database.h"
#include "tests/support/test.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_S = 40, MOST_ARGUMENTS = 16 };

static void execute_and_close(Database *db, const char *sql, Text *error)
{
    if (db)
        database_execute(db, sql, error);
    assert_string_equal(text_string(error), "");
    database_close(db);
}

void live_make_world(const char *path, const char *sql)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    Text name = {0};
    for (size_t i = 0; i < 3; i++) {
        text_truncate(&name, 0);
        text_printf(&name, "%s%s", path, endings[i]);
        unlink(name.bytes);
    }
    text_free(&name);
    Text error = {0};
    execute_and_close(database_create(path, (DatabaseOptions){0}, &error), sql, &error);
}

void live_edit(const char *path, const char *sql)
{
    Text error = {0};
    execute_and_close(database_open(path, &error), sql, &error);
}

LiveServer live_serve(const char *path, const char *const *options)
{
    const char *argv[MOST_ARGUMENTS] = {program_path(), "serve", path, "--listen", "127.0.0.1:0"};
    for (size_t i = 0; options && options[i]; i++)
        argv[5 + i] = options[i];
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_IGN);
    LiveServer server = {.pid = program_start(argv, STDIN_FILENO, ends[1], ends[1]),
                         .log = {.descriptor = ends[0]}};
    close(ends[1]);
    peer_await(&server.log, "Consoles connect to 127.0.0.1:");
    server.port = (uint16_t)strtoul(peer_await(&server.log, "\n"), NULL, 10);
    snprintf(server.address, sizeof server.address, "127.0.0.1:%u", server.port);
    return server;
}

LiveServer live_serve_http(const char *path)
{
    LiveServer server = live_serve(
        path, (const char *const[]){"--http", "127.0.0.1:0", "--http-host", "sim.test", NULL});
    peer_await(&server.log, "The viewer is at http://127.0.0.1:");
    server.http_port = (uint16_t)strtoul(peer_await(&server.log, "\n"), NULL, 10);
    snprintf(server.url, sizeof server.url, "http://127.0.0.1:%u/", server.http_port);
    return server;
}

int live_stop(LiveServer *server, int signal_number)
{
    if (signal_number)
        kill(server->pid, signal_number);
    const char *log = peer_await_end(&server->log);
    assert_lacks(log, "Sanitizer");
    assert_lacks(log, "runtime error:");
    peer_close(&server->log);
    return program_wait(server->pid);
}

Peer live_connect(const LiveServer *server)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(server->port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    Peer peer = {.descriptor = socket(AF_INET, SOCK_STREAM, 0)};
    fcntl(peer.descriptor, F_SETFD, FD_CLOEXEC);
    assert_int_equal(connect(peer.descriptor, (struct sockaddr *)&address, sizeof address), 0);
    return peer;
}

Peer live_console(const LiveServer *server)
{
    Peer peer = live_connect(server);
    peer_ask(&peer, ".json on");
    return peer;
}

void peer_send(Peer *peer, const char *text)
{
    assert_int_equal(write(peer->descriptor, text, strlen(text)), strlen(text));
}

/* False at the end of the stream. */
static bool read_more(Peer *peer, time_t began, const char *awaited)
{
    struct pollfd source = {.fd = peer->descriptor, .events = POLLIN};
    if (time(NULL) - began > PATIENCE_S || poll(&source, 1, PATIENCE_S * 1000) <= 0)
        fail_msg("waited in vain for \"%s\"; got:\n%.3000s", awaited, text_string(&peer->unread));
    char bytes[65536];
    ssize_t length = read(peer->descriptor, bytes, sizeof bytes);
    text_add_bytes(&peer->unread, bytes, length > 0 ? (size_t)length : 0);
    return length > 0;
}

static void pass(Peer *peer, size_t length)
{
    Text rest = {0};
    text_add_bytes(&peer->passed, text_string(&peer->unread), length);
    text_add(&rest, text_string(&peer->unread) + length);
    text_free(&peer->unread);
    peer->unread = rest;
}

static const char *read_through(Peer *peer, const char *text)
{
    time_t began = time(NULL);
    size_t from = 0;
    for (;;) {
        const char *unread = text_string(&peer->unread);
        const char *found = strstr(unread + from, text);
        if (found) {
            pass(peer, (size_t)(found - unread) + strlen(text));
            break;
        }
        from = peer->unread.length > strlen(text) ? peer->unread.length - strlen(text) : 0;
        if (!read_more(peer, began, text)) {
            fail_msg("closed before \"%s\"; got:\n%.3000s", text, text_string(&peer->unread));
            break;
        }
    }
    return text_string(&peer->passed);
}

const char *peer_await(Peer *peer, const char *text)
{
    text_truncate(&peer->passed, 0);
    return read_through(peer, text);
}

const char *peer_await_end(Peer *peer)
{
    time_t began = time(NULL);
    while (read_more(peer, began, "the end"))
        continue;
    text_truncate(&peer->passed, 0);
    pass(peer, peer->unread.length);
    return text_string(&peer->passed);
}

const char *peer_ask(Peer *peer, const char *command)
{
    Text line = {0};
    text_printf(&line, "%s\n", command);
    peer_send(peer, line.bytes);
    text_free(&line);
    peer_await(peer, "\"kind\":\"reply\"");
    return read_through(peer, "\n");
}

void peer_close(Peer *peer)
{
    close(peer->descriptor);
    text_free(&peer->unread);
    text_free(&peer->passed);
}
