/* waypoint_data and waypoints. */
#include "db/load/tables.h"

enum { MOVE_RUN = 1, LAST_MOVE_TYPE = 3 };

typedef struct NodeRow {
    uint32_t path;
    PathNode node;
    uint8_t move_type;
    int32_t action;
} NodeRow;

#define ROW NodeRow
#define NODE_COLUMNS(path_name, point_name)                                            \
    COLUMN(path, path_name, .key = true), COLUMN(node.point, point_name, .key = true), \
        PLACE_COLUMNS(node.position),                                                  \
        COLUMN(node.position.facing, "orientation", .nullable = true),                 \
        COLUMN(node.delay_ms, "delay")
static const Table path_tables[PATH_TABLE_COUNT] = {
    [PATHS_WAYPOINT_DATA] = {"waypoint_data",
                             COLUMNS(NODE_COLUMNS("id", "point"),
                                     COLUMN(move_type, "move_type", .most = LAST_MOVE_TYPE),
                                     COLUMN(action, "action"))},
    [PATHS_WAYPOINTS] = {"waypoints", COLUMNS(NODE_COLUMNS("entry", "pointid"))},
};
#undef ROW

typedef struct PathBuilder {
    Path path;
    ARRAY(PathNode) nodes;
    bool has_action;
} PathBuilder;

static void finish_path(Content *content, PathBuilder *builder)
{
    Path *path = &builder->path;
    if (builder->nodes.count == 0)
        return;
    path->count = builder->nodes.count;
    path->items = arena_copy(&content->arena, builder->nodes.items, path->count, sizeof(PathNode));
    ARRAY_PUSH(content->paths[path->table], *path);
    path->hash = 0;
    builder->nodes.count = 0;
    builder->has_action = false;
}

static void add_node(const Reader *reader, PathBuilder *builder, NodeRow *row)
{
    PathNode *node = &row->node;
    node->runs = row->move_type == MOVE_RUN;
    node->has_facing = !isnan(node->position.facing);
    if (!node->has_facing)
        node->position.facing = 0;
    if (row->action != 0 && !builder->has_action) {
        builder->has_action = true;
        reader_report(reader, PROBLEM_NOT_SIMULATED, NULL,
                      "action is %d, but waypoint_scripts are not run", row->action);
    }
    builder->path.id = row->path;
    builder->path.hash = hash_add(builder->path.hash, reader->hash);
    ARRAY_PUSH(builder->nodes, *node);
}

void load_paths(Loader *loader)
{
    for (PathTable table = 0; table < PATH_TABLE_COUNT; table++) {
        PathBuilder builder = {.path.table = table};
        NodeRow row;
        EACH_ROW (reader, loader, &path_tables[table], &row) {
            if (row.path != builder.path.id)
                finish_path(loader->content, &builder);
            add_node(&reader, &builder, &row);
        }
        finish_path(loader->content, &builder);
        ARRAY_FREE(builder.nodes);
    }
}
