/* RuleAI's tables, as written: rules_compile() judges what they mean. */
#include "ai/rules/rules.h"
#include "db/load/tables.h"

#define ROW RuleCreatureRow
static const Table creatures = {
    "rule_creature",
    COLUMNS(COLUMN(entryorguid, "entryorguid", .key = true), COLUMN(judge, "judge"),
            COLUMN(runner, "runner")),
};
#undef ROW

#define ROW JudgeRow
static const Table judges = {
    "rule_judge",
    COLUMNS(COLUMN(judge, "judge", .key = true), COLUMN(id, "id", .key = true),
            COLUMN(guard, "guard"), COLUMN(code, "code")),
};
#undef ROW

#define ROW RunnerRow
static const Table runners = {
    "rule_runner",
    COLUMNS(COLUMN(runner, "runner", .key = true), COLUMN(code, "code", .key = true),
            COLUMN(actions, "actions"), COLUMN(pause_ms, "pause_ms")),
};
#undef ROW

void load_rules(Loader *loader)
{
    RuleRows rows;
    READ_SLICE(loader, &creatures, NULL, rows.creatures);
    READ_SLICE(loader, &judges, NULL, rows.judges);
    READ_SLICE(loader, &runners, NULL, rows.runners);
    rules_compile(loader->content, &rows);
}
