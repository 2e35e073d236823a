#include "ai/base/hash.h"
#include "ai/decide/parser.h"

enum { MOST_VARIABLES = 1000 };

static void keep_mistake(Scope *scope, Source source, const char *message)
{
    Text whole = {0};
    text_printf(&whole, "%s (%s): %s", source.table, source.row, message);
    scope->mistake = arena_string(scope->arena, whole.bytes);
    text_free(&whole);
}

static void report(Scope *scope, Source source, Problem problem, const char *format,
                   va_list arguments) PRINTF_LIKE(4, 0);
static void report(Scope *scope, Source source, Problem problem, const char *format,
                   va_list arguments)
{
    Text message = {0};
    if (source.column)
        text_printf(&message, "%s: ", source.column);
    text_vprintf(&message, format, arguments);
    problem.table = source.table;
    problem.row = source.row;
    problem.entry = scope->entryorguid;
    if (scope->reports && !scope->mistake && problem.kind == PROBLEM_REJECTED)
        keep_mistake(scope, source, text_string(&message));
    if (scope->reports)
        content_report(scope->reports, problem, "%s", text_string(&message));
    else if (!scope->failed && problem.kind == PROBLEM_REJECTED)
        text_add(scope->error, text_string(&message));
    text_free(&message);
}

void scope_reject(Scope *scope, Source source, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(scope, source, (Problem){.kind = PROBLEM_REJECTED, .code = code}, format, arguments);
    va_end(arguments);
    scope->failed = true;
}

void scope_warn(Scope *scope, Source source, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(scope, source, (Problem){.kind = PROBLEM_NOTICE, .code = code}, format, arguments);
    va_end(arguments);
}

Source scope_source(Scope *scope, const char *table, const char *format, ...)
{
    Text row = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&row, format, arguments);
    va_end(arguments);
    Source source = {table, arena_string(scope->arena, text_string(&row)), NULL};
    text_free(&row);
    return source;
}

void scope_hash(Scope *scope, uint64_t value)
{
    scope->hash = hash_add(scope->hash, value);
}

void scope_hash_string(Scope *scope, const char *string)
{
    scope->hash = hash_add_string(scope->hash, string);
}

void scope_hash_real(Scope *scope, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    scope_hash(scope, bits);
}

int32_t definition_variable(const Definition *definition, const char *name)
{
    for (uint32_t i = 0; i < definition->variables.count; i++) {
        if (strcmp(definition->variables.items[i].name, name) == 0)
            return (int32_t)i;
    }
    return -1;
}

int32_t scope_variable(const Scope *scope, const char *name)
{
    return definition_variable(
        &(Definition){.variables = {scope->variables.items, scope->variables.count}}, name);
}

VariableRows variable_rows_of(const Content *content, int64_t entryorguid)
{
    VariableRows all = content->vocabulary->variables;
    uint32_t first = 0;
    for (uint32_t high = all.count; first < high;) {
        uint32_t middle = first + (high - first) / 2;
        if (all.items[middle].entryorguid < entryorguid)
            first = middle + 1;
        else
            high = middle;
    }
    uint32_t end = first;
    while (end < all.count && all.items[end].entryorguid == entryorguid)
        end++;
    return (VariableRows){all.items + first, end - first};
}

static Source variable_source(Scope *scope, const VariableRow *row)
{
    return scope_source(scope, "brain_variable", "entryorguid %d, name '%s'", row->entryorguid,
                        row->name);
}

static void declare(Scope *scope, const VariableRow *row)
{
    scope_hash_string(scope, row->name);
    scope_hash_real(scope, row->value);
    ARRAY_EACH (known, scope->variables) {
        if (strcmp(known->name, row->name) == 0) {
            known->initial = row->value;
            return;
        }
    }
    const char *objection = name_objection(row->name);
    if (!objection && scope->variables.count < MOST_VARIABLES)
        ARRAY_PUSH(scope->variables, (Variable){.name = row->name, .initial = row->value});
    else if (objection || !scope->failed)
        scope_reject(scope, variable_source(scope, row), "bad-value", "name is '%s', %s", row->name,
                     objection ? objection : "but a blackboard holds at most 1000 variables");
}

static void declare_all(Scope *scope, int64_t entryorguid)
{
    VariableRows rows = variable_rows_of(scope->content, entryorguid);
    ARRAY_EACH (row, rows)
        declare(scope, row);
}

Source binding_source(Content *content, const Decider *decider, int32_t entryorguid)
{
    return scope_source(&(Scope){.arena = &content->arena}, decider->binding_table,
                        "entryorguid %d", entryorguid);
}

Scope scope_open(Content *content, const Decider *decider, int32_t entryorguid, Source binding)
{
    Scope scope = {content, content, .arena = &content->arena, .entryorguid = entryorguid};
    uint32_t id = (uint32_t)llabs(entryorguid);
    const Spawn *spawn = entryorguid < 0 ? content_spawn(content, id) : NULL;
    const CreatureTemplate *proto =
        entryorguid < 0 && !spawn ? NULL : content_template(content, spawn ? spawn->entry : id);
    if (!proto)
        scope_reject(&scope, binding, "creature-missing",
                     "entryorguid is %d, but %s has no such row", entryorguid,
                     entryorguid < 0 ? "creature" : "creature_template");
    else if (strcmp(proto->ai_name, decider->brain->name) != 0)
        scope_warn(&scope, binding, "ainame-missing",
                   "entryorguid is %d, but the AIName of template %u is '%s', not '%s'",
                   entryorguid, proto->entry, proto->ai_name, decider->brain->name);
    if (spawn)
        declare_all(&scope, spawn->entry);
    declare_all(&scope, entryorguid);
    return scope;
}

