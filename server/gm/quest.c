#include "server/gm/gm.h"

#include "ai/world/interact.h"
#include "ai/world/quest.h"
#include "server/text/words.h"

static const char *quest_name(GmCall *call)
{
    uint32_t id = call->args[0].number;
    return gm_format(call, "%s (%u)", content_quest(call->content, id)->title, id);
}

enum { LOG_ADD, LOG_COMPLETE, LOG_REWARD, LOG_REMOVE };

static GmResult change_log(GmCall *call)
{
    static const struct {
        const char *(*change)(Player *player, uint32_t quest);
        const char *outcome;
    } changes[] = {
        [LOG_ADD] = {quest_add, "is in the log"},
        [LOG_COMPLETE] = {quest_complete, "is complete"},
        [LOG_REWARD] = {quest_reward, "is rewarded"},
        [LOG_REMOVE] = {quest_remove, "is forgotten"},
    };
    uint32_t variant = call->command->variant;
    return gm_unless(call, changes[variant].change(call->target->player, call->args[0].number),
                     "%s %s.", quest_name(call), changes[variant].outcome);
}

static GmResult accept_quest(GmCall *call)
{
    return gm_unless(
        call, interact_accept_quest(call->session->player, call->target, call->args[0].number),
        "You accept %s.", quest_name(call));
}

static GmResult turn_in_quest(GmCall *call)
{
    return gm_unless(
        call, interact_turn_in_quest(call->session->player, call->target, call->args[0].number),
        "You turn in %s.", quest_name(call));
}

static void list_options(GmCall *call)
{
    const Player *player = call->session->player;
    GossipOptions options = gossip_options(player);
    GmTable table = {0};
    ARRAY_EACH (option, options) {
        if (player->gossip.open && gossip_option_is_shown(player, option))
            GM_ROW(&table, gm_format(call, "  .gossip select %u %u", option->menu, option->id),
                   option->text);
    }
    gm_table_end(call, &table);
}

static void list_quests(GmCall *call)
{
    const Player *player = call->session->player;
    QuestGivers givers = content_quest_givers(call->content, call->target->entry);
    GmTable table = {0};
    ARRAY_EACH (giver, givers) {
        const Quest *quest = content_quest(call->content, giver->quest);
        if (!quest || giver->is_object != unit_is_object(call->target))
            continue;
        if (giver->ends ? quest_status(player, quest->id) == QUEST_COMPLETE
                        : !quest_refusal(player, quest))
            GM_ROW(&table,
                   gm_format(call, "  .quest %s %u", giver->ends ? "turnin" : "accept", quest->id),
                   quest->title);
    }
    gm_table_end(call, &table);
}

static GmResult gossip_hello(GmCall *call)
{
    GmResult result = gm_unless(call, interact_gossip_hello(call->session->player, call->target),
                                "You talk to %s.", gm_name(call, call->target));
    if (result == GM_OK)
        list_options(call);
    list_quests(call);
    return result;
}

static GmResult gossip_select(GmCall *call)
{
    uint32_t menu = call->args[0].number;
    uint32_t option = call->args[1].number;
    Player *player = call->session->player;
    GmResult result = gm_unless(call, interact_gossip_select(player, call->target, menu, option),
                                "You choose option %u of menu %u.", option, menu);
    if (result == GM_OK && player->gossip.menu != menu)
        list_options(call);
    return result;
}

static GmResult emote(GmCall *call)
{
    uint32_t id = call->args[0].number;
    return gm_unless(call, interact_emote(call->session->player, call->target, id),
                     "You make emote %u at %s.", id, gm_name(call, call->target));
}

static GmResult spell_click(GmCall *call)
{
    return gm_unless(call, interact_spell_click(call->session->player, call->target),
                     "You click %s.", gm_name(call, call->target));
}

#define QUEST .args = {{"QUEST", .type = ARG_QUEST}}
#define IN_LOG(change) QUEST, .on = GM_ON_PLAYER, .run = change_log, .variant = (change)

const GmCommand gm_quest_commands[] = {
    {.name = "quest accept",
     QUEST,
     .on = GM_ON_ANYTHING,
     .help = "Take a quest from the selected giver. Its level and race limits apply.",
     .run = accept_quest},
    {.name = "quest turnin",
     QUEST,
     .on = GM_ON_ANYTHING,
     .help = "Hand a complete quest to the selected giver.",
     .run = turn_in_quest},
    {.name = "quest add",
     .help = "Put a quest in the log. No limit applies, and no script hears of it.",
     IN_LOG(LOG_ADD)},
    {.name = "quest complete", .help = "Fulfil a quest's objectives.", IN_LOG(LOG_COMPLETE)},
    {.name = "quest reward",
     .help = "Mark a complete quest rewarded. No script hears of it.",
     IN_LOG(LOG_REWARD)},
    {.name = "quest remove", .help = "Forget a quest, taken or rewarded.", IN_LOG(LOG_REMOVE)},
    {.name = "gossip hello",
     .on = GM_ON_ANYTHING,
     .help = "Talk to the selection. The reply lists its options and quests.",
     .run = gossip_hello},
    {.name = "gossip select",
     .args = {{"MENU", .type = ARG_NUMBER}, {"OPTION", .type = ARG_NUMBER}},
     .on = GM_ON_ANYTHING,
     .help = "Choose an option of the open menu.",
     .run = gossip_select},
    {.name = "emote",
     .args = {{"ID", .type = ARG_NUMBER}},
     .on = GM_ON_SELECTION,
     .help = "Make a text emote at the selection. 101 is /wave.",
     .run = emote},
    {.name = "spellclick",
     .on = GM_ON_CREATURE,
     .help = "Click a creature that has the spell-click npcflag.",
     .run = spell_click,
     .exact = true},
    {0},
};
