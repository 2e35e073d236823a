/* AINames and ScriptNames that nothing provides. */
#include "ai/core/names.h"
#include "ai/core/select.h"

#include <stdio.h>
#include <strings.h>

typedef struct Use {
    const char *name;
    const char *table;
    const char *key_column;
    uint32_t key;
    uint32_t order;
    bool is_script;
} Use;

typedef ARRAY(Use) Uses;

static void add_use(Uses *uses, Use use)
{
    use.order = uses->count;
    ARRAY_PUSH(*uses, use);
}

static void check_script(Uses *uses, const ScriptFinder *scripts, Use use)
{
    use.is_script = true;
    if (*use.name && !scripts_find(scripts, use.name))
        add_use(uses, use);
}

static void check_ai(Uses *uses, UnitKind kind, Use use)
{
    /* GameObjectAI is upstream's name for doing nothing. */
    if (*use.name && !brain_named(use.name, kind) &&
        (kind != UNIT_OBJECT || strcmp(use.name, "GameObjectAI") != 0))
        add_use(uses, use);
}

#define ENTRY_USE(text, in, row)                                                  \
    (Use)                                                                         \
    {                                                                             \
        .name = (text), .table = (in), .key_column = "entry", .key = (row)->entry \
    }
#define GUID_USE(in, row)                                                                   \
    (Use)                                                                                   \
    {                                                                                       \
        .name = (row)->script_name, .table = (in), .key_column = "guid", .key = (row)->guid \
    }

/* Compiled scripts are for creatures, so a game object's ScriptName is never found. */
static void collect(Uses *uses, const ScriptFinder *scripts, const Content *content)
{
    ARRAY_EACH (proto, content->templates) {
        check_ai(uses, UNIT_CREATURE, ENTRY_USE(proto->ai_name, "creature_template", proto));
        check_script(uses, scripts, ENTRY_USE(proto->script_name, "creature_template", proto));
    }
    ARRAY_EACH (spawn, content->spawns)
        check_script(uses, scripts, GUID_USE("creature", spawn));
    ARRAY_EACH (proto, content->object_templates) {
        check_ai(uses, UNIT_OBJECT, ENTRY_USE(proto->ai_name, "gameobject_template", proto));
        check_script(uses, NULL, ENTRY_USE(proto->script_name, "gameobject_template", proto));
    }
    ARRAY_EACH (spawn, content->object_spawns)
        check_script(uses, NULL, GUID_USE("gameobject", spawn));
}

static int compare_names(const Use *a, const Use *b)
{
    return a->is_script != b->is_script ? a->is_script - b->is_script : strcmp(a->name, b->name);
}

static int compare_uses(const void *a, const void *b)
{
    int by_name = compare_names(a, b);
    return by_name ? by_name : ((const Use *)a)->order < ((const Use *)b)->order ? -1 : 1;
}

static void explain_ai_name(const char *name, Text *out)
{
    for (const NamedBrain *named = named_brains; named->brain; named++) {
        if (strcasecmp(name, named->brain->name) != 0)
            continue;
        if (strcmp(name, named->brain->name) != 0)
            text_printf(out, "is unknown (case matters: write '%s')", named->brain->name);
        else
            text_add(out, "cannot be named in this table");
        return;
    }
    text_add(out, "is unknown");
}

static void report(Content *content, const Use *use, uint32_t others)
{
    char row[32];
    (void)snprintf(row, sizeof row, "%s %u", use->key_column, use->key);
    Problem problem = {.kind = PROBLEM_NOTICE, .table = use->table, .entry = use->key, .row = row};
    Text message = {0};
    text_printf(&message, "%s '%s' ", use->is_script ? "ScriptName" : "AIName", use->name);
    if (use->is_script) {
        problem.code = "script-unknown";
        text_add(&message, "is not a compiled script that is loaded, so AIName decides");
    } else {
        problem.code = "ainame-unknown";
        explain_ai_name(use->name, &message);
        text_add(&message, ", so it counts as empty");
    }
    if (others)
        text_printf(&message, " (also in %u more %s)", others, others == 1 ? "row" : "rows");
    content_report(content, problem, "%s", message.bytes);
    text_free(&message);
}

void brains_report_unknown_names(const ScriptFinder *scripts, Content *content)
{
    Uses uses = {0};
    collect(&uses, scripts, content);
    ARRAY_SORT(uses, compare_uses);
    for (uint32_t first = 0, end = 0; first < uses.count; first = end) {
        while (end < uses.count && compare_names(&uses.items[first], &uses.items[end]) == 0)
            end++;
        report(content, &uses.items[first], end - first - 1);
    }
    ARRAY_FREE(uses);
}
