/* Targets found by searching the owner's map. */
#include "ai/smart/define.h"
#include "ai/world/combat.h"
#include "ai/world/faction.h"
#include "ai/world/spell.h"

#define ANY_CREATURE PARAM("entry", ENTRY, .zero_means = "creature")
#define ANY_OBJECT PARAM("entry", OBJECT_ENTRY, .zero_means = "game object")
#define LIFE PARAM("state", ENUM, .values = "living or dead|living|dead")
#define AT_MOST "{limit?, at most {limit} at random}"

typedef enum { LIVING_OR_DEAD, ONLY_LIVING, ONLY_DEAD } Life;

/* Those round the owner, which is not among them unless it is a player. */
typedef struct Ring {
    const Unit *centre;
    uint32_t kinds, entry;
    uint32_t least, most;
    uint32_t life; /* Life */
    bool flat;     /* Ignores height and `least`. */
    bool skips_gms;
} Ring;

static bool is_in_ring(const void *context, const Unit *unit)
{
    const Ring *ring = context;
    if ((unit == ring->centre && !unit_is_player(unit)) || (ring->skips_gms && unit_is_gm(unit)) ||
        ring->life == (unit->alive ? ONLY_DEAD : ONLY_LIVING))
        return false;
    return ring->flat || unit_in_range(ring->centre, unit, ring->least, ring->most);
}

static void search_ring(const TargetCall *call, Ring ring, uint32_t limit, UnitList *out)
{
    ring.centre = call->self;
    map_search(call->self, (Search){ring.kinds, ring.entry, search_radius(ring.most), .flat = true},
               out);
    unit_list_keep(out, is_in_ring, &ring);
    dice_cut_list(call->self, out, limit);
}

static void find_creatures_in_range(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    search_ring(call, (Ring){.kinds = FIND_CREATURES, .entry = p[0], .least = p[1], .most = p[2]},
                p[3], out);
}

static const TargetDef creature_range = {
    .entry = {"creature_range", TRINITY(9),
              .params = {ANY_CREATURE, PARAM("min", YARDS), PARAM("max", YARDS),
                         PARAM("limit", INT)},
              .explain = "every {entry} {min..} away" AT_MOST},
    .find = find_creatures_in_range,
};

static void find_creatures_in_range_by_life(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    search_ring(
        call,
        (Ring){.kinds = FIND_CREATURES, .entry = p[0], .least = p[1], .most = p[2], .life = p[3]},
        0, out);
}

static const TargetDef azeroth_creature_range = {
    .entry = {"creature_range", AZEROTH(9),
              .params = {ANY_CREATURE, PARAM("min", YARDS), PARAM("max", YARDS), LIFE},
              .explain = "every {state?{state} }{entry} {min..} away"},
    .find = find_creatures_in_range_by_life,
};

static void find_creatures_within(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    search_ring(call, (Ring){.kinds = FIND_CREATURES, .entry = p[0], .most = p[1], .flat = true},
                p[2], out);
}

static const TargetDef creature_distance = {
    .entry = {"creature_distance", TRINITY(11),
              .params = {ANY_CREATURE, PARAM("max", YARDS), PARAM("limit", INT)},
              .explain = "every {entry} within {max}" AT_MOST},
    .find = find_creatures_within,
};

static void find_creatures_within_by_life(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    search_ring(
        call,
        (Ring){.kinds = FIND_CREATURES, .entry = p[0], .most = p[1], .life = p[2], .flat = true}, 0,
        out);
}

static const TargetDef azeroth_creature_distance = {
    .entry = {"creature_distance", AZEROTH(11), .params = {ANY_CREATURE, PARAM("max", YARDS), LIFE},
              .explain = "every {state?{state} }{entry} within {max}"},
    .find = find_creatures_within_by_life,
};

static void find_objects_in_range(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    search_ring(call, (Ring){.kinds = FIND_OBJECTS, .entry = p[0], .least = p[1], .most = p[2]},
                p[3], out);
}

static const TargetDef gameobject_range = {
    .entry = {"gameobject_range", BOTH(13),
              .params = {ANY_OBJECT, PARAM("min", YARDS), PARAM("max", YARDS),
                         PARAM("limit", INT, IN_TRINITY)},
              .explain = "every {entry} {min..} away" AT_MOST},
    .find = find_objects_in_range,
};

static void find_objects_within(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    search_ring(call, (Ring){.kinds = FIND_OBJECTS, .entry = p[0], .most = p[1], .flat = true},
                p[2], out);
}

static const TargetDef gameobject_distance = {
    .entry = {"gameobject_distance", BOTH(15),
              .params = {ANY_OBJECT, PARAM("max", YARDS), PARAM("limit", INT, IN_TRINITY)},
              .explain = "every {entry} within {max}" AT_MOST},
    .find = find_objects_within,
};

static void find_players_in_range(const TargetCall *call, UnitList *out)
{
    const uint32_t *p = call->params;
    bool skips_gms = dialect_of(call->self) == DIALECT_AZEROTH;
    search_ring(call,
                (Ring){.kinds = FIND_PLAYERS, .least = p[0], .most = p[1], .skips_gms = skips_gms},
                p[2], out);
}

