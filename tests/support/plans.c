#include "tests/support/plans.h"

#include "tests/support/program.h"
#include "tests/support/test.h"

cJSON *plans_read(const char *path)
{
    Text text = {0};
    program_read_file(path, &text);
    cJSON *list = cJSON_Parse(text_string(&text));
    text_free(&text);
    assert_true(cJSON_IsArray(list));
    return list;
}

PlanFile plans_parse(const cJSON *element)
{
    PlanFile file;
    Text error = {0};
    char *json = cJSON_PrintUnformatted(element);
    if (!plan_file_parse(&file, json, strlen(json), &error))
        fail_msg("%s", text_string(&error));
    cJSON_free(json);
    return file;
}

GoapCost plans_optimum(const cJSON *element)
{
    const cJSON *cost = cJSON_GetObjectItem(element, "optimal_cost");
    return cJSON_IsNumber(cost) ? (GoapCost)cost->valuedouble * GOAP_COST_UNIT : UINT64_MAX;
}
