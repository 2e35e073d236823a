#include "db/database.h"

#include "db/labels.h"
#include "db/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUSY_TIMEOUT_MS = 5000 };

/* Offsets in SQLite's file header. */
enum { HEADER_USER_VERSION = 60, HEADER_APPLICATION_ID = 68, HEADER_SIZE = 100 };

static const char *const dialect_names[DIALECT_COUNT] = {"trinity", "azeroth"};

static Database *open_uri(const char *uri, int flags, Text *error)
{
    Database *db = NULL;
    if (sqlite3_open_v2(uri, &db, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL)) {
        int cause = sqlite3_system_errno(db);
        text_add(error, cause ? strerror(cause) : sqlite3_errmsg(db));
        sqlite3_close(db);
        return NULL;
    }
    sqlite3_busy_timeout(db, BUSY_TIMEOUT_MS);
    /* Otherwise a misspelt "column" silently becomes a string. */
    sqlite3_db_config(db, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DQS_DDL, 0, NULL);
    return db;
}

static Database *open_memory(Text *error)
{
    return open_uri(":memory:", SQLITE_OPEN_READWRITE, error);
}

/* Goes through a URI so that no file name (":memory:", "file:x") has a special meaning. */
static Database *open_file(const char *path, bool frozen, Text *error)
{
    Text uri = {0};
    text_add(&uri, path[0] == '/' ? "file://" : "file:./");
    for (const char *c = path; *c; c++)
        text_printf(&uri, strchr("%?#", *c) ? "%%%02X" : "%c", *c);
    text_add(&uri, frozen ? "?immutable=1" : "");
    Database *db = open_uri(uri.bytes, SQLITE_OPEN_READWRITE, error);
    text_free(&uri);
    return db;
}

static Database *keep_if(bool ok, Database *db)
{
    if (!ok)
        database_close(db);
    return ok ? db : NULL;
}

/* Passes `db` on; if it is NULL, reports `cause` under the file's name. Frees `cause`. */
static Database *name_failure(Database *db, const char *path, Text *cause, Text *error)
{
    if (!db)
        text_printf(error, "%s: %s", path, text_string(cause));
    text_free(cause);
    return db;
}

Database *database_create(const char *path, DatabaseOptions options, Text *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        text_printf(error, "%s: %s", path,
                    errno == EEXIST ? "already exists, and is left as it is" : strerror(errno));
        return NULL;
    }
    close(file);
    Text cause = {0};
    Database *db = open_file(path, false, &cause);
    db = keep_if(db && database_execute(db, "PRAGMA synchronous = NORMAL", &cause) &&
                     schema_build(db, schema_files, options, &cause) &&
                     database_execute(db, "PRAGMA journal_mode = WAL", &cause),
                 db);
    if (!db)
        unlink(path);
    return name_failure(db, path, &cause, error);
}

Database *database_create_scratch(DatabaseOptions options, Text *error)
{
    Database *db = open_memory(error);
    return keep_if(db && schema_build(db, schema_files, options, error), db);
}

static bool accept_format(int64_t format, Text *error)
{
    if (format <= schema_format(schema_files))
        return true;
    text_printf(error, "made by a later npcsim (format %lld; this one reads up to %lld)",
                (long long)format, (long long)schema_format(schema_files));
    return false;
}

static int64_t big_endian(const unsigned char *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* Reads the header directly, since any query could replay a journal or leave -wal and -shm files.
   It uses SQLite's descriptor: closing one of our own would drop this process's locks. */
static bool accept_header(Database *db, Text *error)
{
    unsigned char header[HEADER_SIZE] = {0};
    sqlite3_file *file = NULL;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (file && file->pMethods && file->pMethods->xRead(file, header, HEADER_SIZE, 0) == 0 &&
        memcmp(header, "SQLite format 3", sizeof "SQLite format 3") == 0 &&
        big_endian(header + HEADER_APPLICATION_ID) == SCHEMA_APPLICATION_ID)
        return accept_format(big_endian(header + HEADER_USER_VERSION), error);
    text_add(error, "not an npcsim world (`npcsim init` makes one)");
    return false;
}

/* A later release's migration may still lie in the WAL, unseen by the header. */
static bool accept_wal(Database *db, Text *error)
{
    if (accept_format(database_query_integer(db, "PRAGMA user_version", 0), error))
        return true;
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return false;
}

static Database *open_checked(const char *path, Text *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        text_add(error, "not a file");
        return NULL;
    }
    Database *db = open_file(path, false, error);
    if (!db || !accept_header(db, error))
        return keep_if(false, db);
    int probe = sqlite3_exec(db, "PRAGMA user_version", NULL, NULL, NULL);
    if (probe == SQLITE_READONLY || probe == SQLITE_CANTOPEN) {
        /* In a read-only folder there can be no -shm file, and so no writer either. */
        database_close(db);
        db = open_file(path, true, error);
    }
    return keep_if(db && database_execute(db, "PRAGMA synchronous = NORMAL", error) &&
                       accept_wal(db, error),
                   db);
}

