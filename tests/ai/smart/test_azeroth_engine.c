/* Where AzerothCore's engine differs. There are no traces of it, so the values are worked out from
   its rules; most tests show TrinityCore's beside them. */
#include "ai/smart/mind.h"
#include "ai/world/quest.h"
#include "tests/support/smart.h"

#define SLOW_SPELL "INSERT INTO sim_spell (id, cast_ms) VALUES (500, 500);"
#define HOSTILE "UPDATE creature_template SET faction = 14;"
#define CONDITION                                                                 \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, " \
    "ConditionTypeOrReference, ConditionTarget, ConditionValue1, ConditionValue2) VALUES "
/* 8 yards a leg: one second at a run. */
#define ESCORT_PATH                                                                            \
    "INSERT INTO waypoints (entry, pointid, position_x, position_y, delay) VALUES (8, 1, 10, " \
    "7.99, 5000), (8, 2, 10, 15.98, 0);"

typedef struct Difference {
    const char *rows, *sql, *commands;
    const char *pattern, *key;
    const char *trinity, *azeroth;
} Difference;

static void assert_difference(SmartStage *smart, Difference difference)
{
    const char *pattern = difference.pattern ? difference.pattern : "row",
               *key = difference.key ? difference.key : "id";
    for (WorldKind kind = LEGACY_WORLD; kind <= AZEROTH_WORLD; kind++) {
        smart_open(smart, kind, difference.rows, difference.sql ? difference.sql : "");
        smart_play(smart, difference.commands);
        assert_records(smart, pattern, key,
                       kind == AZEROTH_WORLD ? difference.azeroth : difference.trinity);
    }
}

#define DIFFERS(...) assert_difference(smart, (Difference){__VA_ARGS__})

static void a_summon_resets_and_spawns_before_it_hears_of_its_summoner(SmartStage *smart)
{
    DIFFERS("c5 e63 a5 | c5 e25 a5 | c5 e11 a5 | c5 e54 a5 | c1 e38 a12:5,8 t1",
            .commands = ".npc set data 0 0 | .wait 10", .pattern = "row entry=5",
            .trinity = "0:0 0:3 10:2 10:1", .azeroth = "0:0 0:1 0:2 0:3");
}

static void the_same_brain_comes_back_after_the_corpse_and_the_respawn_time(SmartStage *smart)
{
    DIFFERS("c1 e37 a5 | c1 e11 a5 | c1 e36 a5", .commands = ".die | .wait 140s",
            .trinity = "0:0 0:1 100000:0 100000:1", .azeroth = "0:0 0:1 30000:2 130010:1");
}

static void a_spawn_of_several_entries_picks_one_and_gets_a_new_brain(SmartStage *smart)
{
    smart->dice = DICE_HIGH;
    smart_open(smart, AZEROTH_WORLD, "c5 e37 a5", "UPDATE creature SET id2 = 5 WHERE guid = 1");
    smart_play(smart, ".die | .wait 140s");
    assert_records(smart, "row guid=1", "entry", "0:5 130000:5");
}

static void a_respawn_is_visible_and_of_its_own_faction(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e38 a2:14 t1 link:1 | c1 e61 a47:0 t1 link:2 | c1 e61 a41:0,1 t1", "");
    smart_play(smart, ".npc set data 0 0 | .wait 2s");
    const Unit *unit = smart_unit(smart, UNIT_CREATURE, 1);
    assert_true(unit->alive && !unit->hidden);
    assert_int_equal(unit->faction_id, 7);
}

static void a_reset_clears_the_phase_unless_told_to_keep_it(SmartStage *smart)
{
    DIFFERS("c1 e4 a22:1 | c1 e22:1 a5 mask:1",
            .commands = ".gm off | .go xyz 9 0 0 0 | .damage 1 | .gm on | .wait 1s | .emote 1",
            .trinity = "0:0 1000:1", .azeroth = "0:0");
    smart_open(smart, AZEROTH_WORLD, "c1 e4 a22:1 link:1 | c1 e61 a211:0 | c1 e38 a78", "");
    smart_play(smart, ".gm off | .damage 1 | .npc set data 0 0");
    assert_int_equal(mind_phase(smart_mind(smart_unit(smart, UNIT_CREATURE, 1))), 1);
}

static void a_reset_clears_the_counters(SmartStage *smart)
{
    DIFFERS("c1 e38:1,1 a63:1,1 | c1 e38 a78 | c1 e77:1,2 a5",
            .commands = ".npc set data 1 1 | .npc set data 0 0 | .npc set data 1 1",
            .trinity = "0:0 0:1 0:0 0:2", .azeroth = "0:0 0:1 0:0");
}

