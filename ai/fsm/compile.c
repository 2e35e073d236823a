#include "ai/base/alloc.h"
#include "ai/fsm/chart.h"

typedef struct {
    Scope scope;
    const FsmRows *rows;
    ARRAY(State) states;
    ARRAY(Transition) transitions;
    ARRAY(Band) bands;
} Builder;

/* One machine's rows while they are laid out. Links count rows from 1; 0 is the machine. */
typedef struct {
    const FsmStateRow *machine;
    SLICE(FsmStateRow) rows;
    struct Link {
        uint32_t parent, child, sibling;
        int32_t state; /* NO_STATE until it is laid out. */
    } * links;
} Layout;

static const FsmStateRow *row_at(const Layout *layout, uint32_t link)
{
    return link ? &layout->rows.items[link - 1] : layout->machine;
}

static int compare_to_state(const void *name, const void *row)
{
    return strcmp(name, ((const FsmStateRow *)row)->name);
}

/* 0 for a blank name, and after reporting an unknown one. */
static uint32_t link_named(Builder *builder, const Layout *layout, Source source,
                           const char *column, const char *name)
{
    const FsmStateRow *row =
        *name && layout->rows.count
            ? bsearch(name, layout->rows.items, layout->rows.count, sizeof *row, compare_to_state)
            : NULL;
    if (*name && !row)
        scope_reject(&builder->scope, source, "name-unknown",
                     "%s is '%s', but machine '%s' has no such state", column, name,
                     layout->machine->machine);
    scope_hash_string(&builder->scope, name);
    return row ? (uint32_t)(row - layout->rows.items) + 1 : 0;
}

static Source source_of(Builder *builder, const FsmStateRow *row)
{
    return fsm_state_source(&builder->scope, row->machine, row->name);
}

static History history_of(Scope *scope, Source source, const char *word)
{
    static const char *const words[] = {"", "shallow", "deep"};
    scope_hash_string(scope, word);
    for (History history = 0; history < COUNT_OF(words); history++) {
        if (strcmp(words[history], word) == 0)
            return history;
    }
    scope_reject(scope, source, "bad-value", "history is '%s', but must be '', shallow or deep",
                 word);
    return HISTORY_NONE;
}

static void add_state(Builder *builder, Layout *layout, uint32_t link)
{
    Scope *scope = &builder->scope;
    const FsmStateRow *row = row_at(layout, link);
    Source source = source_of(builder, row);
    State state = {link ? row->name : row->machine, NO_STATE, NO_STATE, .pause_ms = row->pause_ms};
    if (link) {
        state.parent = layout->links[layout->links[link].parent].state;
        state.depth = builder->states.items[state.parent].depth + 1;
        state.history = history_of(scope, source, row->history);
        state.on_enter =
            effect_compile_instant(scope, source_column(source, "on_enter"), row->on_enter);
        state.on_exit =
            effect_compile_instant(scope, source_column(source, "on_exit"), row->on_exit);
    }
    if (link && !*row->name)
        scope_reject(scope, source, "bad-value", "name is empty");
    state.on_execute = effect_compile(scope, source_column(source, "on_execute"), row->on_execute);
    scope_hash_string(scope, state.name);
    scope_hash(scope, row->pause_ms);
    layout->links[link].state = (int32_t)builder->states.count;
    ARRAY_PUSH(builder->states, state);
}

/* Each state before its children. Those in a ring of parents are never reached. */
static void lay_out(Builder *builder, Layout *layout)
{
    struct Link *links = layout->links;
    for (uint32_t link = layout->rows.count; link > 0; link--) {
        const FsmStateRow *row = row_at(layout, link);
        uint32_t parent =
            link_named(builder, layout, source_of(builder, row), "parent", row->parent);
        links[link] = (struct Link){parent, links[link].child, links[parent].child, NO_STATE};
        links[parent].child = link;
    }
    uint32_t at = 0;
    do {
        add_state(builder, layout, at);
        uint32_t next = links[at].child;
        for (bool climbing = !next; climbing; at = links[at].parent) {
            builder->states.items[links[at].state].end = (int32_t)builder->states.count;
            next = links[at].sibling;
            climbing = at && !next;
        }
        at = next;
    } while (at);
}