static const TargetDef player_range = {
    .entry = {"player_range", BOTH(17),
              .params = {PARAM("min", YARDS), PARAM("max", YARDS), PARAM("limit", INT, IN_AZEROTH)},
              .explain = "every player {min..} away" AT_MOST},
    .find = find_players_in_range,
};

static void find_players_within(const TargetCall *call, UnitList *out)
{
    search_ring(call, (Ring){.kinds = FIND_PLAYERS, .most = call->params[0], .flat = true}, 0, out);
}

static const TargetDef player_distance = {
    .entry = {"player_distance", BOTH(18), .params = {PARAM("max", YARDS, .least = 1)},
              .explain = "every player within {max}"},
    .find = find_players_within,
};

static void find_spawn(const TargetCall *call, UnitKind kind, UnitList *out)
{
    Unit *unit = map_find_spawn(call->self->map, kind, call->params[0]);
    if (unit && (call->params[1] == 0 || unit->entry == call->params[1]))
        unit_list_add(out, unit);
}

static void find_creature_spawn(const TargetCall *call, UnitList *out)
{
    find_spawn(call, UNIT_CREATURE, out);
}

static const TargetDef creature_guid = {
    .entry = {"creature_guid", BOTH(10),
              .params = {PARAM("guid", GUID, .unchecked = true), ANY_CREATURE},
              .explain = "{guid}{entry? of {entry}}"},
    .find = find_creature_spawn,
};

static void find_object_spawn(const TargetCall *call, UnitList *out)
{
    find_spawn(call, UNIT_OBJECT, out);
}

static const TargetDef gameobject_guid = {
    .entry = {"gameobject_guid", BOTH(14),
              .params = {PARAM("guid", OBJECT_GUID, .unchecked = true), ANY_OBJECT},
              .explain = "{guid}{entry? of {entry}}"},
    .find = find_object_spawn,
};

#define CLOSEST(kind) \
    PARAM("entry", kind, .unchecked = true), PARAM("max", YARDS, .zero_means = "100 yd")

/* Entry 0 is no wildcard here. */
static Unit *closest_of_entry(const TargetCall *call, uint32_t kinds, bool alive)
{
    uint32_t entry = call->params[0], yards = call->params[1] ? call->params[1] : 100;
    return entry ? map_nearest(call->self, (Search){kinds, entry, .radius = search_radius(yards)},
                               alive)
                 : NULL;
}

static void find_closest_creature(const TargetCall *call, UnitList *out)
{
    unit_list_add(out, closest_of_entry(call, FIND_CREATURES, !call->params[2]));
}

static const TargetDef closest_creature = {
    .entry = {"closest_creature", BOTH(19), .params = {CLOSEST(ENTRY), PARAM("dead", BOOL)},
              .explain = "the nearest {dead?dead }{entry} within {max}"},
    .find = find_closest_creature,
};

static void find_closest_object(const TargetCall *call, UnitList *out)
{
    unit_list_add(out, closest_of_entry(call, FIND_OBJECTS, true));
}

static const TargetDef closest_gameobject = {
    .entry = {"closest_gameobject", TRINITY(20), .params = {CLOSEST(OBJECT_ENTRY)},
              .explain = "the nearest {entry} within {max}"},
    .find = find_closest_object,
};

static void keep_nearest(const TargetCall *call, UnitList *list)
{
    Unit *nearest = unit_list_by_distance(list, call->self, NEAREST);
    list->count = 0;
    unit_list_add(list, nearest);
}

static void find_closest_object_in_any_state(const TargetCall *call, UnitList *out)
{
    find_closest_object(call, out);
    if (!call->params[2])
        unit_list_add(out, closest_of_entry(call, FIND_OBJECTS, false));
    keep_nearest(call, out);
}

static const TargetDef azeroth_closest_gameobject = {
    .entry = {"closest_gameobject", AZEROTH(20),
              .params = {CLOSEST(OBJECT_ENTRY), PARAM("only_spawned", BOOL)},
              .explain = "the nearest {only_spawned?spawned }{entry} within {max}"},
    .find = find_closest_object_in_any_state,
};

static void find_closest_unspawned_object(const TargetCall *call, UnitList *out)
{
    unit_list_add(out, closest_of_entry(call, FIND_OBJECTS, false));
}

static const TargetDef closest_unspawned_gameobject = {
    .entry = {"closest_unspawned_gameobject", TRINITY(30), .params = {CLOSEST(OBJECT_ENTRY)},
              .explain = "the nearest unspawned {entry} within {max}"},
    .find = find_closest_unspawned_object,
};

static void find_closest_player(const TargetCall *call, UnitList *out)
{
    Search search = {.kinds = FIND_PLAYERS, .radius = search_radius(call->params[0])};
    if (!unit_is_player(call->self))
        unit_list_add(out, map_nearest(call->self, search, true));
}

