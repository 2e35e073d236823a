#include "server/gm/gm.h"

static GmResult waited(GmCall *call)
{
    Millis left = call->session->wait_until - world_now(call->world);
    if (left > 0 && !call->simulation->stopping)
        return gm_say(call, "Stopped waiting, with %s to go.", gm_duration(call, left));
    if (!simulation_is_live(call->simulation))
        return GM_OK;
    return gm_say(call, "The clock is at %s.", gm_duration(call, world_now(call->world)));
}

static GmResult wait_for(GmCall *call)
{
    if (call->simulation->clock.paused)
        return gm_refuse(call, "The world is paused; .step lets time pass, and .resume goes on.");
    return gm_wait(call, call->args[0].ms, waited);
}

static GmResult step(GmCall *call)
{
    Millis duration = call->args[0].given ? call->args[0].ms : call->simulation->options.tick_ms;
    GmResult result = gm_wait(call, duration, waited);
    call->session->steps = result == GM_PENDING;
    return result;
}

/* Says it to the caller, and tells the other consoles who did it. */
static GmResult change_clock(GmCall *call, const char *change)
{
    const char *news = gm_format(call, "%s (%s)", change, call->session->player->name);
    simulation_announce(call->simulation, (Announcement){"clock", STYLE_GOOD, news, call->session});
    return gm_say(call, "%s", change);
}

static GmResult has_no_clock(GmCall *call)
{
    return gm_say(call, "In a scenario, time passes only in .wait and .step.");
}

static GmResult pause_or_resume(GmCall *call)
{
    if (!simulation_is_live(call->simulation))
        return has_no_clock(call);
    bool paused = call->command->variant;
    call->simulation->clock.paused = paused;
    call->simulation->clock.at_break = false;
    ARRAY_EACH (session, call->simulation->sessions) {
        if ((*session)->steps)
            session_resume(*session);
    }
    return change_clock(call, paused ? "The world is paused." : "The world is running.");
}

static GmResult set_speed(GmCall *call)
{
    const float slowest = 0.01F;
    const float fastest = 1000;
    float speed = call->args[0].real;
    if (speed < slowest || speed > fastest)
        return gm_refuse(call, "The speed should be from %g to %g.", (double)slowest,
                         (double)fastest);
    if (!simulation_is_live(call->simulation))
        return has_no_clock(call);
    call->simulation->clock.speed = speed;
    return change_clock(call, gm_format(call, "The speed is %g times real time.", (double)speed));
}

static GmResult set_dice(GmCall *call)
{
    static const char *const meanings[] = {
        [DICE_FAIR] = "fair",
        [DICE_LOW] = "low: ranges give their least, and any chance succeeds",
        [DICE_HIGH] = "high: ranges give their most, and only a chance of 100 succeeds",
    };
    DiceMode dice = (DiceMode)call->args[0].number;
    world_set_dice(call->world, dice);
    return change_clock(call, gm_format(call, "The dice are %s.", meanings[dice]));
}

const GmCommand gm_clock_commands[] = {
    {.name = "wait",
     .args = {{"TIME", .type = ARG_DURATION}},
     .help = "Let time pass before the next command. TIME is 1500 (ms), 5s or 2m.",
     .run = wait_for},
    {.name = "step",
     .args = {{"TIME", ARG_DURATION, .optional = true}},
     .help = "Run one tick, or that much time, at once. It works paused or not.",
     .run = step},
    {.name = "pause",
     .help = "Stop a live world's clock.",
     .run = pause_or_resume,
     .variant = true},
    {.name = "resume", .help = "Start the clock again.", .run = pause_or_resume},
    {.name = "speed",
     .args = {{"FACTOR", .type = ARG_REAL}},
     .help = "Run a live world faster or slower than real time.",
     .run = set_speed},
    {.name = "dice",
     .args = {{"fair|low|high", .type = ARG_CHOICE}}, /* In the order of DiceMode. */
     .help = "Load the dice. With low, ranges give their least, any chance above 0 succeeds and "
             "picks take the first; high is the opposite. As a scenario's first command it applies "
             "before any creature is made.",
     .run = set_dice},
    {0},
};