static void set_initial(Builder *builder, const Layout *layout, uint32_t link)
{
    Scope *scope = &builder->scope;
    const FsmStateRow *row = row_at(layout, link);
    const struct Link *links = layout->links;
    Source source = source_of(builder, row);
    uint32_t initial = link_named(builder, layout, source, "initial", row->initial);
    if (links[link].state == NO_STATE)
        scope_reject(scope, source, "state-cycle",
                     "parent is '%s', but that line of parents never ends", row->parent);
    else if (initial && links[initial].parent != link)
        scope_reject(scope, source, "bad-value", "initial is '%s', which is not its child",
                     row->initial);
    else if (!*row->initial && links[link].child)
        scope_reject(scope, source, "bad-value",
                     "initial is empty, but must name one of its children");
    else if (initial)
        builder->states.items[links[link].state].initial = links[initial].state;
}

static uint32_t trigger_of(Scope *scope, Source source, const FsmTransitionRow *row)
{
    Text known = {0};
    uint32_t trigger = 0;
    for (; trigger < TRIGGER_COUNT && strcmp(trigger_name(trigger), row->event) != 0; trigger++)
        text_printf(&known, "%s%s", *trigger_name(trigger) ? ", " : "", trigger_name(trigger));
    if (trigger == TRIGGER_COUNT)
        scope_reject(scope, source, "bad-value", "event is '%s', but must be one of ''%s",
                     row->event, known.bytes);
    else if (trigger == TRIGGER_NONE && !*row->to)
        scope_reject(scope, source, "bad-value", "to_state and event are both empty");
    text_free(&known);
    scope->watches |= trigger == EVENT_SIGHT;
    scope_hash(scope, (uint64_t)row->event_param << 32 | trigger);
    return trigger;
}

static void add_transition(Builder *builder, const Layout *layout, const FsmTransitionRow *row)
{
    Scope *scope = &builder->scope;
    Source source = fsm_transition_source(scope, row);
    uint32_t from = link_named(builder, layout, source, "from_state", row->from);
    uint32_t to = link_named(builder, layout, source, "to_state", row->to);
    Transition transition = {row, layout->links[from].state,
                             .to = to ? layout->links[to].state : NO_STATE};
    transition.trigger = trigger_of(scope, source, row);
    transition.guard = expression_compile(scope, source_column(source, "guard"), row->guard);
    transition.actions =
        effect_compile_instant(scope, source_column(source, "actions"), row->actions);
    scope_hash(scope, (uint64_t)row->id << 32 | (uint32_t)row->priority);
    ARRAY_PUSH(builder->transitions, transition);
}

/* Gives the machine's state, or NO_STATE after a mistake. */
static int32_t add_machine(Builder *builder, const char *name, Source from)
{
    const FsmRows *rows = builder->rows;
    for (int32_t at = 0; at < (int32_t)builder->states.count; at = builder->states.items[at].end) {
        if (strcmp(builder->states.items[at].name, name) == 0)
            return at;
    }
    int32_t row = NAMED_ROW(rows->machines, name, NULL);
    Layout layout = {.machine = row < 0 ? NULL : &rows->machines.items[row]};
    SLICE(FsmTransitionRow) transitions;
    NAMED_RUN(layout.rows, rows->states, name);
    NAMED_RUN(transitions, rows->transitions, name);
    if (!layout.machine) {
        scope_reject(&builder->scope, from, "name-unknown", "fsm_machine has no machine '%s'",
                     name);
        return NO_STATE;
    }
    if (builder->states.count + layout.rows.count > MOST_STATES ||
        builder->transitions.count + transitions.count > MOST_TRANSITIONS) {
        scope_reject(&builder->scope, from, "bad-value",
                     "a creature may have %d states and %d transitions", MOST_STATES,
                     MOST_TRANSITIONS);
        return NO_STATE;
    }
    layout.links = alloc_zeroed(layout.rows.count + 1, sizeof *layout.links);
    lay_out(builder, &layout);
    for (uint32_t link = 0; link <= layout.rows.count; link++)
        set_initial(builder, &layout, link);
    ARRAY_EACH (transition, transitions)
        add_transition(builder, &layout, transition);
    int32_t machine = layout.links[0].state;
    free(layout.links);
    return machine;
}

