/* Whether upstream's loader would keep a row of smart_scripts. */
#include "ai/smart/compile/compile.h"

enum { EVERY_PHASE = 0xFFF, EVERY_FLAG = 0x3FF, EVENT_UPDATE_AT_PEACE = 1 };

static void refuse_absent(Check *check, EntryKind kind, const char *column, uint32_t id)
{
    Dialect dialect = check->content->settings.dialect;
    Dialect other = dialect == DIALECT_TRINITY ? DIALECT_AZEROTH : DIALECT_TRINITY;
    check_refuse(check, "id-unsupported", "%s is %u, but %s has no such %s", column, id,
                 dialect_rules[dialect].server, entry_kind_name(kind));
    const Entry *foreign = catalogue_by_id(kind, other, id);
    if (!foreign || foreign->id[other].status != ID_LIVE)
        return;
    text_printf(&check->message, "; it is %s's %s", dialect_rules[other].server, foreign->name);
    const Entry *own = catalogue_by_name(kind, dialect, foreign->name);
    if (own->id[dialect].status == ID_LIVE)
        text_printf(&check->message, ", which is %u here", own->id[dialect].id);
}

const Entry *compile_entry(Compiler *compiler, EntryKind kind, const char *column, uint32_t id)
{
    const Settings *settings = &compiler->content->settings;
    Check *check = &compiler->check;
    const Entry *entry = catalogue_find(&compiler->index, kind, id);
    if (!entry) {
        refuse_absent(check, kind, column, id);
        return NULL;
    }
    if (entry->id[settings->dialect].status == ID_LIVE || settings->legacy)
        return entry;
    check_refuse(check, "id-retired", "%s is %u (%s), which TrinityCore has retired; ", column, id,
                 entry->name);
    if (entry->replacement)
        text_printf(&check->message, "use %s, or ", entry->replacement);
    text_add(&check->message, "make the world with --legacy to run it as older servers do");
    return NULL;
}

static bool check_ai_name(Check *check, uint32_t entry, const char *name, const char *wanted)
{
    if (!content_rules(check->content)->needs_ai_name || strcmp(name, wanted) == 0)
        return true;
    return check_refuse(check, "ainame-missing",
                        "entryorguid is %d, but the AIName of template %u is '%s', not '%s'",
                        check->record->entryorguid, entry, name, wanted);
}

static bool refuse_owner(Check *check, const char *code, const char *table)
{
    return check_refuse(check, code, "entryorguid is %d, but %s has no such row",
                        check->record->entryorguid, table);
}

static bool check_creature_owner(Check *check, uint32_t id, bool is_guid)
{
    const Spawn *spawn = is_guid ? content_spawn(check->content, id) : NULL;
    if (is_guid && !spawn)
        return refuse_owner(check, "creature-missing", "creature");
    const CreatureTemplate *proto = content_template(check->content, spawn ? spawn->entry : id);
    if (!proto)
        return refuse_owner(check, "creature-missing", "creature_template");
    return check_ai_name(check, proto->entry, proto->ai_name, "SmartAI");
}

static bool check_object_owner(Check *check, uint32_t id, bool is_guid)
{
    const Content *content = check->content;
    const Spawn *spawn = is_guid ? content_object_spawn(content, id) : NULL;
    if (is_guid && !spawn)
        return !content->object_spawns.count || refuse_owner(check, "bad-value", "gameobject");
    const ObjectTemplate *proto = content_object_template(content, spawn ? spawn->entry : id);
    if (!proto)
        return !content->object_templates.count ||
               refuse_owner(check, "bad-value", "gameobject_template");
    return check_ai_name(check, proto->entry, proto->ai_name, "SmartGameObjectAI");
}

bool compile_owner(Compiler *compiler, const SmartRecord *record)
{
    Check *check = &compiler->check;
    check->record = record;
    bool is_guid = record->entryorguid < 0;
    uint32_t id = (uint32_t)llabs(record->entryorguid);
    uint32_t source = record->source_type;
    if (id == 0)
        return check_refuse(check, "bad-value", "entryorguid is 0, which names nothing");
    if (source == SOURCE_CREATURE)
        return check_creature_owner(check, id, is_guid);
    if (source == SOURCE_OBJECT)
        return check_object_owner(check, id, is_guid);
    if (source != SOURCE_AREA_TRIGGER && source != SOURCE_LIST)
        return check_refuse(check, "id-unsupported",
                            "source_type is %u, but only 0 (creature), 1 (game object), "
                            "2 (area trigger) and 9 (timed list) are loaded",
                            source);
    if (is_guid)
        return check_refuse(check, "bad-value",
                            "entryorguid is %d, but source_type %u has no spawns",
                            record->entryorguid, source);
    if (source == SOURCE_AREA_TRIGGER && !content_area_trigger(check->content, id) &&
        area_triggers_are_known(check->content))
        return refuse_owner(check, "bad-value", "sim_area_trigger");
    return true;
}

