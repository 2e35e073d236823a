/* The spatial grid. A unit stays filed under its cell until it is more than CELL_MARGIN outside it,
   and a walker is woken for that moment. The margin spares those that wander about a border from
   being filed anew on every walk. */
#include "ai/base/alloc.h"
#include "ai/world/internal.h"

/* The extra yard covers the rounding of a crossing time. */
#define SEARCH_SLACK (CELL_MARGIN + 1.0F)

static int32_t cell_coordinate(float yards)
{
    float limit = 2 * MAP_HALF_SIZE;
    float clamped = yards > limit ? limit : yards > -limit ? yards : -limit;
    return (int32_t)((clamped + limit) / CELL_SIZE);
}

static float cell_edge(int32_t coordinate)
{
    return (float)coordinate * CELL_SIZE - 2 * MAP_HALF_SIZE;
}

/* Along one axis: -1 or 1 if `yards` lies beyond the cell's margin on that side, else 0. */
static int side_of_cell(float yards, int32_t coordinate)
{
    float inside = yards - cell_edge(coordinate);
    return (inside > CELL_SIZE + CELL_MARGIN) - (inside < -CELL_MARGIN);
}

static uint64_t cell_key(int32_t x, int32_t y)
{
    return (uint64_t)(uint32_t)x << 16 ^ (uint32_t)y;
}

static Cell *grid_cell(const Map *map, int32_t x, int32_t y)
{
    uint64_t number = number_map_get(&map->cell_index, cell_key(x, y));
    return number ? map->cells.items[number - 1] : NULL;
}

static void merge(Presence *into, Presence more)
{
    into->factions |= more.factions;
    into->has_watcher |= more.has_watcher;
}

static Cell *make_cell(Map *map, int32_t x, int32_t y)
{
    Cell *cell = arena_alloc(&map->cell_memory, 1, sizeof(Cell));
    *cell = (Cell){.x = x, .y = y, .stirred_until = -1};
    ARRAY_PUSH(map->cells, cell);
    number_map_set(&map->cell_index, cell_key(x, y), map->cells.count);
    for (int32_t i = 0; i < 9; i++) {
        Cell *other = cell->block[i] = grid_cell(map, x + i / 3 - 1, y + i % 3 - 1);
        if (other) {
            other->block[8 - i] = cell;
            merge(&cell->around, other->own);
        }
    }
    return cell;
}

static Presence presence_of(const Unit *unit)
{
    return (Presence){unit_is_object(unit) ? 0 : UINT64_C(1) << unit->faction_bit, unit->watches};
}

static void add_to_summary(Cell *cell, const Unit *unit)
{
    Presence presence = presence_of(unit);
    if (!(presence.factions & ~cell->own.factions) && presence.has_watcher <= cell->own.has_watcher)
        return;
    merge(&cell->own, presence);
    for (int i = 0; i < 9; i++) {
        if (cell->block[i])
            merge(&cell->block[i]->around, presence);
    }
}

static void recount(Cell *cell)
{
    cell->own = (Presence){0};
    cell->summary_is_stale = false;
    ARRAY_EACH (unit, cell->units)
        merge(&cell->own, presence_of(*unit));
}

void grid_refresh_summary(Cell *cell)
{
    cell->around = (Presence){0};
    for (int i = 0; i < 9; i++) {
        Cell *other = cell->block[i];
        if (other && other->summary_is_stale)
            recount(other);
        if (other)
            merge(&cell->around, other->own);
    }
}

void grid_note_change(Unit *unit)
{
    if (!unit->cell)
        return;
    add_to_summary(unit->cell, unit);
    unit->cell->summary_is_stale = true;
}

void grid_remove(Unit *unit)
{
    Cell *cell = unit->cell;
    if (!cell)
        return;
    Unit *last = cell->units.items[--cell->units.count];
    cell->units.items[unit->cell_slot] = last;
    last->cell_slot = unit->cell_slot;
    cell->summary_is_stale = true;
    unit->cell = NULL;
}

void grid_place(Unit *unit)
{
    Position at = unit_position(unit);
    if (unit->cell && !side_of_cell(at.x, unit->cell->x) && !side_of_cell(at.y, unit->cell->y))
        return;
    int32_t x = cell_coordinate(at.x);
    int32_t y = cell_coordinate(at.y);
    grid_remove(unit);
    Cell *cell = grid_cell(unit->map, x, y);
    unit->cell = cell = cell ? cell : make_cell(unit->map, x, y);
    unit->cell_slot = cell->units.count;
    ARRAY_PUSH(cell->units, unit);
    add_to_summary(cell, unit);
    Millis stirred = unit->leg.ends_at > unit->moved_at ? unit->leg.ends_at : unit->moved_at;
    if (stirred > cell->stirred_until)
        cell->stirred_until = stirred;
}

