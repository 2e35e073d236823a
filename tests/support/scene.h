/* A world made from SQL, with one player and a log of its records, for tests of brains. */
#pragma once

#include "ai/core/select.h"
#include "ai/world/player.h"
#include "ai/world/world.h"
#include "db/database.h"
#include "tests/support/test.h"

enum { SCENE_TICK_MS = 50 };

typedef struct SceneRecord {
    Millis time;
    TraceKind kind;
    uint32_t entry; /* 0 for a player. */
    int64_t value;
} SceneRecord;

typedef struct Scene {
    /* These four may be set before scene_open(). */
    bool demo;
    bool poll_all;
    DiceMode dice;
    ScriptFinder scripts;

    Database *db;
    Content *content;
    World *world;
    Player *player; /* In GM mode and immortal, at the origin of map 0. */
    ARRAY(SceneRecord) records;
    Text scratch;
} Scene;

/* Level 80 creatures with 10,000 health, each with one spawn whose guid is its entry. `rows` is a
   list of (entry, x, faction, 'AIName', 'ScriptName'). */
#define SCENE_CREATURES(rows)                                                                      \
    "DELETE FROM creature_classlevelstats;"                                                        \
    "CREATE TEMP TABLE actor (entry, x, faction, ai, script); INSERT INTO actor VALUES " rows ";"  \
    "INSERT INTO creature_template (entry, faction, AIName, ScriptName, minlevel, maxlevel, exp) " \
    "SELECT entry, faction, ai, script, 80, 80, 2 FROM actor;"                                     \
    "INSERT INTO creature (guid, id, position_x) SELECT entry, entry, x FROM actor;"

void scene_open(Scene *scene, const char *sql);
void scene_close(Scene *scene);
void scene_wait(Scene *scene, Millis duration);
/* Runs the SQL and reloads. */
void scene_edit(Scene *scene, const char *sql);
void scene_go(Scene *scene, uint32_t map, float x, float y);
/* Fails the test if that spawn is not in the world. */
Unit *scene_unit(const Scene *scene, uint32_t guid);

/* One entry's records of one kind, as "TIME" or "TIME:FIRST VALUE" between spaces. Valid until the
   next call. */
const char *scene_log(Scene *scene, uint32_t entry, TraceKind kind);
#define assert_log(scene, entry, kind, expected) \
    assert_string_equal(scene_log(scene, entry, kind), expected)

/* A test that gets a Scene with low dice and the built-in scripts, for it to open. It is played
   twice, asleep and with --poll-all, and the two must make the same records. */
typedef struct ScenePlay {
    void (*play)(Scene *scene);
} ScenePlay;
void scene_play_twice(void **state);
#define scene_test(function)                                                            \
    {                                                                                   \
        .name = #function, .test_func = scene_play_twice, .initial_state = &(ScenePlay) \
        {                                                                               \
            function                                                                    \
        }                                                                               \
    }
