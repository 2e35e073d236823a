#include "server/net/server.h"

#include "ai/base/alloc.h"
#include "server/http/http.h"
#include "server/net/connection.h"
#include "server/net/limits.h"
#include "server/sim/job.h"

enum { SLICE_MS = 20, LAG_WARNING_EVERY_MS = 30000, NS_IN_MS = 1000000 };

static void log_lines(void *context, const char *lines)
{
    const Server *server = context;
    if (server->quiet)
        return;
    Text safe = {0};
    style_add_lines(&safe, false, STYLE_PLAIN, lines);
    fputs(text_string(&safe), stderr);
    text_free(&safe);
}

void server_log(Server *server, const char *format, ...)
{
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    log_lines(server, text_string(&line));
    text_free(&line);
}

static void note_lag(Server *server, Millis dropped)
{
    Simulation *simulation = server->simulation;
    simulation->time_dropped += dropped;
    if (dropped == 0 || simulation->uptime < server->next_lag_warning_at)
        return;
    server->next_lag_warning_at = simulation->uptime + LAG_WARNING_EVERY_MS;
    simulation_announce(simulation, (Announcement){"server", STYLE_DANGER,
                                                   "The server has fallen behind, so the world "
                                                   "runs slow. See .server info.",
                                                   NULL});
}

static bool tick_is_due(Server *server)
{
    const Simulation *simulation = server->simulation;
    return simulation_is_stepping(simulation) ||
           (!simulation->clock.paused && pacer_take_tick(&server->pacer));
}

/* Stops for the sockets after a slice of time, and for a console whose wait has ended. */
static void run_due_ticks(Server *server)
{
    Simulation *simulation = server->simulation;
    uint64_t began = uv_hrtime();
    uint64_t now = began;
    bool wait_ended = false;
    while (!wait_ended && now - began < (uint64_t)SLICE_MS * NS_IN_MS && tick_is_due(server)) {
        uint64_t before = now;
        wait_ended = simulation_tick(simulation);
        now = uv_hrtime();
        uint32_t us = (uint32_t)((now - before) / 1000);
        simulation->tick_us[simulation->ticks_timed++ % TICK_SAMPLES] = us;
        simulation->all_ticks_us += us;
    }
}

/* A .step owes the wall clock nothing, however long it takes. */
static double speed_now(const Simulation *simulation)
{
    return simulation->clock.paused || simulation_is_stepping(simulation) ? 0
                                                                          : simulation->clock.speed;
}

static void beat(uv_timer_t *timer)
{
    Server *server = timer->loop->data;
    Simulation *simulation = server->simulation;
    uint64_t now = uv_hrtime();
    simulation_set_uptime(simulation, (Millis)((now - server->started_ns) / NS_IN_MS));
    note_lag(server, pacer_advance(&server->pacer, now, speed_now(simulation)));
    run_due_ticks(server);
    server_watch_database(server);
    simulation_watch_scripts(simulation);
    uv_update_time(&server->loop);
    note_lag(server, pacer_advance(&server->pacer, uv_hrtime(), speed_now(simulation)));
    uv_timer_start(timer, beat, pacer_delay_ms(&server->pacer, speed_now(simulation)), 0);
}

static void serve_consoles(uv_prepare_t *handle)
{
    Server *server = handle->loop->data;
    bool more = false;
    server->slow_turn = connection_next_slow(server);
    for (uint32_t i = server->connections.count; i-- > 0;)
        more |= connection_serve(server->connections.items[i]);
    server->slow_turn = NULL;
    more |= server->http && http_serve(server->http);
    ARRAY_EACH (connection, server->connections)
        connection_flush(*connection);
    uv_update_time(&server->loop);
    /* Only ever brought forward, or consoles that always have more would put it off for ever. */
    if ((more || simulation_is_stepping(server->simulation)) &&
        uv_timer_get_due_in(&server->heartbeat) > 1)
        uv_timer_start(&server->heartbeat, beat, 1, 0);
    if (server->simulation->stopping)
        uv_stop(&server->loop);
}

static void on_connection(uv_stream_t *listener, int status)
{
    if (status == 0)
        connection_accept(listener->loop->data);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    Server *server = handle->loop->data;
    server->simulation->stopping = true;
}

bool server_listen(Server *server, const Address *address, const char *password, Text *error)
{
    *server = (Server){.password = password,
                       .address = *address,
                       .patience = {LIMIT_SIGN_IN_MS, LIMIT_STALLED_MS, LIMIT_PASSWORD_DELAY_MS}};
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* A file size limit then fails a write, as a full disk does. */
    uv_loop_init(&server->loop);
    server->loop.data = server;
    uv_tcp_init(&server->loop, &server->listener);
    struct sockaddr *place = (struct sockaddr *)&server->address.storage;
    int length = sizeof server->address.storage;
    int code = uv_tcp_bind(&server->listener, place, 0);
    code = code ? code : uv_listen((uv_stream_t *)&server->listener, LIMIT_CONSOLES, on_connection);
    code = code ? code : uv_tcp_getsockname(&server->listener, place, &length);
    if (code == 0)
        return true;
    text_add(error, "cannot listen on ");
    address_describe(address, error);
    text_printf(error, ": %s", uv_strerror(code));
    if (code == UV_EADDRINUSE)
        text_add(error, ". If that is an npcsim server, 'npcsim console' joins it; --listen "
                        "chooses another port.");
    return false;
}

void server_host(Server *server, Simulation *simulation)
{
    static const int stops[COUNT_OF(server->signals)] = {SIGINT, SIGTERM, SIGHUP};
    server->simulation = simulation;
    simulation->host = (Host){server, server_submit, log_lines};
    shelf_watch_builtin(simulation->shelf);
    simulation_start(simulation);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        struct sigaction before;
        sigaction(stops[i], NULL, &before);
        uv_signal_init(&server->loop, &server->signals[i]);
        if (stops[i] != SIGHUP || before.sa_handler != SIG_IGN) /* As under nohup. */
            uv_signal_start(&server->signals[i], on_signal, stops[i]);
    }
}

void server_run(Server *server)
{
    server->started_ns = uv_hrtime();
    server->pacer = (Pacer){server->simulation->options.tick_ms, server->started_ns, 0};
    uv_timer_init(&server->loop, &server->heartbeat);
    uv_timer_start(&server->heartbeat, beat, 1, 0);
    uv_prepare_init(&server->loop, &server->before_sleep);
    uv_prepare_start(&server->before_sleep, serve_consoles);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    simulation_announce(server->simulation,
                        (Announcement){"server", STYLE_PLAIN, "The server has stopped.", NULL});
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

void server_free(Server *server)
{
    server->closing = true;
    while (server->connections.count > 0)
        connection_close(server->connections.items[0]);
    http_close(server->http);
    uv_walk(&server->loop, close_handle, NULL);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_loop_close(&server->loop);
    http_free(server->http);
    ARRAY_EACH (job, server->jobs)
        job_free(*job);
    job_free(server->spent);
    ARRAY_FREE(server->jobs);
    ARRAY_FREE(server->connections);
}
