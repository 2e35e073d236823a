#include "tests/support/smart.h"

#include "ai/base/alloc.h"
#include "ai/world/world.h"
#include "tests/support/rows.h"
#include "tests/support/tables.h"

static void add_row(Text *sql, char *row)
{
    row += strspn(row, " ");
    const char *owner = strsep(&row, " ");
    const char *source = *owner == 'c' ? "0" : *owner == 'o' ? "1" : *owner == 't' ? "2" : "9";
    rows_add_insert(sql, (RowKey){owner + 1, source, NULL}, row);
}

static Stage *open_stage(WorldKind kind, const char *sql, SimulationOptions options)
{
    DatabaseOptions world = {.dialect = kind == AZEROTH_WORLD ? DIALECT_AZEROTH : DIALECT_TRINITY,
                             .legacy = kind == LEGACY_WORLD};
    return stage_open_database(tables_world(world, sql), options);
}

static void close_stages(SmartStage *smart)
{
    if (!smart->stage)
        return;
    stage_close(smart->stage);
    stage_close(smart->polled);
}

void smart_open(SmartStage *smart, WorldKind kind, const char *rows, const char *sql)
{
    close_stages(smart);
    Text all = {0};
    text_printf(
        &all,
        "DELETE FROM creature_classlevelstats;"
        "INSERT INTO creature_template (entry, name, faction, AIName, minlevel, maxlevel) "
        "SELECT column1, 'Actor', 7, 'SmartAI', 80, 80 FROM (VALUES (1), (2), (3), (4), (5));"
        "INSERT INTO creature (guid, %s, position_x, spawntimesecs) "
        "SELECT entry, entry, 10 * entry, 100 FROM creature_template WHERE entry < 5;",
        kind == AZEROTH_WORLD ? "id1" : "id");
    char *copy = alloc_string(rows), *rest = copy;
    for (char *row; (row = strsep(&rest, "|")) && *row;)
        add_row(&all, row);
    free(copy);
    text_add(&all, sql);
    SimulationOptions options = {.seed = 1, .tick_ms = 10, .dice = smart->dice};
    smart->stage = open_stage(kind, text_string(&all), options);
    options.poll_all = true;
    smart->polled = open_stage(kind, text_string(&all), options);
    text_free(&all);
    smart_play(smart, ".cheat god on | .go xyz 0 0 0 0 | .select 1");
}

void smart_play(SmartStage *smart, const char *commands)
{
    stage_play(smart->stage, commands);
    stage_play(smart->polled, commands);
    assert_string_equal(text_string(&smart->stage->output), text_string(&smart->polled->output));
}

Unit *smart_unit(const SmartStage *smart, UnitKind kind, uint32_t guid)
{
    Unit *unit = world_find_spawn(smart->stage->simulation->world, kind, guid);
    assert_non_null(unit);
    return unit;
}

Player *smart_player(const SmartStage *smart)
{
    return world_player_at(smart->stage->simulation->world, 0);
}

const char *smart_log(SmartStage *smart, const char *pattern, const char *key)
{
    text_truncate(&smart->scratch, 0);
    const cJSON *record;
    for (uint32_t nth = 0; (record = stage_find(smart->stage, pattern, nth)); nth++) {
        const cJSON *value = cJSON_GetObjectItemCaseSensitive(record, key);
        text_printf(&smart->scratch, "%s%.0f:", nth ? " " : "",
                    cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(record, "t")));
        if (cJSON_IsString(value))
            text_add(&smart->scratch, value->valuestring);
        else
            text_printf(&smart->scratch, "%.0f", cJSON_GetNumberValue(value));
    }
    return text_string(&smart->scratch);
}

const char *smart_problems(SmartStage *smart)
{
    text_truncate(&smart->scratch, 0);
    ARRAY_EACH (problem, world_content(smart->stage->simulation->world)->problems)
        text_printf(&smart->scratch, "%s (%s): %s\n", problem->code, problem->row,
                    problem->message);
    return text_string(&smart->scratch);
}

void smart_run_test(void **state)
{
    SmartStage smart = {.dice = DICE_LOW};
    ((SmartPlay *)*state)->play(&smart);
    close_stages(&smart);
    text_free(&smart.scratch);
}
