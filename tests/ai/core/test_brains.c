#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"
#include "tests/support/scene.h"

#define SPELLS(rows) \
    "INSERT INTO sim_spell (id, harmful, cast_ms, aura_ms, min_range, max_range) VALUES " rows ";"
#define KNOWS(rows) \
    "INSERT INTO creature_template_spell (CreatureID, \"Index\", Spell) VALUES " rows ";"

static Unit *pull(Scene *scene, uint32_t guid)
{
    Unit *unit = scene_unit(scene, guid);
    scene->player->god = false;
    player_set_gm(scene->player, false);
    combat_damage(scene->player->unit, unit, 1);
    return unit;
}

static bool was_struck(const Scene *scene)
{
    return scene->player->unit->health < scene->player->unit->max_health;
}

static void an_aggressor_attacks_on_sight_and_a_reactor_only_when_hit(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 15, 14, '', ''), (2, -15, 14, 'ReactorAI', '')"));
    player_set_gm(scene->player, false);
    scene_wait(scene, 3000);
    Unit *reactor = pull(scene, 2);
    scene_wait(scene, 3000);
    assert_ptr_equal(reactor->victim, scene->player->unit);
    assert_log(scene, 1, TRACE_AGGRO, "0");
    assert_log(scene, 2, TRACE_AGGRO, "3000");
}

static void a_guard_goes_home_bare_and_without_the_evade_state(Scene *scene)
{
    scene_open(
        scene,
        SCENE_CREATURES("(1, 15, 14, 'GuardAI', '')") SPELLS(
            "(5, 0, 0, -1, 0, 0)") "INSERT INTO creature_addon (guid, auras) VALUES (1, '5')");
    Unit *guard = pull(scene, 1);
    scene_wait(scene, 3000);
    assert_int_equal(aura_stacks(guard, 5), 1);
    player_set_gm(scene->player, true);
    scene_wait(scene, 100);
    assert_log(scene, 1, TRACE_EVADE, "3050");
    assert_int_equal(motion_kind(guard), MOTION_HOME);
    assert_false(guard->evading);
    assert_int_equal(aura_stacks(guard, 5), 0);
}

static void a_critter_flees_for_seven_seconds_and_then_evades(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 2, 7, 'CritterAI', '')"));
    Unit *critter = pull(scene, 1);
    scene_wait(scene, 6900);
    assert_int_equal(motion_kind(critter), MOTION_FLEE);
    assert_true(critter->engaged);
    scene_wait(scene, 200);
    assert_false(critter->engaged);
    assert_false(was_struck(scene));
}

static void passive_brains_never_strike_and_null_never_engages(Scene *scene)
{
    scene_open(scene,
               SCENE_CREATURES("(1, 2, 14, 'NullCreatureAI', ''), (2, 2, 14, 'PassiveAI', ''),"
                               "(3, 2, 14, 'VehicleAI', '')"));
    for (uint32_t guid = 1; guid <= 3; guid++)
        pull(scene, guid);
    scene_wait(scene, 3000);
    player_set_gm(scene->player, true);
    scene_wait(scene, 1000);
    assert_false(was_struck(scene));
    assert_log(scene, 1, TRACE_AGGRO, "");
    assert_log(scene, 1, TRACE_EVADE, "");
    assert_log(scene, 2, TRACE_EVADE, "3050");
    assert_log(scene, 3, TRACE_EVADE, "3050");
}

static void a_trigger_casts_only_when_summoned(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 2, 35, 'TriggerAI', '')") KNOWS("(1, 0, 5)"));
    scene_wait(scene, 1000);
    creature_summon(scene->player->unit, &(SummonOrder){.entry = 1, .type = SUMMON_MANUAL});
    assert_log(scene, 1, TRACE_CAST, "1000:5");
}

static void combat_ai_casts_one_spell_an_update_and_none_while_casting(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 2, 7, 'CombatAI', '')")
                          SPELLS("(5, 0, 0, -1, 0, 0), (7, 1, 1000, 0, 0, 0)")
                              KNOWS("(1, 0, 5), (1, 1, 6), (1, 2, 7), (1, 3, 8)"));
    scene_wait(scene, 1000);
    pull(scene, 1);
    scene_wait(scene, 8000);
    assert_log(scene, 1, TRACE_CAST, "1000:5 6000:6 6050:7 7050:8");
    player_set_gm(scene->player, true);
    scene_wait(scene, 20000);
    assert_log(scene, 1, TRACE_CAST, "1000:5 6000:6 6050:7 7050:8");
}

