#include "server/gm/record.h"

#include "ai/base/alloc.h"
#include "server/net/protocol.h"
#include "server/watch/watch.h"

/* Families that work on the clock, the server or the console. A replay needs none of them. */
static const char *const left_out[] = {
    "wait", "step",  "pause", "resume",   "speed",         "break", "record", "trace",
    "json", "color", "help",  "commands", PROTOCOL_ATTACH, "quit",  "exit",   "server",
};

static bool is_left_out(const GmCommand *command)
{
    size_t length = strcspn(command->name, " ");
    for (size_t i = 0; i < COUNT_OF(left_out); i++) {
        if (strlen(left_out[i]) == length && strncmp(left_out[i], command->name, length) == 0)
            return true;
    }
    return false;
}

void gm_note_in_sitting(const GmCall *call, bool ok)
{
    if (!simulation_is_live(call->simulation) || !ok || call->is_unrecorded ||
        (call->command && is_left_out(call->command)))
        return;
    Sitting *sitting = &watch_of(call->session)->sitting;
    bool reloaded = call->job && call->job->content;
    call->simulation->acts++;
    sitting->acts += reloaded ? 2 : 1;
    sitting->edited |= reloaded && call->job->kind != JOB_RELOAD;
    /* A job takes effect when it ends; an .expect that waits starts to look when it begins. */
    Millis now = world_now(call->world);
    sitting_add(sitting, text_string(&call->line), call->job ? now : call->began_at, now);
}

GmResult gm_start_recording(GmCall *call)
{
    Sitting *sitting = &watch_of(call->session)->sitting;
    if (!call->simulation->record_folder)
        return gm_refuse(call, "Only a console of a live server records.");
    if (sitting->file)
        return gm_refuse(call, "You are already recording to %s; '.record off' ends that.",
                         sitting->path.bytes);
    Text error = {0};
    bool ok = sitting_start_file(sitting, call->simulation, call->args[0].text, &error);
    GmResult result =
        ok ? gm_say(call, "Recording to %s, from when you connected until '.record off'.",
                    sitting->path.bytes)
           : gm_refuse(call, "%s", text_string(&error));
    text_free(&error);
    return result;
}

GmResult gm_end_recording(GmCall *call)
{
    Sitting *sitting = &watch_of(call->session)->sitting;
    if (!sitting->file)
        return gm_refuse(call, "You are not recording; '.record FILE' starts.");
    int failure = sitting_end_file(sitting, call->simulation);
    if (failure)
        return gm_refuse(call, "%s is incomplete: %s. '.record FILE' can save the sitting again.",
                         sitting->path.bytes, strerror(failure));
    gm_say(call, "Saved %s.", sitting->path.bytes);
    sitting_add_advice(sitting, call->simulation, "", &call->reply);
    return GM_OK;
}
