#include "db/explain/graph.h"

#include "ai/base/hash.h"
#include "db/check/facts.h"
#include "db/explain/phrases.h"

enum { ANY_PHASE = LAST_PHASE + 1 };

typedef struct Graph {
    const Atlas *atlas;
    const Sheet *sheet;
    Outline *outline;
    NumberMap nodes; /* A name's hash to its index plus 1. */
    NumberMap edges;
    uint32_t reachable;
    Text name;
    Text label;
} Graph;

/* The node called `graph->name`, which is then emptied. */
static uint32_t need_node(Graph *graph, int32_t parent)
{
    const char *name = text_string(&graph->name);
    uint64_t key = hash_add(hash_add_string(0, name), (uint32_t)parent);
    uint64_t place = number_map_get(&graph->nodes, key);
    if (!place) {
        place = 1 + outline_add(graph->outline, (OutlineNode){name, name, .parent = parent});
        number_map_set(&graph->nodes, key, place);
    }
    text_truncate(&graph->name, 0);
    return (uint32_t)place - 1;
}

static uint32_t phase_node(Graph *graph, uint32_t phase)
{
    if (phase == ANY_PHASE)
        text_add(&graph->name, "any phase");
    else
        text_printf(&graph->name, "phase %u%s", phase,
                    graph->reachable >> phase & 1 ? "" : " (never entered)");
    return need_node(graph, 0);
}

/* A list stands for the one who runs it, where that is known. */
static uint32_t sheet_node(Graph *graph, const Sheet *sheet)
{
    sheet_add_name(&graph->name, graph->atlas,
                   sheet->runners.count ? sheet->runners.items[0] : sheet);
    return need_node(graph, NO_PARENT);
}

static void add_edge(Graph *graph, uint32_t from, uint32_t to)
{
    const char *label = text_string(&graph->label);
    uint64_t key = hash_add(hash_add_string(0, label), (uint64_t)from << 32 | to);
    if (!number_map_get(&graph->edges, key))
        outline_link(graph->outline, from, to, label);
    number_map_set(&graph->edges, key, 1);
}

/* The row whose event sets this one off: its head, or that of its list's first caller. */
static const Line *cause_of(const Line *line)
{
    if (line_is_step(line) && line->sheet->callers.count)
        line = line->sheet->callers.items[0];
    return line->heads.count ? line->heads.items[0] : NULL;
}

static void label_with_cause(Graph *graph, const Line *line)
{
    const Line *cause = cause_of(line);
    text_truncate(&graph->label, 0);
    if (cause)
        phrase_event(&graph->label, graph->atlas, cause);
    if (line_is_step(line))
        text_printf(&graph->label, "%slist %d", cause ? "\nin " : "", line->sheet->entryorguid);
}

/* False if the row says nothing to another script. */
static bool add_message(Text *out, const SmartRecord *record)
{
    const uint32_t *params = record->action_params;
    if (IS_ONE_OF(record->target_type, AT_SELF, AT_NOBODY) &&
        !IS_ONE_OF(record->action_type, DO_SEND_DATA, DO_SUMMON))
        return false;
    if (record->action_type == DO_SEND_DATA)
        text_printf(out, "data %u = %u", params[0], params[1]);
    else if (record->action_type == DO_SUMMON)
        text_add(out, "summon");
    else if (IS_ONE_OF(record->action_type, LIST_ACTIONS))
        text_printf(out, "list %u%s", params[0],
                    record->action_type == DO_LIST ? "" : " or another");
    else if (record->action_type == DO_SET_COUNTER)
        text_printf(out, "counter %u", params[0]);
    else if (record->action_type == DO_SEND_TARGETS)
        text_printf(out, "stored list %u", params[0]);
    else
        return false;
    return true;
}

/* Bit P for each phase that a row is drawn from; bit ANY_PHASE if it has no mask. */
static uint32_t phases_of_line(const Line *line)
{
    const Line *cause = line_is_step(line) ? NULL : cause_of(line);
    uint32_t mask = line->record->phase_mask;
    mask = mask || !cause ? mask : cause->record->phase_mask;
    return mask ? phases_of_mask(mask) : 1U << ANY_PHASE;
}

static uint32_t receiver_node(Graph *graph, const Line *line)
{
    const SmartRecord *record = line->record;
    if (record->action_type == DO_SUMMON) {
        Sheet summoned = {.entry = record->action_params[0]};
        return sheet_node(graph, &summoned);
    }
    if (record->target_type == AT_SELF)
        return phase_node(graph, ANY_PHASE);
    if (line->aimed_at.count)
        return sheet_node(graph, line->aimed_at.items[0]);
    phrase_target(&graph->name, graph->atlas, line);
    return need_node(graph, NO_PARENT);
}

static void add_phase_changes(Graph *graph, const Line *line, uint32_t phase)
{
    uint32_t after = 0;
    for (uint32_t from = 0; from <= LAST_PHASE; from++)
        if (from == phase || (phase == ANY_PHASE && (graph->reachable >> from & 1)))
            after |= phases_after(line->record, from);
    uint32_t source = after ? phase_node(graph, phase) : 0;
    for (uint32_t to = 0; to <= LAST_PHASE; to++)
        if (after >> to & 1)
            add_edge(graph, source, phase_node(graph, to));
}

static void add_line(Graph *graph, const Line *line, uint32_t phase)
{
    if (phase != ANY_PHASE)
        phase_node(graph, phase);
    label_with_cause(graph, line);
    add_phase_changes(graph, line, phase);
    text_add(&graph->label, ":\n");
    if (add_message(&graph->label, line->record)) {
        uint32_t from = phase_node(graph, phase);
        add_edge(graph, from, receiver_node(graph, line));
    }
}

static void add_incoming(Graph *graph)
{
    ARRAY_EACH (line, graph->sheet->incoming) {
        text_truncate(&graph->label, 0);
        if ((*line)->record->target_type != AT_SELF &&
            add_message(&graph->label, (*line)->record)) {
            uint32_t from = sheet_node(graph, (*line)->sheet);
            add_edge(graph, from, phase_node(graph, ANY_PHASE));
        }
    }
}

static void add_sheet(Graph *graph, const Sheet *sheet)
{
    ARRAY_EACH (line, sheet->lines)
        for (uint32_t phase = 0; phase <= ANY_PHASE; phase++)
            if (phases_of_line(line) >> phase & 1)
                add_line(graph, line, phase);
}

void sheet_outline(const Atlas *atlas, const Sheet *sheet, Outline *outline)
{
    Graph graph = {atlas, sheet, outline, .reachable = phases_reachable(sheet)};
    outline->nests = true;
    sheet_add_name(&graph.name, atlas, sheet);
    outline_add(outline, (OutlineNode){graph.name.bytes, graph.name.bytes, .parent = NO_PARENT});
    text_truncate(&graph.name, 0);
    phase_node(&graph, 0);
    if (sheet->source_type == SOURCE_LIST)
        add_sheet(&graph, sheet);
    ARRAY_EACH (reached, sheet->reach)
        add_sheet(&graph, *reached);
    add_incoming(&graph);
    number_map_free(&graph.nodes);
    number_map_free(&graph.edges);
    text_free(&graph.name);
    text_free(&graph.label);
}
