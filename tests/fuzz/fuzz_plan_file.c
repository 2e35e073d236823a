/* Any bytes are either refused with a reason, or give a problem whose plan can be replayed. */
#include "ai/goap/search.h"
#include "server/plan/file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    enum { BUDGET = 2000 };
    PlanFile file;
    Text error = {0};
    GoapPlan plan = {0};
    bool parsed = plan_file_parse(&file, (const char *)bytes, length, &error);
    if (parsed == (error.length > 0))
        abort();
    if (parsed && goap_solve(&file.problem, BUDGET, &plan) == GOAP_FOUND) {
        GoapCost claimed = plan.cost;
        if (!goap_replay(&file.problem, &plan) || plan.cost != claimed)
            abort();
    }
    ARRAY_FREE(plan.steps);
    arena_free(&file.arena);
    text_free(&error);
    return 0;
}
