/* Finding units and commands by name. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"
#include "ai/world/map.h"
#include "server/gm/match.h"
#include "server/text/parse.h"
#include "server/text/words.h"
#include "server/view/json.h"
#include "server/view/units.h"

enum { MOST_FOUND = 50, MOST_OF_AN_ENTRY = 3, LONGEST_QUERY = 200 };

typedef struct {
    bool tried, matches;
    uint32_t found;
} EntryMemo;

typedef struct {
    const Content *content;
    const char *words;
    uint64_t number;  /* 0 unless the words are one. */
    EntryMemo *memos; /* By the template's index, so that each name is compared once. */
    UnitList found;
} Query;

static bool template_matches(const Query *query, const CreatureTemplate *proto)
{
    LocalNames names = content_local_names(query->content, proto->entry);
    ARRAY_EACH (local, names) {
        if (words_contain(local->name, query->words))
            return true;
    }
    return proto->entry == query->number || words_contain(proto->name, query->words);
}

static bool takes(Query *query, const Unit *unit)
{
    if (query->number && unit->guid == query->number)
        return false; /* It has come first. */
    if (!unit_is_creature(unit))
        return words_contain(unit_name(unit), query->words);
    const CreatureTemplate *proto = content_template(query->content, unit->entry);
    if (!proto)
        return false;
    EntryMemo *memo = &query->memos[proto - query->content->templates.items];
    memo->matches = memo->tried ? memo->matches : template_matches(query, proto);
    memo->tried = true;
    return (memo->matches || strcmp(unit->brain->name, query->words) == 0) &&
           ++memo->found <= MOST_OF_AN_ENTRY;
}

static void search_world(Query *query, const World *world)
{
    if (parse_unsigned(query->words, UINT32_MAX, &query->number)) {
        uint32_t guid = (uint32_t)query->number;
        unit_list_add(&query->found, world_find_spawn(world, UNIT_CREATURE, guid));
        unit_list_add(&query->found, world_find_spawn(world, UNIT_OBJECT, guid));
    }
    for (uint32_t i = 0; i < world_map_count(world); i++) {
        const Map *map = world_map_at(world, i);
        for (uint32_t slot = 0; slot < map_slot_count(map) && query->found.count < MOST_FOUND;
             slot++) {
            Unit *unit = map_slot(map, slot);
            if (unit && takes(query, unit))
                unit_list_add(&query->found, unit);
        }
    }
}

void route_search(Exchange *exchange)
{
    const Content *content = exchange->simulation->content;
    Query query = {.content = content, .words = exchange_query(exchange, "q")};
    if (!query.words || !query.words[0] || strlen(query.words) > LONGEST_QUERY) {
        exchange_fail(exchange, MHD_HTTP_BAD_REQUEST, "q should have 1 to %d bytes.",
                      LONGEST_QUERY);
        return;
    }
    query.memos = alloc_zeroed(content->templates.count + 1, sizeof *query.memos);
    search_world(&query, exchange->simulation->world);
    text_add(&exchange->output, "{\"units\":[");
    ARRAY_EACH (unit, query.found) {
        json_add_item(&exchange->output);
        units_add_brief(&exchange->output, *unit, exchange_faction(exchange));
    }
    text_add(&exchange->output, "]}\n");
    unit_list_free(&query.found);
    free(query.memos);
}

void route_commands(Exchange *exchange)
{
    Text *out = &exchange->output;
    Text usage = {0};
    GmCommands commands = gm_commands_under("");
    text_add(out, "{\"commands\":[");
    ARRAY_EACH (command, commands) {
        text_truncate(&usage, 0);
        gm_add_usage(&usage, *command);
        json_open_item(out, "name", (*command)->name);
        json_add_string(out, "usage", usage.bytes);
        json_add_string(out, "help", (*command)->help);
        text_add_char(out, '}');
    }
    text_add(out, "]}\n");
    ARRAY_FREE(commands);
    text_free(&usage);
}
