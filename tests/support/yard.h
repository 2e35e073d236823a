/* A small world for tests of the server. Its hostile Bandit (entry 1, guid 10) says "Got it." on
   data 1 1 and "Halt!" on aggro. A friendly Clerk (entry 2, guid 20) gives quest 7, far away. */
#pragma once

#define YARD                                                                                         \
    "REPLACE INTO creature_classlevelstats (level, class, basehp0, damage_base)"                     \
    " VALUES (10, 1, 1000, 20);"                                                                     \
    "INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class,"           \
    " npcflag, AIName) VALUES (1, 'Bandit', 10, 10, 14, 1, 0, 'SmartAI'),"                           \
    " (2, 'Clerk', 10, 10, 35, 1, 3, '');"                                                           \
    "INSERT INTO creature_template_locale (entry, locale, Name) VALUES (1, 'ruRU', 'Бандит');" \
    "INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (10, 1, 0, 100, 100),"      \
    " (20, 2, 0, 2000, 100);"                                                                        \
    "INSERT INTO creature_text (CreatureID, GroupID, Text, Type, Probability) VALUES"                \
    " (1, 0, 'Got it.', 12, 100), (1, 1, 'Halt!', 12, 100);"                                         \
    "INSERT INTO smart_scripts (entryorguid, id, event_type, event_param1, event_param2,"            \
    " action_type, action_param1, target_type, comment) VALUES"                                      \
    " (1, 0, 38, 1, 1, 1, 0, 1, 'Bandit - answers'), (1, 1, 4, 0, 0, 1, 1, 1, 'challenges');"        \
    "INSERT INTO quest_template (ID, MinLevel, LogTitle) VALUES (7, 20, 'An Errand');"               \
    "INSERT INTO creature_queststarter (id, quest) VALUES (2, 7);"                                   \
    "INSERT INTO creature_questender (id, quest) VALUES (2, 7);"                                     \
    "INSERT INTO sim_spell (id, name, aura_ms) VALUES (900, 'Glow', 5000);"

/* cmocka's setup and teardown of a Stage on that world. */
int yard_open(void **state);
int yard_close(void **state);
#define YARD_TEST(test) cmocka_unit_test_setup_teardown(test, yard_open, yard_close)
