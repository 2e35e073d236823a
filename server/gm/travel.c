#include "server/gm/spawns.h"

#include "ai/world/map.h"

static bool teleport(GmCall *call, uint32_t map, Position to)
{
    bool arrived = position_is_valid(to) && player_teleport(call->session->player, map, to);
    call->me = call->session->player->unit;
    return arrived;
}

static GmResult go_xyz(GmCall *call)
{
    const Arg *args = call->args;
    uint32_t map = args[3].given ? args[3].number : map_id(call->me->map);
    Position to = {args[0].real, args[1].real, args[2].real, angle_normal(args[4].real)};
    if (args[4].given && !args[3].given)
        return gm_refuse(call, "MAP should be a whole number from 0 to %d.", UINT16_MAX);
    if (!teleport(call, map, to))
        return gm_refuse(call, "That is off the map, which ends %.0f yards from its middle.",
                         (double)MAP_HALF_SIZE);
    return gm_say(call, "You are at %.1f, %.1f, %.1f on map %u.", (double)to.x, (double)to.y,
                  (double)to.z, map);
}

static GmResult select_spawn(GmCall *call, UnitKind kind, const Spawn *spawn)
{
    call->session->selection = (Selection){.set = true, .kind = kind, .guid = spawn->guid};
    const Unit *unit = session_selected(call->session);
    const char *state = "";
    if (spawn->map != map_id(call->me->map))
        state = gm_format(call, " It is on map %u.", spawn->map);
    else if (!unit || (!unit->alive && kind == UNIT_OBJECT))
        state = " It is not in the world now.";
    else if (!unit->alive)
        state = " It is dead.";
    else if (!unit_shares_phase(unit, call->me))
        state = gm_format(call, " It is in another phase: .modify phase %u", unit->phase_mask);
    return gm_say(call, "Selected %s [%u], entry %u.%s", gm_spawn_name(call->content, kind, spawn),
                  spawn->guid, spawn->entry, state);
}

static GmResult go_to_spawn(GmCall *call, const Spawn *spawn)
{
    teleport(call, spawn->map, spawn->position);
    text_printf(&call->reply, "You are on map %u. ", spawn->map);
    return select_spawn(call, (UnitKind)call->command->variant, spawn);
}

static GmResult go_guid(GmCall *call)
{
    bool object = call->command->variant == UNIT_OBJECT;
    return go_to_spawn(
        call, (object ? content_object_spawn : content_spawn)(call->content, call->args[0].number));
}

static GmResult go_entry(GmCall *call)
{
    bool object = call->command->variant == UNIT_OBJECT;
    SpawnRows spawns = gm_spawns(call->content, (UnitKind)call->command->variant);
    uint32_t entry = call->args[0].number;
    const Spawn *first = NULL;
    uint32_t count = 0;
    ARRAY_EACH (spawn, spawns) {
        if (spawn->entry == entry && count++ == 0)
            first = spawn;
    }
    if (!first)
        return gm_refuse(call, "Entry %u has no spawn; '.%s add temp %u' makes one here.", entry,
                         object ? "gobject" : "npc", entry);
    go_to_spawn(call, first);
    return count > 1 ? gm_say(call, "That is the first of %u spawns.", count) : GM_OK;
}

static GmResult go_area_trigger(GmCall *call)
{
    uint32_t id = call->args[0].number;
    const AreaTrigger *trigger = content_area_trigger(call->content, id);
    if (!trigger || trigger->radius <= 0 || !teleport(call, trigger->map, trigger->position))
        return gm_refuse(call,
                         "Area trigger %u has no place in sim_area_trigger; "
                         "'.areatrigger enter %u' sets it off from anywhere.",
                         id, id);
    return gm_say(call, "You are at area trigger %u, on map %u.", id, trigger->map);
}

static GmResult select_guid(GmCall *call)
{
    return select_spawn(call, UNIT_CREATURE, content_spawn(call->content, call->args[0].number));
}

static GmResult select_object(GmCall *call)
{
    return select_spawn(call, UNIT_OBJECT,
                        content_object_spawn(call->content, call->args[0].number));
}

static GmResult select_unit(GmCall *call, const Unit *unit)
{
    call->session->selection = selection_of(unit);
    return gm_say(call, "Selected %s.", gm_name(call, unit));
}

