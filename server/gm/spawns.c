#include "server/gm/spawns.h"

#include "ai/world/map.h"

enum { NEW_SPAWN_RESPAWN_S = 300 };

SpawnRows gm_spawns(const Content *content, UnitKind kind)
{
    if (kind == UNIT_OBJECT)
        return (SpawnRows){content->object_spawns.items, content->object_spawns.count};
    return (SpawnRows){content->spawns.items, content->spawns.count};
}

const char *gm_spawn_name(const Content *content, UnitKind kind, const Spawn *spawn)
{
    if (kind == UNIT_CREATURE)
        return content_template(content, spawn->entry)->name;
    const ObjectTemplate *proto = content_object_template(content, spawn->entry);
    return proto ? proto->name : "Game object";
}

Edit gm_edit_here(const GmCall *call, EditKind kind, uint32_t id)
{
    Position here = unit_position(call->me);
    return (Edit){.kind = kind,
                  .id = id,
                  .value = NEW_SPAWN_RESPAWN_S,
                  .map = map_id(call->me->map),
                  .x = here.x,
                  .y = here.y,
                  .z = here.z,
                  .facing = here.facing};
}

uint32_t gm_spawn_meant(GmCall *call)
{
    const Selection *selection = &call->session->selection;
    if (call->args[0].given)
        return call->args[0].number;
    if (selection->set && selection->kind == UNIT_CREATURE &&
        content_spawn(call->content, selection->guid))
        return selection->guid;
    gm_refuse(call, "Select a creature of the database, or give its guid.");
    return 0;
}

GmResult gm_select_added(GmCall *call)
{
    const Edit *edit = &call->job->edit;
    call->session->selection =
        (Selection){.set = true, .kind = (UnitKind)call->command->variant, .guid = edit->new_guid};
    const Unit *added = session_selected(call->session);
    return gm_say(call, "Added %s with guid %u, and selected it.",
                  added ? unit_name(added) : "a spawn", edit->new_guid);
}
