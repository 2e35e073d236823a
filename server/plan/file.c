#include "server/plan/file.h"

#include "ai/base/alloc.h"
#include "ai/base/hash.h"

#include <cJSON.h>

enum { NAME_SLOTS = 1 << 15 };
_Static_assert(NAME_SLOTS > 2 * PLAN_FILE_MOST_NAMES, "the hash table must stay half empty");

typedef struct {
    const char *name;
    uint32_t index;
    const cJSON *last_seen_in;
} Name;

typedef struct {
    Name slots[NAME_SLOTS];
    uint32_t count;
} Names;

typedef struct {
    PlanFile *file;
    Text *error;
    Text where; /* Prefixes each message. */
    Names facts, actions;
} Parser;

PRINTF_LIKE(2, 3) static bool refuse(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(parser->error, text_string(&parser->where));
    text_vprintf(parser->error, format, arguments);
    va_end(arguments);
    return false;
}

/* Adds it if it is new. NULL when there are too many. */
static Name *find_name(Names *names, const char *name)
{
    uint64_t at = hash_add_string(0, name);
    while (names->slots[at % NAME_SLOTS].name &&
           strcmp(names->slots[at % NAME_SLOTS].name, name) != 0)
        at++;
    Name *slot = &names->slots[at % NAME_SLOTS];
    if (!slot->name && names->count < PLAN_FILE_MOST_NAMES)
        *slot = (Name){.name = name, .index = names->count++};
    return slot->name ? slot : NULL;
}

/* A misspelt member would otherwise be taken for an absent one. */
static bool check_members(Parser *parser, const cJSON *object, const char *const *known,
                          const char *expected)
{
    for (const cJSON *member = object->child; member; member = member->next) {
        const char *const *name = known;
        while (*name && strcmp(*name, member->string) != 0)
            name++;
        if (!*name)
            return refuse(parser, "unknown member \"%s\"; expected %s", member->string, expected);
        if (cJSON_GetObjectItemCaseSensitive(object, *name) != member)
            return refuse(parser, "\"%s\" is given twice", *name);
    }
    return true;
}

static bool read_facts(Parser *parser, const cJSON *owner, const char *key, GoapLiterals *out)
{
    const cJSON *object = cJSON_GetObjectItemCaseSensitive(owner, key);
    if (!object)
        return true;
    if (!cJSON_IsObject(object))
        return refuse(parser, "\"%s\" must be an object such as {\"door_open\": true}", key);
    GoapLiteral *literals =
        arena_alloc(&parser->file->arena, (size_t)cJSON_GetArraySize(object), sizeof *literals);
    out->items = literals;
    for (const cJSON *member = object->child; member; member = member->next) {
        if (!cJSON_IsBool(member))
            return refuse(parser, "\"%s\" in \"%s\" must be true or false", member->string, key);
        Name *fact = find_name(&parser->facts, member->string);
        if (!fact)
            return refuse(parser, "more than %d facts", PLAN_FILE_MOST_NAMES);
        if (fact->last_seen_in == object)
            return refuse(parser, "\"%s\" is given twice in \"%s\"", member->string, key);
        fact->last_seen_in = object;
        literals[out->count++] = (GoapLiteral){fact->index, cJSON_IsTrue(member)};
    }
    return true;
}

static bool read_cost(Parser *parser, const cJSON *action, GoapCost *cost)
{
    const cJSON *number = cJSON_GetObjectItemCaseSensitive(action, "cost");
    double value = number ? cJSON_GetNumberValue(number) : 1;
    if (!(value >= 0 && value <= GOAP_MOST_COST))
        return refuse(parser, "\"cost\" must be a number from 0 to %d", GOAP_MOST_COST);
    *cost = (GoapCost)llround(value * GOAP_COST_UNIT);
    if ((double)*cost / GOAP_COST_UNIT != value)
        return refuse(parser, "\"cost\" may have at most three decimals");
    return true;
}

