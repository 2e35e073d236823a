#include "tests/support/stage.h"

#include "ai/base/alloc.h"
#include "server/gm/gm.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static void keep_output(void *output, const char *bytes, size_t length, bool optional)
{
    (void)optional;
    text_add_bytes(output, bytes, length);
}

Stage *stage_open_database(Database *db, SimulationOptions options)
{
    Stage *stage = NEW(Stage);
    Text error = {0};
    stage->simulation = simulation_open(store_adopt(db), options, &error);
    assert_string_equal(text_string(&error), "");
    stage->session =
        session_open(stage->simulation, (Sink){&stage->output, keep_output}, FORMAT_JSON);
    stage->session->sees_all = true;
    simulation_start(stage->simulation);
    return stage;
}

Stage *stage_open(const char *sql)
{
    Database *db = tables_world((DatabaseOptions){0}, sql);
    return stage_open_database(db, (SimulationOptions){.seed = 1, .tick_ms = 10, .dice = DICE_LOW});
}

void stage_close(Stage *stage)
{
    simulation_close(stage->simulation);
    cJSON_Delete(stage->found);
    text_free(&stage->output);
    free(stage);
}

static const char *execute(Stage *stage, const char *command, bool should_pass)
{
    uint32_t refusals = stage->session->refusals;
    gm_execute(stage->session, command);
    const char *reply = text_string(&stage->session->last_reply);
    if ((stage->session->refusals == refusals) != should_pass)
        fail_msg("'%s' was %s: %s", command, should_pass ? "refused" : "accepted", reply);
    return reply;
}

const char *stage_play(Stage *stage, const char *commands)
{
    const char *reply = "";
    Text command = {0};
    while (*commands) {
        const char *bar = strstr(commands, " | ");
        size_t length = bar ? (size_t)(bar - commands) : strlen(commands);
        text_truncate(&command, 0);
        text_add_bytes(&command, commands, length);
        reply = execute(stage, text_string(&command), true);
        commands += bar ? length + 3 : length;
    }
    text_free(&command);
    return reply;
}

const char *stage_refused(Stage *stage, const char *command)
{
    return execute(stage, command, false);
}

static bool has_value(const cJSON *record, const char *key, const char *wanted)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(record, key);
    if (cJSON_IsBool(value))
        return strcmp(wanted, cJSON_IsTrue(value) ? "true" : "false") == 0;
    if (cJSON_IsNumber(value))
        return value->valuedouble == strtod(wanted, NULL);
    return value && cJSON_IsString(value) && strcmp(value->valuestring, wanted) == 0;
}

static bool matches(const cJSON *record, const char *pattern)
{
    char *words = alloc_string(pattern);
    char *rest = NULL;
    bool all = true;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *equals = strchr(word, '=');
        if (equals)
            *equals = '\0';
        all = all && has_value(record, equals ? word : "kind", equals ? equals + 1 : word);
    }
    free(words);
    return all;
}

/* Counts matches, stopping at the nth, which it leaves in `found`. */
static uint32_t scan(Stage *stage, const char *pattern, uint32_t nth)
{
    uint32_t count = 0;
    cJSON_Delete(stage->found);
    stage->found = NULL;
    for (const char *line = text_string(&stage->output); *line && !stage->found;) {
        size_t length = strcspn(line, "\n");
        cJSON *record = cJSON_ParseWithLength(line, length);
        if (!record)
            fail_msg("not JSON: %.*s", (int)length, line);
        if (matches(record, pattern) && count++ == nth)
            stage->found = record;
        else
            cJSON_Delete(record);
        line += length + 1;
    }
    return count;
}

uint32_t stage_count(Stage *stage, const char *pattern)
{
    return scan(stage, pattern, UINT32_MAX);
}

const cJSON *stage_find(Stage *stage, const char *pattern, uint32_t nth)
{
    scan(stage, pattern, nth);
    return stage->found;
}

Millis stage_time(Stage *stage, const char *pattern, uint32_t nth)
{
    const cJSON *record = stage_find(stage, pattern, nth);
    return record ? (Millis)cJSON_GetObjectItemCaseSensitive(record, "t")->valuedouble : -1;
}

void stage_clear(Stage *stage)
{
    text_truncate(&stage->output, 0);
}

Unit *stage_creature(Stage *stage, uint32_t guid)
{
    Unit *creature = world_find_spawn(stage->simulation->world, UNIT_CREATURE, guid);
    assert_non_null(creature);
    return creature;
}
