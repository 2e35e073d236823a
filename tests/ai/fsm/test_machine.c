#include "ai/base/alloc.h"
#include "tests/support/minds.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

/* a holds a1 and a2, and a2 holds a3 and a4. Entering plays emote 1N, leaving 2N. */
#define NESTED(history)                                                                            \
    MACHINE_WORLD STATES(                                                                          \
        "name, parent, initial, history",                                                          \
        "('a', '', 'a1', '" history "'), ('a1', 'a', '', ''),"                                     \
        "('a2', 'a', 'a3', ''), ('a3', 'a2', '', ''),"                                             \
        "('a4', 'a2', '', ''), ('b9', '', '', '')") "UPDATE fsm_state SET on_enter = 'play_emote " \
                                                    "1' || (0 + substr(name, 2)),"                 \
                                                    "on_exit = 'play_emote 2' || (0 + "            \
                                                    "substr(name, 2));" TRANSITIONS(               \
                                                        "event, event_param, actions",             \
                                                        "(1, 'a1', 'a4', 'data', 1, ''), (2, "     \
                                                        "'a', 'b9', 'data', 2, 'play_emote 5'),"   \
                                                        "(3, 'b9', 'a', 'data', 3, ''), (4, 'a', " \
                                                        "'a3', 'data', 4, ''),"                    \
                                                        "(5, 'a4', 'a4', 'data', 5, ''), (6, "     \
                                                        "'a4', '', 'data', 6, 'play_emote 6')")
#define FLAT MACHINE_WORLD STATES("name", "('a'), ('b'), ('c')")
#define TO_B_AND_C TRANSITIONS("event", "(1, 'a', 'b', 'aggro'), (2, 'b', 'c', 'evade')")

static const char *emotes_after(Stage *stage, const char *commands)
{
    stage_clear(stage);
    stage_play(stage, commands);
    stage_play(stage, ".wait 50");
    return minds_log(stage, "effect what=emote", "value");
}

static const char *visited(Stage *stage)
{
    return minds_log(stage, "state", "t:to");
}

static void exits_go_outwards_then_the_actions_run_then_entries_go_inwards(void **state)
{
    (void)state;
    Stage *stage = minds_open(NESTED(""));
    assert_string_equal(minds_log(stage, "effect what=emote", "value"), "10 11");
    assert_string_equal(emotes_after(stage, ".npc set data 1 0"), "21 12 14");
    assert_string_equal(emotes_after(stage, ".npc set data 5 0"), "24 14");
    assert_string_equal(emotes_after(stage, ".npc set data 6 0"), "6");
    assert_string_equal(emotes_after(stage, ".npc set data 4 0"), "24 22 20 10 12 13");
    assert_string_equal(emotes_after(stage, ".npc set data 2 0"), "23 22 20 5 19");
    assert_string_equal(minds_log(stage, "state", "from:to"), "a3:b9");
    assert_string_equal(emotes_after(stage, ".die"), "29");
    stage_close(stage);
}

static void history_returns_to_the_child_or_to_the_very_state(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {NESTED(""), "a4 b9 a1"}, {NESTED("shallow"), "a4 b9 a3"}, {NESTED("deep"), "a4 b9 a4"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = minds_open(cases[i][0]);
        emotes_after(stage, ".npc set data 1 0 | .npc set data 2 0 | .npc set data 3 0");
        assert_string_equal(minds_log(stage, "state", "to"), cases[i][1]);
        stage_close(stage);
    }
}

static void the_highest_priority_wins_then_the_innermost_then_the_lowest_id(void **state)
{
    (void)state;
    Stage *stage = minds_open(FLAT TRANSITIONS(
        "priority, event, guard, actions",
        "(1, '', '', 0, 'data', '', 'x = 1'), (2, 'a', '', 0, 'data', '', 'x = 2'),"
        "(3, 'a', '', 0, 'data', '', 'x = 3'), (4, '', '', 1, 'data', 'data(1) == 4', 'x = 4')"));
    stage_play(stage, ".npc set data 1 0 | .wait 10");
    assert_true(minds_ask(stage, "x == 2"));
    stage_play(stage, ".npc set data 1 4 | .wait 10");
    assert_true(minds_ask(stage, "x == 4"));
    stage_close(stage);
}

static void each_queued_event_is_judged_with_its_own_value(void **state)
{
    (void)state;
    Stage *stage = minds_open(
        FLAT TRANSITIONS("event, actions", "(1, 'a', '', 'data', 'x = x * 10 + data(1)')"));
    stage_play(stage, ".npc set data 1 4 | .npc set data 1 5 | .wait 10");
    assert_true(minds_ask(stage, "x == 45"));
    stage_close(stage);
}