static uint32_t first_definition(const Content *content, int64_t entryorguid)
{
    uint32_t low = 0, high = content->definitions.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (content->definitions.items[middle]->entryorguid < entryorguid)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* NOLINTBEGIN(bugprone-sizeof-expression): the elements are pointers. */
static void insert(Content *content, const Definition *definition)
{
    uint32_t at = first_definition(content, definition->entryorguid);
    ARRAY_PUSH(content->definitions, definition);
    const Definition **items = content->definitions.items;
    for (uint32_t i = content->definitions.count - 1; i > at; i--)
        items[i] = items[i - 1];
    items[at] = definition;
}
/* NOLINTEND(bugprone-sizeof-expression) */

void scope_close(Scope *scope, const Decider *decider, const char *name, Definition *definition)
{
    uint32_t count = scope->variables.count;
    *definition = (Definition){
        .decider = decider,
        .entryorguid = scope->entryorguid,
        .name = name,
        .hash = hash_add_string(scope->hash, name),
        .variables = {arena_copy(scope->arena, scope->variables.items, count, sizeof(Variable)),
                      count},
        .sensors = scope->sensors,
        .watches = scope->watches,
        .rejected = scope->failed,
        .mistake = scope->mistake,
    };
    insert(scope->reports, definition);
    ARRAY_FREE(scope->variables);
}

static const Definition *owned_by(const Content *content, const Decider *decider, int64_t owner)
{
    for (uint32_t at = first_definition(content, owner); at < content->definitions.count; at++) {
        const Definition *definition = content->definitions.items[at];
        if (definition->entryorguid != owner)
            break;
        if (definition->decider == decider)
            return definition;
    }
    return NULL;
}

const Definition *definition_find(const Content *content, const Decider *decider, uint32_t entry,
                                  uint32_t guid)
{
    const Definition *own = guid ? owned_by(content, decider, -(int64_t)guid) : NULL;
    const Definition *found = own ? own : owned_by(content, decider, entry);
    return found && !found->rejected ? found : NULL;
}

static const char *mistake_of(const Content *content, int64_t owner)
{
    for (uint32_t at = first_definition(content, owner);
         at < content->definitions.count && content->definitions.items[at]->entryorguid == owner;
         at++) {
        if (content->definitions.items[at]->mistake)
            return content->definitions.items[at]->mistake;
    }
    return NULL;
}

const char *definition_mistake(const Content *content, uint32_t entry, uint32_t guid)
{
    const char *own = guid ? mistake_of(content, -(int64_t)guid) : NULL;
    return own ? own : mistake_of(content, entry);
}

static bool names_entry(const Content *content, int64_t entryorguid, uint32_t entry)
{
    const Spawn *spawn = entryorguid < 0 ? content_spawn(content, (uint32_t)-entryorguid) : NULL;
    return (spawn ? spawn->entry : entryorguid) == entry;
}

/* A definition that was rejected has been reported already, for a better reason. */
static bool is_accounted_for(const Content *content, const Decider *decider, uint32_t entry)
{
    if (owned_by(content, decider, entry))
        return true;
    ARRAY_EACH (definition, content->definitions) {
        if ((*definition)->decider == decider &&
            names_entry(content, (*definition)->entryorguid, entry))
            return true;
    }
    return false;
}

/* A spawn that shares its entry's definition can only change the values of its variables. */
static void report_stray_variables(Content *content, const Decider *decider)
{
    ARRAY_EACH (row, content->vocabulary->variables) {
        const Spawn *spawn =
            row->entryorguid < 0 ? content_spawn(content, (uint32_t)llabs(row->entryorguid)) : NULL;
        const Definition *definition =
            spawn ? definition_find(content, decider, spawn->entry, spawn->guid) : NULL;
        if (!definition || definition_variable(definition, row->name) >= 0)
            continue;
        Scope scope = {
            .reports = content, .arena = &content->arena, .entryorguid = row->entryorguid};
        scope_warn(&scope, variable_source(&scope, row), "brain-unused",
                   "name is '%s', but entry %u has no such variable for this row to set", row->name,
                   spawn->entry);
    }
}

void definitions_report_missing(Content *content, const Decider *decider)
{
    report_stray_variables(content, decider);
    ARRAY_EACH (proto, content->templates) {
        if (strcmp(proto->ai_name, decider->brain->name) != 0 ||
            is_accounted_for(content, decider, proto->entry))
            continue;
        Scope scope = {.reports = content, .arena = &content->arena};
        scope.entryorguid = (int32_t)proto->entry;
        scope_warn(&scope, scope_source(&scope, "creature_template", "entry %u", proto->entry),
                   "brain-missing", "AIName is '%s', but %s gives it nothing that can run",
                   proto->ai_name, decider->binding_table);
    }
}

void report_unused(Content *content, const char *table, const char *column, const char *name)
{
    Scope scope = {.reports = content, .arena = &content->arena};
    scope_warn(&scope, scope_source(&scope, table, "%s '%s'", column, name), "brain-unused",
               "no creature uses it, so it has not been checked");
}

static const char *name_at(const void *rows, size_t size, uint32_t at)
{
    return *(const char *const *)((const char *)rows + at * size);
}

int32_t named_row(const void *rows, uint32_t count, size_t size, const char *name, uint32_t *run)
{
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(name_at(rows, size, middle), name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t end = low;
    while (end < count && strcmp(name_at(rows, size, end), name) == 0)
        end++;
    if (run)
        *run = end - low;
    return end > low ? (int32_t)low : -1;
}

const void *named_run(const void *rows, uint32_t count, size_t size, const char *name,
                      uint32_t *run)
{
    int32_t first = named_row(rows, count, size, name, run);
    return first < 0 ? NULL : (const char *)rows + (size_t)first * size;
}
