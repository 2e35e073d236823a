#include "ai/goap/role.h"

Source goap_source(Scope *scope, const char *table, const char *role, const char *name)
{
    return scope_source(scope, table, "role '%s', name '%s'", role, name);
}

static void compile_facts(Scope *scope, GoapRole *role, const GoapRows *rows)
{
    GoapFact *fact = arena_alloc(scope->arena, rows->facts.count, sizeof *fact);
    role->facts.items = fact;
    role->facts.count = rows->facts.count;
    ARRAY_EACH (row, rows->facts) {
        Source source = goap_source(scope, "goap_fact", row->role, row->name);
        if (!*row->name || strpbrk(row->name, " \t\r\n,") || strcmp(row->name, "not") == 0)
            scope_reject(scope, source_column(source, "name"), "bad-value",
                         "a list of facts could not name '%s': use one word", row->name);
        fact->row = *row;
        fact->true_if = expression_compile(scope, source_column(source, "true_if"), row->true_if);
        if (fact->true_if && row->forget_ms)
            scope_warn(scope, source_column(source, "forget_ms"), "column-ignored",
                       "a fact that has a true_if is not remembered, so it is never forgotten");
        fact++;
    }
}

/* For a list that must not be blank. */
static GoapLiterals compile_some(Scope *scope, Source source, const char *text,
                                 const GoapRole *role)
{
    if (!text[strspn(text, " \t\r\n")])
        scope_reject(scope, source, "bad-value", "it must name at least one fact");
    return goap_literals_compile(scope, source, text, role);
}

static GoapGoal *find_goal(Scope *scope, GoapGoal *goals, uint32_t count, Source source,
                           const char *name)
{
    for (GoapGoal *goal = goals; goal != goals + count; goal++)
        if (strcmp(goal->row.name, name) == 0)
            return goal;
    scope_reject(scope, source, "goal-missing", "this role has no goap_goal row named `%s`", name);
    return NULL;
}

static void compile_exclusions(Scope *scope, GoapGoal *goals, const GoapRows *rows)
{
    uint32_t count = rows->goals.count;
    ARRAY_EACH (row, rows->exclusions) {
        Source source =
            scope_source(scope, "goap_exclusion", "role '%s', goal '%s', other_goal '%s'",
                         row->role, row->goal, row->other_goal);
        GoapGoal *a = find_goal(scope, goals, count, source_column(source, "goal"), row->goal);
        GoapGoal *b =
            find_goal(scope, goals, count, source_column(source, "other_goal"), row->other_goal);
        if (a && b) {
            a->excludes |= GOAL_BIT(b - goals);
            b->excludes |= GOAL_BIT(a - goals);
        }
    }
    for (uint32_t a = 0; a < count; a++)
        for (uint32_t b = 0; b < count; b++)
            if (goap_conflict(goals[a].wants, goals[b].wants))
                goals[a].excludes |= GOAL_BIT(b);
}

static void compile_goals(Scope *scope, GoapRole *role, const GoapRows *rows)
{
    GoapGoal *goals = arena_alloc(scope->arena, rows->goals.count, sizeof *goals);
    role->goals.items = goals;
    ARRAY_EACH (row, rows->goals) {
        Source source = goap_source(scope, "goap_goal", row->role, row->name);
        GoapGoal *goal = &goals[role->goals.count++];
        goal->row = *row;
        goal->wants = compile_some(scope, source_column(source, "wants"), row->wants, role);
        goal->wanted_if =
            expression_compile(scope, source_column(source, "wanted_if"), row->wanted_if);
    }
    compile_exclusions(scope, goals, rows);
}

/* One more than the index of the group's first action. */
static uint32_t merge_group_of(const GoapRows *rows, const GoapActionRow *row)
{
    const GoapActionRow *first = rows->actions.items;
    while (strcmp(first->merge_group, row->merge_group) != 0)
        first++;
    return *row->merge_group ? (uint32_t)(first - rows->actions.items) + 1 : 0;
}

