#include "server/scripts/builtin.h"

#include "ai/script/set.h"

#include <pthread.h>

static ScriptSet scripts;

static void open_scripts(void)
{
    Text error = {0};
    script_set_open(&scripts, &npcsim_library, &error);
    text_free(&error);
}

ScriptFinder builtin_scripts(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_scripts);
    return script_set_finder(&scripts);
}
