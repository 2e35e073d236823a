#include "db/check/findings.h"

#include "ai/base/hash.h"
#include "db/check/lint.h"
#include "db/origin.h"

const char *severity_name(Severity severity)
{
    static const char *const names[SEVERITY_COUNT] = {"note", "warning", "error"};
    return names[severity];
}

static bool guard_one_row(const ConditionRecord *a, const ConditionRecord *b)
{
    return a->source_type == b->source_type && a->source_entry == b->source_entry &&
           a->source_id == b->source_id && a->source_group == b->source_group;
}

static void run_condition_rule(Lint *lint, ConditionRule *rule)
{
    const ConditionRecord *records = lint->content->condition_records.items;
    uint32_t count = lint->content->condition_records.count;
    for (uint32_t at = 0, end = 0; at < count; at = end) {
        const ConditionRecord *first = &records[at];
        while (end < count && guard_one_row(first, &records[end]))
            end++;
        if (first->source_type != CONDITION_SOURCE_SMART)
            continue;
        const Sheet *sheet =
            atlas_sheet(lint->atlas, (uint32_t)first->source_id, first->source_entry);
        rule(lint, (ConditionRecords){first, end - at},
             sheet ? sheet_line(sheet, first->source_group - 1) : NULL);
    }
}

static void run_code(Lint *lint, const FindingCode *code)
{
    lint->code = code;
    for (uint32_t i = 0; code->on_row && i < lint->content->smart_records.count; i++)
        code->on_row(lint, &lint->atlas->lines[i]);
    if (code->on_script)
        ARRAY_EACH (sheet, lint->atlas->sheets)
            if ((*sheet)->lines.count)
                code->on_script(lint, *sheet);
    if (code->on_template)
        ARRAY_EACH (proto, lint->content->templates)
            code->on_template(lint, proto);
    if (code->on_conditions)
        run_condition_rule(lint, code->on_conditions);
}

static int compare_findings(const void *left, const void *right)
{
    const Finding *a = left, *b = right;
    int order = strcmp(a->table, b->table);
    if (!order)
        order = (a->entry > b->entry) - (a->entry < b->entry);
    if (!order && a->record && b->record)
        order = (a->record > b->record) - (a->record < b->record);
    if (!order)
        order = strcmp(a->row, b->row);
    if (!order)
        order = (int)b->severity - (int)a->severity;
    if (!order)
        order = strcmp(a->code, b->code);
    return order ? order : strcmp(a->message, b->message);
}

Findings findings_of(const Content *content)
{
    Atlas *atlas = atlas_create(content);
    Lint lint = {.content = content, .atlas = atlas, .facts = facts_gather(atlas)};
    report_problems(&lint);
    for (const FindingCode *code = finding_codes; code->name; code++)
        run_code(&lint, code);
    ARRAY_EACH (finding, lint.findings) {
        uint64_t hash = hash_add_string(hash_add_string(0, finding->code), finding->table);
        finding->identity = hash_add_string(hash_add_string(hash, finding->row), finding->message);
    }
    ARRAY_SORT(lint.findings, compare_findings);
    facts_free(&lint.facts);
    text_free(&lint.scratch);
    atlas_free(atlas);
    return lint.findings;
}

void findings_free(Findings *findings)
{
    ARRAY_FREE(*findings);
    arena_free(&findings->arena);
}

void findings_locate(Findings *findings, Database *db)
{
    Text place = {0};
    /* One transaction, so that the file is locked once and not for each finding. */
    bool began = database_execute(db, "SAVEPOINT locate", &place);
    ARRAY_EACH (finding, *findings) {
        text_truncate(&place, 0);
        if (origin_find(db, finding->table, finding->origin_key, &place))
            finding->place = arena_string(&findings->arena, text_string(&place));
    }
    if (began)
        database_execute(db, "RELEASE locate", &place);
    text_free(&place);
}

void findings_keep(Findings *findings, bool (*test)(const void *context, const Finding *finding),
                   const void *context)
{
    uint32_t kept = 0;
    ARRAY_EACH (finding, *findings)
        if (test(context, finding))
            findings->items[kept++] = *finding;
    findings->count = kept;
}

static bool is_unknown(const void *known, const Finding *finding)
{
    return !number_map_get(known, finding->identity);
}

void findings_keep_new(Findings *findings, const Findings *old)
{
    NumberMap known = {0};
    ARRAY_EACH (finding, *old)
        number_map_set(&known, finding->identity, 1);
    findings_keep(findings, is_unknown, &known);
    number_map_free(&known);
}

/* Keyed by entry, or by negated guid. */
static void want_with_lists(NumberMap *wanted, const Atlas *atlas, const Sheet *first)
{
    Sheets pending = {0};
    ARRAY_EACH (reached, first->reach)
        ARRAY_PUSH(pending, *reached);
    NumberMap seen = {0};
    number_map_set(wanted, (uint32_t)first->entryorguid, 1);
    for (uint32_t i = 0; i < pending.count; i++) {
        const Sheet *sheet = pending.items[i];
        if (number_map_get(&seen, sheet->number))
            continue;
        number_map_set(&seen, sheet->number, 1);
        number_map_set(wanted, (uint32_t)sheet->entryorguid, 1);
        Sheets lists = {0};
        ARRAY_EACH (line, sheet->lines)
            record_lists(atlas, line->record, &lists);
        ARRAY_EACH (list, lists)
            ARRAY_PUSH(pending, *list);
        ARRAY_FREE(lists);
    }
    number_map_free(&seen);
    ARRAY_FREE(pending);
}

static void want_entry(NumberMap *wanted, const Atlas *atlas, int32_t entry)
{
    number_map_set(wanted, (uint32_t)entry, 1);
    for (uint32_t source = SOURCE_CREATURE; source <= SOURCE_AREA_TRIGGER; source++) {
        const Sheet *sheet = atlas_sheet(atlas, source, entry);
        if (!sheet)
            continue;
        want_with_lists(wanted, atlas, sheet);
        ARRAY_EACH (own, sheet->guid_sheets)
            want_with_lists(wanted, atlas, *own);
    }
    ARRAY_EACH (spawn, atlas->content->spawns)
        if (spawn->entry == (uint32_t)entry)
            number_map_set(wanted, 0 - spawn->guid, 1);
}

static bool is_wanted(const void *wanted, const Finding *finding)
{
    bool by_guid = strncmp(finding->row, "guid ", strlen("guid ")) == 0;
    return number_map_get(wanted, (uint32_t)(by_guid ? -finding->entry : finding->entry)) != 0;
}

void findings_keep_about(Findings *findings, const Content *content, const int32_t *entries,
                         uint32_t count)
{
    Atlas *atlas = atlas_create(content);
    NumberMap wanted = {0};
    for (uint32_t i = 0; i < count; i++)
        want_entry(&wanted, atlas, entries[i]);
    findings_keep(findings, is_wanted, &wanted);
    number_map_free(&wanted);
    atlas_free(atlas);
}

uint32_t findings_count(const Findings *findings, Severity severity)
{
    uint32_t count = 0;
    ARRAY_EACH (finding, *findings)
        count += finding->severity == severity;
    return count;
}
