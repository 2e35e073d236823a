/* Rows of smart_scripts written short, and small worlds of them for the linter and `explain`. */
#pragma once

#include "db/load/load.h"

typedef struct {
    const char *entryorguid, *source_type;
    const char *id; /* NULL for the next one, counting from 0. */
} RowKey;

/* Appends one row's INSERT, and uses up `words`. They are any of the event, action and target with
   their parameters, and other columns: "e38:1,2 a11:500 t2 link:1 mask:2 flags:1 chance:50
   at:1,2,3". */
void rows_add_insert(Text *sql, RowKey key, char *words);

/* `rows` are separated by ';'. Each is ENTRYORGUID/SOURCE_TYPE/ID and then such words. The target
   is 1 unless it is given. The world has SmartAI templates 1 (Warden), 2 (Clerk) and 3 (Guard),
   with spawns 11, 12 and 13, and then whatever `sql` does. */
Content *rows_load(DatabaseOptions options, const char *sql, const char *rows);
