#include "ai/smart/define.h"

#include "ai/base/alloc.h"

bool unit_in_range(const Unit *a, const Unit *b, uint32_t least, uint32_t most)
{
    float gap = distance_3d(unit_position(a), unit_position(b)) - a->reach - b->reach;
    return (least == 0 || gap >= (float)least) && gap < (float)most;
}

void players_on_map(const Map *map, UnitList *out)
{
    for (uint32_t slot = 0; slot < map_slot_count(map); slot++) {
        Unit *unit = map_slot(map, slot);
        if (unit && unit_is_player(unit))
            unit_list_add(out, unit);
    }
}

bool aura_effect_of_type(uint32_t aura_type, AuraEffect *effect)
{
    static const struct {
        uint32_t type;
        AuraEffect effect;
    } known[] = {{11, AURA_TAUNT},
                 {12, AURA_STUN},
                 {26, AURA_ROOT},
                 {39, AURA_IMMUNE},
                 {66, AURA_FEIGN_DEATH}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].type == aura_type) {
            *effect = known[i].effect;
            return true;
        }
    }
    return false;
}

void params_of_dialect(const Entry *entry, Dialect dialect, const uint32_t *written,
                       uint32_t *params, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        params[i] = param_is_read(&entry->params[i], dialect) ? written[i] : 0;
}

void unit_list_keep(UnitList *list, UnitTest *test, const void *context)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (test(context, list->items[i]))
            list->items[kept++] = list->items[i];
    list->count = kept;
}

Unit *unit_list_by_distance(const UnitList *list, const Unit *from, Extreme extreme)
{
    Position centre = unit_position(from);
    Unit *best = NULL;
    float best_score = INFINITY;
    ARRAY_EACH (unit, *list) {
        float squared = distance_squared(centre, unit_position(*unit));
        float score = extreme == NEAREST ? squared : -squared;
        if (score < best_score) {
            best_score = score;
            best = *unit;
        }
    }
    return best;
}
