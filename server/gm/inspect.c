#include "server/gm/gm.h"

#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "ai/world/object.h"
#include "ai/world/spell.h"
#include "ai/world/threat.h"
#include "server/text/words.h"
#include "server/view/problems.h"

static const char *place(GmCall *call, Position at)
{
    return gm_format(call, "%.2f, %.2f, %.2f", (double)at.x, (double)at.y, (double)at.z);
}

/* Upstream's maps are 64 by 64 grids, each of 8 by 8 cells. */
static int cell_of(float coordinate)
{
    const float cell_yards = 533.33333F / 8;
    return (int)floorf(coordinate / cell_yards) + 32 * 8;
}

static GmResult gps(GmCall *call)
{
    const Unit *unit = call->target;
    Position at = unit_position(unit);
    gm_say(call, "%s is at %s, facing %.2f", gm_name(call, unit), place(call, at),
           (double)at.facing);
    return gm_say(call, "Map %u, zone %u, area %u, phase mask %u, grid %d,%d, cell %d,%d",
                  map_id(unit->map), unit_zone(unit), unit_area(unit), unit->phase_mask,
                  cell_of(at.x) / 8, cell_of(at.y) / 8, cell_of(at.x) % 8, cell_of(at.y) % 8);
}

static const char *doing(GmCall *call, const Unit *unit)
{
    static const char *const object_states[] = {"active", "ready", "active, the other way"};
    if (!unit->alive)
        return unit_is_object(unit) ? "not spawned" : "dead";
    if (unit_is_object(unit))
        return object_states[object_state(unit) % 3];
    if (unit->evading)
        return "evading";
    if (unit->victim)
        return gm_format(call, "fighting %s", gm_name(call, unit->victim));
    return unit_in_combat(unit) ? "in combat" : motion_name(motion_kind(unit));
}

static void describe_respawn(GmCall *call, const Unit *unit)
{
    if (!unit->spawn)
        return;
    Millis due = map_respawn_time(unit->map, (UnitKind)unit->kind, unit->guid);
    gm_say(call, "Respawn time %s%s", gm_duration(call, llabs(unit->spawn->respawn_s) * 1000),
           due == NEVER
               ? ""
               : gm_format(call, ", %s left", gm_duration(call, due - world_now(call->world))));
}

static bool is_about(const Problem *problem, const Unit *unit)
{
    const char *spawns = unit_is_object(unit) ? "gameobject" : "creature";
    /* The start of both creature_template and creature_text. */
    const char *templates = unit_is_object(unit) ? "gameobject_template" : "creature_te";
    if (strcmp(problem->table, spawns) == 0)
        return problem->entry == unit->guid;
    bool by_entry = strncmp(problem->table, templates, strlen(templates)) == 0 ||
                    strcmp(problem->table, "smart_scripts") == 0 ||
                    strcmp(problem->table, "conditions") == 0;
    return by_entry && (problem->entry == unit->entry ||
                        (unit->guid && problem->entry == -(int64_t)unit->guid));
}

static void describe_brain(GmCall *call, const Unit *unit)
{
    if (unit->brain->describe)
        unit->brain->describe(unit, &call->reply);
    ARRAY_EACH (problem, call->content->problems) {
        if (is_about(problem, unit))
            problems_add_one(&call->reply, problem);
    }
}

static const char *or_none(const char *name)
{
    return name[0] ? name : "none";
}

static void describe_auras(GmCall *call, const Unit *unit)
{
    ARRAY_EACH (aura, unit->auras)
        gm_say(call, "Aura %u %s, %s", aura->spell, spell_info(call->content, aura->spell).name,
               aura->ends_at == NEVER
                   ? "endless"
                   : gm_format(call, "%s left",
                               gm_duration(call, aura->ends_at - world_now(call->world))));
}

static GmResult npc_info(GmCall *call)
{
    static const char *const reactions[] = {"passive", "defensive", "aggressive"};
    const Unit *unit = call->target;
    const CreatureTemplate *proto = unit->proto;
    gm_say(call, "%s: guid %u, entry %u, %s", unit_name(unit), unit->guid, unit->entry,
           doing(call, unit));
    gm_say(call, "Level %u, health %u of %u, mana %u of %u, armour %u", unit->level, unit->health,
           unit->max_health, unit->mana, unit->max_mana, unit->armor);
    gm_say(call, "Faction %u, %s, model %u, npcflag %#x, unit_flags %#x, flags_extra %#x",
           unit->faction_id, reactions[unit->react], unit_look(unit, LOOK_MODEL), unit->npc_flags,
           unit->unit_flags, proto->flags_extra);
    gm_say(call, "At %s on map %u, %.1f yards from you", place(call, unit_position(unit)),
           map_id(unit->map), (double)distance_3d(unit_position(unit), unit_position(call->me)));
    describe_respawn(call, unit);
    describe_auras(call, unit);
    bool own_script = unit->spawn && unit->spawn->script_name[0];
    gm_say(call, "AIName %s, ScriptName %s", or_none(proto->ai_name),
           or_none(own_script ? unit->spawn->script_name : proto->script_name));
    brains_explain_choice(&call->simulation->scripts, unit, &call->reply);
    describe_brain(call, unit);
    return GM_OK;
}

