/* What a subject is, and which scripts, lists and brains make up its behaviour. */
#include "db/explain/explain.h"

#include "ai/core/names.h"
#include "ai/decide/report.h"
#include "db/explain/graph.h"
#include "db/explain/rows.h"

#include <stddef.h>

/* The subject's own sheet, or an empty one that can at least be named. */
static Sheet sheet_or_blank(const Atlas *atlas, Subject subject)
{
    const Sheet *sheet = atlas_sheet(atlas, subject.source_type, subject.entryorguid);
    if (sheet)
        return *sheet;
    return (Sheet){subject.entryorguid, subject.source_type, .number = UINT32_MAX,
                   .entry =
                       entry_of_script(atlas->content, subject.source_type, subject.entryorguid)};
}

/* The sheet whose rows it runs: a spawn without any has its entry's. May be NULL. */
static const Sheet *running_sheet(const Atlas *atlas, const Sheet *own)
{
    const Sheet *sheet = atlas_sheet(atlas, own->source_type, own->entryorguid);
    return sheet || !own->entry ? sheet : atlas_sheet(atlas, own->source_type, (int32_t)own->entry);
}

/* Each table-driven brain brings its own English and outline, in its Decider. */
static const Definition *brain_of(const Atlas *atlas, const Sheet *sheet)
{
    const CreatureTemplate *proto = sheet_template(atlas, sheet);
    const BrainType *brain = proto ? brain_named(proto->ai_name, UNIT_CREATURE) : NULL;
    const Decider *decider = brain ? decider_of(brain) : NULL;
    uint32_t guid = sheet->entryorguid < 0 ? (uint32_t)llabs(sheet->entryorguid) : 0;
    return decider ? definition_find(atlas->content, decider, sheet->entry, guid) : NULL;
}

bool explain_knows(const Atlas *atlas, Subject subject)
{
    Sheet sheet = sheet_or_blank(atlas, subject);
    return sheet.lines.count || sheet_template(atlas, &sheet) ||
           (sheet.source_type == SOURCE_OBJECT &&
            content_object_template(atlas->content, sheet.entry));
}

bool explain_is_scripted(const Atlas *atlas, Subject subject)
{
    Sheet sheet = sheet_or_blank(atlas, subject);
    return sheet.lines.count || sheet.guid_sheets.count || brain_of(atlas, &sheet);
}

static void add_creature_facts(Page *page, const Sheet *sheet, const CreatureTemplate *proto)
{
    Text *line = &page->line;
    text_printf(line, ": level %u", proto->min_level);
    if (proto->max_level != proto->min_level)
        text_printf(line, " to %u", proto->max_level);
    text_printf(line, ", %s", *proto->ai_name ? proto->ai_name : "no AIName");
    if (sheet->entryorguid < 0)
        return;
    uint32_t spawns = 0;
    ARRAY_EACH (spawn, page->atlas->content->spawns)
        spawns += spawn->entry == proto->entry;
    text_printf(line, ", %u spawn%s", spawns, spawns == 1 ? "" : "s");
}

static void add_title(Page *page, const Sheet *sheet)
{
    const Content *content = page->atlas->content;
    const CreatureTemplate *proto = sheet_template(page->atlas, sheet);
    sheet_add_name(&page->line, page->atlas, sheet);
    if (proto)
        add_creature_facts(page, sheet, proto);
    page_end_line(page, 0);
    const Spawn *spawn =
        sheet->entryorguid < 0 ? content_spawn(content, (uint32_t)llabs(sheet->entryorguid)) : NULL;
    const char *script = !proto                         ? ""
                         : spawn && *spawn->script_name ? spawn->script_name
                                                        : proto->script_name;
    const Problem *rejection = sheet->lines.count ? sheet->lines.items->rejection : NULL;
    if (*script)
        text_printf(&page->line,
                    "The compiled script '%s' runs it, on a server that has that script.", script);
    else if (proto && sheet->lines.count && strcmp(proto->ai_name, "SmartAI") != 0)
        text_add(&page->line, "! Its rows do not run, since AIName is not 'SmartAI'.");
    else if (rejection && problem_is_of_script(rejection))
        text_printf(&page->line, "! Its rows are dropped at load: %s", rejection->message);
    if (page->line.length)
        page_end_line(page, 0);
}

/* The lists that it runs, and that none of its own rows has shown. */
static void add_other_lists(Page *page, const Sheet *sheet)
{
    ARRAY_EACH (list, sheet->reach)
        if ((*list)->source_type == SOURCE_LIST && !number_map_get(&page->shown, (*list)->number))
            page_add_list(page, *list);
}

