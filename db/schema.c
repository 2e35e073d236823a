#include "db/schema.h"

#include "db/labels.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

static bool is_in_folder(const EmbeddedFile *file, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(file->path, folder, length) == 0 && file->path[length] == '/';
}

int64_t schema_format(const EmbeddedFile *files)
{
    int64_t format = 1;
    for (const EmbeddedFile *file = files; file->path; file++)
        format += is_in_folder(file, "migrations");
    return format;
}

static bool run_folder(Database *db, const EmbeddedFile *files, const char *folder, int64_t skip,
                       Text *error)
{
    for (const EmbeddedFile *file = files; file->path; file++) {
        if (!is_in_folder(file, folder) || skip-- > 0)
            continue;
        if (sqlite3_exec(db, file->text, NULL, NULL, NULL) != SQLITE_OK) {
            text_printf(error, "schema/%s: %s", file->path, sqlite3_errmsg(db));
            return false;
        }
    }
    return true;
}

static bool stamp_and_commit(Database *db, const EmbeddedFile *files, bool ok, Text *error)
{
    char sql[128];
    (void)snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                   SCHEMA_APPLICATION_ID, (int)schema_format(files));
    if (ok && database_execute(db, sql, error))
        return true;
    sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

bool schema_build(Database *db, const EmbeddedFile *files, DatabaseOptions options, Text *error)
{
    if (options.demo && options.dialect != DIALECT_TRINITY) {
        text_add(error, "the demo world is written in the trinity dialect only");
        return false;
    }
    const char *dialect = database_dialect_name(options.dialect);
    bool legacy = options.legacy || options.demo;
    bool ok =
        database_execute(db, "BEGIN IMMEDIATE", error) &&
        run_folder(db, files, "common", 0, error) && run_folder(db, files, dialect, 0, error) &&
        run_folder(db, files, "defaults", 0, error) &&
        (!options.demo || run_folder(db, files, "demo", 0, error)) &&
        database_set_setting(db, "dialect", dialect, error) &&
        database_set_setting(db, "legacy", legacy ? "1" : "0", error) && labels_refresh(db, error);
    return stamp_and_commit(db, files, ok, error);
}

bool schema_migrate(Database *db, const EmbeddedFile *files, Text *error)
{
    if (database_query_integer(db, "PRAGMA user_version", 0) == schema_format(files))
        return true;
    if (!database_execute(db, "BEGIN IMMEDIATE", error))
        return false;
    /* Read again under the lock: another process may have migrated it meanwhile. */
    int64_t format = database_query_integer(db, "PRAGMA user_version", 0);
    bool known = format >= 1 && format <= schema_format(files);
    if (!known)
        text_printf(error, "format %lld is unknown to this release", (long long)format);
    bool ok = known && run_folder(db, files, "migrations", format - 1, error);
    return stamp_and_commit(db, files, ok, error);
}
