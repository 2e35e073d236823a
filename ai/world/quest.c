#include "ai/world/quest.h"

#include "ai/world/internal.h"

static const char no_such_quest[] = "there is no such quest";
static const char not_in_log[] = "the quest is not in the log";

static const Quest *quest_of(const Player *player, uint32_t id)
{
    return content_quest(unit_content(player->unit), id);
}

static QuestProgress *find_progress(const Player *player, uint32_t quest)
{
    ARRAY_EACH (progress, player->quests) {
        if (progress->quest == quest)
            return progress;
    }
    return NULL;
}

const QuestProgress *quest_progress(const Player *player, uint32_t quest)
{
    return find_progress(player, quest);
}

static bool was_rewarded(const Player *player, uint32_t quest)
{
    return player_trait(player, TRAIT_QUEST_REWARDED, quest) != 0;
}

QuestStatus quest_status(const Player *player, uint32_t quest)
{
    const QuestProgress *progress = find_progress(player, quest);
    if (progress)
        return progress->status;
    const Quest *info = quest_of(player, quest);
    bool repeats = info && info->special_flags & QUEST_REPEATABLE;
    return was_rewarded(player, quest) && !repeats ? QUEST_REWARDED : QUEST_NONE;
}

static void announce(const Player *player, uint32_t id, const char *status)
{
    const Quest *quest = quest_of(player, id);
    TRACE(player->unit, TRACE_QUEST, .values = {id}, .label = status,
          .text = quest ? quest->title : "");
}

static bool objectives_met(const Player *player, const Quest *quest, const QuestProgress *progress)
{
    for (int i = 0; i < QUEST_OBJECTIVES; i++) {
        if (quest->targets[i] && progress->counts[i] < quest->target_counts[i])
            return false;
    }
    for (int i = 0; i < QUEST_ITEMS; i++) {
        if (quest->items[i] &&
            (uint32_t)player_trait(player, TRAIT_ITEM, quest->items[i]) < quest->item_counts[i])
            return false;
    }
    return progress->event_happened || !(quest->special_flags & QUEST_NEEDS_EVENT);
}

static void review(const Player *player, QuestProgress *progress)
{
    const Quest *quest = quest_of(player, progress->quest);
    if (!quest || progress->status == QUEST_FAILED)
        return;
    QuestStatus status =
        objectives_met(player, quest, progress) ? QUEST_COMPLETE : QUEST_INCOMPLETE;
    if (status != progress->status)
        announce(player, quest->id, status == QUEST_COMPLETE ? "complete" : "incomplete");
    progress->status = status;
}

static bool mask_allows(uint32_t mask, uint32_t number)
{
    return mask == 0 || (number >= 1 && number <= 32 && mask >> (number - 1) & 1);
}

static bool follows_previous(const Player *player, const Quest *quest)
{
    if (quest->previous >= 0)
        return quest->previous == 0 || was_rewarded(player, (uint32_t)quest->previous);
    return quest_status(player, (uint32_t) - (int64_t)quest->previous) == QUEST_INCOMPLETE;
}

static bool is_excluded(const Player *player, const Quest *quest)
{
    if (quest->exclusive_group <= 0)
        return false;
    ARRAY_EACH (other, unit_content(player->unit)->quests) {
        if (other != quest && other->exclusive_group == quest->exclusive_group &&
            quest_status(player, other->id) != QUEST_NONE)
            return true;
    }
    return false;
}

const char *quest_refusal(const Player *player, const Quest *quest)
{
    QuestStatus status = quest_status(player, quest->id);
    if (status != QUEST_NONE)
        return status == QUEST_REWARDED ? "the quest is already done"
                                        : "the quest is already in the log";
    if (player->unit->level < quest->min_level)
        return "your level is too low for the quest";
    if (quest->max_level && player->unit->level > quest->max_level)
        return "your level is too high for the quest";
    if (!mask_allows(quest->races, player->race))
        return "the quest is not for your race";
    if (!mask_allows(quest->classes, player->unit_class))
        return "the quest is not for your class";
    if (!follows_previous(player, quest))
        return "an earlier quest of its chain comes first";
    if (!player_meets_conditions(player, CONDITION_SOURCE_QUEST, 0, quest->id, NULL))
        return "you do not meet the quest's conditions";
    return is_excluded(player, quest) ? "another quest of its exclusive group was taken" : NULL;
}

