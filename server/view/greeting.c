#include "server/view/greeting.h"

#include "ai/base/alloc.h"
#include "server/text/safe.h"
#include "server/text/table.h"
#include "server/text/words.h"
#include "server/version.h"
#include "server/view/problems.h"

/* The first spawn that runs rows, or else the first of any. */
static const Spawn *spawn_to_show(const Content *content)
{
    enum { MOST_TRIED = 1000 };
    for (uint32_t i = 0; i < content->spawns.count && i < MOST_TRIED; i++) {
        const Spawn *spawn = &content->spawns.items[i];
        if (strcmp(content_template(content, spawn->entry)->ai_name, "SmartAI") == 0)
            return spawn;
    }
    return content->spawns.count > 0 ? content->spawns.items : NULL;
}

static void add_suggestions(Text *out, const Content *content)
{
    const Spawn *spawn = spawn_to_show(content);
    if (!spawn) {
        text_add(out, "Nothing is spawned yet: 'npcsim import' or .sql adds rows, and .help lists "
                      "the commands.\n");
        return;
    }
    Text go = {0};
    Text whom = {0};
    text_printf(&go, "  .go creature %u", spawn->guid);
    text_printf(&whom, "go to %s", content_template(content, spawn->entry)->name);
    const char *const cells[] = {
        go.bytes,          whom.bytes,
        "  .npc info",     "see its state and its AI",
        "  .gm off",       "let creatures see you (.cheat god on keeps you alive)",
        "  .damage 20000", "hit it, and watch its script answer",
        "  .help",         "list the commands; .quit leaves",
    };
    text_add(out, "Try:\n");
    table_add(out, cells, COUNT_OF(cells), 2);
    text_free(&go);
    text_free(&whom);
}

void greeting_add(Text *out, const Session *session)
{
    const Simulation *simulation = session->simulation;
    const Content *content = simulation->content;
    text_printf(out, "npcsim " NPCSIM_VERSION ", with %u spawn%s. You are ", content->spawns.count,
                plural(content->spawns.count));
    safe_add(out, session->player->name);
    text_add(out, ", in GM mode.\n");
    problems_add_summary(out, content);
    add_suggestions(out, content);
    if (simulation->clock.paused)
        text_add(out, "The world is paused; .resume starts it.\n");
}
