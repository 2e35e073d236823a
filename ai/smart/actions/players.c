/* Actions on players: quests, items and gossip. */
#include "ai/smart/actions/actions.h"
#include "ai/world/interact.h"
#include "ai/world/quest.h"

static void fail_quest(ActionCall *call, Unit *target)
{
    quest_fail(target->player, call->params[0]);
}

static const ActionDef fail_quest_action = {
    .entry = {"fail_quest", BOTH(6), .params = {PARAM("quest", QUEST)},
              .explain = "have {target} fail {quest}"},
    .each_player = fail_quest,
};

static void offer_quest(ActionCall *call, Unit *target)
{
    const Quest *quest = content_quest(unit_content(target), call->params[0]);
    if (call->params[1] || !unit_is_creature(call->self))
        quest_add(target->player, call->params[0]);
    else if (quest && !quest_refusal(target->player, quest))
        trace_effect(target, "quest_offered", quest->id);
}

static const ActionDef offer_quest_action = {
    .entry = {"offer_quest", BOTH(7), .params = {PARAM("quest", QUEST), PARAM("direct", BOOL)},
              .explain = "{direct?give|offer} {quest} to {target}"},
    .each_player = offer_quest,
};

#define EVENT_QUEST .params = {PARAM("quest", QUEST)}, .check = check_quest_needs_event

static bool check_quest_needs_event(Check *check)
{
    const Content *content = check->content;
    if (!content->has_quest_flags ||
        (content_quest(content, check->params[0])->special_flags & QUEST_NEEDS_EVENT))
        return true;
    ARRAY_EACH (trigger, content->area_triggers)
        if (trigger->quest == check->params[0])
            return true;
    return check_refuse_param(check, 0, "quest-invalid",
                              "but that quest lacks bit 2 of quest_template_addon.SpecialFlags");
}

static void complete_event(ActionCall *call, Unit *target)
{
    quest_event_happened(target->player, call->params[0]);
}

static const ActionDef complete_event_action = {
    .entry = {"call_areaexploredoreventhappens", BOTH(15), EVENT_QUEST,
              .explain = "complete the event of {quest} for {target}"},
    .each_player = complete_event,
};

static void complete_event_for_group_of(ActionCall *call, Unit *unit)
{
    Unit *player = unit_controlling_player(unit);
    if (player)
        complete_event(call, player);
}

static void complete_event_for_invoker(ActionCall *call)
{
    if (call->invoker && !unit_is_player(call->self))
        complete_event_for_group_of(call, call->invoker);
}

static const ActionDef group_event_action = {
    .entry = {"call_groupeventhappens", TRINITY(26), EVENT_QUEST,
              .explain = "complete the event of {quest} for the invoker's group"},
    .run = complete_event_for_invoker,
};

static const ActionDef azeroth_group_event_action = {
    .entry = {"call_groupeventhappens", AZEROTH(26), EVENT_QUEST,
              .explain = "complete the event of {quest} for the group of {target}"},
    .each_unit = complete_event_for_group_of,
};

static void credit_kill(ActionCall *call, Unit *target)
{
    if (call->params[0] <= INT32_MAX)
        quest_credit(target->player, (int32_t)call->params[0]);
}

/* With target 0 or 1 the credit goes to whoever tapped the creature. */
static void call_killedmonster(ActionCall *call)
{
    if (action_record(call)->target_type > TARGET_SELF)
        return;
    call->targets->count = 0;
    unit_list_add(call->targets, map_find(call->self->map, call->self->tapper));
}

static bool check_credit_target(Check *check)
{
    return check->record->target_type != TARGET_POSITION ||
           check->content->settings.dialect == DIALECT_AZEROTH ||
           check_refuse(check, "bad-value",
                        "target_type is 8, but a position cannot be given kill credit");
}

static const ActionDef call_killedmonster_action = {
    .entry = {"call_killedmonster", BOTH(33), .params = {PARAM("entry", ENTRY)},
              .explain = "give credit for killing {entry} to {target}",
              .check = check_credit_target},
    .run = call_killedmonster,
    .each_player = credit_kill,
};

