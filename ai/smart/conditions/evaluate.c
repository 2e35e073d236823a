#include "ai/smart/define.h"

static Unit *subject_for(const ConditionDef *def, Unit *unit)
{
    if (def->subject == OF_PLAYERS && content_rules(unit_content(unit))->pets_count_as_players)
        return unit_controlling_player(unit);
    bool fits = def->subject == OF_ANYTHING ||
                (def->subject == OF_UNITS && !unit_is_object(unit)) ||
                (def->subject == OF_CREATURES && unit_is_creature(unit)) ||
                (def->subject == OF_PLAYERS && unit_is_player(unit));
    return fits ? unit : NULL;
}

static bool list_holds(const ConditionList *list, Unit *const *units, uint32_t *failed);

static bool holds(const Condition *condition, Unit *const *units)
{
    const ConditionRecord *record = condition->record;
    const ConditionDef *def = condition->def;
    if (!def)
        return list_holds(condition->reference, units, NULL);
    if (!units[record->target])
        return false; /* Even when negated. */
    uint32_t values[CONDITION_VALUES];
    params_of_dialect(&def->entry, dialect_of(units[record->target]), record->values, values,
                      CONDITION_VALUES);
    ConditionCall call = {subject_for(def, units[record->target]), units, values,
                          record->string_value};
    return (call.subject && def->test && def->test(&call)) != record->negated;
}

static bool list_holds(const ConditionList *list, Unit *const *units, uint32_t *failed)
{
    if (!list)
        return true;
    for (uint32_t at = 0; at < list->count;) {
        uint32_t group = list->items[at].record->else_group;
        bool group_holds = true;
        for (; at < list->count && list->items[at].record->else_group == group; at++) {
            if (group_holds && !holds(&list->items[at], units)) {
                group_holds = false;
                if (failed)
                    *failed = at;
            }
        }
        if (group_holds)
            return true;
    }
    return false;
}

bool conditions_hold(const ConditionList *conditions, Unit *owner, Unit *invoker, uint32_t *failed)
{
    Unit *units[CONDITION_TARGETS] = {invoker, owner, owner ? owner->victim : NULL};
    return list_holds(conditions, units, failed);
}
