#include "ai/world/combat.h"
#include "ai/world/spell.h"
#include "tests/support/scene.h"

enum { DREKTHAR = 11946, WARMASTER = 14772 };

#define GENERAL                                                           \
    SCENE_CREATURES("(11946, 2, 14, '', 'boss_drekthar')")                \
    "INSERT INTO creature_text (CreatureID, GroupID, Text, Type) VALUES " \
    "(11946, 0, 'a', 14), (11946, 1, 'b', 14), (11946, 2, 'c', 14), (11946, 3, 'd', 14)"
#define OFFICER SCENE_CREATURES("(14772, 2, 14, '', 'npc_av_marshal_or_warmaster')")

static void fight_from_one_second(Scene *scene, const char *sql, Millis duration)
{
    scene_open(scene, sql);
    scene_wait(scene, 1000);
    player_set_gm(scene->player, false);
    scene_wait(scene, duration);
}

static void drekthar_keeps_his_timers_and_evades_silently(Scene *scene)
{
    fight_from_one_second(scene, GENERAL, 21000);
    player_set_gm(scene->player, true);
    scene_wait(scene, 30000);
    assert_log(scene, DREKTHAR, TRACE_SAY, "0:2 1000:0 21000:3");
    assert_log(scene, DREKTHAR, TRACE_CAST,
               "2000:15589 2000:13736 7000:8269 9000:13736 10000:15589 13000:19128 16000:13736 "
               "18000:15589");
    assert_log(scene, DREKTHAR, TRACE_EVADE, "22050");
}

static void drekthar_yells_on_the_tick_that_his_leash_breaks(Scene *scene)
{
    fight_from_one_second(scene, GENERAL, 1000);
    scene_go(scene, 0, 80, 0);
    const Unit *general = scene_unit(scene, DREKTHAR);
    for (int tick = 0; tick < 400 && general->engaged; tick++)
        scene_wait(scene, SCENE_TICK_MS);
    float beyond = unit_position(general).x - 2 - general->reach - 50;
    assert_true(beyond > 0 && beyond <= general->run_speed * SCENE_TICK_MS / 1000);
    assert_non_null(strstr(scene_log(scene, DREKTHAR, TRACE_SAY), ":1"));
}

static void an_officer_charges_once_and_renews_its_aura_after_an_evade(Scene *scene)
{
    fight_from_one_second(scene, OFFICER, 13000);
    player_set_gm(scene->player, true);
    scene_wait(scene, 10000);
    assert_log(scene, WARMASTER, TRACE_CAST,
               "0:45826 2000:40504 3000:22911 3000:23511 6000:13736 6000:8599 12000:40504 "
               "13000:23511 14100:45826");
}

static void an_officer_checks_its_leash_every_five_seconds(Scene *scene)
{
    fight_from_one_second(scene, OFFICER, 1000);
    scene_go(scene, 0, 80, 0);
    scene_wait(scene, 10000);
    assert_log(scene, WARMASTER, TRACE_EVADE, "11000");
}

static void a_prowler_spares_a_gm_and_the_distant(Scene *scene)
{
    scene_open(scene,
               SCENE_CREATURES("(1, 9, 7, '', 'npc_prowler'), (2, -30, 7, '', 'npc_prowler')"));
    scene_wait(scene, 6000);
    player_set_gm(scene->player, false);
    scene_wait(scene, 10000);
    assert_log(scene, 1, TRACE_AGGRO, "10000");
    assert_log(scene, 2, TRACE_AGGRO, "");
}

static void the_demo_boss_kills_a_player_unless_it_is_shielded(Scene *scene)
{
    scene->demo = true;
    scene->dice = DICE_FAIR;
    scene_open(scene, "");
    scene_go(scene, 30, -1370, -220);
    Unit *player = scene->player->unit;
    scene->player->god = false;
    assert_int_equal(spell_cast(player, player, 40733, false), CAST_OK);
    player_set_gm(scene->player, false);
    scene_wait(scene, 60000);
    assert_int_equal(player->health, player->max_health);
    aura_remove(player, 40733, NULL, 0);
    scene_wait(scene, 30000);
    assert_false(player->alive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(drekthar_keeps_his_timers_and_evades_silently),
        scene_test(drekthar_yells_on_the_tick_that_his_leash_breaks),
        scene_test(an_officer_charges_once_and_renews_its_aura_after_an_evade),
        scene_test(an_officer_checks_its_leash_every_five_seconds),
        scene_test(a_prowler_spares_a_gm_and_the_distant),
        scene_test(the_demo_boss_kills_a_player_unless_it_is_shielded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
