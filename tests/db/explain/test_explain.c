#include "db/explain/explain.h"
#include "db/labels.h"
#include "tests/support/program.h"
#include "tests/support/rows.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static Text told;

static const char *tell(void (*explain)(Text *, const Atlas *, Subject), const char *sql,
                        const char *rows)
{
    Content *content = rows_load((DatabaseOptions){0}, sql, rows);
    Atlas *atlas = atlas_create(content);
    text_truncate(&told, 0);
    explain(&told, atlas, (Subject){SOURCE_CREATURE, 1});
    atlas_free(atlas);
    content_free(content);
    return text_string(&told);
}

static void links_lists_lines_and_conditions_nest_under_their_event(void **state)
{
    (void)state;
    const char *sql = "INSERT INTO creature_text (CreatureID, GroupID, Type, Text) VALUES (2, 0, "
                      "14, 'Who goes' || char(10) || 'there?');"
                      "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, "
                      "ConditionTypeOrReference) VALUES (22, 1, 1, 36);"
                      "UPDATE smart_scripts SET comment = 'Warden - Cast ''Nature''s Wrath'' "
                      "(Phase 1)' WHERE action_type = 11";
    assert_string_equal(
        tell(explain_english, sql,
             "1/0/0 e38:1,2 a11:777777,2 t7 mask:5 chance:30 link:1; 1/0/1 e61 a80:100,2 "
             "t19:2,30;"
             "100/9/0 e0:1000,1000 a1:0; 100/9/1 e0:500,2000 a90:8; 3/0/4 e4 a45:1,2 t19:1; "
             "-11/0/0 e6 a2:14"),
        "Warden (1): level 1, SmartAI, 1 spawn\n"
        "\n"
        "When sent data 1 = 2 (in phase 1 or 3, 30% chance):\n"
        "     sent by row 4 of Guard (3)\n"
        "     only if the invoker is alive\n"
        "  0  cast 'Nature's Wrath' (777777) on the invoker (triggered)\n"
        "  1  have the nearest Clerk (2) within 30 yd run list 100 in and out of combat\n"
        "       0  at 1 s: say text group 0\n"
        "            yells \"Who goes there?\"\n"
        "       1  at 1.5 to 3 s: kneel\n"
        "\n"
        "== Spawn 11 has rows of its own, in place of the entry's.\n"
        "\n"
        "On death:\n"
        "  0  set its faction to 14\n");
}

static void rings_and_broken_rows_are_shown_and_end(void **state)
{
    (void)state;
    const char *text = tell(explain_english, "",
                            "1/0/0 e4 a80:100,2; 100/9/0 a80:100; 100/9/1 a36:2; 100/9/2 "
                            "a1:0; 1/0/1 e61 a5:1 link:2; 1/0/2 e61 a5:2 link:1;"
                            "1/0/3 e6 a224; 1/0/4 e7 a5:1 link:9");
    assert_contains(text, "list 100 is shown above");
    assert_contains(text, "! creature_text has no such group for Warden (1)");
    assert_contains(text, "! and on to row 2, without end");
    assert_contains(text, "! dropped at load: action_type is 224");
    assert_contains(text, "! its link, 9, leads to no link row");
}

static void the_graph_has_phases_and_messages(void **state)
{
    (void)state;
    const char *dot =
        tell(explain_dot, "UPDATE creature_template SET name = 'A \"B\"' WHERE entry = 2",
             "1/0/0 e4 a22:1; 1/0/1 e6 a45:1,2 t19:2 mask:1; 1/0/2 e7 a5:1 mask:2");
    assert_contains(dot, "n2 -> n3 [label=\"on aggro\"]");
    assert_contains(dot, "n3 [label=\"phase 1\"]");
    assert_contains(dot, "n3 -> n4 [label=\"on death:\\ndata 1 = 2\"]");
    assert_contains(dot, "n4 [label=\"A \\\"B\\\" (2)\"]");
    assert_contains(dot, "phase 2 (never entered)");
}

static void label_views_name_a_row_in_its_own_dialect_and_are_kept_current(void **state)
{
    (void)state;
    for (int dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        Text error = {0};
        Database *db = tables_scratch((Dialect)dialect);
        assert_true(database_execute(
            db,
            "INSERT INTO creature_template (entry, name) VALUES (1, 'Warden'), (2, 'Clerk');"
            "INSERT INTO quest_template (ID, LogTitle) VALUES (7, 'Errand');"
            "INSERT INTO smart_scripts (entryorguid, event_type, event_param1, action_type, "
            "target_type, target_param1, comment) VALUES (1, 19, 7, 46, 19, 2, '');"
            "INSERT INTO conditions (ConditionTypeOrReference, ConditionValue1) VALUES (8, 7);"
            "DROP VIEW sim_catalogue; CREATE VIEW sim_catalogue AS SELECT 1",
            &error));
        assert_true(labels_refresh(db, &error));
        assert_rows(
            db,
            "SELECT owner, event, event_quest, target, target_creature FROM smart_scripts_labels",
            "Warden|accepted_quest|Errand|closest_creature|Clerk");
        assert_rows(db, "SELECT action FROM smart_scripts_labels",
                    dialect == DIALECT_TRINITY ? "attack_stop" : "move_forward");
        assert_rows(db, "SELECT quest FROM conditions_labels", "Errand");
        assert_rows(db, "SELECT name, param2 FROM sim_catalogue WHERE kind = 'action' AND id = 45",
                    "set_data|value");
        int64_t version = database_query_integer(db, "PRAGMA schema_version", 0);
        assert_true(labels_refresh(db, &error));
        assert_int_equal(database_query_integer(db, "PRAGMA schema_version", 0), version);
        database_close(db);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_lists_lines_and_conditions_nest_under_their_event),
        cmocka_unit_test(rings_and_broken_rows_are_shown_and_end),
        cmocka_unit_test(the_graph_has_phases_and_messages),
        cmocka_unit_test(label_views_name_a_row_in_its_own_dialect_and_are_kept_current),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    text_free(&told);
    return failed;
}
