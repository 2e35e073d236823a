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

static bool list_holds(const ConditionList *list, Unit *const *units, ConditionFailure *failed);

static bool holds(const Condition *condition, Unit *const *units, ConditionFailure *failed)
{
    const ConditionRecord *record = condition->record;
    const ConditionDef *def = condition->def;
    if (!def)
        return list_holds(condition->reference, units, failed);
    if (!units[record->target]) {
        failed->how = FAILED_ON_NOBODY;
        return false; /* Even when negated. */
    }
    uint32_t values[CONDITION_VALUES];
    params_of_dialect(&def->entry, dialect_of(units[record->target]), record->values, values,
                      CONDITION_VALUES);
    ConditionCall call = {subject_for(def, units[record->target]), units, values,
                          record->string_value};
    if ((call.subject && def->test && def->test(&call)) != record->negated)
        return true;
    failed->how = call.subject ? FAILED_TEST : FAILED_ON_WRONG_KIND;
    failed->seen = call.subject ? gauge_read(def->gauge, &call) : 0;
    return false;
}

static bool list_holds(const ConditionList *list, Unit *const *units, ConditionFailure *failed)
{
    if (!list)
        return true;
    for (uint32_t at = 0; at < list->count;) {
        uint32_t group = list->items[at].record->else_group;
        bool group_holds = true;
        for (; at < list->count && list->items[at].record->else_group == group; at++) {
            if (group_holds && !holds(&list->items[at], units, failed)) {
                group_holds = false;
                failed->index = at;
            }
        }
        if (group_holds)
            return true;
    }
    return false;
}

bool conditions_test(const ConditionList *conditions, Unit *owner, Unit *invoker,
                     ConditionFailure *failed)
{
    Unit *units[CONDITION_TARGETS] = {invoker, owner, owner ? owner->victim : NULL};
    return list_holds(conditions, units, failed);
}

bool conditions_hold(const ConditionList *conditions, Unit *owner, Unit *invoker, uint32_t *failed)
{
    ConditionFailure failure = {0};
    bool hold = conditions_test(conditions, owner, invoker, &failure);
    if (!hold && failed)
        *failed = failure.index;
    return hold;
}
