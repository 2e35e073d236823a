/* A player's clicks on a creature or game object, with the checks that a click passes.
   Each gives NULL on success, or why it was refused. */
#pragma once

#include "ai/world/player.h"

const char *interact_accept_quest(Player *player, Unit *giver, uint32_t quest);
const char *interact_turn_in_quest(Player *player, Unit *giver, uint32_t quest);
const char *interact_gossip_hello(Player *player, Unit *other);
const char *interact_gossip_select(Player *player, Unit *other, uint32_t menu, uint32_t id);
const char *interact_emote(Player *player, Unit *other, uint32_t emote);
const char *interact_spell_click(Player *player, Unit *other);
const char *interact_use(Player *player, Unit *object);

/* For scripts. */
void gossip_show(Player *player, Unit *with, uint32_t menu);
void gossip_close(Player *player);
/* The options of the open menu, before npcflags hide any. */
GossipOptions gossip_options(const Player *player);
bool gossip_option_is_shown(const Player *player, const GossipOption *option);
