#include "server/net/server.h"

#include "server/sim/job.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { WATCH_EVERY_MS = 200, RETRY_EVERY_MS = 2000 };

static void start_first(Server *server);

/* Left to itself, glibc keeps the room of old snapshots for each thread of the pool that has loaded
   one, and the server settles at six times its size. */
static void free_spent(Server *server)
{
    bool has_snapshot = server->spent && server->spent->content;
    job_free(server->spent);
    server->spent = NULL;
    if (!has_snapshot)
        return;
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    malloc_trim(0);
#endif
}

/* The queue may grow meanwhile, so the worker is handed the job itself. */
static void work(uv_work_t *request)
{
    Server *server = request->loop->data;
    free_spent(server);
    job_work(server->simulation, request->data);
}

static void note_swap(Simulation *simulation, uint64_t ns)
{
    simulation->swaps.count++;
    simulation->swaps.last_us = (uint32_t)(ns / 1000);
    if (simulation->swaps.last_us > simulation->swaps.longest_us)
        simulation->swaps.longest_us = simulation->swaps.last_us;
}

static void worked(uv_work_t *request, int status)
{
    (void)status;
    Server *server = request->loop->data;
    Job *job = request->data;
    uint64_t began = uv_hrtime();
    job_finish(server->simulation, job);
    if (job->content)
        note_swap(server->simulation, uv_hrtime() - began);
    server->spent = job;
    ARRAY_REMOVE(server->jobs, 0);
    start_first(server);
}

static void start_first(Server *server)
{
    if (server->jobs.count == 0 || server->closing)
        return;
    server->work.data = server->jobs.items[0];
    uv_queue_work(&server->loop, &server->work, work, worked);
}

void server_submit(void *context, Job *job)
{
    Server *server = context;
    ARRAY_PUSH(server->jobs, job);
    if (server->jobs.count == 1)
        start_first(server);
}

void server_watch_database(Server *server)
{
    const Simulation *simulation = server->simulation;
    if (server->jobs.count > 0 || simulation->uptime < server->next_watch_at)
        return;
    server->next_watch_at = simulation->uptime + WATCH_EVERY_MS;
    /* A lock or a full disk can pass without the file changing. */
    bool retry =
        simulation->database_trouble.length > 0 && simulation->uptime >= server->next_retry_at;
    if (retry)
        server->next_retry_at = simulation->uptime + RETRY_EVERY_MS;
    server_submit(server, job_create(retry ? JOB_RELOAD : JOB_WATCH));
}