static GoapAction compile_action(Scope *scope, Source source, const GoapActionRow *row)
{
    GoapAction action = {.row = *row};
    action.usable_if =
        expression_compile(scope, source_column(source, "usable_if"), row->usable_if);
    action.target = target_compile(scope, source_column(source, "target"), row->target);
    action.effect = effect_compile(scope, source_column(source, "effect"), row->effect);
    if (!action.target && !scope->failed && (row->plus_distance || !isnan(row->within)))
        scope_reject(scope, source_column(source, "target"), "bad-value", "`%s` needs a target",
                     row->plus_distance ? "plus_distance" : "within");
    return action;
}

static void compile_actions(Scope *scope, GoapRole *role, const GoapRows *rows)
{
    GoapAction *actions = arena_alloc(scope->arena, rows->actions.count, sizeof *actions);
    GoapOperator *next = arena_alloc(scope->arena, rows->actions.count, sizeof *next);
    role->actions.items = actions;
    role->operators = next;
    bool any_merges = false;
    ARRAY_EACH (row, rows->actions) {
        Source source = goap_source(scope, "goap_action", row->role, row->name);
        next->pre = goap_literals_compile(scope, source_column(source, "needs"), row->needs, role);
        next->effects = compile_some(scope, source_column(source, "gives"), row->gives, role);
        next->cost = (GoapCost)llround((double)row->cost * GOAP_COST_UNIT);
        next->plus_distance = row->plus_distance;
        next->has_place = row->plus_distance || !isnan(row->within);
        next->merge_group = merge_group_of(rows, row);
        any_merges |= next++->merge_group != 0;
        actions[role->actions.count++] = compile_action(scope, source, row);
    }
    if (!any_merges)
        role->max_goals = 1;
}

/* Whom a creature takes orders from is part of its definition. */
static void hash_leaders(Scope *scope)
{
    ARRAY_EACH (place, scope->content->formations) {
        const Spawn *spawn = content_spawn(scope->content, place->guid);
        if (spawn && (scope->entryorguid == (int64_t)spawn->entry ||
                      scope->entryorguid == -(int64_t)spawn->guid))
            scope_hash(scope, (uint64_t)place->guid << 32 | place->leader);
    }
}

static bool check_size(Scope *scope, Source binding, const char *role, const GoapRows *rows)
{
    if (rows->goals.count == 0) {
        scope_reject(scope, binding, "goal-missing", "no goap_goal row has the role '%s'", role);
        return false;
    }
    if (rows->facts.count <= GOAP_MOST_FACTS && rows->goals.count <= GOAP_MOST_GOALS &&
        rows->actions.count <= GOAP_MOST_ACTIONS)
        return true;
    scope_reject(scope, binding, "bad-value",
                 "'%s' has %u facts, %u goals and %u actions; the most are %d, %d and %d", role,
                 rows->facts.count, rows->goals.count, rows->actions.count, GOAP_MOST_FACTS,
                 GOAP_MOST_GOALS, GOAP_MOST_ACTIONS);
    return false;
}

void goap_compile(Content *content, const GoapCreatureRow *creature, const GoapRows *rows)
{
    Source binding = binding_source(content, &goap_decider, creature->entryorguid);
    Scope scope = scope_open(content, &goap_decider, creature->entryorguid, binding);
    GoapRole *role = arena_alloc(scope.arena, 1, sizeof *role);
    role->max_goals = creature->max_goals;
    role->budget = creature->budget;
    role->retry_ms = creature->retry_ms;
    scope_hash(&scope, rows->hash);
    if (check_size(&scope, source_column(binding, "role"), creature->role, rows)) {
        compile_facts(&scope, role, rows);
        compile_goals(&scope, role, rows);
        compile_actions(&scope, role, rows);
    }
    bool takes_orders = false;
    ARRAY_EACH (goal, rows->goals)
        takes_orders |= goal->for_group;
    if (takes_orders)
        hash_leaders(&scope);
    if (!scope.failed)
        goap_lint(&scope, role);
    scope_close(&scope, &goap_decider, creature->role, &role->definition);
}
