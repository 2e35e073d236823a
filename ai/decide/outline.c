#include "ai/decide/outline.h"

#include "ai/base/alloc.h"

static const char *keep(Outline *outline, const char *string)
{
    return arena_string(&outline->strings, string ? string : "");
}

uint32_t outline_add(Outline *outline, OutlineNode node)
{
    node.name = keep(outline, node.name);
    node.kind = keep(outline, node.kind);
    node.detail = keep(outline, node.detail);
    ARRAY_PUSH(outline->nodes, node);
    return outline->nodes.count - 1;
}

void outline_link(Outline *outline, uint32_t from, uint32_t to, const char *label)
{
    ARRAY_PUSH(outline->edges, (OutlineEdge){from, to, keep(outline, label)});
}

void outline_add_detail(Text *detail, const char *label, const char *text)
{
    if (*text)
        text_printf(detail, "%s: %s\n", label, text);
}

void outline_free(Outline *outline)
{
    ARRAY_FREE(outline->nodes);
    ARRAY_FREE(outline->edges);
    ARRAY_FREE(outline->plan);
    arena_free(&outline->strings);
}

static void add_escaped(Text *out, const char *string)
{
    for (; *string; string++) {
        if (*string == '\n')
            text_add(out, string[1] ? "\\n" : "");
        else if (*string == '"' || *string == '\\')
            text_printf(out, "\\%c", *string);
        else if (*string == '&')
            text_add(out, "&amp;");
        else if ((unsigned char)*string < ' ')
            text_add_char(out, ' ');
        else
            text_add_char(out, *string);
    }
}

static void add_node(Text *out, const Outline *outline, uint32_t index)
{
    const OutlineNode *node = &outline->nodes.items[index];
    text_printf(out, "  n%u [label=\"", index);
    add_escaped(out, node->name);
    if (strcmp(node->name, node->kind) != 0) {
        text_add(out, " (");
        add_escaped(out, node->kind);
        text_add_char(out, ')');
    }
    text_add(out, *node->detail ? "\\n" : "");
    add_escaped(out, node->detail);
    text_printf(out, "\"%s];\n", node->active ? ", penwidth=3" : "");
}

/* A node with children is a cluster round itself and them. It does not recurse, as nesting may be
   as deep as there are nodes. */
static void add_nested(Text *out, const Outline *outline)
{
    uint32_t count = outline->nodes.count;
    struct {
        uint32_t child, sibling; /* Counted from 1, and the first element stands for no parent. */
    } *links = alloc_zeroed(count + 1, sizeof *links);
    for (uint32_t at = count; at > 0; at--) {
        int32_t parent = outline->nodes.items[at - 1].parent + 1;
        links[at].sibling = links[parent].child;
        links[parent].child = at;
    }
    for (uint32_t at = links[0].child; at;) {
        if (links[at].child)
            text_printf(out, "  subgraph cluster_%u {\n", at - 1);
        add_node(out, outline, at - 1);
        if (links[at].child) {
            at = links[at].child;
            continue;
        }
        while (at && !links[at].sibling) {
            at = (uint32_t)(outline->nodes.items[at - 1].parent + 1);
            text_add(out, at ? "  }\n" : "");
        }
        at = links[at].sibling;
    }
    free(links);
}

void outline_dot(const Outline *outline, const char *title, Text *out)
{
    text_add(out, "digraph \"");
    add_escaped(out, title);
    text_add(out, "\" {\n  node [shape=box, style=rounded];\n");
    if (outline->nests)
        add_nested(out, outline);
    else
        text_add(out, "  ordering=out;\n");
    for (uint32_t i = 0; i < outline->nodes.count && !outline->nests; i++) {
        add_node(out, outline, i);
        if (outline->nodes.items[i].parent != NO_PARENT)
            text_printf(out, "  n%d -> n%u;\n", outline->nodes.items[i].parent, i);
    }
    ARRAY_EACH (edge, outline->edges) {
        text_printf(out, "  n%u -> n%u [label=\"", edge->from, edge->to);
        add_escaped(out, edge->label);
        text_add(out, "\"];\n");
    }
    text_add(out, "}\n");
}
