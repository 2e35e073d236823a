#include "server/gm/gm.h"

#include "ai/world/map.h"
#include "ai/world/profile.h"
#include "server/text/words.h"
#include "server/version.h"
#include "server/view/problems.h"

#include <inttypes.h>

static void describe_ticks(GmCall *call)
{
    const Simulation *simulation = call->simulation;
    uint32_t us[TICK_SAMPLES];
    size_t count = simulation_sort_tick_times(simulation, us);
    if (count == 0)
        return;
    double last = simulation->tick_us[(simulation->ticks_timed - 1) % TICK_SAMPLES];
    size_t median = count / 2;
    size_t p99 = count * 99 / 100;
    gm_say(call, "Tick time: last %.2f ms; of the last %zu, median %.2f, p99 %.2f, longest %.2f",
           last / 1000, count, us[median] / 1000.0, us[p99] / 1000.0, us[count - 1] / 1000.0);
    if (simulation->time_dropped > 0)
        gm_say(call, "Fell behind real time by %s in all",
               gm_duration(call, simulation->time_dropped));
}

static void describe_swaps(GmCall *call)
{
    const Simulation *simulation = call->simulation;
    if (simulation->swaps.count > 0)
        gm_say(call,
               "Reloads: %" PRIu64 "; the last held the loop for %.2f ms, the longest for %.2f",
               simulation->swaps.count, simulation->swaps.last_us / 1000.0,
               simulation->swaps.longest_us / 1000.0);
}

static const char *owner_of(GmCall *call, const ScriptCost *cost)
{
    const CreatureTemplate *creature = content_template(call->content, cost->entry);
    const ObjectTemplate *object = content_object_template(call->content, cost->entry);
    if (cost->kind == UNIT_CREATURE && creature)
        return gm_format(call, "%s, %s", creature->name,
                         *creature->script_name ? creature->script_name
                         : *creature->ai_name   ? creature->ai_name
                                                : "core AI");
    if (cost->kind != UNIT_CREATURE && object)
        return gm_format(call, "%s, game object", object->name);
    return "no longer in the database";
}

static void describe_scripts(GmCall *call)
{
    enum { MOST_SHOWN = 5 };
    Profile profile = world_profile(call->world);
    if (profile.costs.count == 0)
        return;
    gm_say(call, "Most expensive scripts, by updates and rows run in the last %s:",
           gm_duration(call, profile.span));
    GmTable table = {0};
    for (uint32_t i = 0; i < profile.costs.count && i < MOST_SHOWN; i++) {
        const ScriptCost *cost = &profile.costs.items[i];
        GM_ROW(&table,
               gm_format(call, "%5.1f%%", 100.0 * (double)cost->steps / (double)profile.steps),
               gm_format(call, "%" PRIu64, cost->steps), gm_format(call, "entry %u", cost->entry),
               owner_of(call, cost));
    }
    gm_table_end(call, &table);
    ARRAY_FREE(profile.costs);
}

static void describe_world(GmCall *call)
{
    WorldCensus census = world_census(call->world);
    uint32_t units = census.creatures + census.objects;
    uint32_t awake = census.awake < units ? census.awake : units;
    uint32_t maps = world_map_count(call->world);
    gm_say(call, "World: %u creature%s and %u game object%s on %u map%s; %u awake, %u asleep",
           census.creatures, plural(census.creatures), census.objects, plural(census.objects), maps,
           plural(maps), awake, units - awake);
    text_printf(&call->reply, "Content: %u SmartAI rows; ", call->content->smart_records.count);
    problems_add_totals(&call->reply, call->content);
    text_add_char(&call->reply, '\n');
    if (call->simulation->database_trouble.length > 0)
        gm_say(call, "The last reload failed: %s", call->simulation->database_trouble.bytes);
}

