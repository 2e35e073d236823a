/* Scripts of game objects and area triggers, and actions on players and maps. */
#include "ai/world/map.h"
#include "ai/world/object.h"
#include "ai/world/quest.h"
#include "tests/support/smart.h"

/* 1 is a scripted door at x = 2, and 2 a plain one at x = 12 that waits to be called up. */
#define DOORS                                                                                    \
    "INSERT INTO gameobject_template (entry, type, AIName) VALUES (1, 0, 'SmartGameObjectAI'), " \
    "(2, 0, '');"                                                                                \
    "INSERT INTO gameobject (guid, id, position_x, state, spawntimesecs) VALUES (1, 1, 2, 1, "   \
    "60), (2, 2, 12, 1, -60);"
#define CONDITION                                                                 \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, " \
    "ConditionTypeOrReference, ConditionValue1, ConditionValue2) VALUES "

static void a_used_object_raises_hello_and_then_its_loot_state(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "o1 e64:1 a45:1,2 t10:1 | o1 e70:2 a56:9,3 t7 | c1 e38:1,2 a5:1", DOORS);
    smart_play(smart, ".gobject use 1");
    assert_records(smart, "row", "source_type", "0:1 0:0 0:1");
    assert_int_equal(player_trait(smart_player(smart), TRAIT_ITEM, 9), 3);
}

static void an_object_casts_twice_in_trinitycore_and_once_in_azerothcore(SmartStage *smart)
{
    const char *rows = "o1 e64:1 a11:500 t10:1 | c1 e8:500 a5:1";
    smart_open(smart, TRINITY_WORLD, rows, DOORS);
    smart_play(smart, ".gobject use 1");
    assert_int_equal(stage_count(smart->stage, "row source_type=0"), 2);
    smart_open(smart, AZEROTH_WORLD, rows, DOORS);
    smart_play(smart, ".gobject use 1");
    assert_int_equal(stage_count(smart->stage, "row source_type=0"), 1);
}

static void a_creature_opens_and_resets_a_door(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e38:1,1 a9 t20:1 | c1 e38:2,2 a32 t14:1 | c1 e38:3,3 a147:7 t15:1,20", DOORS);
    const Unit *door = smart_unit(smart, UNIT_OBJECT, 1);
    smart_play(smart, ".npc set data 1 1");
    assert_int_equal(object_state(door), OBJECT_ACTIVE);
    smart_play(smart, ".npc set data 2 2 | .npc set data 3 3");
    assert_int_equal(object_state(door), OBJECT_READY);
    assert_int_equal(unit_look(door, LOOK_OBJECT_FLAGS), 0x2);
}

static void an_unspawned_object_is_called_up_for_its_duration(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a70:3 t20:2 | c1 e38:2,2 a70:3 t30:2", DOORS);
    const Unit *door = smart_unit(smart, UNIT_OBJECT, 2);
    smart_play(smart, ".npc set data 1 1");
    assert_false(door->alive);
    smart_play(smart, ".npc set data 2 2 | .wait 2990");
    assert_true(door->alive);
    smart_play(smart, ".wait 10");
    assert_false(door->alive);
}

static void a_summoned_objects_offset_turns_with_its_target(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a50:7,5 t1 at:3,1",
               "UPDATE creature SET orientation = 1.5707963");
    const Unit *object = map_nearest(smart_unit(smart, UNIT_CREATURE, 1),
                                     (Search){FIND_OBJECTS, 7, .radius = 10}, true);
    assert_non_null(object);
    assert_float_equal(unit_position(object).x, 9, 0.01);
    assert_float_equal(unit_position(object).y, 3, 0.01);
}

static void an_area_triggers_rows_run_with_its_player_as_the_invoker(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "t7 e46:7 a56:9,1 t7 link:1 | t7 e61 a45:1,1 t19:2 | c2 e38:1,1 a5:1",
               "INSERT INTO sim_area_trigger (id, x, y) VALUES (7, 0, 30); INSERT INTO "
               "areatrigger_scripts VALUES (7, 'SmartTrigger')");
    smart_play(smart, ".gm off | .go xyz 0 30 0 0 | .wait 10");
    assert_records(smart, "row", "entryorguid", "0:7 0:7 0:2");
    assert_int_equal(player_trait(smart_player(smart), TRAIT_ITEM, 9), 1);
}

static void an_item_condition_follows_what_scripts_give_and_take(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e22:1 a57:9,2 t7 | c1 e22:2 a56:9,1 t7",
               CONDITION "(22, 1, 1, 2, 9, 2)");
    smart_play(smart, ".emote 2 | .emote 1 | .emote 2 | .emote 1 | .emote 1");
    assert_fired(smart, "0:1 0:1 0:0");
    assert_int_equal(player_trait(smart_player(smart), TRAIT_ITEM, 9), 0);
}