/* The share of a leg after which it leaves the cell along one axis; above 1 if it does not. */
static float share_inside(float from, float to, int32_t cell)
{
    int side = side_of_cell(to, cell);
    if (!side || to == from)
        return 2;
    float limit = side > 0 ? cell_edge(cell + 1) + CELL_MARGIN : cell_edge(cell) - CELL_MARGIN;
    return (limit - from) / (to - from);
}

Millis grid_crossing_time(const Unit *unit)
{
    const Leg *leg = &unit->leg;
    if (!unit->cell)
        return NEVER;
    float along_x = share_inside(leg->from.x, leg->to.x, unit->cell->x);
    float along_y = share_inside(leg->from.y, leg->to.y, unit->cell->y);
    float share = along_x < along_y ? along_x : along_y;
    if (share > 1)
        return NEVER;
    float span = (float)(leg->ends_at - leg->starts_at);
    return leg->starts_at + 1 + (share > 0 ? (Millis)(share * span) : 0);
}

void grid_free(Map *map)
{
    ARRAY_EACH (cell, map->cells)
        ARRAY_FREE((*cell)->units);
    arena_free(&map->cell_memory);
    ARRAY_FREE(map->cells);
    number_map_free(&map->cell_index);
}

typedef struct Sweep {
    Position least, most;
    const Unit *centre; /* NULL takes all that is inside the box. */
    Position at;
    Search search;
    UnitList *out;
} Sweep;

static bool sweep_takes(const Sweep *sweep, const Unit *unit)
{
    const Search *search = &sweep->search;
    if (!sweep->centre) {
        Position at = unit_position(unit);
        return at.x >= sweep->least.x && at.x <= sweep->most.x && at.y >= sweep->least.y &&
               at.y <= sweep->most.y;
    }
    if (!(search->kinds >> unit->kind & 1) || (search->entry && unit->entry != search->entry) ||
        !unit_shares_phase(sweep->centre, unit))
        return false;
    float radius = search->radius + (search->centres ? 0 : sweep->centre->reach + unit->reach);
    Position at = unit_position(unit);
    return (search->flat ? distance_2d_squared(sweep->at, at) : distance_squared(sweep->at, at)) <
           radius * radius;
}

static void sweep_cell(const Sweep *sweep, const Cell *cell)
{
    ARRAY_EACH (unit, cell->units) {
        if (sweep_takes(sweep, *unit))
            unit_list_add(sweep->out, *unit);
    }
}

static void run_sweep(const Map *map, const Sweep *sweep)
{
    uint32_t first = sweep->out->count;
    int32_t x0 = cell_coordinate(sweep->least.x - SEARCH_SLACK);
    int32_t x1 = cell_coordinate(sweep->most.x + SEARCH_SLACK);
    int32_t y0 = cell_coordinate(sweep->least.y - SEARCH_SLACK);
    int32_t y1 = cell_coordinate(sweep->most.y + SEARCH_SLACK);
    if ((int64_t)(x1 - x0 + 1) * (y1 - y0 + 1) > map->cells.count) {
        ARRAY_EACH (each, map->cells) {
            const Cell *cell = *each;
            if (cell->x >= x0 && cell->x <= x1 && cell->y >= y0 && cell->y <= y1)
                sweep_cell(sweep, cell);
        }
    } else {
        for (int32_t x = x0; x <= x1; x++) {
            for (int32_t y = y0; y <= y1; y++) {
                const Cell *cell = grid_cell(map, x, y);
                if (cell)
                    sweep_cell(sweep, cell);
            }
        }
    }
    sort_by_turn(sweep->out, first);
}

static bool map_holds_any(const Map *map, uint32_t kinds)
{
    for (uint32_t kind = 0; kind < COUNT_OF(map->population); kind++) {
        if (kinds >> kind & 1 && map->population[kind] > 0)
            return true;
    }
    return false;
}

void map_search(const Unit *centre, Search search, UnitList *out)
{
    if (!map_holds_any(centre->map, search.kinds))
        return;
    Position at = unit_position(centre);
    float span = search.radius + (search.centres ? 0 : centre->reach + centre->map->longest_reach);
    Sweep sweep = {
        .least = {.x = at.x - span, .y = at.y - span},
        .most = {.x = at.x + span, .y = at.y + span},
        .centre = centre,
        .at = at,
        .search = search,
        .out = out,
    };
    run_sweep(centre->map, &sweep);
}

void map_search_box(const Map *map, Position least, Position most, UnitList *out)
{
    run_sweep(map, &(Sweep){.least = least, .most = most, .out = out});
}

Unit *map_nearest(const Unit *centre, Search search, bool alive)
{
    UnitList found = {0};
    map_search(centre, search, &found);
    Unit *nearest = NULL;
    float least = 0;
    ARRAY_EACH (each, found) {
        Unit *unit = *each;
        if (unit == centre || unit->alive != alive)
            continue;
        /* Upstream narrows its radius to the gap between the edges, so of several that touch the
           searcher it ends on the last. */
        float distance = unit_distance(centre, unit);
        if (!nearest || distance < least || distance == 0) {
            nearest = unit;
            least = distance;
        }
    }
    unit_list_free(&found);
    return nearest;
}