static void after_counts_from_entry_and_fires_once_in_each_stay(void **state)
{
    (void)state;
    Stage *stage = minds_open(
        FLAT TRANSITIONS("event, event_param, actions",
                         "(1, 'a', 'b', 'after', 1000, ''), (2, 'b', 'a', 'after', 500, ''),"
                         "(3, 'a', '', 'after', 200, 'x += 1')"));
    stage_play(stage, ".wait 2600");
    assert_string_equal(visited(stage), "0:a 1000:b 1500:a 2500:b");
    assert_true(minds_ask(stage, "x == 2"));
    stage_close(stage);
}

static void leaving_a_state_halts_its_walk_while_the_machine_s_actions_go_on(void **state)
{
    (void)state;
    Stage *stage = minds_open(FLAT TRANSITIONS(
        "guard",
        "(1, '', 'b', 'x >= 2')") "UPDATE fsm_state SET on_execute = 'walk far' WHERE name = 'a';"
                                  "UPDATE fsm_machine SET on_execute = 'x += 1', pause_ms = 1000");
    stage_play(stage, ".wait 9500");
    assert_string_equal(visited(stage), "0:a 1010:b");
    assert_true(minds_ask(stage, "x == 10 and abs(distance(home) - 2.5) < 0.1"));
    stage_close(stage);
}

static void the_world_s_events_lead_to_states(void **state)
{
    (void)state;
    Stage *stage = minds_open(FLAT TRANSITIONS(
        "event, guard",
        "(1, 'a', 'b', 'sight', 'is_player(invoker)'), (2, 'b', 'c', 'aggro', ''),"
        "(3, 'c', 'a', 'damaged', ''), (4, 'a', 'c', 'evade', ''), (5, 'c', 'b', 'death', '')"));
    stage_play(stage, ".wait 2s | .gm off | .go xyz 20 0 0 | .wait 2s | .damage 1 | .wait 10 | "
                      ".damage 1 | .wait 10 | .gm on | .wait 2s | .die");
    assert_string_equal(minds_log(stage, "state", "to"), "a b c a c b ");
    stage_close(stage);
}

static void a_ring_of_transitions_is_stopped_and_its_trail_is_named(void **state)
{
    (void)state;
    Stage *stage = minds_open(
        FLAT TRANSITIONS("guard", "(1, 'a', 'b', ''), (2, 'b', 'c', ''), (3, 'c', 'a', '')"));
    stage_play(stage, ".wait 30");
    assert_int_equal(stage_count(stage, "state"), 1 + WORK_A_TICK + 3 * WORK_A_TICK_AFTER_OVERRUN);
    assert_int_equal(stage_count(stage, "warning"), 1);
    assert_contains(minds_log(stage, "warning", "text"),
                    "a -> b -> c -> a -> b -> c -> transition 3");
    stage_close(stage);
}

#define COUNTING                                                           \
    FLAT "UPDATE fsm_machine SET on_execute = 'x += 1; play_emote 1';"     \
         "INSERT INTO fsm_machine (name, initial) VALUES ('simple', 'z');" \
         "INSERT INTO fsm_state (machine, name) VALUES ('simple', 'z');"   \
         "INSERT INTO fsm_detail VALUES ('m', 50, 2000, '', ''), ('m', 200, 0, 'simple', '');"

static void the_nearest_player_s_distance_sets_the_pace_and_the_machine(void **state)
{
    (void)state;
    Stage *stage = minds_open(COUNTING);
    stage_play(stage, ".wait 2s");
    double near = minds_ask(stage, "x");
    stage_play(stage, ".wait 1s");
    assert_true(minds_ask(stage, "x") == near + 100);
    stage_play(stage, ".go xyz 100 0 0 | .wait 2s");
    double far = minds_ask(stage, "x");
    stage_play(stage, ".wait 10s");
    assert_true(minds_ask(stage, "x") == far + 5);
    stage_play(stage, ".go xyz 300 0 0 | .wait 3s");
    assert_string_equal(minds_log(stage, "state", "to"), "z a z");
    stage_close(stage);
}

static void slow_updates_are_staggered_over_ticks(void **state)
{
    (void)state;
    Stage *stage =
        minds_open(COUNTING "INSERT INTO creature (guid, id) VALUES (2, 1), (3, 1), (4, 1)");
    stage_play(stage, ".go xyz 100 0 0 | .wait 4s");
    stage_clear(stage);
    stage_play(stage, ".wait 2s");
    assert_int_equal(stage_count(stage, "effect"), 4);
    for (uint32_t i = 1; i < 4; i++)
        assert_true(stage_time(stage, "effect", i) > stage_time(stage, "effect", i - 1));
    stage_close(stage);
}

