#include "server/gm/spawns.h"

#include "ai/world/creature.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"

static GmResult set_data(GmCall *call)
{
    uint32_t field = call->args[0].number;
    uint32_t value = call->args[1].number;
    brain_notify(call->target, (Notice){NOTICE_DATA, NULL, field, value});
    return GM_OK;
}

static GmResult set_entry(GmCall *call)
{
    const char *before = gm_name(call, call->target);
    creature_set_entry(call->target, call->args[0].number, true);
    return gm_say(call, "%s is now %s.", before, unit_name(call->target));
}

static uint32_t health_at(uint32_t level)
{
    return 100 + 30 * level;
}

static void apply_level(Unit *creature, uint32_t level)
{
    unit_set_level(creature, level);
    unit_set_max_health(creature, health_at(level));
    if (creature->alive)
        unit_set_health(creature, health_at(level));
}

static void apply_npc_flags(Unit *creature, uint32_t flags)
{
    creature->npc_flags = flags;
}

static void apply_model(Unit *creature, uint32_t model)
{
    unit_set_look(creature, LOOK_MODEL, model);
}

/* By EditKind, which is these commands' variant. A reload may leave a living creature as it is, and
   a summon has no row, so `apply` makes the change too. */
static const struct {
    const char *what;
    void (*apply)(Unit *creature, uint32_t value);
} settings[EDIT_KIND_COUNT] = {
    [EDIT_SPAWN_HEALTH] = {"level", apply_level},
    [EDIT_SPAWN_PHASE] = {"phase mask", unit_set_phase_mask},
    [EDIT_SPAWN_MODEL] = {"model", apply_model},
    [EDIT_SPAWN_TIME] = {"respawn time", NULL},
    [EDIT_TEMPLATE_FACTION] = {"faction", unit_set_faction},
    [EDIT_TEMPLATE_NPC_FLAGS] = {"npcflags", apply_npc_flags},
};

static GmResult apply_setting(GmCall *call)
{
    uint32_t kind = call->command->variant;
    uint32_t value = call->args[0].number;
    if (call->target && settings[kind].apply)
        settings[kind].apply(call->target, value);
    const char *where = kind >= EDIT_TEMPLATE_FACTION ? ", and saved it in its template" : "";
    return gm_say(call, "Set its %s to %u%s.", settings[kind].what, value, where);
}

static GmResult change_setting(GmCall *call)
{
    EditKind kind = (EditKind)call->command->variant;
    const Unit *creature = call->target;
    uint32_t value = call->args[0].number;
    if (kind == EDIT_TEMPLATE_FACTION && !content_faction(call->content, value))
        return gm_refuse(call, "There is no faction %u in factiontemplate_dbc.", value);
    Edit edit = {.kind = kind,
                 .id = kind >= EDIT_TEMPLATE_FACTION ? creature->entry : creature->guid,
                 .value = kind == EDIT_SPAWN_HEALTH ? health_at(value) : value};
    if (edit.id)
        return gm_save(call, edit, apply_setting);
    if (!settings[kind].apply)
        return gm_refuse(call, "%s is a summon.", gm_name(call, creature));
    return apply_setting(call);
}

static GmResult movement_saved(GmCall *call)
{
    return gm_say(call, "Saved how spawn %u moves.", call->job->edit.id);
}

static GmResult respawn_with_movement(GmCall *call)
{
    Unit *creature = call->target;
    if (creature && creature->alive) {
        creature_despawn(creature, 0, 0);
        map_respawn(creature->map, UNIT_CREATURE, creature->guid);
    }
    return movement_saved(call);
}

static GmResult set_wander_distance(GmCall *call)
{
    if (!call->target->guid)
        return gm_refuse(call, "%s is a summon.", gm_name(call, call->target));
    Edit edit = {EDIT_WANDER_DISTANCE, call->target->guid, .value = call->args[0].real};
    return gm_save(call, edit, respawn_with_movement);
}

static GmResult set_movement_type(GmCall *call)
{
    Edit edit = {EDIT_MOVEMENT_TYPE, gm_spawn_meant(call), .value = call->args[1].number};
    return edit.id ? gm_save(call, edit, movement_saved) : GM_REFUSED;
}

static GmResult toggle_movement(GmCall *call)
{
    motion_set_rooted(call->target, !call->target->rooted);
    return gm_say(call, "%s %s move.", gm_name(call, call->target),
                  call->target->rooted ? "cannot" : "can");
}

static GmResult refuse_link(GmCall *call)
{
    return gm_refuse(call, "Linked respawns are not simulated.");
}

#define SETTING(kind) .on = GM_ON_CREATURE, .run = change_setting, .variant = (kind)

const GmCommand gm_npc_set_commands[] = {
    {.name = "npc set data",
     .args = {{"FIELD", .type = ARG_NUMBER}, {"VALUE", .type = ARG_NUMBER}},
     .on = GM_ON_CREATURE,
     .help = "Send it data. SmartAI gets event 38, with no invoker.",
     .run = set_data},
    {.name = "npc set entry",
     .args = {{"ENTRY", .type = ARG_ENTRY}},
     .on = GM_ON_CREATURE,
     .help = "Give it another template. Its brain stays, and nothing is saved.",
     .run = set_entry},
    {.name = "npc set level",
     .args = {{"LEVEL", ARG_NUMBER, .least = 1, .most = 83}},
     .help = "Set its level. Its health becomes 100 and 30 a level, which is saved.",
     SETTING(EDIT_SPAWN_HEALTH)},
    {.name = "npc set factionid",
     .args = {{"FACTION", .type = ARG_NUMBER}},
     .help = "Set its template's faction, and save it.",
     SETTING(EDIT_TEMPLATE_FACTION)},
    {.name = "npc set flag",
     .args = {{"MASK", .type = ARG_NUMBER}},
     .help = "Set its template's npcflag, and save it.",
     SETTING(EDIT_TEMPLATE_NPC_FLAGS)},
    {.name = "npc set spawntime",
     .args = {{"SECONDS", ARG_NUMBER, .most = INT32_MAX}},
     .help = "Set its respawn time, and save it.",
     SETTING(EDIT_SPAWN_TIME)},
    {.name = "npc set model",
     .args = {{"MODEL", .type = ARG_NUMBER}},
     .help = "Set its model. A TrinityCore world saves it.",
     SETTING(EDIT_SPAWN_MODEL)},
    {.name = "npc set phase",
     .args = {{"MASK", ARG_NUMBER, .least = 1}},
     .help = "Set its visibility phases, and save them.",
     SETTING(EDIT_SPAWN_PHASE)},
    {.name = "npc set wanderdistance",
     .args = {{"YARDS", .type = ARG_YARDS}},
     .on = GM_ON_CREATURE,
     .help = "Make it wander, or with 0 stand; save that, and respawn it.",
     .run = set_wander_distance},
    {.name = "npc set movetype",
     .args = {{"GUID", ARG_SPAWN, .optional = true},
              {"stay|random|way", .type = ARG_CHOICE},
              {"nodel", ARG_CHOICE, .optional = true}},
     .help = "Set a spawn's MovementType, and save it. Its path is always kept.",
     .run = set_movement_type},
    {.name = "npc set allowmove",
     .on = GM_ON_CREATURE,
     .help = "Root it, or free it again.",
     .run = toggle_movement},
    {.name = "npc set link",
     .args = {{"GUID", .type = ARG_NUMBER}},
     .help = "Always refused: linked respawns are not simulated.",
     .run = refuse_link},
    {0},
};