static bool read_action(Parser *parser, const cJSON *json, uint32_t index, GoapOperator *action)
{
    static const char *const members[] = {"name", "pre", "effects", "cost", NULL};
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "name"));
    text_truncate(&parser->where, 0);
    text_printf(&parser->where, "action %u", index + 1);
    if (!cJSON_IsObject(json) || !name || !*name)
        return refuse(parser, " must be an object with a \"name\"");
    text_printf(&parser->where, " (%s): ", name);
    const Name *known = find_name(&parser->actions, name);
    if (!known)
        return refuse(parser, "more than %d actions", PLAN_FILE_MOST_NAMES);
    if (known->index != index)
        return refuse(parser, "action %u has the same name", known->index + 1);
    parser->file->action_names[index] = arena_string(&parser->file->arena, name);
    return check_members(parser, json, members, "name, pre, effects or cost") &&
           read_facts(parser, json, "pre", &action->pre) &&
           read_facts(parser, json, "effects", &action->effects) &&
           read_cost(parser, json, &action->cost);
}

static bool read_actions(Parser *parser, const cJSON *list)
{
    if (!cJSON_IsArray(list))
        return refuse(parser, "\"actions\" must be given, as an array");
    PlanFile *file = parser->file;
    size_t count = (size_t)cJSON_GetArraySize(list);
    GoapOperator *actions = arena_alloc(&file->arena, count, sizeof *actions);
    file->action_names = arena_alloc(&file->arena, count, sizeof *file->action_names);
    file->problem.actions = actions;
    for (const cJSON *json = list->child; json; json = json->next)
        if (!read_action(parser, json, file->problem.action_count++, actions++))
            return false;
    return true;
}

static bool read_problem(Parser *parser, const cJSON *root)
{
    GoapProblem *problem = &parser->file->problem;
    GoapLiterals start = {0};
    if (!cJSON_IsObject(root))
        return refuse(parser, "expected one object with \"start\", \"goal\" and \"actions\"");
    /* Other members, such as a name or a known optimum, are the author's own notes. */
    static const char *const required[] = {"start", "goal"};
    for (size_t i = 0; i < COUNT_OF(required); i++)
        if (!cJSON_GetObjectItemCaseSensitive(root, required[i]))
            return refuse(parser, "\"%s\" is missing", required[i]);
    if (!read_facts(parser, root, "start", &start) ||
        !read_facts(parser, root, "goal", &problem->goal) ||
        !read_actions(parser, cJSON_GetObjectItemCaseSensitive(root, "actions")))
        return false;
    problem->fact_count = parser->facts.count;
    bool *facts = arena_alloc(&parser->file->arena, problem->fact_count, sizeof *facts);
    goap_apply(start, facts);
    problem->start = facts;
    return true;
}

static void report_syntax(const char *bytes, const char *stop, Text *error)
{
    size_t line = 1;
    size_t column = 1;
    for (; bytes < stop; bytes++) {
        line += *bytes == '\n';
        column = *bytes == '\n' ? 1 : column + ((*bytes & 0xC0) != 0x80);
    }
    text_printf(error, "line %zu, column %zu: not valid JSON", line, column);
}

bool plan_file_parse(PlanFile *file, const char *bytes, size_t length, Text *error)
{
    *file = (PlanFile){0};
    const char *stop = bytes;
    cJSON *root = cJSON_ParseWithLengthOpts(bytes, length, &stop, false);
    while (root && stop < bytes + length && *stop && strchr(" \t\r\n", *stop))
        stop++;
    bool good = root && stop == bytes + length;
    if (good) {
        Parser *parser = NEW(Parser);
        parser->file = file;
        parser->error = error;
        good = read_problem(parser, root);
        text_free(&parser->where);
        free(parser);
    } else {
        report_syntax(bytes, stop, error);
    }
    cJSON_Delete(root);
    return good;
}