static GmResult select_entry(GmCall *call)
{
    const Map *map = call->me->map;
    const Arg *args = call->args;
    Position here = unit_position(call->me);
    if (args[1].given != args[2].given)
        return gm_refuse(call, "Give both X and Y, or neither.");
    if (args[1].given)
        here = (Position){args[1].real, args[2].real, args[3].given ? args[3].real : here.z, 0};
    const Unit *nearest = NULL;
    float least = INFINITY;
    for (uint32_t slot = 0; slot < map_slot_count(map); slot++) {
        const Unit *unit = map_slot(map, slot);
        if (!unit || !unit_is_creature(unit) || unit->leaving ||
            unit->entry != call->args[0].number)
            continue;
        float distance = distance_squared(here, unit_position(unit));
        if (distance < least) {
            least = distance;
            nearest = unit;
        }
    }
    if (!nearest)
        return gm_refuse(call, "No creature of entry %u is on this map.", call->args[0].number);
    return select_unit(call, nearest);
}

static GmResult select_player(GmCall *call)
{
    const Session *other = call->args[0].session;
    return select_unit(call, other ? other->player->unit : call->me);
}

static GmResult select_none(GmCall *call)
{
    call->session->selection = (Selection){0};
    return gm_say(call, "Nothing is selected.");
}

const GmCommand gm_travel_commands[] = {
    {.name = "go xyz",
     .args = {{"X", .type = ARG_REAL},
              {"Y", .type = ARG_REAL},
              {"Z", ARG_REAL, .optional = true},
              {"MAP", ARG_NUMBER, .optional = true, .most = UINT16_MAX},
              {"FACING", ARG_REAL, .optional = true}},
     .help = "Teleport. The defaults are the ground, this map and facing 0.",
     .run = go_xyz},
    {.name = "go creature",
     .args = {{"GUID", .type = ARG_SPAWN}},
     .help = "Go to a spawn and select it. You arrive where the database puts it.",
     .run = go_guid,
     .variant = UNIT_CREATURE},
    {.name = "go creature id",
     .args = {{"ENTRY", .type = ARG_ENTRY}},
     .help = "Go to an entry's first spawn and select it.",
     .run = go_entry,
     .variant = UNIT_CREATURE},
    {.name = "go object",
     .args = {{"GUID", .type = ARG_OBJECT}},
     .help = "Go to a game object and select it.",
     .run = go_guid,
     .variant = UNIT_OBJECT},
    {.name = "go object id",
     .args = {{"ENTRY", .type = ARG_NUMBER}},
     .help = "Go to an entry's first game object and select it.",
     .run = go_entry,
     .variant = UNIT_OBJECT},
    {.name = "go gameobject",
     .args = {{"GUID", .type = ARG_OBJECT}},
     .help = "The same as .go object.",
     .run = go_guid,
     .variant = UNIT_OBJECT},
    {.name = "go gameobject id",
     .args = {{"ENTRY", .type = ARG_NUMBER}},
     .help = "The same as .go object id.",
     .run = go_entry,
     .variant = UNIT_OBJECT},
    {.name = "go areatrigger",
     .args = {{"ID", .type = ARG_NUMBER}},
     .help = "Go to an area trigger of sim_area_trigger.",
     .run = go_area_trigger},
    {.name = "select",
     .args = {{"GUID", .type = ARG_SPAWN}},
     .help = "Select a spawn. The selection follows it through respawns.",
     .run = select_guid},
    {.name = "select entry",
     .args = {{"ENTRY", .type = ARG_ENTRY},
              {"X", ARG_REAL, .optional = true},
              {"Y", ARG_REAL, .optional = true},
              {"Z", ARG_REAL, .optional = true}},
     .help = "Select the creature of an entry that is nearest to you, or to a place. It may be a "
             "summon.",
     .run = select_entry},
    {.name = "select object",
     .args = {{"GUID", .type = ARG_OBJECT}},
     .help = "Select a game object.",
     .run = select_object},
    {.name = "select player",
     .args = {{"NAME", .type = ARG_PLAYER}},
     .help = "Select another console's player.",
     .run = select_player},
    {.name = "select me", .help = "Select yourself.", .run = select_player},
    {.name = "select none", .help = "Select nothing.", .run = select_none},
    {0},
};
