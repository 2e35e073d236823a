#include "db/store.h"

#include "ai/base/alloc.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

typedef enum { STORE_SHARED, STORE_NOT_YET_COPIED, STORE_OWNED } StoreMode;

/* All zero for a file that does not exist. */
typedef struct {
    uint64_t device, inode;
    int64_t size, modified_ns;
} FileStamp;

struct Store {
    StoreMode mode;
    Database *db; /* NULL while a shared file cannot be opened. */
    char *path;
    FileStamp file, wal;
    int64_t data_version;
    bool flushed; /* The file holds all that the WAL does, so nobody has reason to write to it. */
    bool changed;
};

static FileStamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){(uint64_t)status.st_dev, status.st_ino, status.st_size,
                       (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec};
}

static bool same_file(FileStamp a, FileStamp b)
{
    return a.device == b.device && a.inode == b.inode;
}

static bool untouched(FileStamp a, FileStamp b)
{
    return same_file(a, b) && a.size == b.size && a.modified_ns == b.modified_ns;
}

static const char *wal_path(const Store *store)
{
    return sqlite3_filename_wal(sqlite3_db_filename(store->db, "main"));
}

static int64_t data_version(const Store *store)
{
    return database_query_integer(store->db, "PRAGMA data_version", -1);
}

/* Keeps the file complete in itself, so that copying or moving it alone loses nothing. A passive
   checkpoint takes no lock that could make another program's edit fail. */
static void flush(Store *store)
{
    int frames = 0;
    int copied = 0;
    store->flushed = sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_PASSIVE,
                                               &frames, &copied) == SQLITE_OK &&
                     frames == copied;
    FileStamp now = stamp_of(store->path);
    if (same_file(now, store->file))
        store->file = now;
    store->wal = stamp_of(wal_path(store));
}

static bool connect_shared(Store *store, Text *error)
{
    store->file = stamp_of(store->path);
    store->db = database_open(store->path, error);
    if (!store->db)
        return false;
    store->data_version = data_version(store);
    flush(store);
    return true;
}

/* SQLite leaves the WAL of a moved file behind, and would replay it into the file that took the
   name. It is removed only while it is just as we left it, so it holds nobody's new work. */
static void disconnect(Store *store, bool moved)
{
    Text wal = {0};
    Text index = {0};
    text_add(&wal, wal_path(store));
    text_printf(&index, "%s-shm", sqlite3_db_filename(store->db, "main"));
    database_close(store->db);
    store->db = NULL;
    if (moved && store->flushed && untouched(stamp_of(wal.bytes), store->wal)) {
        unlink(wal.bytes);
        unlink(index.bytes);
    }
    text_free(&wal);
    text_free(&index);
}

/* Notes any change, and lets go of a file that was replaced, deleted or overwritten. */
static void inspect(Store *store)
{
    FileStamp now = stamp_of(store->path);
    bool touched = !untouched(now, store->file);
    if (!store->db) {
        store->changed |= touched;
        store->file = now;
        return;
    }
    bool moved = !same_file(now, store->file);
    int64_t version = moved ? store->data_version : data_version(store);
    bool edited = version != store->data_version;
    bool unreadable = version < 0 || store->data_version < 0;
    bool overwritten = unreadable || (touched && !edited && store->flushed);
    store->data_version = version;
    store->changed |= moved || edited || overwritten;
    if (moved || overwritten) {
        disconnect(store, moved);
        store->file = now;
    } else if (edited || !store->flushed) {
        flush(store);
    }
}

Store *store_open_shared(const char *path, Text *error)
{
    Store *store = NEW(Store);
    store->path = alloc_string(path);
    if (connect_shared(store, error))
        return store;
    store_close(store);
    return NULL;
}

Store *store_open_private(const char *path, Text *error)
{
    Database *db = database_open_reader(path, error);
    if (!db)
        return NULL;
    Store *store = store_adopt(db);
    store->mode = STORE_NOT_YET_COPIED;
    return store;
}

Store *store_adopt(Database *db)
{
    Store *store = NEW(Store);
    store->mode = STORE_OWNED;
    store->db = db;
    return store;
}

void store_close(Store *store)
{
    if (!store)
        return;
    if (store->mode == STORE_SHARED)
        inspect(store);
    database_close(store->db);
    free(store->path);
    free(store);
}

Database *store_reader(Store *store, Text *error)
{
    if (store->mode == STORE_SHARED) {
        inspect(store);
        if (!store->db)
            store->changed |= connect_shared(store, error);
    }
    return store->db;
}

Database *store_writer(Store *store, Text *error)
{
    if (store->mode == STORE_NOT_YET_COPIED) {
        Database *copy = database_copy(store->db, error);
        if (!copy)
            return NULL;
        database_close(store->db);
        store->db = copy;
        store->mode = STORE_OWNED;
    }
    Database *db = store_reader(store, error);
    store->flushed = false; /* Our own commits do not show in data_version. */
    return db;
}

bool store_changed(Store *store)
{
    if (store->mode == STORE_SHARED)
        inspect(store);
    bool changed = store->changed;
    store->changed = false;
    return changed;
}
