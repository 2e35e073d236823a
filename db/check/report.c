/* Making findings, from the rules' reports and from the loader's problems. */
#include "db/check/lint.h"

static const char *keep_list(Lint *lint, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static const char *keep_list(Lint *lint, const char *format, va_list arguments)
{
    text_truncate(&lint->scratch, 0);
    text_vprintf(&lint->scratch, format, arguments);
    return arena_string(&lint->findings.arena, text_string(&lint->scratch));
}

#define KEEP_FORMATTED(result, lint, format)           \
    do {                                               \
        va_list arguments;                             \
        va_start(arguments, format);                   \
        (result) = keep_list(lint, format, arguments); \
        va_end(arguments);                             \
    } while (0)

static const char *keep(Lint *lint, const char *format, ...) PRINTF_LIKE(2, 3);
static const char *keep(Lint *lint, const char *format, ...)
{
    const char *kept;
    KEEP_FORMATTED(kept, lint, format);
    return kept;
}

const char *lint_name(Lint *lint, const Sheet *sheet)
{
    text_truncate(&lint->scratch, 0);
    sheet_add_name(&lint->scratch, lint->atlas, sheet);
    return arena_string(&lint->findings.arena, text_string(&lint->scratch));
}

static Finding *add(Lint *lint, const char *table, int64_t entry)
{
    const FindingCode *code = lint->code;
    ARRAY_PUSH(lint->findings, (Finding){.code = code->name,
                                         .severity = code->severity,
                                         .table = table,
                                         .entry = entry,
                                         .effect = code->effect,
                                         .mend = code->mend,
                                         .place = ""});
    lint->last_was_dropped = false;
    return &lint->findings.items[lint->findings.count - 1];
}

static Finding *add_at_row(Lint *lint, const SmartRecord *record)
{
    Finding *finding = add(lint, "smart_scripts", record->entryorguid);
    finding->record = record;
    finding->row = keep(lint, "entryorguid %d, source_type %u, id %u", record->entryorguid,
                        record->source_type, record->id);
    finding->origin_key = keep(lint, "%d,%u,%u,%u", record->entryorguid, record->source_type,
                               record->id, record->link);
    return finding;
}

static Finding *add_at_script(Lint *lint, const Sheet *sheet)
{
    Finding *finding = add_at_row(lint, sheet->lines.items->record);
    finding->row =
        keep(lint, "entryorguid %d, source_type %u", sheet->entryorguid, sheet->source_type);
    return finding;
}

static Finding *add_at_condition(Lint *lint, const ConditionRecord *record)
{
    Finding *finding = add(lint, "conditions", record->source_entry);
    finding->row = keep(
        lint,
        "SourceTypeOrReferenceId %d, SourceGroup %u, SourceEntry %d, SourceId %d, ElseGroup %u",
        record->source_type, record->source_group, record->source_entry, record->source_id,
        record->else_group);
    finding->origin_key =
        keep(lint, "%d,%u,%d,%d,%u,%d,%u,%u,%u,%u", record->source_type, record->source_group,
             record->source_entry, record->source_id, record->else_group, record->type,
             record->target, record->values[0], record->values[1], record->values[2]);
    return finding;
}

void report_row(Lint *lint, const Line *line, const char *format, ...)
{
    lint->last_was_dropped =
        line->rejection && strcmp(line->rejection->code, lint->code->name) == 0;
    if (lint->last_was_dropped)
        return;
    Finding *finding = add_at_row(lint, line->record);
    KEEP_FORMATTED(finding->message, lint, format);
}

void report_script(Lint *lint, const Sheet *sheet, const char *format, ...)
{
    Finding *finding = add_at_script(lint, sheet);
    KEEP_FORMATTED(finding->message, lint, format);
}

void report_template(Lint *lint, const CreatureTemplate *proto, const char *format, ...)
{
    Finding *finding = add(lint, "creature_template", proto->entry);
    finding->row = keep(lint, "entry %u", proto->entry);
    finding->origin_key = keep(lint, "%u", proto->entry);
    KEEP_FORMATTED(finding->message, lint, format);
}

void report_condition(Lint *lint, const ConditionRecord *record, const char *format, ...)
{
    Finding *finding = add_at_condition(lint, record);
    KEEP_FORMATTED(finding->message, lint, format);
}

void report_effect(Lint *lint, const char *format, ...)
{
    if (!lint->last_was_dropped)
        KEEP_FORMATTED(lint->findings.items[lint->findings.count - 1].effect, lint, format);
}

void report_mend(Lint *lint, const char *format, ...)
{
    if (!lint->last_was_dropped)
        KEEP_FORMATTED(lint->findings.items[lint->findings.count - 1].mend, lint, format);
}

/* "guid 5, name 'a'" becomes "5,a". */
static const char *origin_key_of(Lint *lint, const char *row)
{
    Text key = {0};
    for (const char *value = strchr(row, ' '); value;) {
        const char *end = strstr(value, ", ");
        size_t length = (end ? (size_t)(end - value) : strlen(value)) - 1;
        size_t quoted = length >= 2 && value[1] == '\'';
        text_add(&key, key.length ? "," : "");
        text_add_bytes(&key, value + 1 + quoted, length - 2 * quoted);
        value = end ? strchr(end + 2, ' ') : NULL;
    }
    const char *kept = arena_string(&lint->findings.arena, text_string(&key));
    text_free(&key);
    return kept;
}

/* The loader repeats a fault of a whole script for each of its rows. */
static void report_row_problem(Lint *lint, const Problem *problem, const Line *line)
{
    bool of_script = problem_is_of_script(problem);
    if (of_script &&
        (line != line->sheet->lines.items || lint->code->on_script == find_ainame_missing))
        return;
    Finding *finding =
        of_script ? add_at_script(lint, line->sheet) : add_at_row(lint, line->record);
    finding->message = keep(lint, "%s", problem->message);
    if (of_script)
        finding->effect = "The server drops the whole script when it loads.";
    else if (problem->kind == PROBLEM_REJECTED)
        finding->effect = line->next && line->next != line
                              ? "The server drops the row when it loads, so neither it nor the "
                                "rows that it links to will run."
                              : "The server drops the row when it loads, so it never runs.";
}

/* The words of such a code speak of smart_scripts, so they do not fit another table. */
static bool is_about_scripts(const FindingCode *code)
{
    return code->on_row || code->on_script || strcmp(code->name, "bad-value") == 0;
}

static void report_other_problem(Lint *lint, const Problem *problem)
{
    Finding *finding;
    if (problem->record && strcmp(problem->table, "conditions") == 0) {
        finding = add_at_condition(lint, problem->record);
        if (problem->kind == PROBLEM_REJECTED)
            finding->effect = "The server drops the condition when it loads, so what it guards is "
                              "allowed more often than was meant.";
    } else {
        finding = add(lint, problem->table, problem->entry);
        finding->row = keep(lint, "%s", problem->row);
        finding->origin_key = origin_key_of(lint, problem->row);
        if (problem->kind == PROBLEM_REJECTED && is_about_scripts(lint->code))
            finding->effect =
                "The row is left out when the world loads, and so is any brain that it is part of.";
    }
    finding->message = keep(lint, "%s", problem->message);
}

void report_problems(Lint *lint)
{
    static const char *const codes_by_kind[] = {[PROBLEM_REJECTED] = "row-rejected",
                                                [PROBLEM_NOT_SIMULATED] = "not-simulated",
                                                [PROBLEM_NOTICE] = "load-notice"};
    ARRAY_EACH (problem, lint->content->problems) {
        lint->code = finding_code(problem->code);
        if (!lint->code)
            lint->code = finding_code(codes_by_kind[problem->kind]);
        const Line *line = atlas_line(lint->atlas, problem->record);
        if (line)
            report_row_problem(lint, problem, line);
        else
            report_other_problem(lint, problem);
    }
}
