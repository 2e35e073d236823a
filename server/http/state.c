/* The routes that read the world. */
#include "server/http/internal.h"

#include "ai/world/map.h"
#include "server/text/parse.h"
#include "server/version.h"
#include "server/view/json.h"
#include "server/view/units.h"

enum { USUAL_UNITS = 10000, MOST_UNITS = 50000 };

static const char *const path_tables[PATH_TABLE_COUNT] = PATH_TABLE_NAMES;

const Faction *exchange_faction(const Exchange *exchange)
{
    const Content *content = exchange->simulation->content;
    if (exchange->client)
        return content_faction(content, exchange->client->session->player->faction);
    const Race *race = race_by_id(content->settings.player_race);
    return race ? content_faction(content, race->faction) : NULL;
}

static void begin_with_clock(Text *out, const Simulation *simulation)
{
    text_printf(out, "{\"t\":%lld,\"speed\":%.6g", (long long)world_now(simulation->world),
                simulation->clock.speed);
    json_add_bool(out, "paused", simulation->clock.paused);
    json_add_integer(out, "reloads", (int64_t)simulation->reloads);
}

static void add_map(Text *out, const Content *content, const Map *map)
{
    uint32_t count = 0;
    Position least = {.x = INFINITY, .y = INFINITY}, most = {.x = -INFINITY, .y = -INFINITY};
    for (uint32_t slot = 0; slot < map_slot_count(map); slot++) {
        const Unit *unit = map_slot(map, slot);
        if (!unit || unit_is_player(unit))
            continue;
        Position at = unit_position(unit);
        least = (Position){.x = fminf(least.x, at.x), .y = fminf(least.y, at.y)};
        most = (Position){.x = fmaxf(most.x, at.x), .y = fmaxf(most.y, at.y)};
        count++;
    }
    json_add_item(out);
    text_printf(out, "{\"id\":%u,\"units\":%u", map_id(map), count);
    ARRAY_EACH (info, content->maps) {
        if (info->id == map_id(map))
            json_add_string(out, "name", info->name);
    }
    if (count > 0)
        text_printf(out, ",\"box\":[%.2f,%.2f,%.2f,%.2f]", (double)least.x, (double)least.y,
                    (double)most.x, (double)most.y);
    text_add_char(out, '}');
}

void route_world(Exchange *exchange)
{
    const Simulation *simulation = exchange->simulation;
    Text *out = &exchange->output;
    WorldCensus census = world_census(simulation->world);
    begin_with_clock(out, simulation);
    json_add_string(out, "version", NPCSIM_VERSION);
    json_add_integer(out, "tick_ms", simulation->options.tick_ms);
    json_add_integer(out, "creatures", census.creatures);
    json_add_integer(out, "objects", census.objects);
    json_open_list(out, "maps");
    for (uint32_t i = 0; i < world_map_count(simulation->world); i++)
        add_map(out, simulation->content, world_map_at(simulation->world, i));
    text_add(out, "]}\n");
}

void route_session(Exchange *exchange)
{
    const Session *session = exchange->client->session;
    const Unit *selected = selection_find(exchange->simulation->world, session->selection);
    Text *out = &exchange->output;
    begin_with_clock(out, exchange->simulation);
    text_add(out, ",\"player\":");
    units_add_brief(out, session->player->unit, exchange_faction(exchange));
    if (selected) {
        text_add(out, ",\"selection\":");
        units_add_brief(out, selected, exchange_faction(exchange));
    }
    json_end(out);
}

/* Beyond the limit it takes an even sample, so that a crowd keeps its shape. */
static void add_units(Text *out, const UnitList *found, uint32_t limit, const Faction *towards)
{
    uint64_t shown = found->count < limit ? found->count : limit;
    json_add_integer(out, "total", found->count);
    json_open_list(out, "units");
    for (uint64_t i = 0; i < shown; i++) {
        json_add_item(out);
        units_add_brief(out, found->items[i * found->count / shown], towards);
    }
    text_add(out, "]}\n");
}

void route_units(Exchange *exchange)
{
    View view;
    uint32_t limit = USUAL_UNITS;
    if (!exchange_view(exchange, &view) || !exchange_number(exchange, "limit", MOST_UNITS, &limit))
        return;
    const Map *map = world_find_map(exchange->simulation->world, view.map);
    UnitList found = {0};
    if (map)
        map_search_box(map, view.least, view.most, &found);
    begin_with_clock(&exchange->output, exchange->simulation);
    add_units(&exchange->output, &found, limit, exchange_faction(exchange));
    unit_list_free(&found);
}

static const Unit *unit_named(Exchange *exchange)
{
    const char *id = text_string(&exchange->words[0]);
    const Unit *unit = selection_find(exchange->simulation->world, units_parse_id(id));
    if (!unit)
        exchange_fail(exchange, MHD_HTTP_NOT_FOUND, "No unit '%s' is in the world.", id);
    return unit;
}

void route_unit(Exchange *exchange)
{
    const Unit *unit = unit_named(exchange);
    if (unit)
        units_add_in_full(&exchange->output, unit, exchange_faction(exchange),
                          &exchange->simulation->scripts);
}

static void send_findings(void *context, const Job *job)
{
    Exchange *exchange = context;
    text_printf(&exchange->output, "{\"findings\":[%s]}\n", text_string(&job->findings));
    exchange_release(exchange);
}

/* Linting a large world takes too long for the loop. */
void route_findings(Exchange *exchange)
{
    const Unit *unit = unit_named(exchange);
    if (!unit)
        return;
    Job *job = exchange->job = job_create(JOB_CHECK);
    job->about = (int32_t)unit->first_entry;
    job->done = send_findings;
    job->done_context = exchange;
    exchange_hold(exchange);
    server_submit(exchange->http->server, job);
}

void route_path(Exchange *exchange)
{
    const char *table = text_string(&exchange->words[0]), *id = text_string(&exchange->words[1]);
    const Path *path = NULL;
    uint64_t number = 0;
    for (PathTable each = 0; each < PATH_TABLE_COUNT; each++) {
        if (strcmp(path_tables[each], table) == 0 && parse_unsigned(id, UINT32_MAX, &number))
            path = content_path(exchange->simulation->content, each, (uint32_t)number);
    }
    if (!path) {
        exchange_fail(exchange, MHD_HTTP_NOT_FOUND, "%s has no path %s.", table, id);
        return;
    }
    Text *out = &exchange->output;
    text_add(out, "{\"nodes\":[");
    ARRAY_EACH (node, *path) {
        json_add_item(out);
        text_printf(out, "{\"point\":%u,\"delay_ms\":%u", node->point, node->delay_ms);
        json_add_place(out, node->position);
        text_add_char(out, '}');
    }
    text_add(out, "]}\n");
}
