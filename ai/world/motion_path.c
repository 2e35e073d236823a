/* Walking a path of nodes. The path is looked up at each node, so a reload cannot strand it. */
#include "ai/world/internal.h"

enum { PATH_STARTING, PATH_HEADING, PATH_AT_NODE, PATH_FINISHED };
enum { FIRST_LEG_DELAY_MS = 1000 };

void motion_path(Unit *unit, const Path *path, bool repeat, bool keep_gait)
{
    Motion motion = {
        .kind = MOTION_PATH,
        .id = path->id,
        .path_table = (uint8_t)path->table,
        .repeats = repeat,
        .keeps_gait = keep_gait,
    };
    motion_put(unit, MOTION_DEFAULT, motion);
}

/* Only escorts keep their gait. */
static bool is_plain_escort(const Unit *unit, const Motion *motion)
{
    return motion->keeps_gait && rules_of(unit)->escorts_stand_apart;
}

static void begin(Unit *unit, Motion *motion)
{
    motion_halt(unit);
    if (motion->suspended) {
        motion->interrupted = true;
    } else if (!is_plain_escort(unit, motion)) {
        motion->resting = true;
        motion->timer = unit->map->before + FIRST_LEG_DELAY_MS;
    }
}

static void head_for_node(Unit *unit, Motion *motion, const Path *path)
{
    const PathNode *node = &path->items[motion->node];
    bool turns = node->has_facing && node->delay_ms > 0;
    motion->stage = PATH_HEADING;
    leg_start(unit, turns ? node->position : leg_facing_ahead(unit, node->position),
              motion->keeps_gait ? unit->walks : !node->runs);
    formation_lead(unit);
}

static void reach_node(Unit *unit, Motion *motion, const Path *path)
{
    uint32_t index = motion->node;
    const PathNode *node = &path->items[index];
    motion->stage = PATH_AT_NODE;
    bool is_escort = is_plain_escort(unit, motion);
    if (node->delay_ms && !is_escort)
        motion_rest(unit, motion, node->delay_ms);
    bool names_point = rules_of(unit)->arrivals_name_points;
    if (is_escort || !names_point)
        motion_arrived(unit, is_escort ? ARRIVED_AS_ESCORT : ARRIVED_AT_NODE, index);
    brain_notify(unit, (Notice){.kind = NOTICE_NODE_REACHED, .a = node->point, .b = path->id});
    if (!is_escort && names_point)
        motion_arrived(unit, ARRIVED_AT_NODE, node->point);
}

static void leave_node(Unit *unit, Motion *motion, const Path *path)
{
    const PathNode *node = &path->items[motion->node];
    if (motion->node + 1 < path->count || motion->repeats) {
        motion->node = (motion->node + 1) % path->count;
        head_for_node(unit, motion, path);
        return;
    }
    motion->stage = PATH_FINISHED;
    unit->home = node->position;
    unit->home.facing = unit_position(unit).facing;
    brain_notify(unit, (Notice){.kind = NOTICE_PATH_ENDED, .a = node->point, .b = path->id});
}

/* After a notice: a script may have paused or replaced the path, or given another order. */
static bool may_go_on(const Unit *unit, const Motion *motion)
{
    return motion->begun && !motion->suspended && !motion->resting && !motion->paused &&
           !motion_must_stand(unit);
}

static void update(Unit *unit, Motion *motion)
{
    if (motion->stage == PATH_FINISHED || motion->paused || motion_is_held(unit, motion) ||
        motion_is_moving(unit))
        return;
    bool was_stopped = motion->interrupted || motion->resting;
    if (motion_still_rests(unit, motion))
        return;
    motion->interrupted = false;
    const Path *path = content_path(unit_content(unit), (PathTable)motion->path_table, motion->id);
    if (!path) {
        motion->stage = PATH_FINISHED;
        return;
    }
    if (motion->node >= path->count)
        motion->node = path->count - 1;
    if (motion->stage == PATH_STARTING || (motion->stage == PATH_HEADING && was_stopped)) {
        head_for_node(unit, motion, path);
        return;
    }
    if (motion->stage == PATH_HEADING)
        reach_node(unit, motion, path);
    if (may_go_on(unit, motion))
        leave_node(unit, motion, path);
}

const MotionType motion_type_path = {
    .name = "path", .begin = begin, .update = update, .end = motion_end_default};
