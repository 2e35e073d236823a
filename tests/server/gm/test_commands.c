#include "ai/world/map.h"
#include "ai/world/quest.h"
#include "ai/world/spell.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

static Player *player_of(Stage *stage)
{
    return stage->session->player;
}

static void going_to_a_spawn_selects_it(void **state)
{
    Stage *stage = *state;
    assert_contains(stage_refused(stage, ".npc info"), "Select a creature first");
    stage_play(stage, ".go creature id 2");
    assert_true(unit_position(player_of(stage)->unit).x == 2000);
    assert_contains(stage_play(stage, ".npc info"), "Clerk: guid 20, entry 2");
    assert_contains(stage_refused(stage, ".go creature 1"), ".list creature 1");
}

static void a_place_off_the_map_is_refused(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go xyz 5 6 7 1");
    stage_refused(stage, ".go xyz 99999 0");
    stage_refused(stage, ".go xyz nan 0");
    stage_refused(stage, ".go xyz 0 0 0 -1");
    assert_contains(stage_play(stage, ".gps"), "5.00, 6.00, 7.00, facing 0.00\nMap 1,");
}

static void the_selection_follows_a_respawn_but_not_to_another_map(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 10 | .die | .wait 1s | .respawn | .wait 50 | .damage 1");
    assert_int_equal(stage_creature(stage, 10)->health, 999);
    stage_play(stage, ".go xyz 0 0 0 1");
    assert_contains(stage_refused(stage, ".damage 1"), "another map");
}

static void damage_starts_a_fight_only_outside_gm_mode(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 10 | .damage 100");
    assert_int_equal(stage_count(stage, "aggro"), 0);
    stage_play(stage, ".gm off | .damage 100");
    assert_int_equal(stage_count(stage, "say guid=10 group=1"), 1);
    assert_contains(stage_play(stage, ".debug threat"), "100.0");
    assert_contains(stage_play(stage, ".debug combat"), player_of(stage)->name);
    stage_play(stage, ".go xyz 160 100 | .combatstop | .wait 2s");
    assert_int_equal(stage_count(stage, "evade guid=10"), 1);
}

static void a_player_can_die_and_revive(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".modify hp 50 | .select me | .die");
    assert_false(player_of(stage)->unit->alive);
    stage_play(stage, ".revive");
    assert_int_equal(player_of(stage)->unit->health, 50);
}

static void levels_are_clamped_and_go_to_the_player_not_the_creature(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 10 | .levelup -500");
    assert_int_equal(player_of(stage)->unit->level, 1);
    stage_play(stage, ".character name Ann | .character level ann 999");
    assert_int_equal(player_of(stage)->unit->level, 255);
    assert_int_equal(stage_creature(stage, 10)->level, 10);
}

static void a_click_obeys_the_quests_limits_and_the_log_commands_do_not(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 20 | .character level 19");
    stage_refused(stage, ".quest accept 7");
    stage_play(stage, ".quest add 7 | .quest remove 7 | .levelup 1");
    assert_contains(stage_play(stage, ".gossip hello"), ".quest accept 7  An Errand");
    stage_play(stage, ".quest accept 7 | .quest turnin 7");
    assert_int_equal(quest_status(player_of(stage), 7), QUEST_REWARDED);
    assert_string_equal(stage_play(stage, ".lookup quest errand"), "7  An Errand  rewarded");
}

static void casts_go_in_the_direction_named(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".go creature 10 | .cast 900");
    assert_int_equal(aura_stacks(stage_creature(stage, 10), 900), 1);
    stage_play(stage, ".unaura all | .cast back 900 trig");
    assert_int_equal(aura_stacks(stage_creature(stage, 10), 900), 0);
    assert_int_equal(aura_stacks(player_of(stage)->unit, 900), 1);
}

static void traits_are_what_conditions_will_read(void **state)
{
    Stage *stage = *state;
    stage_play(stage, ".additem 5 3 | .additem 5 -1 | .modify reputation 72 honored 10 | .learn 8 "
                      "| .setskill 9 300");
    assert_int_equal(player_trait(player_of(stage), TRAIT_ITEM, 5), 2);
    assert_int_equal(player_trait(player_of(stage), TRAIT_REPUTATION, 72), 9010);
    assert_int_equal(player_trait(player_of(stage), TRAIT_SKILL, 9), 300);
    assert_contains(stage_refused(stage, ".learn 8"), "already knows");
}

static void lookup_finds_a_name_in_any_language(void **state)
{
    assert_string_equal(stage_play(*state, ".lookup creature бАНД"), "1  Бандит (Bandit)  SmartAI");
    assert_contains(stage_play(*state, ".lookup creature %"), "No creature");
}

static void spawns_are_listed_nearest_first(void **state)
{
    const char *list = stage_play(*state, ".go xyz 1900 100 | .npc near 5000");
    assert_true(strstr(list, "Clerk") < strstr(list, "Bandit"));
    assert_contains(list, "2 spawns");
}

static void many_short_waits_do_not_drift(void **state)
{
    Stage *stage = *state;
    for (int i = 0; i < 100; i++)
        stage_play(stage, ".wait 3");
    assert_int_equal(world_now(stage->simulation->world), 300);
}

static void a_game_event_brings_its_spawns(void **state)
{
    Stage *stage = *state;
    World *world = stage->simulation->world;
    stage_play(stage, ".sql INSERT INTO game_event (eventEntry) VALUES (3); INSERT INTO creature "
                      "(guid, id) VALUES (30, 2); INSERT INTO game_event_creature (eventEntry, "
                      "guid) VALUES (3, 30) | .wait 50");
    assert_null(world_find_spawn(world, UNIT_CREATURE, 30));
    stage_refused(stage, ".event stop 3");
    stage_refused(stage, ".event start 4");
    assert_contains(stage_play(stage, ".event start 3 | .wait 50 | .event activelist"), "1 active");
    assert_non_null(world_find_spawn(world, UNIT_CREATURE, 30));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(going_to_a_spawn_selects_it),
        YARD_TEST(a_place_off_the_map_is_refused),
        YARD_TEST(the_selection_follows_a_respawn_but_not_to_another_map),
        YARD_TEST(damage_starts_a_fight_only_outside_gm_mode),
        YARD_TEST(a_player_can_die_and_revive),
        YARD_TEST(levels_are_clamped_and_go_to_the_player_not_the_creature),
        YARD_TEST(a_click_obeys_the_quests_limits_and_the_log_commands_do_not),
        YARD_TEST(casts_go_in_the_direction_named),
        YARD_TEST(traits_are_what_conditions_will_read),
        YARD_TEST(lookup_finds_a_name_in_any_language),
        YARD_TEST(spawns_are_listed_nearest_first),
        YARD_TEST(many_short_waits_do_not_drift),
        YARD_TEST(a_game_event_brings_its_spawns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
