#include "server/scripts/shelf.h"

#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/world/map.h"
#include "ai/world/world.h"
#include "server/scripts/library.h"

#include <libgen.h>
#include <limits.h>
#include <uv.h>

typedef struct Place {
    char *path; /* NULL if nothing is watched. */
    Library library;
    uint64_t tried; /* The stamp of the file that was last loaded or refused. */
    uint64_t seen;  /* Its stamp at the last look. */
} Place;

struct ScriptShelf {
    ARRAY(Place) places; /* The first starts with the built-in scripts. */
    uv_mutex_t lock;     /* A snapshot that loads on another thread looks names up. */
};

/* Changes when the file does; 0 if there is none. */
static uint64_t file_stamp(const char *path)
{
    uv_fs_t request;
    uint64_t stamp = 0;
    if (uv_fs_stat(NULL, &request, path, NULL) == 0) {
        const uv_stat_t *file = &request.statbuf;
        stamp = hash_add(hash_add(hash_mix(file->st_ino), file->st_size),
                         (uint64_t)file->st_ctim.tv_sec << 30 | (uint64_t)file->st_ctim.tv_nsec);
    }
    uv_fs_req_cleanup(&request);
    return stamp;
}

ScriptShelf *shelf_create(void)
{
    ScriptShelf *shelf = NEW(ScriptShelf);
    uv_mutex_init(&shelf->lock);
    Place builtin = {0};
    Text ignored = {0};
    script_set_open(&builtin.library.scripts, &npcsim_library, &ignored);
    text_free(&ignored);
    ARRAY_PUSH(shelf->places, builtin);
    return shelf;
}

void shelf_free(ScriptShelf *shelf)
{
    if (!shelf)
        return;
    ARRAY_EACH (place, shelf->places) {
        library_close(&place->library);
        free(place->path);
    }
    ARRAY_FREE(shelf->places);
    uv_mutex_destroy(&shelf->lock);
    free(shelf);
}

bool shelf_add(ScriptShelf *shelf, const char *path, Text *error)
{
    Place place = {.tried = file_stamp(path)};
    Text reason = {0};
    bool ok = library_open(&place.library, path, &reason);
    if (ok) {
        place.path = alloc_string(path);
        ARRAY_PUSH(shelf->places, place);
    } else {
        text_printf(error, "%s: %s", path, text_string(&reason));
    }
    text_free(&reason);
    return ok;
}

/* The file as it is now comes from the same `make` as the binary, so only a change counts. */
void shelf_watch_builtin(ScriptShelf *shelf)
{
    char program[PATH_MAX];
    size_t size = sizeof program;
    if (uv_exepath(program, &size) != 0)
        return;
    Text path = {0};
    const char *folder = dirname(program);
    text_printf(&path, "%s/../lib/npcsim/npcsim-scripts.so", folder);
    if (!file_stamp(path.bytes)) { /* It is not installed, so it is where it was built. */
        text_truncate(&path, 0);
        text_printf(&path, "%s/npcsim-scripts.so", folder);
    }
    Place *builtin = shelf->places.items;
    free(builtin->path);
    builtin->path = path.bytes;
    builtin->tried = file_stamp(path.bytes);
}

static const BrainType *find(void *context, const char *name)
{
    ScriptShelf *shelf = context;
    const BrainType *brain = NULL;
    uv_mutex_lock(&shelf->lock);
    for (uint32_t i = shelf->places.count; i-- > 0 && !brain;)
        brain = script_set_find(&shelf->places.items[i].library.scripts, name);
    uv_mutex_unlock(&shelf->lock);
    return brain;
}

ScriptFinder shelf_finder(ScriptShelf *shelf)
{
    return (ScriptFinder){shelf, find};
}

static bool is_from(const Library *library, const BrainType *brain)
{
    return script_set_find(&library->scripts, brain->name ? brain->name : "") == brain;
}

static uint32_t renew_brains(ScriptShelf *shelf, World *world, const Library *old,
                             const Library *new)
{
    ScriptFinder finder = shelf_finder(shelf);
    uint32_t renewed = 0;
    for (uint32_t i = 0; i < world_map_count(world); i++) {
        const Map *map = world_map_at(world, i);
        for (uint32_t slot = 0, count = map_slot_count(map); slot < count; slot++) {
            Unit *unit = map_slot(map, slot);
            if (!unit || !unit_is_creature(unit) || is_from(new, unit->brain))
                continue;
            if (is_from(old, unit->brain) || is_from(new, brains_choose(&finder, unit).brain)) {
                brain_replace(unit);
                renewed++;
            }
        }
    }
    return renewed;
}

static ShelfChange swap(ScriptShelf *shelf, Place *place, World *world, Text *news)
{
    Library new;
    Text reason = {0};
    if (!library_open(&new, place->path, &reason)) {
        text_printf(news, "Refused %s: %s. The old scripts stay.", place->path,
                    text_string(&reason));
        text_free(&reason);
        return SHELF_REFUSED;
    }
    Library old = place->library;
    uv_mutex_lock(&shelf->lock);
    place->library = new;
    uv_mutex_unlock(&shelf->lock);
    uint32_t renewed = renew_brains(shelf, world, &old, &new);
    library_close(&old);
    uint32_t count = new.scripts.brains.count;
    text_printf(news, "Loaded %s: %u %s, %u new %s.", place->path, count,
                count == 1 ? "script" : "scripts", renewed, renewed == 1 ? "brain" : "brains");
    return SHELF_SWAPPED;
}

ShelfChange shelf_refresh(ScriptShelf *shelf, World *world, Text *news)
{
    ARRAY_EACH (place, shelf->places) {
        uint64_t stamp = place->path ? file_stamp(place->path) : 0;
        bool settled = stamp == place->seen;
        place->seen = stamp;
        if (settled && stamp != 0 && stamp != place->tried) {
            place->tried = stamp;
            return swap(shelf, place, world, news);
        }
    }
    return SHELF_SAME;
}