static void add_bands(Builder *builder, const char *name)
{
    Scope *scope = &builder->scope;
    SLICE(FsmDetailRow) details;
    NAMED_RUN(details, builder->rows->details, name);
    ARRAY_PUSH(builder->bands, (Band){0});
    ARRAY_EACH (row, details) {
        Source source =
            scope_source(scope, "fsm_detail", "machine '%s', distance %u", name, row->distance);
        int32_t machine = *row->use_machine ? add_machine(builder, row->use_machine, source) : 0;
        scope_hash(scope, (uint64_t)row->distance << 32 | row->update_ms);
        scope_hash_string(scope, row->use_machine);
        ARRAY_PUSH(builder->bands, (Band){row->distance, row->update_ms, machine});
    }
}

static int compare_transitions(const void *left, const void *right)
{
    const Transition *a = left, *b = right;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    if (a->row->priority != b->row->priority)
        return a->row->priority > b->row->priority ? -1 : 1;
    return (a->row->id > b->row->id) - (a->row->id < b->row->id);
}

#define KEEP(slice, array)          \
    ((slice).count = (array).count, \
     (slice).items =                \
         arena_copy(builder->scope.arena, (array).items, (array).count, sizeof *(array).items))

static void finish(Builder *builder, Chart *chart)
{
    ARRAY_SORT(builder->transitions, compare_transitions);
    for (uint32_t i = builder->transitions.count; i-- > 0;) {
        const Transition *transition = &builder->transitions.items[i];
        builder->states.items[transition->from].first_transition = i;
        builder->states.items[transition->from].transition_count++;
        chart->heard |= 1U << transition->trigger;
    }
    KEEP(chart->states, builder->states);
    KEEP(chart->transitions, builder->transitions);
    KEEP(chart->bands, builder->bands);
    fsm_lint(&builder->scope, chart);
}

static void compile_creature(Content *content, const FsmRows *rows, const FsmCreatureRow *row)
{
    Source binding = binding_source(content, &fsm_decider, row->entryorguid);
    Builder builder = {scope_open(content, &fsm_decider, row->entryorguid, binding), .rows = rows};
    Chart *chart = arena_alloc(&content->arena, 1, sizeof *chart);
    if (add_machine(&builder, row->machine, binding) != NO_STATE)
        add_bands(&builder, row->machine);
    if (!builder.scope.failed)
        finish(&builder, chart);
    scope_close(&builder.scope, &fsm_decider, row->machine, &chart->definition);
    ARRAY_FREE(builder.states);
    ARRAY_FREE(builder.transitions);
    ARRAY_FREE(builder.bands);
}

static bool is_used(const FsmRows *rows, const char *name, bool as_own)
{
    ARRAY_EACH (row, rows->creatures) {
        if (strcmp(row->machine, name) == 0)
            return true;
    }
    ARRAY_EACH (row, rows->details) {
        if (!as_own && strcmp(row->use_machine, name) == 0)
            return true;
    }
    return false;
}

#define REPORT_UNUSED(slice, table, column, as_own)                         \
    ARRAY_EACH (row, slice) {                                               \
        if (STARTS_RUN(slice, row) && !is_used(rows, row->machine, as_own)) \
            report_unused(content, table, column, row->machine);            \
    }

void fsm_compile(Content *content, const FsmRows *rows)
{
    ARRAY_EACH (row, rows->creatures)
        compile_creature(content, rows, row);
    REPORT_UNUSED(rows->machines, "fsm_machine", "name", false)
    REPORT_UNUSED(rows->states, "fsm_state", "machine", false)
    REPORT_UNUSED(rows->transitions, "fsm_transition", "machine", false)
    REPORT_UNUSED(rows->details, "fsm_detail", "machine", true)
    definitions_report_missing(content, &fsm_decider);
}
