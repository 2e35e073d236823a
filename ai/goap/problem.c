#include "ai/goap/problem.h"

#include "ai/base/alloc.h"

#include <inttypes.h>

void goap_add_cost(Text *out, GoapCost cost)
{
    text_printf(out, "%" PRIu64, cost / GOAP_COST_UNIT);
    GoapCost rest = cost % GOAP_COST_UNIT;
    text_add(out, rest ? "." : "");
    for (GoapCost digit = GOAP_COST_UNIT / 10; rest; rest %= digit, digit /= 10)
        text_add_char(out, (char)('0' + rest / digit));
}

bool goap_holds(GoapLiterals literals, const bool *facts)
{
    ARRAY_EACH (literal, literals)
        if (facts[literal->fact] != literal->value)
            return false;
    return true;
}

void goap_apply(GoapLiterals literals, bool *facts)
{
    ARRAY_EACH (literal, literals)
        facts[literal->fact] = literal->value;
}

bool goap_includes(GoapLiterals literals, GoapLiteral literal)
{
    ARRAY_EACH (other, literals)
        if (other->fact == literal.fact && other->value == literal.value)
            return true;
    return false;
}

bool goap_conflict(GoapLiterals a, GoapLiterals b)
{
    ARRAY_EACH (literal, a)
        if (goap_includes(b, (GoapLiteral){literal->fact, !literal->value}))
            return true;
    return false;
}

GoapCost goap_step_cost(const GoapOperator *action, Position *place)
{
    if (!action->plus_distance)
        return action->cost;
    GoapCost travel = goap_travel_cost(*place, action->place);
    *place = action->place;
    return action->cost + travel;
}

bool goap_replay(const GoapProblem *problem, GoapPlan *plan)
{
    bool *facts = alloc_zeroed(problem->fact_count + 1, sizeof *facts);
    for (uint32_t fact = 0; fact < problem->fact_count; fact++)
        facts[fact] = problem->start[fact];
    Position place = problem->origin;
    bool works = true;
    plan->cost = 0;
    ARRAY_EACH (step, plan->steps) {
        const GoapOperator *action = &problem->actions[*step];
        works = works && !action->unavailable && goap_holds(action->pre, facts);
        goap_apply(action->effects, facts);
        plan->cost += goap_step_cost(action, &place);
    }
    works = works && goap_holds(problem->goal, facts);
    free(facts);
    return works;
}