static GmResult info(GmCall *call)
{
    const Simulation *simulation = call->simulation;
    gm_say(call, "npcsim " NPCSIM_VERSION ", up for %s",
           gm_duration(call, simulation->uptime / 1000 * 1000));
    gm_say(call, "Players: %u (peak %u)", simulation->sessions.count, simulation->peak_sessions);
    gm_say(call, "Clock: %s, in ticks of %u ms, %s", gm_duration(call, world_now(call->world)),
           simulation->options.tick_ms,
           simulation->clock.paused ? "paused"
                                    : gm_format(call, "at speed %g", simulation->clock.speed));
    describe_ticks(call);
    describe_swaps(call);
    describe_world(call);
    describe_scripts(call);
    if (simulation->shutdown.at != NEVER)
        gm_say(call, "Shutting down in %s",
               gm_duration(call, simulation->shutdown.at - simulation->uptime));
    return GM_OK;
}

static GmResult tell_everyone(GmCall *call, const char *news)
{
    simulation_announce(call->simulation,
                        (Announcement){"server", STYLE_DANGER, news, call->session});
    return gm_say(call, "%s", news);
}

static GmResult shut_down(GmCall *call)
{
    const Millis least_notice = 30000;
    Simulation *simulation = call->simulation;
    Millis delay = call->args[0].ms;
    bool forced = call->command->variant;
    if (!forced && simulation->sessions.count > 1 && delay < least_notice)
        delay = least_notice;
    simulation->shutdown.at = simulation->uptime + delay;
    simulation->shutdown.exit_code = (int)call->args[1].number;
    simulation_set_uptime(simulation, simulation->uptime);
    const char *reason = call->args[2].text;
    return tell_everyone(call, gm_format(call, "The server shuts down in %s%s%s",
                                         gm_duration(call, delay), reason ? ": " : ".",
                                         reason ? reason : ""));
}

static GmResult cancel_shutdown(GmCall *call)
{
    if (call->simulation->shutdown.at == NEVER)
        return gm_refuse(call, "No shutdown is planned.");
    call->simulation->shutdown.at = NEVER;
    call->simulation->shutdown.exit_code = 0;
    return tell_everyone(call, "The shutdown is cancelled.");
}

static GmResult exit_now(GmCall *call)
{
    call->simulation->stopping = true;
    return GM_OK;
}

static GmResult kick(GmCall *call)
{
    Session *kicked = session_named(call->simulation, call->target->player->name);
    if (kicked == call->session)
        return gm_refuse(call, "Name or select another player; to leave, use .quit.");
    const char *news = gm_format(call, "%s has closed your console.", call->session->player->name);
    session_announce(kicked, (Announcement){.kind = "server", STYLE_DANGER, news, NULL});
    kicked->leaving = true;
    return gm_say(call, "Kicked %s.", kicked->player->name);
}

static GmResult list_players(GmCall *call)
{
    GmTable table = {0};
    ARRAY_EACH (session, call->simulation->sessions) {
        const Player *player = (*session)->player;
        GM_ROW(&table, player->name, gm_format(call, "level %u", player->unit->level),
               gm_format(call, "map %u", map_id(player->unit->map)), player->gm ? "GM" : "",
               *session == call->session ? "(you)" : "");
    }
    gm_table_end(call, &table);
    return GM_OK;
}

#define SHUTDOWN                                                      \
    .args = {{"DELAY", .type = ARG_DELAY},                            \
             {"EXITCODE", ARG_NUMBER, .optional = true, .most = 125}, \
             {"REASON", ARG_REST, .optional = true}},                 \
    .run = shut_down

const GmCommand gm_server_commands[] = {
    {.name = "server info",
     .help = "Show the uptime, the tick's percentiles, how many creatures are awake, and the most "
             "expensive scripts.",
     .run = info},
    {.name = "server shutdown",
     SHUTDOWN,
     .help = "Stop the server after a delay. DELAY is seconds, or like 1h15m30s; at least 30 s "
             "while others are connected."},
    {.name = "server shutdown force",
     SHUTDOWN,
     .help = "The same, with no least delay.",
     .variant = true},
    {.name = "server shutdown cancel", .help = "Cancel the countdown.", .run = cancel_shutdown},
    {.name = "server exit", .help = "Stop the server now.", .run = exit_now},
    {.name = "who", .help = "List the connected players.", .run = list_players, .exact = true},
    {.name = "kick",
     .args = {{"NAME", ARG_PLAYER, .optional = true}},
     .on = GM_ON_PLAYER,
     .help = "Close another player's console.",
     .run = kick},
    {0},
};
