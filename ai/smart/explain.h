/* Catalogue entries in plain English.

   An entry's `explain` is a phrase with these placeholders:
     {name}          that parameter's value, in words
     {name..}        the range from that parameter to the next
     {name?yes|no}   `yes` if it is not 0, else `no`, which may be left out with its bar; these nest
     {*}             the parameters of the first one's type that are not 0, joined by "or"
     {target}        the row's target, or a condition's subject
     {facing}        the row's orientation
     {position}      the row's coordinates */
#pragma once

#include "ai/smart/catalogue.h"

typedef struct Explanation {
    const Content *content; /* For the dialect, and the names of creatures, spells and quests. */
    const uint32_t *params; /* As many as the entry declares; NULL gives their names instead. */
    const char *target;
    Position position;
} Explanation;

/* Appends the entry's phrase. */
void entry_explain(Text *out, const Entry *entry, const Explanation *with);
/* Appends one value in words: "1.5 s", "passive", "Hogger (448)". */
void param_explain(Text *out, const Content *content, const ParamDef *param, uint32_t value);

/* Appends the phrase of a row's action, with its target's filled in. */
void action_explain(Text *out, const Content *content, const SmartRecord *record,
                    const ActionDef *action, const TargetDef *target);
/* Appends a condition that is not a reference, with "not: " before it if it is negated. */
void condition_explain(Text *out, const Content *content, const ConditionRecord *record,
                       const ConditionDef *condition);
