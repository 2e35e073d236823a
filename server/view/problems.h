/* Rows that the loader left out or could not honour. A real world has thousands, so lists are cut
   short and say how to see the rest. Each function adds whole lines, or nothing. */
#pragma once

#include "ai/content/content.h"

void problems_add_one(Text *out, const Problem *problem);
/* "3 rows rejected, 1 not simulated", with no line end. */
void problems_add_totals(Text *out, const Content *content);
/* How many of each kind each table has, with the first of them. */
void problems_add_by_table(Text *out, const Content *content);
/* Each of them if they are few, else the totals. */
void problems_add_summary(Text *out, const Content *content);
