/* Sight checks: who is shown to whom, and when that starts a fight. */
#include "ai/world/internal.h"

#define SIGHT_DISTANCE 50.0F
/* Between centres. Short enough for nine cells to hold all that a unit can see (see CELL_SIZE). */
#define FARTHEST_SIGHT 60.0F
#define AGGRO_HEIGHT 3.0F

static bool may_be_enemies(const Content *content, uint32_t one, uint32_t other)
{
    const Faction *a = content_faction(content, one);
    const Faction *b = content_faction(content, other);
    return faction_reaction(a, b) == REACTION_HOSTILE || faction_reaction(b, a) == REACTION_HOSTILE;
}

static uint32_t meet_faction(Map *map, uint32_t faction)
{
    uint32_t index = map->factions_met.count;
    ARRAY_PUSH(map->factions_met, faction);
    for (uint32_t other = 0; other <= index; other++) {
        if (may_be_enemies(map->content, faction, map->factions_met.items[other])) {
            map->enemy_bits[index % FACTION_BITS] |= UINT64_C(1) << other % FACTION_BITS;
            map->enemy_bits[other % FACTION_BITS] |= UINT64_C(1) << index % FACTION_BITS;
        }
    }
    return index;
}

void sight_note_faction(Unit *unit)
{
    Map *map = unit->map;
    uint32_t faction = unit->faction ? unit->faction_id : 0;
    uint32_t index = 0;
    while (index < map->factions_met.count && map->factions_met.items[index] != faction)
        index++;
    if (index == map->factions_met.count)
        index = meet_faction(map, faction);
    unit->faction_bit = (uint8_t)(index % FACTION_BITS);
    grid_note_change(unit);
}

void sight_forget_factions(Map *map)
{
    map->factions_met.count = 0;
    memset(map->enemy_bits, 0, sizeof map->enemy_bits);
}

void sight_watch(Unit *unit, bool watches)
{
    unit->watches = watches;
    grid_note_change(unit);
}

void sight_note_move(Unit *unit)
{
    /* A command comes after the check that shares its time. */
    unit->moved_at = unit->map->now + (unit->map->cursor == AFTER_ALL_TURNS);
    if (unit->cell && unit->cell->stirred_until < unit->moved_at)
        unit->cell->stirred_until = unit->moved_at;
}

static bool could_matter(const Map *map, Presence around, uint64_t factions)
{
    for (; factions && !around.has_watcher; factions &= factions - 1) {
        if (map->enemy_bits[__builtin_ctzll(factions)] & around.factions)
            return true;
    }
    return around.has_watcher;
}

static void show(Unit *viewer, Unit *seen)
{
    if (!viewer->brain->see || !viewer->alive || !seen->alive || viewer->evading ||
        viewer->leaving || seen->leaving || (viewer->engaged && !viewer->watches))
        return;
    if (!viewer->watches && !unit_is_hostile(viewer, seen))
        return;
    float distance = viewer->extras && viewer->extras->sight_distance > 0
                         ? viewer->extras->sight_distance
                         : SIGHT_DISTANCE;
    if (motion_lost_control(viewer) || !unit_can_see(viewer, seen) ||
        !unit_within(viewer, seen, distance) || !brain_enter(viewer))
        return;
    viewer->brain->see(viewer, seen);
    brain_leave(viewer);
}

static float aggro_radius(const Unit *creature, const Unit *target)
{
    if (rules_of(creature)->plain_aggro_radius)
        return fmaxf(5, fminf(45, creature->proto->detection_range +
                                      fminf(25, (float)(creature->level - target->level))));
    int level_cap = 60 + 10 * creature->proto->expansion;
    int level = creature->level < level_cap ? creature->level : level_cap;
    float radius =
        creature->proto->detection_range - creature->reach + (float)(level - target->level);
    return radius < 5 ? 5 : radius > 45 ? 45 : radius;
}

static bool is_oblivious(const Unit *creature)
{
    return creature->proto->detection_range < 1 ||
           (creature->extras && creature->extras->calm_until > creature->map->now);
}

typedef struct Neighbour {
    float distance_squared;
    Unit *unit;
} Neighbour;

typedef ARRAY(Neighbour) Neighbours;

/* How near `seen` must be for a check to matter to `viewer`, between centres; 0 if it never does.
 */
static float range_of_interest(const Unit *viewer, const Unit *seen)
{
    if (viewer->watches)
        return FARTHEST_SIGHT;
    if (viewer->engaged || !unit_is_creature(viewer))
        return 0;
    return aggro_radius(viewer, seen) + viewer->reach + seen->reach;
}

