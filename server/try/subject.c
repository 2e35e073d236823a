#include "server/try/subject.h"

enum { LONGEST_LIST_RANGE = 100, MOST_ROWS = 2000, LEAST_REACH_YARDS = 600 };

uint64_t subject_row_key(int64_t entryorguid, int64_t source_type, int64_t id)
{
    return (uint64_t)(uint32_t)entryorguid << 32 | (uint64_t)(uint8_t)source_type << 24 |
           (uint16_t)id;
}

bool row_waits_for(const Row *row, const char *events)
{
    if (row_is_step(row))
        return false;
    const char *name = row->event->entry.name;
    for (const char *at = events; *at && (at = strstr(at + 1, name));) {
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    }
    return false;
}

uint32_t row_event_param(const Row *row, ParamType type, uint32_t nth, uint32_t fallback)
{
    for (int i = 0; i < SMART_PARAMS; i++) {
        if (row->event->entry.params[i].type == type && nth-- == 0)
            return row->record->event_params[i];
    }
    return fallback;
}

static void add_script(Subject *subject, const Script *script)
{
    ARRAY_EACH (row, subject->rows) {
        if (script && *row == script->items)
            return;
    }
    for (uint32_t i = 0; script && i < script->count && subject->rows.count < MOST_ROWS; i++)
        ARRAY_PUSH(subject->rows, &script->items[i]);
}

static void add_called_lists(Subject *subject, const Content *content, const Row *row)
{
    const ParamDef *params = row->action->entry.params;
    const uint32_t *values = row->record->action_params;
    for (int i = 0; i < SMART_PARAMS; i++) {
        if (params[i].type != PARAM_LIST)
            continue;
        uint32_t first = values[params[i].ends_range ? i - 1 : i];
        for (uint32_t n = 0; n <= values[i] - first && n < LONGEST_LIST_RANGE; n++)
            add_script(subject, smart_script(content, SOURCE_LIST, (int32_t)(first + n)));
    }
}

static void reach_named_spawn(Subject *subject, const Content *content, const Row *row)
{
    for (int i = 0; i < TARGET_PARAMS && subject->spawn; i++) {
        const Spawn *named = row->target->entry.params[i].type == PARAM_GUID
                                 ? content_spawn(content, row->record->target_params[i])
                                 : NULL;
        if (named && named->map == subject->spawn->map)
            subject->reach =
                fmaxf(subject->reach,
                      sqrtf(distance_squared(named->position, subject->spawn->position)) + 1);
    }
}

static void add_subject(Subjects *subjects, const Content *content, Subject subject,
                        const Script *script)
{
    add_script(&subject, script);
    subject.reach = LEAST_REACH_YARDS;
    for (uint32_t i = 0; i < subject.rows.count; i++) {
        add_called_lists(&subject, content, subject.rows.items[i]);
        reach_named_spawn(&subject, content, subject.rows.items[i]);
    }
    ARRAY_PUSH(*subjects, subject);
}

static const Script *own_script(const Content *content, const Spawn *spawn)
{
    return smart_script(content, SOURCE_CREATURE, (int32_t) - (int64_t)spawn->guid);
}

/* Spawns often have copies of one script, which differ only in whom they name. */
static uint64_t outline(const Script *script)
{
    uint64_t hash = 1;
    ARRAY_EACH (row, *script)
        hash = (hash * 31 + row->record->event_type) * 257 + row->record->action_type;
    return hash;
}

static bool has_rows(const Content *content, uint32_t entry)
{
    ARRAY_EACH (record, content->smart_records) {
        if (record->entryorguid == (int64_t)entry && record->source_type == SOURCE_CREATURE)
            return true;
    }
    return false;
}

static bool is_written(const NumberMap *written, const Spawn *spawn)
{
    return number_map_get(written, subject_row_key(-(int64_t)spawn->guid, SOURCE_CREATURE, 0));
}

static void add_spawns(Subjects *subjects, const Content *content, Subject subject,
                       const NumberMap *only)
{
    NumberMap outlines = {0};
    ARRAY_EACH (spawn, content->spawns) {
        const Script *script = spawn->entry == subject.entry ? own_script(content, spawn) : NULL;
        if (!script || number_map_get(&outlines, outline(script)) ||
            (only && !is_written(only, spawn)))
            continue;
        number_map_set(&outlines, outline(script), 1);
        subject.spawn = spawn;
        add_subject(subjects, content, subject,
                    script->with_entry_rows ? script->with_entry_rows : script);
    }
    number_map_free(&outlines);
}

static void add_creature(Subjects *subjects, const Content *content, const CreatureTemplate *proto,
                         const NumberMap *written, bool even_unscripted)
{
    Subject subject = {.type = SOURCE_CREATURE, .entry = proto->entry, .name = proto->name};
    bool any_written = false;
    bool any_own = false;
    ARRAY_EACH (spawn, content->spawns) {
        if (spawn->entry != proto->entry)
            continue;
        any_written |= is_written(written, spawn);
        any_own |= own_script(content, spawn) != NULL;
        if (!subject.spawn && !own_script(content, spawn))
            subject.spawn = spawn;
    }
    if (has_rows(content, proto->entry) || (!any_own && even_unscripted))
        add_subject(subjects, content, subject,
                    smart_script(content, SOURCE_CREATURE, (int32_t)proto->entry));
    add_spawns(subjects, content, subject, any_written ? written : NULL);
}

static void add_other(Subjects *subjects, const Content *content, SourceType type, int64_t key)
{
    const Script *script = smart_script(content, type, (int32_t)key);
    const Spawn *spawn = key < 0 ? content_object_spawn(content, (uint32_t)-key) : NULL;
    uint32_t entry = spawn ? spawn->entry : (uint32_t)key;
    const ObjectTemplate *proto =
        type == SOURCE_OBJECT ? content_object_template(content, entry) : NULL;
    if (script && (key > 0 || spawn))
        add_subject(subjects, content,
                    (Subject){type, entry, proto ? proto->name : "", .spawn = spawn}, script);
}

Subjects subjects_find(const Content *content, ImportEntries creatures, const ImportReport *report,
                       bool creatures_only)
{
    Subjects subjects = {0};
    Subjects others = {0};
    NumberMap written = {0};
    ARRAY_EACH (row, report->written) {
        uint64_t key = subject_row_key(row->key[0], row->key[1], 0);
        if (strcmp(row->table, "smart_scripts") != 0 || number_map_get(&written, key))
            continue;
        number_map_set(&written, key, 1);
        if (!creatures_only && (row->key[1] == SOURCE_OBJECT || row->key[1] == SOURCE_AREA_TRIGGER))
            add_other(&others, content, (SourceType)row->key[1], row->key[0]);
    }
    ARRAY_EACH (entry, creatures) {
        const CreatureTemplate *proto = content_template(content, *entry);
        /* One with no AI of its own shows little, unless it was asked for or is all there is. */
        bool has_ai = proto && *proto->ai_name && strcmp(proto->ai_name, "SmartAI") != 0;
        if (proto)
            add_creature(&subjects, content, proto, &written,
                         creatures_only || has_ai || subjects.count + others.count == 0);
    }
    ARRAY_EACH (other, others)
        ARRAY_PUSH(subjects, *other);
    ARRAY_FREE(others);
    number_map_free(&written);
    return subjects;
}

void subjects_free(Subjects *subjects)
{
    ARRAY_EACH (subject, *subjects)
        ARRAY_FREE(subject->rows);
    ARRAY_FREE(*subjects);
}
