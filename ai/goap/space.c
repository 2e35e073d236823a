#include "ai/goap/space.h"

typedef struct {
    const GoapProblem *problem;
    GoapSpace *space;
    bool *possible, *needed; /* By literal. */
    bool *usable, *helpful;  /* By action. */
    uint32_t *bit_of;        /* By fact: its bit plus one, or 0 if it does not matter. */
    uint32_t bit_count;
    GoapTerm *next_term;
} Builder;

bool goap_all_in(GoapLiterals literals, const bool *set)
{
    ARRAY_EACH (literal, literals)
        if (!set[goap_literal_index(*literal)])
            return false;
    return true;
}

static bool any_in(GoapLiterals literals, const bool *set)
{
    ARRAY_EACH (literal, literals)
        if (set[goap_literal_index(*literal)])
            return true;
    return false;
}

void goap_spread(const GoapOperator *actions, uint32_t count, bool *possible, bool *usable)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t a = 0; a < count; a++) {
            if (usable[a] || actions[a].unavailable || !goap_all_in(actions[a].pre, possible))
                continue;
            grew = usable[a] = true;
            ARRAY_EACH (effect, actions[a].effects)
                possible[goap_literal_index(*effect)] = true;
        }
    }
}

static void need(Builder *builder, GoapLiterals literals)
{
    ARRAY_EACH (literal, literals) {
        builder->needed[goap_literal_index(*literal)] = true;
        if (!builder->bit_of[literal->fact])
            builder->bit_of[literal->fact] = ++builder->bit_count;
    }
}

/* Works back from the goal. Returns how many literals the helpful actions have. */
static size_t find_helpful(Builder *builder)
{
    size_t literals = 0;
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t a = builder->problem->action_count; a-- > 0;) {
            const GoapOperator *action = &builder->problem->actions[a];
            if (builder->helpful[a] || !builder->usable[a] ||
                !any_in(action->effects, builder->needed))
                continue;
            grew = builder->helpful[a] = true;
            need(builder, action->pre);
            literals += action->pre.count + action->effects.count;
            builder->space->move_count++;
        }
    }
    return literals;
}

static GoapTerms make_terms(Builder *builder, GoapLiterals literals)
{
    GoapTerm *first = builder->next_term;
    ARRAY_EACH (literal, literals) {
        if (!builder->bit_of[literal->fact])
            continue;
        uint32_t bit = builder->bit_of[literal->fact] - 1;
        GoapTerm *term = first;
        while (term != builder->next_term && term->word != bit / 64)
            term++;
        if (term == builder->next_term)
            builder->next_term++;
        term->word = bit / 64;
        term->mask |= UINT64_C(1) << bit % 64;
        term->bits |= (uint64_t)literal->value << bit % 64;
    }
    return (GoapTerms){first, builder->next_term};
}

static uint64_t goal_bits_set_by(const GoapSpace *space, const GoapTerm *effect)
{
    if (effect->word >= space->goal.end - space->goal.first)
        return 0;
    const GoapTerm *goal = &space->goal.first[effect->word];
    return effect->mask & goal->mask & ~(effect->bits ^ goal->bits);
}

static void share_cost(GoapSpace *space, const GoapMove *move)
{
    GoapCost sharers = 0;
    for (const GoapTerm *term = move->effects.first; term != move->effects.end; term++)
        for (uint64_t bits = goal_bits_set_by(space, term); bits; bits &= bits - 1)
            sharers++;
    if (sharers == 0)
        return;
    for (const GoapTerm *term = move->effects.first; term != move->effects.end; term++) {
        for (uint64_t bits = goal_bits_set_by(space, term); bits; bits &= bits - 1) {
            GoapCost *share = &space->shares[term->word * 64 + (uint32_t)__builtin_ctzll(bits)];
            if (move->cost / sharers < *share)
                *share = move->cost / sharers;
        }
    }
}

static uint32_t place_index(GoapSpace *space, Position place)
{
    for (uint32_t i = 1; i < space->place_count; i++)
        if (space->places[i].x == place.x && space->places[i].y == place.y)
            return i;
    space->places[space->place_count] = place;
    return space->place_count++;
}

static void make_moves(Builder *builder)
{
    GoapSpace *space = builder->space;
    space->moves = arena_alloc(&space->arena, space->move_count, sizeof *space->moves);
    space->places = arena_alloc(&space->arena, space->move_count + 1, sizeof *space->places);
    space->places[space->place_count++] = builder->problem->origin;
    GoapMove *move = space->moves;
    for (uint32_t a = 0; a < builder->problem->action_count; a++) {
        const GoapOperator *action = &builder->problem->actions[a];
        if (!builder->helpful[a])
            continue;
        move->pre = make_terms(builder, action->pre);
        move->effects = make_terms(builder, action->effects);
        move->cost = action->cost;
        move->action = a;
        move->place = action->plus_distance ? place_index(space, action->place) : 0;
        share_cost(space, move++);
    }
}

static void make_start(const Builder *builder)
{
    GoapSpace *space = builder->space;
    space->words = builder->bit_count / 64 + 1 + (space->place_count > 1);
    space->start = arena_alloc(&space->arena, space->words, sizeof *space->start);
    for (uint32_t fact = 0; fact < builder->problem->fact_count; fact++) {
        uint32_t bit = builder->bit_of[fact];
        if (bit && builder->problem->start[fact])
            space->start[(bit - 1) / 64] |= UINT64_C(1) << (bit - 1) % 64;
    }
}

static bool goal_is_conceivable(Builder *builder)
{
    const GoapProblem *problem = builder->problem;
    for (uint32_t fact = 0; fact < problem->fact_count; fact++)
        builder->possible[goap_literal_index((GoapLiteral){fact, problem->start[fact]})] = true;
    goap_spread(problem->actions, problem->action_count, builder->possible, builder->usable);
    need(builder, problem->goal);
    ARRAY_EACH (literal, problem->goal)
        if (builder->needed[goap_literal_index(*literal) ^ 1])
            return false;
    return goap_all_in(problem->goal, builder->possible);
}

bool goap_space_build(GoapSpace *space, const GoapProblem *problem)
{
    *space = (GoapSpace){0};
    Arena *arena = &space->arena;
    Builder builder = {
        .problem = problem,
        .space = space,
        .possible = arena_alloc(arena, problem->fact_count, 2 * sizeof(bool)),
        .needed = arena_alloc(arena, problem->fact_count, 2 * sizeof(bool)),
        .usable = arena_alloc(arena, problem->action_count, sizeof(bool)),
        .helpful = arena_alloc(arena, problem->action_count, sizeof(bool)),
        .bit_of = arena_alloc(arena, problem->fact_count, sizeof(uint32_t)),
    };
    if (!goal_is_conceivable(&builder))
        return false;
    /* A bit that no move sets keeps this share: dearer than any action, but safe to add up. */
    space->shares = arena_alloc(arena, builder.bit_count, sizeof *space->shares);
    for (uint32_t bit = 0; bit < builder.bit_count; bit++)
        space->shares[bit] = (GoapCost)GOAP_MOST_COST * GOAP_COST_UNIT;
    size_t literals = problem->goal.count + find_helpful(&builder);
    builder.next_term = arena_alloc(arena, literals, sizeof(GoapTerm));
    space->goal = make_terms(&builder, problem->goal);
    make_moves(&builder);
    make_start(&builder);
    return true;
}
