#include "server/sim/simulation.h"

#include "ai/base/alloc.h"
#include "db/load/load.h"
#include "server/sim/pool.h"
#include "server/sim/session.h"

#include <sys/mman.h>

enum { SCRIPT_CHECK_MS = 40 };

static void advise_huge_page(void *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)bytes;
#endif
}

static bool open_scripts(Simulation *simulation, Text *error)
{
    const char *const *paths = simulation->options.libraries;
    simulation->shelf = shelf_create();
    simulation->scripts = shelf_finder(simulation->shelf);
    for (size_t i = 0; i < MOST_LIBRARIES && paths[i]; i++) {
        if (!shelf_add(simulation->shelf, paths[i], error))
            return false;
    }
    return true;
}

Simulation *simulation_open(Store *store, SimulationOptions options, Text *error)
{
    if (!store)
        return NULL;
    Simulation *simulation = NEW(Simulation);
    simulation->store = store;
    simulation->options = options;
    simulation->clock.speed = 1;
    simulation->shutdown.at = NEVER;
    Database *db = open_scripts(simulation, error) ? store_reader(store, error) : NULL;
    simulation->content = db ? content_load(db, &simulation->scripts, error) : NULL;
    if (!simulation->content) {
        simulation_close(simulation);
        return NULL;
    }
    simulation->pool = pool_create(options.threads);
    WorldOptions world_options = {
        .seed = options.seed,
        .tick_ms = options.tick_ms,
        .poll_all = options.poll_all,
        .dice = options.dice,
        .brains = brains_source(&simulation->scripts),
        .runner = pool_runner(simulation->pool),
        .advise_huge_page = advise_huge_page,
    };
    simulation->world = world_create(simulation->content, &world_options);
    return simulation;
}

void simulation_start(Simulation *simulation)
{
    world_start(simulation->world);
    world_flush(simulation->world);
    simulation->started = true;
    ARRAY_EACH (session, simulation->sessions)
        session_enter_world(*session);
}

void simulation_close(Simulation *simulation)
{
    if (!simulation)
        return;
    while (simulation->sessions.count > 0)
        session_close(simulation->sessions.items[0]);
    if (simulation->world)
        world_free(simulation->world);
    if (simulation->content)
        content_free(simulation->content);
    shelf_free(simulation->shelf);
    pool_free(simulation->pool);
    store_close(simulation->store);
    ARRAY_FREE(simulation->sessions);
    ARRAY_FREE(simulation->observers);
    text_free(&simulation->database_trouble);
    free(simulation);
}

bool simulation_is_stepping(const Simulation *simulation)
{
    ARRAY_EACH (session, simulation->sessions) {
        if ((*session)->steps)
            return true;
    }
    return false;
}

bool simulation_tick(Simulation *simulation)
{
    simulation->clock.at_break = false;
    world_tick(simulation->world);
    Millis now = world_now(simulation->world);
    if (!simulation_is_live(simulation)) {
        simulation_set_uptime(simulation, now);
        return false;
    }
    bool ended = false;
    ARRAY_EACH (session, simulation->sessions) {
        if (session_is_waiting(*session) &&
            (now >= (*session)->wait_until || simulation->clock.at_break)) {
            session_resume(*session);
            ended = true;
        }
    }
    return ended;
}

static int compare_samples(const void *a, const void *b)
{
    uint32_t left = *(const uint32_t *)a;
    uint32_t right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

size_t simulation_sort_tick_times(const Simulation *simulation, uint32_t us[TICK_SAMPLES])
{
    size_t count = simulation->ticks_timed < TICK_SAMPLES ? simulation->ticks_timed : TICK_SAMPLES;
    memcpy(us, simulation->tick_us, sizeof simulation->tick_us);
    qsort(us, count, sizeof *us, compare_samples);
    return count;
}

void simulation_set_uptime(Simulation *simulation, Millis uptime)
{
    simulation->uptime = uptime;
    if (uptime >= simulation->shutdown.at)
        simulation->stopping = true;
}

void simulation_watch_scripts(Simulation *simulation)
{
    if (simulation->uptime < simulation->next_script_check)
        return;
    simulation->next_script_check = simulation->uptime + SCRIPT_CHECK_MS;
    Text news = {0};
    ShelfChange change = shelf_refresh(simulation->shelf, simulation->world, &news);
    simulation->acts += change == SHELF_SWAPPED;
    if (change != SHELF_SAME) {
        Style style = change == SHELF_REFUSED ? STYLE_DANGER : STYLE_PLAIN;
        simulation_announce(simulation, (Announcement){"scripts", style, news.bytes, NULL});
        world_flush(simulation->world);
    }
    text_free(&news);
}

static void deliver(void *context, const TraceRecord *record)
{
    const Simulation *simulation = context;
    ARRAY_EACH (observer, simulation->observers) {
        if ((*observer)->kinds >> record->kind & 1)
            (*observer)->see((*observer)->context, record);
    }
}

static void listen_as_wanted(Simulation *simulation)
{
    uint64_t kinds = 0;
    ARRAY_EACH (observer, simulation->observers)
        kinds |= (*observer)->kinds;
    world_listen(simulation->world, kinds, deliver, simulation);
}

void simulation_observe(Simulation *simulation, const Observer *observer)
{
    simulation_forget(simulation, observer);
    ARRAY_PUSH(simulation->observers, observer);
    listen_as_wanted(simulation);
}

void simulation_forget(Simulation *simulation, const Observer *observer)
{
    for (uint32_t i = 0; i < simulation->observers.count; i++) {
        if (simulation->observers.items[i] == observer) {
            ARRAY_REMOVE(simulation->observers, i);
            listen_as_wanted(simulation);
            return;
        }
    }
}

void simulation_announce(Simulation *simulation, Announcement announcement)
{
    ARRAY_EACH (session, simulation->sessions) {
        if (*session != announcement.except)
            session_announce(*session, announcement);
    }
    if (simulation->host.log)
        simulation->host.log(simulation->host.context, announcement.text);
}
