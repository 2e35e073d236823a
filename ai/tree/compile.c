/* NOLINTBEGIN(misc-no-recursion): DEEPEST_NODE bounds the descent. */
#include "ai/base/alloc.h"
#include "ai/tree/node.h"

typedef SLICE(TreeNodeRow) NodeRows;

/* A row's texts are compiled, and its mistakes reported, once for each creature. */
typedef struct {
    bool seen;
    const Node *root; /* For a tree's first row: its copy that is being built, if any. */
    Node node;
} RowState;

typedef struct {
    Scope scope;
    const TreeRows *rows;
    RowState *states; /* By row. */
    Tree *tree;
    Node *nodes; /* Room for MOST_NODES. */
    bool gave_up;
} Builder;

static Source source_of(Builder *builder, const TreeNodeRow *row)
{
    return scope_source(&builder->scope, "tree_node", "tree '%s', id %u", row->tree, row->id);
}

static RowState *state_of(const Builder *builder, const TreeNodeRow *row)
{
    return &builder->states[row - builder->rows->nodes.items];
}

static const NodeType *type_of(Builder *builder, const TreeNodeRow *row)
{
    Text known = {0};
    const NodeType *type = node_types;
    for (; type->name && strcmp(type->name, row->type) != 0; type++)
        text_printf(&known, "%s%s", known.length ? ", " : "", type->name);
    if (!type->name)
        scope_reject(&builder->scope, source_of(builder, row), "bad-value",
                     "type is '%s', but must be one of %s", row->type, known.bytes);
    text_free(&known);
    return type->name ? type : NULL;
}

static void compile_argument(Builder *builder, Node *node)
{
    Scope *scope = &builder->scope;
    const TreeNodeRow *row = node->row;
    Source source = source_of(builder, row);
    Takes takes = node->type->takes;
    bool is_blank = !row->argument[strspn(row->argument, " \t\r\n")];
    if (is_blank ? takes == TAKES_VALUE || takes == TAKES_TREE : takes == TAKES_NOTHING)
        scope_reject(scope, source, "bad-value", "argument is '%s', but type %s %s", row->argument,
                     row->type, is_blank ? "needs one" : "takes none");
    else if (takes == TAKES_ACTIONS)
        node->actions = effect_compile(scope, source_column(source, "argument"), row->argument);
    else if (takes != TAKES_TREE)
        node->value = expression_compile(scope, source_column(source, "argument"), row->argument);
    node->halts = effect_takes_time(node->actions)   ? HALTS_ALWAYS
                  : effect_only_looks(node->actions) ? HALTS_NOTHING
                                                     : HALTS_IN_SELECTORS;
}

static void check_children(Builder *builder, NodeRows rows, const Node *node)
{
    static const char *const wanted[] = {"none", "exactly one", "at least one"};
    uint32_t count = 0;
    ARRAY_EACH (row, rows)
        count += row->parent == node->row->id;
    Children children = node->type->children;
    if (children == SOME_CHILDREN ? count == 0 : count != (children == ONE_CHILD))
        scope_reject(&builder->scope, source_of(builder, node->row), "tree-invalid",
                     "it has %u child%s, but type %s must have %s", count, count == 1 ? "" : "ren",
                     node->type->name, wanted[children]);
}

/* A line of parents that is longer than the tree has met itself. */
static void check_ancestry(Builder *builder, NodeRows rows, const TreeNodeRow *row)
{
    const TreeNodeRow *at = row;
    for (uint32_t steps = 0; at && at->parent && steps <= rows.count; steps++) {
        const TreeNodeRow *low = rows.items, *high = low + rows.count - 1;
        while (low < high) {
            const TreeNodeRow *middle = low + (high - low) / 2;
            if (middle->id < at->parent)
                low = middle + 1;
            else
                high = middle;
        }
        if (low->id != at->parent && at == row)
            scope_reject(&builder->scope, source_of(builder, row), "tree-invalid",
                         "parent is %u, but the tree has no such node", row->parent);
        at = low->id == at->parent ? low : NULL;
        if (at == row) {
            scope_reject(&builder->scope, source_of(builder, row), "tree-cycle",
                         "parent is %u, which makes it its own ancestor", row->parent);
            return;
        }
    }
}

static void compile_row(Builder *builder, NodeRows rows, const TreeNodeRow *row)
{
    Node *node = &state_of(builder, row)->node;
    *node = (Node){.type = type_of(builder, row), .row = row, .name = row->name};
    if (row->id == 0)
        scope_reject(&builder->scope, source_of(builder, row), "bad-value",
                     "id is 0, but ids start at 1, since a parent of 0 marks the root");
    if (!node->type || row->id == 0) {
        node->type = NULL;
        return;
    }
    node->tick = node->type->tick;
    compile_argument(builder, node);
    check_children(builder, rows, node);
    check_ancestry(builder, rows, row);
    if (!*node->name)
        node->name = node->actions                  ? effect_text(node->actions)
                     : node->tick == tick_condition ? expression_text(node->value)
                                                    : row->type;
}

/* NULL unless there is exactly one. */
static const TreeNodeRow *compile_rows(Builder *builder, NodeRows rows)
{
    bool is_new = !state_of(builder, rows.items)->seen;
    const TreeNodeRow *root = NULL;
    uint32_t roots = 0;
    ARRAY_EACH (row, rows) {
        if (is_new)
            compile_row(builder, rows, row);
        state_of(builder, row)->seen = true;
        roots += row->parent == 0;
        root = row->parent == 0 ? row : root;
    }
    if (is_new && roots != 1)
        scope_reject(&builder->scope, source_of(builder, root ? root : rows.items), "tree-invalid",
                     "the tree has %u nodes with parent 0, but needs exactly one root", roots);
    return roots == 1 ? root : NULL;
}

