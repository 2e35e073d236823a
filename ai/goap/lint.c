#include "ai/goap/role.h"
#include "ai/goap/space.h"

/* The first that is not in the set; NULL if all are. */
static const GoapLiteral *first_missing(GoapLiterals literals, const bool *set)
{
    ARRAY_EACH (literal, literals)
        if (!set[goap_literal_index(*literal)])
            return literal;
    return NULL;
}

static bool is_served(const GoapRole *role, const GoapGoal *goal, const bool *usable)
{
    for (uint32_t a = 0; a < role->actions.count; a++)
        ARRAY_EACH (wanted, goal->wants)
            if (usable[a] && goap_includes(role->operators[a].effects, *wanted))
                return true;
    return false;
}

static void lint_goal(Scope *scope, const GoapRole *role, const GoapGoal *goal,
                      const bool *possible, const bool *usable)
{
    const GoapLiteral *missing = first_missing(goal->wants, possible);
    if (!missing && is_served(role, goal, usable))
        return;
    missing = missing ? missing : goal->wants.items;
    Source source = goap_source(scope, "goap_goal", goal->row.role, goal->row.name);
    scope_warn(scope, source_column(source, "wants"), "goal-unreachable",
               "no action that can ever be taken gives `%s%s`", missing->value ? "" : "not ",
               role->facts.items[missing->fact].row.name);
}

static void lint_action(Scope *scope, const GoapRole *role, uint32_t index, const bool *possible)
{
    const GoapActionRow *row = &role->actions.items[index].row;
    const GoapLiteral *missing = first_missing(role->operators[index].pre, possible);
    if (missing)
        scope_warn(scope,
                   source_column(goap_source(scope, "goap_action", row->role, row->name), "needs"),
                   "action-unusable", "`%s` has no true_if, and no action can ever give it",
                   role->facts.items[missing->fact].row.name);
}

void goap_lint(Scope *scope, const GoapRole *role)
{
    /* A sensed fact may turn out either way; a remembered one starts false. */
    bool possible[2 * GOAP_MOST_FACTS] = {0};
    bool usable[GOAP_MOST_ACTIONS] = {0};
    for (uint32_t fact = 0; fact < role->facts.count; fact++) {
        possible[goap_literal_index((GoapLiteral){fact, false})] = true;
        possible[goap_literal_index((GoapLiteral){fact, true})] = role->facts.items[fact].true_if;
    }
    goap_spread(role->operators, role->actions.count, possible, usable);
    ARRAY_EACH (goal, role->goals)
        lint_goal(scope, role, goal, possible, usable);
    for (uint32_t action = 0; action < role->actions.count; action++)
        lint_action(scope, role, action, possible);
}
