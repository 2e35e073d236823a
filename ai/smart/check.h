/* The loader's checks of one entry's parameters. Each gives false if it refuses the row. */
#pragma once

#include "ai/content/rules.h"
#include "ai/smart/catalogue.h"

/* Applies an entry's limits and its own rules to `check->params`, of which there are `count`. */
bool check_entry(Check *check, const Entry *entry, uint32_t count);

/* Both record why, and return false. The second starts the message with the column and its value,
   as in "action_param2 is 7, ", for the parameter of that index. */
bool check_refuse(Check *check, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);
bool check_refuse_param(Check *check, uint32_t index, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* That the parameter names something that exists, for those whose type depends on another. */
bool check_reference(Check *check, uint32_t index, ParamType type);
/* That one of the first `count` parameters is not 0. */
bool check_any_given(Check *check, uint32_t count);
/* That creature `entry` has the text group in the parameter. */
bool check_text_group(Check *check, uint32_t index, uint32_t entry);

/* False while no area trigger has a place, so that any id is accepted. */
bool area_triggers_are_known(const Content *content);
/* The highest ConditionTarget that the source of `check->condition` provides. */
uint32_t last_condition_target(const Check *check);
