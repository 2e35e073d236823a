/* When an event is raised, and when it is not. */
#include "ai/world/quest.h"
#include "ai/world/world.h"
#include "tests/support/smart.h"

#define CONDITION                                                                 \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, " \
    "ConditionTypeOrReference, ConditionValue1) VALUES "
#define FRIEND_NEARBY                                                             \
    "UPDATE creature_template SET faction = 35, npcflag = 3, gossip_menu_id = 9;" \
    "UPDATE creature SET position_x = 2 WHERE guid = 1;"                          \
    "INSERT INTO quest_template (ID) VALUES (7), (8);"

static void a_triggered_cast_has_no_start(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD,
        "c1 e38:1,1 a11:500,2 t1 | c1 e38:2,2 a11:500 t1 | c1 e85:500 a5:1 | c1 e83:500 a5:1", "");
    smart_play(smart, ".npc set data 1 1 | .wait 10 | .npc set data 2 2");
    assert_fired(smart, "0:0 0:3 10:1 10:2 10:3");
}

static void a_watcher_overlooks_what_it_summons_on_sight(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e10:2,3 a12:5,8 t1", "");
    smart_play(smart, ".wait 100 | .go xyz 9 0 0 0 | .gm off");
    assert_int_equal(stage_count(smart->stage, "summon"), 1);
}

static void a_players_blows_stop_while_its_victim_is_friendly(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e32:1,1 a5:1 | c1 e38:1,1 a2:35 t1 | c1 e38:2,2 a2:0 t1 | c1 e63 a117:1", "");
    smart_play(smart, ".go xyz 8 0 0 0 | .gm off | .attack | .wait 3s | .npc set data 1 1 | "
                      ".wait 3s | .npc set data 2 2 | .wait 1s");
    assert_records(smart, "row id=0", "id", "10:0 2010:0 6010:0");
}

static void a_kill_is_credited_only_if_players_took_half_of_the_health(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "",
               "INSERT INTO quest_template (ID, RequiredNpcOrGo1, RequiredNpcOrGoCount1) VALUES "
               "(7, 1, 1), (8, 2, 1)");
    smart_play(smart, ".quest add 7 | .quest add 8 | .damage 4999 | .die | .select 2 | "
                      ".damage 5000 | .die");
    assert_int_equal(quest_status(smart_player(smart), 7), QUEST_INCOMPLETE);
    assert_int_equal(quest_status(smart_player(smart), 8), QUEST_COMPLETE);
}

static void a_buffer_sleeps_until_the_first_fight_on_its_map(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c2 e16:500,30,9000,9000 a5:1", "");
    smart_play(smart, ".wait 1s");
    assert_int_equal(world_census(smart->stage->simulation->world).awake, 0);
    smart_play(smart, ".gm off | .damage 1 | .wait 1s");
    assert_fired(smart, "1010:0");
}

static void refuse_for_conditions(SmartStage *smart, const char *command)
{
    assert_non_null(strstr(stage_refused(smart->stage, command), "conditions"));
    stage_refused(smart->polled, command);
}

static void conditions_hide_a_gossip_option(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e62:9,1 a5:1",
               FRIEND_NEARBY "INSERT INTO gossip_menu_option (MenuID, OptionID, OptionType, "
                             "OptionNpcFlag) VALUES (9, 1, 1, 1);" CONDITION "(15, 9, 1, 28, 7)");
    smart_play(smart, ".gossip hello");
    refuse_for_conditions(smart, ".gossip select 9 1");
    assert_fired(smart, "");
    smart_play(smart, ".quest add 7 | .gossip hello | .gossip select 9 1");
    assert_fired(smart, "0:0");
}

static void conditions_withhold_a_quest(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e19:8 a5:1",
               FRIEND_NEARBY "INSERT INTO creature_queststarter VALUES (1, 8);" CONDITION
                             "(19, 0, 8, 28, 7)");
    refuse_for_conditions(smart, ".quest accept 8");
    smart_play(smart, ".quest add 7 | .quest accept 8");
    assert_fired(smart, "0:0");
}

static void members_that_respawn_their_own_group_are_stopped(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD,
        "c1 e38:1,1 a131:10 | c3 e37 a132:10 | c3 e37 a131:10 | c3 e37 a132:10 | c3 e37 a131:10",
        "INSERT INTO spawn_group_template VALUES (10, 'Ambush', 4);"
        "INSERT INTO spawn_group VALUES (10, 0, 3)");
    smart_play(smart, ".npc set data 1 1 | .wait 100");
    assert_in_range(stage_count(smart->stage, "spawn guid=3"), 2, 64);
    assert_int_equal(stage_count(smart->stage, "warning"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_triggered_cast_has_no_start),
        smart_test(a_watcher_overlooks_what_it_summons_on_sight),
        smart_test(a_players_blows_stop_while_its_victim_is_friendly),
        smart_test(a_kill_is_credited_only_if_players_took_half_of_the_health),
        smart_test(a_buffer_sleeps_until_the_first_fight_on_its_map),
        smart_test(conditions_hide_a_gossip_option),
        smart_test(conditions_withhold_a_quest),
        smart_test(members_that_respawn_their_own_group_are_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
