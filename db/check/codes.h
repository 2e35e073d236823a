/* The linter's codes. A code is one entry of this table and, unless the loader finds it, one small
   function. docs/codes.md is made from the table. */
#pragma once

#include "db/check/atlas.h"
#include "db/check/findings.h"

typedef struct Lint Lint;

typedef void RowRule(Lint *lint, const Line *line);
typedef void ScriptRule(Lint *lint, const Sheet *sheet); /* Only for those that have rows. */
typedef void TemplateRule(Lint *lint, const CreatureTemplate *proto);
/* Gets the conditions of one row of a script together. `line` is NULL if there is no such row. */
typedef void ConditionRule(Lint *lint, ConditionRecords conditions, const Line *line);

typedef struct FindingCode {
    const char *name;
    Severity severity;
    const char *rule;   /* When it is reported. */
    const char *effect; /* A finding may replace these two with its own. */
    const char *mend;
    RowRule *on_row;
    ScriptRule *on_script;
    TemplateRule *on_template;
    ConditionRule *on_conditions;
} FindingCode;

extern const FindingCode finding_codes[]; /* Ends with an empty one. */

/* NULL if there is no such code. */
const FindingCode *finding_code(const char *name);

/* Appends the Markdown of docs/codes.md. */
void finding_codes_reference(Text *out);
