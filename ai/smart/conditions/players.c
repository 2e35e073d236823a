/* Conditions on a player's character and quests. */
#include "ai/smart/define.h"
#include "ai/world/quest.h"

#define QUEST_PARAM .params = {PARAM("quest", QUEST)}

static int64_t trait(const ConditionCall *call, TraitKind kind)
{
    return player_trait(call->subject->player, kind, call->values[0]);
}

static bool owns_items(const ConditionCall *call)
{
    return trait(call, TRAIT_ITEM) >= call->values[1];
}

static const ConditionDef item = {
    .entry = {"item", BOTH(2),
              .params = {PARAM("item", ITEM), PARAM("count", INT, .least = 1),
                         PARAM("with_bank", BOOL, .unchecked = true)},
              .explain = "{target} owns {count} or more of {item}"},
    .subject = OF_PLAYERS,
    .test = owns_items,
    .gauge = GAUGE_ITEMS,
};

static bool wears_item(const ConditionCall *call)
{
    return trait(call, TRAIT_EQUIPPED) > 0;
}

static const ConditionDef item_equipped = {
    .entry = {"item_equipped", BOTH(3), .params = {PARAM("item", ITEM)},
              .explain = "{target} has {item} equipped"},
    .subject = OF_PLAYERS,
    .test = wears_item,
};

static bool has_rank(const ConditionCall *call)
{
    return (call->values[1] >> player_reputation_rank(call->subject->player, call->values[0]) &
            1) != 0;
}

static const ConditionDef reputation_rank = {
    .entry = {"reputation_rank", BOTH(5),
              .params = {PARAM("faction", CLIENT_ID),
                         PARAM("ranks", MASK, .bits = REPUTATION_BITS)},
              .explain = "the rank of {target} with faction {faction} is among {ranks}"},
    .subject = OF_PLAYERS,
    .test = has_rank,
    .gauge = GAUGE_RANK,
};

static bool is_of_team(const ConditionCall *call)
{
    return player_team(call->subject->player) == call->values[0];
}

static bool check_team(Check *check)
{
    return check->params[0] == TEAM_ALLIANCE || check->params[0] == TEAM_HORDE ||
           check_refuse_param(check, 0, "bad-value", "but team must be %d (Alliance) or %d (Horde)",
                              TEAM_ALLIANCE, TEAM_HORDE);
}

static const ConditionDef team = {
    .entry = {"team", BOTH(6), .params = {PARAM("team", ENUM)},
              .explain = "{target} is of team {team} (469 Alliance, 67 Horde)",
              .check = check_team},
    .subject = OF_PLAYERS,
    .test = is_of_team,
    .gauge = GAUGE_TEAM,
};

static bool has_skill(const ConditionCall *call)
{
    return trait(call, TRAIT_SKILL) >= call->values[1];
}

static const ConditionDef skill = {
    .entry = {"skill", BOTH(7),
              .params = {PARAM("skill", CLIENT_ID), PARAM("value", INT, .least = 1, .most = 450)},
              .explain = "{target} has skill {skill} at {value} or more"},
    .subject = OF_PLAYERS,
    .test = has_skill,
    .gauge = GAUGE_SKILL,
};

static bool is_drunk(const ConditionCall *call)
{
    return (int64_t)player_trait(call->subject->player, TRAIT_DRUNKENNESS, 0) >= call->values[0];
}

static const ConditionDef drunkenstate = {
    .entry = {"drunkenstate", BOTH(10),
              .params = {PARAM("state", ENUM, .values = "sober|tipsy|drunk|smashed", .most = 3)},
              .explain = "{target} is at least {state}"},
    .subject = OF_PLAYERS,
    .test = is_drunk,
};

static bool has_achievement(const ConditionCall *call)
{
    return trait(call, TRAIT_ACHIEVEMENT) > 0;
}

static const ConditionDef achievement = {
    .entry = {"achievement", BOTH(17), .params = {PARAM("achievement", CLIENT_ID)},
              .explain = "{target} has achievement {achievement}"},
    .subject = OF_PLAYERS,
    .test = has_achievement,
};

