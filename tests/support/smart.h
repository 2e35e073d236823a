/* A stage for SmartScript rows, written short:

       "c1 e38:1,2 a11:500,2 t19:2,10 link:1 | c1 e61 a22:1 mask:2 flags:1 chance:50 at:1,2,3"

   Each row starts with its owner: c creature, o game object, t area trigger or l list, and its
   entryorguid. Then come the event, action and target with their parameters. Ids count from 0.

   Creatures 1 to 4 run SmartAI, and stand at x = 10, 20, 30 and 40 under their entries as guids;
   creature 5 has no spawn. All are neutral, and of level 80 with 10,000 health. The player is an
   immortal GM at the origin, with creature 1 selected.

   Every command is played in two worlds, one of them with --poll-all, which must agree. */
#pragma once

#include "tests/support/stage.h"
#include "tests/support/test.h"

typedef enum { TRINITY_WORLD, LEGACY_WORLD, AZEROTH_WORLD } WorldKind;

typedef struct SmartStage {
    DiceMode dice; /* Low, unless the test changes it before opening. */
    Stage *stage, *polled;
    Text scratch;
} SmartStage;

/* `sql` runs after the creatures and rows are in. Opening again closes the earlier worlds. */
void smart_open(SmartStage *smart, WorldKind kind, const char *rows, const char *sql);
void smart_play(SmartStage *smart, const char *commands);
Unit *smart_unit(const SmartStage *smart, UnitKind kind, uint32_t guid);
Player *smart_player(const SmartStage *smart);

/* "TIME:VALUE" of `key` for each record that matches a stage pattern, between spaces. */
const char *smart_log(SmartStage *smart, const char *pattern, const char *key);
/* The snapshot's problems, a line each: "CODE (ROW): MESSAGE". */
const char *smart_problems(SmartStage *smart);

#define assert_records(smart, pattern, key, expected) \
    assert_string_equal(smart_log(smart, pattern, key), expected)
#define assert_fired(smart, expected) assert_records(smart, "row", "id", expected)

/* For a test that takes a SmartStage. */
typedef struct SmartPlay {
    void (*play)(SmartStage *smart);
} SmartPlay;
void smart_run_test(void **state);
#define smart_test(function)                                                          \
    {                                                                                 \
        .name = #function, .test_func = smart_run_test, .initial_state = &(SmartPlay) \
        {                                                                             \
            function                                                                  \
        }                                                                             \
    }
