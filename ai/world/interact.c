#include "ai/world/interact.h"

#include "ai/world/internal.h"
#include "ai/world/quest.h"

/* Between the edges. */
#define CLICK_DISTANCE 5.0F
enum { OPTION_TYPE_GOSSIP = 1, OBJECT_TYPE_QUEST_GIVER = 2, QUEST_GIVER_MENU = 3 };
enum { OBJECT_TYPE_GOOBER = 10, GOOBER_MENU = 19 };

static const char *click_refusal(const Player *player, const Unit *other, uint32_t npc_flag,
                                 const char *without_flag)
{
    if (!player->unit->alive)
        return "you are dead";
    if (unit_is_player(other))
        return "that is a player";
    if (!other->alive)
        return unit_is_object(other) ? "it is not spawned" : "it is dead";
    if (unit_is_creature(other) && !(other->npc_flags & npc_flag))
        return without_flag;
    if (unit_is_hostile(other, player->unit))
        return "it is hostile";
    return unit_within(player->unit, other, CLICK_DISTANCE) ? NULL : "it is too far away";
}

static const char *giver_refusal(const Player *player, const Unit *giver, uint32_t quest, bool ends)
{
    const char *refusal =
        click_refusal(player, giver, NPC_FLAG_QUEST_GIVER, "it lacks the quest giver npcflag (2)");
    if (refusal)
        return refusal;
    if (!content_quest(unit_content(giver), quest))
        return "there is no such quest";
    QuestGivers rows = content_quest_givers(unit_content(giver), giver->entry);
    ARRAY_EACH (row, rows) {
        if (row->quest == quest && row->ends == ends && row->is_object == unit_is_object(giver))
            return NULL;
    }
    return ends ? "it does not end that quest (see the questender table)"
                : "it does not offer that quest (see the queststarter table)";
}

const char *interact_accept_quest(Player *player, Unit *giver, uint32_t quest)
{
    const char *refusal = giver_refusal(player, giver, quest, false);
    refusal = refusal ? refusal : quest_refusal(player, content_quest(unit_content(giver), quest));
    refusal = refusal ? refusal : quest_add(player, quest);
    if (!refusal)
        brain_notify(giver, (Notice){NOTICE_QUEST_ACCEPTED, player->unit, quest, 0});
    return refusal;
}

const char *interact_turn_in_quest(Player *player, Unit *giver, uint32_t quest)
{
    const char *refusal = giver_refusal(player, giver, quest, true);
    refusal = refusal ? refusal : quest_reward(player, quest);
    if (!refusal)
        brain_notify(giver, (Notice){NOTICE_QUEST_REWARDED, player->unit, quest, 0});
    return refusal;
}

void gossip_show(Player *player, Unit *with, uint32_t menu)
{
    player->gossip.open = player->gossip.answered = true;
    player->gossip.menu = menu;
    player->gossip.with = with->id;
    trace_effect(player->unit, "gossip menu", menu);
}

void gossip_close(Player *player)
{
    if (player->gossip.open)
        trace_effect(player->unit, "gossip closed", player->gossip.menu);
    player->gossip.open = false;
    player->gossip.answered = true;
}

GossipOptions gossip_options(const Player *player)
{
    if (!player->gossip.open)
        return (GossipOptions){0};
    const Content *content = unit_content(player->unit);
    const Unit *with = map_find(player->unit->map, player->gossip.with);
    GossipOptions options = content_gossip_options(content, player->gossip.menu);
    bool is_first_menu = with && with->proto && with->proto->gossip_menu == player->gossip.menu;
    return options.count == 0 && is_first_menu ? content_gossip_options(content, 0) : options;
}

bool gossip_option_is_shown(const Player *player, const GossipOption *option)
{
    Unit *with = map_find(player->unit->map, player->gossip.with);
    return with && (unit_is_object(with) || option->npc_flags & with->npc_flags) &&
           player_meets_conditions(player, CONDITION_SOURCE_GOSSIP_OPTION, option->menu, option->id,
                                   with);
}

static uint32_t first_menu(const Unit *other)
{
    if (other->proto)
        return other->proto->gossip_menu;
    const ObjectTemplate *proto = content_object_template(unit_content(other), other->entry);
    if (proto && proto->type == OBJECT_TYPE_QUEST_GIVER)
        return (uint32_t)proto->data[QUEST_GIVER_MENU];
    return proto && proto->type == OBJECT_TYPE_GOOBER ? (uint32_t)proto->data[GOOBER_MENU] : 0;
}

static const char *gossip_refusal(const Player *player, const Unit *other)
{
    return click_refusal(player, other, NPC_FLAG_GOSSIP, "it lacks the gossip npcflag (1)");
}

const char *interact_gossip_hello(Player *player, Unit *other)
{
    if (unit_is_object(other))
        return interact_use(player, other);
    const char *refusal = gossip_refusal(player, other);
    if (refusal)
        return refusal;
    player->gossip.open = player->gossip.answered = false;
    brain_notify(other, (Notice){.kind = NOTICE_GOSSIP_HELLO, .other = player->unit});
    if (!player->gossip.open)
        gossip_show(player, other, first_menu(other));
    return NULL;
}

static const GossipOption *shown_option(const Player *player, uint32_t id)
{
    GossipOptions options = gossip_options(player);
    ARRAY_EACH (option, options) {
        if (option->id == id && gossip_option_is_shown(player, option))
            return option;
    }
    return NULL;
}

const char *interact_gossip_select(Player *player, Unit *other, uint32_t menu, uint32_t id)
{
    const char *refusal = gossip_refusal(player, other);
    if (refusal)
        return refusal;
    if (!player->gossip.open || !same_id(player->gossip.with, other->id) ||
        player->gossip.menu != menu)
        return "that menu is not open";
    const GossipOption *option = shown_option(player, id);
    if (!option)
        return "the menu has no such option, or npcflags or conditions hide it";
    player->gossip.answered = false;
    brain_notify(other, (Notice){NOTICE_GOSSIP_SELECT, player->unit, menu, id});
    bool script_showed_one = player->gossip.answered && player->gossip.open;
    if (option->type == OPTION_TYPE_GOSSIP && option->next_menu && !script_showed_one)
        gossip_show(player, other, option->next_menu);
    return NULL;
}

const char *interact_emote(Player *player, Unit *other, uint32_t emote)
{
    if (!player->unit->alive)
        return "you are dead";
    if (unit_is_creature(other))
        brain_notify(other, (Notice){NOTICE_EMOTE, player->unit, emote, 0});
    return NULL;
}

const char *interact_spell_click(Player *player, Unit *other)
{
    const char *refusal = click_refusal(player, other, NPC_FLAG_SPELL_CLICK,
                                        "it lacks the spell click npcflag (16777216)");
    if (!refusal)
        brain_notify(other, (Notice){.kind = NOTICE_SPELL_CLICK, .other = player->unit});
    return refusal;
}

const char *interact_use(Player *player, Unit *object)
{
    const char *refusal =
        unit_is_object(object) ? click_refusal(player, object, 0, NULL) : "that is no game object";
    if (refusal)
        return refusal;
    player->gossip.open = player->gossip.answered = false;
    object_use(object, player->unit);
    brain_notify(object, (Notice){NOTICE_GOSSIP_HELLO, player->unit, 1, 0});
    if (!player->gossip.answered && first_menu(object))
        gossip_show(player, object, first_menu(object));
    return NULL;
}
