#include "tests/support/scene.h"

#include "db/load/load.h"
#include "server/scripts/builtin.h"
#include "tests/support/tables.h"

static void remember(void *context, const TraceRecord *record)
{
    Scene *scene = context;
    ARRAY_PUSH(scene->records,
               (SceneRecord){record->time, record->kind, record->subject.entry, record->values[0]});
}

static Content *load_after(Scene *scene, const char *sql)
{
    Text error = {0};
    tables_execute(scene->db, sql);
    Content *content = content_load(scene->db, &scene->scripts, &error);
    assert_string_equal(text_string(&error), "");
    return content;
}

void scene_open(Scene *scene, const char *sql)
{
    scene->db = tables_world((DatabaseOptions){.demo = scene->demo}, "");
    scene->content = load_after(scene, sql);
    WorldOptions options = {
        .seed = 1,
        .tick_ms = SCENE_TICK_MS,
        .poll_all = scene->poll_all,
        .dice = scene->dice,
        .brains = brains_source(&scene->scripts),
    };
    scene->world = world_create(scene->content, &options);
    world_listen(scene->world, TRACE_ALL, remember, scene);
    world_start(scene->world);
    scene->player = world_add_player(scene->world);
    scene->player->god = true;
    scene_go(scene, 0, 0, 0);
}

void scene_close(Scene *scene)
{
    world_free(scene->world);
    content_free(scene->content);
    database_close(scene->db);
    ARRAY_FREE(scene->records);
    text_free(&scene->scratch);
}

void scene_wait(Scene *scene, Millis duration)
{
    for (Millis waited = 0; waited < duration; waited += SCENE_TICK_MS)
        world_tick(scene->world);
}

void scene_edit(Scene *scene, const char *sql)
{
    Content *content = load_after(scene, sql);
    world_reload(scene->world, content);
    content_free(scene->content);
    scene->content = content;
}

void scene_go(Scene *scene, uint32_t map, float x, float y)
{
    assert_true(player_teleport(scene->player, map, (Position){.x = x, .y = y}));
}

Unit *scene_unit(const Scene *scene, uint32_t guid)
{
    Unit *unit = world_find_spawn(scene->world, UNIT_CREATURE, guid);
    assert_non_null(unit);
    return unit;
}

const char *scene_log(Scene *scene, uint32_t entry, TraceKind kind)
{
    Text *log = &scene->scratch;
    world_flush(scene->world);
    text_truncate(log, 0);
    ARRAY_EACH (record, scene->records) {
        if (record->entry != entry || record->kind != kind)
            continue;
        text_printf(log, "%s%lld", log->length ? " " : "", (long long)record->time);
        if (trace_kind(kind)->value_keys[0])
            text_printf(log, ":%lld", (long long)record->value);
    }
    return text_string(log);
}

void scene_play_twice(void **state)
{
    Text logs[2] = {0};
    for (int polled = 0; polled < 2; polled++) {
        Scene scene = {.poll_all = polled, .dice = DICE_LOW, .scripts = builtin_scripts()};
        ((const ScenePlay *)*state)->play(&scene);
        world_flush(scene.world);
        ARRAY_EACH (record, scene.records)
            text_printf(&logs[polled], "%lld %u %s %lld\n", (long long)record->time, record->entry,
                        trace_kind(record->kind)->name, (long long)record->value);
        scene_close(&scene);
    }
    const char *asleep = text_string(&logs[0]);
    const char *awake = text_string(&logs[1]);
    size_t line = 0;
    for (size_t at = 0; asleep[at] && asleep[at] == awake[at]; at++)
        line = asleep[at] == '\n' ? at + 1 : line;
    if (strcmp(asleep, awake) != 0)
        fail_msg("asleep:\n%.200s\nwith --poll-all:\n%.200s", asleep + line, awake + line);
    text_free(&logs[0]);
    text_free(&logs[1]);
}