static bool have_same_rows(const Sheet *a, const Sheet *b)
{
    enum {
        FIRST = offsetof(SmartRecord, id),
        END = offsetof(SmartRecord, position) + sizeof(Position)
    };
    if (a->lines.count != b->lines.count)
        return false;
    for (uint32_t i = 0; i < a->lines.count; i++) {
        const Line *left = &a->lines.items[i], *right = &b->lines.items[i];
        if (left->conditions.count || right->conditions.count ||
            memcmp((const char *)left->record + FIRST, (const char *)right->record + FIRST,
                   END - FIRST) != 0)
            return false;
    }
    return true;
}

static void add_guid_scripts(Page *page, const Sheet *entry)
{
    const Sheet *before = NULL;
    for (uint32_t i = entry->guid_sheets.count; i-- > 0;) {
        const Sheet *own = entry->guid_sheets.items[i];
        if (before && have_same_rows(before, own)) {
            text_printf(page->out, "\n== Spawn %lld has the same rows as spawn %lld.\n",
                        llabs(own->entryorguid), llabs(before->entryorguid));
        } else {
            text_printf(page->out, "\n== Spawn %lld has rows of its own, %s the entry's.\n",
                        llabs(own->entryorguid),
                        sheet_adds_to_parent(page->atlas, own) ? "beside" : "in place of");
            page_add_script(page, own);
            before = own;
        }
        add_other_lists(page, own);
    }
}

static void add_definition(Page *page, const Definition *definition)
{
    text_add_char(page->out, '\n');
    definition_explain(page->atlas->content, definition, page->out);
}

static void add_spawns_definitions(Page *page, const Sheet *entry)
{
    ARRAY_EACH (spawn, page->atlas->content->spawns) {
        if (spawn->entry != entry->entry || spawn->guid > INT32_MAX)
            continue;
        Sheet own = {.entryorguid = -(int32_t)spawn->guid, .entry = spawn->entry};
        const Definition *definition = brain_of(page->atlas, &own);
        if (definition && definition->entryorguid < 0) {
            text_printf(page->out, "\n== Spawn %u has a brain of its own.\n", spawn->guid);
            add_definition(page, definition);
        }
    }
}

static void add_mistake(Page *page, const Sheet *own)
{
    uint32_t guid = own->entryorguid < 0 ? (uint32_t)llabs(own->entryorguid) : 0;
    const char *mistake = definition_mistake(page->atlas->content, own->entry, guid);
    if (mistake)
        text_printf(page->out, "! Its brain is dropped at load: %s\n", mistake);
}

static void add_behaviour(Page *page, const Sheet *own)
{
    const Definition *definition = brain_of(page->atlas, own);
    const Sheet *sheet = running_sheet(page->atlas, own);
    if (definition)
        add_definition(page, definition);
    else if (own->source_type == SOURCE_CREATURE)
        add_mistake(page, own);
    if (own->entryorguid > 0 && own->source_type == SOURCE_CREATURE)
        add_spawns_definitions(page, own);
    if (!sheet)
        return;
    page_add_script(page, sheet);
    if (sheet_adds_to_parent(page->atlas, sheet))
        page_add_script(page, sheet->parent);
    add_other_lists(page, sheet);
    if (own->entryorguid > 0)
        add_guid_scripts(page, sheet);
}

void explain_english(Text *out, const Atlas *atlas, Subject subject)
{
    Page page = {.out = out, .atlas = atlas};
    Sheet own = sheet_or_blank(atlas, subject);
    add_title(&page, &own);
    size_t start = out->length;
    if (own.source_type == SOURCE_LIST)
        page_add_list(&page, &own);
    else
        add_behaviour(&page, &own);
    if (out->length == start)
        text_add(out, "It has no rows in smart_scripts, and no table-driven brain.\n");
    page_free(&page);
}

void explain_dot(Text *out, const Atlas *atlas, Subject subject)
{
    Sheet own = sheet_or_blank(atlas, subject);
    const Definition *definition = brain_of(atlas, &own);
    const Sheet *sheet = running_sheet(atlas, &own);
    if (definition) {
        definition_dot(definition, out);
        return;
    }
    Outline outline = {0};
    sheet_outline(atlas, sheet ? sheet : &own, &outline);
    Text title = {0};
    sheet_add_name(&title, atlas, &own);
    outline_dot(&outline, text_string(&title), out);
    text_free(&title);
    outline_free(&outline);
}