static GmResult object_info(GmCall *call)
{
    const Unit *unit = call->target;
    if (!unit_is_object(unit))
        return gm_refuse(call, "Select a game object first, with .go object GUID.");
    gm_say(call, "%s: guid %u, entry %u, %s, loot state %d", unit_name(unit), unit->guid,
           unit->entry, doing(call, unit), (int)object_loot_state(unit));
    gm_say(call, "At %s on map %u", place(call, unit_position(unit)), map_id(unit->map));
    describe_respawn(call, unit);
    describe_brain(call, unit);
    return GM_OK;
}

static GmResult look_around(GmCall *call)
{
    float radius = call->args[0].given ? call->args[0].real : SESSION_SIGHT_YARDS;
    UnitList found = {0};
    Search search = {.kinds = FIND_UNITS | FIND_OBJECTS, .radius = radius, .centres = true};
    map_search(call->me, search, &found);
    GmTable table = {0};
    uint32_t count = 0;
    ARRAY_EACH (each, found) {
        const Unit *unit = *each;
        if (unit == call->me || ++count > GM_MOST_ROWS)
            continue;
        float yards = distance_3d(unit_position(unit), unit_position(call->me));
        GM_ROW(&table, gm_name(call, unit),
               unit_is_player(unit) ? "player" : gm_format(call, "entry %u", unit->entry),
               gm_format(call, "%.0f yd", (double)yards),
               unit_is_object(unit) ? "object" : gm_format(call, "%u%%", unit_health_percent(unit)),
               doing(call, unit));
    }
    gm_table_end(call, &table);
    unit_list_free(&found);
    return gm_say(call, "%u within %g yards.", count, (double)radius);
}

static void list_threat(GmCall *call, const Unit *owner)
{
    static const char *const states[] = {"", "offline", "suppressed", ""};
    UnitList ranked = {0};
    threat_by_rank(owner, &ranked);
    GmTable table = {0};
    for (uint32_t i = 0; i < ranked.count; i++) {
        const Foe *foe = threat_entry(owner, ranked.items[i]);
        GM_ROW(&table, gm_format(call, "  %u.", i + 1), gm_name(call, foe->unit),
               gm_format(call, "%.1f", (double)foe->threat), foe->taunt ? "taunting" : "",
               states[foe->state], foe->unit == owner->victim ? "(victim)" : "");
    }
    gm_table_end(call, &table);
    unit_list_free(&ranked);
}

static GmResult debug_threat(GmCall *call)
{
    const Unit *unit = call->target;
    const char *name = gm_name(call, unit);
    ARRAY_EACH (foe, unit->foes) {
        const Foe *entry = threat_entry(foe->unit, unit);
        if (entry)
            gm_say(call, "%s has %.1f threat with %s.", name, (double)entry->threat,
                   gm_name(call, foe->unit));
    }
    if (!unit->alive)
        return gm_say(call, "%s is dead.", name);
    if (!threat_has_list(unit))
        return gm_say(call, "%s has no threat list.", name);
    if (!unit->engaged)
        return gm_say(call, "%s is not engaged.", name);
    gm_say(call, "The threat list of %s:", name);
    list_threat(call, unit);
    return GM_OK;
}

static GmResult debug_combat(GmCall *call)
{
    const Unit *unit = call->target;
    gm_say(call, "%s is %s", gm_name(call, unit),
           unit_in_combat(unit) ? "in combat with:" : "not in combat.");
    ARRAY_EACH (foe, unit->foes)
        gm_say(call, "  %s", gm_name(call, foe->unit));
    return GM_OK;
}

static GmResult debug_battleground(GmCall *call)
{
    bool *testing = &call->simulation->battleground_testing;
    *testing = !*testing;
    return gm_say(call, "Battleground testing is %s. npcsim lets you onto any map either way.",
                  on_or_off(*testing));
}

const GmCommand gm_inspect_commands[] = {
    {.name = "near",
     .args = {{"YARDS", ARG_YARDS, .optional = true}},
     .help = "List what is around you now, and what it is doing. Summons and players too.",
     .run = look_around,
     .exact = true},
    {.name = "gps", .on = GM_ON_UNIT, .help = "Show where the selection is, or you.", .run = gps},
    {.name = "npc info",
     .on = GM_ON_CREATURE,
     .help = "Show a creature's state, and which AI it got and why.",
     .run = npc_info},
    {.name = "gobject info",
     .on = GM_ON_ANYTHING,
     .help = "Show the selected game object's state.",
     .run = object_info},
    {.name = "debug threat",
     .on = GM_ON_UNIT,
     .help = "Show whom it threatens, and its own threat list.",
     .run = debug_threat},
    {.name = "debug combat",
     .on = GM_ON_UNIT,
     .help = "Show whom it is in combat with.",
     .run = debug_combat},
    {.name = "debug bg",
     .help = "Toggle battleground testing. It is here for tutorials; every map is open anyway.",
     .run = debug_battleground},
    {0},
};
