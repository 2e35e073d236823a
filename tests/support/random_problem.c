#include "tests/support/random_problem.h"

#include "ai/base/hash.h"

static uint32_t below(uint64_t *seed, uint32_t bound)
{
    *seed = hash_add(*seed, 1);
    return (uint32_t)(*seed % bound);
}

GoapLiterals random_literals(Arena *arena, uint64_t *seed, uint32_t most)
{
    uint32_t count = 1 + below(seed, most);
    uint32_t fact = below(seed, RANDOM_FACTS);
    uint32_t stride = 1 + below(seed, RANDOM_FACTS - 1); /* The number of facts is prime. */
    GoapLiteral *literals = arena_alloc(arena, count, sizeof *literals);
    for (uint32_t i = 0; i < count; i++)
        literals[i] = (GoapLiteral){(fact + i * stride) % RANDOM_FACTS, below(seed, 4) != 0};
    return (GoapLiterals){literals, count};
}

GoapProblem random_problem(Arena *arena, uint64_t *seed)
{
    bool travels = *seed % 2;
    bool *start = arena_alloc(arena, RANDOM_FACTS, sizeof *start);
    for (uint32_t fact = 0; fact < RANDOM_FACTS; fact++)
        start[fact] = below(seed, 4) == 0;
    GoapOperator *actions = arena_alloc(arena, RANDOM_ACTIONS, sizeof *actions);
    for (GoapOperator *action = actions; action != actions + RANDOM_ACTIONS; action++) {
        if (below(seed, 4))
            action->pre = random_literals(arena, seed, 2);
        action->effects = random_literals(arena, seed, 3);
        action->cost = below(seed, 12) * GOAP_COST_UNIT / 2;
        action->place.x = (float)below(seed, 8);
        action->place.y = (float)below(seed, 8);
        action->has_place = below(seed, 3);
        action->plus_distance = travels && action->has_place && below(seed, 4);
        action->unavailable = below(seed, 20) == 0;
        action->merge_group = below(seed, 6) != 0;
    }
    return (GoapProblem){RANDOM_FACTS, start, .actions = actions, .action_count = RANDOM_ACTIONS};
}

uint32_t start_bits(const GoapProblem *problem)
{
    uint32_t facts = 0;
    for (uint32_t fact = 0; fact < problem->fact_count; fact++)
        facts |= (uint32_t)problem->start[fact] << fact;
    return facts;
}

uint32_t bits_after(uint32_t facts, GoapLiterals effects)
{
    ARRAY_EACH (effect, effects)
        facts = (facts & ~(1U << effect->fact)) | (uint32_t)effect->value << effect->fact;
    return facts;
}

bool bits_satisfy(uint32_t facts, GoapLiterals literals)
{
    return bits_after(facts, literals) == facts;
}

GoapCost follow_plan(const GoapProblem *problem, const GoapPlan *plan, uint32_t *facts,
                     bool *possible)
{
    GoapCost cost = 0;
    Position place = problem->origin;
    *facts = start_bits(problem);
    *possible = true;
    ARRAY_EACH (step, plan->steps) {
        const GoapOperator *action = &problem->actions[*step];
        *possible &= !action->unavailable && bits_satisfy(*facts, action->pre);
        *facts = bits_after(*facts, action->effects);
        cost += action->cost;
        if (action->plus_distance) {
            cost += goap_travel_cost(place, action->place);
            place = action->place;
        }
    }
    return cost;
}
