/* Which rows load, and what is said of the rest. */
#include "ai/base/alloc.h"
#include "ai/smart/script.h"
#include "tests/support/smart.h"

#define CONDITIONS                                                                           \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, ElseGroup, " \
    "ConditionTypeOrReference, ConditionTarget, ConditionValue1, NegativeCondition) VALUES "

typedef struct Refusal {
    const char *row, *code, *message;
} Refusal;

static void assert_refused(SmartStage *smart, WorldKind kind, Refusal refusal, const char *sql)
{
    smart_open(smart, kind, refusal.row, sql);
    Text expected = {0};
    text_printf(&expected, "%s (entryorguid 1, source_type 0, id 0): %s\n", refusal.code,
                refusal.message);
    assert_string_equal(smart_problems(smart), text_string(&expected));
    assert_null(smart_script(unit_content(smart_player(smart)->unit), SOURCE_CREATURE, 1));
    text_free(&expected);
}

static void a_refusal_names_the_row_the_column_and_its_value(SmartStage *smart)
{
    static const Refusal refusals[] = {
        {"c1 e0:5,4 a37", "min-above-max",
         "event_param2 is 4, below its lower bound: event_param1 is 5"},
        {"c1 e4 a22:16", "bad-value",
         "action_param1 is 16, but the last phase is 12; this takes a phase's number, not its "
         "mask"},
        {"c1 e4 a20:2", "bad-value", "action_param1 is 2, but on must be 0 or 1"},
        {"c1 e4 a12:5,0", "bad-value", "action_param2 is 0, but type must be at least 1"},
        {"c1 e4 a12:9,1", "creature-missing",
         "action_param1 is 9, but creature_template has no such row"},
        {"c1 e4 a37 t11:9,5", "creature-missing",
         "target_param1 is 9, but creature_template has no such row"},
        {"c1 e19:7 a37", "quest-invalid", "event_param1 is 7, but quest_template has no such row"},
        {"c1 e4 a1:3", "text-missing",
         "action_param1 is 3, but creature_text has no such GroupID for CreatureID 1"},
        {"c1 e52 a37", "text-missing", "event_param2 is 0, but must be the speaker's entry"},
        {"c1 e4 a53:0,8", "path-missing", "action_param2 is 8, but waypoint_data has no such path"},
        {"c1 e25 a37 t7", "invoker-missing",
         "target_type is 7 (action_invoker), but event 25 (reset) has no invoker"},
        {"c1 e25 a78", "event-loop",
         "action_type is 78 on event 25, so each reset would cause another"},
        {"c1 e70 a37", "id-unsupported",
         "event_type is 70 (go_loot_state_changed), which source_type 0 cannot have"},
        {"c1 e4 a0", "id-unsupported", "action_type is 0, but TrinityCore has no such action"},
        {"c1 e4 a224", "id-unsupported",
         "action_type is 224, but TrinityCore has no such action; it is AzerothCore's attack_stop, "
         "which is 46 here"},
        {"c1 e4 a37 mask:4096", "bad-value", "event_phase_mask is 4096, but must be at most 4095"},
        {"c1 e4 a30", "bad-value", "action_param1 to action_param6 are all 0, but one is needed"},
        {"c1 e4 a18:2", "id-retired",
         "action_type is 18 (set_unit_flag), which TrinityCore has retired; use actions 144 to "
         "146, or make the world with --legacy to run it as older servers do"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(smart, TRINITY_WORLD, refusals[i], "");
}

static void a_path_in_waypoints_suggests_a_legacy_world(SmartStage *smart)
{
    assert_refused(
        smart, TRINITY_WORLD,
        (Refusal){"c1 e4 a53:0,8", "path-missing",
                  "action_param2 is 8, a path in waypoints, which today's TrinityCore no longer "
                  "reads; move it to waypoint_data, or make the world with --legacy"},
        "INSERT INTO waypoints (entry, pointid) VALUES (8, 1)");
}

static void only_trinitycore_wants_the_ai_name(SmartStage *smart)
{
    const char *sql = "UPDATE creature_template SET AIName = '' WHERE entry = 1";
    assert_refused(smart, TRINITY_WORLD,
                   (Refusal){"c1 e4 a37", "ainame-missing",
                             "entryorguid is 1, but the AIName of template 1 is '', not 'SmartAI'"},
                   sql);
    smart_open(smart, AZEROTH_WORLD, "c1 e4 a37", sql);
    assert_string_equal(smart_problems(smart), "");
}

static void a_table_is_checked_only_once_it_has_rows(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e4 a56:7,1 | c1 e4 a50:7 | c1 e68:7 a37 | o7 e64 a41 | t7 e46:7 a37", "");
    assert_string_equal(smart_problems(smart), "");
    assert_refused(smart, TRINITY_WORLD,
                   (Refusal){"c1 e4 a56:7,1", "bad-value",
                             "action_param1 is 7, but item_template has no such row"},
                   "INSERT INTO item_template (entry) VALUES (8)");
}

static void a_rejected_row_is_dropped_alone_and_a_link_to_it_dangles(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD,
               "c1 e11 a22:1 link:1 | c1 e61 a22:99 link:2 | c1 e61 a22:2 | c1 e11 a22:3", "");
    assert_fired(smart, "0:0 0:3");
}

static void a_polled_row_without_a_repeat_fires_once(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e60 a5:1 | c1 e75:2,0,50,0 a5:1", "");
    smart_play(smart, ".wait 20");
    assert_fired(smart, "10:0 10:1 20:1");
}

static void a_row_that_is_not_simulated_is_reported_and_still_links(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a51 t29 link:1 | c1 e61 a22:1", "");
    assert_string_equal(smart_problems(smart),
                        "not-simulated (entryorguid 1, source_type 0, id 0): target_type is 29 "
                        "(vehicle_passenger): vehicles have no seats here, so nobody rides one\n");
    assert_fired(smart, "0:0 0:1");
}

static void a_ring_of_references_is_cut_and_reported(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD, "c1 e11 a22:1",
        CONDITIONS
        "(22, 1, 1, 0, -1, 0, 0, 0), (-1, 0, 0, 0, -2, 0, 0, 0), (-2, 0, 0, 0, -1, 0, 0, 0)");
    assert_non_null(strstr(smart_problems(smart), "a reference that leads back to this row"));
    assert_fired(smart, "0:0");
}

