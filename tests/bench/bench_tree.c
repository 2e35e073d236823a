/* One tick of a tree of 20 nodes, loaded from SQL into a world that nobody listens to. A condition
   compares a variable with a number, and an action counts its visit before it gives its status. */
#include "ai/base/alloc.h"
#include "ai/decide/agent.h"
#include "tests/support/bench.h"
#include "tests/support/minds.h"
#include "tests/support/test.h"

#include <stdio.h>

enum { MOST_BYTES = 128, PEER_BYTES = 51215 };

#define YES "y == 0"
#define NO "y == 1"
#define PASSES "x += 1"
#define FAILS "x += 1; fail"
#define GUARD(threat, tired, walk)                                                             \
    TREE_WORLD NODES(                                                                          \
        "t",                                                                                   \
        "(1, 0, 'reactive_selector', '', ''),"                                                 \
        "(2, 1, 'sequence', '', ''), (3, 2, 'condition', 'LowHealth', '" threat "'),"          \
        "(4, 2, 'action', 'Flee', '" FAILS "'),"                                               \
        "(5, 1, 'reactive_sequence', '', ''), (6, 5, 'condition', 'HasTarget', '" threat "')," \
        "(7, 5, 'selector', '', ''),"                                                          \
        "(8, 7, 'sequence', '', ''), (9, 8, 'condition', 'SpellReady', '" YES "'),"            \
        "(10, 8, 'action', 'Cast', '" FAILS "'),"                                              \
        "(11, 7, 'sequence', '', ''), (12, 11, 'condition', 'InRange', '" YES "'),"            \
        "(13, 11, 'action', 'Melee', '" FAILS "'), (14, 7, 'action', 'Chase', '" FAILS "'),"   \
        "(15, 1, 'sequence', '', ''), (16, 15, 'invert', '', ''),"                             \
        "(17, 16, 'condition', 'Tired', '" tired "'),"                                         \
        "(18, 15, 'action', 'PickWaypoint', '" PASSES "'), (19, 15, 'action', 'Walk', '" walk  \
        "'), (20, 1, 'action', 'Idle', '" PASSES "')")

typedef struct {
    const char *sql;
    uint32_t counts; /* Actions counted in a tick. */
} Work;

static void tick(const Bench *bench, uint32_t times)
{
    const Work *work = bench->data;
    Stage *stage = minds_open(work->sql);
    world_listen(stage->simulation->world, 0, NULL, NULL);
    Agent *agent = agent_of(stage_creature(stage, 1));
    double before = agent_values(agent)[0];
    for (uint32_t i = 0; i < times; i++)
        agent_think(agent);
    assert_true(agent_values(agent)[0] == before + (double)times * work->counts);
    stage_close(stage);
}

int main(int argc, char **argv)
{
    static const Work whole = {GUARD(YES, NO, FAILS), 7};
    static const Work resumed = {GUARD(NO, NO, "until " NO), 0};
    /* BehaviorTree.CPP 4.10, counted by callgrind and built by gcc 12. */
    static const Bench benches[] = {
        {"tree, all 20 nodes", tick, &whole, "BehaviorTree.CPP", 18764, 8},
        {"tree, resuming Walk", tick, &resumed, "BehaviorTree.CPP", 6315, 8},
    };
    int status = bench_main(argc, argv, benches, COUNT_OF(benches));
    if (argc > 1)
        return status;
    Stage *stage = minds_open(resumed.sql);
    size_t bytes = agent_size(agent_of(stage_creature(stage, 1))->definition);
    printf("tree, one instance: %zu bytes with its blackboard (BehaviorTree.CPP: %d); target %d\n",
           bytes, PEER_BYTES, MOST_BYTES);
    stage_close(stage);
    return status || bytes > MOST_BYTES;
}
