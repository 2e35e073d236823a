#include "ai/goap/search.h"

#include "ai/base/alloc.h"
#include "ai/goap/space.h"

enum { FIRST_CAPACITY = 32, MOST_BYTES = 1 << 30 };

typedef struct {
    GoapCost cost, estimate; /* From the start; to the goal. */
    uint32_t parent, action;
} Node;

typedef struct {
    GoapCost total, cost;
    uint32_t node;
} Open;

struct GoapSearch {
    GoapSpace space;
    GoapResult result;
    uint32_t most_states;
    uint32_t count, capacity;
    Node *nodes;
    uint64_t *states; /* One for each node, and a spare in which the next is made. */
    uint32_t *slots;  /* A hash table of twice the capacity: a node's index plus one. */
    ARRAY(Open) open; /* A heap. An entry whose node has become cheaper is passed over. */
    uint32_t last;
};

const char *goap_result_name(GoapResult result)
{
    static const char *const names[] = {"searching", "found", "no_plan", "budget_spent"};
    return names[result];
}

static uint64_t *state_of(const GoapSearch *search, uint32_t node)
{
    return search->states + (size_t)node * search->space.words;
}

static inline bool satisfies(const uint64_t *state, GoapTerms terms)
{
    for (const GoapTerm *term = terms.first; term != terms.end; term++)
        if ((state[term->word] & term->mask) != term->bits)
            return false;
    return true;
}

static GoapCost estimate(const GoapSpace *space, const uint64_t *state)
{
    GoapCost sum = 0;
    for (const GoapTerm *term = space->goal.first; term != space->goal.end; term++) {
        const GoapCost *shares = space->shares + (size_t)term->word * 64;
        for (uint64_t unmet = (state[term->word] ^ term->bits) & term->mask; unmet;
             unmet &= unmet - 1)
            sum += shares[__builtin_ctzll(unmet)];
    }
    return sum;
}

/* Among equals, the one that has come furthest. */
static inline bool goes_before(const Open *a, const Open *b)
{
    return a->total != b->total ? a->total < b->total : a->cost > b->cost;
}

