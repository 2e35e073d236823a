/* The live server: a libuv loop that ticks a simulation in real time and serves its consoles. */
#pragma once

#include "server/net/address.h"
#include "server/net/pacer.h"
#include "server/sim/simulation.h"

#include <uv.h>

typedef struct Connection Connection;

/* The waits of limits.h. */
typedef struct {
    uint32_t sign_in_ms;
    uint32_t stalled_ms;
    uint32_t password_delay_ms;
} Patience;

typedef struct Server {
    uv_loop_t loop;
    Simulation *simulation;
    const char *password; /* Empty for none. */
    Address address;      /* With the port that it really got. */
    Patience patience;    /* Set by server_listen(). */
    bool quiet;           /* A console shares the terminal, so the log stays off it. */

    uv_tcp_t listener;
    uv_timer_t heartbeat;
    uv_prepare_t before_sleep;
    uv_signal_t signals[3];
    ARRAY(Connection *) connections;
    struct Http *http;           /* NULL without --http. */
    const Connection *slow_turn; /* Only while the consoles are being served. */
    uint64_t next_password_at;   /* Shared, so that more connections buy no more guesses. */

    Pacer pacer;
    uint64_t started_ns;
    Millis next_lag_warning_at;

    ARRAY(Job *) jobs; /* The first is being worked on. */
    Job *spent;        /* Holds the old snapshot, until the worker frees it. */
    uv_work_t work;
    Millis next_watch_at;
    Millis next_retry_at;
    bool closing;
} Server;

/* Takes the port. Call server_free() whatever the result. */
bool server_listen(Server *server, const Address *address, const char *password, Text *error);
/* Starts the simulation, and makes the server its host. */
void server_host(Server *server, Simulation *simulation);
/* Returns once the simulation is stopping, or after SIGINT, SIGTERM or SIGHUP. */
void server_run(Server *server);
/* Closes every handle of the loop, others' too. The simulation stays the caller's. */
void server_free(Server *server);

void server_log(Server *server, const char *format, ...) PRINTF_LIKE(2, 3);

/* These are in worker.c. */

void server_submit(void *context, Job *job);
/* Looks for outside edits, if it is time to and nothing else is being done. */
void server_watch_database(Server *server);