static void add_neighbours(const Unit *unit, const Cell *cell, Neighbours *out)
{
    uint64_t enemies = unit->map->enemy_bits[unit->faction_bit];
    if (!unit->watches && !cell->own.has_watcher && !(cell->own.factions & enemies))
        return;
    Position at = unit_position(unit);
    ARRAY_EACH (each, cell->units) {
        Unit *other = *each;
        if (!(enemies >> other->faction_bit & 1 || unit->watches || other->watches) ||
            other == unit || unit_is_object(other))
            continue;
        float squared = distance_2d_squared(at, unit_position(other));
        if (squared >= FARTHEST_SIGHT * FARTHEST_SIGHT)
            continue;
        float own = range_of_interest(unit, other);
        float theirs = range_of_interest(other, unit);
        if (squared < own * own || squared < theirs * theirs)
            ARRAY_PUSH(*out, (Neighbour){squared, other});
    }
}

static int compare_neighbours(const void *a, const void *b)
{
    const Neighbour *first = a;
    const Neighbour *second = b;
    if (first->distance_squared != second->distance_squared)
        return first->distance_squared < second->distance_squared ? -1 : 1;
    return (first->unit->turn > second->unit->turn) - (first->unit->turn < second->unit->turn);
}

/* Upstream's order is an accident of its grid. Nearest first is what a scripter would expect. */
static Neighbours find_neighbours(const Unit *unit)
{
    Neighbours near = {0};
    for (int i = 0; i < 9 && unit->cell; i++) {
        if (unit->cell->block[i])
            add_neighbours(unit, unit->cell->block[i], &near);
    }
    ARRAY_SORT(near, compare_neighbours);
    return near;
}

void sight_check_now(Unit *unit)
{
    if (unit_is_object(unit))
        return;
    Neighbours near = find_neighbours(unit);
    ARRAY_EACH (other, near) {
        if (unit_is_creature(other->unit)) {
            show(other->unit, unit);
            show(unit, other->unit);
        }
    }
    ARRAY_FREE(near);
}

static bool has_moved(const Unit *unit, Millis since)
{
    const Leg *leg = &unit->leg;
    return unit->moved_at > since || (leg->ends_at && leg->starts_at < unit->map->now &&
                                      distance_squared(leg->from, leg->to) > 0);
}

static void find_movers(const Map *map, Cell *cell, Millis since, UnitList *out)
{
    if (!could_matter(map, cell->around, cell->own.factions))
        return;
    grid_refresh_summary(cell);
    ARRAY_EACH (each, cell->units) {
        Unit *unit = *each;
        if (has_moved(unit, since) && unit->alive && !unit_is_object(unit) &&
            could_matter(map, cell->around, UINT64_C(1) << unit->faction_bit))
            unit_list_add(out, unit);
    }
}

static void pair_mover(Unit *mover, Millis since)
{
    Neighbours near = find_neighbours(mover);
    ARRAY_EACH (other, near) {
        show(mover, other->unit);
        if (!has_moved(other->unit, since)) /* Otherwise it looks for itself. */
            show(other->unit, mover);
    }
    ARRAY_FREE(near);
}

void sight_check_moved(Map *map)
{
    Millis since = map->last_sight_check;
    map->last_sight_check = map->now;
    UnitList movers = {0};
    ARRAY_EACH (cell, map->cells) {
        if ((*cell)->stirred_until > since)
            find_movers(map, *cell, since, &movers);
    }
    sort_by_turn(&movers, 0);
    ARRAY_EACH (mover, movers)
        pair_mover(*mover, since);
    unit_list_free(&movers);
}

void sight_aggro(Unit *self, Unit *other)
{
    if (self->engaged || self->react != REACT_AGGRESSIVE || !unit_is_creature(self) ||
        self->proto->flags_extra & EXTRA_CIVILIAN || faction_is_neutral_to_all(self->faction) ||
        is_oblivious(self))
        return;
    float height = fabsf(unit_position(self).z - unit_position(other).z);
    if (height - self->reach - other->reach <= AGGRO_HEIGHT &&
        unit_within(self, other, aggro_radius(self, other)) && combat_is_acceptable(self, other) &&
        !unit_has_effect(other, AURA_FEIGN_DEATH) && combat_may_pursue(self, other))
        (rules_of(self)->attacks_on_sight ? combat_attack : combat_engage)(self, other);
}
