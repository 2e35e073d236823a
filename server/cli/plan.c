#include "ai/goap/search.h"
#include "server/cli/cli.h"
#include "server/plan/file.h"
#include "server/text/file.h"
#include "server/text/safe.h"

#include <stdio.h>

static void print_answer(const PlanFile *file, GoapResult result, const GoapPlan *plan)
{
    Text out = {0};
    text_add(&out, "{\"cost\": ");
    if (result == GOAP_FOUND)
        goap_add_cost(&out, plan->cost);
    else
        text_add(&out, "null");
    text_add(&out, ", \"plan\": [");
    ARRAY_EACH (step, plan->steps) {
        text_add(&out, step == plan->steps.items ? "" : ", ");
        safe_add_json(&out, file->action_names[*step]);
    }
    printf("%s], \"result\": \"%s\"}\n", text_string(&out), goap_result_name(result));
    text_free(&out);
}

static ExitStatus solve(const PlanFile *file, uint32_t budget)
{
    GoapPlan plan = {0};
    GoapResult result = goap_solve(&file->problem, budget, &plan);
    print_answer(file, result, &plan);
    ARRAY_FREE(plan.steps);
    if (result == GOAP_NO_PLAN)
        cli_note("No plan exists.");
    if (result == GOAP_BUDGET_SPENT)
        cli_note("The search budget is spent, and a plan may yet exist. See --budget.");
    return result == GOAP_FOUND ? STATUS_OK : STATUS_FAILED;
}

static ExitStatus run_plan(const CliCall *call)
{
    uint64_t budget = 2000000;
    if (!cli_number(call, "budget", 1, GOAP_MOST_STATES, &budget))
        return STATUS_ERROR;
    const char *path = call->args.items[0];
    Text text = {0};
    Text error = {0};
    PlanFile file = {0};
    ExitStatus status;
    if (!file_read_text(path, &text, &error))
        status = cli_error("%s", text_string(&error));
    else if (!plan_file_parse(&file, text_string(&text), text.length, &error))
        status = cli_error("%s: %s", file_name(path), text_string(&error));
    else
        status = solve(&file, (uint32_t)budget);
    arena_free(&file.arena);
    text_free(&text);
    text_free(&error);
    return status;
}

const CliCommand cli_plan = {
    .name = "plan",
    .usage = "PROBLEM.json",
    .summary = "Find the cheapest plan for one GOAP problem.",
    .details =
        "PROBLEM.json may be - for standard input. An absent fact is false:\n"
        "  {\"start\": {\"has_key\": true}, \"goal\": {\"open\": true}, \"actions\": [\n"
        "    {\"name\": \"unlock\", \"pre\": {\"has_key\": true}, \"effects\": {\"open\": true},\n"
        "     \"cost\": 2}]}\n"
        "Without a plan the cost is null and the exit status is 1.",
    .example = "plan door.json",
    .min_args = 1,
    .max_args = 1,
    .options = {{"budget", "N", "give up after this many states (default 2000000)"}},
    .run = run_plan,
};
