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
#define NARROW(rows, table, role)                              \
    do {                                                       \
        uint32_t run_;                                         \
        int32_t first_ = NAMED_ROW((rows).table, role, &run_); \
        (rows).table.items += first_ < 0 ? 0 : first_;         \
        (rows).table.count = run_;                             \
        ARRAY_EACH (row_, (rows).table)                        \
            (rows).hash = hash_add((rows).hash, row_->hash);   \
    } while (0)

static GoapRows rows_of(GoapRows rows, const GoapCreatureRow *creature)
{
    rows.hash = creature->hash;
    NARROW(rows, facts, creature->role);
    NARROW(rows, goals, creature->role);
    NARROW(rows, actions, creature->role);
    NARROW(rows, exclusions, creature->role);
    return rows;
}

void load_goap(Loader *loader)
{
    GoapRows all = {0};
    SLICE(GoapCreatureRow) creatures;
    READ_SLICE(loader, &fact_table, keep_hash, all.facts);
    READ_SLICE(loader, &goal_table, keep_hash, all.goals);
    READ_SLICE(loader, &action_table, keep_hash, all.actions);
    READ_SLICE(loader, &exclusion_table, keep_hash, all.exclusions);
    READ_SLICE(loader, &creature_table, keep_hash, creatures);
    ARRAY_EACH (creature, creatures) {
        GoapRows rows = rows_of(all, creature);
        goap_compile(loader->content, creature, &rows);
    }
    definitions_report_missing(loader->content, &goap_decider);
}
