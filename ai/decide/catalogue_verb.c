/* SmartAI's actions as statements. */
#include "ai/base/hash.h"
#include "ai/decide/terms.h"
#include "ai/smart/check.h"
#include "ai/smart/define.h"

uint32_t parameter_value(double number)
{
    return number < 0 ? (uint32_t)(int32_t)fmax(number, INT32_MIN) : whole_number(number);
}

bool statement_is_constant(const Statement *statement)
{
    for (uint32_t i = 0; i < statement->number_count; i++) {
        if (statement->numbers[i]->value != constant_value)
            return false;
    }
    return true;
}

void row_aim(Row *row, SmartRecord *record, const TargetDef *def, Dialect dialect)
{
    const DialectId *ids = def->entry.id;
    row->target = def;
    record->target_type = ids[ids[dialect].status == ID_ABSENT ? !dialect : dialect].id;
}

bool row_is_acceptable(const Content *content, const Row *row, Check *check)
{
    *check =
        (Check){content, row->record, .params = row->record->action_params, .column = "argument "};
    return check_entry(check, &row->action->entry, SMART_PARAMS);
}

/* Handlers rely on the loader's checks, so computed arguments get them here. */
static bool fill_arguments(const Statement *statement, Agent *agent, const Row *row,
                           SmartRecord *record)
{
    if (statement_is_constant(statement))
        return true;
    for (uint32_t i = 0; i < statement->number_count; i++)
        record->action_params[i] = parameter_value(term_value(statement->numbers[i], agent));
    Check check;
    bool acceptable = row_is_acceptable(unit_content(agent->self), row, &check);
    if (!acceptable)
        trace_warn_once(agent->self, hash_add_string(agent->definition->hash, statement->text),
                        "`%s` fails: %s", statement->text, text_string(&check.message));
    text_free(&check.message);
    return acceptable;
}

/* A target of ours reaches the action as its invoker, or as its position. */
static Status perform(const Statement *statement, Task *task, Agent *agent)
{
    (void)task;
    Unit *self = agent->self;
    SmartRecord record = *statement->row->record;
    Row row = *statement->row;
    row.record = &record;
    if (!fill_arguments(statement, agent, &row, &record))
        return STATUS_FAILURE;
    Unit *invoker = map_find(self->map, agent->invoker);
    if (!statement->target->def && record.target_type != TARGET_SELF) {
        Found found = target_locate(statement->target, agent);
        if (!found.exists)
            return STATUS_SUCCESS;
        invoker = found.unit ? found.unit : invoker;
        if (!found.unit) {
            const Entry *place = catalogue_by_id(ENTRY_TARGET, dialect_of(self), TARGET_POSITION);
            row_aim(&row, &record, (const TargetDef *)place, dialect_of(self));
            record.position = found.position;
        }
    }
    ActionOutcome outcome = action_perform(NULL, self, &row, invoker, invoker);
    return outcome == ACTION_CAST_FAILED ? STATUS_FAILURE : STATUS_SUCCESS;
}

const Verb catalogue_verb = {.name = "", .start = perform};
