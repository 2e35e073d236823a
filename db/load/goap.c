/* GoapAI's tables. Each is read in the order of its roles, so a role's rows are one run. */
#include "ai/goap/role.h"
#include "db/load/tables.h"

#define ROW GoapCreatureRow
static const Table creature_table = {
    "goap_creature",
    COLUMNS(COLUMN(entryorguid, "entryorguid", .key = true), COLUMN(role, "role"),
            COLUMN(max_goals, "max_goals", .least = 1, .most = GOAP_MOST_GOALS),
            COLUMN(budget, "budget", .least = 1, .most = 1000000),
            COLUMN(retry_ms, "retry_ms", .least = 1, .most = 86400000)),
};
#undef ROW

#define NAME_COLUMNS COLUMN(role, "role", .key = true), COLUMN(name, "name", .key = true)

#define ROW GoapFactRow
static const Table fact_table = {
    "goap_fact",
    COLUMNS(NAME_COLUMNS, COLUMN(true_if, "true_if"), COLUMN(forget_ms, "forget_ms")),
};
#undef ROW

#define ROW GoapGoalRow
static const Table goal_table = {
    "goap_goal",
    .order = "role, priority DESC, name",
    COLUMNS(NAME_COLUMNS, COLUMN(priority, "priority"), COLUMN(wants, "wants"),
            COLUMN(wanted_if, "wanted_if"), COLUMN(for_group, "for_group")),
};
#undef ROW

#define ROW GoapActionRow
static const Table action_table = {
    "goap_action",
    COLUMNS(NAME_COLUMNS, COLUMN(needs, "needs"), COLUMN(gives, "gives"),
            COLUMN(cost, "cost", .most = 1000000), COLUMN(plus_distance, "plus_distance"),
            COLUMN(usable_if, "usable_if"), COLUMN(target, "target"),
            COLUMN(within, "within", .nullable = true, .most = MAP_HALF_SIZE), COLUMN(runs, "runs"),
            COLUMN(duration_ms, "duration_ms"), COLUMN(effect, "effect"),
            COLUMN(merge_group, "merge_group")),
};
#undef ROW

#define ROW GoapExclusionRow
static const Table exclusion_table = {
    "goap_exclusion",
    COLUMNS(COLUMN(role, "role", .key = true), COLUMN(goal, "goal", .key = true),
            COLUMN(other_goal, "other_goal", .key = true)),
};
#undef ROW

/* Each of these five types of row ends with its hash. */
static bool keep_hash(const Reader *reader, void *row)
{
    memcpy((char *)row + reader->table->row_size - sizeof reader->hash, &reader->hash,
           sizeof reader->hash);
    return true;
}

/* Narrows one table of `rows` to a role's run. */
#define NARROW(rows, all, table, role)                       \
    do {                                                     \
        NAMED_RUN((rows).table, (all)->table, role);         \
        ARRAY_EACH (row_, (rows).table)                      \
            (rows).hash = hash_add((rows).hash, row_->hash); \
    } while (0)

static GoapRows rows_of(const GoapRows *all, const GoapCreatureRow *creature)
{
    GoapRows rows = {.hash = creature->hash};
    NARROW(rows, all, facts, creature->role);
    NARROW(rows, all, goals, creature->role);
    NARROW(rows, all, actions, creature->role);
    NARROW(rows, all, exclusions, creature->role);
    return rows;
}

typedef SLICE(GoapCreatureRow) CreatureRows;

/* A misspelt role would otherwise take its rows out of play without a word. */
static void report_unused_roles(Content *content, CreatureRows creatures, const Table *table,
                                const void *rows, uint32_t count)
{
    const char *previous = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const char *role = *(const char *const *)((const char *)rows + i * table->row_size);
        bool settled = previous && strcmp(role, previous) == 0;
        for (uint32_t at = 0; at < creatures.count && !settled; at++)
            settled = strcmp(creatures.items[at].role, role) == 0;
        if (!settled)
            report_unused(content, table->name, "role", role);
        previous = role;
    }
}

void load_goap(Loader *loader)
{
    GoapRows all = {0};
    CreatureRows creatures;
    READ_SLICE(loader, &fact_table, keep_hash, all.facts);
    READ_SLICE(loader, &goal_table, keep_hash, all.goals);
    READ_SLICE(loader, &action_table, keep_hash, all.actions);
    READ_SLICE(loader, &exclusion_table, keep_hash, all.exclusions);
    READ_SLICE(loader, &creature_table, keep_hash, creatures);
    ARRAY_EACH (creature, creatures) {
        GoapRows rows = rows_of(&all, creature);
        goap_compile(loader->content, creature, &rows);
    }
    Content *content = loader->content;
    report_unused_roles(content, creatures, &fact_table, all.facts.items, all.facts.count);
    report_unused_roles(content, creatures, &goal_table, all.goals.items, all.goals.count);
    report_unused_roles(content, creatures, &action_table, all.actions.items, all.actions.count);
    report_unused_roles(content, creatures, &exclusion_table, all.exclusions.items,
                        all.exclusions.count);
    definitions_report_missing(content, &goap_decider);
}
