#include "server/cli/paths.h"

#include "ai/base/alloc.h"
#include "server/cli/cli.h"

#include <dirent.h>
#include <errno.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FOLDER_DEPTH = 16 };

static bool has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

static bool has_any_suffix(const char *name, const char *const *suffixes)
{
    while (*suffixes && !has_suffix(name, *suffixes))
        suffixes++;
    return *suffixes != NULL;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* In name order, which for upstream's dated files is the order to apply them in. */
static bool add_folder(Paths *paths, const char *folder, const char *const *suffixes, int depth)
{
    struct dirent **entries = NULL;
    int count = depth < MAX_FOLDER_DEPTH ? scandir(folder, &entries, NULL, alphasort) : -1;
    bool ok = count >= 0;
    if (!ok)
        cli_error("%s: %s", folder, strerror(depth < MAX_FOLDER_DEPTH ? errno : ELOOP));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Text path = {0};
        text_printf(&path, "%s%s%s", folder, has_suffix(folder, "/") ? "" : "/", name);
        if (ok && name[0] != '.' && is_folder(path.bytes))
            ok = add_folder(paths, path.bytes, suffixes, depth + 1);
        else if (name[0] != '.' && has_any_suffix(name, suffixes))
            ARRAY_PUSH(*paths, alloc_string(path.bytes));
        text_free(&path);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool paths_add(Paths *paths, const char *path, const char *const *suffixes)
{
    uint32_t before = paths->count;
    if (strcmp(path, "-") != 0 && access(path, R_OK) != 0) {
        cli_error("%s: %s", path, strerror(errno));
        return false;
    }
    if (!is_folder(path))
        ARRAY_PUSH(*paths, alloc_string(path));
    else if (!add_folder(paths, path, suffixes, 0))
        return false;
    if (paths->count == before)
        cli_error("%s: the folder has no %s%s%s file", path, suffixes[0], suffixes[1] ? " or " : "",
                  suffixes[1] ? suffixes[1] : "");
    return paths->count > before;
}

void paths_free(Paths *paths)
{
    ARRAY_EACH (path, *paths)
        free(*path);
    ARRAY_FREE(*paths);
}
