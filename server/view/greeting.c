#include "server/view/greeting.h"

#include "ai/base/alloc.h"
#include "ai/smart/script.h"
#include "server/text/safe.h"
#include "server/text/table.h"
#include "server/text/words.h"
#include "server/version.h"
#include "server/view/problems.h"

static bool has_combat_rows(const Content *content, const Unit *creature)
{
    const Script *script = smart_script(content, SOURCE_CREATURE, (int32_t)creature->entry);
    for (uint32_t i = 0; script && i < script->count; i++) {
        const EventDef *event = script->items[i].event;
        if (event->needs_fight || event->timer_runs == TIMER_ENGAGED)
            return true;
    }
    return false;
}

/* The first creature whose script would answer a blow, or else the first of any. */
static const Unit *creature_to_show(const Simulation *simulation)
{
    enum { MOST_TRIED = 1000 };
    const Content *content = simulation->content;
    const Unit *first = NULL;
    for (uint32_t i = 0; i < content->spawns.count && i < MOST_TRIED; i++) {
        const Unit *creature =
            world_find_spawn(simulation->world, UNIT_CREATURE, content->spawns.items[i].guid);
        if (creature && has_combat_rows(content, creature))
            return creature;
        first = first ? first : creature;
    }
    return first;
}

static void add_suggestions(Text *out, const Unit *creature)
{
    char go[32];
    char damage[32];
    Text whom = {0};
    snprintf(go, sizeof go, "  .go creature %u", creature->guid);
    snprintf(damage, sizeof damage, "  .damage %u", creature->max_health / 5 * 4);
    text_printf(&whom, "go to %s", unit_name(creature));
    const char *const cells[] = {
        go,
        whom.bytes,
        "  .npc info",
        "see its state and its AI",
        "  .gm off",
        "let creatures see you (.cheat god on keeps you alive)",
        damage,
        "hit it, and watch its script answer",
        "  .help",
        "list the commands; .quit leaves",
    };
    text_add(out, "Try:\n");
    table_add(out, cells, COUNT_OF(cells), 2);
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
    const Unit *creature = creature_to_show(simulation);
    if (creature)
        add_suggestions(out, creature);
    else
        text_add(out, "Nothing is spawned: 'npcsim import' or .sql adds rows. .help lists the "
                      "commands.\n");
    if (simulation->clock.paused)
        text_add(out, "The world is paused; .resume starts it.\n");
}