static void states_may_nest_thousands_deep(void **state)
{
    (void)state;
    Stage *stage =
        minds_open(MACHINE_WORLD
                   "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 3000) "
                   "INSERT INTO fsm_state (machine, name, parent, initial, on_enter) SELECT 'm', i,"
                   "iif(i = 1, '', i - 1), iif(i = 3000, '', i + 1), 'x += 1' FROM n;"
                   "UPDATE fsm_machine SET initial = '1'");
    assert_true(minds_ask(stage, "x == 3000"));
    assert_contains(minds_explanation(stage), "subgraph cluster_2999 {");
    stage_close(stage);
}

static void each_mistake_in_a_machine_is_one_finding(void **state)
{
    (void)state;
#define EDIT(table, change) FLAT TO_B_AND_C "UPDATE fsm_" table " SET " change
    static const char *const cases[][2] = {
        {EDIT("transition", "to_state = 'a' WHERE id = 2"),
         "state-unreachable fsm_state machine 'm', name 'c'"},
        {EDIT("transition", "to_state = 'z' WHERE id = 2"),
         "to_state is 'z', but machine 'm' has no"},
        {EDIT("transition", "event = 'sneeze' WHERE id = 2"), "must be one of '', aggro, damaged"},
        {EDIT("transition", "event = 'done' WHERE id = 2"), "transition-dead"},
        {EDIT("transition", "event_param = 3 WHERE id = 2"), "event 'evade' takes none"},
        {EDIT("transition", "event = '', to_state = '' WHERE id = 2"), "both empty"},
        {EDIT("transition", "guard = 'x >' WHERE id = 2"), "id 2 guard: at column 4"},
        {EDIT("state", "on_enter = 'wait 1s' WHERE name = 'b'"), "wait takes time"},
        {EDIT("state", "parent = 'c' WHERE name = 'c'"), "state-cycle"},
        {EDIT("state", "parent = 'b' WHERE name = 'c'"), "initial is empty"},
        {EDIT("state", "initial = 'b' WHERE name = 'c'"), "not its child"},
        {EDIT("state", "history = 'long' WHERE name = 'c'"), "history is 'long'"},
        {EDIT("machine", "initial = 'z'"), "fsm_machine name 'm' initial is 'z'"},
        {FLAT TO_B_AND_C "INSERT INTO fsm_detail VALUES ('m', 9, 0, 'z', '')", "no machine 'z'"},
        {FLAT TO_B_AND_C "INSERT INTO fsm_state (machine, name) VALUES ('M', 'd')", "brain-unused"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_one_problem(cases[i][0], cases[i][1]);
    assert_string_equal(minds_problems(FLAT TO_B_AND_C), "");
}

static void a_machine_is_described_explained_drawn_and_answers_why(void **state)
{
    (void)state;
    Stage *stage = minds_open(FLAT TRANSITIONS(
        "event, event_param, guard",
        "(1, 'a', 'b', '', 0, 'x + y > 3'), (2, 'b', 'c', 'aggro', 0, ''), (3, 'a', 'c', 'after', "
        "5000, '')") "INSERT INTO fsm_state (machine, name) VALUES ('m', 'say \"\\hi')");
    assert_contains(stage_play(stage, ".wait 1s | .npc info"), "State: a, for 1 s");
    const char *why = stage_play(stage, ".why");
    assert_contains(why, "`x + y > 3` is false (x is 0, y is 0)");
    assert_contains(why, "it is not in b");
    assert_contains(why, "due in 4 s");
    const char *text = minds_explanation(stage);
    assert_contains(text, "Transition 1, if x + y > 3: go to b.");
    assert_contains(text, "n2 -> n3 [label=\"on aggro\"]");
    assert_contains(text, "label=\"say \\\"\\\\hi (state)\"");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exits_go_outwards_then_the_actions_run_then_entries_go_inwards),
        cmocka_unit_test(history_returns_to_the_child_or_to_the_very_state),
        cmocka_unit_test(the_highest_priority_wins_then_the_innermost_then_the_lowest_id),
        cmocka_unit_test(each_queued_event_is_judged_with_its_own_value),
        cmocka_unit_test(after_counts_from_entry_and_fires_once_in_each_stay),
        cmocka_unit_test(leaving_a_state_halts_its_walk_while_the_machine_s_actions_go_on),
        cmocka_unit_test(the_world_s_events_lead_to_states),
        cmocka_unit_test(a_ring_of_transitions_is_stopped_and_its_trail_is_named),
        cmocka_unit_test(the_nearest_player_s_distance_sets_the_pace_and_the_machine),
        cmocka_unit_test(slow_updates_are_staggered_over_ticks),
        cmocka_unit_test(states_may_nest_thousands_deep),
        cmocka_unit_test(each_mistake_in_a_machine_is_one_finding),
        cmocka_unit_test(a_machine_is_described_explained_drawn_and_answers_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
