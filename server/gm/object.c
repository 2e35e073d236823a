#include "server/gm/spawns.h"

#include "ai/world/interact.h"
#include "ai/world/object.h"
#include "server/text/words.h"

static bool accept_entry(GmCall *call)
{
    uint32_t entry = call->args[0].number;
    if (call->content->object_templates.count == 0 || content_object_template(call->content, entry))
        return true;
    gm_refuse(call, "No game object has entry %u; .lookup object finds one by name.", entry);
    return false;
}

static GmResult add(GmCall *call)
{
    Edit edit = gm_edit_here(call, EDIT_ADD_OBJECT, call->args[0].number);
    if (call->args[1].given)
        edit.value = call->args[1].integer;
    return accept_entry(call) ? gm_save(call, edit, gm_select_added) : GM_REFUSED;
}

static GmResult add_temporary(GmCall *call)
{
    enum { USUAL_LIFETIME_S = 300 };
    if (!accept_entry(call))
        return GM_REFUSED;
    uint32_t lifetime_s = call->args[1].given ? call->args[1].number : USUAL_LIFETIME_S;
    const Unit *object =
        object_summon(call->me, call->args[0].number, unit_position(call->me), lifetime_s, false);
    if (!object)
        return gm_refuse(call, "There are too many summons already.");
    call->session->selection = selection_of(object);
    return gm_say(call, "Summoned %s, and selected it.", gm_name(call, object));
}

/* The object in the first argument, or else the selected one. NULL after a refusal. */
static Unit *object_meant(GmCall *call)
{
    uint32_t guid = call->args[0].number;
    Unit *object = guid ? world_find_spawn(call->world, UNIT_OBJECT, guid) : call->target;
    if (object && unit_is_object(object) && object->map == call->me->map)
        return object;
    if (guid)
        gm_refuse(call, "Game object %u is not on this map now; try .go object %u", guid, guid);
    else
        gm_refuse(call, "Select a game object, or give its guid.");
    return NULL;
}

static GmResult deleted(GmCall *call)
{
    return gm_say(call, "Deleted game object %u.", call->job->edit.id);
}

static GmResult delete_object(GmCall *call)
{
    Edit edit = {.kind = EDIT_DELETE_OBJECT, .id = call->args[0].number};
    if (edit.id)
        return gm_save(call, edit, deleted);
    Unit *object = object_meant(call);
    if (!object)
        return GM_REFUSED;
    edit.id = object->guid;
    if (edit.id)
        return gm_save(call, edit, deleted);
    object_despawn(object, 0, 0);
    return gm_say(call, "Despawned %s.", gm_name(call, object));
}

static GmResult activate(GmCall *call)
{
    Unit *object = object_meant(call);
    if (!object)
        return GM_REFUSED;
    object_set_loot_state(object, LOOT_READY, NULL);
    object_activate(object, call->me, false);
    return gm_say(call, "Activated %s.", gm_name(call, object));
}

static GmResult use(GmCall *call)
{
    Unit *object = object_meant(call);
    if (!object)
        return GM_REFUSED;
    return gm_unless(call, interact_use(call->session->player, object), "You use %s.",
                     gm_name(call, object));
}

static GmResult enter_area_trigger(GmCall *call)
{
    player_enter_area_trigger(call->session->player, call->args[0].number);
    return gm_say(call, "You enter area trigger %u.", call->args[0].number);
}

static GmResult set_event(GmCall *call)
{
    uint32_t id = call->args[0].number;
    bool start = call->command->variant;
    if (call->content->game_events.count > 0 && !content_game_event(call->content, id))
        return gm_refuse(call, "There is no event %u in game_event.", id);
    if (world_game_event_active(call->world, id) == start)
        return gm_refuse(call, "Event %u is %s active.", id, start ? "already" : "not");
    world_set_game_event(call->world, id, start);
    return gm_say(call, "Event %u has %s.", id, start ? "started" : "ended");
}

static GmResult list_active_events(GmCall *call)
{
    GmTable table = {0};
    uint32_t count = 0;
    for (uint32_t id = 1; id <= INT16_MAX; id++) {
        if (!world_game_event_active(call->world, id))
            continue;
        const GameEvent *event = content_game_event(call->content, id);
        GM_ROW(&table, gm_format(call, "%u", id), event ? event->name : "");
        count++;
    }
    gm_table_end(call, &table);
    return gm_say(call, "%u active event%s.", count, plural(count));
}

#define OBJECT_GUID .args = {{"GUID", ARG_OBJECT, .optional = true}}
#define EVENT .args = {{"EVENT", ARG_NUMBER, .least = 1, .most = INT16_MAX}}

const GmCommand gm_object_commands[] = {
    {.name = "gobject add",
     .args = {{"ENTRY", ARG_NUMBER, .least = 1}, {"RESPAWN_SECONDS", ARG_SIGNED, .optional = true}},
     .help = "Add a game object where you stand, save it and select it.",
     .run = add,
     .variant = UNIT_OBJECT},
    {.name = "gobject add temp",
     .args = {{"ENTRY", ARG_NUMBER, .least = 1}, {"SECONDS", ARG_NUMBER, .optional = true}},
     .help = "Summon a game object and select it. It stays for 300 s by default.",
     .run = add_temporary},
    {.name = "gobject delete",
     OBJECT_GUID,
     .help = "Delete a game object from the database. The default is the selection.",
     .run = delete_object},
    {.name = "gobject activate",
     OBJECT_GUID,
     .help = "Open a game object as a door or button, from anywhere on its map.",
     .run = activate},
    {.name = "gobject use",
     OBJECT_GUID,
     .help = "Click a game object. You must be near it.",
     .run = use},
    {.name = "areatrigger enter",
     .args = {{"ID", ARG_NUMBER, .least = 1}},
     .help = "Set off an area trigger, as if you had walked into it.",
     .run = enter_area_trigger},
    {.name = "event start",
     EVENT,
     .help = "Start a game event.",
     .run = set_event,
     .variant = true},
    {.name = "event stop", EVENT, .help = "End a game event.", .run = set_event},
    {.name = "event activelist", .help = "List the active game events.", .run = list_active_events},
    {0},
};
