/* One plan from nothing: reducing the problem, the search, and freeing it all. */
#include "ai/base/alloc.h"
#include "ai/goap/search.h"
#include "tests/support/bench.h"
#include "tests/support/plans.h"
#include "tests/support/test.h"

static void plan(const Bench *bench, uint32_t times)
{
    cJSON *list = plans_read("tests/bench/goap.json");
    const cJSON *element = list->child;
    while (strcmp(cJSON_GetObjectItem(element, "name")->valuestring, bench->data) != 0)
        element = element->next;
    PlanFile file = plans_parse(element);
    GoapCost optimum = plans_optimum(element);
    for (uint32_t i = 0; i < times; i++) {
        GoapPlan found = {0};
        assert_int_equal(goap_solve(&file.problem, GOAP_MOST_STATES, &found), GOAP_FOUND);
        assert_int_equal(found.cost, optimum);
        ARRAY_FREE(found.steps);
    }
    arena_free(&file.arena);
    cJSON_Delete(list);
}

int main(int argc, char **argv)
{
    /* GPGOAP at commit abd1039, counted by callgrind and built by gcc 12. */
    static const Bench benches[] = {
        {"plan readme_bomb", plan, "readme_bomb", "GPGOAP", 17797, 1},
        {"plan guard16", plan, "guard16", "GPGOAP", 6180000, 10},
        {"plan village32", plan, "village32", "GPGOAP", 11800000, 10},
    };
    return bench_main(argc, argv, benches, COUNT_OF(benches));
}