const char *quest_add(Player *player, uint32_t id)
{
    const Quest *quest = quest_of(player, id);
    if (!quest)
        return no_such_quest;
    if (find_progress(player, id))
        return "the quest is already in the log";
    ARRAY_PUSH(player->quests, (QuestProgress){.quest = id, .status = QUEST_INCOMPLETE});
    announce(player, id, "taken");
    if (quest->start_item && !player_trait(player, TRAIT_ITEM, quest->start_item))
        player_change_items(player, quest->start_item, 1);
    review(player, &player->quests.items[player->quests.count - 1]);
    return NULL;
}

const char *quest_complete(Player *player, uint32_t id)
{
    const Quest *quest = quest_of(player, id);
    QuestProgress *progress = find_progress(player, id);
    if (!quest || !progress)
        return quest ? not_in_log : no_such_quest;
    memcpy(progress->counts, quest->target_counts, sizeof progress->counts);
    progress->event_happened = true;
    if (progress->status == QUEST_FAILED)
        progress->status = QUEST_INCOMPLETE;
    for (int i = 0; i < QUEST_ITEMS; i++) {
        int64_t lacking =
            (int64_t)quest->item_counts[i] - player_trait(player, TRAIT_ITEM, quest->items[i]);
        if (quest->items[i] && lacking > 0)
            player_change_items(player, quest->items[i], lacking);
    }
    review(player, progress);
    return NULL;
}

const char *quest_reward(Player *player, uint32_t id)
{
    const Quest *quest = quest_of(player, id);
    const QuestProgress *progress = find_progress(player, id);
    if (!quest || !progress)
        return quest ? not_in_log : no_such_quest;
    if (progress->status != QUEST_COMPLETE)
        return "the quest is not complete";
    ARRAY_REMOVE(player->quests, progress - player->quests.items);
    player_set_trait(player, TRAIT_QUEST_REWARDED, id, 1);
    announce(player, id, "rewarded");
    for (int i = 0; i < QUEST_ITEMS; i++) {
        if (quest->items[i])
            player_change_items(player, quest->items[i], -(int64_t)quest->item_counts[i]);
    }
    return NULL;
}

const char *quest_remove(Player *player, uint32_t id)
{
    const QuestProgress *progress = find_progress(player, id);
    if (!progress && !was_rewarded(player, id))
        return "the quest is neither in the log nor rewarded";
    if (progress)
        ARRAY_REMOVE(player->quests, progress - player->quests.items);
    player_set_trait(player, TRAIT_QUEST_REWARDED, id, 0);
    announce(player, id, "removed");
    return NULL;
}

void quest_fail(Player *player, uint32_t id)
{
    QuestProgress *progress = find_progress(player, id);
    if (!progress || progress->status != QUEST_INCOMPLETE)
        return;
    progress->status = QUEST_FAILED;
    announce(player, id, "failed");
}

void quest_event_happened(Player *player, uint32_t id)
{
    QuestProgress *progress = find_progress(player, id);
    if (!progress)
        return;
    progress->event_happened = true;
    review(player, progress);
}

void quest_credit(Player *player, int32_t entry)
{
    ARRAY_EACH (progress, player->quests) {
        const Quest *quest = quest_of(player, progress->quest);
        if (!quest || progress->status != QUEST_INCOMPLETE || entry == 0)
            continue;
        for (int i = 0; i < QUEST_OBJECTIVES; i++) {
            if (quest->targets[i] == entry && progress->counts[i] < quest->target_counts[i]) {
                progress->counts[i]++;
                announce(player, quest->id, "advanced");
                break;
            }
        }
        review(player, progress);
    }
}

void quest_check_items(Player *player)
{
    ARRAY_EACH (progress, player->quests)
        review(player, progress);
}