static bool check_columns(Check *check, const Entry *entry, const char *column,
                          const uint32_t *params, uint32_t count)
{
    check->column = column;
    check->params = params;
    return check_entry(check, entry, count);
}

static bool check_plain_columns(Check *check, const Row *row)
{
    const SmartRecord *record = row->record;
    if (record->phase_mask > EVERY_PHASE)
        return check_refuse(check, "bad-value", "event_phase_mask is %u, but must be at most %d",
                            record->phase_mask, EVERY_PHASE);
    if (record->flags > EVERY_FLAG)
        return check_refuse(check, "bad-value", "event_flags is %u, but must be at most %d",
                            record->flags, EVERY_FLAG);
    bool may_name_itself =
        content_rules(check->content)->only_links_check_link && row->event->signal != SIGNAL_LINK;
    if (record->link && record->link == record->id && !may_name_itself)
        return check_refuse(check, "link-cycle", "link is %u, the row's own id", record->link);
    return true;
}

static bool is_past_last_event(const Compiler *compiler, uint32_t id)
{
    for (; id < CATALOGUE_IDS; id++)
        if (compiler->index.entries[ENTRY_EVENT][id])
            return false;
    return true;
}

/* A list's step is a timer, whichever event it names. */
static const EventDef *find_event(Compiler *compiler, const SmartRecord *record)
{
    uint32_t id = record->event_type;
    bool is_step = record->source_type == SOURCE_LIST;
    if (is_step && !is_past_last_event(compiler, id))
        id = EVENT_UPDATE_AT_PEACE;
    const EventDef *event =
        (const EventDef *)compile_entry(compiler, ENTRY_EVENT, "event_type", id);
    if (!event || is_step || event_suits(event, record->source_type))
        return event;
    check_refuse(&compiler->check, "id-unsupported",
                 "event_type is %u (%s), which source_type %u cannot have", id, event->entry.name,
                 record->source_type);
    return NULL;
}

static bool check_invoker(Check *check, const Row *row, const Entry *entry, const char *column,
                          uint32_t id)
{
    if (!entry->uses_invoker || row->event->has_invoker || row->event->signal == SIGNAL_LINK ||
        row->record->source_type == SOURCE_LIST)
        return true;
    return check_refuse(check, "invoker-missing", "%s is %u (%s), but event %u (%s) has no invoker",
                        column, id, entry->name, row->record->event_type, row->event->entry.name);
}

static bool check_action(Check *check, const Row *row)
{
    const SmartRecord *record = row->record;
    if (content_rules(check->content)->some_events_skip_checks &&
        row->event->may_skip_action_checks)
        return true;
    return check_invoker(check, row, &row->action->entry, "action_type", record->action_type) &&
           check_columns(check, &row->action->entry, "action_param", record->action_params,
                         SMART_PARAMS);
}

static bool lacks_repeat(const Row *row)
{
    const EventDef *event = row->event;
    const uint32_t *params = row->record->event_params;
    ParamRange repeat = event->once_without.least ? event->once_without : event->repeat;
    return row->record->source_type != SOURCE_LIST && event->polling != NOT_POLLED &&
           !event->repeats_at_zero && params[repeat.least - 1] == 0 && params[repeat.most - 1] == 0;
}

static bool find_entries(Compiler *compiler, Row *row)
{
    const SmartRecord *record = row->record;
    row->event = find_event(compiler, record);
    if (row->event)
        row->action = (const ActionDef *)compile_entry(compiler, ENTRY_ACTION, "action_type",
                                                       record->action_type);
    if (row->action)
        row->target = (const TargetDef *)compile_entry(compiler, ENTRY_TARGET, "target_type",
                                                       record->target_type);
    return row->target != NULL;
}

bool compile_row(Compiler *compiler, const SmartRecord *record, Row *row)
{
    Check *check = &compiler->check;
    check->record = record;
    *row = (Row){.record = record, .flags = record->flags, .link = NO_LINK};
    if (!find_entries(compiler, row) || !check_plain_columns(check, row) ||
        !check_columns(check, &row->event->entry, "event_param", record->event_params,
                       SMART_PARAMS) ||
        !check_invoker(check, row, &row->target->entry, "target_type", record->target_type) ||

        !check_columns(check, &row->target->entry, "target_param", record->target_params,
                       TARGET_PARAMS) ||
        !check_action(check, row))
        return false;
    if (lacks_repeat(row))
        row->flags |= ROW_ONCE;
    if (row->action->prepare)
        row->action->prepare(compiler->content, row);
    return true;
}