static void references_that_double_at_each_level_are_bounded(SmartStage *smart)
{
    smart_open(
        smart, TRINITY_WORLD, "c1 e11 a22:1",
        CONDITIONS
        "(22, 1, 1, 0, -1, 0, 0, 0), (-60, 0, 0, 0, 36, 0, 0, 0);"
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 59) "
        "INSERT INTO conditions (SourceTypeOrReferenceId, ElseGroup, ConditionTypeOrReference) "
        "SELECT -i, column1, -i - 1 FROM n, (VALUES (0), (1))");
    assert_non_null(strstr(smart_problems(smart), "which makes more than 4096 tests in all"));
}

static void a_bad_condition_is_dropped_so_its_group_passes(SmartStage *smart)
{
    smart_open(smart, TRINITY_WORLD, "c1 e11 a22:1", CONDITIONS "(22, 1, 1, 0, 36, 2, 0, 1)");
    assert_string_equal(
        smart_problems(smart),
        "bad-value (SourceTypeOrReferenceId 22, SourceGroup 1, SourceEntry 1, SourceId 0, "
        "ElseGroup 0): ConditionTarget is 2, but must be at most 1 here\n");
    assert_fired(smart, "0:0");
}

static void azerothcore_skips_the_action_checks_on_kills_and_sightings(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e5 a22:99 | c1 e10 a1:7 | c1 e26 a12:9", "");
    assert_string_equal(smart_problems(smart), "");
}

static void azerothcore_rejects_a_self_link_only_on_a_link_row(SmartStage *smart)
{
    smart_open(smart, AZEROTH_WORLD, "c1 e4 a37 | c1 e4 a37 link:1 | c1 e61 a37 link:2", "");
    assert_string_equal(
        smart_problems(smart),
        "link-cycle (entryorguid 1, source_type 0, id 2): link is 2, the row's own id\n");
    assert_refused(smart, AZEROTH_WORLD,
                   (Refusal){"c1 e4 a37 t27", "id-unsupported",
                             "target_type is 27, but AzerothCore has no such target; it is "
                             "TrinityCore's loot_recipients"},
                   "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        smart_test(a_refusal_names_the_row_the_column_and_its_value),
        smart_test(a_path_in_waypoints_suggests_a_legacy_world),
        smart_test(only_trinitycore_wants_the_ai_name),
        smart_test(a_table_is_checked_only_once_it_has_rows),
        smart_test(a_rejected_row_is_dropped_alone_and_a_link_to_it_dangles),
        smart_test(a_polled_row_without_a_repeat_fires_once),
        smart_test(a_row_that_is_not_simulated_is_reported_and_still_links),
        smart_test(a_ring_of_references_is_cut_and_reported),
        smart_test(references_that_double_at_each_level_are_bounded),
        smart_test(a_bad_condition_is_dropped_so_its_group_passes),
        smart_test(azerothcore_skips_the_action_checks_on_kills_and_sightings),
        smart_test(azerothcore_rejects_a_self_link_only_on_a_link_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
