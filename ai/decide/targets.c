/* Whom or where a text means. */
#include "ai/base/alloc.h"
#include "ai/decide/terms.h"
#include "ai/smart/define.h"
#include "ai/world/combat.h"
#include "ai/world/faction.h"

static Found found_unit(Unit *unit)
{
    return unit ? (Found){true, unit, unit_position(unit)} : (Found){0};
}

static Found found_place(Position position)
{
    return (Found){position_is_valid(position), NULL, position};
}

void target_watch(const Target *target, Agent *agent)
{
    agent_think_at(agent, agent_next_beat(agent, target->every_ms));
}

Found target_locate(const Target *target, Agent *agent)
{
    return target ? target->locate(target, agent) : (Found){0};
}

const char *target_text(const Target *target)
{
    return target ? target->text : "";
}

static Found locate_self(const Target *target, Agent *agent)
{
    (void)target;
    return found_unit(agent->self);
}

const Target self_target = {
    .locate = locate_self, .text = "self", .english = "itself", .every_ms = SENSE_MS};

static Found locate_victim(const Target *target, Agent *agent)
{
    (void)target;
    return found_unit(agent->self->victim);
}

/* It may leave the map at any time. */
static Found locate_remembered(const Target *target, Agent *agent, UnitId id)
{
    Unit *unit = map_find(agent->self->map, id);
    if (!unit || unit->leaving || (unit_is_object(unit) && !unit->alive))
        return (Found){0};
    target_watch(target, agent);
    return found_unit(unit);
}

static Found locate_invoker(const Target *target, Agent *agent)
{
    return locate_remembered(target, agent, agent->invoker);
}

static Found locate_picked(const Target *target, Agent *agent)
{
    return locate_remembered(target, agent, agent->target);
}

static Found locate_home(const Target *target, Agent *agent)
{
    (void)target;
    return found_place(unit_home(agent->self));
}

static Found locate_spawn_point(const Target *target, Agent *agent)
{
    (void)target;
    return found_place(unit_origin(agent->self));
}

Found locate_place(const Target *target, Agent *agent)
{
    Position at = target->place->position;
    Position base = target->place->from_spawn ? unit_origin(agent->self) : (Position){0};
    return found_place((Position){base.x + at.x, base.y + at.y, base.z + at.z, 0});
}

static float radius_of(const Target *target, Agent *agent)
{
    return (float)fmin(fmax(term_value(target->first, agent), 0), SEARCH_LIMIT);
}

static Found locate_around(const Target *target, Agent *agent)
{
    Found centre = target_locate(target->centre, agent);
    if (!centre.exists)
        return centre;
    float radius = radius_of(target, agent);
    float angle = dice_real(agent->self, 0, 2 * PI);
    return found_place(
        position_step(centre.position, angle, radius * sqrtf(dice_real(agent->self, 0, 1))));
}

/* The index wraps round, so a counter walks the path in a loop. */
static Found locate_waypoint(const Target *target, Agent *agent)
{
    uint32_t id = whole_number(term_value(target->first, agent));
    uint32_t index = whole_number(term_value(target->second, agent));
    const Path *path = content_path(unit_content(agent->self), PATHS_WAYPOINT_DATA, id);
    return path ? found_place(path->items[index % path->count].position) : (Found){0};
}

static bool is_any_player(const Unit *self, const Unit *unit)
{
    (void)self;
    return unit_is_player(unit);
}

static bool is_enemy(const Unit *self, const Unit *unit)
{
    return !unit_is_object(unit) && unit_is_hostile(self, unit) && combat_may_attack(self, unit);
}

static bool is_friend(const Unit *self, const Unit *unit)
{
    return !unit_is_object(unit) && unit_is_friendly(self, unit);
}

static bool is_kin(const Unit *self, const Unit *unit)
{
    return unit_is_creature(unit) && unit->entry == self->entry;
}

TagTest *tag_test_named(const char *name)
{
    static const struct {
        const char *name;
        TagTest *test;
    } tags[] = {
        {"player", is_any_player}, {"enemy", is_enemy}, {"friend", is_friend}, {"kin", is_kin}};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (strcmp(tags[i].name, name) == 0)
            return tags[i].test;
    }
    return NULL;
}

static bool has_tag(const Target *target, const Unit *self, const Unit *unit)
{
    if (target->tag_test)
        return target->tag_test(self, unit);
    ARRAY_EACH (row, target->tagged) {
        if (row->kind == unit->kind && (row->entry == unit->entry || unit_is_player(unit)))
            return true;
    }
    return false;
}

void find_tagged(const Target *target, Agent *agent, UnitList *out)
{
    const Unit *self = agent->self;
    uint32_t kinds = target->tag_test == is_any_player ? FIND_PLAYERS
                     : target->tag_test                ? FIND_UNITS
                                                       : 0;
    ARRAY_EACH (row, target->tagged)
        kinds |= 1U << row->kind;
    target_watch(target, agent);
    map_search(self, (Search){kinds, .radius = radius_of(target, agent), .centres = true}, out);
    uint32_t kept = 0;
    ARRAY_EACH (each, *out) {
        Unit *unit = *each;
        if (unit != self && unit->alive && !unit->leaving && !unit->hidden && !unit_is_gm(unit) &&
            has_tag(target, self, unit))
            out->items[kept++] = unit;
    }
    out->count = kept;
}

Found locate_nearest(const Target *target, Agent *agent)
{
    UnitList found = {0};
    find_tagged(target, agent, &found);
    Unit *nearest = unit_list_by_distance(&found, agent->self, NEAREST);
    unit_list_free(&found);
    return found_unit(nearest);
}

static Found locate_middle(const Target *target, Agent *agent)
{
    UnitList found = {0};
    find_tagged(target, agent, &found);
    Position middle = {0};
    ARRAY_EACH (unit, found) {
        Position at = unit_position(*unit);
        middle.x += at.x / (float)found.count;
        middle.y += at.y / (float)found.count;
        middle.z += at.z / (float)found.count;
    }
    bool any = found.count > 0;
    unit_list_free(&found);
    return any ? found_place(middle) : (Found){0};
}

Found locate_by_catalogue(const Target *target, Agent *agent)
{
    Unit *self = agent->self;
    UnitList found = {0};
    TargetCall call = {NULL, self, map_find(self->map, agent->invoker), .params = target->params};
    target_find(target->def, call, &found);
    Unit *first = found.count ? found.items[0] : NULL;
    unit_list_free(&found);
    target_watch(target, agent);
    return found_unit(first);
}

const Finder finders[] = {
    {"self", "", locate_self, "itself"},
    {"victim", "", locate_victim, "its victim"},
    {"invoker", "", locate_invoker, "the invoker"},
    {"target", "", locate_picked, "its target"},
    {"home", "", locate_home, "its home"},
    {"spawn_point", "", locate_spawn_point, "its spawn point"},
    {"nearest", "g", locate_nearest, "the nearest $g within $1 yards"},
    {"middle", "g", locate_middle, "the middle of every $g within $1 yards"},
    {"around", "tn", locate_around, "a random point within $1 yards of $t"},
    {"waypoint", "nn", locate_waypoint, "point $2 of path $1"},
    {0},
};
