#include "db/check/facts.h"

#include "ai/base/alloc.h"
#include "ai/base/hash.h"

enum {
    EVERY_PHASE = (2 << LAST_PHASE) - 1,
    MOST_RANDOM_TIMED_EVENTS = 256,
    CONDITION_AZEROTH_HAS_DATA = 104,
};

static uint64_t fact_key(const Sheet *sheet, Fact fact, uint32_t a, uint32_t b)
{
    uint64_t subject = (uint64_t)(sheet ? sheet->number + 1 : 0) << 32 | fact;
    return hash_add(hash_mix(subject), (uint64_t)a << 32 | b);
}

static void note(Facts *facts, const Sheet *sheet, Fact fact, uint32_t a, uint32_t b)
{
    number_map_set(&facts->known, fact_key(sheet, fact, a, b), 1);
}

bool fact_holds(const Facts *facts, const Sheet *sheet, Fact fact, uint32_t a, uint32_t b)
{
    return number_map_get(&facts->known, fact_key(sheet, fact, a, b)) != 0;
}

bool fact_holds_for_any(const Facts *facts, const Sheets *sheets, Fact fact, uint32_t a, uint32_t b)
{
    ARRAY_EACH (sheet, *sheets)
        if (fact_holds(facts, *sheet, fact, a, b))
            return true;
    return false;
}

uint32_t phases_of_mask(uint32_t mask)
{
    return mask ? (mask << 1) & EVERY_PHASE : EVERY_PHASE;
}

/* A phase past the last is a finding of its own, and may have been meant for any. */
static uint32_t phase_bit(uint32_t phase)
{
    return phase <= LAST_PHASE ? 1U << phase : EVERY_PHASE;
}

uint32_t phases_after(const SmartRecord *record, uint32_t phase)
{
    const uint32_t *params = record->action_params;
    uint32_t phases = 0;
    switch (record->action_type) {
    case DO_SET_PHASE:
        return phase_bit(params[0]);
    case DO_SHIFT_PHASE:
        phase = params[0] > LAST_PHASE - phase ? LAST_PHASE : phase + params[0];
        return phase_bit(phase > params[1] ? phase - params[1] : 0);
    case DO_RANDOM_PHASE:
        for (uint32_t i = 0; i < SMART_PARAMS; i++)
            phases |= params[i] ? phase_bit(params[i]) : 0;
        return phases;
    case DO_RANDOM_PHASE_RANGE:
        if (params[0] > params[1] || params[1] > LAST_PHASE)
            return EVERY_PHASE;
        return (2U << params[1]) - (1U << params[0]);
    case DO_INSTALL_TEMPLATE: /* The rows that it installs use phase 1. */
        return phase_bit(1);
    default:
        return 0;
    }
}

static uint32_t phases_after_any(const SmartRecord *record, uint32_t from)
{
    uint32_t phases = 0;
    if (!IS_ONE_OF(record->action_type, PHASE_ACTIONS, DO_INSTALL_TEMPLATE))
        return 0;
    for (uint32_t phase = 0; phase <= LAST_PHASE; phase++)
        if (from & phases_of_mask(record->phase_mask) & 1U << phase)
            phases |= phases_after(record, phase);
    return phases;
}

uint32_t phases_reachable(const Sheet *runner)
{
    uint32_t reachable = phase_bit(0);
    for (uint32_t before = 0; before != reachable;) {
        before = reachable;
        ARRAY_EACH (sheet, runner->reach)
            ARRAY_EACH (line, (*sheet)->lines)
                reachable |= phases_after_any(line->record, reachable);
    }
    return reachable;
}

bool timed_events_raised(const SmartRecord *record, uint32_t *least, uint32_t *most)
{
    const uint32_t *params = record->action_params;
    *least = *most = params[0];
    if (record->action_type != DO_TRIGGER_RANDOM_TIMED_EVENT)
        return IS_ONE_OF(record->action_type, DO_CREATE_TIMED_EVENT, DO_TRIGGER_TIMED_EVENT);
    bool is_vast = params[1] - params[0] > MOST_RANDOM_TIMED_EVENTS;
    *most = is_vast ? params[0] + MOST_RANDOM_TIMED_EVENTS : params[1];
    return params[0] <= params[1];
}

static void note_for_runner(Facts *facts, const Sheet *runner, const Line *line)
{
    const SmartRecord *record = line->record;
    const uint32_t *event = record->event_params, *action = record->action_params;
    Phases *phases = &facts->phases[runner->number];
    if (line_is_on(line, ON_DATA))
        note(facts, runner, FACT_HEARS_DATA, event[0], event[1]);
    if (line_is_on(line, ON_TIMED_EVENT))
        note(facts, runner, FACT_HANDLES_TIMED_EVENT, event[0], 0);
    if ((line->event && line->event->has_invoker) || line->sheet->has_unknown_runners)
        note(facts, runner, FACT_MAY_HAVE_INVOKER, 0, 0);
    if (line->sheet->has_unknown_runners && line->sheet->callers.count)
        note(facts, runner, FACT_NEEDS_SMART_AI, 0, 0);
    if (IS_ONE_OF(record->action_type, DO_STORE_TARGETS, DO_ADD_STORED_TARGETS))
        note(facts, runner, FACT_HAS_STORED_TARGETS, action[0], 0);
    uint32_t least, most;
    if (timed_events_raised(record, &least, &most))
        for (uint64_t id = least; id <= most; id++)
            note(facts, runner, FACT_RAISES_TIMED_EVENT, (uint32_t)id, 0);
    if (record->action_type == DO_SET_PHASE && action[0] <= LAST_PHASE)
        phases->set_by_name |= phase_bit(action[0]);
    if (record->phase_mask)
        phases->in_masks |= phases_of_mask(record->phase_mask);
}