static void an_archer_shoots_from_its_range_and_swings_inside_it(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 50, 7, 'ArcherAI', '')") SPELLS("(5, 1, 0, 0, 8, 30)")
                          KNOWS("(1, 0, 5)"));
    Unit *archer = pull(scene, 1);
    scene_wait(scene, 8000);
    assert_in_range((int)unit_distance(archer, scene->player->unit), 25, 30);
    assert_string_not_equal(scene_log(scene, 1, TRACE_CAST), "");
    assert_false(was_struck(scene));
    size_t shots = scene->scratch.length;
    scene_go(scene, 0, unit_position(archer).x - 2, 0);
    scene_wait(scene, 5000);
    assert_int_equal(strlen(scene_log(scene, 1, TRACE_CAST)), shots);
    assert_true(was_struck(scene));
}

static void a_turret_stands_and_shoots_whoever_is_in_range(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 50, 7, 'TurretAI', '')") SPELLS("(5, 1, 0, 0, 0, 30)")
                          KNOWS("(1, 0, 5)"));
    Unit *turret = pull(scene, 1);
    scene_wait(scene, 2000);
    scene_go(scene, 0, 30, 0);
    scene_wait(scene, 5000);
    assert_log(scene, 1, TRACE_CAST, "2050:5 4050:5 6050:5");
    assert_true(unit_position(turret).x == 50);
}

static Unit *summon_for_player(Scene *scene, uint32_t entry)
{
    player_set_gm(scene->player, false);
    return creature_summon(scene->player->unit,
                           &(SummonOrder){.entry = entry, .type = SUMMON_MANUAL, .guardian = true});
}

static void a_totem_casts_at_the_nearest_enemy(Scene *scene)
{
    scene_open(scene,
               SCENE_CREATURES("(1, 900, 35, '', ''), (2, 20, 14, 'PassiveAI', ''),"
                               "(3, 10, 14, 'PassiveAI', '')") SPELLS("(5, 1, 2000, 0, 0, 30)")
                   KNOWS("(1, 0, 5)") "UPDATE creature_template SET type = 11 WHERE entry = 1;"
                                      "UPDATE sim_spell SET damage = 10");
    Unit *totem = summon_for_player(scene, 1);
    scene_wait(scene, 5000);
    assert_log(scene, 3, TRACE_DAMAGE, "2050:10 4050:10");
    assert_log(scene, 2, TRACE_DAMAGE, "");
    assert_false(motion_is_moving(totem));
}

static void a_pet_defends_its_owner_and_then_follows(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 900, 35, '', ''), (2, 10, 7, '', '')"));
    Unit *pet = summon_for_player(scene, 1);
    scene_wait(scene, 2000);
    assert_int_equal(motion_kind(pet), MOTION_FOLLOW);
    Unit *boar = pull(scene, 2);
    scene_wait(scene, 4000);
    assert_ptr_equal(pet->victim, boar);
    combat_kill(pet, boar);
    scene_wait(scene, 1000);
    assert_int_equal(motion_kind(pet), MOTION_FOLLOW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(an_aggressor_attacks_on_sight_and_a_reactor_only_when_hit),
        scene_test(a_guard_goes_home_bare_and_without_the_evade_state),
        scene_test(a_critter_flees_for_seven_seconds_and_then_evades),
        scene_test(passive_brains_never_strike_and_null_never_engages),
        scene_test(a_trigger_casts_only_when_summoned),
        scene_test(combat_ai_casts_one_spell_an_update_and_none_while_casting),
        scene_test(an_archer_shoots_from_its_range_and_swings_inside_it),
        scene_test(a_turret_stands_and_shoots_whoever_is_in_range),
        scene_test(a_totem_casts_at_the_nearest_enemy),
        scene_test(a_pet_defends_its_owner_and_then_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