static const TargetDef closest_player = {
    .entry = {"closest_player", BOTH(21), .params = {PARAM("max", YARDS, .least = 1)},
              .explain = "the nearest player within {max}"},
    .find = find_closest_player,
};

static void search_units(const TargetCall *call, float radius, UnitTest *test, UnitList *out)
{
    if (!unit_is_creature(call->self))
        return;
    map_search(call->self,
               (Search){.kinds = call->params[1] ? FIND_PLAYERS : FIND_UNITS, .radius = radius},
               out);
    unit_list_keep(out, test, call->self);
}

static bool may_be_attacked(const void *self, const Unit *unit)
{
    return unit != self && combat_may_attack(self, unit);
}

static void find_closest_enemy(const TargetCall *call, UnitList *out)
{
    search_units(call, call->params[0] ? search_radius(call->params[0]) : SEARCH_LIMIT,
                 may_be_attacked, out);
    keep_nearest(call, out);
}

static const TargetDef closest_enemy = {
    .entry = {"closest_enemy", BOTH(25),
              .params = {PARAM("max", YARDS), PARAM("player_only", BOOL)},
              .explain =
                  "the nearest {player_only?player|unit} that it may attack{max? within {max}}"},
    .find = find_closest_enemy,
};

static bool is_living_friend(const void *self, const Unit *unit)
{
    return unit->alive && unit_is_friendly(self, unit) &&
           (unit != self || dialect_of(unit) == DIALECT_TRINITY);
}

/* Upstream keeps the last one that its search meets. It meets players first, then creatures from
   the newest to the oldest. */
static void find_closest_friend(const TargetCall *call, UnitList *out)
{
    search_units(call, search_radius(call->params[0]), is_living_friend, out);
    Unit *found = NULL;
    ARRAY_EACH (unit, *out)
        if (!found || (unit_is_creature(*unit) &&
                       (unit_is_player(found) || (*unit)->born_at < found->born_at)))
            found = *unit;
    out->count = 0;
    unit_list_add(out, found);
}

static const TargetDef closest_friendly = {
    .entry = {"closest_friendly", BOTH(26),
              .params = {PARAM("max", YARDS), PARAM("player_only", BOOL)},
              .explain = "a friendly {player_only?player|unit} within {max}"},
    .find = find_closest_friend,
};

static void find_living_players(const TargetCall *call, uint32_t least, uint32_t most,
                                UnitList *out)
{
    search_ring(call,
                (Ring){.kinds = FIND_PLAYERS,
                       .least = least,
                       .most = most,
                       .life = ONLY_LIVING,
                       .skips_gms = true},
                0, out);
}

static bool has_aura_as_asked(const void *params, const Unit *unit)
{
    enum { SPELL, LACKING };
    const uint32_t *asked = params;
    return (aura_stacks(unit, asked[SPELL]) == 0) == (asked[LACKING] != 0);
}

static void find_players_with_aura(const TargetCall *call, UnitList *out)
{
    find_living_players(call, call->params[3], call->params[2], out);
    unit_list_keep(out, has_aura_as_asked, call->params);
    if (call->position.facing >= 1 && call->position.facing < (float)out->count)
        dice_cut_list(call->self, out, (uint32_t)call->position.facing);
}

static const TargetDef player_with_aura = {
    .entry = {"player_with_aura", AZEROTH(201),
              .params = {PARAM("spell", SPELL), PARAM("lacking", BOOL, .unchecked = true),
                         PARAM("max", YARDS), PARAM("min", YARDS)},
              .explain = "every player within {max}{min? and beyond {min}} {lacking?without|with} "
                         "the aura of {spell}"},
    .find = find_players_with_aura,
};

static void find_players_by_role(const TargetCall *call, UnitList *out)
{
    enum { DAMAGE_DEALERS = 0x4 };
    if (call->params[1] & DAMAGE_DEALERS)
        find_living_players(call, 0, call->params[0], out);
    dice_cut_list(call->self, out, call->params[2]);
}

static const TargetDef role_selection = {
    .entry = {"role_selection", AZEROTH(203),
              .params = {PARAM("max", YARDS), PARAM("roles", MASK, .bits = "tank|healer|damage"),
                         PARAM("limit", INT)},
              .explain = "every player within {max} with a role among {roles}" AT_MOST,
              .not_simulated = "players have no talents here, so each counts as a damage dealer"},
    .find = find_players_by_role,
};

Family search_targets = {&creature_range.entry,
                         &azeroth_creature_range.entry,
                         &creature_distance.entry,
                         &azeroth_creature_distance.entry,
                         &gameobject_range.entry,
                         &gameobject_distance.entry,
                         &player_range.entry,
                         &player_distance.entry,
                         &creature_guid.entry,
                         &gameobject_guid.entry,
                         &closest_creature.entry,
                         &closest_gameobject.entry,
                         &azeroth_closest_gameobject.entry,
                         &closest_unspawned_gameobject.entry,
                         &closest_player.entry,
                         &closest_enemy.entry,
                         &closest_friendly.entry,
                         &player_with_aura.entry,
                         &role_selection.entry,
                         NULL};
