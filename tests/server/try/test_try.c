#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define ROWS                                                                               \
    "INSERT INTO smart_scripts (entryorguid, source_type, id, link, event_type, "          \
    "event_phase_mask, event_flags, "                                                      \
    "event_param1, event_param2, action_type, action_param1, action_param2, target_type, " \
    "comment) VALUES\n"

static void assert_in_order(const char *text, const char *const *parts)
{
    for (; *parts; parts++) {
        assert_contains(text, *parts);
        text = strstr(text, *parts);
    }
}
#define IN_ORDER(text, ...) assert_in_order(text, (const char *const[]){__VA_ARGS__, NULL})

static const char ogre[] =
    "UPDATE creature_template SET AIName = 'SmartAI' WHERE entry = 500;\n" ROWS
    "(500, 0, 0, 0, 1, 0, 1, 40000, 40000, 5, 1, 0, 1, 'Ogre - Idle - Emote'),\n"
    "(500, 0, 1, 0, 4, 0, 0, 0, 0, 5, 2, 0, 1, ''),\n"
    "(500, 0, 2, 0, 0, 0, 1, 25000, 25000, 11, 133, 0, 2, ''),\n"
    "(500, 0, 3, 0, 2, 0, 1, 0, 20, 5, 3, 0, 1, ''),\n"
    "(500, 0, 4, 0, 2, 0, 1, 50, 60, 5, 4, 0, 1, ''),\n"
    "(500, 0, 5, 0, 7, 0, 0, 0, 0, 5, 5, 0, 1, ''),\n"
    "(500, 0, 6, 0, 6, 0, 0, 0, 0, 5, 6, 0, 1, '');\n";

static void a_fight_reaches_idle_aggro_thresholds_evade_and_death(void **state)
{
    (void)state;
    Outcome outcome = NPCSIM(ogre, "try", "-");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "Stand-in: template 500, Ogre");
    IN_ORDER(outcome.out, "Check: no findings", "== Ogre (entry 500)", "-- Idle", "0:40.0",
             "row 0:", "-- Aggro", "> .gm off", "row 1:", "casts spell 133 at you", "-- Health",
             "row 4:", "row 3:", "-- Evade", "row 5:", "-- Death", "row 6:", "7 of 7 rows fired.");
    assert_lacks(outcome.out, "Afresh");
}

static void gossip_quests_spells_and_data_are_given(void **state)
{
    (void)state;
    Outcome outcome = NPCSIM(ROWS "(500, 0, 0, 0, 62, 0, 0, 70, 1, 80, 50000, 0, 1, ''), (500, 0, "
                                  "1, 0, 19, 0, 0, 80, 0, 5, 1, 0, 1, ''),"
                                  "(500, 0, 2, 0, 20, 0, 0, 80, 0, 5, 1, 0, 1, ''), (500, 0, 3, 0, "
                                  "8, 0, 0, 90, 0, 41, 0, 0, 1, ''),"
                                  "(500, 0, 4, 0, 38, 0, 0, 3, 4, 5, 1, 0, 1, ''), (50000, 9, 0, "
                                  "0, 0, 0, 0, 90000, 90000, 5, 1, 0, 1, '')",
                             "try", "-");
    IN_ORDER(outcome.out, "> .gossip select 70 1", "That menu is not open",
             "row 0:", "list 50000 row 0:", "> .quest accept 80", "row 1:", "> .quest turnin 80",
             "row 2:", "> .cast 90", "despawns", "= Afresh, for row 4", "> .npc set data 3 4",
             "row 4:", "6 of 6 rows fired.");
}

static void conditions_dice_and_difficulties_get_takes_of_their_own(void **state)
{
    (void)state;
    Outcome outcome = NPCSIM(ROWS "(500, 0, 0, 0, 4, 0, 0, 0, 0, 31, 1, 2, 1, ''), (500, 0, 1, 0, "
                                  "6, 2, 0, 0, 0, 5, 1, 0, 1, ''),"
                                  "(500, 0, 2, 0, 4, 0, 2, 0, 0, 5, 1, 0, 1, ''), (500, 0, 3, 0, "
                                  "4, 0, 4, 0, 0, 5, 1, 0, 1, ''),"
                                  "(500, 0, 4, 0, 4, 0, 0, 0, 0, 5, 1, 0, 1, '');"
                                  "INSERT INTO conditions SET SourceTypeOrReferenceId = 22, "
                                  "SourceGroup = 5, SourceEntry = 500, "
                                  "ConditionTypeOrReference = 9, ConditionValue1 = 80",
                             "try", "-");
    IN_ORDER(outcome.out, "difficulty 0", "row 2:", "= Afresh, for row 4", "> .quest add 80",
             "row 4:", "dice high", "row 1:", "difficulty 1", "row 3:", "5 of 5 rows fired.");
}