static void a_phase_change_needs_a_last_invoker(SmartStage *smart)
{
    DIFFERS("c1 e38 a22:1 | c1 e22:1 a22:2 | c1 e66:3 a5",
            .commands = ".npc set data 0 0 | .emote 1", .trinity = "0:0 0:2 0:1 0:2",
            .azeroth = "0:0 0:1 0:2");
}

static void a_flag_lets_the_entrys_rows_follow_a_spawns_own(SmartStage *smart)
{
    DIFFERS("c-1 e11 a5 | c1 e11 a5 | c2 e11 a5",
            "UPDATE creature_template SET flags_extra = 0x8000000", "", .key = "entryorguid",
            .pattern = "row guid=1", .trinity = "0:-1", .azeroth = "0:-1 0:1");
    assert_records(smart, "row guid=2", "entryorguid", "0:2 0:2");
}

static void a_chance_of_one_never_passes_and_links_roll_too(SmartStage *smart)
{
    DIFFERS("c1 e11 a5 chance:1 | c1 e11 a5 chance:2 link:2 | c1 e61 a5 chance:1", .commands = "",
            .trinity = "0:0 0:1 0:2", .azeroth = "0:1");
}

static void a_link_takes_the_first_row_of_its_id_or_none(SmartStage *smart)
{
    DIFFERS("c1 e11 a5 link:1 | c1 e4 a5 | c1 e61 a5 link:9",
            "UPDATE smart_scripts SET id = 1 WHERE id = 2", "", .trinity = "0:0 0:1",
            .azeroth = "0:0");
}

static void raises_nest_deeper_than_ten(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38 a45 t1", "");
    smart_play(smart, ".npc set data 0 0");
    assert_int_equal(stage_count(smart->stage, "row"), 100);
    assert_int_equal(stage_count(smart->stage, "warning"), 1);
}

static void failed_conditions_wait_five_seconds(SmartStage *smart)
{
    DIFFERS("c1 e60:0,0,1000,1000 a5 flags:1",
            CONDITION "(22, 1, 1, 12, 1, 3, 0); INSERT INTO game_event (eventEntry) VALUES (3)",
            ".wait 100 | .event start 3 | .wait 6s", .trinity = "1020:0", .azeroth = "5020:0");
}

static void a_condition_can_test_the_victim(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e38 a5", CONDITION "(22, 1, 1, 32, 2, 16, 0)");
    smart_play(smart, ".npc set data 0 0 | .gm off | .damage 1 | .wait 10 | .npc set data 0 0");
    assert_fired(smart, "10:0");
}

static void a_player_test_on_a_pet_uses_its_player(SmartStage *smart)
{
    DIFFERS("c1 e38 a5 | c5 e54 a45 t10:1",
            CONDITION
            "(22, 1, 1, 6, 0, 469, 0); INSERT INTO sim_spell (id, summon_entry) VALUES (500, 5)",
            ".select me | .cast 500", .key = "entry", .trinity = "0:5", .azeroth = "0:5 0:1");
}

static void a_cast_that_is_due_during_another_is_tried_every_1200_ms(SmartStage *smart)
{
    DIFFERS("c1 e60 a11:500 t1 | c1 e60:100,100 a11:501 t1", SLOW_SPELL, ".wait 2s",
            .trinity = "10:0 510:1", .azeroth = "10:0 1320:1");
    DIFFERS("c1 e11 a80:9,2 t1 | l9 e0 a11:500 t1 | l9 e0 a11:501 t1", SLOW_SPELL, ".wait 2s",
            .pattern = "cast", .key = "spell", .trinity = "10:500 510:501",
            .azeroth = "10:500 1220:501");
}

static void a_failed_cast_waits_its_repeat_time(SmartStage *smart)
{
    DIFFERS("c1 e60:0,0,1000,1000 a11:500 t10:2",
            "INSERT INTO sim_spell (id, max_range) VALUES (500, 1)", ".wait 30",
            .trinity = "10:0 20:0 30:0", .azeroth = "10:0");
}

static void fleeing_waits_for_a_cast_and_not_for_a_root(SmartStage *smart)
{
    DIFFERS("c1 e60 a11:500 t1 | c1 e60 a25", SLOW_SPELL, ".wait 2s", .trinity = "10:0 10:1",
            .azeroth = "10:0 1220:1");
    DIFFERS("c1 e11 a103:1 t1 | c1 e60 a25", .commands = ".wait 1s", .trinity = "0:0",
            .azeroth = "0:0 10:1");
}

static void timers_run_on_while_it_evades(SmartStage *smart)
{
    DIFFERS("c1 e7 a67:1,100,100 | c1 e59:1 a5",
            .commands = ".gm off | .go xyz -10 0 0 0 | .damage 1 | .wait 1500 | .gm on | .wait 500",
            .trinity = "1510:0", .azeroth = "1510:0 1610:1");
}