/* `receiver` is NULL if it is unknown. */
static void note_for_receiver(Facts *facts, const Sheet *receiver, const SmartRecord *record)
{
    uint32_t action = record->action_type;
    if (action == DO_SEND_DATA)
        note(facts, receiver, FACT_IS_SENT_DATA, record->action_params[0],
             record->action_params[1]);
    if (action == DO_SEND_TARGETS)
        note(facts, receiver, FACT_HAS_STORED_TARGETS, record->action_params[0], 0);
    if (record->target_type == AT_SELF)
        return;
    if (IS_ONE_OF(action, LIST_ACTIONS))
        note(facts, receiver, FACT_MAY_HAVE_INVOKER, 0, 0);
    if (IS_ONE_OF(action, LIST_ACTIONS, DO_SET_COUNTER, DO_SEND_TARGETS))
        note(facts, receiver, FACT_NEEDS_SMART_AI, 0, 0);
}

static void note_line(Facts *facts, const Line *line)
{
    const SmartRecord *record = line->record;
    const Sheets *receivers = line_receivers(line);
    if (line_is_on(line, ON_DATA))
        note(facts, NULL, FACT_HEARS_DATA, record->event_params[0], record->event_params[1]);
    if (!receivers) {
        note_for_receiver(facts, NULL, record);
        return;
    }
    ARRAY_EACH (receiver, *receivers)
        note_for_receiver(facts, *receiver, record);
}

static bool has_own_code(const Atlas *atlas, const Sheet *sheet)
{
    static const char *const table_driven[] = {"StateMachineAI", "BehaviorTreeAI", "GoapAI",
                                               "RuleAI"};
    if (sheet->source_type == SOURCE_OBJECT) {
        const ObjectTemplate *object = content_object_template(atlas->content, sheet->entry);
        return object && *object->script_name;
    }
    const CreatureTemplate *proto = sheet_template(atlas, sheet);
    for (size_t i = 0; proto && i < COUNT_OF(table_driven); i++)
        if (strcmp(proto->ai_name, table_driven[i]) == 0)
            return true;
    return proto && *proto->script_name;
}

static void note_sheet(Facts *facts, const Atlas *atlas, const Sheet *sheet)
{
    ARRAY_EACH (line, sheet->lines)
        note_line(facts, line);
    ARRAY_EACH (reached, sheet->reach)
        ARRAY_EACH (line, (*reached)->lines)
            note_for_runner(facts, sheet, line);
    facts->phases[sheet->number].reachable = phases_reachable(sheet);
    if (has_own_code(atlas, sheet))
        note(facts, sheet, FACT_HAS_OWN_CODE, 0, 0);
}

static void note_spawn(Facts *facts, const Atlas *atlas, uint32_t source_type, const Spawn *spawn)
{
    const Sheet *sheet = atlas_sheet(atlas, source_type, (int32_t)(0 - spawn->guid));
    if (!sheet)
        sheet = atlas_sheet(atlas, source_type, (int32_t)spawn->entry);
    if (sheet && *spawn->script_name)
        note(facts, sheet, FACT_HAS_OWN_CODE, 0, 0);
    if (sheet)
        ARRAY_PUSH(facts->spawns[sheet->number], spawn);
    const CreatureTemplate *proto =
        source_type == SOURCE_CREATURE ? content_template(atlas->content, spawn->entry) : NULL;
    if (*spawn->script_name || (proto && *proto->script_name))
        ARRAY_PUSH(facts->compiled_spawns, spawn);
}

static void note_brain_action(Facts *facts, const Atlas *atlas, const BrainAction *action)
{
    const SmartRecord *record = action->record;
    if (record->action_type == DO_SEND_DATA && !action->is_constant)
        note(facts, NULL, FACT_IS_SENT_ANY_DATA, 0, 0);
    note_for_receiver(facts, NULL, record);
    const Sheet *named = atlas_sheet(atlas, SOURCE_CREATURE, (int32_t)record->target_params[0]);
    if (named)
        note_for_receiver(facts, named, record);
}

Facts facts_gather(const Atlas *atlas)
{
    const Content *content = atlas->content;
    Facts facts = {.sheet_count = atlas->sheets.count,
                   .phases = alloc_zeroed(atlas->sheets.count + 1, sizeof(Phases)),
                   .spawns = alloc_zeroed(atlas->sheets.count + 1, sizeof(SpawnList))};
    ARRAY_EACH (sheet, atlas->sheets)
        note_sheet(&facts, atlas, *sheet);
    ARRAY_EACH (spawn, content->spawns)
        note_spawn(&facts, atlas, SOURCE_CREATURE, spawn);
    ARRAY_EACH (spawn, content->object_spawns)
        note_spawn(&facts, atlas, SOURCE_OBJECT, spawn);
    ARRAY_EACH (action, content->brain_actions)
        note_brain_action(&facts, atlas, action);
    ARRAY_EACH (record, content->condition_records)
        if (record->type == CONDITION_AZEROTH_HAS_DATA)
            note(&facts, NULL, FACT_DATA_IS_TESTED, record->values[0], record->values[1]);
    return facts;
}

void facts_free(Facts *facts)
{
    for (uint32_t i = 0; i < facts->sheet_count; i++)
        ARRAY_FREE(facts->spawns[i]);
    ARRAY_FREE(facts->compiled_spawns);
    free(facts->spawns);
    free(facts->phases);
    number_map_free(&facts->known);
}
