#include "ai/core/names.h"
#include "ai/world/creature.h"
#include "tests/support/scene.h"

#define assert_brain(unit, expected) assert_string_equal((unit)->brain->name, expected)

static void names_are_sorted_because_that_breaks_ties(void **state)
{
    (void)state;
    for (const NamedBrain *named = named_brains; named[1].brain; named++)
        assert_true(strcmp(named[0].brain->name, named[1].brain->name) < 0);
}

static void spawn_script_beats_template_script_beats_ai_name(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 0, 35, 'PassiveAI', 'npc_prowler'),"
                                      "(2, 0, 35, 'PassiveAI', 'npc_prowler'),"
                                      "(3, 0, 35, 'PassiveAI', 'npc_prowler'),"
                                      "(4, 0, 14, 'TotemAI', ''), (5, 0, 14, 'SmartGameObjectAI', "
                                      "'')") "UPDATE creature SET ScriptName = 'boss_drekthar' "
                                             "WHERE guid = 1;"
                                             "UPDATE creature SET ScriptName = 'unwritten' WHERE "
                                             "guid = 3");
    assert_brain(scene_unit(scene, 1), "boss_drekthar");
    assert_brain(scene_unit(scene, 2), "npc_prowler");
    assert_brain(scene_unit(scene, 3), "PassiveAI"); /* Not the template's script. */
    assert_brain(scene_unit(scene, 4), "AggressorAI");
    assert_brain(scene_unit(scene, 5), "AggressorAI");
}

static void the_highest_weight_wins(Scene *scene)
{
    static const char *const cases[][2] = {
        {"faction = 14", "AggressorAI"},
        {"faction = 32", "AggressorAI"},
        {"faction = 7", "ReactorAI"},
        {"faction = 14, flags_extra = 0x2", "ReactorAI"},
        {"flags_extra = 0x8000", "GuardAI"},
        {"type = 8", "CritterAI"}, /* A tie with GuardAI. */
        {"npcflag = 0x1000000", "NullCreatureAI"},
        {"npcflag = 0, type = 11, flags_extra = 0", "AggressorAI"},
        {"VehicleId = 1", "VehicleAI"},
        {"flags_extra = 0x80", "TriggerAI"}, /* A tie with VehicleAI. */
    };
    scene_open(scene,
               SCENE_CREATURES(
                   "(1, 0, 35, '', '')") "INSERT INTO creature_template_spell VALUES (1, 0, 5, 0)");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Text sql = {0};
        text_printf(&sql, "UPDATE creature_template SET %s", cases[i][0]);
        scene_edit(scene, sql.bytes);
        text_free(&sql);
        assert_brain(scene_unit(scene, 1), cases[i][1]);
    }
}

static void a_creature_that_loses_a_passive_ai_fights_again(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 9, 14, 'NullCreatureAI', '')"));
    scene_edit(scene, "UPDATE creature_template SET AIName = ''");
    player_set_gm(scene->player, false);
    assert_log(scene, 1, TRACE_AGGRO, "0");
}

static void a_reload_ignores_a_faction_that_a_script_set(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 9, 14, '', '')"));
    unit_set_faction(scene_unit(scene, 1), 7);
    scene_edit(scene, "");
    assert_brain(scene_unit(scene, 1), "AggressorAI");
}

static void an_owner_makes_pets_and_totems(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES(
                          "(1, 0, 14, '', ''), (2, 0, 14, '', '')") "UPDATE creature_template SET "
                                                                    "type = 11 WHERE entry = 2");
    SummonOrder order = {.entry = 1, .type = SUMMON_MANUAL, .guardian = true};
    assert_brain(creature_summon(scene->player->unit, &order), "PetAI");
    assert_brain(creature_summon(scene_unit(scene, 1), &order), "AggressorAI");
    order.entry = 2;
    assert_brain(creature_summon(scene->player->unit, &order), "TotemAI");
}

static void the_explanation_gives_the_rule_what_fell_through_and_the_weights(Scene *scene)
{
    scene_open(scene, SCENE_CREATURES("(1, 0, 7, 'CleverAI', 'unwritten')"));
    Text out = {0};
    brains_explain_choice(&scene->scripts, scene_unit(scene, 1), &out);
    assert_string_equal(
        out.bytes, "AI: ReactorAI, chosen by the highest weight\n"
                   "Passed over: ScriptName 'unwritten', which no compiled script has\n"
                   "Passed over: AIName 'CleverAI', which is not one that a creature can have\n"
                   "Weights: AggressorAI -1, CritterAI -1, GuardAI -1, NullCreatureAI 1, "
                   "PetAI -1, ReactorAI 100, TotemAI -1, TriggerAI -1, VehicleAI -1\n");
    text_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_sorted_because_that_breaks_ties),
        scene_test(spawn_script_beats_template_script_beats_ai_name),
        scene_test(the_highest_weight_wins),
        scene_test(a_creature_that_loses_a_passive_ai_fights_again),
        scene_test(a_reload_ignores_a_faction_that_a_script_set),
        scene_test(an_owner_makes_pets_and_totems),
        scene_test(the_explanation_gives_the_rule_what_fell_through_and_the_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