static bool has_title(const ConditionCall *call)
{
    return trait(call, TRAIT_TITLE) > 0;
}

static const ConditionDef title = {
    .entry = {"title", BOTH(18), .params = {PARAM("title", CLIENT_ID)},
              .explain = "{target} has title {title}"},
    .subject = OF_PLAYERS,
    .test = has_title,
};

static bool is_of_gender(const ConditionCall *call)
{
    return call->subject->player->gender == call->values[0];
}

static const ConditionDef gender = {
    .entry = {"gender", BOTH(20),
              .params = {PARAM("gender", ENUM, .values = "male|female", .most = 1)},
              .explain = "{target} is {gender}"},
    .subject = OF_PLAYERS,
    .test = is_of_gender,
};

static bool knows_spell(const ConditionCall *call)
{
    return trait(call, TRAIT_SPELL) > 0;
}

static const ConditionDef spell = {
    .entry = {"spell", BOTH(25), .params = {PARAM("spell", SPELL)},
              .explain = "{target} knows {spell}"},
    .subject = OF_PLAYERS,
    .test = knows_spell,
};

/* Every player here is allowed to be one. */
static bool is_gm(const ConditionCall *call)
{
    return call->values[0] == 1 || unit_is_gm(call->subject);
}

static const ConditionDef gamemaster = {
    .entry = {"gamemaster", TRINITY(50), .params = {PARAM("may_be", BOOL, .unchecked = true)},
              .explain = "{target} {may_be?may be a GM|is in GM mode}"},
    .subject = OF_PLAYERS,
    .test = is_gm,
};

/* Players form no groups here. */
static bool has_group_status(const ConditionCall *call)
{
    enum { IN_NO_GROUP = 0, IN_NO_RAID = 4 };
    return call->values[0] == IN_NO_GROUP || call->values[0] == IN_NO_RAID;
}

static const ConditionDef group_status = {
    .entry = {"group_status", TRINITY(60),
              .params = {PARAM("status", ENUM,
                               .values = "in no group|in a group|in a party|in a raid|in no raid",
                               .most = 4)},
              .explain = "{target} is {status}"},
    .subject = OF_PLAYERS,
    .test = has_group_status,
};

static const ConditionDef pet_type = {
    .entry = {"pet_type", BOTH(45), .params = {PARAM("types", MASK, .most = 15)},
              .explain = "{target} has a pet of a type among {types}",
              .not_simulated = "players have no class pets here, so the test is false"},
    .subject = OF_PLAYERS,
};

static const ConditionDef taxi = {
    .entry = {"taxi", BOTH(46), .explain = "{target} is on a taxi flight",
              .not_simulated = "nobody flies here, so the test is false"},
    .subject = OF_PLAYERS,
};

static QuestStatus status(const ConditionCall *call)
{
    return quest_status(call->subject->player, call->values[0]);
}

static bool was_rewarded(const ConditionCall *call)
{
    return status(call) == QUEST_REWARDED;
}

static const ConditionDef questrewarded = {
    .entry = {"questrewarded", BOTH(8), QUEST_PARAM,
              .explain = "{target} has been rewarded for {quest}"},
    .subject = OF_PLAYERS,
    .test = was_rewarded,
    .gauge = GAUGE_QUEST,
};

static bool is_on_quest(const ConditionCall *call)
{
    return status(call) == QUEST_INCOMPLETE;
}

static const ConditionDef questtaken = {
    .entry = {"questtaken", BOTH(9), QUEST_PARAM,
              .explain = "{target} has {quest} in the log, incomplete"},
    .subject = OF_PLAYERS,
    .test = is_on_quest,
    .gauge = GAUGE_QUEST,
};

static bool lacks_quest(const ConditionCall *call)
{
    return status(call) == QUEST_NONE;
}

static const ConditionDef quest_none = {
    .entry = {"quest_none", BOTH(14), QUEST_PARAM, .explain = "{target} has not taken {quest}"},
    .subject = OF_PLAYERS,
    .test = lacks_quest,
    .gauge = GAUGE_QUEST,
};

static bool has_completed(const ConditionCall *call)
{
    return status(call) == QUEST_COMPLETE;
}