static void a_list_gets_its_callers_last_invoker(SmartStage *smart)
{
    DIFFERS("c1 e22:1 a80:9,2 t10:2 | l9 e0 a11:501 t7", .commands = ".emote 1 | .wait 10",
            .pattern = "cast", .key = "spell", .trinity = "", .azeroth = "10:501");
}

static void engaging_does_not_interrupt_a_cast(SmartStage *smart)
{
    DIFFERS("c1 e11 a11:500 t1 | c1 e8:500 a5", SLOW_SPELL,
            ".wait 100 | .gm off | .damage 1 | .wait 1s", .pattern = "row id=1", .trinity = "",
            .azeroth = "500:1");
}

static void a_creature_that_aggroes_on_sight_already_has_its_victim(SmartStage *smart)
{
    DIFFERS("c1 e4 a11:501 t2", HOSTILE, ".gm off", .pattern = "cast", .key = "spell",
            .trinity = "", .azeroth = "0:501");
}

static void a_passive_creature_cannot_be_told_to_attack(SmartStage *smart)
{
    DIFFERS("c1 e11 a8:0 t1 | c1 e22:1 a49 t7", .commands = ".gm off | .emote 1",
            .pattern = "aggro", .key = "guid", .trinity = "0:1", .azeroth = "");
}

static void an_owned_creature_evades_the_ordinary_way(SmartStage *smart)
{
    DIFFERS("c1 e38 a11:500 t1 | c5 e60 a24 t1 flags:256 | c5 e21 a5",
            "INSERT INTO sim_spell (id, summon_entry) VALUES (500, 5)",
            ".npc set data 0 0 | .wait 100", .pattern = "row entry=5", .trinity = "10:0",
            .azeroth = "10:0 30:1");
}

static void data_is_kept_for_conditions_until_a_respawn(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e22:1 a5", CONDITION "(22, 1, 1, 104, 1, 4, 2)");
    smart_play(smart,
               ".emote 1 | .npc set data 4 2 | .wait 10 | .emote 1 | .die | .wait 140s | .emote 1");
    assert_fired(smart, "10:0");
}

static void an_escort_sets_off_at_once_skips_delays_and_ends_without_a_stop(SmartStage *smart)
{
    smart_open(
        smart, AZEROTH_WORLD,
        "c1 e38 a53:2,8,0,0,1000,2 | c1 e39 a5 | c1 e40 a5 | c1 e57 a5 | c1 e58 a5 | c1 e108 a5",
        ESCORT_PATH);
    smart_play(smart, ".npc set data 0 0 | .wait 10s");
    assert_fired(smart, "0:0 0:1 1010:2 2010:2 2010:4");
    assert_records(smart, "despawn", "guid", "8020:1");
}

static void an_ordinary_path_has_events_of_its_own_and_names_points(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e38 a232:8 t1 | c1 e34:2,1,8 a5 | c1 e108:1 a54:9000 | c1 e109 a5 | c1 e40 a5 | "
               "c1 e58 a5 | c1 e34:2,1,9 a5",
               "INSERT INTO waypoint_data (id, point, position_x, position_y, move_type) VALUES "
               "(8, 1, 10, 7.99, 1)");
    smart_play(smart, ".npc set data 0 0 | .wait 3s");
    assert_fired(smart, "0:0 2000:2 2000:1 2000:3");
}

static void a_pause_counts_in_combat_but_ends_only_out_of_it(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD,
               "c1 e38 a53:2,8,0,0,0,2 link:1 | c1 e61 a54:2000 | c1 e56 a5 | c1 e21 a5",
               ESCORT_PATH);
    smart_play(
        smart,
        ".go xyz 9 0 0 0 | .npc set data 0 0 | .gm off | .damage 1 | .wait 3s | .gm on | .wait 1s");
    assert_in_range(stage_time(smart->stage, "row id=2", 0), 3010, 3100);
    assert_int_equal(stage_count(smart->stage, "row id=2"), 1);
    assert_int_equal(stage_count(smart->stage, "row id=3"), 0);
}

static void a_pause_of_zero_ends_at_once(SmartStage *smart)
{
    DIFFERS("c1 e38 a53:1,8 link:1 | c1 e61 a54:0 | c1 e56 a5", ESCORT_PATH,
            ".npc set data 0 0 | .wait 1s", .pattern = "row id=2", .trinity = "",
            .azeroth = "10:2");
}

