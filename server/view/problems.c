#include "server/view/problems.h"

#include "ai/base/alloc.h"
#include "server/text/safe.h"
#include "server/text/words.h"

enum { MOST_SHOWN = 8 };

static const char *const verdicts[] = {
    [PROBLEM_REJECTED] = "rejected",
    [PROBLEM_NOT_SIMULATED] = "not simulated",
    [PROBLEM_NOTICE] = "noted",
};

void problems_add_one(Text *out, const Problem *problem)
{
    text_printf(out, "%s: %s", verdicts[problem->kind], problem->table);
    if (problem->row && problem->row[0]) {
        text_add(out, " (");
        safe_add(out, problem->row);
        text_add(out, ")");
    }
    text_add(out, ": ");
    safe_add(out, problem->message);
    text_add_char(out, '\n');
}

void problems_add_totals(Text *out, const Content *content)
{
    uint32_t counts[COUNT_OF(verdicts)] = {0};
    ARRAY_EACH (problem, content->problems)
        counts[problem->kind]++;
    text_printf(out, "%u problem%s", content->problems.count, plural(content->problems.count));
    const char *separator = " (";
    for (size_t kind = 0; kind < COUNT_OF(verdicts); kind++) {
        if (counts[kind] > 0) {
            text_printf(out, "%s%u %s", separator, counts[kind], verdicts[kind]);
            separator = ", ";
        }
    }
    text_add(out, content->problems.count > 0 ? ")" : "");
}

typedef struct {
    const Problem *first;
    uint32_t count;
} Group;

void problems_add_by_table(Text *out, const Content *content)
{
    ARRAY(Group) groups = {0};
    ARRAY_EACH (problem, content->problems) {
        uint32_t at = 0;
        while (at < groups.count && (groups.items[at].first->kind != problem->kind ||
                                     strcmp(groups.items[at].first->table, problem->table) != 0))
            at++;
        if (at == groups.count)
            ARRAY_PUSH(groups, (Group){problem, 0});
        groups.items[at].count++;
    }
    ARRAY_EACH (group, groups) {
        text_printf(out, "%s: %u %s, such as\n    ", group->first->table, group->count,
                    verdicts[group->first->kind]);
        safe_add(out, group->first->message);
        text_add_char(out, '\n');
    }
    ARRAY_FREE(groups);
}

void problems_add_summary(Text *out, const Content *content)
{
    if (content->problems.count <= MOST_SHOWN) {
        ARRAY_EACH (problem, content->problems)
            problems_add_one(out, problem);
        return;
    }
    text_add(out, "The rows have ");
    problems_add_totals(out, content);
    text_add(out, "; the command .problems lists them.\n");
}
