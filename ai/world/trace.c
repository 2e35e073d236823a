#include "ai/world/internal.h"

static const TraceKindInfo kinds[TRACE_KIND_COUNT] = {
    [TRACE_SPAWN] = {.name = "spawn", .label_key = "ai"},
    [TRACE_ROW] =
        {.name = "row", {"entryorguid", "source_type", "id"}, "invoker", "action", "comment"},
    [TRACE_SAY] = {.name = "say", {"group", "type", "range"}, "to", .text_key = "text"},
    [TRACE_CHAT] = {.name = "chat", {"type"}, "to", .text_key = "text"},
    [TRACE_CAST] = {.name = "cast", {"spell", "cast_ms"}, "target", "spell_name"},
    [TRACE_AGGRO] = {.name = "aggro", .other_key = "enemy"},
    [TRACE_EVADE] = {.name = "evade"},
    [TRACE_DIED] = {.name = "died", .other_key = "killer"},
    [TRACE_SUMMON] = {.name = "summon", {"summoned"}, .label_key = "summoned_name"},
    [TRACE_DESPAWN] = {.name = "despawn"},
    [TRACE_HOME] = {.name = "home"},
    [TRACE_VICTIM] = {.name = "victim", .other_key = "victim"},
    [TRACE_DAMAGE] = {.name = "damage", {"amount", "health", "melee"}, "attacker"},
    [TRACE_HEAL] = {.name = "heal", {"amount", "health"}, "healer"},
    [TRACE_AURA] = {.name = "aura", {"spell", "stacks"}, "caster", "spell_name"},
    [TRACE_PHASE] = {.name = "phase", {"phase"}},
    [TRACE_DATA] = {.name = "data", {"field", "value"}, "sender"},
    [TRACE_EFFECT] = {.name = "effect", {"value"}, .label_key = "what"},
    [TRACE_QUEST] = {.name = "quest", {"quest"}, .label_key = "status", .text_key = "title"},
    [TRACE_STATE] = {.name = "state", .label_key = "from", .text_key = "to"},
    [TRACE_NODE] = {.name = "node", .label_key = "name", .text_key = "status"},
    [TRACE_RULE] = {.name = "rule", .label_key = "code"},
    [TRACE_WARNING] = {.name = "warning", .text_key = "text"},
    [TRACE_PLAN] = {.name = "plan",
                    {"cost", "merged"},
                    .label_key = "status",
                    .text_key = "reason",
                    .list_keys = {"goals", "actions"},
                    .value_forms = {TRACE_AS_THOUSANDTHS, TRACE_AS_BOOLEAN}},
};

const TraceKindInfo *trace_kind(TraceKind kind)
{
    return &kinds[kind];
}

bool trace_wanted(const Unit *subject, TraceKind kind)
{
    return (subject->map->wanted_kinds >> kind & 1) != 0;
}

static TraceParty party_of(const Unit *unit)
{
    if (!unit)
        return (TraceParty){0};
    const char *name = unit_name(unit);
    return (TraceParty){
        .name = unit->player ? arena_string(&unit->map->record_strings, name) : name,
        .id = unit->id,
        .kind = (UnitKind)unit->kind,
        .guid = unit->player ? unit->player->number : unit->guid,
        .entry = unit->entry,
    };
}

static const char *const *copy_list(Arena *arena, const char *const *list)
{
    size_t count = 0;
    while (list[count])
        count++;
    const char **copy = arena_alloc(arena, count + 1, sizeof *copy);
    for (size_t i = 0; i < count; i++)
        copy[i] = arena_string(arena, list[i]);
    return copy;
}

void trace_add(const Unit *subject, TraceKind kind, const TraceFacts *facts)
{
    if (!trace_wanted(subject, kind))
        return;
    Map *map = subject->map;
    TraceRecord record = {
        .kind = kind,
        .time = map->now,
        .map = map->id,
        .position = unit_position(subject),
        .subject = party_of(subject),
        .other = party_of(facts->other),
        .label = facts->label ? arena_string(&map->record_strings, facts->label) : NULL,
        .text = facts->text ? arena_string(&map->record_strings, facts->text) : NULL,
    };
    memcpy(record.values, facts->values, sizeof record.values);
    for (size_t i = 0; i < TRACE_LISTS; i++)
        if (facts->lists[i])
            record.lists[i] = copy_list(&map->record_strings, facts->lists[i]);
    ARRAY_PUSH(map->records, record);
}

void trace_effect(const Unit *subject, const char *what, int64_t value)
{
    TRACE(subject, TRACE_EFFECT, .values = {value}, .label = what);
}

bool trace_would_warn(const Unit *subject, uint64_t key)
{
    return trace_wanted(subject, TRACE_WARNING) && !number_map_get(&subject->map->reported, key);
}

void trace_warn_once(const Unit *subject, uint64_t key, const char *format, ...)
{
    if (!trace_would_warn(subject, key))
        return;
    number_map_set(&subject->map->reported, key, 1);
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    TRACE(subject, TRACE_WARNING, .text = text_string(&message));
    text_free(&message);
}
