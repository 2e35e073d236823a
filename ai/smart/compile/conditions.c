/* Rows of `conditions` to lists, attached to the rows of scripts. */
#include <stdio.h>

#include "ai/smart/compile/compile.h"

/* Upstream follows references without limit; a ring overflows its stack. */
enum { REFERENCE_DEPTH = 64, TESTS_A_LIST = 4096 };

static ConditionKey key_of(const ConditionRecord *record)
{
    if (record->source_type < 0)
        return (ConditionKey){.source_type = record->source_type};
    return (ConditionKey){record->source_type, record->source_entry, record->source_id,
                          record->source_group};
}

/* Any order will do, as long as sorting and searching agree. */
static int compare_keys(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(ConditionKey));
}

static KeyedConditions *find_keyed(const SmartContent *smart, ConditionKey key)
{
    if (!smart || smart->condition_count == 0)
        return NULL;
    return bsearch(&key, smart->conditions, smart->condition_count, sizeof *smart->conditions,
                   compare_keys);
}

static void report(Compiler *compiler, const ConditionRecord *record, ProblemKind kind)
{
    char row[160];
    snprintf(
        row, sizeof row,
        "SourceTypeOrReferenceId %d, SourceGroup %u, SourceEntry %d, SourceId %d, ElseGroup %u",
        record->source_type, record->source_group, record->source_entry, record->source_id,
        record->else_group);
    Problem problem = {.kind = kind,
                       .code = compiler->check.code,
                       .table = "conditions",
                       .entry = record->source_entry,
                       .row = row,
                       .record = record};
    content_report(compiler->content, problem, "%s", text_string(&compiler->check.message));
}

static const ConditionList *compile_list(Compiler *compiler, KeyedConditions *keyed,
                                         uint32_t depth);

static bool compile_reference(Compiler *compiler, Condition *condition, uint32_t tests,
                              uint32_t depth)
{
    int32_t type = condition->record->type;
    KeyedConditions *referred = find_keyed(compiler->smart, (ConditionKey){.source_type = type});
    if (!referred)
        return true;
    if (referred->started && !referred->finished)
        return check_refuse(
            &compiler->check, "bad-value",
            "ConditionTypeOrReference is %d, a reference that leads back to this row", type);
    if (depth >= REFERENCE_DEPTH)
        return check_refuse(
            &compiler->check, "bad-value",
            "ConditionTypeOrReference is %d, which nests references more than %d deep", type,
            REFERENCE_DEPTH);
    condition->reference = compile_list(compiler, referred, depth + 1);
    if (condition->reference && tests + condition->reference->tests > TESTS_A_LIST)
        return check_refuse(&compiler->check, "bad-value",
                            "ConditionTypeOrReference is %d, which makes more than %d tests in all",
                            type, TESTS_A_LIST);
    return true;
}

static bool compile_test(Compiler *compiler, Condition *condition)
{
    const ConditionRecord *record = condition->record;
    const Entry *entry = compile_entry(compiler, ENTRY_CONDITION, "ConditionTypeOrReference",
                                       (uint32_t)record->type);
    if (!entry)
        return false;
    Check *check = &compiler->check;
    check->record = NULL;
    check->condition = record;
    check->column = "ConditionValue";
    check->params = record->values;
    if (record->target > last_condition_target(check))
        return check_refuse(check, "bad-value",
                            "ConditionTarget is %u, but must be at most %u here", record->target,
                            last_condition_target(check));
    if (!check_entry(check, entry, CONDITION_VALUES))
        return false;
    condition->def = (const ConditionDef *)entry;
    if (entry->not_simulated) {
        check_refuse(check, "not-simulated", "ConditionTypeOrReference is %d (%s): %s",
                     record->type, entry->name, entry->not_simulated);
        report(compiler, record, PROBLEM_NOT_SIMULATED);
    }
    return true;
}

static int compare_by_else_group(const void *left, const void *right)
{
    const ConditionRecord *a = ((const Condition *)left)->record,
                          *b = ((const Condition *)right)->record;
    if (a->else_group != b->else_group)
        return a->else_group < b->else_group ? -1 : 1;
    return (a > b) - (a < b);
}

static const ConditionList *compile_list(Compiler *compiler, KeyedConditions *keyed, uint32_t depth)
{
    if (keyed->started)
        return keyed->list;
    keyed->started = true;
    Content *content = compiler->content;
    Condition *items = arena_alloc(&content->arena, keyed->count, sizeof *items);
    ConditionList list = {.items = items};
    for (uint32_t i = 0; i < keyed->count; i++) {
        Condition condition = {.record = &content->condition_records.items[keyed->first + i]};
        if (condition.record->type < 0 ? compile_reference(compiler, &condition, list.tests, depth)
                                       : compile_test(compiler, &condition)) {
            items[list.count++] = condition;
            list.tests += 1 + (condition.reference ? condition.reference->tests : 0);
        } else {
            report(compiler, condition.record, PROBLEM_REJECTED);
        }
    }
    qsort(items, list.count, sizeof *items, compare_by_else_group);
    keyed->list = list.count ? arena_copy(&content->arena, &list, 1, sizeof list) : NULL;
    keyed->finished = true;
    return keyed->list;
}

static void group_records(Compiler *compiler)
{
    Content *content = compiler->content;
    KeyedConditions *groups =
        arena_alloc(&content->arena, content->condition_records.count, sizeof *groups);
    uint32_t count = 0;
    for (uint32_t i = 0; i < content->condition_records.count; i++) {
        ConditionKey key = key_of(&content->condition_records.items[i]);
        if (count == 0 || compare_keys(&key, &groups[count - 1].key) != 0)
            groups[count++] = (KeyedConditions){.key = key, .first = i};
        groups[count - 1].count++;
    }
    qsort(groups, count, sizeof *groups, compare_keys);
    compiler->smart->conditions = groups;
    compiler->smart->condition_count = count;
}

static void attach(const Content *content, const KeyedConditions *keyed)
{
    const Script *script = smart_script(content, (SourceType)keyed->key.id, keyed->key.entry);
    if (!script)
        return;
    Row *rows = (Row *)script->items; /* The snapshot is still being built. */
    for (uint32_t i = 0; i < script->count; i++)
        if (rows[i].record->id + 1 == keyed->key.group)
            rows[i].conditions = keyed->list;
}

void compile_conditions(Compiler *compiler)
{
    if (compiler->content->condition_records.count == 0)
        return;
    group_records(compiler);
    for (uint32_t i = 0; i < compiler->smart->condition_count; i++) {
        KeyedConditions *keyed = &compiler->smart->conditions[i];
        if (compile_list(compiler, keyed, 0) && keyed->key.source_type == CONDITION_SOURCE_SMART)
            attach(compiler->content, keyed);
    }
}

uint32_t last_condition_target(const Check *check)
{
    int32_t source = check->condition->source_type;
    if (source == CONDITION_SOURCE_SMART && content_rules(check->content)->conditions_know_victim)
        return CONDITION_VICTIM;
    return source == CONDITION_SOURCE_SMART || source == CONDITION_SOURCE_GOSSIP_OPTION
               ? CONDITION_OWNER
               : CONDITION_INVOKER;
}

const ConditionList *smart_conditions(const Content *content, int32_t source_type, uint32_t group,
                                      int32_t entry)
{
    const KeyedConditions *keyed =
        find_keyed(content->smart, (ConditionKey){source_type, entry, 0, group});
    return keyed ? keyed->list : NULL;
}