static void a_row_that_cannot_fire_is_found_and_explained(void **state)
{
    (void)state;
    tables_write_text("phase.sql", ROWS "(500, 0, 0, 0, 4, 0, 0, 0, 0, 5, 1, 0, 1, ''),\n(500, 0, "
                                        "1, 0, 4, 4, 0, 0, 0, 5, 1, 0, 1, '')");
    Outcome outcome = NPCSIM("", "try", "phase.sql");
    assert_int_equal(outcome.status, 1);
    IN_ORDER(outcome.out, "phase.sql:3: error", "== Rows that never fired", "row 1", "wrong phase",
             "needs phase 3", "1 of 2 rows fired.");
}

static void the_dialect_is_detected_and_legacy_is_asked_for(void **state)
{
    (void)state;
    assert_contains(NPCSIM("UPDATE smart_scripts SET event_param6 = 1", "try", "-").err,
                    "(azeroth)");
    const char *retired = ROWS "(500, 0, 0, 0, 4, 0, 0, 0, 0, 18, 2, 0, 1, '')";
    assert_contains(NPCSIM(retired, "try", "-").out, "--legacy");
    assert_contains(NPCSIM(retired, "try", "-", "--legacy").out, "1 of 1 row fired");
    Outcome broken = NPCSIM("\nUPDATE creature SET nope = 1", "try", "-");
    assert_int_equal(broken.status, 2);
    assert_contains(broken.err, ":2: creature has no column nope");
}

static void a_scenario_plays_on_a_copy_of_the_world(void **state)
{
    (void)state;
    assert_int_equal(NPCSIM("", "init", "demo.db", "--demo").status, 0);
    tables_write_text("grark.sql",
                      "UPDATE creature_text SET Text = 'Mercy!' WHERE CreatureID = 9520");
    Outcome outcome = NPCSIM("\xEF\xBB\xBF.go creature 10\r\n.GM OFF\n.damage 20000\n.wait 1s\n",
                             "try", "grark.sql", "-", "--db", "demo.db");
    assert_int_equal(outcome.status, 0);
    IN_ORDER(outcome.out, "> .damage 20000", "says: Mercy!", "never fired", "spellhit");
    assert_lacks(NPCSIM("", "export", "demo.db", "9520").out, "Mercy!");
    assert_int_equal(
        NPCSIM(".go creature 404\n", "try", "grark.sql", "-", "--db", "demo.db").status, 1);
}

static void read_until(int from, const char *wanted)
{
    Text seen = {0};
    for (char byte = 0; !strstr(text_string(&seen), wanted); text_add_char(&seen, byte))
        assert_int_equal(read(from, &byte, 1), 1);
    text_free(&seen);
}

static void watch_runs_again_after_each_save_even_a_broken_one(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    tables_write_text("watched.sql", "nonsense");
    pid_t pid =
        program_start((const char *const[]){program_path(), "try", "watched.sql", "--watch", NULL},
                      STDIN_FILENO, ends[1], ends[1]);
    close(ends[1]);
    alarm(60);
    read_until(ends[0], "found nonsense");
    tables_write_text("watched.new", ogre);
    assert_int_equal(rename("watched.new", "watched.sql"), 0);
    read_until(ends[0], "7 of 7 rows fired");
    alarm(0);
    kill(pid, SIGINT);
    assert_int_equal(program_wait(pid), 128 + SIGINT);
    close(ends[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_reaches_idle_aggro_thresholds_evade_and_death),
        cmocka_unit_test(gossip_quests_spells_and_data_are_given),
        cmocka_unit_test(conditions_dice_and_difficulties_get_takes_of_their_own),
        cmocka_unit_test(a_row_that_cannot_fire_is_found_and_explained),
        cmocka_unit_test(the_dialect_is_detected_and_legacy_is_asked_for),
        cmocka_unit_test(a_scenario_plays_on_a_copy_of_the_world),
        cmocka_unit_test(watch_runs_again_after_each_save_even_a_broken_one),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
