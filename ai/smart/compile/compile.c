/* Records to scripts. */
#include "ai/smart/compile/compile.h"

#include <stddef.h>
#include <stdio.h>

#include "ai/base/hash.h"

static void report(Compiler *compiler, const SmartRecord *record, ProblemKind kind)
{
    char row[96];
    snprintf(row, sizeof row, "entryorguid %d, source_type %u, id %u", record->entryorguid,
             record->source_type, record->id);
    Problem problem = {.kind = kind,
                       .code = compiler->check.code,
                       .table = "smart_scripts",
                       .entry = record->entryorguid,
                       .row = row,
                       .record = record};
    content_report(compiler->content, problem, "%s", text_string(&compiler->check.message));
}

static bool is_simulated(Check *check, const Entry *entry, const char *column, uint32_t id)
{
    return !entry->not_simulated || check_refuse(check, "not-simulated", "%s is %u (%s): %s",
                                                 column, id, entry->name, entry->not_simulated);
}

static void report_if_not_simulated(Compiler *compiler, const Row *row)
{
    Check *check = &compiler->check;
    const SmartRecord *record = row->record;
    if (!is_simulated(check, &row->event->entry, "event_type", record->event_type) ||
        !is_simulated(check, &row->action->entry, "action_type", record->action_type) ||
        !is_simulated(check, &row->target->entry, "target_type", record->target_type))
        report(compiler, record, PROBLEM_NOT_SIMULATED);
}

static int32_t find_link(const Row *rows, uint32_t count, uint32_t id)
{
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (rows[middle].record->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < count && rows[low].record->id == id; low++)
        if (rows[low].event->signal == SIGNAL_LINK)
            return (int32_t)low;
    return NO_LINK;
}

/* One multiplication a word: a full mix of each would take a quarter of the loader's time. */
static uint64_t hash_record(uint64_t hash, const SmartRecord *record)
{
    enum { BYTES = offsetof(SmartRecord, position) + sizeof(Position) };
    uint64_t words[(BYTES + sizeof(uint64_t) - 1) / sizeof(uint64_t)] = {0};
    memcpy(words, record, BYTES);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = (hash << 29 | hash >> 35) * 0x9E3779B97F4A7C15U + words[i];
    return hash_mix(hash);
}

Script compile_script(Row *rows, uint32_t count)
{
    Script script = {.entryorguid = rows->record->entryorguid,
                     .source_type = (SourceType)rows->record->source_type,
                     .count = count,
                     .items = rows};
    for (Row *row = rows; row < rows + count; row++) {
        if (row->record->link)
            row->link = find_link(rows, count, row->record->link);
        script.signals |= (uint64_t)1 << row->event->signal;
        script.hash = hash_record(script.hash, row->record);
    }
    return script;
}

/* How many records from `first` on belong to its script. */
static uint32_t script_length(const SmartRecord *first, const SmartRecord *end)
{
    const SmartRecord *record = first;
    while (record < end && record->entryorguid == first->entryorguid &&
           record->source_type == first->source_type)
        record++;
    return (uint32_t)(record - first);
}

/* Returns how many of the records became rows. */
static uint32_t compile_rows(Compiler *compiler, const SmartRecord *records, uint32_t count,
                             Row *rows)
{
    bool has_owner = compile_owner(compiler, records);
    uint32_t kept = 0;
    for (const SmartRecord *record = records; record < records + count; record++) {
        if (has_owner && compile_row(compiler, record, &rows[kept]))
            report_if_not_simulated(compiler, &rows[kept++]);
        else
            report(compiler, record, PROBLEM_REJECTED);
    }
    return kept;
}

static void compile_scripts(Compiler *compiler)
{
    Content *content = compiler->content;
    if (content->smart_records.count == 0)
        return;
    const SmartRecord *end = content->smart_records.items + content->smart_records.count;
    Row *rows = arena_alloc(&content->arena, content->smart_records.count, sizeof *rows);
    ARRAY(Script) scripts = {0};
    for (const SmartRecord *first = content->smart_records.items; first < end;) {
        uint32_t length = script_length(first, end);
        uint32_t kept = compile_rows(compiler, first, length, rows);
        if (kept)
            ARRAY_PUSH(scripts, compile_script(rows, kept));
        rows += kept;
        first += length;
    }
    if (scripts.count)
        compiler->smart->scripts.items =
            arena_copy(&content->arena, scripts.items, scripts.count, sizeof(Script));
    compiler->smart->scripts.count = scripts.count;
    ARRAY_FREE(scripts);
}

/* An entry's own script follows itself, as upstream. */
static void let_entry_rows_follow(Content *content, Script *script)
{
    uint32_t id = (uint32_t)llabs(script->entryorguid);
    const Spawn *spawn = script->entryorguid < 0 ? content_spawn(content, id) : NULL;
    const CreatureTemplate *proto = content_template(content, spawn ? spawn->entry : id);
    if (!proto || !(proto->flags_extra & EXTRA_KEEPS_ENTRY_ROWS))
        return;
    const Script *tail = smart_script(content, SOURCE_CREATURE, (int32_t)proto->entry);
    if (!tail)
        return;
    Script both = *script;
    both.count += tail->count;
    both.signals |= tail->signals;
    both.hash = hash_add(both.hash, tail->hash);
    Row *rows = arena_alloc(&content->arena, both.count, sizeof *rows);
    memcpy(rows, script->items, script->count * sizeof *rows);
    memcpy(rows + script->count, tail->items, tail->count * sizeof *rows);
    both.items = rows;
    script->with_entry_rows = arena_copy(&content->arena, &both, 1, sizeof both);
}

void smart_compile(Content *content)
{
    Compiler compiler = {.content = content,
                         .smart = arena_alloc(&content->arena, 1, sizeof(SmartContent)),
                         .check = {.content = content}};
    content->smart = compiler.smart;
    catalogue_index(&compiler.index, content->settings.dialect);
    compile_scripts(&compiler);
    compile_conditions(&compiler);
    if (content_rules(content)->entry_rows_may_follow)
        ARRAY_EACH (script, compiler.smart->scripts)
            if (script->source_type == SOURCE_CREATURE)
                let_entry_rows_follow(content, (Script *)script);
    text_free(&compiler.check.message);
}

static int compare_scripts(const void *left, const void *right)
{
    const Script *a = left, *b = right;
    if (a->entryorguid != b->entryorguid)
        return a->entryorguid < b->entryorguid ? -1 : 1;
    return (a->source_type > b->source_type) - (a->source_type < b->source_type);
}

const Script *smart_script(const Content *content, SourceType source_type, int32_t entryorguid)
{
    const SmartContent *smart = content->smart;
    if (!smart || smart->scripts.count == 0)
        return NULL;
    Script key = {.entryorguid = entryorguid, .source_type = source_type};
    return bsearch(&key, smart->scripts.items, smart->scripts.count, sizeof key, compare_scripts);
}
