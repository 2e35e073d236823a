/* The grid's borders and margins hide nobody. Each test sweeps more than a cell's width. */
#include "ai/base/alloc.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "tests/support/scene.h"

#define WATCHER_AND_PASSER                                                             \
    SCENE_CREATURES("(1, 0, 35, 'SmartAI', ''), (2, 500, 35, '', '')")                 \
    "INSERT INTO smart_scripts (entryorguid, event_type, event_param1, event_param2, " \
    "action_type, action_param1, target_type, comment) VALUES (1, 10, 2, 50, 5, 1, 1, '');"

static bool is_found_where_it_is(const Unit *unit)
{
    Position at = unit_position(unit);
    UnitList found = {0};
    map_search_box(unit->map, at, at, &found);
    bool is_there = false;
    ARRAY_EACH (each, found)
        is_there |= *each == unit;
    unit_list_free(&found);
    return is_there;
}

static void a_walker_is_found_at_every_step_in_every_direction(Scene *scene)
{
    static const Position corners[] = {
        {.x = 200}, {.x = 200, .y = 200}, {.x = 0}, {.x = -200, .y = 70}};
    scene_open(scene, SCENE_CREATURES("(1, 0, 35, '', '')"));
    Unit *walker = scene_unit(scene, 1);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        motion_point(walker, 1, corners[i]);
        for (int tick = 0; tick < 2400; tick++) {
            scene_wait(scene, SCENE_TICK_MS);
            assert_true(is_found_where_it_is(walker));
        }
        assert_float_equal(unit_position(walker).x, corners[i].x, 0.01);
    }
}

/* By a short last step, so that it stays filed under the cell that it comes from if it can. */
static void arrive(Unit *unit, float x, float last_step)
{
    motion_teleport(unit, (Position){.x = x - 100 * last_step});
    motion_teleport(unit, (Position){.x = x - last_step});
    motion_teleport(unit, (Position){.x = x});
}

static void two_that_come_from_opposite_sides_see_each_other_anywhere(Scene *scene)
{
    scene_open(scene, WATCHER_AND_PASSER);
    scene_go(scene, 0, 0, 1000);
    for (int x = 0; x < 100; x++) {
        scene->records.count = 0;
        arrive(scene_unit(scene, 1), (float)x, 9.5F);
        arrive(scene_unit(scene, 2), (float)x + 49.5F, -9.5F);
        scene_wait(scene, 2000);
        assert_string_not_equal(scene_log(scene, 1, TRACE_ROW), "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(a_walker_is_found_at_every_step_in_every_direction),
        scene_test(two_that_come_from_opposite_sides_see_each_other_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