static void credit_cast(ActionCall *call, Unit *target)
{
    uint32_t entry = action_record(call)->action_params[0];
    if (entry <= INT32_MAX)
        quest_credit(target->player, (int32_t)entry);
}

static const ActionDef reserved_16_action = {
    .entry = {"reserved_16", GONE(16),
              .explain = "give {target} credit for a cast on the creature in action_param1",
              .replacement = "action 33"},
    .each_player = credit_cast,
};

#define ITEM_PARAMS .params = {PARAM("item", ITEM, .least = 1), PARAM("count", INT, .least = 1)}

static void add_item(ActionCall *call, Unit *target)
{
    player_change_items(target->player, call->params[0], call->params[1]);
}

static const ActionDef add_item_action = {
    .entry = {"add_item", BOTH(56), ITEM_PARAMS, .explain = "give {count} of {item} to {target}"},
    .each_player = add_item,
};

static void remove_item(ActionCall *call, Unit *target)
{
    player_change_items(target->player, call->params[0], -(int64_t)call->params[1]);
}

static const ActionDef remove_item_action = {
    .entry = {"remove_item", BOTH(57), ITEM_PARAMS,
              .explain = "take {count} of {item} from {target}"},
    .each_player = remove_item,
};

static void close_gossip(ActionCall *call, Unit *target)
{
    (void)call;
    gossip_close(target->player);
}

static const ActionDef close_gossip_action = {
    .entry = {"close_gossip", BOTH(72), .explain = "close the gossip window of {target}"},
    .each_player = close_gossip,
};

static void send_gossip_menu(ActionCall *call, Unit *target)
{
    if (!unit_is_player(call->self))
        gossip_show(target->player, call->self, call->params[0]);
}

static const ActionDef send_gossip_menu_action = {
    .entry = {"send_gossip_menu", BOTH(98),
              .params = {PARAM("menu", GOSSIP_MENU, .zero_means = "no options"),
                         PARAM("npc_text", INT)},
              .explain = "show {target} text {npc_text} with {menu}"},
    .each_player = send_gossip_menu,
};

static void play_movie(ActionCall *call, Unit *target)
{
    trace_effect(target, "movie", call->params[0]);
}

static const ActionDef play_movie_action = {
    .entry = {"playmovie", BOTH(68), .params = {PARAM("movie", CLIENT_ID)},
              .explain = "play movie {movie} to {target}"},
    .each_player = play_movie,
};

static void play_cinematic(ActionCall *call, Unit *target)
{
    trace_effect(target, "cinematic", call->params[0]);
}

static const ActionDef play_cinematic_action = {
    .entry = {"play_cinematic", BOTH(135), .params = {PARAM("cinematic", CLIENT_ID)},
              .explain = "play cinematic {cinematic} to {target}"},
    .each_player = play_cinematic,
};

static void activate_taxi(ActionCall *call, Unit *target)
{
    trace_effect(target, "taxi", call->params[0]);
}

static const ActionDef activate_taxi_action = {
    .entry = {"activate_taxi", BOTH(52), .params = {PARAM("taxi_path", CLIENT_ID)},
              .explain = "send {target} on flight {taxi_path}",
              .not_simulated =
                  "flight paths are in the game client's files, so the player stays where it is"},
    .each_player = activate_taxi,
};

Family player_actions = {&fail_quest_action.entry,
                         &offer_quest_action.entry,
                         &complete_event_action.entry,
                         &group_event_action.entry,
                         &azeroth_group_event_action.entry,
                         &call_killedmonster_action.entry,
                         &reserved_16_action.entry,
                         &add_item_action.entry,
                         &remove_item_action.entry,
                         &close_gossip_action.entry,
                         &send_gossip_menu_action.entry,
                         &play_movie_action.entry,
                         &play_cinematic_action.entry,
                         &activate_taxi_action.entry,
                         NULL};
