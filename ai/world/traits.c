/* What a player has and knows. */
#include "ai/world/quest.h"
#include "ai/world/trace.h"

static Trait *find_trait(const Player *player, TraitKind kind, uint32_t id)
{
    ARRAY_EACH (trait, player->traits) {
        if (trait->kind == kind && trait->id == id)
            return trait;
    }
    return NULL;
}

int32_t player_trait(const Player *player, TraitKind kind, uint32_t id)
{
    const Trait *trait = find_trait(player, kind, id);
    return trait ? trait->value : 0;
}

void player_set_trait(Player *player, TraitKind kind, uint32_t id, int32_t value)
{
    Trait *trait = find_trait(player, kind, id);
    if (trait && value)
        trait->value = value;
    else if (trait)
        ARRAY_REMOVE(player->traits, trait - player->traits.items);
    else if (value)
        ARRAY_PUSH(player->traits, (Trait){kind, id, value});
}

void player_change_items(Player *player, uint32_t item, int64_t count)
{
    int64_t total = player_trait(player, TRAIT_ITEM, item) + count;
    total = total < 0 ? 0 : total > INT32_MAX ? INT32_MAX : total;
    player_set_trait(player, TRAIT_ITEM, item, (int32_t)total);
    trace_effect(player->unit, count < 0 ? "lost item" : "received item", item);
    quest_check_items(player);
}

uint32_t player_reputation_rank(const Player *player, uint32_t faction)
{
    static const int32_t rank_starts[] = {-6000, -3000, 0, 3000, 9000, 21000, 42000};
    int32_t points = player_trait(player, TRAIT_REPUTATION, faction);
    uint32_t rank = 0;
    while (rank < 7 && points >= rank_starts[rank])
        rank++;
    return rank;
}
