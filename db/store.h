/* The database behind a running world: either the file itself, which others may edit, replace or
   delete at any time, or a private view of it. One thread at a time. */
#pragma once

#include "db/database.h"

typedef struct Store Store;

/* Edits go to the file. */
Store *store_open_shared(const char *path, Text *error);
/* The file is only read; the first edit makes a copy in memory. */
Store *store_open_private(const char *path, Text *error);
/* Takes over a database that nobody else uses, such as a scratch world. */
Store *store_adopt(Database *db);
void store_close(Store *store);

/* NULL, with the cause, while the file is gone or unreadable. Valid until the next store call. */
Database *store_reader(Store *store, Text *error);
Database *store_writer(Store *store, Text *error);

/* True if another program has changed or replaced the file since the last call, or if it has
   become unreadable. Cheap enough to call several times a second. */
bool store_changed(Store *store);
