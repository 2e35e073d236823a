/* A definition as boxes and arrows, for whatever draws it. */
#pragma once

#include "ai/base/arena.h"
#include "ai/base/array.h"
#include "ai/base/text.h"

#include <stdbool.h>

enum { NO_PARENT = -1 };

typedef struct OutlineNode {
    const char *name;
    const char *kind;   /* "state", "sequence", "goal" and so on. */
    const char *detail; /* Lines of its texts; may be NULL when it is added, and is then "". */
    int32_t parent;     /* The earlier node that contains it, or NO_PARENT. */
    bool active;
} OutlineNode;

typedef struct OutlineEdge {
    uint32_t from, to;
    const char *label;
} OutlineEdge;

/* Zero it to start. */
typedef struct Outline {
    bool nests; /* A child is drawn inside its parent, rather than hanging below it. */
    ARRAY(OutlineNode) nodes;
    ARRAY(OutlineEdge) edges;
    ARRAY(uint32_t) plan; /* The nodes of the plan that it is following, in order. */
    Arena strings;
} Outline;

/* Both copy their strings. The first gives the node's index. */
uint32_t outline_add(Outline *outline, OutlineNode node);
void outline_link(Outline *outline, uint32_t from, uint32_t to, const char *label);
/* Appends the line "label: text" to a node's detail, unless the text is empty. */
void outline_add_detail(Text *detail, const char *label, const char *text);
void outline_free(Outline *outline);

/* Appends a Graphviz digraph. */
void outline_dot(const Outline *outline, const char *title, Text *out);
