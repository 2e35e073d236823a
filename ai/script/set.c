#include "ai/script/set.h"

#include "ai/script/instance.h"

enum { LARGEST_STATE = 1 << 20 };

static int compare_brains(const void *a, const void *b)
{
    return strcmp(((const BrainType *)a)->name, ((const BrainType *)b)->name);
}

static bool add_scripts(ScriptSet *set, const NpcsimLibrary *library, Text *error)
{
    for (size_t i = 0; library->scripts && library->scripts[i]; i++) {
        const NpcsimScript *script = library->scripts[i];
        if (!script->name || !*script->name) {
            text_printf(error, "script %zu of NPCSIM_LIBRARY has no name", i + 1);
            return false;
        }
        if (script->state_size > LARGEST_STATE) {
            text_printf(error, "the state_size of %s is above %d", script->name, LARGEST_STATE);
            return false;
        }
        ARRAY_PUSH(set->brains, script_brain(script));
    }
    return true;
}

static bool sort_names(ScriptSet *set, Text *error)
{
    ARRAY_SORT(set->brains, compare_brains);
    for (uint32_t i = 1; i < set->brains.count; i++) {
        if (compare_brains(&set->brains.items[i - 1], &set->brains.items[i]) == 0) {
            text_printf(error, "two scripts are named %s", set->brains.items[i].name);
            return false;
        }
    }
    return true;
}

bool script_set_open(ScriptSet *set, const NpcsimLibrary *library, Text *error)
{
    *set = (ScriptSet){0};
    if (library->version != NPCSIM_SCRIPT_VERSION) {
        text_printf(error,
                    "built with version %u of npcsim_script.h, but this server has version %d",
                    library->version, NPCSIM_SCRIPT_VERSION);
        return false;
    }
    bool ok = add_scripts(set, library, error) && sort_names(set, error);
    if (!ok)
        script_set_close(set);
    return ok;
}

void script_set_close(ScriptSet *set)
{
    ARRAY_FREE(set->brains);
}

const BrainType *script_set_find(const ScriptSet *set, const char *name)
{
    if (set->brains.count == 0)
        return NULL;
    return bsearch(&(BrainType){.name = name}, set->brains.items, set->brains.count,
                   sizeof(BrainType), compare_brains);
}

static const BrainType *find(void *set, const char *name)
{
    return script_set_find(set, name);
}

ScriptFinder script_set_finder(ScriptSet *set)
{
    return (ScriptFinder){set, find};
}
