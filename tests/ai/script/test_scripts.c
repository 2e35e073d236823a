#include "ai/script/set.h"
#include "ai/world/combat.h"
#include "tests/support/scene.h"

/* Unknown spells are instant and traced, so scripts here show what happens by casting them. */
static void show(NpcsimSelf *self, uint32_t value)
{
    npcsim_cast_triggered(self, npcsim_me(self), value);
}

static ScriptSet set;

static void open_with(Scene *scene, NpcsimScript script, const char *sql)
{
    static NpcsimScript kept;
    kept = script;
    kept.name = "it";
    script_set_close(&set);
    NpcsimLibrary library = {NPCSIM_SCRIPT_VERSION, (const NpcsimScript *[]){&kept, NULL}};
    assert_true(script_set_open(&set, &library, &scene->scratch));
    scene->scripts = script_set_finder(&set);
    scene_open(scene, sql);
}

#define ALONE SCENE_CREATURES("(1, 2, 7, '', 'it')")

static void pull(Scene *scene)
{
    player_set_gm(scene->player, false);
    combat_damage(scene->player->unit, scene_unit(scene, 1), 1);
}

static void set_timers(NpcsimSelf *self)
{
    npcsim_set_timer(self, 1, 1000, 1000);
    npcsim_set_fight_timer(self, 3, 700, 700);
    npcsim_set_fight_timer(self, 2, 9000, 9000);
    npcsim_set_fight_timer(self, 2, 500, 500);
    npcsim_set_timer(self, 4, 100, 100);
    npcsim_cancel_timer(self, 4);
}

static void fight_timers_count_only_with_a_victim_and_an_evade_resets(Scene *scene)
{
    open_with(scene, (NpcsimScript){.reset = set_timers, .timer = show}, ALONE);
    scene_wait(scene, 5000);
    pull(scene);
    scene_wait(scene, 600);
    player_set_gm(scene->player, true);
    scene_wait(scene, 20000);
    assert_log(scene, 1, TRACE_CAST, "1000:1 5500:2 6650:1");
}

static void cast_slowly(NpcsimSelf *self, uint32_t timer)
{
    npcsim_cast(self, npcsim_me(self), timer);
}

static void a_due_fight_timer_waits_for_a_cast(Scene *scene)
{
    open_with(scene, (NpcsimScript){.reset = set_timers, .timer = cast_slowly},
              ALONE "INSERT INTO sim_spell (id, cast_ms) VALUES (2, 2000)");
    scene_wait(scene, 2000);
    pull(scene);
    scene_wait(scene, 5000);
    assert_log(scene, 1, TRACE_CAST, "1000:1 2500:2 4500:3");
}

static void start_at_once(NpcsimSelf *self)
{
    npcsim_set_timer(self, 1, 0, 0);
}

static void show_and_repeat(NpcsimSelf *self, uint32_t timer)
{
    show(self, timer);
    start_at_once(self);
}

static void a_timer_of_zero_runs_once_a_tick(Scene *scene)
{
    open_with(scene, (NpcsimScript){.reset = start_at_once, .timer = show_and_repeat}, ALONE);
    scene_wait(scene, 100);
    assert_log(scene, 1, TRACE_CAST, "0:1 50:1 100:1");
}

static void a_script_sleeps_between_timers(Scene *scene)
{
    open_with(scene, (NpcsimScript){.reset = set_timers, .timer = show}, ALONE);
    scene_wait(scene, 2000);
    uint64_t updates = world_census(scene->world).updates;
    scene_wait(scene, 60000);
    if (!scene->poll_all)
        assert_int_equal(world_census(scene->world).updates, updates);
}

static void greet(NpcsimSelf *self, uint32_t timer)
{
    (void)timer;
    npcsim_send_data(self, npcsim_find_first(self, NPCSIM_FIND_CREATURES, 2, 30), 4, 5);
}

static void hear(NpcsimSelf *self, NpcsimUnit sender, uint32_t field, uint32_t value)
{
    show(self, npcsim_get(self, sender, NPCSIM_ENTRY) * 100 + field * 10 + value);
}

