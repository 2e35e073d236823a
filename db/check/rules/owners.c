/* Mistakes in which AI a creature gets, and which rows. */
#include "db/check/lint.h"

static bool is_smart(const CreatureTemplate *proto)
{
    return strcmp(proto->ai_name, "SmartAI") == 0;
}

static void report_ai_name(Lint *lint, const Sheet *sheet, const char *table, const char *name,
                           const char *wanted)
{
    if (strcmp(name, wanted) == 0)
        return;
    report_script(lint, sheet, "%s has rows, but its template's AIName is '%s', not '%s'",
                  lint_name(lint, sheet), name, wanted);
    report_mend(lint, "UPDATE %s SET AIName = '%s' WHERE entry = %u;", table, wanted, sheet->entry);
}

void find_ainame_missing(Lint *lint, const Sheet *sheet)
{
    const CreatureTemplate *proto = sheet_template(lint->atlas, sheet);
    const ObjectTemplate *object = content_object_template(lint->content, sheet->entry);
    if (proto)
        report_ai_name(lint, sheet, "creature_template", proto->ai_name, "SmartAI");
    else if (object && sheet->source_type == SOURCE_OBJECT)
        report_ai_name(lint, sheet, "gameobject_template", object->ai_name, "SmartGameObjectAI");
}

void find_scriptname_shadows(Lint *lint, const Sheet *sheet)
{
    const CreatureTemplate *proto = sheet_template(lint->atlas, sheet);
    if (!proto)
        return;
    const Spawn *spawn =
        sheet->parent ? content_spawn(lint->content, (uint32_t)llabs(sheet->entryorguid)) : NULL;
    bool by_spawn = spawn && *spawn->script_name;
    if (by_spawn || *proto->script_name)
        report_script(lint, sheet, "%s has rows, but its %s has ScriptName '%s'",
                      lint_name(lint, sheet), by_spawn ? "spawn" : "template",
                      by_spawn ? spawn->script_name : proto->script_name);
}

/* Getting up from a pose on aggro is no loss to a spawn that never strikes the pose. */
static bool only_changes_pose(const Line *line)
{
    for (uint32_t length = 0; line && length < LONGEST_CHAIN; length++, line = line->next)
        if (!IS_ONE_OF(line->record->action_type, DO_SET_EMOTE_STATE, DO_ADD_UNIT_FLAGS,
                       DO_REMOVE_UNIT_FLAGS, DO_SET_POSE, DO_CLEAR_POSE))
            return false;
    return true;
}

static const Line *first_combat_row(const Sheet *sheet)
{
    ARRAY_EACH (line, sheet->lines)
        if (IS_ONE_OF(line->record->event_type, COMBAT_EVENTS, ON_FRIEND_HEALTH) &&
            !(sheet->guid_sheets.count && only_changes_pose(line)))
            return line;
    return NULL;
}

void find_guid_shadows_entry(Lint *lint, const Sheet *sheet)
{
    if (sheet->source_type != SOURCE_CREATURE || !sheet->parent || first_combat_row(sheet) ||
        sheet_adds_to_parent(lint->atlas, sheet))
        return;
    const Line *lost = first_combat_row(sheet->parent);
    if (!lost)
        return;
    report_script(lint, sheet,
                  "%s has no combat row, and its rows replace the entry's, such as id %u",
                  lint_name(lint, sheet), lost->record->id);
    if (lint_is_azeroth(lint))
        report_mend(lint, "Copy the entry's rows into the spawn's script, or add 0x08000000 to the "
                          "template's flags_extra to load both.");
}

void find_ainame_without_rows(Lint *lint, const CreatureTemplate *proto)
{
    if (!is_smart(proto) || *proto->script_name)
        return;
    const Sheet *sheet = atlas_sheet(lint->atlas, SOURCE_CREATURE, (int32_t)proto->entry);
    if (sheet && (sheet->lines.count || sheet->guid_sheets.count ||
                  fact_holds(&lint->facts, sheet, FACT_NEEDS_SMART_AI, 0, 0)))
        return;
    report_template(lint, proto,
                    "AIName is 'SmartAI', but neither %s (%u) nor any of its spawns has rows",
                    proto->name, proto->entry);
}

void find_target_not_smart(Lint *lint, const Line *line)
{
    if (!line->aimed_at.count ||
        !IS_ONE_OF(line->record->action_type, LIST_ACTIONS, DO_SET_COUNTER, DO_SEND_TARGETS))
        return;
    const Sheet *other = line->aimed_at.items[0];
    const CreatureTemplate *proto = sheet_template(lint->atlas, other);
    if (!proto || is_smart(proto) || *proto->script_name || other->formers.count)
        return;
    report_row(lint, line, "action %u (%s) is aimed at %s, whose AIName is '%s', not 'SmartAI'",
               line->record->action_type, line->action->entry.name, lint_name(lint, other),
               proto->ai_name);
    report_mend(lint, "UPDATE creature_template SET AIName = 'SmartAI' WHERE entry = %u;",
                proto->entry);
}
