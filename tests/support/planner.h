/* A stage for GoapAI. Spawn 1 stands at the origin in the role 'r', with the variables x and y and
   the remembered facts a, b and c. The places near and far are 5 and 25 yards east; it walks 2.5
   yards a second. Entry 2 has the tag `crate`. */
#pragma once

#include "tests/support/stage.h"

#define PLANNER_WORLD                                                                \
    "INSERT INTO creature_template (entry, name, faction, AIName, speed_walk) "      \
    "VALUES (1, 'Planner', 35, 'GoapAI', 1), (2, 'Crate', 35, 'NullCreatureAI', 1);" \
    "INSERT INTO creature (guid, id, spawntimesecs) VALUES (1, 1, 10);"              \
    "INSERT INTO brain_place (name, position_x) VALUES ('near', 5), ('far', 25);"    \
    "INSERT INTO brain_tag (tag, entry) VALUES ('crate', 2);"                        \
    "INSERT INTO brain_variable (entryorguid, name) VALUES (1, 'x'), (1, 'y');"      \
    "INSERT INTO goap_creature (entryorguid, role) VALUES (1, 'r');"                 \
    "INSERT INTO goap_fact (role, name) VALUES ('r', 'a'), ('r', 'b'), ('r', 'c');"

/* Rows of the role 'r': GOALS("name, wants", "('g', 'a')"). */
#define ROWS_OF(table, columns, rows) \
    "INSERT INTO " table " (role, " columns ") SELECT 'r', * FROM (VALUES " rows ");"
#define FACTS(columns, rows) ROWS_OF("goap_fact", columns, rows)
#define GOALS(columns, rows) ROWS_OF("goap_goal", columns, rows)
#define ACTIONS(columns, rows) ROWS_OF("goap_action", columns, rows)