Database *database_open(const char *path, Text *error)
{
    Text cause = {0};
    Database *db = open_checked(path, &cause);
    db = keep_if(db && schema_migrate(db, schema_files, &cause), db);
    if (db) { /* A world that cannot be written just now is usable with the labels that it has. */
        Text ignored = {0};
        labels_refresh(db, &ignored);
        text_free(&ignored);
    }
    return name_failure(db, path, &cause, error);
}

Database *database_open_reader(const char *path, Text *error)
{
    Text cause = {0};
    Database *db = open_checked(path, &cause);
    if (db && database_query_integer(db, "PRAGMA user_version", 0) < schema_format(schema_files)) {
        database_close(db);
        return database_open_copy(path, error);
    }
    db = keep_if(db && database_execute(db, "PRAGMA query_only = ON", &cause), db);
    return name_failure(db, path, &cause, error);
}

Database *database_open_copy(const char *path, Text *error)
{
    Text cause = {0};
    Database *file = open_checked(path, &cause);
    Database *copy = file ? database_copy(file, &cause) : NULL;
    database_close(file);
    copy = keep_if(copy && schema_migrate(copy, schema_files, &cause), copy);
    return name_failure(copy, path, &cause, error);
}

Database *database_copy(Database *db, Text *error)
{
    Database *copy = open_memory(error);
    if (!copy)
        return NULL;
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", db, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    if (result != SQLITE_DONE)
        text_add(error, sqlite3_errstr(result));
    return keep_if(result == SQLITE_DONE, copy);
}

void database_enlarge_cache(Database *db)
{
    sqlite3_exec(db, "PRAGMA cache_size = -48000 /* KiB */", NULL, NULL, NULL);
}

void database_close(Database *db)
{
    sqlite3_close_v2(db);
}

bool database_execute(Database *db, const char *sql, Text *error)
{
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK)
        return true;
    text_add(error, sqlite3_errmsg(db));
    return false;
}

int64_t database_query_integer(Database *db, const char *sql, int64_t fallback)
{
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    bool found = query && sqlite3_step(query) == SQLITE_ROW;
    int64_t value = found ? sqlite3_column_int64(query, 0) : fallback;
    sqlite3_finalize(query);
    return value;
}

bool database_setting(Database *db, const char *name, Text *value)
{
    sqlite3_stmt *query = NULL;
    if (sqlite3_prepare_v2(db, "SELECT ifnull(value, '') FROM sim_setting WHERE name = ?", -1,
                           &query, NULL))
        return false;
    sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC);
    bool found = sqlite3_step(query) == SQLITE_ROW;
    if (found)
        text_add(value, (const char *)sqlite3_column_text(query, 0));
    sqlite3_finalize(query);
    return found;
}

bool database_set_setting(Database *db, const char *name, const char *value, Text *error)
{
    char *sql = sqlite3_mprintf("REPLACE INTO sim_setting VALUES (%Q, %Q)", name, value);
    bool ok = database_execute(db, sql, error);
    sqlite3_free(sql);
    return ok;
}

Dialect database_dialect(Database *db)
{
    Dialect dialect = DIALECT_TRINITY;
    Text value = {0};
    database_setting(db, "dialect", &value);
    database_parse_dialect(text_string(&value), &dialect);
    text_free(&value);
    return dialect;
}

bool database_is_legacy(Database *db)
{
    return database_query_integer(db,
                                  "SELECT lower(value) IN ('1', 'true', 'yes', 'on') "
                                  "FROM sim_setting WHERE name = 'legacy'",
                                  0);
}

const char *database_dialect_name(Dialect dialect)
{
    return dialect_names[dialect];
}

bool database_parse_dialect(const char *name, Dialect *dialect)
{
    for (int i = 0; i < DIALECT_COUNT; i++) {
        if (strcasecmp(name, dialect_names[i]) == 0) {
            *dialect = (Dialect)i;
            return true;
        }
    }
    return false;
}
