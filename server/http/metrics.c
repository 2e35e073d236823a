/* /healthz, and /metrics in Prometheus's text format. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"
#include "server/version.h"

typedef struct {
    const char *name; /* A counter's ends in _total. */
    const char *help;
    double value;
} Metric;

static void add_heading(Text *out, const char *name, const char *type, const char *help)
{
    text_printf(out, "# HELP npcsim_%s %s\n# TYPE npcsim_%s %s\n", name, help, name, type);
}

static void add_tick_times(Text *out, const Simulation *simulation)
{
    static const double quantiles[] = {0.5, 0.99, 1};
    uint32_t us[TICK_SAMPLES];
    size_t count = simulation_sort_tick_times(simulation, us);
    add_heading(out, "tick_seconds", "summary", "Time that a tick takes.");
    for (size_t i = 0; count > 0 && i < COUNT_OF(quantiles); i++) {
        size_t rank = (size_t)(quantiles[i] * (double)count);
        text_printf(out, "npcsim_tick_seconds{quantile=\"%g\"} %.6f\n", quantiles[i],
                    us[rank - (rank == count)] / 1e6);
    }
    text_printf(out, "npcsim_tick_seconds_sum %.6f\nnpcsim_tick_seconds_count %llu\n",
                (double)simulation->all_ticks_us / 1e6,
                (unsigned long long)simulation->ticks_timed);
}

static void add_plain_metrics(Text *out, const Http *http, const Simulation *simulation)
{
    WorldCensus census = world_census(simulation->world);
    const Metric metrics[] = {
        {"uptime_seconds", "Time since the server started.", (double)simulation->uptime / 1000},
        {"world_seconds", "The world's clock.", (double)world_now(simulation->world) / 1000},
        {"paused", "1 while the clock is stopped.", simulation->clock.paused},
        {"speed", "World time to real time, as asked for.", simulation->clock.speed},
        {"lost_seconds_total", "World time given up by falling behind.",
         (double)simulation->time_dropped / 1000},
        {"creatures", "Creatures in the world.", census.creatures},
        {"objects", "Game objects in the world.", census.objects},
        {"awake_units", "Units updated in the last tick.", census.awake},
        {"unit_updates_total", "Updates of units.", (double)census.updates},
        {"sessions", "Consoles and HTTP sessions.", simulation->sessions.count},
        {"reloads_total", "Times that the database was reloaded.", (double)simulation->reloads},
        {"database_readable", "0 if the last reload failed.", !simulation->database_trouble.length},
        {"content_problems", "Rows not loaded as written.", simulation->content->problems.count},
        {"http_requests_total", "HTTP requests.", (double)http->requests},
        {"http_commands_total", "Commands run over HTTP.", (double)http->commands},
        {"http_streams", "Open event streams.", http->streams.count},
    };
    for (const Metric *metric = metrics; metric < metrics + COUNT_OF(metrics); metric++) {
        add_heading(out, metric->name, strstr(metric->name, "_total") ? "counter" : "gauge",
                    metric->help);
        text_printf(out, "npcsim_%s %.15g\n", metric->name, metric->value);
    }
}

void route_metrics(Exchange *exchange)
{
    Text *out = &exchange->output;
    exchange->type = "text/plain; version=0.0.4; charset=utf-8";
    add_heading(out, "build_info", "gauge", "The version.");
    text_add(out, "npcsim_build_info{version=\"" NPCSIM_VERSION "\"} 1\n");
    add_plain_metrics(out, exchange->http, exchange->simulation);
    add_tick_times(out, exchange->simulation);
}

/* The loop that answers is the one that ticks, so an answer shows that the world is alive. */
void route_health(Exchange *exchange)
{
    exchange->type = "text/plain; charset=utf-8";
    text_add(&exchange->output, "ok\n");
}
