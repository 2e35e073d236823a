/* Prints creatures' behaviour as a MySQL patch, in upstream's style: DELETE, then INSERT. */
#pragma once

#include "db/database.h"

typedef struct {
    const uint32_t *entries;
    uint32_t count;
    bool full; /* Also the template, its spawns and what hangs on them. */
} ExportRequest;

/* Fails if the world has nothing of one of the entries. */
bool export_patch(Database *db, ExportRequest request, Text *patch, Text *error);
