/* Invented rows for what a patch refers to but does not contain. */
#pragma once

#include "db/mysql/table.h"

/* Invents the template unless it exists. importer_add_stand_ins() completes it. */
void stand_in_template(Importer *im, int64_t entry);

/* Whether the row with this key is a stand-in, which a real row may replace. It then is no more. */
bool stand_in_give_way(Importer *im, const Table *table, const Value *key);
