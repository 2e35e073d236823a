/* Small worlds for the linter and `explain`, written a row at a time. */
#pragma once

#include "db/load/load.h"

/* `rows` are separated by ';'. Each is ENTRYORGUID/SOURCE_TYPE/ID and then any of
   e=TYPE,P1,... a=TYPE,P1,... t=TYPE,P1,... link=N mask=N chance=N flags=N. The target is 1 unless
   it is given. The world has SmartAI templates 1 (Warden), 2 (Clerk) and 3 (Guard), with spawns
   11, 12 and 13, and then whatever `sql` does. */
Content *rows_load(DatabaseOptions options, const char *sql, const char *rows);
