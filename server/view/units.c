#include "server/view/units.h"

#include "ai/world/faction.h"
#include "ai/world/map.h"
#include "server/text/parse.h"
#include "server/view/json.h"

static const char *const kind_names[] = {
    [UNIT_CREATURE] = "creature", [UNIT_PLAYER] = "player", [UNIT_OBJECT] = "object"};

/* Reads "WORD-N-N..." into exactly `count` numbers. */
static bool parse_numbers(const char *id, const char *word, uint32_t *numbers, size_t count)
{
    if (strncmp(id, word, strlen(word)) != 0)
        return false;
    id += strlen(word);
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        bool has_number = id[0] == '-' && parse_is_digit(id[1]);
        unsigned long long number = has_number ? strtoull(id + 1, &end, 10) : 0;
        if (!has_number || number > UINT32_MAX)
            return false;
        numbers[i] = (uint32_t)number;
        id = end;
    }
    return !*id;
}

Selection units_parse_id(const char *id)
{
    uint32_t numbers[3];
    for (UnitKind kind = UNIT_CREATURE; kind <= UNIT_OBJECT; kind++) {
        if (parse_numbers(id, kind_names[kind], numbers, 1) && numbers[0])
            return (Selection){.set = true, .kind = kind, .guid = numbers[0]};
    }
    if (parse_numbers(id, "summon", numbers, 3))
        return (Selection){.set = true, .map = numbers[0], .id = {numbers[1], numbers[2]}};
    return (Selection){0};
}

static void add_id(Text *out, Selection named)
{
    if (named.guid)
        text_printf(out, "\"%s-%u\"", kind_names[named.kind], named.guid);
    else
        text_printf(out, "\"summon-%u-%u-%u\"", named.map, named.id.index, named.id.generation);
}

void units_add_id(Text *out, const char *key, const Unit *unit)
{
    text_printf(out, ",\"%s\":", key);
    add_id(out, selection_of(unit));
}

static const char *attitude(const Unit *unit, const Faction *towards)
{
    Reaction reaction = faction_reaction(unit->faction, towards);
    if (reaction == REACTION_NEUTRAL)
        return "neutral";
    return reaction == REACTION_HOSTILE ? "hostile" : "friendly";
}

static const char *state_of(const Unit *unit)
{
    if (!unit->alive)
        return "dead";
    if (unit->evading)
        return "evading";
    return unit_in_combat(unit) ? "combat" : "peace";
}

static void add_movement(Text *out, const Unit *unit)
{
    static const char *const tables[] = PATH_TABLE_NAMES;
    if (unit->leg.ends_at > map_now(unit->map)) {
        text_printf(out, ",\"to\":{\"t\":%lld", (long long)unit->leg.ends_at);
        json_add_place(out, unit->leg.to);
        text_add_char(out, '}');
    }
    for (size_t slot = MOTION_SLOT_COUNT; slot-- > 0;) {
        const Motion *motion = &unit->motions[slot];
        if (motion->kind == MOTION_PATH) {
            text_printf(out, ",\"path\":\"%s/%u\"", tables[motion->path_table], motion->id);
            break;
        }
    }
}

void units_add_brief(Text *out, const Unit *unit, const Faction *towards)
{
    Position at = unit_position(unit);
    text_add(out, "{\"id\":");
    add_id(out, selection_of(unit));
    json_add_string(out, "name", unit_name(unit));
    text_printf(out,
                ",\"kind\":\"%s\",\"guid\":%u,\"entry\":%u,\"map\":%u,\"faction\":%u,\"health\":%u,"
                "\"max_health\":%u,\"attitude\":\"%s\",\"state\":\"%s\"",
                kind_names[unit->kind], unit->guid, unit->entry, map_id(unit->map),
                unit->faction_id, unit->health, unit->max_health, attitude(unit, towards),
                state_of(unit));
    json_add_place(out, at);
    json_add_hundredths(out, "facing", at.facing);
    if (unit_is_player(unit))
        json_add_bool(out, "gm", unit->player->gm);
    else
        json_add_string(out, "ai", unit->brain->name);
    if (unit->victim)
        units_add_id(out, "victim", unit->victim);
    add_movement(out, unit);
    text_add_char(out, '}');
}

void units_add_event(Text *out, const TraceRecord *record, Reader reader)
{
    const TraceParty *subject = &record->subject;
    json_add_record(out, record);
    text_truncate(out, out->length - strlen("}\n"));
    if (!subject->name) {
        json_end(out);
        return;
    }
    text_printf(out, ",\"map\":%u,\"unit\":", record->map);
    add_id(out, (Selection){true, subject->kind, subject->guid, record->map, subject->id});
    json_add_place(out, record->position);
    Text words = {0};
    prose_add_words(&words, record, reader);
    if (words.length > 0)
        json_add_string(out, "words", words.bytes);
    text_free(&words);
    json_end(out);
}
