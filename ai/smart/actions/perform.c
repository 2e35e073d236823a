/* From a row to its handlers. */
#include "ai/base/hash.h"
#include "ai/smart/actions/actions.h"

static bool works_on_each(const ActionDef *action)
{
    return action->each_target || action->each_unit || action->each_creature ||
           action->each_player || action->each_object;
}

bool action_reads_targets(const ActionDef *action)
{
    return action->reads_targets || works_on_each(action);
}

/* Some actions make do with a place, or with no target at all. */
static bool needs_targets(const Row *row)
{
    const ActionDef *action = row->action;
    if (action->waits == WAITS_FOR_CAST ||
        (works_on_each(action) && !action->run && !action->as_creature))
        return true;
    return action_reads_targets(action) && !row->target->is_place &&
           row->record->target_type != TARGET_NONE;
}

static TargetCall target_call(const ActionCall *call, const uint32_t *params)
{
    Unit *invoker = call->invoker ? call->invoker : call->last_invoker;
    return (TargetCall){call->mind, call->self, invoker, params, action_record(call)->position};
}

static void work_on(ActionCall *call, const ActionDef *action, Unit *target)
{
    ActionOn *of_kind = unit_is_creature(target) ? action->each_creature
                        : unit_is_player(target) ? action->each_player
                                                 : action->each_object;
    if (action->each_target)
        action->each_target(call, target);
    if (action->each_unit && !unit_is_object(target))
        action->each_unit(call, target);
    if (of_kind)
        of_kind(call, target);
}

ActionOutcome action_perform(Mind *mind, Unit *self, const Row *row, Unit *invoker,
                             Unit *last_invoker)
{
    const ActionDef *action = row->action;
    if (action->needs_mind && !mind)
        return ACTION_DONE;
    uint32_t params[SMART_PARAMS];
    params_of_dialect(&action->entry, dialect_of(self), row->record->action_params, params,
                      SMART_PARAMS);
    UnitList targets = {0};
    ActionCall call = {mind, self, invoker, last_invoker, row, params, &targets, ACTION_DONE};
    if (action_reads_targets(action))
        target_find(row->target, target_call(&call, row->record->target_params), &targets);
    if (mind && targets.count == 0 && needs_targets(row))
        mind_mishap(mind)->no_target = true;
    if (action->run)
        action->run(&call);
    if (action->as_creature && unit_is_creature(self))
        action->as_creature(&call, self);
    for (uint32_t i = 0; i < targets.count; i++)
        work_on(&call, action, targets.items[i]);
    unit_list_free(&targets);
    return call.outcome;
}

Position action_point_near(const ActionCall *call, Position centre)
{
    float distance = dice_real(call->self, 0, (float)action_record(call)->target_params[0]);
    return position_step(centre, dice_real(call->self, 0, 2 * PI), distance);
}

Position action_place(const ActionCall *call)
{
    const SmartRecord *record = action_record(call);
    return record->target_type == TARGET_RANDOM_POINT ? action_point_near(call, record->position)
                                                      : record->position;
}

void action_find_others(const ActionCall *call, const uint32_t *spec, uint32_t count, UnitList *out)
{
    const Entry *target = catalogue_by_id(ENTRY_TARGET, dialect_of(call->self), spec[0]);
    uint32_t params[TARGET_PARAMS] = {0};
    memcpy(params, spec + 1, count * sizeof *params);
    if (target)
        target_find((const TargetDef *)target, target_call(call, params), out);
}

void action_warn(const ActionCall *call, const char *why)
{
    const SmartRecord *record = action_record(call);
    uint64_t row =
        (uint64_t)(uint32_t)record->entryorguid << 32 | record->source_type << 16 | record->id;
    trace_warn_once(call->self, hash_add_string(row, why),
                    "entryorguid %d, source_type %u, id %u: %s %s", record->entryorguid,
                    record->source_type, record->id, call->row->action->entry.name, why);
}

bool check_either_given(Check *check)
{
    return check_any_given(check, 2);
}

bool check_one_of_four_given(Check *check)
{
    return check_any_given(check, 4);
}

bool check_one_of_six_given(Check *check)
{
    return check_any_given(check, SMART_PARAMS);
}