static void push_open(GoapSearch *search, uint32_t node)
{
    const Node *from = &search->nodes[node];
    Open entry = {from->cost + from->estimate, from->cost, node};
    ARRAY_PUSH(search->open, entry);
    Open *heap = search->open.items;
    size_t at = search->open.count - 1;
    for (; at > 0 && goes_before(&entry, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static Open pop_open(GoapSearch *search)
{
    Open *heap = search->open.items;
    size_t count = --search->open.count;
    Open best = heap[0];
    Open moved = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && goes_before(&heap[child + 1], &heap[child]))
            child++;
        if (!goes_before(&heap[child], &moved))
            break;
        heap[at] = heap[child];
    }
    heap[at] = moved;
    return best;
}

/* The slot that holds this state, or the empty one where it belongs. */
static inline uint32_t *find_slot(const GoapSearch *search, const uint64_t *state)
{
    uint32_t words = search->space.words;
    uint64_t hash = 0;
    for (uint32_t word = 0; word < words; word++) {
        hash ^= state[word];
        hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    }
    for (uint64_t at = hash >> 32;; at++) {
        uint32_t *slot = &search->slots[at & (2 * search->capacity - 1)];
        if (!*slot)
            return slot;
        const uint64_t *other = state_of(search, *slot - 1);
        uint32_t same = 0;
        while (same < words && other[same] == state[same])
            same++;
        if (same == words)
            return slot;
    }
}

static void grow(GoapSearch *search)
{
    search->capacity = search->capacity ? 2 * search->capacity : FIRST_CAPACITY;
    search->nodes = alloc_resize(search->nodes, search->capacity, sizeof(Node));
    search->states =
        alloc_resize(search->states, search->capacity, search->space.words * sizeof(uint64_t));
    free(search->slots);
    search->slots = alloc_zeroed(2 * (size_t)search->capacity, sizeof *search->slots);
    for (uint32_t node = 0; node < search->count; node++)
        *find_slot(search, state_of(search, node)) = node + 1;
}

/* Takes the spare state into the search, unless it is already known at no greater cost. */
static void reach(GoapSearch *search, Node way)
{
    const uint64_t *state = state_of(search, search->count);
    uint32_t *slot = find_slot(search, state);
    if (*slot) {
        Node *known = &search->nodes[*slot - 1];
        if (way.cost < known->cost) {
            way.estimate = known->estimate;
            *known = way;
            push_open(search, *slot - 1);
        }
    } else if (search->count >= search->most_states) {
        search->result = GOAP_BUDGET_SPENT;
    } else {
        way.estimate = estimate(&search->space, state);
        search->nodes[search->count] = way;
        push_open(search, search->count);
        *slot = ++search->count;
        if (search->count == search->capacity)
            grow(search);
    }
}

static void take(GoapSearch *search, uint32_t node, const GoapMove *move)
{
    const GoapSpace *space = &search->space;
    const uint64_t *from = state_of(search, node);
    uint64_t *to = state_of(search, search->count);
    for (uint32_t word = 0; word < space->words; word++)
        to[word] = from[word];
    for (const GoapTerm *term = move->effects.first; term != move->effects.end; term++)
        to[term->word] = (to[term->word] & ~term->mask) | term->bits;
    GoapCost cost = search->nodes[node].cost + move->cost;
    if (move->place) {
        uint64_t *place = &to[space->words - 1];
        cost += goap_travel_cost(space->places[*place], space->places[move->place]);
        *place = move->place;
    }
    reach(search, (Node){.cost = cost, .parent = node, .action = move->action});
}

static void expand(GoapSearch *search, uint32_t node)
{
    const GoapMove *end = search->space.moves + search->space.move_count;
    const uint64_t *state = state_of(search, node);
    for (const GoapMove *move = search->space.moves; move != end; move++) {
        if (satisfies(state, move->pre) && !satisfies(state, move->effects)) {
            take(search, node, move);
            state = state_of(search, node);
        }
    }
}

GoapSearch *goap_search_begin(const GoapProblem *problem, uint32_t most_states)
{
    GoapSearch *search = NEW(GoapSearch);
    if (!goap_space_build(&search->space, problem)) {
        search->result = GOAP_NO_PLAN;
        return search;
    }
    size_t state_bytes = search->space.words * sizeof(uint64_t);
    size_t fit = MOST_BYTES / (state_bytes + sizeof(Node) + sizeof(Open) + 4 * sizeof(uint32_t));
    search->most_states = most_states < fit ? most_states : (uint32_t)fit;
    grow(search);
    memcpy(search->states, search->space.start, state_bytes);
    reach(search, (Node){0});
    return search;
}

GoapResult goap_search_run(GoapSearch *search, uint32_t *allowance)
{
    while (search->result == GOAP_SEARCHING && *allowance > 0) {
        if (search->open.count == 0)
            return search->result = GOAP_NO_PLAN;
        Open best = pop_open(search);
        if (best.cost != search->nodes[best.node].cost)
            continue;
        search->last = best.node;
        if (satisfies(state_of(search, best.node), search->space.goal))
            return search->result = GOAP_FOUND;
        --*allowance;
        expand(search, best.node);
    }
    return search->result;
}

void goap_search_plan(const GoapSearch *search, GoapPlan *plan)
{
    plan->cost = search->nodes[search->last].cost;
    plan->steps.count = 0;
    for (uint32_t node = search->last; node != 0; node = search->nodes[node].parent)
        ARRAY_PUSH(plan->steps, 0);
    uint32_t step = plan->steps.count;
    for (uint32_t node = search->last; step > 0; node = search->nodes[node].parent)
        plan->steps.items[--step] = search->nodes[node].action;
}

void goap_search_free(GoapSearch *search)
{
    if (!search)
        return;
    arena_free(&search->space.arena);
    free(search->nodes);
    free(search->states);
    free(search->slots);
    ARRAY_FREE(search->open);
    free(search);
}

GoapResult goap_solve(const GoapProblem *problem, uint32_t most_states, GoapPlan *plan)
{
    GoapSearch *search = goap_search_begin(problem, most_states);
    uint32_t allowance = UINT32_MAX;
    GoapResult result = goap_search_run(search, &allowance);
    if (result == GOAP_FOUND)
        goap_search_plan(search, plan);
    goap_search_free(search);
    return result;
}