static void kill_credit_with_target_self_goes_to_the_tapper(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a33:5 t1",
               "INSERT INTO quest_template (ID, RequiredNpcOrGo1, RequiredNpcOrGoCount1) VALUES "
               "(7, 5, 1)");
    smart_play(smart, ".quest add 7 | .npc set data 1 1");
    assert_int_equal(quest_status(smart_player(smart), 7), QUEST_INCOMPLETE);
    smart_play(smart, ".gm off | .damage 1 | .npc set data 1 1");
    assert_int_equal(quest_status(smart_player(smart), 7), QUEST_COMPLETE);
}

static void a_script_starts_and_stops_a_game_event_once_each(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD,
        "c1 e38:1,1 a112:3 | c1 e38:2,2 a111:3 | c2 e68:3 a5:1 | c2 e69:3 a5:1 | c2 e68:4 a5:1",
        "INSERT INTO game_event (eventEntry) VALUES (3), (4)");
    smart_play(smart, ".npc set data 1 1 | .npc set data 1 1 | .wait 10 | .npc set data 2 2 | .npc "
                      "set data 2 2 | .wait 10");
    assert_records(smart, "row guid=2", "id", "0:0 10:1");
}

#define AMBUSH                                                                                   \
    "INSERT INTO spawn_group_template VALUES (10, 'Ambush', 4); INSERT INTO spawn_group VALUES " \
    "(10, 0, 3)"

static void a_spawn_group_comes_and_goes_after_its_delay(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a131:10,500,500 | c1 e38:2,2 a132:10", AMBUSH);
    smart_play(smart, ".npc set data 1 1 | .wait 1000 | .npc set data 2 2 | .wait 10");
    assert_records(smart, "spawn guid=3", "entry", "510:3");
    assert_null(map_find_spawn(smart_player(smart)->unit->map, UNIT_CREATURE, 3));
}

static void the_dead_switch_a_spawn_group_only_without_a_delay(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e6 a131:10,500,500 | c2 e6 a131:10", AMBUSH);
    smart_play(smart, ".die | .wait 2s | .select 2 | .die | .wait 10");
    assert_records(smart, "spawn guid=3", "entry", "2000:3");
}

static void a_spawn_group_s_delay_is_a_timed_event_with_the_id_of_its_row(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:2,2 a74:1 t1 | c1 e38:1,1 a131:10,500,500", AMBUSH);
    smart_play(smart,
               ".npc set data 1 1 | .wait 100 | .npc set data 2 2 | .wait 900 | "
               ".npc set data 1 1 | .wait 100 | .sql UPDATE smart_scripts SET event_chance = 99 | "
               ".wait 900 | .npc set data 1 1 | .wait 1s");
    assert_records(smart, "spawn guid=3", "entry", "2510:3");
}

static void a_pending_respawn_is_made_due_by_its_guid(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e38:1,1 a133:0,2", "");
    smart_play(smart, ".select 2 | .die | .wait 1s | .select 1 | .npc set data 1 1 | .wait 10");
    assert_records(smart, "spawn guid=2", "entry", "0:2 1010:2");
}

static void instance_data_is_kept_only_in_a_dungeon(SmartStage *smart)
{
    const char *rows = "c1 e22:1 a5:1 | c1 e11 a34:4,2";
    smart_open(smart, TRINITY_WORLD, rows,
               CONDITION
               "(22, 1, 1, 13, 4, 2); REPLACE INTO sim_map (id, kind) VALUES (0, 'dungeon')");
    smart_play(smart, ".emote 1");
    assert_fired(smart, "0:1 0:0");
    smart_open(smart, TRINITY_WORLD, rows, CONDITION "(22, 1, 1, 13, 4, 2)");
    smart_play(smart, ".emote 1");
    assert_fired(smart, "0:1");
    assert_int_equal(stage_count(smart->stage, "warning"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_used_object_raises_hello_and_then_its_loot_state),
        smart_test(an_object_casts_twice_in_trinitycore_and_once_in_azerothcore),
        smart_test(a_creature_opens_and_resets_a_door),
        smart_test(an_unspawned_object_is_called_up_for_its_duration),
        smart_test(a_summoned_objects_offset_turns_with_its_target),
        smart_test(an_area_triggers_rows_run_with_its_player_as_the_invoker),
        smart_test(an_item_condition_follows_what_scripts_give_and_take),
        smart_test(kill_credit_with_target_self_goes_to_the_tapper),
        smart_test(a_script_starts_and_stops_a_game_event_once_each),
        smart_test(a_spawn_group_comes_and_goes_after_its_delay),
        smart_test(the_dead_switch_a_spawn_group_only_without_a_delay),
        smart_test(a_spawn_group_s_delay_is_a_timed_event_with_the_id_of_its_row),
        smart_test(a_pending_respawn_is_made_due_by_its_guid),
        smart_test(instance_data_is_kept_only_in_a_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