static void the_death_event_comes_before_the_escorts_quest_fails(SmartStage *smart)
{
    DIFFERS(
        "c1 e22:1 a53:1,8,0,7 t7 | c1 e6 a5",
        ESCORT_PATH CONDITION
        "(22, 2, 1, 9, 0, 7, 0);"
        "INSERT INTO quest_template (ID, RequiredNpcOrGo1, RequiredNpcOrGoCount1) VALUES (7, 5, 1)",
        ".quest add 7 | .emote 1 | .die", .trinity = "0:0", .azeroth = "0:0 0:1");
    assert_int_equal(quest_status(smart_player(smart), 7), QUEST_FAILED);
}

static void the_aggro_radius_is_the_detection_range_with_the_reaches(SmartStage *smart)
{
    DIFFERS("", HOSTILE, ".go xyz -12.5 0 0 0 | .gm off", .pattern = "aggro", .key = "guid",
            .trinity = "", .azeroth = "0:1");
    smart_open(smart, AZEROTH_WORLD, "",
               HOSTILE "UPDATE creature_template SET detection_range = 0");
    smart_play(smart, ".go xyz 9 0 0 0 | .gm off");
    assert_int_equal(stage_count(smart->stage, "aggro"), 0);
}

static void a_respawn_is_calm_for_five_seconds(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "", HOSTILE);
    smart_play(smart, ".die | .wait 134s | .gm off | .gm on | .wait 1s | .gm off");
    assert_records(smart, "aggro guid=1", "guid", "135000:1");
}

static void the_leash_is_thirty_yards_once_it_is_no_longer_extended(SmartStage *smart)
{
    DIFFERS("c1 e4 a20:0", .commands = ".go xyz -40 0 0 0 | .gm off | .damage 1 | .wait 20s",
            .pattern = "evade", .key = "guid", .trinity = "", .azeroth = "17000:1");
}

static void assistance_comes_later_and_is_called_again(SmartStage *smart)
{
    DIFFERS("c3 e60:2500,2500 a62 t1 at:11 | c1 e11 a21:0",
            HOSTILE "UPDATE creature SET position_x = 15 WHERE guid = 2; UPDATE creature SET "
                    "position_x = 500 WHERE guid > 2",
            ".go xyz -30 0 0 0 | .gm off | .damage 1 | .wait 6s", .pattern = "aggro", .key = "guid",
            .trinity = "0:1 1510:2", .azeroth = "0:1 2010:2 5010:3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_summon_resets_and_spawns_before_it_hears_of_its_summoner),
        smart_test(the_same_brain_comes_back_after_the_corpse_and_the_respawn_time),
        smart_test(a_spawn_of_several_entries_picks_one_and_gets_a_new_brain),
        smart_test(a_respawn_is_visible_and_of_its_own_faction),
        smart_test(a_reset_clears_the_phase_unless_told_to_keep_it),
        smart_test(a_reset_clears_the_counters),
        smart_test(a_phase_change_needs_a_last_invoker),
        smart_test(a_flag_lets_the_entrys_rows_follow_a_spawns_own),
        smart_test(a_chance_of_one_never_passes_and_links_roll_too),
        smart_test(a_link_takes_the_first_row_of_its_id_or_none),
        smart_test(raises_nest_deeper_than_ten),
        smart_test(failed_conditions_wait_five_seconds),
        smart_test(a_condition_can_test_the_victim),
        smart_test(a_player_test_on_a_pet_uses_its_player),
        smart_test(a_cast_that_is_due_during_another_is_tried_every_1200_ms),
        smart_test(a_failed_cast_waits_its_repeat_time),
        smart_test(fleeing_waits_for_a_cast_and_not_for_a_root),
        smart_test(timers_run_on_while_it_evades),
        smart_test(a_list_gets_its_callers_last_invoker),
        smart_test(engaging_does_not_interrupt_a_cast),
        smart_test(a_creature_that_aggroes_on_sight_already_has_its_victim),
        smart_test(a_passive_creature_cannot_be_told_to_attack),
        smart_test(an_owned_creature_evades_the_ordinary_way),
        smart_test(data_is_kept_for_conditions_until_a_respawn),
        smart_test(an_escort_sets_off_at_once_skips_delays_and_ends_without_a_stop),
        smart_test(an_ordinary_path_has_events_of_its_own_and_names_points),
        smart_test(a_pause_counts_in_combat_but_ends_only_out_of_it),
        smart_test(a_pause_of_zero_ends_at_once),
        smart_test(the_death_event_comes_before_the_escorts_quest_fails),
        smart_test(the_aggro_radius_is_the_detection_range_with_the_reaches),
        smart_test(a_respawn_is_calm_for_five_seconds),
        smart_test(the_leash_is_thirty_yards_once_it_is_no_longer_extended),
        smart_test(assistance_comes_later_and_is_called_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