static void data_goes_to_smart_ai_and_back(Scene *scene)
{
    open_with(scene, (NpcsimScript){.reset = set_timers, .timer = greet, .data = hear},
              SCENE_CREATURES(
                  "(1, 2, 7, '', 'it'), (2, 9, 7, 'SmartAI', '')") "INSERT INTO smart_scripts "
                                                                   "(entryorguid, event_type, "
                                                                   "event_param1, event_param2,"
                                                                   "action_type, action_param1, "
                                                                   "action_param2, target_type, "
                                                                   "target_param1, comment)"
                                                                   "VALUES (2, 38, 4, 5, 45, 6, 7, "
                                                                   "19, 1, '')");
    scene_wait(scene, 2000);
    assert_log(scene, 1, TRACE_CAST, "1000:267");
}

static void keep_a_summon(NpcsimSelf *self, uint32_t timer)
{
    NpcsimUnit *kept = npcsim_state(self);
    if (!*kept) {
        *kept = npcsim_summon(self, 2, npcsim_home(self), 500);
        npcsim_set_timer(self, timer, 1000, 1000);
        assert_true(npcsim_set(self, *kept, NPCSIM_HEALTH, 7));
    }
    show(self, 100 + npcsim_get(self, *kept, NPCSIM_HEALTH));
    const NpcsimUnit bad[] = {NPCSIM_NOBODY, UINT64_MAX, *kept + 1};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_false(npcsim_cast(self, bad[i], 5) || npcsim_set(self, bad[i], NPCSIM_LEVEL, 1));
        npcsim_attack(self, bad[i]);
        npcsim_despawn(self, bad[i], 0);
        npcsim_send_data(self, bad[i], 1, 1);
    }
    assert_int_equal(npcsim_find(self, NPCSIM_FIND_CREATURES, 0, NAN, NULL, 0), 0);
    assert_int_equal(npcsim_summon(self, 2, (NpcsimPosition){.x = NAN}, 0), NPCSIM_NOBODY);
}

static void a_handle_outlives_its_unit_harmlessly(Scene *scene)
{
    open_with(scene,
              (NpcsimScript){
                  .state_size = sizeof(NpcsimUnit), .reset = set_timers, .timer = keep_a_summon},
              SCENE_CREATURES("(1, 2, 7, '', 'it'), (2, 900, 7, '', '')"));
    scene_wait(scene, 3000);
    assert_log(scene, 1, TRACE_CAST, "1000:107 2000:100");
}

static void show_enemy(NpcsimSelf *self, NpcsimUnit enemy)
{
    show(self, npcsim_get(self, enemy, NPCSIM_LEVEL));
}

static void a_script_that_takes_over_in_mid_fight_is_told_of_it(Scene *scene)
{
    open_with(scene, (NpcsimScript){.engaged = show_enemy}, SCENE_CREATURES("(1, 2, 7, '', '')"));
    pull(scene);
    scene_wait(scene, 1000);
    scene_edit(scene, "UPDATE creature SET ScriptName = 'it'");
    scene_wait(scene, 1000);
    assert_log(scene, 1, TRACE_CAST, "1050:80");
}

static void a_library_with_a_nameless_or_doubled_script_is_refused(void **state)
{
    (void)state;
    const NpcsimScript named = {.name = "a"};
    const NpcsimScript nameless = {0};
    const NpcsimScript huge = {.name = "b", .state_size = SIZE_MAX};
    const NpcsimScript *seconds[] = {&named, &nameless, &huge};
    Text error = {0};
    for (int i = 0; i < 3; i++) {
        ScriptSet refused;
        const NpcsimScript *scripts[] = {&named, seconds[i], NULL};
        assert_false(
            script_set_open(&refused, &(NpcsimLibrary){NPCSIM_SCRIPT_VERSION, scripts}, &error));
        text_add_char(&error, '|');
    }
    assert_string_equal(error.bytes, "two scripts are named a|script 2 of NPCSIM_LIBRARY has no "
                                     "name|the state_size of b is above 1048576|");
    text_free(&error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(fight_timers_count_only_with_a_victim_and_an_evade_resets),
        scene_test(a_due_fight_timer_waits_for_a_cast),
        scene_test(a_timer_of_zero_runs_once_a_tick),
        scene_test(a_script_sleeps_between_timers),
        scene_test(data_goes_to_smart_ai_and_back),
        scene_test(a_handle_outlives_its_unit_harmlessly),
        scene_test(a_script_that_takes_over_in_mid_fight_is_told_of_it),
        cmocka_unit_test(a_library_with_a_nameless_or_doubled_script_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
