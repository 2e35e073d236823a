/* A player's quest log. A function that returns text gives NULL on success, or why it refused. */
#pragma once

#include "ai/world/player.h"

QuestStatus quest_status(const Player *player, uint32_t quest);
/* NULL if it is not in the log. */
const QuestProgress *quest_progress(const Player *player, uint32_t quest);
/* By level, race, class, earlier quests and the log. */
const char *quest_refusal(const Player *player, const Quest *quest);

/* These change only the log, and ignore the quest's limits. */
const char *quest_add(Player *player, uint32_t id);
const char *quest_complete(Player *player, uint32_t id);
const char *quest_reward(Player *player, uint32_t id);
const char *quest_remove(Player *player, uint32_t id);

/* These do nothing to a quest that is not in the log. */
void quest_fail(Player *player, uint32_t id);
void quest_event_happened(Player *player, uint32_t id);
/* Counts a kill; a negative entry, the use of a game object. */
void quest_credit(Player *player, int32_t entry);
/* Completes or reopens the quests that ask for items. */
void quest_check_items(Player *player);
