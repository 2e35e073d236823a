/* BehaviorTreeAI's tables, as written: tree_compile() judges what they mean. */
#include "ai/tree/tree.h"
#include "db/load/tables.h"

#define ROW TreeCreatureRow
static const Table creatures = {
    "tree_creature",
    COLUMNS(COLUMN(entryorguid, "entryorguid", .key = true), COLUMN(tree, "tree")),
};
#undef ROW

#define ROW TreeNodeRow
static const Table nodes = {
    "tree_node",
    COLUMNS(COLUMN(tree, "tree", .key = true), COLUMN(id, "id", .key = true),
            COLUMN(parent, "parent"), COLUMN(type, "type"), COLUMN(name, "name"),
            COLUMN(argument, "argument"), COLUMN(weight, "weight")),
};
#undef ROW

void load_trees(Loader *loader)
{
    TreeRows rows;
    READ_SLICE(loader, &creatures, NULL, rows.creatures);
    READ_SLICE(loader, &nodes, NULL, rows.nodes);
    tree_compile(loader->content, &rows);
}
