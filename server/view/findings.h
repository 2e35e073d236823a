/* The linter's findings, for people and as JSON. Each function adds whole lines, or nothing. */
#pragma once

#include "db/check/findings.h"

/* Where, what is wrong, what will happen and how to mend it. */
void findings_add_one(Text *out, const Finding *finding, bool colour);
void findings_add_json(Text *out, const Finding *finding);
/* The first `most`, gravest first, and how many more there are. */
void findings_add_first(Text *out, const Findings *findings, uint32_t most, bool colour);
/* "2 errors, 1 warning" or "no findings", with no line end. */
void findings_add_totals(Text *out, const Findings *findings);
