/* Random roles, played by a formation of three while things happen to it. */
#include "ai/base/alloc.h"
#include "server/gm/gm.h"
#include "tests/support/minds.h"
#include "tests/support/planner.h"
#include "tests/support/test.h"

static void add_condition(Text *sql, uint64_t *seed)
{
    text_printf(sql, "'%s',",
                PICK(seed, "", "", "", "", "x < 3", "data(1)", "not in_combat", "health_pct > 60",
                     "distance(near) < 9", "nearest(crate, 12)", "chance(80)"));
}

static void add_action(Text *sql, uint64_t *seed, int number)
{
    const char *target = PICK(seed, "near", "far", "home", "nearest(crate, 60)", "victim", "self",
                              "around(home, 8)");
    text_printf(sql,
                "INSERT INTO goap_action (role, name, target, usable_if, needs, gives, within, "
                "plus_distance, duration_ms, effect, merge_group) VALUES ('r', 'act%d', '%s',",
                number, target);
    add_condition(sql, seed);
    text_printf(sql, "'%s',", PICK(seed, "", "", "a", "b", "c", "not a", "s, c"));
    text_printf(sql, "'%s',", PICK(seed, "a", "b", "c", "s", "a, b", "c, not b", "not s, b"));
    text_printf(sql, "%s,", PICK(seed, "NULL, 0", "0, 1", "3, 1", "1, 0"));
    text_printf(sql, "%s,", PICK(seed, "0", "70", "1500"));
    text_printf(sql, "'%s', 'all');",
                PICK(seed, "", "", "x += 1", "x = 0; wait 400", "fail", "remove target",
                     "walk near", "set_data 1, 0 on self", "melee"));
}

static void make_world(Text *sql, uint64_t *seed)
{
    text_add(sql, PLANNER_WORLD
             "UPDATE creature_template SET faction = 14 WHERE entry = 1;"
             "UPDATE goap_fact SET forget_ms = 700 * unicode(name) % 5000;"
             "INSERT INTO creature (guid, id, position_y, spawntimesecs, MovementType, "
             "wander_distance) VALUES (2, 1, 3, 5, 0, 0), (3, 1, 6, 5, 1, 4), (4, 2, 15, 5, 1, 8);"
             "INSERT INTO creature_formations (leaderGUID, memberGUID, dist, angle, groupAI) "
             "VALUES (2, 1, 0, 0, 0), (2, 2, 0, 0, 0), (2, 3, 0, 0, 0);"
             "INSERT INTO goap_fact (role, name, true_if, comment) VALUES ('r', 's',");
    add_condition(sql, seed);
    text_add(sql, "'');");
    for (int goal = 0; goal < 3; goal++) {
        text_printf(sql,
                    "INSERT INTO goap_goal (role, name, wanted_if, wants, priority, for_group) "
                    "VALUES ('r', 'goal%d',",
                    goal);
        add_condition(sql, seed);
        text_printf(sql, "'%s',", PICK(seed, "a", "b", "c", "a, c", "s", "b, not s"));
        text_printf(sql, "%s);", PICK(seed, "0, 0", "1, 0", "2, 0", "0, 1", "2, 1"));
    }
    for (int action = 0; action < 8; action++)
        add_action(sql, seed, action);
}

static Stage *play(uint64_t seed, bool poll_all)
{
    Text sql = {0};
    make_world(&sql, &seed);
    Stage *stage = minds_open_seeded(sql.bytes, seed, poll_all);
    text_free(&sql);
    stage_play(stage, ".go creature 2 | .cheat god on");
    for (int i = 0; i < 20; i++) {
        gm_execute(stage->session,
                   PICK(&seed, ".npc set data 1 1", ".npc set data 1 0", ".gm off", ".gm on",
                        ".damage 10", ".die", ".respawn", ".select 1", ".select 2", ".select 4"));
        stage_play(stage, PICK(&seed, ".wait 50", ".wait 900", ".wait 6s"));
    }
    return stage;
}

static void sleeping_gives_the_same_trace_as_polling_every_tick(void **state)
{
    (void)state;
    uint32_t merged = 0;
    uint32_t aborted = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Stage *asleep = play(seed, false);
        Stage *polled = play(seed, true);
        assert_same_output(asleep, polled, seed);
        merged += stage_find(asleep, "plan merged=true", 0) != NULL;
        aborted += stage_find(asleep, "plan status=aborted", 0) != NULL;
        stage_close(asleep);
        stage_close(polled);
    }
    assert_true(merged >= 10 && aborted >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sleeping_gives_the_same_trace_as_polling_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