static void add_tree(Builder *builder, const char *name, Source from, uint8_t depth, uint16_t lane);

static void give_up(Builder *builder, Source source)
{
    if (!builder->gave_up)
        scope_reject(&builder->scope, source, "tree-invalid",
                     "with its subtrees, a tree may have %d nodes and be %d deep", MOST_NODES,
                     DEEPEST_NODE);
    builder->gave_up = true;
}

static void hash_node(Scope *scope, const Node *node)
{
    scope_hash_string(scope, node->type->name);
    scope_hash_string(scope, node->row->argument);
    scope_hash_string(scope, node->name);
    scope_hash(scope, (uint64_t)node->depth << 16 | node->row->weight);
}

/* `lane` is the Task that the node's actions share. */
static void add_node(Builder *builder, NodeRows rows, const TreeNodeRow *row, uint8_t depth,
                     uint16_t lane)
{
    Tree *tree = builder->tree;
    if (tree->nodes.count == MOST_NODES || depth == DEEPEST_NODE)
        give_up(builder, source_of(builder, row));
    if (builder->gave_up || !state_of(builder, row)->node.type)
        return;
    Node *node = &builder->nodes[tree->nodes.count];
    *node = state_of(builder, row)->node;
    node->index = (uint16_t)tree->nodes.count++;
    node->depth = depth++;
    node->slot = node->type->keeps_number ? (uint16_t)tree->number_count++ : lane;
    hash_node(&builder->scope, node);
    if (node->type->takes == TAKES_TREE && *row->argument)
        add_tree(builder, row->argument, source_of(builder, row), depth, lane);
    ARRAY_EACH (child, rows) {
        if (child->parent != row->id)
            continue;
        bool needs_lane = node->type->forks && tree->nodes.count > node->index + 1U;
        add_node(builder, rows, child, depth, needs_lane ? (uint16_t)tree->task_count++ : lane);
    }
    node->end = builder->nodes + tree->nodes.count;
}

static void report_cycle(Builder *builder, const char *name, Source from, const Node *root)
{
    Text trail = {0};
    for (const Node *node = root; node != builder->nodes + builder->tree->nodes.count; node++) {
        if (!node->end && node->type->takes == TAKES_TREE)
            text_printf(&trail, " -> %s", node->row->argument);
    }
    scope_reject(&builder->scope, from, "tree-cycle", "tree '%s' contains itself: %s%s", name, name,
                 text_string(&trail));
    text_free(&trail);
}

static void add_tree(Builder *builder, const char *name, Source from, uint8_t depth, uint16_t lane)
{
    NodeRows rows;
    if (!NAMED_RUN(rows, builder->rows->nodes, name)) {
        scope_reject(&builder->scope, from, "name-unknown", "tree_node has no tree '%s'", name);
        return;
    }
    RowState *state = state_of(builder, rows.items);
    if (state->root) {
        report_cycle(builder, name, from, state->root);
        return;
    }
    if (rows.count > MOST_NODES)
        give_up(builder, from);
    const TreeNodeRow *root = builder->gave_up ? NULL : compile_rows(builder, rows);
    state->root = builder->nodes + builder->tree->nodes.count;
    if (root)
        add_node(builder, rows, root, depth, lane);
    state->root = NULL;
}

static void keep_nodes(Builder *builder)
{
    Tree *tree = builder->tree;
    Node *kept = arena_copy(builder->scope.arena, builder->nodes, tree->nodes.count, sizeof *kept);
    for (uint32_t i = 0; i < tree->nodes.count; i++)
        kept[i].end = kept + (builder->nodes[i].end - builder->nodes);
    tree->nodes.items = kept;
}

static void compile_creature(Content *content, const TreeRows *rows, const TreeCreatureRow *row)
{
    Source binding = binding_source(content, &tree_decider, row->entryorguid);
    Builder builder = {
        .scope = scope_open(content, &tree_decider, row->entryorguid, binding),
        .rows = rows,
        .states = alloc_zeroed(rows->nodes.count + 1, sizeof(RowState)),
        .tree = arena_alloc(&content->arena, 1, sizeof(Tree)),
        .nodes = alloc_resize(NULL, MOST_NODES, sizeof(Node)),
    };
    builder.tree->task_count = 1;
    add_tree(&builder, row->tree, binding, 0, 0);
    keep_nodes(&builder);
    scope_close(&builder.scope, &tree_decider, row->tree, &builder.tree->definition);
    free(builder.states);
    free(builder.nodes);
}

static bool is_used(const TreeRows *rows, const char *name)
{
    ARRAY_EACH (row, rows->creatures) {
        if (strcmp(row->tree, name) == 0)
            return true;
    }
    ARRAY_EACH (row, rows->nodes) {
        if (strcmp(row->argument, name) == 0 && strcmp(row->tree, name) != 0)
            return true;
    }
    return false;
}

void tree_compile(Content *content, const TreeRows *rows)
{
    ARRAY_EACH (row, rows->creatures)
        compile_creature(content, rows, row);
    ARRAY_EACH (row, rows->nodes) {
        if (STARTS_RUN(rows->nodes, row) && !is_used(rows, row->tree))
            report_unused(content, "tree_node", "tree", row->tree);
    }
    definitions_report_missing(content, &tree_decider);
}
/* NOLINTEND(misc-no-recursion) */
