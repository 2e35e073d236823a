#include "ai/smart/check.h"

#include "ai/smart/script.h"

static void start_refusal(Check *check, const char *code)
{
    check->code = code;
    text_truncate(&check->message, 0);
}

bool check_refuse(Check *check, const char *code, const char *format, ...)
{
    start_refusal(check, code);
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&check->message, format, arguments);
    va_end(arguments);
    return false;
}

bool check_refuse_param(Check *check, uint32_t index, const char *code, const char *format, ...)
{
    start_refusal(check, code);
    text_printf(&check->message, "%s%u is %u, ", check->column, index + 1, check->params[index]);
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&check->message, format, arguments);
    va_end(arguments);
    return false;
}

bool area_triggers_are_known(const Content *content)
{
    ARRAY_EACH (trigger, content->area_triggers)
        if (trigger->radius > 0)
            return true;
    return false;
}

/* People bring parts of worlds, so some tables are consulted only once they have rows. */
static const char *table_that_lacks(const Content *content, ParamType type, uint32_t id)
{
    switch (type) {
    case PARAM_ENTRY:
        return content_template(content, id) ? NULL : "creature_template";
    case PARAM_GUID:
        return content_spawn(content, id) ? NULL : "creature";
    case PARAM_QUEST:
        return content_quest(content, id) ? NULL : "quest_template";
    case PARAM_OBJECT_ENTRY:
        return !content->object_templates.count || content_object_template(content, id)
                   ? NULL
                   : "gameobject_template";
    case PARAM_OBJECT_GUID:
        return !content->object_spawns.count || content_object_spawn(content, id) ? NULL
                                                                                  : "gameobject";
    case PARAM_ITEM:
        return !content->items.count || content_item(content, id) ? NULL : "item_template";
    case PARAM_GAME_EVENT:
        return !content->game_events.count || content_game_event(content, id) ? NULL : "game_event";
    case PARAM_AREA_TRIGGER:
        return content_area_trigger(content, id) || !area_triggers_are_known(content)
                   ? NULL
                   : "sim_area_trigger";
    default:
        return NULL;
    }
}

static bool check_path(Check *check, uint32_t index)
{
    const Content *content = check->content;
    uint32_t id = check->params[index];
    if (content_escort_path(content, id))
        return true;
    if (content->settings.dialect == DIALECT_AZEROTH)
        return check_refuse_param(check, index, "path-missing", "but waypoints has no such path");
    if (content_path(content, PATHS_WAYPOINTS, id))
        return check_refuse_param(
            check, index, "path-missing",
            "a path in waypoints, which today's TrinityCore no longer reads; move it to "
            "waypoint_data, or make the world with --legacy");
    return check_refuse_param(check, index, "path-missing", "but waypoint_data has no such path");
}

bool check_reference(Check *check, uint32_t index, ParamType type)
{
    if (type == PARAM_PATH)
        return check_path(check, index);
    if (type == PARAM_SPELL && check->params[index] == 0)
        return check_refuse_param(check, index, "bad-value", "but a spell is needed");
    const char *table = table_that_lacks(check->content, type, check->params[index]);
    if (!table)
        return true;
    const char *code = type == PARAM_QUEST                         ? "quest-invalid"
                       : type == PARAM_ENTRY || type == PARAM_GUID ? "creature-missing"
                                                                   : "bad-value";
    return check_refuse_param(check, index, code, "but %s has no such row", table);
}

bool check_any_given(Check *check, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (check->params[i])
            return true;
    return check_refuse(check, "bad-value", "%s1 to %s%u are all 0, but one is needed",
                        check->column, check->column, count);
}

bool check_text_group(Check *check, uint32_t index, uint32_t entry)
{
    if (content_text_group(check->content, entry, (uint8_t)check->params[index]).count > 0)
        return true;
    return check_refuse_param(check, index, "text-missing",
                              "but creature_text has no such GroupID for CreatureID %u", entry);
}

static bool refuse_phase(Check *check, uint32_t index)
{
    uint32_t value = check->params[index];
    bool like_mask = (value & (value - 1)) == 0;
    return check_refuse_param(check, index, "bad-value", "but the last phase is %d%s", LAST_PHASE,
                              like_mask ? "; this takes a phase's number, not its mask" : "");
}

static bool check_param(Check *check, const ParamDef *param, uint32_t index)
{
    uint32_t value = check->params[index];
    if (param->ends_range && value < check->params[index - 1])
        return check_refuse_param(check, index, "min-above-max",
                                  "below its lower bound: %s%u is %u", check->column, index,
                                  check->params[index - 1]);
    if (value < param->least)
        return check_refuse_param(check, index, "bad-value", "but %s must be at least %u",
                                  param->name, param->least);
    if (value == 0 && param->zero_means)
        return true;
    if (param->most && value > param->most)
        return check_refuse_param(check, index, "bad-value", "but %s must be at most %u",
                                  param->name, param->most);
    if (param->type == PARAM_BOOL && value > 1)
        return check_refuse_param(check, index, "bad-value", "but %s must be 0 or 1", param->name);
    if (param->type == PARAM_PHASE && value > LAST_PHASE)
        return refuse_phase(check, index);
    return param->type < PARAM_SPELL || check_reference(check, index, param->type);
}

/* Most parameters are plain numbers, which any value suits. */
static bool has_rules(const ParamDef *param)
{
    return param->ends_range || param->least || param->most || param->type == PARAM_BOOL ||
           param->type >= PARAM_PHASE;
}

bool check_entry(Check *check, const Entry *entry, uint32_t count)
{
    Dialect dialect = check->content->settings.dialect;
    for (uint32_t i = 0; i < count && entry->params[i].name; i++) {
        const ParamDef *param = &entry->params[i];
        if (!has_rules(param))
            continue;
        bool is_checked = !param->unchecked && !(param->lax_in >> dialect & 1);
        if (is_checked && param_is_read(param, dialect) && !check_param(check, param, i))
            return false;
    }
    return !entry->check || entry->check(check);
}
