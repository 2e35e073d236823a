/* Plays each recorded case, asleep and with --poll-all, and compares it with TrinityCore's trace.
   Each creature must do the same things in the same order, each at about the same time. */
#include "ai/base/alloc.h"
#include "db/mysql/import.h"
#include "server/sim/scenario.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <cJSON.h>
#include <glob.h>
#include <stdio.h>

enum { USUAL_SLACK_MS = 150, DRIFT_PERCENT = 2, WHAT_SIZE = 80, FEWEST_CASES = 292 };

typedef struct Step {
    int guid, entry;
    int time;
    uint32_t order;
    char what[WHAT_SIZE];
} Step;

typedef ARRAY(Step) Steps;

static Database *base;

static int number_in(const cJSON *record, const char *key)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(record, key);
    return value ? value->valueint : 0;
}

/* False for a kind that was not recorded. */
static bool describe(const cJSON *record, char what[WHAT_SIZE])
{
    static const char *const kinds[][4] = {
        {"row", "entryorguid", "source_type", "id"},
        {"say", "group", "", ""},
        {"cast", "spell", "", ""},
        {"summon", "summoned", "", ""},
        {"aggro", "", "", ""},
        {"evade", "", "", ""},
        {"died", "", "", ""},
    };
    const char *kind = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "kind"));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kind, kinds[i][0]) == 0)
            return snprintf(what, WHAT_SIZE, "%s %d %d %d", kind, number_in(record, kinds[i][1]),
                            number_in(record, kinds[i][2]), number_in(record, kinds[i][3])) > 0;
    }
    return false;
}

/* Summons of one entry cannot be told apart, so their records are sorted by what they say. */
static int compare_steps(const void *a, const void *b)
{
    const Step *first = a;
    const Step *second = b;
    if (first->guid != second->guid)
        return first->guid < second->guid ? -1 : 1;
    if (first->entry != second->entry)
        return first->entry < second->entry ? -1 : 1;
    int by_words = first->guid == 0 ? strcmp(first->what, second->what) : 0;
    return by_words ? by_words : (first->order > second->order) - (first->order < second->order);
}

static Steps steps_of(const char *lines)
{
    Steps steps = {0};
    for (const char *line = lines; *line; line += strcspn(line, "\n") + 1) {
        cJSON *record = cJSON_ParseWithLength(line, strcspn(line, "\n"));
        assert_non_null(record);
        Step step = {number_in(record, "guid"), number_in(record, "entry"), number_in(record, "t"),
                     steps.count, ""};
        if (step.entry && describe(record, step.what))
            ARRAY_PUSH(steps, step);
        cJSON_Delete(record);
    }
    ARRAY_SORT(steps, compare_steps);
    return steps;
}

static void assert_alike(const char *recorded, const char *played, long slack_ms)
{
    Steps wanted = steps_of(recorded);
    Steps got = steps_of(played);
    for (uint32_t i = 0; i < wanted.count && i < got.count; i++) {
        const Step *want = &wanted.items[i];
        const Step *have = &got.items[i];
        if (want->guid != have->guid || want->entry != have->entry ||
            strcmp(want->what, have->what) != 0 ||
            abs(want->time - have->time) > slack_ms + want->time * DRIFT_PERCENT / 100)
            fail_msg("expected [%s] of guid %d at %d, got [%s] of guid %d at %d", want->what,
                     want->guid, want->time, have->what, have->guid, have->time);
    }
    assert_int_equal(got.count, wanted.count);
    ARRAY_FREE(wanted);
    ARRAY_FREE(got);
}

static Text read_beside(const char *scenario_path, const char *ending)
{
    Text path = {0};
    Text text = {0};
    text_add_bytes(&path, scenario_path, strlen(scenario_path) - strlen(".gm"));
    text_add(&path, ending);
    program_read_file(text_string(&path), &text);
    text_free(&path);
    return text;
}

static void import_text(Database *db, const char *name, const Text *sql)
{
    Text error = {0};
    import_one(db, (ImportInput){name, text_string(sql), sql->length}, &error);
    assert_string_equal(text_string(&error), "");
}

static void keep_output(void *output, const char *bytes, size_t length, bool optional)
{
    (void)optional;
    text_add_bytes(output, bytes, length);
}

static Text play(const Text *sql, const Scenario *scenario, bool poll_all)
{
    Text error = {0};
    Text output = {0};
    Database *db = database_copy(base, &error);
    import_text(db, scenario->name, sql);
    SimulationOptions options = {
        .seed = 1, .tick_ms = 10, .poll_all = poll_all, .dice = scenario_dice(scenario)};
    Simulation *simulation = simulation_open(store_adopt(db), options, &error);
    assert_string_equal(text_string(&error), "");
    Session *session = session_open(simulation, (Sink){&output, keep_output}, FORMAT_JSON);
    session->sees_all = true;
    scenario_play(scenario, session, NULL, NULL);
    simulation_close(simulation);
    return output;
}

static void case_plays_as_recorded(void **state)
{
    const char *path = *state;
    Text commands = read_beside(path, ".gm");
    Text sql = read_beside(path, ".sql");
    Text recorded = read_beside(path, ".trace");
    Scenario scenario = {0};
    scenario_parse(&scenario, path, text_string(&commands));
    const char *slack = strstr(text_string(&commands), "\n# slack ");

    Text asleep = play(&sql, &scenario, false);
    Text polled = play(&sql, &scenario, true);
    assert_alike(text_string(&recorded), text_string(&asleep),
                 slack ? strtol(slack + strlen("\n# slack "), NULL, 10) : USUAL_SLACK_MS);
    assert_string_equal(text_string(&polled), text_string(&asleep));

    scenario_free(&scenario);
    Text *texts[] = {&commands, &sql, &recorded, &asleep, &polled};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}

static int load_base(void **state)
{
    (void)state;
    Text sql = {0};
    program_read_file("tests/conformance/base.sql", &sql);
    base = tables_scratch(DIALECT_TRINITY);
    import_text(base, "base.sql", &sql);
    text_free(&sql);
    return 0;
}

static int drop_base(void **state)
{
    (void)state;
    database_close(base);
    return 0;
}

int main(void)
{
    glob_t found;
    if (glob("tests/conformance/cases/*.gm", 0, NULL, &found) != 0 ||
        found.gl_pathc < FEWEST_CASES) {
        print_error("tests/conformance/cases has fewer than %d cases\n", FEWEST_CASES);
        return 1;
    }
    struct CMUnitTest *tests = alloc_zeroed(found.gl_pathc, sizeof *tests);
    for (size_t i = 0; i < found.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){.name = found.gl_pathv[i],
                                       .test_func = case_plays_as_recorded,
                                       .initial_state = found.gl_pathv[i]};
    int failures = _cmocka_run_group_tests("cases", tests, found.gl_pathc, load_base, drop_base);
    free(tests);
    globfree(&found);
    return failures != 0;
}
