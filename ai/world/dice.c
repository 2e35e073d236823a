#include "ai/base/hash.h"
#include "ai/world/internal.h"

static uint32_t draw(Unit *unit)
{
    unit->random += 0x9E3779B97F4A7C15U;
    return (uint32_t)(hash_mix(unit->random) >> 32);
}

uint32_t dice_range(Unit *unit, uint32_t least, uint32_t most)
{
    if (most <= least || unit->map->dice == DICE_LOW)
        return least;
    if (unit->map->dice == DICE_HIGH)
        return most;
    return least + (uint32_t)(((uint64_t)(most - least) + 1) * draw(unit) >> 32);
}

float dice_real(Unit *unit, float least, float most)
{
    if (unit->map->dice != DICE_FAIR)
        return unit->map->dice == DICE_LOW ? least : most;
    return least + (most - least) * (float)(draw(unit) >> 8) / (float)(1 << 24);
}

bool dice_chance(Unit *unit, uint32_t percent)
{
    return percent >= 100 || dice_range(unit, 0, 99) < percent;
}

uint32_t dice_pick_nonzero(Unit *unit, const uint32_t *values, uint32_t count)
{
    uint32_t candidates = 0;
    for (uint32_t i = 0; i < count; i++)
        candidates += values[i] != 0;
    uint32_t pick = dice_range(unit, 1, candidates);
    for (uint32_t i = 0; i < count; i++) {
        if (values[i] && --pick == 0)
            return values[i];
    }
    return 0;
}

Unit *dice_pick_unit(Unit *unit, const UnitList *list)
{
    return list->count ? list->items[dice_range(unit, 0, list->count - 1)] : NULL;
}

void dice_cut_list(Unit *unit, UnitList *list, uint32_t most)
{
    if (most == 0 || list->count <= most)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count && kept < most; i++) {
        if (dice_range(unit, 1, list->count - i) <= most - kept)
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}
