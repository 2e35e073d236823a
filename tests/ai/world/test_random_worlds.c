/* Whatever the rows, the trace does not depend on sleep, on threads or on reloads that change
   nothing. FIRST_SEED and SEEDS in the environment try other worlds than the usual few. */
#include "db/load/load.h"
#include "server/gm/gm.h"
#include "server/sim/scenario.h"
#include "tests/support/random_world.h"
#include "tests/support/stage.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

enum { USUAL_SEEDS = 24, FEWEST_ROWS_A_WORLD = 100 };

typedef struct Variant {
    bool poll_all;
    uint32_t threads;
    bool reloads;
} Variant;

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *value = getenv(name);
    return value ? strtoull(value, NULL, 10) : usual;
}

static void reload_unchanged(Simulation *simulation)
{
    Text error = {0};
    Content *content =
        content_load(store_reader(simulation->store, &error), &simulation->scripts, &error);
    assert_non_null(content);
    world_reload(simulation->world, content);
    content_free(simulation->content);
    simulation->content = content;
}

static Stage *play(uint64_t seed, Variant variant)
{
    Dialect dialect = seed % 4 == 3 ? DIALECT_AZEROTH : DIALECT_TRINITY;
    Text text = {0};
    Text error = {0};
    Database *db = tables_scratch(dialect);
    random_world_sql(&text, seed, dialect);
    database_execute(db, text_string(&text), &error);
    assert_string_equal(text_string(&error), "");
    Stage *stage = stage_open_database(db, (SimulationOptions){.seed = seed,
                                                               .tick_ms = seed % 3 ? 50 : 30,
                                                               .threads = variant.threads,
                                                               .poll_all = variant.poll_all});
    Scenario scenario = {0};
    text_truncate(&text, 0);
    random_world_commands(&text, seed);
    scenario_parse(&scenario, "random", text_string(&text));
    ARRAY_EACH (line, scenario.lines) {
        gm_execute(stage->session, line->command);
        if (variant.reloads && line->number % 15 == 0)
            reload_unchanged(stage->simulation);
    }
    scenario_free(&scenario);
    text_free(&text);
    return stage;
}

/* A reload lets each warning be given once more. */
static const char *past_warnings(const char *line)
{
    static const char warning[] = "\"kind\":\"warning\"";
    for (; *line; line += strcspn(line, "\n") + 1) {
        const char *kind = strchr(line, ',');
        if (!kind || strncmp(kind + 1, warning, strlen(warning)) != 0)
            break;
    }
    return line;
}

static bool same_trace(uint64_t seed, const char *usual, const char *other)
{
    for (;;) {
        usual = past_warnings(usual);
        other = past_warnings(other);
        int length = (int)strcspn(usual, "\n");
        if (strncmp(usual, other, (size_t)length + 1) != 0) {
            print_error("seed %llu:\n  %.*s\n  %.*s\n", (unsigned long long)seed, length, usual,
                        (int)strcspn(other, "\n"), other);
            return false;
        }
        if (!*usual)
            return true;
        usual += length + 1;
        other += length + 1;
    }
}

static void assert_same_as_usual(Variant variant)
{
    uint64_t first = setting("FIRST_SEED", 1);
    uint64_t seeds = setting("SEEDS", USUAL_SEEDS);
    uint64_t differing = 0;
    uint64_t rows = 0;
    for (uint64_t seed = first; seed < first + seeds; seed++) {
        Stage *usual = play(seed, (Variant){0});
        Stage *other = play(seed, variant);
        const char *trace = text_string(&usual->output);
        differing += !same_trace(seed, trace, text_string(&other->output));
        for (const char *line = trace; *line; line += strcspn(line, "\n") + 1)
            rows += strncmp(strchr(line, ','), ",\"kind\":\"row\"", 13) == 0;
        stage_close(usual);
        stage_close(other);
    }
    assert_int_equal(differing, 0);
    assert_true(rows >= seeds * FEWEST_ROWS_A_WORLD); /* Otherwise this proves little. */
}

static void polling_gives_the_trace_of_sleeping(void **state)
{
    (void)state;
    assert_same_as_usual((Variant){.poll_all = true});
}

static void threads_change_nothing(void **state)
{
    (void)state;
    assert_same_as_usual((Variant){.threads = 2});
}

static void reloading_the_same_rows_disturbs_nobody(void **state)
{
    (void)state;
    assert_same_as_usual((Variant){.reloads = true});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polling_gives_the_trace_of_sleeping),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(reloading_the_same_rows_disturbs_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
