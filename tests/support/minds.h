/* A stage for the table-driven brains. Spawn 1 stands at the origin, neutral, with the variables x
   and y and the text group 0. The places near and far are 5 and 25 yards east; it walks 2.5 yards a
   second. Entry 2 has the tag `crate`. Spell 7 takes 1 s and cools down for 3 s. */
#pragma once

#include "tests/support/stage.h"

#define MIND_WORLD(ai_name)                                                                        \
    "INSERT INTO creature_template (entry, name, faction, AIName, speed_walk, minlevel, maxlevel)" \
    "VALUES (1, 'Thinker', 7, '" ai_name                                                           \
    "', 1, 80, 80), (2, 'Crate', 35, 'NullCreatureAI', 1, 1, 1);"                                  \
    "INSERT INTO creature (guid, id, spawntimesecs) VALUES (1, 1, 10);"                            \
    "INSERT INTO creature_text (CreatureID, GroupID, Text) VALUES (1, 0, 'Hm.');"                  \
    "INSERT INTO sim_spell (id, cast_ms, cooldown_ms) VALUES (7, 1000, 3000);"                     \
    "INSERT INTO brain_place (name, position_x) VALUES ('near', 5), ('far', 25);"                  \
    "INSERT INTO brain_tag (tag, entry) VALUES ('crate', 2);"                                      \
    "INSERT INTO brain_variable (entryorguid, name) VALUES (1, 'x'), (1, 'y');"

#define KEYED_ROWS(table, key, columns, rows) \
    "INSERT INTO " table " (" columns ") SELECT '" key "', * FROM (VALUES " rows ");"

/* Machine 'm', which starts in state 'a'. */
#define MACHINE_WORLD                           \
    MIND_WORLD("StateMachineAI")                \
    "INSERT INTO fsm_creature VALUES (1, 'm');" \
    "INSERT INTO fsm_machine (name, initial) VALUES ('m', 'a');"
#define STATES(columns, rows) KEYED_ROWS("fsm_state", "m", "machine, " columns, rows)
#define TRANSITIONS(columns, rows) \
    KEYED_ROWS("fsm_transition", "m", "machine, id, from_state, to_state, " columns, rows)

/* Tree 't', from rows of (id, parent, type, name, argument). */
#define TREE_WORLD MIND_WORLD("BehaviorTreeAI") "INSERT INTO tree_creature VALUES (1, 't');"
#define NODES(tree, rows) \
    KEYED_ROWS("tree_node", tree, "tree, id, parent, type, name, argument", rows)

/* Judge 'j' and runner 'r', from rows of (id, guard, code) and of (code, actions). */
#define RULE_WORLD(rules, codes)                                                                  \
    MIND_WORLD("RuleAI")                                                                          \
    "INSERT INTO rule_creature VALUES (1, 'j', 'r');" KEYED_ROWS("rule_judge", "j",               \
                                                                 "judge, id, guard, code", rules) \
        KEYED_ROWS("rule_runner", "r", "runner, code, actions", codes)

/* As stage_open(), with spawn 1 selected. Fails the test if the loader rejects anything. */
Stage *minds_open(const char *sql);
/* With fair dice and a tick of 50 ms, and nothing selected. */
Stage *minds_open_seeded(const char *sql, uint64_t seed, bool poll_all);

/* The strings below last until the next call. */

/* Of each record that matches, the values of those keys, joined by ':', between spaces. */
const char *minds_log(Stage *stage, const char *pattern, const char *keys);
/* "CODE TABLE ROW MESSAGE" for each problem in loading, a line each. */
const char *minds_problems(const char *sql);
/* Spawn 1's definition in English, then as DOT. */
const char *minds_explanation(Stage *stage);

/* Fails the test unless loading `sql` gives exactly one problem, which contains `part`. */
void assert_one_problem(const char *sql, const char *part);
void assert_same_output(const Stage *asleep, const Stage *polled, uint64_t seed);
/* The value of an expression for spawn 1. */
double minds_ask(Stage *stage, const char *expression);

/* One of the strings, by the seed, which moves on. */
#define PICK(seed, ...)                                  \
    minds_pick(seed, (const char *const[]){__VA_ARGS__}, \
               sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))
const char *minds_pick(uint64_t *seed, const char *const *choices, size_t count);
uint32_t minds_roll(uint64_t *seed, uint32_t below);
