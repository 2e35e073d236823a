/* What `import` and `try` say on standard error. */
#pragma once

#include "db/mysql/import.h"

void cli_import_summary(const ImportReport *report, uint32_t files);
/* An error of importer_run(), with the text that it blames on a line of its own. */
void cli_import_error(const char *error);