static const ConditionDef quest_is_complete = {
    .entry = {"quest_complete", BOTH(28), QUEST_PARAM,
              .explain = "{target} has completed {quest}, and not turned it in"},
    .subject = OF_PLAYERS,
    .test = has_completed,
    .gauge = GAUGE_QUEST,
};

/* A run lasts one day. */
static bool did_daily(const ConditionCall *call)
{
    const Quest *quest = content_quest(unit_content(call->subject), call->values[0]);
    return quest && (quest->flags & QUEST_FLAG_DAILY) && trait(call, TRAIT_QUEST_REWARDED) > 0;
}

static const ConditionDef daily_quest_done = {
    .entry = {"daily_quest_done", BOTH(43), QUEST_PARAM,
              .explain = "{target} has done the daily {quest} today"},
    .subject = OF_PLAYERS,
    .test = did_daily,
};

static bool quest_is_in_state(const ConditionCall *call)
{
    return (call->values[1] >> status(call) & 1) != 0;
}

static const ConditionDef queststate = {
    .entry = {"queststate", BOTH(47),
              .params = {PARAM("quest", QUEST),
                         PARAM("states", MASK,
                               .bits = "not taken|complete||incomplete||failed|rewarded",
                               .most = 127)},
              .explain = "{target} has {quest} in a state among {states}"},
    .subject = OF_PLAYERS,
    .test = quest_is_in_state,
    .gauge = GAUGE_QUEST,
};

static bool has_progress(const ConditionCall *call)
{
    const QuestProgress *progress = quest_progress(call->subject->player, call->values[0]);
    return progress && progress->counts[call->values[1]] == call->values[2];
}

static bool check_objective(Check *check)
{
    const Quest *quest = content_quest(check->content, check->params[0]);
    uint32_t objective = check->params[1];
    if (quest->targets[objective] == 0)
        return check_refuse_param(check, 1, "quest-invalid", "but the quest has no such objective");
    return check->params[2] <= quest->target_counts[objective] ||
           check_refuse_param(check, 2, "quest-invalid", "but the objective asks for only %u",
                              quest->target_counts[objective]);
}

static const ConditionDef quest_objective_progress = {
    .entry = {"quest_objective_progress", BOTH(48),
              .params = {PARAM("quest", QUEST),
                         PARAM("objective", INT, .most = QUEST_OBJECTIVES - 1),
                         PARAM("count", INT)},
              .explain = "{target} is at {count} in objective {objective} of {quest}",
              .check = check_objective},
    .subject = OF_PLAYERS,
    .test = has_progress,
    .gauge = GAUGE_OBJECTIVE,
};

static bool exclusive_group_allows(const ConditionCall *call)
{
    const Content *content = unit_content(call->subject);
    const Quest *quest = content_quest(content, call->values[0]);
    if (!quest || was_rewarded(call))
        return false;
    if (quest->exclusive_group <= 0)
        return true;
    ARRAY_EACH (rival, content->quests)
        if (rival != quest && rival->exclusive_group == quest->exclusive_group &&
            quest_status(call->subject->player, rival->id) != QUEST_NONE)
            return false;
    return true;
}

static const ConditionDef quest_satisfy_exclusive = {
    .entry = {"quest_satisfy_exclusive", AZEROTH(101), QUEST_PARAM,
              .explain = "{target} has taken no quest that excludes {quest}"},
    .subject = OF_PLAYERS,
    .test = exclusive_group_allows,
};

Family player_conditions = {&item.entry,
                            &item_equipped.entry,
                            &reputation_rank.entry,
                            &team.entry,
                            &skill.entry,
                            &drunkenstate.entry,
                            &achievement.entry,
                            &title.entry,
                            &gender.entry,
                            &spell.entry,
                            &gamemaster.entry,
                            &group_status.entry,
                            &pet_type.entry,
                            &taxi.entry,
                            &questrewarded.entry,
                            &questtaken.entry,
                            &quest_none.entry,
                            &quest_is_complete.entry,
                            &daily_quest_done.entry,
                            &queststate.entry,
                            &quest_objective_progress.entry,
                            &quest_satisfy_exclusive.entry,
                            NULL};
