#include "tests/support/minds.h"

#include "ai/base/hash.h"
#include "ai/decide/language.h"
#include "ai/decide/report.h"
#include "db/load/load.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static Text scratch;

static void assert_nothing_rejected(Stage *stage)
{
    ARRAY_EACH (problem, unit_content(stage_creature(stage, 1))->problems) {
        if (problem->kind == PROBLEM_REJECTED)
            fail_msg("%s %s: %s", problem->table, problem->row, problem->message);
    }
}

Stage *minds_open(const char *sql)
{
    Stage *stage = stage_open(sql);
    assert_nothing_rejected(stage);
    stage_play(stage, ".go creature 1");
    return stage;
}

Stage *minds_open_seeded(const char *sql, uint64_t seed, bool poll_all)
{
    Stage *stage =
        stage_open_database(tables_world((DatabaseOptions){0}, sql),
                            (SimulationOptions){.seed = seed, .tick_ms = 50, .poll_all = poll_all});
    assert_nothing_rejected(stage);
    return stage;
}

const char *minds_log(Stage *stage, const char *pattern, const char *keys)
{
    text_truncate(&scratch, 0);
    const cJSON *record;
    for (uint32_t nth = 0; (record = stage_find(stage, pattern, nth)); nth++) {
        char *names = strdup(keys), *rest = names;
        for (const char *before = nth ? " " : "", *key; (key = strsep(&rest, ":")); before = ":") {
            const cJSON *value = cJSON_GetObjectItem(record, key);
            assert_non_null(value);
            if (cJSON_IsString(value))
                text_printf(&scratch, "%s%s", before, value->valuestring);
            else
                text_printf(&scratch, "%s%.0f", before, value->valuedouble);
        }
        free(names);
    }
    return text_string(&scratch);
}

const char *minds_problems(const char *sql)
{
    Database *db = tables_world((DatabaseOptions){0}, sql);
    Text error = {0};
    Content *content = content_load(db, NULL, &error);
    assert_non_null(content);
    text_truncate(&scratch, 0);
    ARRAY_EACH (problem, content->problems)
        text_printf(&scratch, "%s %s %s %s\n", problem->code, problem->table, problem->row,
                    problem->message);
    content_free(content);
    database_close(db);
    return text_string(&scratch);
}

void assert_one_problem(const char *sql, const char *part)
{
    const char *problems = minds_problems(sql);
    assert_contains(problems, part);
    if (strchr(problems, '\n')[1])
        fail_msg("more than one problem:\n%s", problems);
}

const char *minds_explanation(Stage *stage)
{
    const Unit *unit = stage_creature(stage, 1);
    text_truncate(&scratch, 0);
    definition_explain(unit_content(unit), agent_of(unit)->definition, &scratch);
    definition_dot(agent_of(unit)->definition, &scratch);
    return scratch.bytes;
}

void assert_same_output(const Stage *asleep, const Stage *polled, uint64_t seed)
{
    const char *a = asleep->output.bytes, *b = polled->output.bytes;
    for (; *a && strncmp(a, b, strcspn(a, "\n") + 1) == 0; a = strchr(a, '\n') + 1)
        b = strchr(b, '\n') + 1;
    if (*a || *b)
        fail_msg("seed %d\nasleep: %.400s\npolled: %.400s", (int)seed, a, b);
}

double minds_ask(Stage *stage, const char *expression)
{
    double value = 0;
    Text error = {0};
    if (!expression_ask(agent_of(stage_creature(stage, 1)), expression, &value, &error))
        fail_msg("%s", error.bytes);
    return value;
}

uint32_t minds_roll(uint64_t *seed, uint32_t below)
{
    *seed = hash_add(*seed, 1);
    return (uint32_t)(*seed % below);
}

const char *minds_pick(uint64_t *seed, const char *const *choices, size_t count)
{
    return choices[minds_roll(seed, (uint32_t)count)];
}
